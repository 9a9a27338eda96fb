package desktop

import (
	"os"
	"path/filepath"
	"testing"
)

func TestADialogStartsOnlyInAFolderThatIsThere(t *testing.T) {
	folder, err := filepath.EvalSymlinks(t.TempDir())
	file := filepath.Join(folder, "games.pgn")
	if err != nil || os.WriteFile(file, nil, 0o600) != nil {
		t.Fatal("no folder to test in")
	}
	for remembered, want := range map[string]string{folder: folder, "": "", file: "", filepath.Join(folder, "gone"): ""} {
		if got := usableFolder(remembered); got != want {
			t.Errorf("%q gives %q, want %q", remembered, got, want)
		}
	}
}
