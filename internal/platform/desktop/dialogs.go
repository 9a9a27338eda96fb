package desktop

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// OpenFiles asks for one or more files of a kind, such as "Chess games" with
// the extension "pgn". It returns none if the user cancels.
func (s *Shell) OpenFiles(title, kind string, extensions ...string) ([]string, error) {
	return s.OpenFilesIn("", title, kind, extensions...)
}

// OpenFilesIn is OpenFiles starting in a folder, if that can still be opened.
func (s *Shell) OpenFilesIn(folder, title, kind string, extensions ...string) ([]string, error) {
	s.dialog.Lock()
	defer s.dialog.Unlock()
	return runtime.OpenMultipleFilesDialog(s.context(), runtime.OpenDialogOptions{
		DefaultDirectory: usableFolder(folder),
		Title:            title,
		Filters:          fileFilters(kind, extensions),
	})
}

// usableFolder returns "" for anything but a folder that can be read. Wails refuses those, and links too.
func usableFolder(folder string) string {
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil || !filepath.IsAbs(folder) {
		return ""
	}
	opened, err := os.OpenRoot(folder)
	if err != nil {
		return ""
	}
	_ = opened.Close()
	return folder
}

func fileFilters(kind string, extensions []string) []runtime.FileFilter {
	// macOS has no list of filters to choose "All files" from.
	if len(extensions) == 0 || onMac {
		return nil
	}
	var patterns []string
	for _, extension := range extensions {
		pattern := "*." + strings.TrimLeft(extension, "*.")
		patterns = append(patterns, pattern, strings.ToUpper(pattern))
	}
	return []runtime.FileFilter{
		{DisplayName: kind, Pattern: strings.Join(patterns, ";")},
		{DisplayName: text.New("desktop.all-files").String(), Pattern: "*"},
	}
}

// SaveFile asks where to write a file, and returns "" if the user cancels. A
// name typed without an extension gets that of suggestedName.
func (s *Shell) SaveFile(title, suggestedName string) (string, error) {
	s.dialog.Lock()
	defer s.dialog.Unlock()
	dialog := runtime.SaveDialogOptions{Title: title, DefaultFilename: suggestedName, CanCreateDirectories: true}
	extension := filepath.Ext(suggestedName)
	for {
		path, err := runtime.SaveFileDialog(s.context(), dialog)
		if err != nil || path == "" || extension == "" || filepath.Ext(path) != "" {
			return path, err
		}
		path += extension
		if _, err := os.Lstat(path); err != nil {
			return path, nil
		}
		// The user has not agreed to replace the file with the longer name.
		dialog.DefaultDirectory, dialog.DefaultFilename = filepath.Split(path)
	}
}
