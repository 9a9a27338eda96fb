package desktop

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func claim(t *testing.T, dir, dataDir string, heard chan<- []string, paths ...string) (first *instance) {
	t.Helper()
	first, err := claimInstance(dir, dataDir, paths, func(paths []string) { heard <- paths })
	if err != nil {
		t.Error(err)
	}
	if first != nil {
		t.Cleanup(first.release)
	}
	return first
}

// shortTempDir fits in a socket's path, which t.TempDir need not.
func shortTempDir(t *testing.T) string {
	dir, err := os.MkdirTemp("", "tabiya")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// needSockets skips under Wine 8. Windows itself has had Unix sockets since 2018.
func needSockets(t *testing.T) {
	listener, err := net.Listen("unix", filepath.Join(shortTempDir(t), "probe"))
	if err == nil {
		_ = listener.Close()
	} else if runtime.GOOS == "windows" {
		t.Skip("no Unix sockets here:", err)
	}
}

func TestLaterLaunchHandsItsFilesToTheFirst(t *testing.T) {
	needSockets(t)
	dir, data, heard := shortTempDir(t), t.TempDir(), make(chan []string, 1)
	if claim(t, dir, data, heard) == nil {
		t.Fatal("the first launch did not get the window")
	}
	for _, paths := range [][]string{nil, {"/a b.pgn", "/caf\xe9.pgn"}} {
		if claim(t, dir, data, nil, paths...) != nil {
			t.Fatal("a later launch got a window")
		}
		if got := <-heard; !slices.Equal(got, paths) {
			t.Errorf("heard %q, want %q", got, paths)
		}
	}
}

func TestOneOfManySimultaneousLaunchesGetsTheWindow(t *testing.T) {
	needSockets(t)
	const launches = 8
	dir, data, heard := shortTempDir(t), t.TempDir(), make(chan []string, launches)
	var windows atomic.Int32
	var group sync.WaitGroup
	for i := range launches {
		group.Go(func() {
			if claim(t, dir, data, heard, strconv.Itoa(i)) != nil {
				windows.Add(1)
			}
		})
	}
	group.Wait()
	if windows.Load() != 1 {
		t.Fatalf("%d windows", windows.Load())
	}
	files := map[string]bool{}
	for range launches - 1 {
		files[(<-heard)[0]] = true
	}
	if len(files) != launches-1 {
		t.Errorf("heard of %v", files)
	}
}

func TestEachDataFolderHasItsOwnWindow(t *testing.T) {
	dir, one, other := shortTempDir(t), t.TempDir(), t.TempDir()
	if claim(t, dir, one, nil) == nil || claim(t, dir, other, nil) == nil {
		t.Error("a launch on another data folder was turned away")
	}
}

func TestFolderKeepsItsNameThroughALinkAndOnceCreated(t *testing.T) {
	target, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	testfiles.Symlink(t, target, link)
	before := instanceName(filepath.Join(link, "data"))
	if err := os.Mkdir(filepath.Join(target, "data"), 0o700); err != nil {
		t.Fatal(err)
	}
	if after := instanceName(filepath.Join(target, "data")); after != before {
		t.Errorf("%s became %s", before, after)
	}
}

func TestLeftoversOfAKilledProcessDoNotBlockALaunch(t *testing.T) {
	needSockets(t)
	dir, data, heard := shortTempDir(t), t.TempDir(), make(chan []string, 1)
	for _, extension := range []string{".lock", ".sock"} {
		if err := os.WriteFile(filepath.Join(dir, instanceName(data)+extension), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if claim(t, dir, data, heard) == nil || claim(t, dir, data, nil) != nil {
		t.Error("want a window for the first launch only")
	}
}

func TestAppStartsWhereNoLockCanBeMade(t *testing.T) {
	if claim(t, filepath.Join(os.DevNull, "tabiya"), t.TempDir(), nil) == nil {
		t.Error("no window")
	}
}
