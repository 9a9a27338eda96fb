package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

func init() {
	commands["review"] = command{
		arguments: "FILE",
		summary: "Mark the mistakes in games, and say why each is one\n" +
			"Writes annotated PGN. A refused game is reported and left out.",
		define: func(flags *flag.FlagSet) action {
			r := newReviewer(flags, "write one JSON object a game")
			return func(ctx context.Context, c *console, args []string) error {
				return r.eachGame(ctx, c, args, func(entry *pgn.Entry, reviewed review.Review) error {
					return writeReview(c.out, r.asJSON, entry, reviewed)
				})
			}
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

func newReviewer(flags *flag.FlagSet, jsonMeaning string) *reviewer {
	r := new(reviewer)
	flags.BoolVar(&r.asJSON, "json", false, jsonMeaning)
	flags.Int64Var(&r.options.Nodes, "nodes", review.DefaultNodes,
		fmt.Sprintf("search each position with `N` nodes at first (default %d)", review.DefaultNodes))
	flags.IntVar(&r.options.Workers, "threads", runtime.GOMAXPROCS(0), "use `N` cores (default all); the result is the same")
	return r
}

// eachGame reviews the games of the FILE argument in turn, and reports those that are refused.
func (r *reviewer) eachGame(ctx context.Context, c *console, args []string, use func(*pgn.Entry, review.Review) error) error {
	const mostNodes = 1e12
	if r.options.Nodes < 1 || r.options.Nodes > mostNodes {
		return wrongCall(fmt.Sprintf("--nodes must be from 1 to %d", int64(mostNodes)))
	}
	if r.options.Workers < 1 {
		return wrongCall("--threads must be 1 or more")
	}
	r.options.Workers = min(r.options.Workers, runtime.GOMAXPROCS(0))
	r.options.Engine = engines.New(r.options.Workers, 0).Client(engines.Watched).Search
	file, err := c.openOne(args)
	if err != nil {
		return err
	}
	defer file.Close()
	var outcome error
	for reader := pgn.NewReader(files.FromStream(ctx, args[0], file, files.Games).Text(files.Encoding{})); ; {
		entry, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return outcome
		} else if err != nil {
			return err
		}
		if !r.asJSON || entry.Refusal == nil {
			reportEntry(c.err, &entry)
		}
		if entry.Refusal == nil {
			err = r.oneGame(ctx, c, &entry, use)
		} else if outcome = errRefused; r.asJSON {
			err = jsonLines(c.out).Encode(struct {
				Game    int     `json:"game"`
				Refusal refusal `json:"refusal"`
			}{entry.Number, *refusalOf(entry.Refusal)})
		}
		if err != nil {
			return err
		}
	}
}

func (r *reviewer) oneGame(ctx context.Context, c *console, entry *pgn.Entry, use func(*pgn.Entry, review.Review) error) error {
	bar := c.progress(int64(max(1, entry.Plies)), fmt.Sprintf("Game %d", entry.Number))
	options := r.options
	options.Progress = func(review.Move) { _ = bar.Add(1) }
	reviewed, err := review.Run(ctx, entry.Game.Line(), options)
	if err != nil {
		return err
	}
	_ = bar.Finish()
	return use(entry, reviewed)
}
