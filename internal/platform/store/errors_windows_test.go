package store

import (
	"errors"
	"io/fs"
	"testing"

	"golang.org/x/sys/windows"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func TestTheDiskErrorsOfWindowsAreExplained(t *testing.T) {
	for code, want := range map[error]text.Message{
		windows.ERROR_DISK_FULL:           text.New("store.disk-full"),
		windows.ERROR_HANDLE_DISK_FULL:    text.New("store.disk-full"),
		windows.ERROR_DISK_QUOTA_EXCEEDED: text.New("store.disk-full"),
		windows.ERROR_WRITE_PROTECT:       text.New("store.read-only"),
		windows.ERROR_ACCESS_DENIED:       text.New("store.read-only"),
	} {
		if got := explain(&fs.PathError{Op: "write", Err: code}, "data"); !errors.Is(got, want) {
			t.Errorf("%v: got %v", code, got)
		}
	}
}
