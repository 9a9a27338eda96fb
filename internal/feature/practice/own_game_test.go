package practice

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
)

func TestExercisesAsPeopleWriteThem(t *testing.T) {
	const (
		board  = "r3k3/8/7p/3N4/8/8/PP6/4K3 w - -"
		tag    = `[FEN "` + board + ` 0 1"] `
		before = `[FEN "r3k3/7p/8/3N4/8/8/PP6/4K3 b - - 0 1"] `
		fork   = "[] [d5c7 e8d7 c7a8] [] "
	)
	// Each wants the opponent's move, the solution, the wrong moves and the task.
	for written, want := range map[string]string{
		tag + "{Win a rook} 1. Nc7+ Kd7 2. Nxa8 Kc6 *":                            fork + "Win a rook",
		tag + "{Nc7+ wins} 1. Nc7+ Kd7 2. Nxa8 *":                                 fork,
		tag + "1. Kd1? (1. Nc7+! Kd7 2. Nxa8) Kd7 0-1":                            "[] [d5c7 e8d7 c7a8] [e1d1] ",
		tag + "{White to play} *":                                                 "[] [] [] White to play",
		before + "1... h6?? 2. Nc7+ Kd7 3. Nxa8 *":                                "[h7h6] [d5c7 e8d7 c7a8] [] ",
		before + "1... h6 2. Nc7+ Kd7 3. Nxa8 1-0":                                "[h7h6] [d5c7 e8d7 c7a8] [] ",
		before + "1... -- 2. Nc7+ Kd7 3. Nxa8 *":                                  fork,
		board + " bm Nc7+; pv Nc7+ Kd7 Nxa8;":                                     fork,
		board + ` bm Nc7+!; c0 "Nc7 forks";`:                                      "[] [d5c7] [] ",
		board + " bm #9; 00:00;":                                                  "[] [] [] ",
		board + " 0 1; 1.Nc7+ Kd7 2.Nxa8 1-0":                                     fork,
		board + " 0 1 Try Nc7 here":                                               "[] [] [] ",
		"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {[#] Finish it} 4. Qxf7# {[#]} 1-0":       "[] [h5f7] [] Finish it",
		"1. e4 e5 2. Qh5 $201 Nc6 " + strings.Repeat("Nf3 Nb8 Ng1 Nc6 ", 4) + "*": "[] [b8c6] [] ",
	} {
		entry, err := pgn.NewReader(strings.NewReader(written + "\n")).Next()
		if err != nil {
			t.Fatal(written, err)
		}
		found, err := exercisesIn(entry.Game)
		if err != nil || len(found) != 1 {
			t.Errorf("%s: %d exercises, %v", written, len(found), err)
		} else if m := found[0].Own; fmt.Sprint(m.Previous, m.Solution, m.Wrong)+" "+m.Task != want {
			t.Errorf("%s: %+v, want %s", written, *m, want)
		}
	}
}
