//go:build linux && cgo && (production || dev)

package desktop

/*
#include <gtk/gtk.h>

static gboolean set_clipboard(gpointer text) {
	gtk_clipboard_set_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), text, -1);
	return G_SOURCE_REMOVE;
}

static void write_clipboard(char *text) { g_idle_add_full(G_PRIORITY_DEFAULT, set_clipboard, text, free); }
*/
import "C"

import "context"

// writeClipboard leaves the primary selection alone. Wails sets that too, which makes
// the clipboard come out empty under a Wayland compositor that has none, such as Weston.
func (toolkit) writeClipboard(_ context.Context, text string) error {
	C.write_clipboard(C.CString(text))
	return nil
}
