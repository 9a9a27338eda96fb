package review

func (j *judge) explain(c comparison) (*Reason, error) {
	line := c.after.line[:min(len(c.after.line), 4)]
	text := "This makes the position worse. " + c.position.SAN(c.before.line[0]) + " was better."
	reason := &Reason{Motif: Positional, Line: Notation(c.game.Position(), line), Text: text, ToWhite: text, ToBlack: text, Arrows: []Arrow{}}
	if len(line) > 0 {
		reason.Arrows = append(reason.Arrows, Arrow{From: line[0].From().String(), To: line[0].Landing().String()})
	}
	return reason, nil
}
