package rules

import (
	"regexp"
	"strconv"
	"strings"
)

// pastedFEN is a FEN taken out of whatever it was pasted in.
type pastedFEN struct {
	ranks    []string
	fields   []string // the words after the board, up to the end of the wrapper
	before   string
	after    string // everything after the board
	chess960 bool   // the wrapper says so
}

const boardLetters = "pnbrqkPNBRQK12345678"

var (
	markup = strings.NewReplacer(`\/`, "/", `\"`, `"`, `\_`, "_", `\-`, "-", `\n`, " ", `\t`, " ",
		"&quot;", `"`, "&nbsp;", " ", "&amp;", "&", "~~", " ", "FEN-", "FEN ", "FEN.", "FEN ")
	percentEscape = regexp.MustCompile(`%(?:25)*[0-9A-Fa-f]{2}`)
	namedVariant  = regexp.MustCompile(`(?i)(?:variant(?:=| *")|/(?:analysis|editor)/)` +
		`(chess ?960|fischer|crazyhouse|bughouse|atomic|antichess|horde|king ?of ?the ?hill|racing ?kings|(?:three|3)[- ]?check)`)
	pocket      = regexp.MustCompile(`^ ?\[[-pnbrqPNBRQ]*\]`)
	checkCounts = regexp.MustCompile(`[ _]\+?\d\+\d(?:$|[^\d+])`)
)

// findFEN finds the first position in pasted text.
func findFEN(text string) (pastedFEN, *FENError) {
	text = unwrap(text)
	if strings.Trim(text, " \"'`") == "" {
		return pastedFEN{}, refuseFEN("empty", nil)
	}
	// A pasted game may show other positions before the one it starts from.
	start := max(0, strings.Index(text, "[FEN "))
	f, found := findBoard(text[start:])
	if !found {
		return f, refuseFEN("not-a-fen", args{"text": excerpt(text)})
	}
	f.before = text[:start] + f.before
	if strings.ContainsAny(text, `="`) || f.before != "" {
		if name := namedVariant.FindStringSubmatch(text); name != nil {
			if f.chess960 = strings.HasSuffix(name[1], "960") || strings.EqualFold(name[1], "fischer"); !f.chess960 {
				return f, otherVariant("variant-named", args{"text": excerpt(name[1])})
			}
		}
	}
	if sign := f.variantSign(); sign != "" {
		return f, otherVariant(sign, nil)
	}
	f.fields = splitFields(f.after, strings.ContainsAny(f.before[strings.LastIndexByte(f.before, ' ')+1:], "/?"))
	return f, nil
}

func otherVariant(reason string, details args) *FENError {
	return &FENError{"variant", reason, details, english(reason, details)}
}

// unwrap undoes escapes and typography, and mends a board that was broken over lines.
func unwrap(text string) string {
	if strings.Contains(text, "%") {
		text = percentEscape.ReplaceAllStringFunc(text, func(escape string) string {
			code, _ := strconv.ParseUint(escape[len(escape)-2:], 16, 8)
			return string([]byte{byte(code)})
		})
	}
	words := strings.Fields(plainText(markup.Replace(text)))
	var joined strings.Builder
	slashes := 0
	for i, word := range words {
		if i > 0 && !continuesBoard(words[i-1], word, slashes) {
			joined.WriteByte(' ')
			slashes = 0
		}
		joined.WriteString(word)
		slashes += strings.Count(word, "/")
	}
	return joined.String()
}

func continuesBoard(previous, word string, slashes int) bool {
	rank, _, hasSlash := strings.Cut(strings.TrimRight(word, "\"'`].,"), "/")
	if !isRankText(rank) || word == "b" || strings.HasPrefix(word, "//") || slashes > 7 {
		return false
	}
	if slashes == 7 {
		return !hasSlash && rankWidth(previous[strings.LastIndexByte(previous, '/')+1:]+rank) == 8 && rank != ""
	}
	return strings.HasSuffix(previous, "/") || hasSlash && (slashes > 0 || rank == "")
}

func isRankText(text string) bool { return strings.Trim(text, boardLetters) == "" }

func rankWidth(rank string) int {
	width := 0
	for _, r := range rank {
		if r >= '1' && r <= '9' {
			width += int(r - '0')
		} else {
			width++
		}
	}
	return width
}

// findBoard returns the first word that looks like ranks parted by slashes, faulty or not.
func findBoard(text string) (pastedFEN, bool) {
	const delimiters = " \"'`[](){}<>_+=:;,*?!&#|"
	for start := 0; start < len(text); {
		length := strings.IndexAny(text[start:], delimiters)
		if length < 0 {
			length = len(text) - start
		}
		end := start + length
		ranks := strings.Split(strings.TrimRight(text[start:end], "/."), "/")
		// In a link, the host and the folders come first.
		if ranks[0] == "" || len(ranks) > 8 && strings.Contains(ranks[0], ".") {
			for len(ranks) > 0 && (ranks[0] == "" || !isRankText(ranks[0]) || len(ranks) > 8 && rankWidth(ranks[0]) != 8) {
				start, ranks = start+len(ranks[0])+1, ranks[1:]
			}
		}
		if looksLikeBoard(ranks) {
			return pastedFEN{ranks: ranks, before: text[:start], after: text[end:]}, true
		}
		start = end + 1
	}
	return pastedFEN{}, false
}

func looksLikeBoard(ranks []string) bool {
	plausible := 0
	for _, rank := range ranks {
		if rank != "" && isRankText(rank) && (len(ranks) > 6 || rankWidth(rank) == 8) {
			plausible++
		}
	}
	return plausible >= 2 || len(ranks) == 8
}

// variantSign names what only a variant's FEN has, or returns "".
func (f *pastedFEN) variantSign() string {
	last := f.ranks[len(f.ranks)-1]
	switch {
	case pocket.MatchString(f.after), len(f.ranks) == 9 && len(last) != 8 && strings.Trim(last, "pnbrqPNBRQ") == "":
		return "variant-pocket"
	case strings.Contains(strings.Join(f.ranks, ""), "~"):
		return "variant-promoted"
	case strings.Contains(f.after, "+") && checkCounts.MatchString(f.after):
		return "variant-checks"
	}
	return ""
}

// splitFields returns the words between the board and the end of its wrapper.
func splitFields(text string, inLink bool) []string {
	closers := "\"'`[](){}<>;|*&#"
	text, _, _ = strings.Cut(text, "//")
	if inLink {
		closers += "?/"
	}
	if end := strings.IndexAny(text, closers); end >= 0 {
		text = text[:end]
	}
	return strings.FieldsFunc(strings.TrimRight(text, " .!?"), func(r rune) bool {
		return r == ' ' || r == '_' || r == '+' || r == ','
	})
}
