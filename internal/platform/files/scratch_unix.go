//go:build unix

package files

import "os"

// createScratch makes a private file that goes when it is closed, even by a kill.
func createScratch() (*os.File, error) {
	file, err := os.CreateTemp("", "tabiya-*")
	if err == nil {
		_ = os.Remove(file.Name()) // the file serves as well with its name
	}
	return file, err
}
