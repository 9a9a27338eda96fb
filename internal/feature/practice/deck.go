package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const (
	// dailyArrivals is how many waiting cards of each source become due in a day.
	dailyArrivals = 5
	// The drills of a game that was played here within freshDays do not wait.
	freshDays = 7
)

// card is a drill, or a position of the person's own or of their repertoire.
type card struct {
	identity
	// row is its exercise, and content the one whose drill is shown.
	row, content int64
	motif        review.Motif
	loss         float64
	title        string
	// own is the side that made the mistake. Without a game it has only a day and any opponent.
	own      feature.OwnSide
	fresh    bool
	schedule schedule
	state    State
}

// deck is all that a person has to practise, as it stands today.
type deck struct {
	// cards has those that were never tried in the order of their arrival.
	cards    []card
	attempts history
	sides    []feature.OwnSide
	limits   Limits
	allows   func(feature.OwnSide) bool
}

func (s *Service) readDeck(ctx context.Context, tx *sql.Tx) (d deck, err error) {
	var errs [6]error
	var held, found []card
	var retired []int64
	d.sides, errs[0] = s.config.People.OwnSides(ctx, tx)
	d.limits, d.allows, errs[1] = s.readLimits(ctx, tx, d.sides)
	d.attempts, errs[2] = s.log.history(ctx, tx)
	held, errs[3] = keptCards(ctx, tx, s.env.Person)
	found, errs[4] = gameCards(ctx, tx, d.sides)
	retired, errs[5] = store.Column[int64](ctx, tx, "SELECT exercise FROM retirements WHERE person = ? AND retired ORDER BY exercise", s.env.Person)

	schedules, day := d.attempts.schedules(), today()
	isRetired := func(c card) bool { _, found := slices.BinarySearch(retired, c.row); return found }
	d.cards = withoutTwins(held, found, func(c card) bool { return schedules[c.identity].due != "" || isRetired(c) })
	for i := range d.cards {
		c := &d.cards[i]
		switch c.schedule = schedules[c.identity]; {
		case isRetired(*c):
			c.state = Retired
		case c.source == fromDrill && !d.allows(c.own):
			c.state = Outside
		default:
			c.state = c.stateOn(day)
		}
	}
	d.sortByUse()
	d.admit(day)
	return d, cmp.Or(errs[:]...)
}

// stateOn is the state of a card that is in use.
func (c card) stateOn(day string) State {
	switch {
	case c.schedule.due == "" && !c.fresh:
		return Waiting
	case c.schedule.daysUntilDue(day) > 0:
		return Later
	}
	return Due
}

func keptCards(ctx context.Context, tx *sql.Tx, person int64) ([]card, error) {
	return store.Collect(ctx, tx, func(rows *sql.Rows, c *card) error {
		var at int64
		var single bool
		err := rows.Scan(&c.row, &c.source, &c.position, &c.moves, &at, &c.motif, &c.loss, &c.own.Opponent.Level, &c.own.Opponent.Rating, &c.title, &single)
		c.content, c.own.Game.Day = c.row, view.DayOf(time.Unix(at, 0))
		c.fresh = single || c.source == fromDrill && c.own.Game.Day >= firstFreshDay()
		return err
	}, `SELECT id, source, position, moves, at, coalesce(content ->> '$.drill.motif', ''), coalesce(content ->> '$.drill.loss', 0),
			coalesce(content ->> '$.opponent.level', 0), coalesce(content ->> '$.opponent.rating', 0),
			coalesce(content ->> '$.own.title', ''), coalesce(content ->> '$.own.single', 0)
		FROM kept_exercises JOIN exercises ON id = exercise WHERE person = ? AND json_valid(content) ORDER BY at DESC, id`, person)
}

// gameCards returns the drills of some sides, in their order. Those of other sides keep their
// schedule, and return with the side.
func gameCards(ctx context.Context, tx *sql.Tx, sides []feature.OwnSide) (cards []card, err error) {
	all, err := store.Collect(ctx, tx, func(rows *sql.Rows, c *card) error {
		return rows.Scan(&c.row, &c.source, &c.gameID, &c.position, &c.moves, &c.own.Side, &c.motif, &c.loss)
	}, `SELECT id, source, game_id, position, moves, side, motif, iif(json_valid(drill), coalesce(drill ->> 'loss', 0), 0)
		FROM drills JOIN exercises ON id = exercise ORDER BY id`)
	bySide, since := map[gameSide][]card{}, firstFreshDay()
	for _, c := range all {
		bySide[gameSide{c.gameID, c.own.Side}] = append(bySide[gameSide{c.gameID, c.own.Side}], c)
	}
	for _, own := range sides {
		for _, c := range bySide[gameSide{own.Game.ID, own.Side}] {
			c.content, c.own, c.fresh = c.row, own, own.Game.Source == view.SourcePlayed && own.Game.Day >= since
			cards = append(cards, c)
		}
	}
	return cards, err
}

func firstFreshDay() int { return view.DayOf(time.Now().AddDate(0, 0, -freshDays)) }

// withoutTwins makes one card of a mistake that the coach caught and that a review found too. A card
// that the person has worked on always stays.
func withoutTwins(held, found []card, touched func(card) bool) []card {
	caught, dropped := map[identity]int{}, map[int64]bool{}
	for i, c := range held {
		caught[c.identity] = i
	}
	for _, c := range found {
		i, isTwin := caught[identity{fromDrill, 0, c.position, c.moves}]
		switch {
		case !isTwin:
		case touched(c):
			dropped[held[i].row] = !touched(held[i])
		default:
			if dropped[c.row] = true; held[i].own.Game.ID == 0 {
				held[i].content, held[i].own, held[i].motif = c.row, c.own, c.motif
			}
		}
	}
	return slices.DeleteFunc(append(held, found...), func(c card) bool { return dropped[c.row] })
}

// mistakes counts the drills in use by their kind.
func (d *deck) mistakes() (counts map[review.Motif]int, total int) {
	counts = map[review.Motif]int{}
	for _, c := range d.cards {
		if c.source == fromDrill && c.state.inUse() {
			counts[c.motif]++
			total++
		}
	}
	return counts, total
}

// sortByUse prefers a mistake that is recent, costly, concrete and of a kind that the person often
// makes. The person's own positions keep their order.
func (d *deck) sortByUse() {
	const mostLoss, halfUseMonths = 50, 6
	counts, total := d.mistakes()
	months := func(day int) int { return day/10000*12 + day/100%100 }
	now, use := months(view.DayOf(time.Now())), map[int64]float64{}
	for _, c := range d.cards {
		age, share := max(0, now-months(c.own.Game.Day)), float64(counts[c.motif])/float64(max(1, total))
		if use[c.row] = min(c.loss, mostLoss) * (1 + share) / (1 + float64(age)/halfUseMonths); c.motif.IsQuiet() {
			use[c.row] /= 2
		}
	}
	slices.SortStableFunc(d.cards, func(a, b card) int { return cmp.Compare(use[b.row], use[a.row]) })
}

// admit makes due as many waiting cards as the day still has room for. Nothing is stored, so days
// away from the app pile nothing up.
func (d *deck) admit(day string) {
	arrived := map[source]int{}
	for _, c := range d.cards {
		if !c.fresh && c.schedule.firstDay == day {
			arrived[c.source]++
		}
	}
	for i, c := range d.cards {
		if c.state == Waiting && arrived[c.source] < dailyArrivals {
			d.cards[i].state = Due
			arrived[c.source]++
		}
	}
}

func (d *deck) count(matches func(card) bool) (count int) {
	for _, c := range d.cards {
		if matches(c) {
			count++
		}
	}
	return count
}

func (s State) inUse() bool { return s != Retired && s != Outside }

func isDue(c card) bool { return c.state == Due }

// byUrgency puts repeats before new cards, which would otherwise crowd them out.
func byUrgency(a, b card) int {
	rank := func(c card) int {
		switch {
		case c.state == Due && c.schedule.due != "":
			return 0
		case c.state == Due && c.fresh:
			return 1
		}
		return 2 + slices.Index([]State{Due, Waiting, Later, Outside, Retired}, c.state)
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.schedule.at, b.schedule.at))
}
