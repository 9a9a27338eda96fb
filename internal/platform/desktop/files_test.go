package desktop

import (
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"testing"
)

func TestPathsInACommandLine(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	linked := filepath.Join(t.TempDir(), "my best.pgn")
	link := url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(linked))}
	got := pathsIn([]string{"a.pgn", "-psn_0_1", "", link.String(), "100%.pgn", "--", "-b.pgn"})
	want := []string{
		filepath.Join(dir, "a.pgn"), linked, filepath.Join(dir, "100%.pgn"), filepath.Join(dir, "-b.pgn"),
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFilesWaitForTheirReceiver(t *testing.T) {
	var box inbox
	box.add([]string{"first", ""})
	box.add([]string{"second"})
	received := make(chan []string)
	box.deliverTo(func(paths []string) { received <- paths })
	if got := <-received; !slices.Equal(got, []string{"first", "second"}) {
		t.Errorf("got %q", got)
	}
	box.add([]string{"third"})
	if got := <-received; !slices.Equal(got, []string{"third"}) {
		t.Errorf("then got %q", got)
	}
}
