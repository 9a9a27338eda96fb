//go:build linux && cgo && (production || dev)

package desktop

/*
#cgo pkg-config: gtk+-3.0
#include "toolkit_gtk.h"
*/
import "C"

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/wailsapp/wails/v2/pkg/menu/keys"
)

// prepareToolkit runs before Wails creates the window.
func prepareToolkit() error {
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv("GDK_BACKEND") == "" {
		return errors.New("there is no display to open a window on; start it from a desktop session, or use tabiya-cli")
	}
	for _, command := range []pageCommand{newGame, undo, copyPGN, copyFEN, paste} {
		shift := slices.Contains(command.key.Modifiers, keys.ShiftKey)
		// The C side keeps the label.
		C.tabiya_show_shortcut(C.CString(command.label), C.char(command.key.Key[0]), C.bool(shift))
	}
	C.tabiya_watch_for_window()
	return nil
}

func showWindow(_ context.Context, state windowState) {
	place := C.TabiyaPlace{width: C.int(state.Width), height: C.int(state.Height), maximised: C.bool(state.Maximised)}
	if at := state.Position; at != nil {
		place.positioned, place.x, place.y = true, C.int(at.X), C.int(at.Y)
	}
	C.tabiya_show_window(place)
}

func raiseWindow(context.Context) { C.tabiya_raise_window() }

func setTheme(_ context.Context, theme string) {
	switch theme {
	case "light":
		C.tabiya_set_theme(C.TABIYA_LIGHT)
	case "dark":
		C.tabiya_set_theme(C.TABIYA_DARK)
	default:
		C.tabiya_set_theme(C.TABIYA_SYSTEM)
	}
}
