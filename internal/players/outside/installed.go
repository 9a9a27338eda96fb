package outside

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/adrg/xdg"
)

// knownName matches the files of engines that speak UCI without arguments. Only running a program
// could tell more, and names that other software has too, such as "obsidian", are left out.
var knownName = regexp.MustCompile(`(?i)^((fairy-)?stockfish([-_\d][\w.-]*)?|` +
	`(lc0|berserk|ethereal(-chess)?|koivisto|rubichess|stormphrax|viridithas|caissa|komodo-?\d[\w.-]*|texel|toga2|fruit|glaurung|gnuchessu)(\.exe)?)$`)

// UsualFolders returns the PATH, and the places of package managers that a desktop's PATH may lack.
func UsualFolders() []string {
	folders := filepath.SplitList(os.Getenv("PATH"))
	if runtime.GOOS == "windows" {
		return folders
	}
	return append(folders, "/usr/games", "/usr/local/games", "/usr/local/bin", "/opt/homebrew/bin", "/opt/local/bin", "/snap/bin", xdg.BinHome)
}

// Installed returns the paths of the well-known engines in some folders, each file once. It runs none.
func Installed(folders []string) (paths []string) {
	for _, folder := range folders {
		if !filepath.IsAbs(folder) {
			continue
		}
		entries, _ := os.ReadDir(folder) // most of them do not exist
		for _, entry := range entries {
			if !knownName.MatchString(entry.Name()) {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			if isProgram(path) && !slices.ContainsFunc(paths, func(other string) bool { return SameProgram(path, other) }) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

func isProgram(path string) bool {
	// Windows would pass any file with an extension, such as the zip that an engine came in.
	if runtime.GOOS == "windows" && !strings.EqualFold(filepath.Ext(path), ".exe") {
		return false
	}
	_, err := exec.LookPath(path)
	return err == nil
}

// SameProgram reports whether two paths lead to one program. The name counts too, because some
// launchers are one file with a link for each program.
func SameProgram(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return a == b || firstErr == nil && secondErr == nil && os.SameFile(first, second) && filepath.Base(a) == filepath.Base(b)
}

// NameOf is what a program is called until it gives a name of its own.
func NameOf(path string) string { return strings.TrimSuffix(filepath.Base(path), ".exe") }
