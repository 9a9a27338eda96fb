// Command tabiya-cli is Tabiya without a window: a UCI engine, and commands for scripts and measurements.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	exitRefused   = 1
	exitWrongCall = 2
)

// command is one subcommand. Each lives in its own file and registers itself.
type command struct {
	arguments string // as the usage line shows them, after the flags
	summary   string
	// define declares the flags and returns the action, which runs once they are parsed.
	define func(flags *flag.FlagSet) action
}

type action func(ctx context.Context, c *console, args []string) error

var commands = map[string]command{}

// errRefused ends a command with status 1 after it has reported the refusal itself.
var errRefused = errors.New("some input was refused")

// wrongCall is a mistake in the command line.
type wrongCall string

func (w wrongCall) Error() string { return string(w) }

// refusal is the JSON form of refused input.
type refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// console is the process's three streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	os.Exit(run(context.Background(), &console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

func run(ctx context.Context, c *console, args []string) int {
	name := "uci"
	if len(args) > 0 {
		name, args = args[0], args[1:]
	}
	switch name {
	case "help", "--help", "-help", "-h":
		if len(args) == 0 {
			printCommands(c.out)
			return 0
		}
		name, args = args[0], []string{"--help"}
	case "--version", "-version":
		name = "version"
	}
	cmd, known := commands[name]
	if !known {
		fmt.Fprintf(c.err, "tabiya-cli: unknown command %q\n\n", name)
		printCommands(c.err)
		return exitWrongCall
	}

	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := cmd.define(flags)
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		cmd.printUsage(c.out, flags)
		return 0
	case err != nil:
		err = wrongCall(err.Error())
	default:
		err = act(ctx, c, flags.Args())
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errRefused) {
		fmt.Fprintf(c.err, "tabiya-cli %s: %v\n", name, err)
	}
	if errors.As(err, new(wrongCall)) {
		cmd.printUsage(c.err, flags)
		return exitWrongCall
	}
	return exitRefused
}

func printCommands(w io.Writer) {
	fmt.Fprint(w, "Usage: tabiya-cli [COMMAND] [FLAGS] [ARGUMENTS]\n\nWith no command it is a UCI chess engine.\n\n")
	for _, name := range slices.Sorted(maps.Keys(commands)) {
		summary, _, _ := strings.Cut(commands[name].summary, "\n")
		fmt.Fprintf(w, "  %-9s %s\n", name, summary)
	}
	fmt.Fprint(w, "\nEvery command has --help. A FILE of - is standard input.\n")
}

func (cmd command) printUsage(w io.Writer, flags *flag.FlagSet) {
	var line, details strings.Builder
	flags.VisitAll(func(f *flag.Flag) {
		value, meaning := flag.UnquoteUsage(f)
		spelling := strings.TrimSpace("--" + f.Name + " " + value)
		fmt.Fprintf(&line, " [%s]", spelling)
		fmt.Fprintf(&details, "\n  %-16s %s", spelling, meaning)
	})
	usage := strings.TrimSpace("Usage: tabiya-cli " + flags.Name() + line.String() + " " + cmd.arguments)
	fmt.Fprintf(w, "%s\n\n%s\n", usage, strings.TrimSpace(cmd.summary+"\n"+details.String()))
}

// openOne opens the single FILE argument; "-" is standard input.
func (c *console) openOne(args []string) (io.ReadCloser, error) {
	if len(args) != 1 {
		return nil, wrongCall("give one FILE, or - for standard input")
	}
	if args[0] == "-" {
		return io.NopCloser(c.in), nil
	}
	return os.Open(args[0])
}

// jsonLines returns an encoder that writes one object a line.
func jsonLines(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// progress returns a bar on standard error that shows on a terminal only. A total of -1 is unknown.
func (c *console) progress(total int64, description string) *progressbar.ProgressBar {
	if file, ok := c.err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return progressbar.Default(total, description)
	}
	return progressbar.DefaultSilent(total)
}
