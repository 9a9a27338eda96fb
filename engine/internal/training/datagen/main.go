// Command datagen writes training positions for the evaluation network. A UCI engine plays itself
// at a low depth, and quiet positions along its best few lines are kept with those lines' scores,
// and along the best line with the game's result too.
// Starting a search costs more than a shallow search itself, so several lines a search give
// several times the positions an hour.
//
// Each shard depends on its number and the flags alone, so a stopped run goes on where it ended,
// and runs with different -first numbers can share a folder.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/book"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

// tables is how many games are played side by side, so that the engine always has a search queued.
const tables = 24

type settings struct {
	engine, book, folder              string
	depth, lines, first, shards, size int
}

func main() {
	var s settings
	flag.StringVar(&s.engine, "engine", "stockfish", "the UCI engine that plays and labels; it must finish queued searches in order")
	flag.StringVar(&s.book, "book", book.DefaultPath, "opening positions, one a line")
	flag.StringVar(&s.folder, "out", job.CacheFolder("positions"), "the folder for the shards")
	flag.IntVar(&s.depth, "depth", 4, "search depth of each label")
	flag.IntVar(&s.lines, "lines", 4, "lines to ask for in each search")
	flag.IntVar(&s.first, "first", 0, "the number of the first shard")
	flag.IntVar(&s.shards, "shards", 100, "how many shards to write")
	flag.IntVar(&s.size, "size", 100_000, "positions in a shard, at least")
	flag.Parse()
	if err := run(s); err != nil {
		log.Fatal(err)
	}
}

func run(s settings) error {
	openings, err := book.Read(s.book)
	if err != nil {
		return err
	}
	engine, err := uciclient.Start(s.engine, "Hash=8", "UCI_Chess960=true", fmt.Sprint("MultiPV=", s.lines))
	if err != nil {
		return err
	}
	defer engine.Close()
	engine.Batched = true
	bar := job.Progress(s.shards*s.size, "positions")
	for number := s.first; number < s.first+s.shards; number++ {
		path := filepath.Join(s.folder, fmt.Sprintf("%05d%s", number, sample.Extension))
		if _, err := os.Stat(path); err != nil {
			shard, err := playShard(engine, openings, s, number)
			if err != nil {
				return err
			}
			if err := files.WriteBytes(path, shard); err != nil {
				return err
			}
		}
		_ = bar.Add(s.size)
	}
	return nil
}

func playShard(engine *uciclient.Engine, openings []rules.Position, s settings, number int) ([]byte, error) {
	if err := engine.NewGame(); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(uint64(number), uint64(s.depth)))
	var shard []byte
	games := make([]*game, tables)
	for len(shard) < s.size*len(sample.Sample{}) {
		for i, g := range games {
			if g == nil || g.over {
				games[i] = newGame(openings, random)
			}
		}
		var commands []string
		for _, g := range games {
			position := g.Position()
			commands = append(commands, "position fen "+position.FEN(), fmt.Sprint("go depth ", s.depth))
		}
		if err := engine.Send(commands...); err != nil {
			return nil, err
		}
		for _, g := range games {
			answer, err := engine.Await(time.Hour)
			if err != nil {
				return nil, err
			}
			if len(answer.Lines) == 0 {
				return nil, fmt.Errorf("%s reported no line", engine.Name)
			}
			if g.advance(answer.Lines); g.over {
				shard = g.appendTo(shard)
			}
		}
	}
	return shard, nil
}
