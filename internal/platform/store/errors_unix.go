//go:build unix

package store

import (
	"errors"
	"syscall"
)

func isDiskFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

func isDiskReadOnly(err error) bool { return errors.Is(err, syscall.EROFS) }

// isHeldOpen is never so here, where an open file can be renamed.
func isHeldOpen(error) bool { return false }
