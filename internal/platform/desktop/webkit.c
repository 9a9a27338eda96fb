//go:build linux && cgo && (production || dev)

// WebKit's default context keeps files in ~/.local/share/tabiya and ~/.cache/tabiya, which everybody
// may read, whatever TABIYA_HOME says. Wails offers no other. The linker prefers these two
// definitions to WebKit's, and they give Wails a context that keeps everything in memory.

#include <webkit2/webkit2.h>

WebKitWebContext *webkit_web_context_get_default(void) {
  static WebKitWebContext *context;
  if (!context) {
    context = webkit_web_context_new_ephemeral();
  }
  return context;
}

// Test builds replace this one in turn.
__attribute__((weak)) GtkWidget *webkit_web_view_new_with_user_content_manager(WebKitUserContentManager *manager) {
  return g_object_new(WEBKIT_TYPE_WEB_VIEW,
    "web-context", webkit_web_context_get_default(), "user-content-manager", manager, NULL);
}
