package child

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// startTied has the kernel kill the program when we end. Pdeathsig misses what a script has started,
// so the group also gets a lifeline: a pipe that signals all of it once our end is closed.
func startTied(command *exec.Cmd) (killAll func(), err error) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = theirs.Close() }()
	command.ExtraFiles = append(command.ExtraFiles, theirs)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := command.Start(); err != nil {
		_ = ours.Close()
		return nil, err
	}
	group := -command.Process.Pid
	for _, setting := range [][2]int{{unix.F_SETOWN, group}, {unix.F_SETSIG, int(unix.SIGKILL)}, {unix.F_SETFL, unix.O_ASYNC}} {
		_, _ = unix.FcntlInt(theirs.Fd(), setting[0], setting[1]) // where it fails, Pdeathsig is left
	}
	return func() { _, _ = syscall.Kill(group, syscall.SIGKILL), ours.Close() }, nil
}
