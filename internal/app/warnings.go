package app

import (
	"errors"
	"slices"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// EventWarnings carries Warnings.
const EventWarnings = "warnings"

// Warnings are all that stand. A list with a lower revision is out of date.
type Warnings struct {
	Revision int64          `json:"revision"`
	List     []view.Warning `json:"list"`
}

// warnings keeps one warning of each kind, until its cause has gone or it is dismissed.
type warnings struct {
	store *store.Store
	emit  func(string, any)

	mu       sync.Mutex
	standing []view.Warning
}

func newWarning(code view.WarningCode, path string, cause error) view.Warning {
	return view.Warning{Code: code, Title: text.New("warning.title-" + string(code)), Body: text.New("warning."+string(code), "path", path, "cause", text.Of(cause))}
}

// add shows a warning that points to the log.
func (w *warnings) add(code view.WarningCode, cause error) {
	warning := newWarning(code, store.LogPath(w.store.Folder()), cause)
	warning.Dismissible = true
	w.replace(func(old view.Warning) bool { return old.Code == code }, warning)
}

func (w *warnings) dismiss(code view.WarningCode) {
	w.replace(func(old view.Warning) bool { return old.Dismissible && old.Code == code })
}

// setSaveError shows why saving fails, in the one warning that cannot be dismissed.
func (w *warnings) setSaveError(err error) {
	var failing []view.Warning
	switch {
	case errors.Is(err, store.ErrNewer):
		failing = append(failing, newWarning(view.WarnNewerData, w.store.Path(), err))
	case errors.Is(err, store.ErrInUse):
		failing = append(failing, newWarning(view.WarnFolderInUse, w.store.Folder(), err))
	case err != nil:
		failing = append(failing, newWarning(view.WarnSaveFailed, w.store.Folder(), err))
	}
	w.replace(func(old view.Warning) bool { return !old.Dismissible }, failing...)
}

func (w *warnings) noticeDamage() {
	if health := w.store.Health(); health.Loss != nil {
		warning := newWarning(view.WarnSetAside, health.SetAside, *health.Damage())
		warning.Dismissible = true
		w.replace(func(old view.Warning) bool { return old.Code == view.WarnSetAside }, warning)
	}
}

func (w *warnings) replace(old func(view.Warning) bool, with ...view.Warning) {
	w.mu.Lock()
	w.standing = append(with, slices.DeleteFunc(w.standing, old)...)
	w.mu.Unlock()
	w.emit(EventWarnings, w.get())
}

func (w *warnings) get() Warnings {
	w.mu.Lock()
	defer w.mu.Unlock()
	return Warnings{feature.NextSerial(), append([]view.Warning{}, w.standing...)}
}

// Warnings returns the warnings that stand.
func (s *Session) Warnings() Warnings { return s.warnings.get() }

// Dismiss removes a warning, if it is one that may be dismissed.
func (s *Session) Dismiss(code view.WarningCode) { s.warnings.dismiss(code) }
