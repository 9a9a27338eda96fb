//go:build linux && cgo && (production || dev)

// What Wails does not offer on GTK: menus and dialog buttons that follow the
// language, and shortcuts that a menu shows but leaves to the page.

#include "menus_gtk.h"

#include <gtk/gtk.h>
#include <stdlib.h>

typedef struct {
  int item;
  guint key;
  GdkModifierType modifiers;
} Shortcut;

static GSList *shortcuts;
static GPtrArray *items;
static GStrv menu_labels, dialog_labels;

void tabiya_show_shortcut(int item, char key, bool shift) {
  Shortcut *shortcut = g_new(Shortcut, 1);
  *shortcut = (Shortcut){item, key, GDK_CONTROL_MASK | (shift ? GDK_SHIFT_MASK : 0)};
  shortcuts = g_slist_prepend(shortcuts, shortcut);
}

static void collect_items(GtkWidget *widget, gpointer unused) {
  if (GTK_IS_MENU_ITEM(widget)) {
    g_ptr_array_add(items, widget);
    widget = gtk_menu_item_get_submenu(GTK_MENU_ITEM(widget));
  }
  if (GTK_IS_CONTAINER(widget)) {
    gtk_container_foreach(GTK_CONTAINER(widget), collect_items, NULL);
  }
}

static void apply_menu_labels(void) {
  for (guint i = 0; items && menu_labels && i < items->len && menu_labels[i]; i++) {
    if (!GTK_IS_SEPARATOR_MENU_ITEM(items->pdata[i])) {
      gtk_menu_item_set_label(items->pdata[i], menu_labels[i]);
    }
  }
}

void tabiya_adopt_menus(GtkWindow *window) {
  items = g_ptr_array_new();
  collect_items(GTK_WIDGET(window), NULL);
  for (GSList *entry = shortcuts; entry; entry = entry->next) {
    Shortcut *shortcut = entry->data;
    GtkWidget *label = gtk_bin_get_child(items->pdata[shortcut->item]);
    gtk_accel_label_set_accel(GTK_ACCEL_LABEL(label), shortcut->key, shortcut->modifiers);
  }
  apply_menu_labels();
}

static void replace_labels(GStrv *labels, char *lines) {
  g_strfreev(*labels);
  *labels = g_strsplit(lines, "\n", -1);
  free(lines);
}

static gboolean label_menus(gpointer lines) {
  replace_labels(&menu_labels, lines);
  apply_menu_labels();
  return G_SOURCE_REMOVE;
}

void tabiya_label_menus(char *labels) { g_idle_add(label_menus, labels); }

static void label_button(GtkDialog *dialog, int response, const char *label) {
  GtkWidget *button = gtk_dialog_get_widget_for_response(dialog, response);
  if (GTK_IS_BUTTON(button)) {
    gtk_button_set_label(GTK_BUTTON(button), label);
  }
}

static gboolean on_realize(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer unused) {
  GObject *widget = g_value_get_object(&values[0]);
  if (GTK_IS_FILE_CHOOSER_DIALOG(widget)) {
    gboolean saves = gtk_file_chooser_get_action(GTK_FILE_CHOOSER(widget)) == GTK_FILE_CHOOSER_ACTION_SAVE;
    label_button(GTK_DIALOG(widget), GTK_RESPONSE_CANCEL, dialog_labels[0]);
    label_button(GTK_DIALOG(widget), GTK_RESPONSE_ACCEPT, dialog_labels[saves ? 2 : 1]);
  }
  return TRUE;
}

static gboolean label_dialogs(gpointer lines) {
  if (!dialog_labels) {
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL, NULL);
  }
  replace_labels(&dialog_labels, lines);
  return G_SOURCE_REMOVE;
}

void tabiya_label_dialogs(char *cancel_open_save) { g_idle_add(label_dialogs, cancel_open_save); }
