package desktop

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// inbox holds opened files until there is a receiver for them.
type inbox struct {
	mu      sync.Mutex
	waiting []string
	receive func(paths []string)
}

func (b *inbox) add(paths []string) {
	// Dropping something that is not a file, such as a link, gives an empty path.
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == "" })
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting = append(b.waiting, paths...)
	b.flush()
}

func (b *inbox) deliverTo(receive func(paths []string)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.receive = receive
	b.flush()
}

func (b *inbox) flush() {
	if b.receive != nil && len(b.waiting) > 0 {
		go b.receive(b.waiting)
		b.waiting = nil
	}
}

// pathsIn returns the files named on a command line as absolute paths, which
// mean the same to a process with another working directory.
func pathsIn(args []string) []string {
	var paths []string
	optionsEnded := false
	for _, arg := range args {
		if arg == "" {
			continue
		}
		if !optionsEnded && strings.HasPrefix(arg, "-") {
			optionsEnded = arg == "--"
			continue
		}
		if link, err := url.Parse(arg); err == nil && link.Scheme == "file" && link.Path != "" {
			// On Windows a link has a slash before the drive: file:///C:/games.pgn
			if arg = link.Path; filepath.VolumeName(arg[1:]) != "" {
				arg = arg[1:]
			}
		}
		if absolute, err := filepath.Abs(arg); err == nil {
			arg = absolute
		}
		paths = append(paths, arg)
	}
	return paths
}
