package humangames

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
)

// Clocked has games with the clock after every move, nearly all of three minutes a side.
const Clocked = "../shared/data/clock-games.pgn.gz"

const (
	// With less left, or in a longer game, the clock says more about a move's time than the position does.
	leastLeft, longestGame = 30 * time.Second, 5 * time.Minute
	// One game in so many is kept for measuring.
	heldOutEvery = 5
)

// Thought is a turn with the time that it took.
type Thought struct {
	Turn
	Took time.Duration
}

// ReadThoughts returns the unhurried turns of the blitz games in a PGN file: those to learn from, or the others.
func ReadThoughts(path string, heldOut bool) (thoughts []Thought, err error) {
	file, err := files.Open(context.Background(), path, files.Games)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for reader := pgn.NewReader(file.Text(files.Encoding{})); ; {
		switch entry, err := reader.Next(); {
		case errors.Is(err, io.EOF):
			return thoughts, nil
		case err != nil:
			return nil, err
		case entry.Refusal != nil:
			return nil, entry.Refusal
		case entry.Number%heldOutEvery == 0 == heldOut:
			thoughts = append(thoughts, thoughtsIn(entry.Game)...)
		}
	}
}

func thoughtsIn(played *tree.Game) (thoughts []Thought) {
	var base, increment int
	if _, err := fmt.Sscanf(played.Tag("TimeControl"), "%d+%d", &base, &increment); err != nil || time.Duration(base)*time.Second > longestGame {
		return nil
	}
	game := &Game{Moves: played.Moves()}
	game.Ratings[0], _ = strconv.Atoi(played.Tag("WhiteElo"))
	game.Ratings[1], _ = strconv.Atoi(played.Tag("BlackElo"))
	nodes := played.MainLine()
	// The clocks do not run for each side's first move.
	for ply := 2; ply < len(nodes); ply++ {
		before, knownBefore := nodes[ply-2].Clock()
		if after, known := nodes[ply].Clock(); known && knownBefore && before >= leastLeft {
			thoughts = append(thoughts, Thought{Turn{game, ply}, max(0, before+time.Duration(increment)*time.Second-after)})
		}
	}
	return thoughts
}
