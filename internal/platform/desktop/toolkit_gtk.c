//go:build linux && cgo && (production || dev)

// What Wails does not offer on GTK: a window that never flashes up before it is
// ready, a position on any monitor, and a dark menu bar.

#include "toolkit_gtk.h"
#include "menus_gtk.h"

#include <gtk/gtk.h>
#ifdef GDK_WINDOWING_X11
#include <gdk/gdkx.h>
#endif

static GtkWindow *window;
static TabiyaPlace place;
static TabiyaTheme theme;
static gboolean gtk_prefers_dark;
static GSettings *gnome_settings;

// WebKit takes prefers-color-scheme from the same GTK setting.
static void apply_theme(void) {
  g_autofree char *scheme = gnome_settings ? g_settings_get_string(gnome_settings, "color-scheme") : NULL;
  gboolean system_dark = gtk_prefers_dark || g_strcmp0(scheme, "prefer-dark") == 0;
  gboolean dark = theme == TABIYA_SYSTEM ? system_dark : theme == TABIYA_DARK;
  GtkSettings *settings = gtk_settings_get_default();
  gboolean is_dark;
  g_object_get(settings, "gtk-application-prefer-dark-theme", &is_dark, NULL);
  if (dark != is_dark) {
    g_object_set(settings, "gtk-application-prefer-dark-theme", dark, NULL);
  }
}

// GTK 3 does not follow GNOME's dark style by itself.
static void follow_system_theme(void) {
  g_object_get(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", &gtk_prefers_dark, NULL);
  GSettingsSchemaSource *schemas = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchema) schema =
    schemas ? g_settings_schema_source_lookup(schemas, "org.gnome.desktop.interface", TRUE) : NULL;
  if (schema && g_settings_schema_has_key(schema, "color-scheme")) {
    gnome_settings = g_settings_new_full(schema, NULL, NULL);
    g_signal_connect(gnome_settings, "changed::color-scheme", G_CALLBACK(apply_theme), NULL);
  }
  apply_theme();
}

static gboolean set_theme(gpointer chosen) {
  theme = GPOINTER_TO_INT(chosen);
  apply_theme();
  return G_SOURCE_REMOVE;
}

void tabiya_set_theme(TabiyaTheme chosen) { g_idle_add(set_theme, GINT_TO_POINTER(chosen)); }

// Lays the page out at its real size while the window is still hidden.
static gboolean prepare_window(gpointer unused) {
  gtk_widget_show_all(gtk_bin_get_child(GTK_BIN(window)));
  gtk_widget_realize(GTK_WIDGET(window));
  return G_SOURCE_REMOVE;
}

// Wails starts hidden by showing its window and hiding it again. The first
// window to be given a child is that one, and no-show-all keeps it unseen.
static gboolean on_child_added(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer unused) {
  GObject *container = g_value_get_object(&values[0]);
  if (!GTK_IS_WINDOW(container) || gtk_window_get_window_type(GTK_WINDOW(container)) != GTK_WINDOW_TOPLEVEL) {
    return TRUE;
  }
  window = GTK_WINDOW(container);
  gtk_widget_set_no_show_all(GTK_WIDGET(window), TRUE);
  g_idle_add_full(G_PRIORITY_HIGH, prepare_window, NULL, NULL);
  return FALSE;
}

bool tabiya_start_gtk(void) {
  g_set_prgname("tabiya"); // ties the window to tabiya.desktop
  if (!gtk_init_check(NULL, NULL)) {
    return false;
  }
  // A blinking caret keeps an idle app busy. With blinking off WebKit redraws at every frame, so it stays on and takes days.
  g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", TRUE, "gtk-cursor-blink-time", G_MAXINT, NULL);
  follow_system_theme();
  g_type_class_ref(GTK_TYPE_CONTAINER);
  g_signal_add_emission_hook(g_signal_lookup("add", GTK_TYPE_CONTAINER), 0, on_child_added, NULL, NULL);
  return true;
}

// The monitor that the window was left on may be gone, or smaller now.
static void fit_on_a_monitor(void) {
  GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(window));
  GdkMonitor *monitor = place.positioned
    ? gdk_display_get_monitor_at_point(display, place.x + place.width / 2, place.y + place.height / 2)
    : gdk_display_get_monitor_at_window(display, gtk_widget_get_window(GTK_WIDGET(window)));
  if (!monitor) {
    return;
  }
  GdkRectangle area;
  gdk_monitor_get_workarea(monitor, &area);
  int width = MIN(place.width, area.width), height = MIN(place.height, area.height);
  int spare_x = area.width - width, spare_y = area.height - height;
  gtk_window_resize(window, width, height);
  if (place.positioned) {
    gtk_window_move(window, CLAMP(place.x, area.x, area.x + spare_x), CLAMP(place.y, area.y, area.y + spare_y));
  } else {
    gtk_window_move(window, area.x + spare_x / 2, area.y + spare_y / 2);
  }
}

static gboolean show_window(gpointer unused) {
  tabiya_adopt_menus(window);
  fit_on_a_monitor();
  if (place.maximised) {
    gtk_window_maximize(window);
  }
  gtk_widget_show(GTK_WIDGET(window));
  return G_SOURCE_REMOVE;
}

void tabiya_show_window(TabiyaPlace saved) {
  place = saved;
  g_idle_add(show_window, NULL);
}

static gboolean raise_window(gpointer unused) {
  guint32 time = GDK_CURRENT_TIME;
#ifdef GDK_WINDOWING_X11
  // Without a fresh time, window managers take the request for focus stealing.
  GdkWindow *surface = gtk_widget_get_window(GTK_WIDGET(window));
  if (GDK_IS_X11_WINDOW(surface)) {
    time = gdk_x11_get_server_time(surface);
  }
#endif
  gtk_window_present_with_time(window, time);
  return G_SOURCE_REMOVE;
}

void tabiya_raise_window(void) { g_idle_add(raise_window, NULL); }
