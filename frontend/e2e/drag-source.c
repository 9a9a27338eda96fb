// Stands in for a file manager: a window from which the file named in the argument can be dragged.
#include <gtk/gtk.h>

static void give_file(GtkWidget *widget, GdkDragContext *context, GtkSelectionData *data, guint info,
                      guint time, gpointer path) {
  gchar *uris[] = {g_filename_to_uri(path, NULL, NULL), NULL};
  gtk_selection_data_set_uris(data, uris);
}

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL), *icon = gtk_event_box_new();
  gtk_window_set_title(GTK_WINDOW(window), "Files");
  gtk_window_set_default_size(GTK_WINDOW(window), 120, 120);
  gtk_container_add(GTK_CONTAINER(window), icon);
  gtk_drag_source_set(icon, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(icon);
  g_signal_connect(icon, "drag-data-get", G_CALLBACK(give_file), argv[1]);
  gtk_widget_show_all(window);
  gtk_main();
}
