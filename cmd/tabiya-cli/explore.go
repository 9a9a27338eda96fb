package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

func exploreCommand(c *console) *cli.Command {
	return &cli.Command{
		Name: "explore", ArgsUsage: "[MOVE...]", Description: words("cli.details-explore"),
		Flags: []cli.Flag{
			fenFlag(), &cli.StringFlag{Name: "player", Usage: words("cli.flag-player")},
			&cli.StringFlag{Name: "colour", Usage: words("cli.flag-colour")},
			&cli.StringFlag{Name: "collection", Usage: words("cli.flag-collection-export")}, jsonFlag(words("cli.flag-json-position")),
		},
		Action: func(ctx context.Context, call *cli.Command) error { return runExplore(ctx, c, call) },
	}
}

type exploreReport struct {
	FEN   string         `json:"fen"`
	Moves []exploredMove `json:"moves"`
}

type exploredMove struct {
	reportedMove
	view.Scores
}

func runExplore(ctx context.Context, c *console, call *cli.Command) (err error) {
	query := view.PositionQuery{Player: call.String("player"), Side: term.Side(call.String("colour"))}
	if query.Side != "" && query.Side != term.White && query.Side != term.Black {
		return wrongCall{text.New("cli.bad-flag", "flag", "colour", "cause", text.New("library.bad-colour", "text", call.String("colour")))}
	}
	if query.Side != "" && strings.TrimSpace(query.Player) == "" {
		return wrongCall{text.New("cli.bad-flag", "flag", "colour", "cause", text.New("library.colour-needs-player"))}
	}
	if query.Position, err = positionAfter(c, call.String("fen"), call.Args().Slice()); err != nil {
		return err
	}
	data, err := store.OpenQuickly(store.Folder(), schema.Current().Rebuilding(library.Recatalogue))
	if err != nil {
		return err
	}
	defer data.Close()
	games := library.New(data)
	if call.IsSet("collection") {
		if query.Collection, err = games.CollectionNamed(ctx, call.String("collection")); err != nil {
			return err
		}
	}
	found, err := exploreAll(ctx, c, games, query)
	if err != nil {
		return err
	}

	report := exploreReport{query.Position.FEN(), []exploredMove{}}
	for _, played := range found.Moves {
		report.Moves = append(report.Moves, exploredMove{reportedMove{query.Position.UCI(played.Move), query.Position.SAN(played.Move)}, played.Scores})
	}
	if call.Bool("json") {
		err = jsonLines(c.out).Encode(report)
	} else {
		err = report.print(c)
	}
	if damage := data.Health().Damage(); err == nil && damage != nil {
		return *damage
	}
	return err
}

// positionAfter goes on past a draw by the rules, as recorded games do, and takes the null moves that they hold.
func positionAfter(c *console, fen string, moves []string) (rules.Position, error) {
	position, notices, err := rules.ParseFEN(fen)
	if err != nil {
		return position, err
	}
	for _, notice := range notation.Notices(notices) {
		c.say(notice)
	}
	for i, typed := range moves {
		move, err := position.ParseMove(typed)
		if isNull := typed == position.UCI(rules.NoMove) && !position.InCheck(); isNull {
			move = rules.NoMove
		} else if err != nil {
			return position, text.New("cli.bad-move", "number", i+1, "typed", fmt.Sprintf("%.24s", typed), "cause", notation.Message(err))
		}
		line.Play(&position, move)
	}
	return position, nil
}

// exploreAll shows progress if the library has to be indexed first.
func exploreAll(ctx context.Context, c *console, games *library.Library, query view.PositionQuery) (view.PositionGames, error) {
	query.Hurried = true
	found, err := games.Explore(ctx, query)
	if err != nil || found.Indexed == 1 {
		return found, err
	}
	if err := indexPositions(ctx, c, games); err != nil {
		return found, err
	}
	query.Hurried = false
	return games.Explore(ctx, query)
}

func indexPositions(ctx context.Context, c *console, games *library.Library) error {
	bar := c.progress(100, words("cli.indexing"))
	defer func() { _ = errors.Join(bar.Clear(), bar.Exit()) }()
	return games.Index(ctx, func(done float64) { _ = bar.Set(int(100 * done)) })
}

func (r exploreReport) print(c *console) error {
	if len(r.Moves) == 0 {
		_, err := fmt.Fprintf(c.out, "%s\n%s\n", r.FEN, words("cli.explore-none"))
		return err
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, r.FEN)
	for _, column := range []string{"move", "games", "white", "draws", "black"} {
		fmt.Fprint(table, words("cli.explore-column-"+column), "\t")
	}
	for _, m := range r.Moves {
		fmt.Fprintf(table, "\n%s\t%d\t%d\t%d\t%d\t", m.SAN, m.Games, m.White, m.Draws, m.Black)
	}
	fmt.Fprintln(table)
	return table.Flush()
}
