//go:build linux && cgo && (production || dev)

package desktop

/*
#cgo pkg-config: gtk+-3.0 webkit2gtk-4.1
#include "menus_gtk.h"
#include "toolkit_gtk.h"
*/
import "C"

import (
	"context"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/wailsapp/wails/v2/pkg/menu"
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

func (toolkit) prepare(s *Shell) error {
	for name, value := range leanWebKit {
		if _, chosen := os.LookupEnv(name); !chosen {
			_ = os.Setenv(name, value) // fails only for a malformed name
		}
	}
	// Unless XDG_SESSION_TYPE says Wayland, Wails would send WebKit's processes to X11, where the window may not be.
	if os.Getenv("GDK_BACKEND") == "" {
		_ = os.Setenv("GDK_BACKEND", "*")
	}
	labels := labelsOf(s.Menu())
	for _, command := range []pageCommand{newGame, undo, copyPGN, copyFEN, paste} {
		shift := slices.Contains(command.key.Modifiers, keys.ShiftKey)
		C.tabiya_show_shortcut(C.int(slices.Index(labels, command.label())), C.char(command.key.Key[0]), C.bool(shift))
	}
	runtime.LockOSThread() // GTK stays on the thread that starts it
	if !C.tabiya_start_gtk() {
		return text.New("desktop.no-display")
	}
	labelDialogs()
	return nil
}

// relabel changes the words in place, since Wails never shows a second menu bar on GTK.
func (toolkit) relabel(s *Shell) {
	C.tabiya_label_menus(lines(labelsOf(s.Menu())...))
	labelDialogs()
}

// labelDialogs replaces the English that Wails gives a file dialog's buttons.
func labelDialogs() {
	C.tabiya_label_dialogs(lines(text.New("desktop.dialog-cancel").String(), text.New("desktop.dialog-open").String(), text.New("desktop.dialog-save").String()))
}

// labelsOf lists a menu's labels from the top, each before those of its submenu.
func labelsOf(parent *menu.Menu) (labels []string) {
	for _, item := range parent.Items {
		if labels = append(labels, item.Label); item.SubMenu != nil {
			labels = append(labels, labelsOf(item.SubMenu)...)
		}
	}
	return labels
}

// lines returns a string for the C side to free.
func lines(labels ...string) *C.char { return C.CString(strings.Join(labels, "\n")) }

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
