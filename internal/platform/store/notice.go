package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// NoteRestore tells an app that has the folder open that a tool has restored a backup into it, and
// names the people whose settings and boards came from there.
func (s *Store) NoteRestore(fresh []int64) {
	// Without the note, the app shows it all at its next launch.
	if file, err := os.OpenFile(filepath.Join(s.folder, restoredName), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err == nil {
		_, _ = fmt.Fprintln(file, strings.Trim(List(fresh), "[]"))
		_ = file.Close()
	}
}

// TakeRestoreNote returns what NoteRestore left, once. It costs one system call if there is nothing.
func (s *Store) TakeRestoreNote() (fresh []int64, restored bool) {
	path := filepath.Join(s.folder, restoredName)
	note, err := os.ReadFile(path)
	if err != nil || os.Remove(path) != nil {
		return nil, false
	}
	for word := range strings.FieldsFuncSeq(string(note), func(letter rune) bool { return letter == ',' || letter == '\n' }) {
		if person, err := strconv.ParseInt(word, 10, 64); err == nil {
			fresh = append(fresh, person)
		}
	}
	return fresh, true
}
