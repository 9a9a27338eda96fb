package store

import (
	"errors"

	"golang.org/x/sys/windows"
)

// Package syscall has ENOSPC and its kin for Windows too, but no call ever returns them.

func isDiskFull(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL) ||
		errors.Is(err, windows.ERROR_DISK_QUOTA_EXCEEDED)
}

func isDiskReadOnly(err error) bool { return errors.Is(err, windows.ERROR_WRITE_PROTECT) }

// isHeldOpen reports a file that cannot be renamed or removed because a program has it open.
func isHeldOpen(err error) bool { return errors.Is(err, windows.ERROR_SHARING_VIOLATION) }
