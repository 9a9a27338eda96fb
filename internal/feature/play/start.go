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
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/rules"
)

// NewGame starts a game and remembers its options. Unless replace is set, it
// refuses to replace a game in progress, as do the other ways to start one.
func (t *Table) NewGame(options Options, replace bool) Reply {
	return t.change(func() *view.Refusal { return t.startChosen(storedOptions(options), "", replace) })
}

// ChangeOptions is NewGame, except that a game from a set-up position starts from there again.
func (t *Table) ChangeOptions(options Options, replace bool) Reply {
	return t.change(func() *view.Refusal { return t.startChosen(storedOptions(options), t.game().FEN, replace) })
}

// startChosen remembers only the opponent of a game from a position or an opening, which is a passing exercise.
func (t *Table) startChosen(chosen storedOptions, fen string, replace bool) *view.Refusal {
	chosen = t.settle(chosen)
	if refusal := t.start(chosen, fen, replace); refusal != nil {
		return refusal
	}
	if last := t.choices.options(chosen.Mode); fen != "" || chosen.hasOpening() {
		last.HumanLike, last.Match, last.Level, last.Rating = chosen.HumanLike, chosen.Match, chosen.Level, chosen.Rating
	} else {
		*last = chosen
	}
	return nil
}

// settle gives a matched opponent its rating, and drops the options that others leave without meaning.
func (t *Table) settle(options storedOptions) storedOptions {
	if options.Match = options.Match && options.HumanLike; options.Match {
		options.Rating = t.record.estimate(human.LevelRating).Match
	}
	options.setControls(options.controls())
	if given, err := options.Opening.line(); err == nil && options.hasOpening() {
		options.Chess960 = given.Start.Chess960()
	}
	return options
}

// PlayAgain starts a game as the one on the board began. With swap, two players change colours, and keep their odds.
func (t *Table) PlayAgain(swap, replace bool) Reply {
	return t.change(func() *view.Refusal {
		g, options := t.game(), t.game().Options
		if swap = swap && g.mode() == Together; swap {
			options.White, options.Black = options.Black, options.White
			options.swapOdds()
		}
		refusal := t.start(options, g.FEN, replace)
		if refusal == nil && swap {
			t.choices.Together.White, t.choices.Together.Black = options.White, options.Black
			t.choices.Together.swapOdds()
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
		chosen.Odds, chosen.Opening = Odds{}, Opening{}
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
	options = t.settle(options)
	if err := options.check(); err != nil {
		return view.RefusalOf(err)
	}
	if fen != "" && (options.hasOpening() || options.Odds.hasPieces()) {
		return view.Refuse(view.RefusedInvalid)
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
	g := newGame(o, start)
	given, _ := options.Opening.line() // the options have been checked
	for _, move := range given.Moves {
		_ = g.play(move)
	}
	return g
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
		t.games[t.choices.Mode] = freshGame(t.settle(*t.choices.options(t.choices.Mode)), "")
	}
}
