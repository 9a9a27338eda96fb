package desktop

import (
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Launches find each other through a lock file and a Unix socket, both private
// to the user and named after the data folder. Wails's own SingleInstanceLock
// does nothing without a session D-Bus, and starts the second app before it
// stops it.

const (
	handOverPatience = 10 * time.Second
	handOverRetry    = 50 * time.Millisecond
)

// instance is the claim of the one process that has a window on a data folder.
type instance struct {
	lock     *flock.Flock
	listener net.Listener
}

// laterLaunch is what a later launch tells the first. It travels as gob
// because a path need not be valid UTF-8.
type laterLaunch struct{ Paths []string }

// claimInstance makes this process the first, with onLaunch hearing of later
// launches, or else passes paths to the first and returns nil.
func claimInstance(dir, dataDir string, paths []string, onLaunch func(paths []string)) (*instance, error) {
	name := filepath.Join(dir, instanceName(dataDir))
	lock, socket := flock.New(name+".lock"), name+".sock"
	_ = os.MkdirAll(dir, 0o700) // a failure shows in TryLock

	// The holder of the lock may be starting or quitting, so try both in turn.
	for deadline := time.Now().Add(handOverPatience); time.Now().Before(deadline); time.Sleep(handOverRetry) {
		locked, err := lock.TryLock()
		if err != nil {
			// Play must go on, and the store's own lock still guards the data.
			return &instance{}, nil
		}
		if locked {
			return listen(lock, socket, onLaunch), nil
		}
		if handOver(socket, paths, deadline) == nil {
			return nil, nil
		}
	}
	return nil, text.New("desktop.not-answering", "folder", dataDir)
}

func instanceDir() string {
	dir := os.Getenv("XDG_RUNTIME_DIR")
	if dir == "" {
		var err error
		if dir, err = os.UserCacheDir(); err != nil {
			dir = os.TempDir()
		}
	}
	return filepath.Join(dir, "tabiya")
}

// instanceName is short, because a socket's path may have only about 100 bytes.
func instanceName(dataDir string) string {
	sum := sha256.Sum256([]byte(resolveLinks(dataDir)))
	return fmt.Sprintf("%x", sum[:6])
}

// resolveLinks gives a folder the same name before and after it is created.
func resolveLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	parent := filepath.Dir(path)
	if parent == path {
		return path
	}
	return filepath.Join(resolveLinks(parent), filepath.Base(path))
}

func listen(lock *flock.Flock, socket string, onLaunch func(paths []string)) *instance {
	_ = os.Remove(socket) // left by a killed process
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return &instance{lock: lock}
	}
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			go answer(connection, onLaunch)
		}
	}()
	return &instance{lock: lock, listener: listener}
}

func answer(connection net.Conn, onLaunch func(paths []string)) {
	defer connection.Close()
	_ = connection.SetDeadline(time.Now().Add(handOverPatience))
	var launch laterLaunch
	if gob.NewDecoder(connection).Decode(&launch) == nil && gob.NewEncoder(connection).Encode(true) == nil {
		onLaunch(launch.Paths)
	}
}

func handOver(socket string, paths []string, deadline time.Time) error {
	connection, err := net.DialTimeout("unix", socket, time.Until(deadline))
	if err != nil {
		return err
	}
	defer connection.Close()
	var heard bool
	return errors.Join(
		connection.SetDeadline(deadline),
		gob.NewEncoder(connection).Encode(laterLaunch{Paths: paths}),
		gob.NewDecoder(connection).Decode(&heard),
	)
}

func (i *instance) release() {
	if i.listener != nil {
		_ = i.listener.Close()
	}
	if i.lock != nil {
		_ = i.lock.Unlock()
	}
}
