#include <stdbool.h>

struct _GtkWindow;

// Before the window exists. Items are numbered from the top, each before those of its submenu.
void tabiya_show_shortcut(int item, char key, bool shift);

// On GTK's thread, once the window has its menu bar.
void tabiya_adopt_menus(struct _GtkWindow *window);

// From any thread. Each takes one label a line, and frees them.
void tabiya_label_menus(char *labels);
void tabiya_label_dialogs(char *cancel_open_save);
