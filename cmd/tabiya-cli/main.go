// Command tabiya-cli is Tabiya without a window: a UCI engine, and commands for scripts and measurements.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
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

func withoutArguments(summary string, run func(context.Context, *console) error) command {
	return command{summary: summary, define: func(*flag.FlagSet) action {
		return func(ctx context.Context, c *console, args []string) error {
			if len(args) > 0 {
				return wrongCall("this command takes no arguments")
			}
			return run(ctx, c)
		}
	}}
}

// errRefused ends a command with status 1 after it has reported the refusal itself.
var errRefused = errors.New("some input was refused")

// wrongCall is a mistake in the command line.
type wrongCall string

func (w wrongCall) Error() string { return string(w) }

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
		if len(args) == 0 || args[0] == "help" || strings.HasPrefix(args[0], "-") {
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
	return cmd.run(ctx, c, name, args)
}

// run returns the exit status, having reported any error.
func (cmd command) run(ctx context.Context, c *console, name string, args []string) int {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := cmd.define(flags)
	late, err := "", flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		cmd.printUsage(c.out, flags)
		return 0
	case err != nil:
		err = wrongCall(err.Error())
	default:
		err = act(ctx, c, flags.Args())
		late = lateFlag(flags)
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, errRefused) {
		fmt.Fprintf(c.err, "tabiya-cli %s: %v\n", name, err)
	}
	if late != "" {
		fmt.Fprintf(c.err, "Flags come before the arguments, so --%s was not read as a flag.\n", late)
	}
	if errors.As(err, new(wrongCall)) {
		cmd.printUsage(c.err, flags)
		return exitWrongCall
	}
	return exitRefused
}

// lateFlag returns the name of a flag that stands among the arguments, or "".
func lateFlag(flags *flag.FlagSet) string {
	for _, arg := range flags.Args() {
		name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		if strings.HasPrefix(arg, "-") && (flags.Lookup(name) != nil || name == "help") {
			return name
		}
	}
	return ""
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
