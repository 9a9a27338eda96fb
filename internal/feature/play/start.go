package play

import (
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// NewGame starts a game and remembers its options. Unless replace is set, it
// refuses to replace a game in progress, as do the other ways to start one.
func (t *Table) NewGame(options view.Options, replace bool) view.Reply {
	return t.change(func() *view.Refusal {
		if refusal := t.checkStart(options, replace); refusal != nil {
			return refusal
		}
		*t.choices.options(options.Mode) = options
		t.seat(freshGame(options))
		return nil
	})
}

// PlayAgain starts a game with the last options of the mode on the board.
func (t *Table) PlayAgain(replace bool) view.Reply {
	return t.change(func() *view.Refusal {
		options := *t.choices.options(t.choices.Mode)
		if refusal := t.checkStart(options, replace); refusal != nil {
			return refusal
		}
		t.seat(freshGame(options))
		return nil
	})
}

// SetUp starts a game from a pasted position, in the mode on the board.
func (t *Table) SetUp(fen string, replace bool) view.Reply {
	return t.startFrom(fen, replace, func() view.Options { return *t.choices.options(t.choices.Mode) })
}

// PlayFrom starts a game from a position. The person takes the side to move.
func (t *Table) PlayFrom(fen string, options view.Options, replace bool) view.Reply {
	return t.startFrom(fen, replace, func() view.Options { return options })
}

func (t *Table) startFrom(fen string, replace bool, choose func() view.Options) view.Reply {
	position, notices, err := rules.ParseFEN(fen)
	reply := t.change(func() *view.Refusal {
		if err != nil {
			return view.RefusalOf(err)
		}
		options := choose()
		options.Side, options.Chess960 = position.Turn().String(), position.Chess960()
		if refusal := t.checkStart(options, replace); refusal != nil {
			return refusal
		}
		o := newOrigin(options)
		o.FEN = position.FEN()
		if options.Mode == view.ModeComputer {
			o.You = options.Side
		}
		t.seat(newGame(o, position))
		return nil
	})
	if reply.Refusal == nil {
		for _, notice := range notices {
			reply.Notices = append(reply.Notices, notice.Message)
		}
	}
	return reply
}

// SwitchMode puts a mode's unfinished game on the board, or else a new one.
func (t *Table) SwitchMode(mode string) view.Reply {
	return t.change(func() *view.Refusal {
		if !isMode(mode) {
			return badOption("There is no mode %q", mode)
		}
		if g := t.games[mode]; g == nil || g.ending != nil {
			t.seat(freshGame(*t.choices.options(mode)))
		} else if mode != t.choices.Mode {
			t.turnTo(mode)
			t.moved()
		}
		return nil
	})
}

func (t *Table) checkStart(options view.Options, replace bool) *view.Refusal {
	if refusal := checkOptions(options); refusal != nil {
		return refusal
	}
	if g := t.games[options.Mode]; g != nil && g.inProgress() && !replace {
		return view.Refuse(view.RefusedInProgress)
	}
	return nil
}

func freshGame(options view.Options) *game {
	o := newOrigin(options)
	if options.Mode == view.ModeComputer {
		if o.You = options.Side; o.You == randomSide {
			o.You = rules.Color(rand.IntN(2)).String()
		}
	}
	if options.Chess960 {
		o.Number960 = rand.IntN(960)
	}
	return newGame(o, o.usualStart())
}

// usualStart is the start of a game that was not set up.
func (o origin) usualStart() rules.Position {
	if o.Options.Chess960 {
		return rules.Start960(o.Number960)
	}
	return rules.Start()
}

// seat puts a game on the board in place of its mode's last one.
func (t *Table) seat(g *game) {
	t.turnTo(g.mode())
	if old := t.game(); old != nil {
		t.unsaved.retired = append(t.unsaved.retired, old)
	}
	g.serial = t.nextID()
	t.games[g.mode()] = g
	t.moved()
}

func (t *Table) turnTo(mode string) {
	if t.game() != nil {
		t.pause()
	}
	t.choices.Mode, t.unsaved.choices = mode, true
}

// fillSeat sets up a board where no game was resumed. Nothing is saved for it
// until somebody moves.
func (t *Table) fillSeat() {
	if t.game() == nil {
		g := freshGame(*t.choices.options(t.choices.Mode))
		g.serial, g.node = t.nextID(), t.nextID()
		t.games[g.mode()] = g
	}
}
