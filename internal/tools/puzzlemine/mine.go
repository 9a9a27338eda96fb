package main

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// The middle bands and the common themes are full after this many games. Later ones hunt for the rest.
	easyGames = 3000
	// A hunt follows up a hint that is rated outside these.
	easyRating, hardRating = 600, 1750
	// So much of the engine's line is taken as a hint.
	hintPlies = 3

	glanceNodes, siftNodes, solveNodes = 300, 1200, 3000

	lowestPlayer, highestPlayer = 900, 2200
	// One game in longGames goes on into its ending, and a pawn ending is played several times.
	bookPlies, middlegamePlies, longestGame, idlePlies = 6, 70, 180, 20
	longGames, pawnEndingPlays                         = 3, 10

	// A move that leaves the opponent this many centipawns ahead is taken back.
	decidingScore = 170
	// So many moves are drawn before the engine moves instead, and so often is one answer tried in a game.
	triesPerTurn, triesPerAnswer = 3, 2
	// Most blunders just put a piece where it is taken. One in this many is looked at.
	plainBlunders = 8
	// A blunder with less chance of being played must allow something scarce.
	commonChance = 0.01
)

// rareThemes are those that games seldom give.
var rareThemes = []string{"smotheredMate", "doubleCheck", "attraction", "intermezzo", "interference", "trappedPiece", "promotion"}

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
	model     *model.Model
	scene     features.Scene
	pass      model.Pass
	estimator puzzles.Estimator

	// These belong to the game being played.
	random  *rand.Rand
	rating  int
	hunting bool
	found   []line.Line
	tried   map[attempt]int
}

// attempt is an answer, and whether it hinted at a rare theme.
type attempt struct {
	answer rules.Move
	rare   bool
}

// play returns the lines that look like puzzles in the game with a seed.
func (m *miner) play(seed uint64) []line.Line {
	m.Reset()
	m.random, m.hunting, m.found, m.tried = rand.New(rand.NewPCG(seed, 0)), seed >= easyGames, nil, map[attempt]int{}
	m.rating = lowestPlayer + m.random.IntN(highestPlayer-lowestPlayer)
	game, plies := rules.NewGame(rules.Start()), middlegamePlies
	if m.random.IntN(longGames) == 0 {
		plies = longestGame
	}
	for game.Plies() < plies && !onlyPawns(game.Position()) {
		if !m.playMove(game) {
			return m.found
		}
	}
	for plays := 0; plays < pawnEndingPlays && onlyPawns(game.Position()); plays++ {
		for again := line.Of(game).Game(); onlyPawns(again.Position()); {
			if !m.playMove(again) {
				break
			}
		}
	}
	return m.found
}

func onlyPawns(p rules.Position) bool {
	return p.Occupied() == p.ByKind(rules.Pawn)|p.ByKind(rules.King)
}

// playMove reports whether the game was still worth a move.
func (m *miner) playMove(game *rules.Game) bool {
	position := game.Position()
	if game.Ending() != rules.NoEnding || position.HalfMoves() > idlePlies || position.Occupied().Count() <= 3 {
		return false
	}
	sofar, moves := line.Of(game), position.LegalMoves()
	m.scene.Set(&sofar.Start, sofar.Moves)
	m.model.Predict(&m.pass, &m.scene, moves, m.rating)
	chances := m.pass.Chances
	if game.Plies() < bookPlies {
		return game.Play(moves[draw(chances, m.random)]) == nil
	}
	m.probe(position, moves, chances)
	move := m.levelMove(position, moves, chances)
	return move != rules.NoMove && game.Play(move) == nil
}

// probe looks for a combination after each move that does not simply give a piece away.
func (m *miner) probe(position rules.Position, moves []rules.Move, chances []float32) {
	for i, move := range moves {
		after := position.After(move)
		_, plain := bestCapture(&after)
		if plain > pawnsWorth[position.Captured(move)]+1 {
			continue
		}
		if hint := combination(&after, plain+2, combinationDepth); hint != nil {
			m.note(position, move, hint, len(hint), chances[i] >= commonChance || len(hint) > hintPlies)
		}
	}
}

// levelMove draws moves until one keeps the game level. It returns no move if the game is lost.
func (m *miner) levelMove(position rules.Position, moves []rules.Move, chances []float32) rules.Move {
	for range min(triesPerTurn, len(moves)) {
		move := moves[draw(chances, m.random)]
		after := position.After(move)
		if after.Ending() != rules.NoEnding {
			return move
		}
		_, plain := bestCapture(&after)
		if plain > pawnsWorth[position.Captured(move)]+1 && m.random.IntN(plainBlunders) > 0 {
			continue
		}
		reply := m.choose(after, 1, glanceNodes)
		if reply.best.Centipawns < decidingScore {
			return move
		}
		if reply.best.Centipawns >= winningScore && (tactic.Exchange(&after, reply.move) < 2 || m.random.IntN(plainBlunders) == 0) {
			m.note(position, move, reply.line, min(len(reply.line), hintPlies), true)
		}
	}
	if rescue := m.choose(position, 1, siftNodes); rescue.best.Centipawns > -2*decidingScore {
		return rescue.move
	}
	return rules.NoMove
}

// note keeps a blunder if it has a solution, and the first plies of a hint at that promise a puzzle
// of a kind that is wanted. An answer that keeps coming up in a game is not tried for ever.
func (m *miner) note(position rules.Position, blunder rules.Move, hint []rules.Move, plies int, likely bool) {
	play := tactic.NewRefutation(position, blunder, hint)
	rare := slices.ContainsFunc(puzzles.Tactics(play, plies), func(theme string) bool { return slices.Contains(rareThemes, theme) })
	_, mates := play.Mate()
	try := attempt{hint[0], rare}
	if !rare && !likely && !mates || m.tried[try] >= triesPerAnswer {
		return
	}
	m.tried[try]++
	if !rare && (m.hunting || !likely) && !onlyPawns(position) {
		rating, err := m.estimator.Rate(line.From(position, blunder), hint[:plies])
		if err != nil || rating >= easyRating && rating < hardRating {
			return
		}
	}
	if solution := m.solve(play.At[0]); solution != nil {
		m.found = append(m.found, line.From(position, blunder).Then(solution...))
		m.tried[try], m.tried[attempt{hint[0], false}] = triesPerAnswer, triesPerAnswer
	}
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
