//go:build linux && e2e

package desktop

// Wails does not let WebKitWebDriver in. The linker prefers this definition of
// the web view's constructor to that in webkit.c, so test builds, and only those, can
// be driven.

/*
#cgo pkg-config: webkit2gtk-4.1
#include <webkit2/webkit2.h>

static WebKitWebView *view;

static WebKitWebView *on_create_web_view(WebKitAutomationSession *session, gpointer unused) {
	return view;
}

static void on_automation_started(WebKitWebContext *context, WebKitAutomationSession *session, gpointer unused) {
	WebKitApplicationInfo *info = webkit_application_info_new();
	webkit_application_info_set_name(info, "Tabiya");
	webkit_automation_session_set_application_info(session, info);
	webkit_application_info_unref(info);
	g_signal_connect(session, "create-web-view", G_CALLBACK(on_create_web_view), NULL);
}

GtkWidget *webkit_web_view_new_with_user_content_manager(WebKitUserContentManager *manager) {
	WebKitWebContext *context = webkit_web_context_get_default();
	webkit_web_context_set_automation_allowed(context, TRUE);
	g_signal_connect(context, "automation-started", G_CALLBACK(on_automation_started), NULL);
	view = g_object_new(WEBKIT_TYPE_WEB_VIEW, "web-context", context,
		"user-content-manager", manager, "is-controlled-by-automation", TRUE, NULL);
	return GTK_WIDGET(view);
}
*/
import "C"
