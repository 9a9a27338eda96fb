// Command samplepgn turns the table of Lichess games into PGN, as input for benchmarks. Asked for
// more games than the table has, it goes round again; every game has its own Round, so none is a duplicate.
package main

import (
	"bufio"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/pgn"
	"github.com/tabiya-chess/tabiya/internal/tree"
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
func convert(out io.Writer, path string, before, most int) (int, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	table, err := gzip.NewReader(file)
	if err != nil {
		return 0, err
	}
	rows, count := bufio.NewScanner(table), 0
	for rows.Scan(); count < most && rows.Scan(); count++ {
		game, err := gameOf(strings.Split(rows.Text(), "\t"), before+count+1)
		if err != nil {
			return count, fmt.Errorf("%s, line %d: %w", path, count+2, err)
		}
		if _, err := out.Write(pgn.Append(nil, game)); err != nil {
			return count, err
		}
	}
	if count == 0 && rows.Err() == nil {
		return 0, errors.New(path + " has no games")
	}
	return count, rows.Err()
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
	position, node := game.Start, game.Root
	for text := range strings.FieldsSeq(row[len(columns)]) {
		m, err := position.ParseMove(text)
		if err != nil {
			return nil, err
		}
		position.Play(m)
		node = game.Append(node, m)
	}
	return game, nil
}
