// Package child runs another program so that it does not outlive this one.
package child

import (
	"os/exec"
	"runtime"
)

// Process is a program that was started, with whatever it starts in turn.
type Process struct {
	kill   chan struct{}
	ended  chan struct{}
	status error
}

// Start runs a command whose input and output are files or nothing.
func Start(command *exec.Cmd) (*Process, error) {
	p := &Process{kill: make(chan struct{}, 1), ended: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux takes the thread that started a process for its parent, so that thread must last.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		killAll, err := startTied(command)
		if started <- err; err != nil {
			return
		}
		exited := make(chan error, 1)
		go func() { exited <- command.Wait() }()
		select {
		case p.status = <-exited:
			killAll()
		case <-p.kill:
			killAll()
			_ = command.Process.Kill() // it may have left its group
			p.status = <-exited
		}
		close(p.ended)
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return p, nil
}

// Kill ends the process without waiting for it.
func (p *Process) Kill() {
	select {
	case p.kill <- struct{}{}:
	default:
	}
}

// Wait returns what [exec.Cmd.Wait] did. Any goroutine may call it, at any time.
func (p *Process) Wait() error {
	<-p.ended
	return p.status
}
