package programs

import (
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/outside"
)

// List is the other engines of this computer.
type List struct {
	Added []Program `json:"added"`
	// Offered are installed in the usual places, and have not been run.
	Offered []Program `json:"offered"`
	// Chosen is the path of the analysis board's program, or empty for our own engine.
	Chosen string `json:"chosen"`
	// Problem is why the stored list could not be read.
	Problem *text.Message `json:"problem,omitempty"`
}

// Program is known by its path.
type Program struct {
	Path string `json:"path"`
	Name string `json:"name"`
}

// Option is one of a program's settings, with its values as UCI writes them.
type Option struct {
	Name    string       `json:"name"`
	Kind    outside.Kind `json:"kind" ts_type:"'check' | 'spin' | 'combo' | 'string' | 'button'"`
	Default string       `json:"default"`
	Value   string       `json:"value"`
	Min     int64        `json:"min"`
	Max     int64        `json:"max"`
	Choices []string     `json:"choices,omitempty"`
}

func describeOptions(offered []outside.Option, values map[string]string) []Option {
	described := []Option{}
	for _, option := range offered {
		value, changed := values[option.Name]
		if !changed {
			value = option.Default
		}
		if !option.IsAutomatic() {
			described = append(described, Option{option.Name, option.Kind, option.Default, value, option.Min, option.Max, option.Choices})
		}
	}
	return described
}
