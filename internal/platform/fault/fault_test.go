package fault

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyAPanicIsLoggedAndTheLogStaysSmall(t *testing.T) {
	log := NewLog(filepath.Join(t.TempDir(), "log"))
	if err := log.Run(func() error { return io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(log.Path()); err == nil {
		t.Error("an ordinary error was logged")
	}
	log.Printf("%s", strings.Repeat("x", maxLogSize))
	if _, ok := errors.AsType[*Panic](log.Run(func() error { panic("broken") })); !ok {
		t.Error("the panic did not become a *Panic")
	}
	text, _ := os.ReadFile(log.Path())
	if !strings.Contains(string(text), "panic: broken") || !strings.Contains(string(text), "fault_test.go") || len(text) > maxLogSize {
		t.Errorf("log: %.2000s", text)
	}
}
