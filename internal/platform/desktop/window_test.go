package desktop

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestWindowStateIsReadBack(t *testing.T) {
	dir := t.TempDir()
	saved := windowState{Width: 900, Height: 750, Position: &point{-1200, 40}, Maximised: true}
	if err := saved.save(dir); err != nil {
		t.Fatal(err)
	}
	if got := loadWindowState(dir); !reflect.DeepEqual(got, saved) {
		t.Errorf("got %+v, want %+v", got, saved)
	}
}

func TestBadWindowStateStillGivesAUsableWindow(t *testing.T) {
	standard := windowState{Width: defaultWidth, Height: defaultHeight}
	for text, want := range map[string]windowState{
		``:                                 standard,
		`{"width": 900, "hei`:              standard,
		`null`:                             standard,
		`{"width": -5, "height": 800}`:     standard,
		`{"width": 900, "height": 999999}`: standard,
		`{"width": 10, "height": 10}`:      {Width: MinWidth, Height: MinHeight},
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, windowFile), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := loadWindowState(dir); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}
