package play

import (
	"errors"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// ReportFault tells the user of a panic that was caught and logged elsewhere.
func (t *Table) ReportFault(err error) {
	t.background(func() { t.warn(view.WarnFault, err) })
}

// Dismiss removes the warning with a code, if it is one that may be dismissed.
func (t *Table) Dismiss(code string) view.Reply {
	return t.change(func() *view.Refusal {
		t.dismiss(code)
		return nil
	})
}

func (t *Table) dismiss(code string) {
	t.notices = slices.DeleteFunc(t.notices, func(notice view.Warning) bool { return notice.Code == code })
}

// warn points the user to the log.
func (t *Table) warn(code string, cause error) {
	t.notify(view.Warning{Code: code, Path: t.config.Faults.Path(), Detail: cause.Error()})
}

func (t *Table) notify(warning view.Warning) {
	t.dismiss(warning.Code)
	warning.Dismissible = true
	t.notices = append(t.notices, warning)
}

func (t *Table) noticeSetAside() {
	if path := t.config.Store.Health().SetAside; path != "" && path != t.setAside {
		t.setAside = path
		t.notify(view.Warning{Code: view.WarnSetAside, Path: path})
	}
}

func (t *Table) warnings() []view.Warning {
	warnings := []view.Warning{}
	if t.saveErr != nil {
		warning := view.Warning{Code: view.WarnSaveFailed, Path: t.config.Store.Folder(), Detail: t.saveErr.Error()}
		switch {
		case errors.Is(t.saveErr, store.ErrNewer):
			warning.Code, warning.Path = view.WarnNewerData, t.config.Store.Path()
		case errors.Is(t.saveErr, store.ErrInUse):
			warning.Code = view.WarnFolderInUse
		}
		warnings = append(warnings, warning)
	}
	return append(warnings, t.notices...)
}
