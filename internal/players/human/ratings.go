package human

// The range of ratings, on the scale of Lichess's rapid games. Below 800 it is extrapolated: see docs/human-like.md.
const (
	MinRating = 200
	MaxRating = 2400
)

// habits are what a rating means in play, beyond what the model knows of it.
type habits struct {
	spread  float64 // the temperature at which moves are drawn; 1 is the model's own
	absence float64 // the share of turns on which the other side's last move goes unnoticed
	care    float64 // the share of turns on which it gives up every idea that is seen to be worse
}

// ladder gives the habits at even steps from MinRating to MaxRating. It is fitted to people's
// rates of blunders and to matches between the steps; internal/tools/humanmeasure checks both.
var ladder = [...]habits{
	{1.7, 0.64, 0},  // 200
	{1.46, 0.35, 0}, // 400
	{1.27, 0.13, 0}, // 600
	{1.12, 0, 0},    // 800
	{1.08, 0, 0},    // 1000
	{1.06, 0, 0},    // 1200
	{1.04, 0, 0.06}, // 1400
	{1.03, 0, 0.14}, // 1600
	{1.02, 0, 0.21}, // 1800
	{1, 0, 0.27},    // 2000
	{0.98, 0, 0.41}, // 2200
	{0.88, 0, 0.75}, // 2400
}

func habitsAt(rating int) habits {
	place := float64(rating-MinRating) / (MaxRating - MinRating) * float64(len(ladder)-1)
	step := min(int(place), len(ladder)-2)
	below, above := ladder[step], ladder[step+1]
	between := func(a, b float64) float64 { return a + (b-a)*(place-float64(step)) }
	return habits{between(below.spread, above.spread), between(below.absence, above.absence), between(below.care, above.care)}
}

// levelRatings is measured by "humanmeasure levels".
var levelRatings = [...]int{1: 650, 2: 1250, 3: 2000, 4: 2200, 5: 2500}

// LevelRating returns the rating at which this opponent is an even match for one of the computer's
// levels 1 to 5, or 0 for any other level.
func LevelRating(level int) int {
	if level < 0 || level >= len(levelRatings) {
		return 0
	}
	return levelRatings[level]
}
