// Command samplepgn turns the table of Lichess games into PGN, as input for benchmarks. Asked for
// more games than the table has, it goes round again; every game has its own Round, so none is a duplicate.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/rules"
)

func main() {
	games := flag.Int("games", 30_000, "how many games to write")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() != 1 {
		log.Fatal("usage: samplepgn [-games N] human-games.tsv.gz > games.pgn")
	}
	out := bufio.NewWriter(os.Stdout)
	for written := 0; written < *games; {
		count, err := convert(out, flag.Arg(0), written, *games-written)
		if err != nil {
			log.Fatal(err)
		}
		written += count
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

// convert writes up to most games, numbered on from before, and returns how many it wrote.
func convert(out io.Writer, path string, before, most int) (count int, err error) {
	err = humangames.EachRow(path, func(_ int, row []string) (bool, error) {
		count++
		game, err := gameOf(row, before+count)
		if err == nil {
			_, err = out.Write(pgn.Append(nil, game))
		}
		return count < most, err
	})
	if err == nil && count == 0 {
		err = errors.New(path + " has no games")
	}
	return count, err
}

func gameOf(row []string, number int) (*tree.Game, error) {
	columns := []string{"WhiteElo", "BlackElo", "TimeControl", "Result", "Termination", "Date"}
	if len(row) != len(columns)+1 {
		return nil, fmt.Errorf("%d columns, not %d", len(row), len(columns)+1)
	}
	game := tree.New(rules.Start())
	for i, name := range columns {
		game.SetTag(name, row[i])
	}
	date := "????.??.??"
	if month := game.Tag("Date"); len(month) == len("2013-01") {
		date = strings.ReplaceAll(month, "-", ".") + ".??"
	}
	game.SetTag("Date", date)
	game.SetTag("Event", "Rated game")
	game.SetTag("Site", "lichess.org")
	game.SetTag("Round", strconv.Itoa(number))
	// The table has no names, and the ratings give a realistic number of different ones.
	game.SetTag("White", "Player "+game.Tag("WhiteElo"))
	game.SetTag("Black", "Player "+game.Tag("BlackElo"))
	played, err := humangames.Parse(row)
	if err != nil {
		return nil, err
	}
	node := game.Root
	for _, m := range played.Moves {
		node = game.Append(node, m)
	}
	return game, nil
}
