package play

import (
	"cmp"
	cryptorand "crypto/rand"
	"math/rand/v2"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// NewGame starts a game and remembers its options. Unless replace is set, it
// refuses to replace a game in progress, as do the other ways to start one.
func (t *Table) NewGame(options Options, replace bool) Reply {
	return t.change(func() *view.Refusal {
		refusal := t.start(storedOptions(options), "", replace)
		if refusal == nil {
			*t.choices.options(options.Mode) = storedOptions(options)
		}
		return refusal
	})
}

// ChangeOptions is NewGame, except that a game from a set-up position starts from there again.
func (t *Table) ChangeOptions(options Options, replace bool) Reply {
	return t.change(func() *view.Refusal {
		chosen, g := storedOptions(options), t.game()
		refusal := t.start(chosen, g.FEN, replace)
		if last := t.choices.options(chosen.Mode); refusal == nil && g.setUp() {
			last.HumanLike, last.Level, last.Rating = chosen.HumanLike, chosen.Level, chosen.Rating
		} else if refusal == nil {
			*last = chosen
		}
		return refusal
	})
}

// PlayAgain starts a game as the one on the board began. With swap, two players change colours.
func (t *Table) PlayAgain(swap, replace bool) Reply {
	return t.change(func() *view.Refusal {
		g, options := t.game(), t.game().Options
		if swap = swap && g.mode() == Together; swap {
			options.White, options.Black = options.Black, options.White
		}
		refusal := t.start(options, g.FEN, replace)
		if refusal == nil && swap {
			t.choices.Together.White, t.choices.Together.Black = options.White, options.Black
			t.swapSeats()
		}
		return refusal
	})
}

// SetUp starts a game from a position, in which the person takes the side to move. Without options
// it takes the last ones of the mode on the board.
func (t *Table) SetUp(fen string, options *Options, replace bool) Reply {
	position, repairs, err := rules.ParseFEN(fen)
	reply := t.change(func() *view.Refusal {
		if err != nil {
			return view.RefusalOf(err)
		}
		if ending := term.EndingOf(position.Ending()); ending != "" {
			return view.RefusalOf(text.New("refusal.already-over", "ending", ending))
		}
		chosen := *cmp.Or((*storedOptions)(options), t.choices.options(t.choices.Mode))
		chosen.Side, chosen.Chess960 = term.SideOf(position.Turn()), position.Chess960()
		return t.start(chosen, position.FEN(), replace)
	})
	if reply.Refusal == nil {
		reply.Notices = notation.Notices(repairs)
	}
	return reply
}

// SwitchMode puts a mode's unfinished game on the board, or else a new one.
func (t *Table) SwitchMode(mode Mode) Reply {
	return t.change(func() *view.Refusal {
		switch g := t.games[mode]; {
		case !mode.valid():
			return view.Refuse(view.RefusedInvalid)
		case g == nil || g.ending != nil:
			return t.start(*t.choices.options(mode), "", false)
		case mode != t.choices.Mode:
			t.turnTo(mode)
			t.moved()
		}
		return nil
	})
}

// start puts a game on the board in place of its mode's last one. An empty FEN is the usual start.
func (t *Table) start(options storedOptions, fen string, replace bool) *view.Refusal {
	if err := options.check(); err != nil {
		return view.RefusalOf(err)
	}
	return t.seat(freshGame(t.config.Preferences().seated(options), fen), replace)
}

func (t *Table) seat(g *game, replace bool) *view.Refusal {
	t.releaseDraw()
	if old := t.games[g.mode()]; old != nil {
		if old.inProgress() && !replace {
			return view.Refuse(view.RefusedInProgress)
		}
		t.unsaved.retired = append(t.unsaved.retired, old)
	}
	t.turnTo(g.mode())
	t.games[g.mode()] = g
	t.moved()
	return nil
}

func freshGame(options storedOptions, fen string) *game {
	o := origin{Key: cryptorand.Text(), Options: options, FEN: fen, Started: time.Now()}
	if options.Mode == Computer {
		if o.You = options.Side; o.You == randomSide {
			o.You = term.SideOf(rules.Color(rand.IntN(2)))
		}
	}
	if options.Chess960 {
		o.Number960 = rand.IntN(960)
	}
	start, _ := o.start() // the FEN is a position's own
	return newGame(o, start)
}

func (t *Table) turnTo(mode Mode) {
	t.releaseDraw()
	t.pause()
	t.choices.Mode, t.unsaved.choices = mode, true
}

// fillSeat sets up a board where no game was resumed. Nothing is saved for it
// until somebody moves.
func (t *Table) fillSeat() {
	if t.game() == nil {
		t.games[t.choices.Mode] = freshGame(*t.choices.options(t.choices.Mode), "")
	}
}
