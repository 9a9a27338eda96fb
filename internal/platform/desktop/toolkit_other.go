//go:build !(linux && cgo && (production || dev))

package desktop

import (
	"context"
	goruntime "runtime"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// grabbable is how much of a window must be on the screen to be dragged back.
const grabbable = 100

func prepareToolkit() error { return nil }

func showWindow(ctx context.Context, state windowState) {
	if screen, found := currentScreen(ctx); found {
		runtime.WindowSetSize(ctx, min(state.Width, screen.Size.Width), min(state.Height, screen.Size.Height))
		if at := state.Position; at != nil && min(at.X, at.Y) >= 0 &&
			at.X+grabbable <= screen.Size.Width && at.Y+grabbable <= screen.Size.Height {
			moveWindow(ctx, *at)
		} else {
			runtime.WindowCenter(ctx)
		}
	}
	runtime.WindowShow(ctx)
	if state.Maximised {
		runtime.WindowMaximise(ctx)
	}
}

func currentScreen(ctx context.Context) (screen runtime.Screen, found bool) {
	screens, _ := runtime.ScreenGetAll(ctx) // without them, the window stays centred
	for _, screen := range screens {
		if screen.IsCurrent {
			return screen, true
		}
	}
	return screen, false
}

func moveWindow(ctx context.Context, to point) {
	runtime.WindowSetPosition(ctx, to.X, to.Y)
	if goruntime.GOOS == "windows" {
		// There Wails sets a position within the work area, but reports it within the desktop.
		x, y := runtime.WindowGetPosition(ctx)
		runtime.WindowSetPosition(ctx, 2*to.X-x, 2*to.Y-y)
	}
}

func raiseWindow(ctx context.Context) {
	if runtime.WindowIsMinimised(ctx) {
		runtime.WindowUnminimise(ctx)
	}
	runtime.WindowShow(ctx)
}

func setTheme(ctx context.Context, theme string) {
	switch theme {
	case "light":
		runtime.WindowSetLightTheme(ctx)
	case "dark":
		runtime.WindowSetDarkTheme(ctx)
	default:
		runtime.WindowSetSystemDefaultTheme(ctx)
	}
}
