// Package job holds what long, resumable jobs share: a folder for their output and a progress bar.
package job

import (
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
)

// CacheFolder returns the folder, outside the checkout, for one job's output. It may not exist yet.
func CacheFolder(job string) string {
	base, err := os.UserCacheDir()
	if err != nil {
		base = os.TempDir()
	}
	return filepath.Join(base, "tabiya", job)
}

// WriteFile writes a file whole or not at all, so that a killed job can resume from what it finds.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	partial := path + ".partial"
	if err := os.WriteFile(partial, data, 0o644); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

// Progress returns a bar on standard error that is cheap enough to leave in a log file.
func Progress(total int, description string) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetDescription(description),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionThrottle(time.Second),
		progressbar.OptionShowCount(),
		progressbar.OptionShowIts(),
		progressbar.OptionOnCompletion(func() { _, _ = os.Stderr.WriteString("\n") }))
}
