package main

import (
	"math/rand/v2"
	"strings"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

const largestLabel = 3000

// question asks the teacher what each of some moves is worth.
type question struct {
	position rules.Position
	moves    []rules.Move
}

// newQuestion takes a position with a legal move, and its best move if that is known.
func newQuestion(p rules.Position, best rules.Move, random *rand.Rand) question {
	q, moves := question{position: p}, p.LegalMoves()
	if best != rules.NoMove {
		q.moves = append(q.moves, best)
	}
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for i := 0; i < len(moves) && len(q.moves) < sample.FamilySize; i++ {
		if after := p.After(moves[i]); moves[i] != best && isQuiet(&after) {
			q.moves = append(q.moves, moves[i])
		}
	}
	if len(q.moves) == 0 {
		q.moves = moves[:1]
	}
	return q
}

// isQuiet reports whether a position can be judged as it stands. The teacher often leaves the
// captures that its score counts on out of its line.
func isQuiet(p *rules.Position) bool { return !p.InCheck() && winningCapture(p, 50) == rules.NoMove }

// commands leave out the move counters. The fifty-move count would shrink the teacher's score for a
// reason that the network cannot see.
func (q *question) commands() []string {
	search := []string{"go depth 1 searchmoves"}
	for _, m := range q.moves {
		// Castling goes onto the rook, as the teacher is set up for Chess960.
		if m.IsCastling() {
			search = append(search, m.From().String()+m.To().String())
		} else {
			search = append(search, q.position.UCI(m))
		}
	}
	return []string{"position fen " + strings.Join(strings.Fields(q.position.FEN())[:4], " "), strings.Join(search, " ")}
}

// family labels the end of each line, if the captures are over there.
func (q *question) family(lines []uciclient.Line) sample.Family {
	family := sample.NewFamily(&q.position)
	for _, line := range lines {
		if end, legal := playOut(q.position, line.Moves); legal && line.Mate == 0 && isQuiet(&end) {
			score := max(-largestLabel, min(largestLabel, line.Centipawns))
			if end.Turn() != q.position.Turn() {
				score = -score
			}
			family.Add(&q.position, &end, score)
		}
	}
	return family
}

func playOut(p rules.Position, line []string) (end rules.Position, legal bool) {
	for _, uci := range line {
		m, err := p.ParseMove(uci)
		if err != nil {
			return p, false
		}
		p.Play(m)
	}
	return p, true
}
