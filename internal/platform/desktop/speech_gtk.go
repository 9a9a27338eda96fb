//go:build linux && cgo && (production || dev)

package desktop

/*
#include <gtk/gtk.h>

// Orca reads out an info bar that appears, and leaves its own place in the page alone.
// This one exists only for the screen reader.
typedef AtkObject UnseenBar;
typedef AtkObjectClass UnseenBarClass;
G_DEFINE_TYPE(UnseenBar, unseen_bar, ATK_TYPE_OBJECT)

static AtkStateSet *unseen_bar_states(AtkObject *bar) {
	AtkStateType states[] = {ATK_STATE_ENABLED, ATK_STATE_SENSITIVE, ATK_STATE_VISIBLE, ATK_STATE_SHOWING};
	AtkStateSet *set = atk_state_set_new();
	atk_state_set_add_states(set, states, G_N_ELEMENTS(states));
	return set;
}

static void unseen_bar_class_init(UnseenBarClass *class) { class->ref_state_set = unseen_bar_states; }
static void unseen_bar_init(UnseenBar *bar) {}

// The accessibility bridge keeps the bar for as long as Orca may ask about it.
static gboolean show_unseen_bar(gpointer words) {
	g_autoptr(GList) windows = gtk_window_list_toplevels();
	for (GList *entry = windows; entry; entry = entry->next) {
		if (gtk_window_is_active(entry->data)) {
			g_autoptr(AtkObject) bar = g_object_new(unseen_bar_get_type(), NULL);
			atk_object_set_role(bar, ATK_ROLE_INFO_BAR);
			atk_object_set_name(bar, words);
			atk_object_set_parent(bar, gtk_widget_get_accessible(entry->data));
			atk_object_notify_state_change(bar, ATK_STATE_SHOWING, TRUE);
		}
	}
	return G_SOURCE_REMOVE;
}

static void speak(char *words) { g_idle_add_full(G_PRIORITY_DEFAULT, show_unseen_bar, words, free); }
*/
import "C"

// From GNOME 47 on, which has ATK 2.54, Orca reads WebKit's pages as it does any browser's.
const atkOfOrca47 = 54

func (toolkit) speak(words string) {
	if C.atk_get_minor_version() < atkOfOrca47 {
		C.speak(C.CString(words))
	}
}
