package outside

import (
	"regexp"
	"strconv"
	"strings"
)

// Report is an "info" line that has a score, which is from the mover's side. Its moves are unchecked.
type Report struct {
	Rank       int // 1 for the best line
	Depth      int
	Nodes      int64
	Centipawns int
	Mate       int // moves to mate, negative when being mated, or 0
	// Bound is set if the score is only a limit, which the search has yet to settle.
	Bound bool
	Moves []string
}

var moveShape = regexp.MustCompile(`^[a-h][1-8][a-h][1-8][a-zA-Z]?$`)

// ReadReport reads a line of an engine's output, if it is a report.
func ReadReport(line string) (report Report, ok bool) {
	words := strings.Fields(line)
	if len(words) == 0 || words[0] != "info" {
		return report, false
	}
	report.Rank = 1
	for at := 1; at < len(words) && words[at] != "string"; at++ {
		number := func() (int64, bool) {
			value, err := strconv.ParseInt(words[min(at+1, len(words)-1)], 10, 64)
			return value, err == nil
		}
		switch words[at] {
		case "multipv":
			rank, _ := number()
			report.Rank = max(1, int(rank))
		case "depth":
			depth, _ := number()
			report.Depth = int(depth)
		case "nodes":
			report.Nodes, _ = number()
		case "cp":
			score, isNumber := number()
			report.Centipawns, ok = int(score), isNumber
		case "mate":
			moves, isNumber := number()
			report.Mate, ok = int(moves), isNumber
		case "lowerbound", "upperbound":
			report.Bound = true
		case "pv":
			first := at + 1
			for at+1 < len(words) && moveShape.MatchString(words[at+1]) {
				at++
			}
			report.Moves = words[first : at+1]
		}
	}
	return report, ok
}
