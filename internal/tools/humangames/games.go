// Package humangames reads the rated games that the human-like opponent learns from and is
// measured on, and keeps the two sets apart.
package humangames

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/rules"
)

// The tables of games, seen from the top of the checkout. The recent ones set the scale of ratings.
const (
	Recent = "../shared/data/recent-games.tsv.gz"
	Banded = "../shared/data/banded-games.tsv.gz"
	Older  = "../shared/data/human-games.tsv.gz"
)

// Part is one of the sets into which the games are split, by their line in the file.
type Part int

// Of every 40 games, one is for tuning, two are for the published figures, and the rest train.
const (
	Training Part = iota
	Tuning
	Testing
)

func partOf(line int) Part {
	switch line % 40 {
	case 0:
		return Tuning
	case 1, 2:
		return Testing
	}
	return Training
}

// Game is a game from the standard start.
type Game struct {
	Ratings [2]int // by colour
	Haste   int    // 0 for rapid or slower, 1 for blitz, 2 for bullet
	Moves   []rules.Move
}

// Turn is a moment in a game at which a person chose a move.
type Turn struct {
	Game *Game
	Ply  int
}

// History returns the moves before the turn.
func (t Turn) History() []rules.Move { return t.Game.Moves[:t.Ply:t.Ply] }

// Played returns the person's move.
func (t Turn) Played() rules.Move { return t.Game.Moves[t.Ply] }

// Rating returns the person's rating.
func (t Turn) Rating() int { return t.Game.Ratings[t.Ply%2] }

// Position returns the position that the person saw.
func (t Turn) Position() rules.Position {
	p := rules.Start()
	for _, m := range t.History() {
		p.Play(m)
	}
	return p
}

// Read returns one part of the games in a table.
func Read(path string, part Part) (games []Game, err error) {
	err = EachRow(path, func(index int, columns []string) (bool, error) {
		if partOf(index) != part {
			return true, nil
		}
		game, err := Parse(columns)
		games = append(games, game)
		return true, err
	})
	return games, err
}

// EachRow visits the rows of a gzipped table, counted from 0 after the heading, while visit asks for more.
func EachRow(path string, visit func(index int, columns []string) (more bool, err error)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	lines := bufio.NewScanner(text)
	lines.Scan() // the heading
	for index, more := 0, true; more && lines.Scan(); index++ {
		if more, err = visit(index, strings.Split(lines.Text(), "\t")); err != nil {
			return fmt.Errorf("%s, line %d: %w", path, index+2, err)
		}
	}
	return lines.Err()
}

// haste sorts a time control, such as "300+2" or "bullet", as Lichess does. An unknown one is blitz.
func haste(control string) int {
	switch speed := clock.SpeedOf(control); {
	case control == "bullet" || speed == clock.Bullet:
		return 2
	case control == "rapid" || control == "classical" || speed == clock.Rapid || speed == clock.Slow:
		return 0
	}
	return 1
}

// Parse reads a row, whose columns begin with White's and Black's ratings and the time control, and
// end with the moves.
func Parse(columns []string) (game Game, err error) {
	if len(columns) < 3 {
		return game, fmt.Errorf("%d columns are too few", len(columns))
	}
	for c := range game.Ratings {
		if game.Ratings[c], err = strconv.Atoi(columns[c]); err != nil {
			return game, err
		}
	}
	game.Haste = haste(columns[2])
	p := rules.Start()
	for text := range strings.FieldsSeq(columns[len(columns)-1]) {
		m, err := p.ParseMove(text)
		if err != nil {
			return game, err
		}
		game.Moves = append(game.Moves, m)
		p.Play(m)
	}
	return game, nil
}

// OpeningPlies is how many half-moves at the start of a game are left out of measurements.
const OpeningPlies = 10

// Sample draws up to perGame turns from each game, after the opening.
func Sample(games []Game, perGame int, seed uint64) []Turn {
	random := rand.New(rand.NewPCG(seed, 0))
	var turns []Turn
	for i := range games {
		order := random.Perm(max(len(games[i].Moves)-OpeningPlies, 0))
		for _, ply := range order[:min(perGame, len(order))] {
			turns = append(turns, Turn{&games[i], OpeningPlies + ply})
		}
	}
	return turns
}
