package play

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/rules"
)

// worth is the count that the cards show, with the kinds in the cards' order.
var worth = []struct {
	kind   rules.Kind
	points int
}{{rules.Queen, 9}, {rules.Rook, 5}, {rules.Bishop, 3}, {rules.Knight, 3}, {rules.Pawn, 1}}

// snapshot shares nothing that a later change could alter.
func (t *Table) snapshot() Snapshot {
	snapshot := Snapshot{
		Revision:        feature.NextSerial(),
		Game:            t.describeGame(),
		ComputerOptions: Options(t.choices.Computer),
		TogetherOptions: Options(t.config.Preferences().seated(t.choices.Together)),
		Record:          t.record.describe(human.LevelRating),
	}
	for mode, g := range t.games {
		if mode != t.choices.Mode && g.inProgress() {
			snapshot.Waiting = &Summary{Options: Options(g.Options), You: g.You, Board: g.board(len(g.moves)), Opening: g.opening().Name}
		}
	}
	return snapshot
}

func (t *Table) describeGame() Game {
	g := t.game()
	now, opening := t.moment(len(g.moves)), g.opening()
	described := Game{
		Serial:       g.serial,
		Node:         g.node,
		Options:      Options(g.Options),
		You:          g.You,
		SetUp:        g.setUp(),
		Board:        now.Board,
		Moves:        slices.Clone(g.moves),
		GivenMoves:   g.given,
		White:        now.White,
		Black:        now.Black,
		Opening:      opening.Name,
		ECO:          opening.ECO,
		InProgress:   g.inProgress(),
		CanMove:      g.isLive() && g.personToMove(),
		Thinking:     t.thinking(),
		CanUndo:      g.inProgress(),
		CanAgreeDraw: t.canAgreeDraw(),
		Premoves:     t.premoves(),
		Advice:       t.describeAdvice(),
		Objection:    t.objection(),
		Clock:        g.describeClock(),
		Outcome:      t.describeOutcome(),
		Series:       t.seriesOf(g),
	}
	if premove := t.aids.premove; premove != nil {
		described.Premove = &view.Target{From: premove.From, To: premove.To}
	}
	return described
}

// Look returns the position after a number of half-moves. Any number that the
// game does not have means the present.
func (t *Table) Look(ply int) Moment {
	t.mu.Lock()
	defer t.mu.Unlock()
	if plies := len(t.game().moves); ply < 0 || ply > plies {
		ply = plies
	}
	return t.moment(ply)
}

func (t *Table) moment(ply int) Moment {
	g := t.game()
	return Moment{Ply: ply, Board: g.board(ply), White: t.card(ply, rules.White), Black: t.card(ply, rules.Black)}
}

func (g *game) opening() openings.Opening {
	return openings.Of(line.Of(g.history))
}

func (g *game) board(ply int) view.Board {
	var last *view.Move
	if ply > 0 {
		last = new(g.moves[ply-1])
	}
	return view.NewBoard(g.history.PositionAt(ply), last)
}

func (t *Table) card(ply int, side rules.Color) Player {
	g := t.game()
	position := g.history.PositionAt(ply)
	card := Player{Name: g.title(term.SideOf(side)), Computer: !g.isPerson(term.SideOf(side)), Captured: []term.Kind{}}
	for _, piece := range worth {
		card.Lead += piece.points * (position.Pieces(side, piece.kind).Count() - position.Pieces(side.Other(), piece.kind).Count())
		for _, move := range g.moves[:ply] {
			if move.Color == term.SideOf(side) && move.Captured == term.KindOf(piece.kind) {
				card.Captured = append(card.Captured, move.Captured)
			}
		}
	}
	card.Lead = max(card.Lead, 0)
	return card
}

// title is what a side is called on the screen.
func (g *game) title(side term.Side) text.Message {
	switch name := g.Names[side.Color()]; {
	case !g.isPerson(side):
		return g.Options.opponent().Title()
	case name != "":
		return text.Verbatim(name)
	case g.mode() == Computer:
		return text.New("player.you")
	}
	return text.New("player." + string(side))
}

func (g *game) describeClock() *Clock {
	if g.clock == nil {
		return nil
	}
	times := g.clock.Times()
	described := &Clock{WhiteMillis: times[rules.White].Milliseconds(), BlackMillis: times[rules.Black].Milliseconds(), Paused: g.paused}
	if side, running := g.clock.Running(); running {
		described.Running = term.SideOf(side)
	}
	return described
}

func (t *Table) describeOutcome() *Outcome {
	g := t.game()
	if g.ending == nil {
		return nil
	}
	described := &Outcome{
		Result:     g.result(),
		Winner:     g.winner(),
		Reason:     g.ending.Reason,
		By:         g.ending.By,
		GameID:     g.libraryID,
		NotCounted: g.whyNotCounted(),
	}
	if g.counts() && g.Options.opponent().Level > 0 {
		if level := t.record.suggestedLevel(g.Options.Level, human.LevelRating); level > 0 {
			described.Suggestion = &view.Opponent{Level: level}
		}
	}
	return described
}
