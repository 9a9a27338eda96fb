package pgn

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

const (
	draw = "1/2-1/2"
	// originalResult is the tag that keeps a result which the standard does not have.
	originalResult = "OriginalResult"
)

// score is a result as it is written.
type score struct {
	result string // as the standard has it, or "" if the text is no result
	length int
	// unusual marks a forfeit or a split of the points.
	unusual bool
	// lookalike marks one that could be castling, an evaluation or a null move.
	lookalike bool
}

var (
	pointsPair = regexp.MustCompile(`^(1/2|½|0[.,]5|[01])([Ff]?) ?[\p{Pd}−:] ?(1/2|½|0[.,]5|[01])([Ff]?)|^(?:1/2|½)`)
	signsPair  = regexp.MustCompile(`^([+\p{Pd}−]) ?[/:\p{Pd}]? ?([+\p{Pd}−])`)
)

// scanResult reads the result that a text starts with, unless it is a lookalike.
func scanResult(text []byte) score {
	switch {
	case len(text) > 0 && text[0] == '*':
		return score{result: "*", length: 1}
	case len(text) < 2, text[0] != '0' && text[0] != '1' && text[0] != "½"[0], text[0] == '1' && (text[1] == '.' || isDigit(text[1])):
		return score{}
	}
	for _, standard := range [...]string{"1-0", "0-1", draw} {
		if n := len(standard); len(text) >= n && string(text[:n]) == standard && (len(text) == n || text[n] <= ' ') {
			return score{result: standard, length: n}
		}
	}
	if s := scanScore(text); !s.lookalike {
		return s
	}
	return score{}
}

func scanScore(text []byte) (s score) {
	text = text[:min(len(text), 24)]
	var whiteWins, blackWins bool
	if points := pointsPair.FindSubmatch(text); points != nil {
		white, black, forfeit := string(points[1]), string(points[3]), len(points[2])+len(points[4]) > 0
		whiteWins, blackWins, s.length = white == "1", black == "1", len(points[0])
		s.unusual = forfeit || white+black != "10" && white+black != "01"
		s.lookalike = white+black == "00" && !forfeit
		if len(white) != 1 && len(black) != 1 {
			s.result, s.unusual = draw, forfeit
		}
	} else if signs := signsPair.FindSubmatch(text); signs != nil {
		whiteWins, blackWins = signs[1][0] == '+', signs[2][0] == '+'
		s = score{length: len(signs[0]), unusual: true, lookalike: true}
	}
	switch {
	case s.length == 0 || s.length < len(text) && (isDigit(text[s.length]) || text[s.length] == '-'):
		return score{}
	case whiteWins && !blackWins:
		s.result = "1-0"
	case blackWins && !whiteWins:
		s.result = "0-1"
	}
	s.result = cmp.Or(s.result, "*")
	return s
}

var resultWords = map[string]string{"": "*", "?": "*", "draw": draw, "=": draw, "=-=": draw}

// taggedScore reads a Result tag. Words after the result, as in "1-0 forfeit", make it unusual.
func taggedScore(written string) score {
	s := scanResult([]byte(written))
	if s.length == 0 {
		s = scanScore([]byte(written))
	}
	if s.length == 0 {
		return score{result: resultWords[strings.ToLower(written)]}
	}
	s.unusual = s.unusual || s.length < len(written)
	return s
}

func endsWithResult(line []byte) bool {
	line = bytes.TrimSpace(line)
	return scanResult(line[bytes.LastIndexByte(line, ' ')+1:]).length > 0
}

// scanLookalike reads a result such as 0-0 or +/- where the Result tag has it and it ends the moves.
func (r *Reader) scanLookalike() score {
	ahead := r.window(8 * glance)
	s := scanScore(ahead)
	if s.result != r.tagged.result || r.depth() > 0 || r.afterNumber ||
		isDigit(ahead[0]) != isDigit(strings.TrimSpace(r.entry.Game.Tag("Result"))[0]) {
		return score{}
	}
	rest := trimSpace(ahead[s.length:])
	for len(rest) > 0 && rest[0] == '{' {
		_, rest, _ = bytes.Cut(rest, []byte{'}'})
		rest = trimSpace(rest)
	}
	goesOn := len(rest) > 0 && (rest[0] == '$' || rest[0] == '*' || scanScore(rest).length > 0 || isMoveShaped(rest[:wordLength(rest)]) ||
		startsWithMoves(bytes.TrimPrefix(rest, []byte{'('}), 1) && !startsWithFirstMove(rest))
	if goesOn {
		return score{}
	}
	return s
}

// settleResult lets mate on the board beat the Result tag, and the tag beat the end marker.
func (r *Reader) settleResult() {
	g, final := r.entry.Game, &r.entry.Final
	chosen, written := r.tagged, g.Tag("Result")
	if chosen.result == "" {
		r.warn("pgn.not-a-result", "written", excerpt(written))
		g.SetTag(originalResult, written)
	}
	if chosen.result == "" || chosen.result == "*" && !chosen.unusual {
		chosen, written = r.marker, r.markerText
	} else if r.marker.result != "" && r.marker.result != chosen.result && (!chosen.unusual || r.marker.result != "*") {
		r.warn("pgn.results-differ", "tag", excerpt(written), "marker", cmp.Or(r.markerText, r.marker.result))
	}
	result := cmp.Or(chosen.result, "*")
	if r.entry.HasPosition && final.InCheck() && final.Ending() == rules.Checkmate {
		mate := [2]string{"0-1", "1-0"}[final.Turn()]
		if result != mate && result != "*" {
			r.warn("pgn.mate-decides", "result", mate, "written", result)
		}
		result = mate
	}
	if !chosen.unusual {
		written = r.markerText
	}
	if written != "" {
		r.warn("pgn.forfeit", "written", excerpt(written), "tag", originalResult, "result", result)
		g.SetTag(originalResult, written)
	}
	g.SetTag("Result", result)
}
