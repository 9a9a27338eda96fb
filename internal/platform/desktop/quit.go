package desktop

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// Quit closes the app for good. OnBeforeClose still runs, and finds MustClose true.
func (s *Shell) Quit() {
	if !s.mustClose.Swap(true) {
		runtime.Quit(s.context())
	}
}

// MustClose reports that OnBeforeClose may neither ask nor refuse: the close comes
// from Quit, or from a signal or a logout, when there is nobody to answer.
func (s *Shell) MustClose() bool { return s.mustClose.Load() }

// quitOnSignals takes the signals over from Wails, to which they are a click on the close button.
func (s *Shell) quitOnSignals() {
	signal.Reset(os.Interrupt, syscall.SIGTERM)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		s.Quit()
	}()
}

// OnLogout names what OnShutdown does, for macOS, where a logout ends the process without
// that callback. Call it before the window opens.
func (s *Shell) OnLogout(shutdown func()) { s.onLogout = shutdown }
