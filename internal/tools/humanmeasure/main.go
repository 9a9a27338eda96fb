// Command humanmeasure measures the human-like opponent, through the same call as the app and UCI.
// Run it from the top of the checkout. If it is stopped, the same command carries on.
//
//	go run ./internal/tools/humanmeasure [flags] moves|blunders|steps|script|levels|endings|pauses
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/rules"
)

type settings struct {
	games  string
	tuning bool
	count  int
	seed   uint64
	judge  string
	depth  int
}

var measures = []struct {
	name, purpose string
	count         int
	run           func(settings) error
}{
	{"moves", "how often its likeliest move is the person's (count: positions a game)", 8, measureMoves},
	{"blunders", "its rate of blunders beside people's (count: positions a band)", 2000, measureBlunders},
	{"steps", "matches between ratings 400 apart (count: games a match)", 50, measureSteps},
	{"script", "the lowest ratings against a script that grabs (count: games a match)", 200, measureScript},
	{"levels", "the ratings of levels 1 to 5 (count: games a level, a third for level 5)", 30, measureLevels},
	{"endings", "won endings played out against the judge (count: positions a kind)", 6, measureEndings},
	{"pauses", "its pauses beside people's times, and how long choosing takes (count: turns)", 5000, measurePauses},
}

func main() {
	log.SetFlags(0)
	var s settings
	flag.StringVar(&s.games, "games", humangames.Recent, "the table of games")
	flag.BoolVar(&s.tuning, "tuning", false, "use the games set aside for tuning, not those for testing")
	flag.IntVar(&s.count, "count", 0, "the size of the measurement, if not its usual one")
	flag.Uint64Var(&s.seed, "seed", 1, "the seed of every random choice")
	flag.StringVar(&s.judge, "judge", "stockfish", "the UCI engine that judges moves and defends endings")
	flag.IntVar(&s.depth, "depth", 9, "the depth at which blunders are judged")
	flag.Usage = usage
	flag.Parse()
	for _, measure := range measures {
		if flag.NArg() == 1 && flag.Arg(0) == measure.name {
			if s.count <= 0 {
				s.count = measure.count
			}
			if err := measure.run(s); err != nil {
				log.Fatal(err)
			}
			return
		}
	}
	usage()
	os.Exit(2)
}

func usage() {
	log.Println("Usage: humanmeasure [flags] MEASURE")
	for _, measure := range measures {
		log.Printf("  %-9s %s", measure.name, measure.purpose)
	}
	flag.PrintDefaults()
}

func (s settings) heldOutGames() ([]humangames.Game, error) {
	if s.tuning {
		return humangames.Read(s.games, humangames.Tuning)
	}
	return humangames.Read(s.games, humangames.Testing)
}

// seedFor gives each trial a seed of its own, so that a resumed run gives the same results.
func (s settings) seedFor(group, trial int) uint64 {
	return s.seed<<40 + uint64(group)<<24 + uint64(trial) + 1
}

func choose(player *opponent.Player, spec opponent.Spec, start rules.Position, moves []rules.Move) (rules.Move, error) {
	choice, err := player.Choose(context.Background(), spec, engine.Request{Start: start, Moves: moves})
	return choice.Move, err
}

// The bands of ratings are 200 wide, but for the lowest and the highest.
const lowestBand, highestBand, bandWidth = 800, 2200, 200

func bandOf(rating int) int { return min(max(rating/bandWidth*bandWidth, lowestBand), highestBand) }

func bandName(band int) string {
	switch band {
	case lowestBand:
		return fmt.Sprint("Under ", band+bandWidth)
	case highestBand:
		return fmt.Sprint(band, " and over")
	}
	return fmt.Sprint(band, " to ", band+bandWidth-1)
}

// share counts successes among trials.
type share struct{ hits, trials float64 }

func (s *share) add(hit float64) { s.hits, s.trials = s.hits+hit, s.trials+1 }

func (s share) String() string { return fmt.Sprintf("%.1f%%", 100*s.hits/s.trials) }

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
