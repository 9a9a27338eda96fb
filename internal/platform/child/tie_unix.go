//go:build unix && !linux

package child

import (
	"os/exec"
	"syscall"
)

// startTied gives the program a group of its own. If we are killed, only its closed input tells it.
func startTied(command *exec.Cmd) (killAll func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return nil, err
	}
	return func() { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }, nil
}
