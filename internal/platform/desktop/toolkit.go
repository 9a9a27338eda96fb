package desktop

import (
	"context"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// plainWails does each job as Wails does. A system's toolkit embeds it, and
// replaces the methods in which Wails falls short there.
type plainWails struct{}

// prepare runs before Wails creates the window.
func (plainWails) prepare(*Shell) error { return nil }

func (plainWails) show(ctx context.Context, state windowState) {
	runtime.WindowShow(ctx)
	if state.Maximised {
		runtime.WindowMaximise(ctx)
	}
}

// place returns where the window stands.
func (plainWails) place(ctx context.Context) (state windowState) {
	state.Width, state.Height = runtime.WindowGetSize(ctx)
	x, y := runtime.WindowGetPosition(ctx)
	state.Position = &point{x, y}
	return state
}

func (plainWails) raise(ctx context.Context) {
	if runtime.WindowIsMinimised(ctx) {
		runtime.WindowUnminimise(ctx)
	}
	runtime.WindowShow(ctx)
}

// yieldForeground lets the window of an earlier launch come to the front.
func (plainWails) yieldForeground() {}

func (plainWails) setTheme(ctx context.Context, theme string) {
	switch theme {
	case "light":
		runtime.WindowSetLightTheme(ctx)
	case "dark":
		runtime.WindowSetDarkTheme(ctx)
	default:
		runtime.WindowSetSystemDefaultTheme(ctx)
	}
}

// relabel puts the menus into the language in use.
func (plainWails) relabel(s *Shell) { runtime.MenuSetApplicationMenu(s.context(), s.Menu()) }

// speak gives a screen reader words that it would not take from the page itself.
func (plainWails) speak(string) {}

func (plainWails) readClipboard(ctx context.Context) (string, error) {
	return runtime.ClipboardGetText(ctx)
}

func (plainWails) writeClipboard(ctx context.Context, text string) error {
	return runtime.ClipboardSetText(ctx, text)
}
