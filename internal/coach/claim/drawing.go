package claim

import "slices"

// Arrow is a move of the line or, if dotted, an attack that this move brings about.
type Arrow struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Dotted bool   `json:"dotted,omitempty"`
	// Step is the index of that move in the line: the arrow fits the board once Step moves are played.
	Step int `json:"step"`
}

// Mark is a square that a claim is about, on the board once Step moves of the line are played.
type Mark struct {
	Square string `json:"square"`
	Step   int    `json:"step"`
}

// attacks lists the dotted arrows of a kind of claim, as indexes into its pieces.
var attacks = map[Kind][][2]int{
	Attacks: {{0, 1}}, Uncovers: {{0, 1}}, Forks: {{0, 1}, {0, 2}}, Trapped: {{1, 0}},
	Pins: {{0, 2}}, Skewers: {{0, 2}}, PinnedGuard: {{0, 2}}, AttacksPinned: {{0, 2}, {3, 1}}, Mates: {{0, 1}},
	DoubleCheck: {{0, 2}, {1, 2}},
}

// NewAccount returns a line with its claims drawn.
func NewAccount(line []string, claims ...Claim) Account {
	a := Account{Line: line, Claims: claims, Arrows: []Arrow{}}
	for _, c := range claims {
		a.draw(c)
	}
	return a
}

func (a *Account) draw(c Claim) {
	if c.Reply != nil {
		a.Arrows = with(a.Arrows, Arrow{From: c.Reply.From, To: c.Reply.To, Step: c.Step - 1})
	}
	if c.Move != nil && c.Step != BeforeMove {
		a.Arrows = with(a.Arrows, Arrow{From: c.Move.From, To: c.Move.To, Step: c.Step})
	}
	for _, pair := range attacks[c.Kind] {
		a.Arrows = with(a.Arrows, Arrow{c.Pieces[pair[0]].Square, c.Pieces[pair[1]].Square, true, c.Step - 1})
	}
	if c.Kind == ThreatensMate || c.Kind == ThreatensMove {
		a.Arrows = with(a.Arrows, Arrow{c.Pieces[0].Square, c.Square, true, c.Step - 1})
	}
	for _, piece := range c.Pieces {
		a.Marks = with(a.Marks, Mark{piece.Square, max(0, c.Step)})
	}
	if c.Square != "" {
		a.Marks = with(a.Marks, Mark{c.Square, max(0, c.Step)})
	}
}

func with[T comparable](all []T, one T) []T {
	if slices.Contains(all, one) {
		return all
	}
	return append(all, one)
}
