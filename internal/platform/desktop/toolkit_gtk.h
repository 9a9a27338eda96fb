#include <stdbool.h>

typedef struct {
  int x, y, width, height;
  bool positioned, maximised;
} TabiyaPlace;

typedef enum { TABIYA_SYSTEM, TABIYA_LIGHT, TABIYA_DARK } TabiyaTheme;

// Before the window exists.
bool tabiya_start_gtk(void);

// From any thread.
void tabiya_show_window(TabiyaPlace place);
void tabiya_raise_window(void);
void tabiya_set_theme(TabiyaTheme theme);
