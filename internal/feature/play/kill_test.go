package play

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// children are the parts that a copy of the test binary can play.
var children = map[string]func(folder string){"victim": playUntilKilled}

func TestMain(m *testing.M) {
	if child := children[os.Getenv("TABIYA_TEST_CHILD")]; child != nil {
		child(os.Getenv("TABIYA_HOME"))
		return
	}
	os.Exit(m.Run())
}

func childCommand(t *testing.T, part, folder string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), self)
	command.Env = append(os.Environ(), "TABIYA_TEST_CHILD="+part, "TABIYA_HOME="+folder)
	command.Stderr = os.Stderr
	return command
}

// shown is what the user has seen of a game.
type shown struct {
	Key, Line string
	Finished  bool
	// Counts is whether the game belongs in the record, and Record how many games that shows.
	Counts   bool
	Record   int
	Warnings int
}

func playUntilKilled(folder string) {
	seed, _ := strconv.ParseUint(os.Getenv("TABIYA_TEST_SEED"), 10, 64)
	random, replies := rand.New(rand.NewPCG(seed, 1)), make(chan struct{}, 1)
	table := openTable(folder, nil, 0, func(Snapshot) { replies <- struct{}{} })
	out := json.NewEncoder(os.Stdout)
	for {
		snapshot := table.State().Snapshot
		game, key := snapshot.Game, table.game().Key
		finished := game.Outcome != nil
		show := func(game Game) {
			if out.Encode(shown{key, lineOf(game), finished, finished && game.You != "", sumRecord(snapshot.Record), len(table.warningCodes())}) != nil {
				os.Exit(1)
			}
		}
		show(game)
		switch roll := random.IntN(20); {
		case game.Thinking:
			<-replies
			continue
		case finished || roll == 0:
			table.NewGame([]Options{against(1, "white"), against(1, "black"), together()}[random.IntN(3)], true)
		case roll == 1 && len(game.Moves) >= 2:
			// From here on the user no longer expects the last moves.
			game.Moves = game.Moves[:len(game.Moves)-2]
			show(game)
			table.Undo()
		case roll <= 4:
			table.Resign(game.Serial)
		default:
			target := game.Board.Moves[random.IntN(len(game.Board.Moves))]
			input := view.MoveInput{From: target.From, To: target.To}
			if target.Promotion {
				input.Promotion = "queen"
			}
			table.Move(game.Node, input)
		}
		select {
		case <-replies:
		default:
		}
	}
}

// watchAndKill lets a child show a few changes, waits a moment more so that the
// signal lands anywhere in a save, and returns all that the child showed.
func watchAndKill(t *testing.T, folder string, seed int, random *rand.Rand) (seen []shown) {
	child := childCommand(t, "victim", folder)
	child.Env = append(child.Env, fmt.Sprint("TABIYA_TEST_SEED=", seed))
	out, err := child.StdoutPipe()
	if err == nil {
		err = child.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	changes, moment := 1+random.IntN(6), time.Duration(random.IntN(4000))*time.Microsecond
	for lines := bufio.NewScanner(out); lines.Scan(); {
		var s shown
		if json.Unmarshal(lines.Bytes(), &s) == nil {
			seen = append(seen, s)
		}
		if len(seen) == changes {
			time.Sleep(moment)
			_ = child.Process.Kill()
		}
	}
	if err := child.Wait(); len(seen) < changes {
		t.Fatalf("the child ended by itself: %v", err)
	}
	return seen
}

// savedLine returns a game's moves, from the board or from the library.
func savedLine(t *testing.T, s *store.Store, key string) string {
	if states := column(t, s, "SELECT state FROM live_games WHERE key = ?", key); len(states) > 0 {
		g, err := decodeGame(states[0])
		if err != nil {
			t.Fatal(err)
		}
		return lineOf(Game{Moves: g.moves})
	}
	var moves []string
	for _, text := range column(t, s, "SELECT pgn FROM game_texts JOIN played_games USING (game_id) WHERE key = ?", key) {
		_, movetext, _ := strings.Cut(text, "\n\n")
		for word := range strings.FieldsSeq(movetext) {
			if !strings.HasSuffix(word, ".") {
				moves = append(moves, word)
			}
		}
	}
	return strings.Join(moves, " ")
}

func TestTwoHundredKillsLoseNoMoveAndCountNothingTwice(t *testing.T) {
	folders, killsEach := 4, 50
	if testing.Short() {
		folders = 1
	}
	for n := range folders {
		t.Run(fmt.Sprint("folder ", n), func(t *testing.T) {
			t.Parallel()
			folder, random := t.TempDir(), rand.New(rand.NewPCG(uint64(n), 2))
			latest, counted := map[string]shown{}, map[string]bool{}
			for kill := range killsEach {
				seen := watchAndKill(t, folder, n*killsEach+kill, random)
				// The first thing shown is what the relaunch found.
				if before := latest[seen[0].Key]; !strings.HasPrefix(seen[0].Line, before.Line) || before.Finished && !seen[0].Finished {
					t.Fatalf("kill %d: %+v came back as %+v", kill, before, seen[0])
				}
				for _, s := range seen {
					if latest[s.Key] = s; s.Counts {
						counted[s.Key] = true
					}
					if s.Record != len(counted) || s.Warnings > 0 {
						t.Fatalf("kill %d: after %d results the app shows %+v", kill, len(counted), s)
					}
				}
			}
			checkEveryGameIsKept(t, folder, latest)
			if len(counted) == 0 {
				t.Error("no game was finished")
			}
		})
	}
}

func checkEveryGameIsKept(t *testing.T, folder string, latest map[string]shown) {
	s, err := store.Open(folder, schema.Current())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	for key, game := range latest {
		// The computer's first move alone is not a game, and may be replaced unasked.
		if saved := savedLine(t, s, key); !strings.HasPrefix(saved, game.Line) && (strings.Contains(game.Line, " ") || game.Finished) {
			t.Errorf("%q was shown, but %q was saved", game.Line, saved)
		}
	}
	if games, played := column(t, s, "SELECT count(*) FROM games"), column(t, s, "SELECT count(*) FROM played_games"); games[0] != played[0] {
		t.Errorf("the library has %s games, but %s were played", games, played)
	}
}
