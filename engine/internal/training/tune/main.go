// Command tune fits the search's margins by SPSA. For each pair of quick games every margin is moved a
// step at random, one way for one side and the other way for the other, and then drifts towards the winner's.
// It keeps a checkpoint, so a stopped run goes on where it ended, and prints the value for search.Tuned.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strconv"

	"github.com/tabiya-chess/tabiya/engine/internal/search"
	"github.com/tabiya-chess/tabiya/internal/tools/book"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

type settings struct {
	book, checkpoint string
	pairs            int
	nodes            int64
	rate             float64
}

func main() {
	var s settings
	flag.StringVar(&s.book, "book", book.DefaultPath, "opening positions, one a line")
	flag.StringVar(&s.checkpoint, "checkpoint", filepath.Join(job.CacheFolder("margins"), "checkpoint"), "the state to resume from; delete it to start afresh")
	flag.IntVar(&s.pairs, "pairs", 2500, "pairs of games")
	flag.Int64Var(&s.nodes, "nodes", 8000, "nodes a move")
	flag.Float64Var(&s.rate, "rate", 0.012, "the steps by which a margin drifts for each point of lead")
	flag.Parse()
	margins, err := run(s)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%#v\n", margins)
}

// progress is the checkpoint.
type progress struct {
	Pairs int
	Drift map[string]float64 // by field, in steps from search.Tuned
}

func run(s settings) (search.Margins, error) {
	state := progress{Drift: map[string]float64{}}
	openings, err := book.Read(s.book)
	if err != nil {
		return search.Tuned, err
	}
	if _, err := learn.LoadCheckpoint(s.checkpoint, &state); err != nil {
		return search.Tuned, err
	}
	sides := [2]*search.Pool{search.NewPool(1, 1), search.NewPool(1, 1)}
	bar := job.Progress(s.pairs-state.Pairs, "pairs")
	for state.Pairs < s.pairs {
		random := rand.New(rand.NewPCG(uint64(state.Pairs), 1))
		direction := randomDirection(random)
		sides[0].Use(new(state.margins(direction, 1)))
		sides[1].Use(new(state.margins(direction, -1)))
		opening := openings[random.IntN(len(openings))]
		lead := play(opening, sides[0], sides[1], s.nodes) - play(opening, sides[1], sides[0], s.nodes)
		for name, sign := range direction {
			state.Drift[name] += s.rate * lead * sign
		}
		state.Pairs++
		if err := learn.SaveCheckpoint(s.checkpoint, &state); err != nil {
			return search.Tuned, err
		}
		_ = bar.Add(1)
	}
	return state.margins(nil, 0), nil
}

func randomDirection(random *rand.Rand) map[string]float64 {
	direction := map[string]float64{}
	for field := range reflect.TypeFor[search.Margins]().Fields() {
		direction[field.Name] = float64(2*random.IntN(2) - 1)
	}
	return direction
}

// margins returns those reached so far, moved some steps in a direction.
func (p *progress) margins(direction map[string]float64, steps float64) search.Margins {
	margins := search.Tuned
	for field, value := range reflect.ValueOf(&margins).Elem().Fields() {
		// A field without a step stays as it is.
		step, _ := strconv.ParseFloat(field.Tag.Get("step"), 64)
		value.SetInt(value.Int() + int64(math.Round(step*(p.Drift[field.Name]+steps*direction[field.Name]))))
	}
	return margins
}
