package explorer_test

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
	"github.com/tabiya-chess/tabiya/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func positionOf(fen string) rules.Position {
	position, _, err := rules.ParseFEN(fen)
	return must(position, err)
}

var starts = []rules.Position{
	rules.Start(), rules.Start(), rules.Start(), rules.Start960(518), rules.Start960(0),
	positionOf("4k2r/8/8/8/8/8/8/4K2R w Kk - 0 1"), positionOf("4k3/3p4/8/4P3/3p4/8/4P3/4K3 w - - 0 1"),
	positionOf("r3k2r/1P6/8/8/8/8/1p6/R3K2R b KQkq - 4 30"),
	// These two differ only in the turn and the colour of the piece on a1.
	positionOf("7k/8/8/8/8/8/7P/N6K w - - 0 1"), positionOf("7k/8/8/8/8/8/7P/n6K b - - 0 1"),
}

var (
	names   = []string{"Ann Lee", "Lee Bo", "Cy", "?"}
	results = []string{"1-0", "0-1", "1/2-1/2", "*"}
)

// trial changes a library at random.
type trial struct {
	*testapp.App
	*rand.Rand
	backup, earlier string
	collection      int64
	// seen has positions of every game that was ever made, also of those that are gone.
	seen []rules.Position
	// met notes the special cases that the comparisons have covered.
	met map[string]bool
}

func pick[T any](t *trial, from []T) T { return from[t.IntN(len(from))] }

// extend prefers a few moves, so that games transpose and repeat positions.
func (t *trial) extend(game *tree.Game, node *tree.Node) {
	position := game.PositionAt(node)
	for range t.IntN(12) {
		legal := position.LegalMoves()
		liked := slices.DeleteFunc(slices.Clone(legal), func(m rules.Move) bool {
			return !m.IsEnPassant() && !m.IsCastling() && m.Promotion() == rules.NoKind &&
				!strings.Contains("g1f3 f3g1 g8f6 f6g8 e2e4 d7d5 e4e5 f7f5 h2h3 h8g8", position.UCI(m))
		})
		if castling := slices.IndexFunc(legal, rules.Move.IsCastling); castling >= 0 && t.IntN(2) == 0 {
			liked = legal[castling:][:1]
		}
		if len(legal) == 0 {
			break
		}
		move := pick(t, legal)
		if roll := t.IntN(12); roll == 0 && !position.InCheck() {
			move = rules.NoMove
		} else if roll > 1 && len(liked) > 0 {
			move = pick(t, liked)
		}
		node = game.Add(node, move)
		line.Play(&position, move)
		t.seen = append(t.seen, position)
	}
}

func (t *trial) label(game *tree.Game) {
	game.SetTag("White", pick(t, names))
	game.SetTag("Black", pick(t, names))
	game.SetTag("Date", fmt.Sprintf("2024.01.%02d", 1+t.IntN(9)))
	game.SetTag("Result", pick(t, results))
}

func (t *trial) newGame() *tree.Game {
	game := tree.New(pick(t, starts))
	t.label(game)
	t.extend(game, game.Root)
	t.extend(game, game.Root) // a variation, which does not count
	return game
}

func (t *trial) find(query library.GameQuery) []int64 {
	return must(t.Library.Search(t.T.Context(), query)).IDs
}

func (t *trial) load(id int64) (stored view.StoredGame) {
	t.Must(t.Store.Read(t.T.Context(), func(tx *sql.Tx) (err error) {
		stored, err = t.Library.Load(t.T.Context(), tx, id)
		return err
	}))
	return stored
}

func (t *trial) some() []int64 {
	return slices.DeleteFunc(t.find(library.GameQuery{}), func(int64) bool { return t.IntN(5) > 0 })
}

func (t *trial) importGames() {
	// Ids skip to just before the end of a block, so that a few games fill several.
	t.Exec("UPDATE sqlite_sequence SET seq = (seq | 1023) + 1020 WHERE name = 'games'")
	var written []byte
	for range 12 {
		written = pgn.Append(written, t.newGame())
	}
	t.Import(string(written))
}

func (t *trial) edit() {
	for _, id := range t.some() {
		stored := t.load(id)
		if t.IntN(2) == 0 {
			t.label(stored.Game)
		} else if children := stored.Game.Root.Children(); len(children) > 1 {
			children[1].MakeMainLine()
		} else {
			t.extend(stored.Game, stored.Game.End())
		}
		t.Must(t.Save(func(ctx context.Context, tx *sql.Tx) error {
			return t.Library.Update(ctx, tx, id, stored.Revision, stored.Game)
		}))
	}
}

func (t *trial) merge() {
	written := pgn.Format(t.newGame())
	for _, id := range t.some() {
		game := t.load(id).Game
		game.Root.SetText(fmt.Sprint("Note ", t.Int()))
		written += pgn.Format(game)
	}
	t.Import(written)
}

func (t *trial) spoilIndex() {
	for _, path := range must(filepath.Glob(filepath.Join(t.Store.IndexFolder(), "*"))) {
		content := must(os.ReadFile(path))
		switch at := t.IntN(len(content) + 1); t.IntN(3) {
		case 0:
			content = content[:at]
		case 1:
			clear(content[at:])
		default:
			for ; at < len(content); at += 7 {
				content[at] ^= 1
			}
		}
		t.Must(os.WriteFile(path, content, 0o600))
	}
}

// swapDatabase puts back an earlier database beside today's index, and keeps today's for the next time.
func (t *trial) swapDatabase() {
	t.Close()
	now := string(must(os.ReadFile(t.Store.Path())))
	if t.earlier != "" {
		t.Must(os.WriteFile(t.Store.Path(), []byte(t.earlier), 0o600))
	}
	t.earlier = now
	t.Restart()
}

func (t *trial) changes() map[string]func() {
	ctx := t.T.Context()
	return map[string]func(){
		"import": t.importGames, "edit": t.edit, "merge": t.merge, "damage": t.spoilIndex, "an earlier database": t.swapDatabase,
		"play": func() {
			t.AddPlayed(pgn.Format(t.newGame()), pick(t, []term.Side{term.White, term.Black, ""}), view.Abandoned)
		},
		"collect":   func() { must(t.Library.MoveGames(ctx, t.some(), 0, t.collection)) },
		"delete":    func() { t.Must(t.Library.Delete(ctx, t.some())) },
		"undo":      func() { must(t.Bin.RestoreAll(ctx)) },
		"empty bin": func() { t.Must(t.Library.Delete(ctx, t.some())); t.Must(t.Bin.Empty(ctx)) },
		"restore":   func() { must(t.Backups.Restore(t.backup)) },
	}
}

func identity(position rules.Position) string {
	fields := strings.Fields(position.FEN())
	return fmt.Sprint(fields[:2], position.CastlingRooks(), position.EnPassant())
}

// replayed is a game as a plain replay sees it: the first move in each position, or nil where it ends.
type replayed struct {
	result term.Result
	first  map[string]*rules.Move
}

func (t *trial) replay(id int64) replayed {
	game := t.load(id).Game
	main, first := game.Line(), map[string]*rules.Move{}
	first[identity(main.Position())] = nil
	for ply, move := range slices.Backward(main.Moves) {
		here := identity(main.Upto(ply).Position())
		_, again := first[here]
		first[here], t.met["repetition"] = &move, t.met["repetition"] || again
	}
	return replayed{term.Result(game.Result()), first}
}

// scope returns a choice of games, for the explorer and for the list of games.
func (t *trial) scope() (view.PositionQuery, library.GameQuery) {
	var query view.PositionQuery
	if t.IntN(4) == 0 {
		query.Player = pick(t, []string{"lee", "ANN", "cy lee", "bo"})
	}
	if query.Mine = t.IntN(5) == 0; query.Mine || query.Player != "" {
		query.Side = pick(t, []term.Side{"", term.White, term.Black})
	}
	if t.IntN(4) == 0 {
		query.Collection = t.collection
	}
	return query, library.GameQuery{Player: query.Player, Mine: query.Mine, Colour: string(query.Side), Collection: query.Collection}
}

func (t *trial) compare(after string) {
	games := map[int64]replayed{}
	for _, id := range t.find(library.GameQuery{}) {
		games[id] = t.replay(id)
	}
	positions := slices.Clone(starts)
	for range 12 {
		positions = append(positions, pick(t, t.seen))
	}
	for _, position := range positions {
		query, search := t.scope()
		query.Position, query.Latest = position, 5
		var total view.Scores
		want, reached := map[rules.Move]view.Scores{}, []int64{}
		for _, id := range t.find(search) {
			move, found := games[id].first[identity(position)]
			if found {
				total.Count(games[id].result)
				reached = append(reached, id)
			}
			if move != nil {
				scores := want[*move]
				scores.Count(games[id].result)
				want[*move] = scores
				for name, is := range map[string]bool{
					"null": *move == rules.NoMove, "en passant": move.IsEnPassant(), "castling": move.IsCastling(), "promotion": move.Promotion() != rules.NoKind,
				} {
					t.met[name] = t.met[name] || is
				}
			}
		}
		found, got := must(t.Library.Explore(t.T.Context(), query)), map[rules.Move]view.Scores{}
		for _, move := range found.Moves {
			got[move.Move] = move.Scores
		}
		sorted := slices.IsSortedFunc(found.Moves, func(a, b view.PlayedMove) int { return b.Games - a.Games })
		if !maps.Equal(got, want) || !sorted || found.Total != total || !slices.Equal(found.Latest, reached[:min(5, len(reached))]) {
			t.T.Fatalf("after %s, %+v in %s:\ngot  %+v\nwant %v %v %v", after, search, position.FEN(), found, want, total, reached)
		}
		search.Position = position.FEN()
		if listed := t.find(search); !slices.Equal(listed, reached) {
			t.T.Fatalf("after %s, %+v lists %v and not %v", after, search, listed, reached)
		}
	}
}

func TestCountsEqualAPlainReplay(t *testing.T) {
	for seed := range uint64(2) {
		testapp.Run(t, func(a *testapp.App) {
			trial := &trial{App: a, Rand: rand.New(rand.NewPCG(seed, 17)), backup: filepath.Join(t.TempDir(), "b.tabiya"), met: map[string]bool{}}
			a.Adjust(func(chosen *settings.Settings) { chosen.BackgroundReview = false })
			a.Must(a.SetNames([]string{"Ann Lee"}))
			trial.collection = must(a.Library.AddCollection(a.T.Context(), "Club"))
			for range 3 {
				trial.importGames()
				trial.changes()["collect"]()
			}
			a.Must(a.Backups.BackUp(trial.backup))
			changes := trial.changes()
			order := slices.Repeat(slices.Sorted(maps.Keys(changes)), 2)
			trial.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
			for _, name := range order {
				changes[name]()
				trial.compare(name) // beside the indexing in the background
				synctest.Wait()
			}
			a.Equal(trial.met, "map[castling:true en passant:true null:true promotion:true repetition:true]")
		})
	}
}
