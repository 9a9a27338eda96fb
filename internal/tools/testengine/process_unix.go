//go:build unix

package testengine

import (
	"os"
	"syscall"
)

const extension = ""

func placeProgram(program, path string) error { return os.Symlink(program, path) }

func isRunning(pid int) bool { return syscall.Kill(pid, 0) == nil }
