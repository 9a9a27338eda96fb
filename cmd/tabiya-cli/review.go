package main

import (
	"context"
	"io"
	"runtime"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

func reviewCommand(c *console) *cli.Command {
	r := new(reviewer)
	return &cli.Command{
		Name: "review", ArgsUsage: "FILE", Description: words("cli.details-review"), Flags: r.flags(words("cli.flag-json-games")),
		Action: func(ctx context.Context, call *cli.Command) error {
			return r.eachGame(ctx, c, call, func(entry *pgn.Entry, reviewed review.Review) error {
				return writeReview(c.out, r.asJSON, entry, reviewed)
			})
		},
	}
}

// reviewReport is a game's line of review --json.
type reviewReport struct {
	Game     int `json:"game"`
	Accuracy struct {
		White *int `json:"white"`
		Black *int `json:"black"`
	} `json:"accuracy"`
	Story string         `json:"story,omitempty"`
	Moves []reviewedMove `json:"moves"`
}

type reviewedMove struct {
	Ply        int             `json:"ply"`
	UCI        string          `json:"uci"`
	SAN        string          `json:"san"`
	Best       string          `json:"best"`
	WinPercent int             `json:"winPercent"`
	Mark       review.Mark     `json:"mark"`
	Reason     *reportedReason `json:"reason,omitempty"`
	Better     *reportedBetter `json:"better,omitempty"`
}

type reportedBetter struct {
	Purpose review.Purpose `json:"purpose"`
	Line    []string       `json:"line"`
	Text    string         `json:"text"`
}

type reportedReason struct {
	Motif review.Motif `json:"motif"`
	Line  []string     `json:"line"`
	Text  string       `json:"text"`
}

func newReviewReport(number int, reviewed review.Review) reviewReport {
	report := reviewReport{Game: number, Moves: make([]reviewedMove, len(reviewed.Moves))}
	report.Accuracy.White, report.Accuracy.Black = reviewed.Accuracy.White, reviewed.Accuracy.Black
	for i, m := range reviewed.Moves {
		report.Moves[i] = reviewedMove{Ply: m.Ply, UCI: m.UCI, SAN: m.SAN, Best: m.Best, WinPercent: m.WinPercent, Mark: m.Mark}
		if m.Reason != nil {
			report.Moves[i].Reason = &reportedReason{m.Reason.Motif, m.Reason.Line, m.Reason.Message("").String()}
		}
		if m.Better != nil {
			report.Moves[i].Better = &reportedBetter{m.Better.Purpose, m.Better.Line, m.Better.Message("").String()}
		}
	}
	if reviewed.Story != nil {
		report.Story = reviewed.Story.Message("").String()
	}
	return report
}

func writeReview(w io.Writer, asJSON bool, entry *pgn.Entry, reviewed review.Review) error {
	if asJSON {
		return jsonLines(w).Encode(newReviewReport(entry.Number, reviewed))
	}
	annotated, err := review.Annotate(entry.Game, reviewed)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, pgn.Format(annotated))
	return err
}

// reviewer is what the commands that review a file of games share.
type reviewer struct {
	asJSON  bool
	options review.Options
}

func (r *reviewer) flags(jsonMeaning string) []cli.Flag {
	return []cli.Flag{
		encodingFlag(), languageFlag(),
		&cli.BoolFlag{Name: "json", Destination: &r.asJSON, Usage: jsonMeaning},
		&cli.Int64Flag{Name: "nodes", Destination: &r.options.Nodes, Value: review.DefaultNodes, Usage: words("cli.flag-nodes")},
		&cli.IntFlag{Name: "threads", Destination: &r.options.Workers, Value: runtime.GOMAXPROCS(0), Usage: words("cli.flag-threads")},
	}
}

// eachGame reviews the games of the FILE argument in turn, and reports those that are refused.
func (r *reviewer) eachGame(ctx context.Context, c *console, call *cli.Command, use func(*pgn.Entry, review.Review) error) error {
	const mostNodes = 1e12
	if r.options.Nodes < 1 || r.options.Nodes > mostNodes {
		return wrongCall{text.New("cli.bad-nodes", "most", int64(mostNodes))}
	}
	if r.options.Workers < 1 {
		return wrongCall{text.New("cli.bad-threads")}
	}
	r.options.Workers = min(r.options.Workers, runtime.GOMAXPROCS(0))
	r.options.Engine = engines.New(r.options.Workers, 0).Client(engines.Watched).Search
	return c.eachEntry(ctx, call, func(entry *pgn.Entry) error {
		if entry.Refusal != nil && r.asJSON {
			return jsonLines(c.out).Encode(struct {
				Game    int      `json:"game"`
				Refusal *refusal `json:"refusal"`
			}{entry.Number, refusalOf(entry.Refusal)})
		}
		if c.reportEntry(entry); entry.Refusal != nil {
			return nil
		}
		return r.oneGame(ctx, c, entry, use)
	})
}

func (r *reviewer) oneGame(ctx context.Context, c *console, entry *pgn.Entry, use func(*pgn.Entry, review.Review) error) error {
	bar := c.progress(int64(max(1, entry.Plies)), words("cli.game", "game", entry.Number))
	options := r.options
	options.Progress = func(review.Move) { _ = bar.Add(1) }
	reviewed, err := review.Run(ctx, entry.Game.Line(), options)
	if err != nil {
		return err
	}
	_ = bar.Finish()
	return use(entry, reviewed)
}
