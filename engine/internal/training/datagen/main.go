// Command datagen writes training positions for the evaluation network. Our engine plays itself,
// and a UCI engine, the teacher, scores several moves at depth 1 from positions in and near the
// game. Starting a search costs the teacher far more than one more move does.
//
// Each shard depends on its number, the flags and our engine alone, so a stopped run goes on where it ended,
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

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/book"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

// queued is how many questions the teacher gets at once, so that it does not wait for each.
const queued = 60

type settings struct {
	engine, book, folder string
	first, shards, size  int
}

func main() {
	var s settings
	flag.StringVar(&s.engine, "engine", "stockfish", "the UCI engine that labels; it must finish queued searches in order")
	flag.StringVar(&s.book, "book", book.DefaultPath, "opening positions, one a line")
	flag.StringVar(&s.folder, "out", job.CacheFolder("positions"), "the folder for the shards")
	flag.IntVar(&s.first, "first", 0, "the number of the first shard")
	flag.IntVar(&s.shards, "shards", 100, "how many shards to write")
	flag.IntVar(&s.size, "size", 100_000, "families of positions in a shard, at least")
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
	teacher, err := uciclient.Start(s.engine, "Hash=1", "UCI_Chess960=true", fmt.Sprint("MultiPV=", sample.FamilySize))
	if err != nil {
		return err
	}
	defer teacher.Close()
	teacher.Batched = true
	bar := job.Progress(s.shards*s.size, "families")
	for number := s.first; number < s.first+s.shards; number++ {
		path := filepath.Join(s.folder, fmt.Sprintf("%05d%s", number, sample.Extension))
		if _, err := os.Stat(path); err != nil {
			shard, err := playShard(teacher, openings, s.size, number)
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

func playShard(teacher *uciclient.Engine, openings []rules.Position, size, number int) ([]byte, error) {
	if err := teacher.NewGame(); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(uint64(number), 1))
	player, g := engine.New(engine.Options{HashMB: 1}), newGame(openings, random)
	var shard []byte
	for len(shard) < size*len(sample.Family{}) {
		var questions []question
		for len(questions) < queued {
			for g.over {
				g = newGame(openings, random)
			}
			more, err := g.advance(player)
			if err != nil {
				return nil, err
			}
			questions = append(questions, more...)
		}
		labelled, err := ask(teacher, questions)
		if err != nil {
			return nil, err
		}
		shard = append(shard, labelled...)
	}
	return shard, nil
}

func ask(teacher *uciclient.Engine, questions []question) (families []byte, err error) {
	var commands []string
	for i := range questions {
		commands = append(commands, questions[i].commands()...)
	}
	if err := teacher.Send(commands...); err != nil {
		return nil, err
	}
	for i := range questions {
		answer, err := teacher.Await(time.Hour)
		if err != nil {
			return nil, err
		}
		if len(answer.Lines) == 0 {
			return nil, fmt.Errorf("%s reported no line", teacher.Name)
		}
		if family := questions[i].family(answer.Lines); family.Size() > 0 {
			families = append(families, family[:]...)
		}
	}
	return families, nil
}
