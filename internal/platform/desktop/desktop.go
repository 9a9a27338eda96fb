// Package desktop is the app's link to the operating system: its window, menus,
// dialogs and clipboard, the files it is asked to open, and later launches.
package desktop

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// showAnywayAfter keeps a page that fails to start from leaving an invisible app.
const showAnywayAfter = 20 * time.Second

// Shell is the running app as the desktop sees it. Its methods may be called
// from any goroutine; those that need the window wait for Start.
type Shell struct {
	dataDir  string
	saved    windowState
	instance *instance
	inbox    inbox
	toolkit  toolkit

	ctx     context.Context
	started chan struct{}
	reveal  sync.Once
	shown   chan struct{}
	dialog  sync.Mutex // Wails has one channel for the answers of all dialogs

	mustClose atomic.Bool
	onLogout  func()
}

// New prepares a Shell for the given data folder. It writes nothing.
func New(dataDir string) *Shell {
	return &Shell{
		dataDir: dataDir,
		saved:   loadWindowState(dataDir),
		started: make(chan struct{}),
		shown:   make(chan struct{}),
	}
}

// Launch reports whether this process should open a window. If Tabiya already
// runs on the same data folder, that one is raised and given the files in args.
func (s *Shell) Launch(args []string) (first bool, err error) {
	if generatingBindings {
		return true, nil
	}
	useLanguage("") // until the settings are read
	paths := pathsIn(args)
	s.toolkit.yieldForeground()
	s.instance, err = claimInstance(instanceDir(), s.dataDir, paths, func(paths []string) {
		s.raise()
		s.Open(paths)
	})
	if s.instance == nil {
		return false, err
	}
	if err := s.toolkit.prepare(s); err != nil {
		s.Close()
		return false, err
	}
	s.Open(paths)
	return true, nil
}

// Close lets the next launch open a window of its own.
func (s *Shell) Close() {
	if s.instance != nil {
		s.instance.release()
	}
}

// Start connects the Shell to Wails, which supplies ctx to OnStartup.
func (s *Shell) Start(ctx context.Context) {
	s.ctx = ctx
	close(s.started)
	s.quitOnSignals()
	runtime.OnFileDrop(ctx, func(_, _ int, paths []string) { s.Open(paths) })
	// The page names its theme, so that the menu bar and the dialogs match it.
	onPageEvent(ctx, "theme", func(theme string) { s.toolkit.setTheme(ctx, theme) })
	onPageEvent(ctx, "speak", s.toolkit.speak)
	time.AfterFunc(showAnywayAfter, s.ShowWindow)
}

// onPageEvent listens to an event that carries one string.
func onPageEvent(ctx context.Context, name string, handle func(string)) {
	runtime.EventsOn(ctx, name, func(data ...any) {
		if len(data) == 1 {
			value, _ := data[0].(string)
			handle(value)
		}
	})
}

func (s *Shell) context() context.Context {
	<-s.started
	return s.ctx
}

// Emit sends an event to the page.
func (s *Shell) Emit(name string, payload any) {
	runtime.EventsEmit(s.context(), name, payload)
}

// ReadClipboard returns the text on the system clipboard.
func (s *Shell) ReadClipboard() (string, error) {
	return s.toolkit.readClipboard(s.context())
}

// WriteClipboard puts text on the system clipboard.
func (s *Shell) WriteClipboard(text string) error {
	return s.toolkit.writeClipboard(s.context(), text)
}

// OnFiles names the receiver of every file that the user opens: by drop, menu,
// command line or file manager. Files wait until the window is shown.
func (s *Shell) OnFiles(receive func(paths []string)) {
	go func() {
		<-s.shown
		s.inbox.deliverTo(receive)
	}()
}

// Open passes files to the receiver named with OnFiles.
func (s *Shell) Open(paths []string) { s.inbox.add(paths) }
