//go:build linux && cgo && (production || dev)

package desktop

/*
#cgo pkg-config: gtk+-3.0 webkit2gtk-4.1
#include "toolkit_gtk.h"
*/
import "C"

import (
	"context"
	"os"
	"runtime"
	"slices"

	"github.com/wailsapp/wails/v2/pkg/menu/keys"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// leanWebKit turns off what the page does not use and would pay for in memory.
// WebKit takes these only from the environment; a user's own values stand.
var leanWebKit = map[string]string{
	"GDK_GL":                         "disable", // nothing is drawn with OpenGL
	"WEBKIT_DISABLE_DMABUF_RENDERER": "1",
	"LP_NUM_THREADS":                 "0",         // Mesa's software renderer is loaded, but draws nothing
	"JSC_useJIT":                     "0",         // the heavy work is in Go
	"JSC_forceRAMSize":               "268435456", // the page's garbage is collected as on a small machine
	"MALLOC_ARENA_MAX":               "1",         // reaches WebKit's own processes, whose many threads would each keep a heap
}

type toolkit struct{ plainWails }

func (toolkit) prepare(*Shell) error {
	for name, value := range leanWebKit {
		if _, chosen := os.LookupEnv(name); !chosen {
			_ = os.Setenv(name, value) // fails only for a malformed name
		}
	}
	for _, command := range []pageCommand{newGame, undo, copyPGN, copyFEN, paste} {
		shift := slices.Contains(command.key.Modifiers, keys.ShiftKey)
		// The C side keeps the label.
		C.tabiya_show_shortcut(C.CString(command.label()), C.char(command.key.Key[0]), C.bool(shift))
	}
	runtime.LockOSThread() // GTK stays on the thread that starts it
	if !C.tabiya_start_gtk() {
		return text.New("desktop.no-display")
	}
	return nil
}

func (toolkit) show(_ context.Context, state windowState) {
	place := C.TabiyaPlace{width: C.int(state.Width), height: C.int(state.Height), maximised: C.bool(state.Maximised)}
	if at := state.Position; at != nil {
		place.positioned, place.x, place.y = true, C.int(at.X), C.int(at.Y)
	}
	C.tabiya_show_window(place)
}

func (toolkit) raise(context.Context) { C.tabiya_raise_window() }

func (toolkit) setTheme(_ context.Context, theme string) {
	switch theme {
	case "light":
		C.tabiya_set_theme(C.TABIYA_LIGHT)
	case "dark":
		C.tabiya_set_theme(C.TABIYA_DARK)
	default:
		C.tabiya_set_theme(C.TABIYA_SYSTEM)
	}
}
