// Package repertoire keeps the openings that a person means to play, with each side. A repertoire is
// chapters of PGN, joined by position, so that a transposition is one place.
package repertoire

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// keptFor is how long a book that nobody asks for stays in memory.
const keptFor = 30 * time.Second

// Service is safe for concurrent use.
type Service struct {
	env      feature.Env
	onChange func()

	mu     sync.Mutex
	cached map[term.Side]cachedBook
	forget *jobs.Job
}

// cachedBook is never edited. A change reads a book of its own.
type cachedBook struct {
	*book
	change   int64
	chapters int
}

// New returns a service that has not touched the store yet. It calls onChange after each edit.
func New(env feature.Env, onChange func()) *Service {
	return &Service{env: env, onChange: onChange, cached: map[term.Side]cachedBook{}}
}

func (s *Service) owner(side term.Side) owner { return owner{s.env.Person, term.SideOf(side.Color())} }

func (s *Service) book(ctx context.Context, tx *sql.Tx, side term.Side) (*book, error) {
	o, chapters := s.owner(side), 0
	last, err := o.lastChange(ctx, tx)
	err = cmp.Or(err, tx.QueryRowContext(ctx, "SELECT count(*) FROM repertoire_chapters"+ofOwner, o.person, o.side).Scan(&chapters))
	if err != nil || chapters == 0 {
		return o.bookOf(nil), err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if held := s.cached[o.side]; held.change != last.ID || held.chapters != chapters {
		texts, err := o.texts(ctx, tx)
		if err != nil {
			return o.bookOf(nil), err
		}
		s.cached[o.side] = cachedBook{o.bookOf(texts), last.ID, chapters}
	}
	if s.forget != nil {
		s.forget.Cancel()
	}
	s.forget = s.env.Jobs.After(keptFor, s.clearCache)
	return s.cached[o.side].book, nil
}

func (s *Service) clearCache() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.cached)
}

func (s *Service) read(work func(context.Context, *sql.Tx) error) error {
	ctx := s.env.Jobs.Context()
	return s.env.Store.Read(ctx, func(tx *sql.Tx) error { return work(ctx, tx) })
}

// open returns an empty book with any error.
func (s *Service) open(side term.Side) (*book, error) {
	b := s.owner(side).bookOf(nil)
	err := s.read(func(ctx context.Context, tx *sql.Tx) (err error) {
		b, err = s.book(ctx, tx, side)
		return err
	})
	return b, err
}

func (s *Service) save(write func(context.Context, *sql.Tx) error) error {
	err := s.env.Save(write)
	if err == nil {
		s.clearCache()
		s.env.Emit(EventChanged, nil)
		s.onChange()
	}
	return err
}

func (s *Service) change(side term.Side, kind ChangeKind, edit func(*book) error) (done Change, err error) {
	err = s.save(func(ctx context.Context, tx *sql.Tx) (err error) {
		done, err = s.owner(side).change(ctx, tx, kind, edit)
		return err
	})
	return done, err
}

// Contents describes a repertoire.
func (s *Service) Contents(side term.Side) (contents Contents, err error) {
	err = s.read(func(ctx context.Context, tx *sql.Tx) error {
		b, bookErr := s.book(ctx, tx, side)
		contents = Contents{Positions: len(b.prepared()), Chapters: []Chapter{}}
		for _, c := range b.chapters {
			contents.Chapters = append(contents.Chapters, Chapter{c.id, c.title(), openings.Of(c.Line()).Name, len(c.choices)})
		}
		last, err := s.owner(side).lastChange(ctx, tx)
		if last.ID != 0 {
			contents.Last = &last
		}
		return cmp.Or(bookErr, err)
	})
	return contents, err
}

// title prefers the tags in which a study or a course names its chapter.
func (c *chapter) title() string {
	const longest = 120
	players := slices.DeleteFunc([]string{known(c.Game, "White"), known(c.Game, "Black")}, func(name string) bool { return name == "" })
	letters := []rune(cmp.Or(known(c.Game, "ChapterName"), strings.Join(players, " · "), known(c.Game, "Event")))
	for _, side := range []term.Side{term.White, term.Black} {
		if own := ownChapterName(side); string(letters) == own.InEnglish() {
			return own.String()
		}
	}
	return string(letters[:min(len(letters), longest)])
}

// ChapterText returns a chapter as PGN.
func (s *Service) ChapterText(id int64) (written string, err error) {
	err = s.read(func(ctx context.Context, tx *sql.Tx) error {
		return store.Found(tx.QueryRowContext(ctx, "SELECT pgn FROM repertoire_chapters WHERE id = ? AND person = ?", id, s.env.Person).Scan(&written))
	})
	return written, err
}

// Look returns what a repertoire has at the end of a line.
func (s *Service) Look(side term.Side, shown feature.NotedLine) (Here, error) {
	b, err := s.open(side)
	position := shown.Position()
	here := Here{Mine: position.Turn() == side.Color(), Moves: []view.NotedMove{}, Obstacle: text.OfAny(b.check(shown.Line))}
	here.CanAdd = here.Obstacle == nil && b.lacks(shown)
	if at := b.at(&position); at != nil {
		for _, c := range at.choices {
			here.Moves = append(here.Moves, view.NotedMove{Move: view.NewMove(position, c.move), Comment: c.words()})
		}
	}
	if last := len(shown.Moves) - 1; last >= 0 {
		if c := b.at(new(shown.Upto(last).Position())).choice(shown.Moves[last]); c != nil {
			here.Comment = c.words()
		}
	}
	return here, err
}

// Add adds a line with its comments.
func (s *Service) Add(side term.Side, shown feature.NotedLine) (Change, error) {
	return s.change(side, Addition, func(b *book) error { return b.add(shown) })
}

// Remove removes a position's move, with what only it leads to.
func (s *Service) Remove(side term.Side, fen, written string) (Change, error) {
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		return Change{}, err
	}
	return s.change(side, Removal, func(b *book) error {
		move, err := position.ParseMove(written)
		if gone := b.at(&position).choice(move); err == nil && gone != nil {
			b.remove(gone)
		}
		return err
	})
}

// RemoveChapter removes one chapter.
func (s *Service) RemoveChapter(side term.Side, id int64) (Change, error) {
	return s.change(side, Removal, func(b *book) error { b.drop(func(c *chapter) bool { return c.id == id }); return nil })
}

// Clear removes every chapter.
func (s *Service) Clear(side term.Side) (Change, error) {
	return s.change(side, Removal, func(b *book) error { b.drop(func(*chapter) bool { return true }); return nil })
}

// Undo takes back a change, if it is the latest.
func (s *Service) Undo(side term.Side, id int64) error {
	return s.save(func(ctx context.Context, tx *sql.Tx) error { return s.owner(side).undo(ctx, tx, id) })
}
