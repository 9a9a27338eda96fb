package outside

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Kind is the type of an option.
type Kind string

// The kinds, by their names in UCI.
const (
	Check  Kind = "check"
	Spin   Kind = "spin"
	Combo  Kind = "combo"
	String Kind = "string"
	Button Kind = "button"
)

// The options that follow from what is analysed, and so are not the user's to set.
const linesOption, chess960Option, analysingOption = "MultiPV", "UCI_Chess960", "UCI_AnalyseMode"

const (
	emptyValue   = "<empty>"
	longestValue = 4000
)

// Option is a setting that an engine offers.
type Option struct {
	Name     string
	Kind     Kind
	Default  string
	Min, Max int64    // of a spin
	Choices  []string // of a combo
}

// readOption reads a line such as "option name Hash type spin default 16 min 1 max 1024".
func readOption(words []string) (option Option, ok bool) {
	at := slices.Index(words, "type")
	if at < 3 || at == len(words)-1 || words[0] != "option" || words[1] != "name" {
		return option, false
	}
	option = Option{Name: strings.Join(words[2:at], " "), Kind: Kind(words[at+1])}
	parts := splitAt(words[at+2:], option.Kind)
	first := func(keyword string) string { return cmp.Or(parts[keyword]...) }
	option.Default, option.Choices = first("default"), parts["var"]
	switch option.Kind {
	case Check:
		option.Default, ok = strconv.FormatBool(strings.EqualFold(option.Default, "true")), true
	case Spin:
		var minErr, maxErr error
		option.Min, minErr = strconv.ParseInt(first("min"), 10, 64)
		option.Max, maxErr = strconv.ParseInt(first("max"), 10, 64)
		ok = minErr == nil && maxErr == nil && option.Min <= option.Max
	case Combo:
		ok = len(option.Choices) > 0
	case String, Button:
		if ok = true; option.Default == emptyValue {
			option.Default = ""
		}
	}
	return option, ok && isPlainText(strings.Join(words, " "))
}

// splitAt returns the phrases that follow each keyword. A string's default may hold any word.
func splitAt(words []string, kind Kind) map[string][]string {
	keywords := map[Kind][]string{Spin: {"default", "min", "max"}, Combo: {"default", "var"}}[kind]
	parts := map[string][]string{}
	for len(words) > 0 {
		end := 1
		for end < len(words) && !slices.Contains(keywords, words[end]) {
			end++
		}
		parts[words[0]] = append(parts[words[0]], strings.Join(words[1:end], " "))
		words = words[end:]
	}
	return parts
}

// IsAutomatic reports whether the option is set for each search, and not by the user.
func (o Option) IsAutomatic() bool {
	return slices.ContainsFunc([]string{linesOption, chess960Option, analysingOption}, func(name string) bool { return strings.EqualFold(name, o.Name) })
}

// command returns what sets the option to a value, or why it cannot have it. A button takes none.
func (o Option) command(value string) (string, error) {
	if !isPlainText(value) {
		return "", text.New("engines.value.not-text", "option", o.Name, "limit", longestValue)
	}
	switch o.Kind {
	case Button:
		return "setoption name " + o.Name, nil
	case Spin:
		number, err := strconv.ParseInt(strings.TrimSpace(value), 10, 64)
		if err != nil || number < o.Min || number > o.Max {
			return "", text.New("engines.value.out-of-range", "option", o.Name, "min", o.Min, "max", o.Max)
		}
		value = strconv.FormatInt(number, 10)
	case Check, Combo:
		if o.Kind == Check && value != "true" && value != "false" || o.Kind == Combo && !slices.Contains(o.Choices, value) {
			return "", text.New("engines.value.no-such-choice", "option", o.Name, "value", value)
		}
	}
	return "setoption name " + o.Name + " value " + cmp.Or(strings.TrimSpace(value), emptyValue), nil
}

func isPlainText(words string) bool {
	return utf8.ValidString(words) && utf8.RuneCountInString(words) <= longestValue && !strings.ContainsFunc(words, isControl)
}

// isControl includes whatever some language's library would take for the end of a line.
func isControl(letter rune) bool { return unicode.In(letter, unicode.Cc, unicode.Zl, unicode.Zp) }
