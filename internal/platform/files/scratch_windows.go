package files

import (
	"crypto/rand"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// createScratch makes a private file that goes when it is closed, even by a kill.
func createScratch() (*os.File, error) {
	path := filepath.Join(os.TempDir(), "tabiya-"+rand.Text())
	return os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL|windows.O_FILE_FLAG_DELETE_ON_CLOSE, 0o600)
}
