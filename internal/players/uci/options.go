package uci

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
)

const (
	optionHash = iota
	optionThreads
	optionMultiPV
	optionOverhead
	optionPonder // never read: GUIs send "go ponder" only to an engine that lists it
	optionChess960
	optionLevel
	optionLimitStrength
	optionElo
	optionVariety
	optionSeed
	optionCount
)

// options holds each option's value; a check box is 0 or 1.
type options [optionCount]int

type optionSpec struct {
	name                 string
	initial, least, most int
	check                bool
	unbounded            bool // the listed range is only what any GUI can show
}

var optionSpecs = [optionCount]optionSpec{
	optionHash:          {name: "Hash", initial: 16, least: 1, most: 16384},
	optionThreads:       {name: "Threads", initial: 1, least: 1, most: 128},
	optionMultiPV:       {name: "MultiPV", initial: 1, least: 1, most: 256},
	optionOverhead:      {name: "Move Overhead", initial: 20, most: 5000},
	optionPonder:        {name: "Ponder", check: true},
	optionChess960:      {name: "UCI_Chess960", check: true},
	optionLevel:         {name: "Level", most: opponent.Levels},
	optionLimitStrength: {name: "UCI_LimitStrength", check: true},
	optionElo:           {name: "UCI_Elo", initial: 1500, least: human.MinRating, most: human.MaxRating},
	optionVariety:       {name: "Variety", initial: 1, check: true},
	optionSeed:          {name: "Seed", most: math.MaxInt32, unbounded: true},
}

func defaultOptions() (o options) {
	for i, spec := range optionSpecs {
		o[i] = spec.initial
	}
	return o
}

func (o *options) on(option int) bool { return o[option] != 0 }

// opponent returns who is to play, unless it is the engine at full strength.
func (o *options) opponent() (spec opponent.Spec, chosen bool) {
	if o.on(optionLimitStrength) {
		return opponent.Spec{Rating: o[optionElo], Predictable: !o.on(optionVariety)}, true
	}
	return opponent.Spec{Level: o[optionLevel]}, o.on(optionLevel)
}

func describeOptions() string {
	var text strings.Builder
	for _, spec := range optionSpecs {
		if spec.check {
			fmt.Fprintf(&text, "option name %s type check default %t\n", spec.name, spec.initial != 0)
		} else {
			fmt.Fprintf(&text, "option name %s type spin default %d min %d max %d\n", spec.name, spec.initial, spec.least, spec.most)
		}
	}
	return text.String()
}

func (s *session) setOption(args []string) error {
	at := slices.Index(args, "value")
	if at < 2 || args[0] != "name" {
		return errors.New(`setoption needs "name NAME value VALUE"`)
	}
	name, text := strings.Join(args[1:at], " "), strings.Join(args[at+1:], " ")
	option := slices.IndexFunc(optionSpecs[:], func(spec optionSpec) bool { return strings.EqualFold(spec.name, name) })
	if option < 0 {
		return fmt.Errorf("there is no option %.40q", name)
	}
	value, err := optionSpecs[option].parse(text)
	if err != nil {
		return err
	}
	switch changed := value != s.options[option]; {
	case changed && (option == optionHash || option == optionThreads):
		s.engine, s.player = nil, nil
	case option == optionSeed:
		s.player = nil
	}
	s.options[option] = value
	return nil
}

func (spec optionSpec) parse(text string) (int, error) {
	if spec.check {
		value := slices.Index([]string{"false", "true"}, strings.ToLower(text))
		if value < 0 {
			return 0, fmt.Errorf("%s takes true or false, not %.40q", spec.name, text)
		}
		return value, nil
	}
	value, err := strconv.Atoi(text)
	if err != nil || !spec.unbounded && (value < spec.least || value > spec.most) {
		return 0, fmt.Errorf("%s takes a whole number from %d to %d, not %.40q", spec.name, spec.least, spec.most, text)
	}
	return value, nil
}
