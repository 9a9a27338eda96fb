package app

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/backup"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/people"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/repertoire"
	"github.com/tabiya-chess/tabiya/internal/feature/reviews"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// EventRestored carries a RestoreNews.
const EventRestored = "restored"

// RestoreNews says that a restore has added to the people, the games and their progress.
type RestoreNews struct {
	// Elsewhere is set if tabiya-cli did it.
	Elsewhere bool `json:"elsewhere"`
	// The person has the backup's settings and boards now, or only at the next launch.
	Reopened bool `json:"reopened"`
	Later    bool `json:"later"`
}

// Restorers returns every feature's part in a restore, in their order. They need no session.
func Restorers(games *library.Library) []feature.Restorer {
	boards, record := play.Restorers(play.Config{Library: games, OnLengthened: reviews.DropOthers})
	return []feature.Restorer{
		people.Restorer(), settings.Restorer(), boards, games.Restorer(reviews.DropOthers), record, reviews.Restorer(), practice.Restorer(),
		repertoire.Restorer(),
	}
}

// Backups binds backing up and restoring.
type Backups struct{ app *App }

// BackUp asks for a file and writes a backup to it.
func (b *Backups) BackUp() error {
	path, err := b.app.Desktop.SaveFile(text.New("backup.chooser-save").String(), backup.FileName())
	if err != nil || path == "" {
		return err
	}
	return Try(b.app, func(s *Session) error { return s.Backups.BackUp(path) })
}

// Restore asks for backups and joins each to the data folder.
func (b *Backups) Restore() error {
	paths, err := b.app.Desktop.OpenFiles(text.New("backup.chooser-restore").String(), text.New("backup.files").String(), store.BackupExtension)
	if err != nil {
		return err
	}
	return b.app.restore(paths)
}

func (b *Backups) Cancel() error { return Do(b.app, func(s *Session) { s.Backups.Cancel() }) }

func (b *Backups) Status() (backup.Status, error) {
	return Get(b.app, func(s *Session) backup.Status { return s.Backups.Status() })
}

func (b *Backups) Copies() (backup.Copies, error) {
	return Get(b.app, func(s *Session) backup.Copies { return s.Backups.Copies() })
}

// restore stops at the first backup that does not go through.
func (a *App) restore(paths []string) (err error) {
	for whole := true; whole && err == nil && len(paths) > 0; paths = paths[1:] {
		err = Try(a, func(s *Session) error {
			done, err := s.Backups.Restore(paths[0])
			if whole = s.Backups.Status().State == jobs.Done; done.Began {
				a.showRestored(s, done.Fresh, RestoreNews{})
			}
			return err
		})
	}
	return err
}

// noticeRestore shows what tabiya-cli has restored since the last call.
func (a *App) noticeRestore(s *Session) bool {
	fresh, restored := s.Store.TakeRestoreNote()
	if restored {
		a.showRestored(s, fresh, RestoreNews{Elsewhere: true})
	}
	return restored
}

// showRestored leaves play alone, unless the present person had done nothing and now has the
// backup's settings and boards.
func (a *App) showRestored(s *Session, fresh []int64, news RestoreNews) {
	if s.Jobs.Context().Err() != nil {
		return // the next session reads everything
	}
	isFresh := slices.Contains(fresh, s.Person)
	news.Reopened = isFresh && s.checkMayLeave() == nil
	if news.Later = isFresh && !news.Reopened; news.Reopened {
		_ = a.reopen(func() error { return nil }) // a failure to open shows at the next call
	} else {
		s.People.Reload()
		s.Table.ReloadRecord()
		s.gamesChanged()
	}
	a.Desktop.Emit(EventRestored, news)
}
