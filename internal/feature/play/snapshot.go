package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/rules"
)

// worth is the count that the cards show, with the kinds in the cards' order.
var worth = []struct {
	kind   rules.Kind
	points int
}{{rules.Queen, 9}, {rules.Rook, 5}, {rules.Bishop, 3}, {rules.Knight, 3}, {rules.Pawn, 1}}

// snapshot shares nothing that a later change could alter.
func (t *Table) snapshot() view.Snapshot {
	snapshot := view.Snapshot{
		Revision:        t.revision,
		Game:            t.describeGame(),
		ComputerOptions: t.choices.Computer,
		TogetherOptions: t.choices.Together,
		Record:          t.record.describe(human.LevelRating),
		Settings:        t.settings,
		Warnings:        t.warnings(),
	}
	for mode, g := range t.games {
		if mode != t.choices.Mode && g.inProgress() {
			snapshot.Waiting = &view.Summary{Options: g.Options, You: g.You, Board: g.board(len(g.moves)), Opening: g.opening().Name}
		}
	}
	return snapshot
}

func (t *Table) describeGame() view.Game {
	g := t.game()
	now, opening := t.moment(len(g.moves)), g.opening()
	described := view.Game{
		Serial:       g.serial,
		Node:         g.node,
		Options:      g.Options,
		You:          g.You,
		SetUp:        g.setUp(),
		Board:        now.Board,
		Moves:        slices.Clone(g.moves),
		White:        now.White,
		Black:        now.Black,
		Opening:      opening.Name,
		ECO:          opening.ECO,
		InProgress:   g.inProgress(),
		CanMove:      g.isLive() && g.personToMove(),
		Thinking:     g.isLive() && !g.personToMove(),
		CanUndo:      g.inProgress(),
		CanAgreeDraw: t.canAgreeDraw(),
		Premoves:     t.premoves(),
		Hint:         t.describeHint(),
		Clock:        g.describeClock(),
		Outcome:      t.describeOutcome(),
		Series:       t.series[g.mode()],
	}
	if premove := t.aids.premove; premove != nil {
		described.Premove = &view.Target{From: premove.From, To: premove.To}
	}
	return described
}

// Look returns the position after a number of half-moves. Any number that the
// game does not have means the present.
func (t *Table) Look(ply int) view.Moment {
	t.mu.Lock()
	defer t.mu.Unlock()
	if plies := len(t.game().moves); ply < 0 || ply > plies {
		ply = plies
	}
	return t.moment(ply)
}

func (t *Table) moment(ply int) view.Moment {
	g := t.game()
	return view.Moment{Ply: ply, Board: g.board(ply), White: t.card(ply, rules.White), Black: t.card(ply, rules.Black)}
}

func (g *game) opening() openings.Opening {
	return openings.Of(line.From(g.line.PositionAt(0), g.line.Moves()...))
}

func (g *game) board(ply int) view.Board {
	var last *view.Move
	if ply > 0 {
		last = new(g.moves[ply-1])
	}
	return view.NewBoard(g.line.PositionAt(ply), last)
}

func (t *Table) card(ply int, side rules.Color) view.Player {
	g := t.game()
	position := g.line.PositionAt(ply)
	card := view.Player{Name: t.playerName(g, side), Computer: !g.isPerson(side.String()), Captured: []string{}}
	for _, piece := range worth {
		card.Lead += piece.points * (position.Pieces(side, piece.kind).Count() - position.Pieces(side.Other(), piece.kind).Count())
		for _, move := range g.moves[:ply] {
			if move.Color == side.String() && move.Captured == piece.kind.String() {
				card.Captured = append(card.Captured, move.Captured)
			}
		}
	}
	card.Lead = max(card.Lead, 0)
	return card
}

func (t *Table) playerName(g *game, side rules.Color) string {
	switch {
	case g.mode() == view.ModeTogether && side == rules.White:
		return cmp.Or(t.settings.WhiteName, "White")
	case g.mode() == view.ModeTogether:
		return cmp.Or(t.settings.BlackName, "Black")
	case g.isPerson(side.String()):
		return "You"
	case g.Options.HumanLike:
		return fmt.Sprintf("Human-like %d", g.Options.Rating)
	}
	return fmt.Sprintf("Level %d", g.Options.Level)
}

func (g *game) describeClock() *view.Clock {
	if g.clock == nil {
		return nil
	}
	times := g.clock.Times()
	described := &view.Clock{WhiteMillis: times[rules.White].Milliseconds(), BlackMillis: times[rules.Black].Milliseconds(), Paused: g.paused}
	if side, running := g.clock.Running(); running {
		described.Running = side.String()
	}
	return described
}

func (t *Table) describeOutcome() *view.Outcome {
	g := t.game()
	if g.ending == nil {
		return nil
	}
	described := &view.Outcome{
		Result:  g.resultTag(),
		Winner:  g.winner(),
		Reason:  g.ending.Reason,
		By:      g.ending.By,
		Counted: g.counts(),
		GameID:  g.libraryID,
	}
	if g.counts() && g.mode() == view.ModeComputer {
		described.Suggestion = t.record.suggestion(opponentOf(g.Options), human.LevelRating)
	}
	return described
}
