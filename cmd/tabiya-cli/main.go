// Command tabiya-cli is Tabiya without a window: a UCI engine, and commands for scripts and measurements.
package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	exitRefused   = 1
	exitWrongCall = 2
)

// errRefused ends a command with status 1 after it has reported the refusal itself.
var errRefused = errors.New("some input was refused")

// wrongCall is a mistake in the command line.
type wrongCall struct{ text.Message }

func main() {
	os.Exit(run(context.Background(), &console{in: os.Stdin, out: os.Stdout, err: os.Stderr}, os.Args[1:]))
}

// run returns the exit status, having reported any error.
func run(ctx context.Context, c *console, args []string) int {
	c.guardTerminal()
	text.Use(text.English)
	root := rootCommand(c)
	err := root.Run(ctx, append([]string{root.Name}, args...))
	called := root
	if len(args) > 0 && root.Command(args[0]) != nil {
		called = root.Command(args[0])
	}
	_, isUnknownTopic := errors.AsType[cli.ExitCoder](err)
	_, isWrongCall := errors.AsType[wrongCall](err)
	switch {
	case err == nil:
		return 0
	case !errors.Is(err, errRefused):
		c.say(text.New("cli.failure", "command", called.FullName(), "cause", notation.Message(err)))
	}
	if isWrongCall || isUnknownTopic {
		cli.HelpPrinter(c.err, cmp.Or(called.CustomHelpTemplate, rootHelp), called)
		return exitWrongCall
	}
	return exitRefused
}

func rootCommand(c *console) *cli.Command {
	root := &cli.Command{
		Name: "tabiya-cli", Writer: c.out, ErrWriter: c.err,
		Commands: []*cli.Command{
			backupCommand(c), benchCommand(c), drillsCommand(c), exploreCommand(c), exportCommand(c), importCommand(c), perftCommand(c),
			pgnCommand(c), positionCommand(c), puzzlesCommand(c), restoreCommand(c), reviewCommand(c), uciCommand(c), versionCommand(c),
		},
		Flags:          []cli.Flag{&cli.BoolFlag{Name: "version", Local: true}},
		ExitErrHandler: func(context.Context, *cli.Command, error) {}, // run reports, and main exits
		OnUsageError: func(_ context.Context, _ *cli.Command, err error, _ bool) error {
			return wrongCall{text.Of(err)}
		},
		Action: func(ctx context.Context, root *cli.Command) error {
			switch {
			case root.Args().Present():
				return wrongCall{text.New("cli.unknown-command", "name", root.Args().First())}
			case root.Bool("version"):
				return runVersion(ctx, c)
			}
			return runUCI(ctx, c)
		},
		Usage: words("cli.usage", "call", "tabiya-cli [COMMAND] [FLAGS] [ARGUMENTS]"), UsageText: words("cli.about"), Description: words("cli.details"),
		CustomRootCommandHelpTemplate: rootHelp,
	}
	for _, command := range root.Commands {
		command.Usage, command.UsageText = words("cli.about-"+command.Name), words("cli.usage", "call", usageLine(command))
		// Without a help command of its own, "help" can be a file's name.
		command.CustomHelpTemplate, command.HideHelpCommand, command.OnUsageError = commandHelp, true, root.OnUsageError
		command.CommandNotFound = func(ctx context.Context, command *cli.Command, _ string) { // --help beside an argument
			_ = cli.ShowCommandHelp(ctx, root, command.Name)
		}
	}
	return root
}

const (
	rootHelp = "{{.Usage}}\n\n{{.UsageText}}\n{{range .VisibleCommands}}\n  {{.Name}}\t{{.Usage}}{{end}}\n\n{{.Description}}\n"
	// The flags are laid out by the library, which takes a value's name from the `quotes` in its words.
	commandHelp = "{{.UsageText}}\n\n{{.Usage}}\n{{with .Description}}{{.}}\n{{end}}{{range .VisibleFlags}}\n  {{.}}{{end}}\n"
)

func usageLine(command *cli.Command) string {
	line := "tabiya-cli " + command.Name
	if len(command.Flags) > 0 {
		line += " [FLAGS]"
	}
	if command.ArgsUsage != "" {
		line += " " + command.ArgsUsage
	}
	return line
}

func words(id string, namesAndValues ...any) string { return text.New(id, namesAndValues...).String() }

func withoutArguments(name string, c *console, run func(context.Context, *console) error) *cli.Command {
	return &cli.Command{Name: name, Action: func(ctx context.Context, call *cli.Command) error {
		if call.Args().Present() {
			return wrongCall{text.New("cli.no-arguments")}
		}
		return run(ctx, c)
	}}
}

// languageFlag is English unless it is given, whatever the system's language, so that scripts get the same everywhere.
func languageFlag() cli.Flag {
	codes := strings.Join(text.Codes(), ", ")
	return &cli.StringFlag{Name: "lang", Value: text.English, Usage: words("cli.flag-lang", "codes", codes),
		Action: func(_ context.Context, _ *cli.Command, code string) error {
			if text.Match(code) == "" {
				return wrongCall{text.New("cli.unknown-language", "code", code, "codes", codes)}
			}
			text.Use(code)
			return nil
		}}
}

func jsonFlag(meaning string) cli.Flag { return &cli.BoolFlag{Name: "json", Usage: meaning} }
