package main

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	glanceNodes, siftNodes, solveNodes = 300, 1200, 3000

	lowestPlayer, highestPlayer = 900, 2200
	bookPlies, longestGame      = 6, 180
	// A move that leaves the opponent this many centipawns ahead is taken back.
	decidingScore = 170
	// triesPerTurn is how many such moves are drawn before the engine moves instead.
	triesPerTurn = 3
	// Most blunders just put a piece where it is taken. One in this many is looked at.
	plainBlunders = 10
)

// candidatesFile has a row for each likely puzzle: the number of its game, its FEN and its moves.
const candidatesFile = "candidates.csv"

func (s *settings) mine() error {
	candidates, err := s.openJournal(candidatesFile)
	if err != nil {
		return err
	}
	defer candidates.close()
	m, game := miner{judge: newJudge()}, -1
	if m.model, err = model.Shipped(); err == nil && len(candidates.rows) > 0 {
		game, err = strconv.Atoi(candidates.rows[len(candidates.rows)-1][0])
	}
	bar := job.Progress(max(1, s.count-game-1), "games")
	for game++; err == nil && game < s.count; game++ {
		var rows [][]string
		for _, found := range m.play(uint64(game)) {
			rows = append(rows, []string{strconv.Itoa(game), found.Start.FEN(), strings.Join(found.UCI(), " ")})
		}
		err = candidates.add(rows...)
		_ = bar.Add(1)
	}
	return err
}

// miner lets the human-like model play itself. Blunders are noted and taken back, so that games stay
// level, give many puzzles each, and reach their endings.
type miner struct {
	judge
	model *model.Model
	scene features.Scene
	pass  model.Pass
}

// play returns the lines that look like puzzles in the game with a seed.
func (m *miner) play(seed uint64) (found []line.Line) {
	m.Reset()
	random := rand.New(rand.NewPCG(seed, 0))
	rating := lowestPlayer + random.IntN(highestPlayer-lowestPlayer)
	start := rules.Start()
	game := rules.NewGame(start)
	for game.Plies() < longestGame && game.Ending() == rules.NoEnding {
		position := game.Position()
		if position.HalfMoves() > 20 || position.Occupied().Count() <= 3 {
			break
		}
		moves := position.LegalMoves()
		m.scene.Set(&start, game.Moves())
		m.model.Predict(&m.pass, &m.scene, moves, rating)
		chances := slices.Clone(m.pass.Chances)
		played := rules.NoMove
		for range min(triesPerTurn, len(moves)) {
			move := moves[draw(chances, random)]
			after := position.After(move)
			if game.Plies() < bookPlies || after.Ending() != rules.NoEnding {
				played = move
				break
			}
			reply := m.choose(after, 1, glanceNodes)
			if reply.best.Centipawns < decidingScore {
				played = move
				break
			}
			if reply.best.Centipawns < winningScore || reply.best.Mate == 0 && isGift(&after, reply.move) && random.IntN(plainBlunders) > 0 {
				continue
			}
			if solution := m.solve(after); solution != nil {
				found = append(found, line.From(position, move).Then(solution...))
			}
		}
		if played == rules.NoMove {
			rescue := m.choose(position, 1, siftNodes)
			if rescue.best.Centipawns < -2*decidingScore {
				break
			}
			played = rescue.move
		}
		_ = game.Play(played)
	}
	return found
}

// isGift reports whether a move takes a piece that is unprotected or worth more than the taker.
func isGift(position *rules.Position, move rules.Move) bool {
	taken, taker := position.Captured(move), position.PieceAt(move.From()).Kind()
	guards := position.Attackers(move.To(), position.Occupied()) & position.ByColor(position.Turn().Other())
	return taken > rules.Pawn && (guards == 0 || taken > taker && taker != rules.Knight || taken > rules.Bishop && taker == rules.Knight)
}

// draw picks an index by its chance, and leaves it no chance of being picked again.
func draw(chances []float32, random *rand.Rand) (index int) {
	var total float32
	for i, chance := range chances {
		if total += chance; chance > 0 && random.Float32()*total <= chance {
			index = i
		}
	}
	chances[index] = 0
	return index
}

// solve follows the best play for as long as the solver has one clear move. It returns nil unless
// that leads to something that the solver can see is an end.
func (m *miner) solve(start rules.Position) []rules.Move {
	for _, nodes := range []int64{glanceNodes, siftNodes} {
		if c := m.choose(start, 2, nodes); c.forced || c.gap() < clearGap*3/4 || c.rival.Centipawns > rivalScore*5/4 {
			return nil
		}
	}
	var moves []rules.Move
	var score engine.Score
	position, kept := start, 0
	for len(moves) < 2*longestMate {
		c := m.choose(position, 2, solveNodes)
		if !c.clear(len(moves) == 0) {
			break
		}
		moves, score = append(moves, c.move), c.best
		if !c.forced {
			kept = len(moves)
		}
		if position.Play(c.move); position.Ending() == rules.Checkmate {
			return moves
		} else if position.Ending() != rules.NoEnding {
			return nil
		}
		defence := m.choose(position, 1, solveNodes/2).move
		moves = append(moves, defence)
		if position.Play(defence); position.Ending() != rules.NoEnding {
			return nil
		}
	}
	if kept == 0 || score.Mate != 0 || kept == 1 && start.Captured(moves[0]) == rules.NoKind {
		return nil
	}
	return moves[:kept]
}
