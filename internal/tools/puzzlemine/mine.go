package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	lowestPlayer, highestPlayer = 900, 2200
	// One game in longGames goes on into its ending, and then several times into a pawn ending.
	bookPlies, middlegamePlies, longestGame, idlePlies = 6, 70, 110, 20
	longGames, pawnEndingPlays                         = 5, 6

	// A move that leaves the opponent this many centipawns ahead is taken back.
	decidingScore = 170
	// So many moves are drawn before the engine moves instead, and so often is one answer tried in a game.
	triesPerTurn, triesPerAnswer = 3, 3
	// Most blunders just put a piece where it is taken. One in this many is looked at.
	plainBlunders = 6
	// So much of the engine's line is taken as a hint.
	hintPlies = 3

	// The less chance a blunder has of being played, the scarcer must be what it allows.
	commonChance, slightChance = 0.01, 0.0005
	// The middle bands are full after this many games. Later ones pass over hints that are rated between these.
	bulkGames, easyHint, hardHint = 6000, 700, 1350
)

var (
	commonThemes = []string{"fork", "mateIn1"}
	rareThemes   = []string{"smotheredMate", "doubleCheck", "attraction", "intermezzo", "interference", "promotion"}
)

// candidatesFile has a row for each likely puzzle: the number of its game, its FEN and its moves.
const candidatesFile = "candidates.csv"

func (s *settings) mine() error {
	candidates, err := s.openJournal(candidatesFile)
	if err != nil {
		return err
	}
	defer candidates.close()
	m, err := newMiner()
	if err != nil {
		return err
	}
	first := candidates.nextGame()
	bar := job.Progress(max(1, s.count-first), "games")
	for game := first; err == nil && game < s.count; game++ {
		err = candidates.addLines(game, m.play(game))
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

func newMiner() (*miner, error) {
	people, err := model.Shipped()
	return &miner{judge: newJudge(), model: people}, err
}

// begin makes all that follows depend on the number of a game alone.
func (m *miner) begin(game int) {
	m.Reset()
	m.random, m.found, m.tried = rand.New(rand.NewPCG(uint64(game), 0)), nil, map[attempt]int{}
	m.rating, m.hunting = lowestPlayer+m.random.IntN(highestPlayer-lowestPlayer), game >= bulkGames
}

// play returns the lines that look like puzzles in a game.
func (m *miner) play(number int) []line.Line {
	m.begin(number)
	game, plies := rules.NewGame(rules.Start()), middlegamePlies
	if m.random.IntN(longGames) == 0 {
		plies = longestGame
	}
	for game.Plies() < plies && !onlyPawns(game.Position()) && m.playMove(game) {
	}
	if ending, legal := withoutPieces(game.Position()); legal && plies == longestGame {
		for range pawnEndingPlays {
			for again := rules.NewGame(ending); onlyPawns(again.Position()) && m.playMove(again); {
			}
		}
	}
	return m.found
}

func onlyPawns(p rules.Position) bool {
	return p.Occupied() == p.ByKind(rules.Pawn)|p.ByKind(rules.King)
}

// withoutPieces returns the pawn ending that trading everything would leave.
func withoutPieces(p rules.Position) (ending rules.Position, legal bool) {
	setup := rules.Setup{Turn: p.Turn(), EnPassant: rules.NoSquare, MoveNumber: p.MoveNumber()}
	for square := range (p.ByKind(rules.Pawn) | p.ByKind(rules.King)).Squares() {
		setup.Pieces[square] = p.PieceAt(square)
	}
	ending, _, err := rules.ParseFEN(setup.FEN())
	return ending, err == nil
}

// playMove reports whether the game was still worth a move.
func (m *miner) playMove(game *rules.Game) bool {
	position := game.Position()
	if game.Ending() != rules.NoEnding || position.HalfMoves() > idlePlies || position.Occupied().Count() <= 2 {
		return false
	}
	moves, chances := m.predict(line.Of(game))
	if 2*position.MoveNumber() <= bookPlies {
		return game.Play(moves[draw(chances, m.random)]) == nil
	}
	m.probe(position, moves, chances)
	move := m.levelMove(position, moves, chances)
	return move != rules.NoMove && game.Play(move) == nil
}

// predict returns the legal moves after some play, and each one's chance of being played.
func (m *miner) predict(play line.Line) ([]rules.Move, []float32) {
	m.scene.Set(&play.Start, play.Moves)
	moves := m.scene.Position.LegalMoves()
	m.model.Predict(&m.pass, &m.scene, moves, m.rating)
	return moves, slices.Clone(m.pass.Chances)
}

// probe looks for a combination after each move that does not simply give a piece away, likeliest first.
func (m *miner) probe(position rules.Position, moves []rules.Move, chances []float32) {
	order := make([]int, len(moves))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(chances[b], chances[a]) })
	for _, i := range order {
		after := position.After(moves[i])
		_, plain := bestCapture(&after)
		if plain > pawnsWorth[position.Captured(moves[i])]+1 {
			continue
		}
		if hint := combination(&after, plain+2, combinationDepth); hint != nil {
			m.note(position, moves[i], chances[i], hint, len(hint))
		} else if answer := opposition(&after); answer != rules.NoMove {
			m.note(position, moves[i], chances[i], []rules.Move{answer}, 1)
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
		if reply.best.Centipawns >= winningScore && (tactic.Exchange(&after, reply.move) < 2 || m.random.IntN(plainBlunders/2) == 0) {
			m.note(position, move, commonChance, reply.line, min(len(reply.line), hintPlies))
		}
	}
	if rescue := m.choose(position, 1, siftNodes); rescue.best.Centipawns > -2*decidingScore {
		return rescue.move
	}
	return rules.NoMove
}

// note keeps a blunder if it has a solution, and the first plies of a hint at that promise a puzzle
// of a kind that is wanted. An answer that keeps coming up in a game is not tried for ever.
func (m *miner) note(position rules.Position, blunder rules.Move, chance float32, hint []rules.Move, plies int) {
	play := tactic.NewRefutation(position, blunder, hint)
	themes := puzzles.Tactics(play, plies)
	rare := sharesAny(themes, rareThemes)
	telling := plies > hintPlies || len(themes) > 0 && !sharesAny(themes, commonThemes) || slices.Contains(themes, "backRankMate")
	try := attempt{hint[0], rare}
	if wanted := rare || chance >= commonChance || telling && chance >= slightChance; !wanted || m.tried[try] >= triesPerAnswer {
		return
	}
	m.tried[try]++
	if m.hunting && !rare && !onlyPawns(position) {
		if rating := m.rate(line.From(position, blunder).Then(hint[:plies]...)); rating > easyHint && rating < hardHint {
			return
		}
	}
	if solution := m.solve(play.At[0], hint[0]); solution != nil {
		m.found = append(m.found, line.From(position, blunder).Then(solution...))
		m.tried[try], m.tried[attempt{hint[0], false}] = triesPerAnswer, triesPerAnswer
	}
}

func sharesAny(some, others []string) bool {
	return slices.ContainsFunc(some, func(one string) bool { return slices.Contains(others, one) })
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
