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
