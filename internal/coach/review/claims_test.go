package review

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// replay is a reason's line on the board. Claims are read back from the sentence and checked
// against it with the rules alone, not with the code that made them.
type replay struct {
	moves []rules.Move
	at    []rules.Position
	took  rules.Kind // by the bad move
	// How many moves the sentence tells before the one that starts a mate.
	beforeMate int
}

const (
	sidePattern  = `(White|Black)'s`
	kindPattern  = `(pawn|knight|bishop|rook|queen|king)`
	namedPattern = sidePattern + ` ` + kindPattern + `(?: on ([a-h][1-8]))?` // three groups
)

var (
	worth   = map[string]int{"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}
	numbers = strings.Fields("zero a two three four five six seven eight nine ten")
)

func count(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return slices.Index(numbers, strings.Replace(word, "the", "a", 1))
}

// find returns the square of a piece given as side, kind and square, of which any may be empty.
func find(p *rules.Position, named []string) rules.Square {
	for at := range p.Occupied().Squares() {
		piece := p.PieceAt(at)
		if (named[0] == "" || strings.EqualFold(named[0], piece.Color().String())) &&
			named[1] == piece.Kind().String() && (named[2] == "" || named[2] == at.String()) {
			return at
		}
	}
	return rules.NoSquare
}

func attacks(p *rules.Position, from, to rules.Square, without rules.Bitboard) bool {
	return from != rules.NoSquare && to != rules.NoSquare && p.Attackers(to, p.Occupied()&^without).Has(from)
}

// linedUp reports whether an enemy attacks one piece and, through it, another.
func linedUp(p *rules.Position, front, back rules.Square) bool {
	for enemy := range p.ByColor(p.Turn().Other()).Squares() {
		if attacks(p, enemy, front, 0) && attacks(p, enemy, back, front.Bitboard()) && rules.Between(enemy, back).Has(front) {
			return true
		}
	}
	return false
}

func material(p *rules.Position, side rules.Color) (lead int) {
	for kind := rules.Pawn; kind < rules.King; kind++ {
		lead += worth[kind.String()] * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return lead
}

func (r replay) end() *rules.Position { return &r.at[len(r.moves)] }

// A claim holds if it does for some move m of the line, from the position p to the position q.
var claims = map[string]func(r replay, p, q *rules.Position, m rules.Move, g []string) bool{
	sidePattern + ` ` + kindPattern + ` on ([a-h][1-8])`: func(_ replay, p, q *rules.Position, _ rules.Move, g []string) bool {
		return find(p, g) != rules.NoSquare || find(q, g) != rules.NoSquare
	},
	kindPattern + `(?: on ..)? (?:can |could |then )?(?:moves?|moved|jumps?|jumped) to (..)`: func(_ replay, p, _ *rules.Position, m rules.Move, g []string) bool {
		return p.PieceAt(m.From()).Kind().String() == g[0] && m.To().String() == g[1]
	},
	kindPattern + `(?: on ..)? (?:can |could |to |then )?(?:takes?|took) ` + namedPattern: func(_ replay, p, q *rules.Position, m rules.Move, g []string) bool {
		victim := find(p, g[1:])
		return p.PieceAt(m.From()).Kind().String() == g[0] && victim != rules.NoSquare && q.PieceAt(victim) != p.PieceAt(victim)
	},
	kindPattern + `(?: on ..)? (?:can |could |then )?(?:takes?|took) (?:it|back)`: func(_ replay, p, _ *rules.Position, m rules.Move, g []string) bool {
		return p.PieceAt(m.From()).Kind().String() == g[0] && p.Captured(m) != rules.NoKind
	},
	`After the trades on (..),`: func(r replay, _, _ *rules.Position, _ rules.Move, g []string) bool {
		return len(r.moves) >= 4 && !slices.ContainsFunc(r.moves[:4], func(m rules.Move) bool { return m.To().String() != g[0] })
	},
	`Within (\w+) moves`: func(r replay, _, _ *rules.Position, _ rules.Move, g []string) bool {
		return (len(r.moves)+1)/2 == count(g[0])
	},
	`(?:loses? the|would win \w+'s) ` + kindPattern + ` on (..)`: func(r replay, p, _ *rules.Position, m rules.Move, g []string) bool {
		return m.To().String() == g[1] && p.Captured(m).String() == g[0] && r.at[0].PieceAt(m.To()) == p.PieceAt(m.To())
	},
	`(?:to|on) (..) with check`: func(_ replay, _, q *rules.Position, m rules.Move, g []string) bool {
		return m.To().String() == g[0] && q.InCheck()
	},
	`othing (?:would )?protect(?:s|ed)? ` + namedPattern: func(_ replay, p, q *rules.Position, m rules.Move, g []string) bool {
		return find(p, g) == m.To() && q.Attackers(m.To(), q.Occupied())&q.ByColor(q.Turn()) == 0
	},
	namedPattern + ` ha[sd] more attackers`: func(_ replay, p, _ *rules.Position, m rules.Move, g []string) bool {
		all := p.Attackers(m.To(), p.Occupied())
		return find(p, g) == m.To() && 2*(all&p.ByColor(p.Turn())).Count() > all.Count()
	},
	namedPattern + `, which a pin to`: func(_ replay, _, q *rules.Position, _ rules.Move, g []string) bool {
		return find(q, g) != rules.NoSquare && linedUp(q, find(q, g), q.King(q.Turn()))
	},
	`best reply is to move the ` + kindPattern + `(?: from ..)? to (..)`: func(r replay, p, _ *rules.Position, m rules.Move, g []string) bool {
		return m == r.moves[0] && p.PieceAt(m.From()).Kind().String() == g[0] && m.To().String() == g[1]
	},
	`attack ` + namedPattern + ` and (?:the )?` + kindPattern + `(?: on (..))? at once`: func(_ replay, _, q *rules.Position, m rules.Move, g []string) bool {
		return attacks(q, m.Landing(), find(q, g), 0) && attacks(q, m.Landing(), find(q, []string{g[0], g[3], g[4]}), 0)
	},
	`attack ` + sidePattern + ` ` + kindPattern + `s on (..) and (..) at once`: func(_ replay, _, q *rules.Position, m rules.Move, g []string) bool {
		return attacks(q, m.Landing(), find(q, g), 0) && attacks(q, m.Landing(), find(q, []string{g[0], g[1], g[3]}), 0)
	},
	`(?:attacks?|check|pin) ` + namedPattern + `[.,]`: func(_ replay, _, q *rules.Position, m rules.Move, g []string) bool {
		return attacks(q, m.Landing(), find(q, g), 0)
	},
	namedPattern + `(?:, which)? (?:is|was|would be) (?:(?:then )?stuck in front of|pinned in front of|pinned to) ` + namedPattern: func(_ replay, _, q *rules.Position, _ rules.Move, g []string) bool {
		return linedUp(q, find(q, g), find(q, g[3:]))
	},
	namedPattern + ` (?:is|was) pinned to \S+ king and`: func(_ replay, _, q *rules.Position, m rules.Move, g []string) bool {
		guard := find(q, g)
		return attacks(q, guard, m.Landing(), 0) &&
			!slices.ContainsFunc(q.LegalMoves(), func(reply rules.Move) bool { return reply.From() == guard && reply.To() == m.Landing() })
	},
	namedPattern + `\. (?:When|Once) the \w+ move[sd] away, .*?` + namedPattern + ` behind it`: func(_ replay, _, q *rules.Position, _ rules.Move, g []string) bool {
		return linedUp(q, find(q, g), find(q, g[3:]))
	},
	`clears the way for the ()` + kindPattern + ` on (..) to take ` + namedPattern: func(_ replay, p, q *rules.Position, _ rules.Move, g []string) bool {
		return !attacks(p, find(p, g), find(p, g[3:]), 0) && attacks(q, find(q, g), find(q, g[3:]), 0)
	},
	`uncover a check from the ()` + kindPattern + ` on (..)`: func(_ replay, _, q *rules.Position, m rules.Move, g []string) bool {
		return find(q, g) != m.To() && q.Checkers().Has(find(q, g))
	},
	namedPattern + ` (?:is|would be) trapped`: func(_ replay, _, q *rules.Position, _ rules.Move, g []string) bool {
		piece := find(q, g)
		return piece != rules.NoSquare && q.Attackers(piece, q.Occupied())&^q.ByColor(q.Turn()) != 0 &&
			!slices.ContainsFunc(q.LegalMoves(), func(flight rules.Move) bool {
				after := q.After(flight)
				return flight.From() == piece && after.Attackers(flight.To(), after.Occupied())&after.ByColor(after.Turn()) == 0
			})
	},
	`threaten checkmate on (..)`: func(_ replay, _, q *rules.Position, _ rules.Move, g []string) bool {
		passed := *q
		return passed.Pass() && slices.ContainsFunc(passed.LegalMoves(), func(m rules.Move) bool {
			after := passed.After(m)
			return m.Landing().String() == g[0] && after.Ending() == rules.Checkmate
		})
	},
	`reach (..) and become a ` + kindPattern: func(_ replay, _, _ *rules.Position, m rules.Move, g []string) bool {
		return m.To().String() == g[0] && m.Promotion().String() == g[1]
	},
	`and give checkmate`: func(r replay, _, q *rules.Position, _ rules.Move, _ []string) bool {
		return len(r.moves) == 1+r.beforeMate && q.Ending() == rules.Checkmate
	},
	`force checkmate in (\w+) moves`: func(r replay, _, q *rules.Position, _ rules.Move, g []string) bool {
		return len(r.moves) == 2*count(g[0])-1+r.beforeMate && q.Ending() == rules.Checkmate
	},
	`stuck on the back rank`: func(r replay, _, _ *rules.Position, _ rules.Move, _ []string) bool {
		loser := r.end().Turn()
		return r.end().King(loser).Rank() == 7*int(loser) && r.end().Checkers()>>(56*int(loser))&0xff != 0
	},
	`(?:loses?|winning|win|costs? \w+) ((?:a|the|two|three|four|material) [^.]*)\.`: func(r replay, _, _ *rules.Position, _ rules.Move, g []string) bool {
		winner, claimed := r.at[0].Turn(), 0
		for i, half := range strings.Split(g[0], " for ") {
			for _, item := range regexp.MustCompile(`(\w+) `+kindPattern).FindAllStringSubmatch(half, -1) {
				claimed += (1 - 2*i) * count(item[1]) * worth[item[2]]
			}
		}
		gained := material(r.end(), winner) - material(&r.at[0], winner)
		return claimed > 0 && (claimed == gained || claimed == gained-worth[r.took.String()])
	},
}

// checkClaims checks the reason for a game's last move, and returns the kinds of claim that it makes.
func checkClaims(t *testing.T, game line.Line, reason *Reason) (made []string) {
	t.Helper()
	last := len(game.Moves) - 1
	before, position := game.Upto(last).Position(), game.Position()
	r := replay{took: before.Captured(game.Moves[last])}
	if reason.Missed {
		position, r.took = before, rules.NoKind
	}
	var err error
	parsed, err := line.Parse(position, reason.Line)
	if r.moves = parsed.Moves; err != nil {
		t.Fatal(err)
	}
	r.at = append(r.at, position)
	for _, m := range r.moves {
		position.Play(m)
		r.at = append(r.at, position)
	}
	fail := func(claim string) {
		t.Errorf("%q does not hold in %q\nfrom %s by %v", claim, reason.Text, r.at[0].FEN(), reason.Line)
	}
	text := reason.Text
	r.beforeMate = 2 * strings.Count(text, ". If ")
	// This claim alone is about the position before the move.
	if untaken := regexp.MustCompile(`needed to take ` + namedPattern).FindStringSubmatch(text); untaken != nil {
		if !slices.ContainsFunc(before.LegalMoves(), func(m rules.Move) bool { return before.Captured(m).String() == untaken[2] }) ||
			find(&before, untaken[1:]) == rules.NoSquare {
			fail(untaken[0])
		}
		text = strings.Replace(text, untaken[0], "", 1)
	}
	for pattern, holds := range claims {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			made = append(made, pattern)
			step := 0
			for step < len(r.moves) && !holds(r, &r.at[step], &r.at[step+1], r.moves[step], match[1:]) {
				step++
			}
			if step == len(r.moves) {
				fail(match[0])
			}
		}
	}
	if strings.Contains(reason.Text, "stalemate") && r.end().Ending() != rules.Stalemate {
		fail("stalemate")
	}
	for _, arrow := range reason.Arrows {
		m := r.moves[arrow.Step]
		from, _ := rules.ParseSquare(arrow.From)
		if arrow.Dotted && r.at[arrow.Step+1].PieceAt(from) == rules.NoPiece ||
			!arrow.Dotted && (from != m.From() || arrow.To != m.Landing().String()) {
			fail("the arrow from " + arrow.From)
		}
	}
	if strings.Contains(reason.ToWhite, "White") || strings.Contains(reason.ToBlack, "Black") {
		fail("you")
	}
	return made
}

// carelessGame mixes the engine's moves with random ones, from a Chess960 start.
func carelessGame(t *testing.T, random *rand.Rand, plies int) line.Line {
	game := line.Line{Start: rules.Start960(random.IntN(960))}
	for len(game.Moves) < plies && game.Game().Ending() == rules.NoEnding {
		position := game.Position()
		moves := position.LegalMoves()
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		lines, err := Options{Nodes: 200}.Ask(t.Context(), game, Query{Effort: 1, Only: moves[:(len(moves)+1)/2]})
		if err != nil {
			t.Fatal(err)
		}
		game.Moves = append(game.Moves, lines[0].Moves[0])
	}
	return game
}

func TestEveryClaimHoldsOnTheBoard(t *testing.T) {
	random, made, motifs := rand.New(rand.NewPCG(6, 8)), 0, map[Motif]bool{}
	for range 10 {
		game := carelessGame(t, random, 70)
		reviewed, err := Run(t.Context(), game, Options{Nodes: 600})
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range reviewed.Moves {
			if move.Mark.Serious() != (move.Reason != nil) {
				t.Fatalf("mark %q with reason %v", move.Mark, move.Reason)
			}
			if move.Reason != nil {
				made += len(checkClaims(t, game.Upto(move.Ply), move.Reason))
				motifs[move.Reason.Motif] = true
			}
		}
	}
	if made < 150 || len(motifs) < 6 {
		t.Errorf("only %d claims were checked, of the motifs %v", made, motifs)
	}
}
