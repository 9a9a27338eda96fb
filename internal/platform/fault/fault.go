// Package fault turns a panic into an error and an entry in the log file, so
// that a bug in one corner of the app costs nobody a game.
package fault

import (
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// maxLogSize is the size past which the log is renamed and begun again.
const maxLogSize = 1 << 20

// Panic is a panic that was caught.
type Panic struct {
	Value any
}

func (p *Panic) Error() string { return p.Unwrap().Error() }

// Unwrap returns the message that the user reads.
func (p *Panic) Unwrap() error { return text.New("desktop.panic", "cause", fmt.Sprint(p.Value)) }

// Log is a log file. It is created when there is something to say.
type Log struct {
	path string
	mu   sync.Mutex
}

// NewLog returns the log at path.
func NewLog(path string) *Log { return &Log{path: path} }

// Path returns the log's file.
func (l *Log) Path() string { return l.path }

// Run calls work. If that panics, Run logs the stack and returns a *Panic.
func (l *Log) Run(work func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			l.Printf("panic: %v\n%s", value, debug.Stack())
			err = &Panic{Value: value}
		}
	}()
	return work()
}

// Printf adds an entry, on standard error if the file cannot take it.
func (l *Log) Printf(format string, args ...any) {
	entry := time.Now().Format(time.RFC3339) + " " + fmt.Sprintf(format, args...) + "\n"
	if err := l.append(entry); err != nil {
		fmt.Fprint(os.Stderr, entry)
	}
}

func (l *Log) append(entry string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if info, err := os.Stat(l.path); err == nil && info.Size() > maxLogSize {
		_ = os.Rename(l.path, l.path+".old") // failing that, the log just grows
	}
	file, err := os.OpenFile(l.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	_, err = file.WriteString(entry)
	return err
}
