// Command match plays two UCI engines against each other, each opening once with either colour,
// and reports the first one's score, Elo and its error. With -log it goes on where it stopped.
//
//	go run ./internal/tools/match -a build/bin/tabiya-cli -b toga2 -clock 4+0.04 -games 200
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tabiya-chess/tabiya/internal/tools/book"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

// entrant is how to run one side of the match.
type entrant struct {
	program string
	options []string
	limits  string // follows "go"; if empty, the clock does
}

type settings struct {
	entrants        [2]entrant
	base, increment time.Duration
	games, parallel int
	adjudicate      bool
	book, log       string
	seed            uint64
}

func main() {
	s := settings{base: 4 * time.Second, increment: 40 * time.Millisecond}
	for i, name := range []string{"a", "b"} {
		e := &s.entrants[i]
		flag.StringVar(&e.program, name, "build/bin/tabiya-cli", "engine "+name)
		flag.StringVar(&e.limits, name+"-go", "", `fixed limits for engine `+name+` in place of the clock, such as "nodes 20000"`)
		flag.Func(name+"-option", "a UCI option of engine "+name+" as `NAME=VALUE`; may be repeated", func(option string) error {
			e.options = append(e.options, option)
			return nil
		})
	}
	flag.Func("clock", "seconds for the game, plus seconds a move (default `4+0.04`)", s.setClock)
	flag.IntVar(&s.games, "games", 200, "how many games; rounded up to whole pairs")
	flag.IntVar(&s.parallel, "parallel", 1, "games at once; keep it at or below the free cores")
	flag.BoolVar(&s.adjudicate, "adjudicate", false, "end a game early when both engines call it decided or dead level")
	flag.StringVar(&s.book, "book", book.DefaultPath, "opening positions, one a line")
	flag.StringVar(&s.log, "log", "", "a file that keeps each game as a line of JSON, and from which the match resumes")
	flag.Uint64Var(&s.seed, "seed", 1, "picks the openings")
	flag.Parse()
	results, err := run(s)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(summarize(results))
}

func (s *settings) setClock(text string) (err error) {
	base, increment, _ := strings.Cut(text, "+")
	if s.base, err = time.ParseDuration(base + "s"); err == nil {
		s.increment, err = time.ParseDuration("0" + increment + "s")
	}
	return err
}

func run(s settings) ([]result, error) {
	openings, err := book.Read(s.book)
	if err != nil {
		return nil, err
	}
	rand.New(rand.NewPCG(s.seed, 0)).Shuffle(len(openings), func(i, j int) { openings[i], openings[j] = openings[j], openings[i] })
	record, err := openRecord(s.log)
	if err != nil {
		return nil, err
	}
	s.games += s.games % 2
	waiting := make(chan int, s.games)
	for number := range s.games {
		if !record.has(number) {
			waiting <- number
		}
	}
	close(waiting)
	bar := job.Progress(len(waiting), "games")
	var tables errgroup.Group
	for range max(1, s.parallel) {
		tables.Go(func() error {
			t := table{settings: &s}
			defer t.close()
			for number := range waiting {
				r, err := t.play(number, rules.NewGame(openings[number/2%len(openings)]))
				if err == nil {
					err = record.add(r)
				}
				if err != nil {
					return err
				}
				_ = bar.Add(1)
			}
			return nil
		})
	}
	err = tables.Wait()
	return record.results, err
}
