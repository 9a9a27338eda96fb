package positions

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// sample builds a block of two games, and returns the games whose moves it had to ask for.
func sample(t *testing.T, folder Folder, secondFingerprint int64) (built Built, asked []int64) {
	moves := map[int64]string{1024: "e4 d5 e5 f5 exf6 Nc6 fxg7 Nf6 gxh8=N", 2047: "Nf3 Nf6 Ng1 Ng8 d4"}
	block := Block{1, Version{7}, []Game{{ID: 1024, Result: "1-0", White: "ann"}, {ID: 2047, Fingerprint: secondFingerprint, When: 5, Black: "bo"}}}
	built, err := folder.Build(block, func(games []Game, add func(int64, line.Line)) error {
		for _, game := range games {
			main, err := line.Parse(rules.Start(), strings.Fields(moves[game.ID]))
			if asked = append(asked, game.ID); err != nil {
				return err
			}
			add(game.ID, main)
		}
		return nil
	})
	if err = errors.Join(err, built.Save()); err != nil {
		t.Fatal(err)
	}
	return built, asked
}

func TestTheFormatChangesOnlyWithItsSignature(t *testing.T) {
	built, _ := sample(t, Folder(t.TempDir()), 0)
	if got := fmt.Sprintf("%.18s %.8x", signature, sha256.Sum256(built.content)); got != "Tabiya positions 1 3aa7b2460806d168" {
		t.Errorf("%s: stored files would be misread, so change the signature too", got)
	}
}

func TestOnlyChangedGamesAreReadAgain(t *testing.T) {
	folder := Folder(t.TempDir())
	first, _ := sample(t, folder, 0)
	second, asked := sample(t, folder, 9)
	if !slices.Equal(asked, []int64{2047}) || len(second.content) != len(first.content) {
		t.Errorf("it read %v, and went from %d to %d bytes", asked, len(first.content), len(second.content))
	}
}

func TestNoChangedByteIsBelieved(t *testing.T) {
	built, _ := sample(t, Folder(t.TempDir()), 0)
	probe := NewProbe(rules.Start())
	want, _ := built.Find(nil, probe)
	if len(want) != 2 || want[1].Black != "bo" || want[1].Move.To().String() != "f3" {
		t.Fatalf("%+v", want)
	}
	for at := range built.content {
		content := slices.Clone(built.content)
		content[at] ^= 1 << (at % 8)
		file, err := readFile(1, strings.NewReader(string(content)), int64(len(content)))
		if err != nil {
			continue
		}
		if got, err := file.Find(nil, probe); err == nil && !slices.Equal(got, want) {
			t.Fatalf("a change to byte %d gave %+v", at, got)
		}
	}
}

func TestADamagedFileGivesNothingToTheNext(t *testing.T) {
	folder := Folder(t.TempDir())
	built, _ := sample(t, folder, 0)
	spoiled := slices.Clone(built.content)
	spoiled[headerSize+40] ^= 1
	if err := os.WriteFile(folder.path(1), spoiled, 0o600); err != nil {
		t.Fatal(err)
	}
	if again, asked := sample(t, folder, 0); len(asked) != 2 || !slices.Equal(again.content, built.content) {
		t.Errorf("it read only %v", asked)
	}
}
