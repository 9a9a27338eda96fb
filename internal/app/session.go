package app

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/backup"
	"github.com/tabiya-chess/tabiya/internal/feature/insights"
	"github.com/tabiya-chess/tabiya/internal/feature/learn"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/people"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/programs"
	"github.com/tabiya-chess/tabiya/internal/feature/repertoire"
	"github.com/tabiya-chess/tabiya/internal/feature/reviews"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// Session is an open data folder with every feature over it. Closing it ends all their work.
type Session struct {
	feature.Env
	Settings   *settings.Service
	Library    *library.Library
	Imports    *library.Queue
	Bin        *library.Bin
	Table      *play.Table
	People     *people.Service
	Reviews    *reviews.Service
	Board      *analysis.Board
	Programs   *programs.Service
	Practice   *practice.Service
	Learn      *learn.Service
	Repertoire *repertoire.Service
	Insights   *insights.Service
	Backups    *backup.Service

	warnings    *warnings
	wakeIndexer func()
}

// Options are how a session differs between the app and a test.
type Options struct {
	Emit func(event string, payload any)
	// Nodes, if set, replaces the size of the coach's searches.
	Nodes int64
}

// Open opens a data folder and joins the features. It cannot fail, because play must go on: the
// warnings tell what is wrong. Slow work is left to jobs.
func Open(folder string, options Options) *Session {
	s := &Session{Env: feature.Env{
		Store: store.OpenForApp(folder, schema.Current().Rebuilding(library.Recatalogue)), Engines: engines.New(0, 0), Emit: options.Emit, Nodes: options.Nodes,
	}}
	s.Store.TakeRestoreNote() // what it tells of is read below
	s.Person = people.Current(s.Store)
	s.warnings = &warnings{store: s.Store, emit: s.Emit}
	s.Warn = s.warnings.add
	s.Jobs = jobs.NewRunner(fault.NewLog(store.LogPath(folder)), func(err error) { s.Warn(view.WarnFault, err) })
	s.Saves = jobs.NewSaves(s.Jobs, s.warnings.setSaveError)
	s.join()

	s.warnings.noticeDamage()
	s.Store.OnReset(func() {
		s.warnings.noticeDamage()
		_ = s.Saves.Retry() // a failure has its warning
	})
	s.Library.OnChange(func(view.GamesChange) { s.gamesChanged() })
	s.gamesChanged()
	s.Jobs.Start(s.Bin.Tend, nil)
	return s
}

// join makes the features, and gives each what it needs of the others.
func (s *Session) join() {
	s.Settings = settings.Open(s.Env)
	s.Library = NewLibrary(s.Store)
	s.wakeIndexer = s.Library.KeepIndexed(s.Jobs)
	s.Imports = library.NewQueue(s.Library, s.Jobs, s.Engines.Hold, func(status library.ImportStatus) { s.Emit(library.EventImport, status) })
	s.People = people.New(s.Env, people.Config{
		Played:    func(ctx context.Context, tx *sql.Tx) ([]feature.PlayedGame, error) { return s.Table.Played(ctx, tx) },
		Summaries: s.Library.Summaries, ImportedWith: s.Library.ImportedWith,
		OnRename: func(ctx context.Context, tx *sql.Tx, person int64, former, name string) error {
			return s.Table.RenameInGames(ctx, tx, person, former, name)
		},
		OnRemove: func(ctx context.Context, tx *sql.Tx, person int64) error {
			return s.Table.ClearBoardOf(ctx, tx, person)
		},
	})
	s.Reviews = reviews.New(s.Env, reviews.Config{
		Subject:   s.subject,
		OwnSides:  s.toReview,
		Automatic: func() bool { return s.Settings.Get().BackgroundReview },
		OnChange:  func() { s.Practice.Wake() },
	})
	s.Insights = insights.New(s.Env, insights.Config{People: s.People, Library: s.Library, Reviews: s.Reviews})
	s.Repertoire = repertoire.New(s.Env, func() { s.Practice.Wake() })
	s.Practice = practice.New(s.Env, practice.Config{
		Repertoire: s.Repertoire,
		People:     s.People, Reviews: s.Reviews, Subject: s.subject, HasImportedGames: s.Library.HasImported, TimeControls: s.Library.TimeControls,
	})
	s.Table = play.New(s.Env, play.Config{
		Choose: s.Engines.Choose, ReplyDelay: play.VisibleReply, Library: s.Library, OnArchived: s.gamesChanged, OnLengthened: s.Reviews.KeepOnly,
		OnMistake: s.Practice.KeepMistake, SwapNames: s.swapNames, Preferences: s.preferences,
	})
	s.Programs = programs.Open(s.Env, func() { s.Board.FollowProgram() })
	s.Board = analysis.NewBoard(s.Env, analysis.Config{
		Library: s.Library, Live: s.Table, OwnSide: s.People.SideIn, OnSaved: s.Reviews.KeepOnly, OnDetails: s.gamesChanged, Program: s.Programs.Chosen,
	})
	s.Library.Accuracies, s.Library.Outcomes, s.Library.Mine = s.Reviews.Accuracies, s.People.Outcomes, s.People.Mine
	s.Bin = library.NewBin(s.Library, s.Jobs, library.BinConfig{BeforeRemoval: s.Table.ClearFinished, OnRemove: play.ForgetFinished})
	s.Backups = backup.New(s.Env, Restorers(s.Library))
	s.Learn = learn.New(s.Env, s.Practice)
	s.Table.Resume()
}

// NewLibrary returns the library with what it needs of the other features even without a session.
func NewLibrary(data *store.Store) *library.Library {
	games := library.New(data)
	games.OnUnite = append(games.OnUnite, reviews.UniteGames, practice.UniteGames)
	return games
}

// Close ends the features' work, saves what is left and releases the folder.
func (s *Session) Close() {
	s.Table.Close()
	s.Board.Leave()
	s.Imports.Cancel()
	s.Jobs.Close()
	s.Engines.Close()
	_ = s.Saves.Retry() // nobody is left to warn
	if err := s.Store.Close(); err != nil {
		s.Jobs.Log.Printf("close the database: %v", err)
	}
}

// SetSettings replaces the settings, and has the features follow them.
func (s *Session) SetSettings(chosen settings.Settings) (settings.Settings, error) {
	err := s.Settings.Set(chosen)
	s.Table.Refresh()
	s.gamesChanged()
	return s.Settings.Get(), err
}

// SetNames says under which names the person plays in imported games.
func (s *Session) SetNames(names []string) error {
	defer s.gamesChanged()
	return s.People.SetNames(names)
}

func (s *Session) preferences() play.Preferences {
	chosen, names := s.Settings.Get(), map[int64]string{}
	for _, person := range s.People.All() {
		names[person.ID] = person.Name
	}
	return play.Preferences{People: names, Names: [2]string{chosen.WhiteName, chosen.BlackName}, Premoves: chosen.Premoves, DrawOffers: chosen.DrawOffers, Coach: chosen.Coach}
}

func (s *Session) swapNames() {
	chosen := s.Settings.Get()
	chosen.WhiteName, chosen.BlackName = chosen.BlackName, chosen.WhiteName
	_ = s.Settings.Set(chosen) // they were valid before
	s.Emit(settings.EventChanged, chosen)
}

func (s *Session) gamesChanged() {
	s.wakeIndexer()
	s.Reviews.Wake()
	s.Practice.Wake()
}

func (s *Session) subject(ctx context.Context, tx *sql.Tx, gameID int64) (feature.Subject, error) {
	stored, err := s.Library.Load(ctx, tx, gameID)
	if err != nil {
		return feature.Subject{}, err
	}
	own, err := s.People.SideIn(ctx, tx, gameID)
	return feature.Subject{GameID: gameID, Line: stored.Game.Line(), You: own.Side}, err
}
