package human

// The range of ratings. They are approximate, and below 1000 extrapolated: see docs/human-like.md.
const (
	MinRating = 200
	MaxRating = 2400
)

// habits are what a rating means in play.
type habits struct {
	spread    float64 // the temperature at which moves are drawn; 1 is the model's own
	attention float64 // the share of turns on which ideas are checked by search
	depth     float64 // of that search, in half-moves; a fraction is the chance of one more
	care      float64 // how fast an idea's weight falls with each pawn that it is found to lose
}

// ladder gives the habits at even steps from MinRating to MaxRating. It is fitted to people's
// rates of blunders and to matches between the steps; internal/tools/humanmeasure checks both.
var ladder = [...]habits{
	{1.75, 0, 2, 1.5},      // 600
	{1.47, 0, 2, 1.5},      // 800
	{1.22, 0, 2, 1.5},      // 1000
	{1.04, 0, 2, 1.5},      // 1200
	{1, 0.06, 2, 1.5},      // 1400
	{0.91, 0.33, 2, 1.5},   // 1600
	{0.83, 0.57, 2.5, 1.5}, // 1800
	{0.68, 0.9, 3, 1.5},    // 2000
	{0.42, 1, 4.7, 2.5},    // 2200
}

func habitsAt(rating int) habits {
	place := float64(rating-MinRating) / (MaxRating - MinRating) * float64(len(ladder)-1)
	step := min(int(place), len(ladder)-2)
	below, above := ladder[step], ladder[step+1]
	between := func(a, b float64) float64 { return a + (b-a)*(place-float64(step)) }
	return habits{
		between(below.spread, above.spread), between(below.attention, above.attention),
		between(below.depth, above.depth), between(below.care, above.care),
	}
}

// levelRatings is measured by "humanmeasure levels".
var levelRatings = [...]int{1: 800, 2: 1350, 3: 1950, 4: 2250, 5: 2350}

// LevelRating returns the rating at which this opponent is an even match for one of the computer's
// levels 1 to 5, or 0 for any other level.
func LevelRating(level int) int {
	if level < 0 || level >= len(levelRatings) {
		return 0
	}
	return levelRatings[level]
}
