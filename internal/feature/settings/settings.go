// Package settings keeps a person's lasting choices.
package settings

import (
	"context"
	"database/sql"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// EventChanged carries Settings that the page did not change itself.
const EventChanged = "settings"

const valueName = "settings"

// Settings are a person's lasting choices.
type Settings struct {
	Theme string `json:"theme" ts_type:"'system' | 'light' | 'dark'"`
	// BoardColors names one of the page's palettes; empty is its default.
	BoardColors  string `json:"boardColors"`
	Coordinates  bool   `json:"coordinates"`
	DotsComputer bool   `json:"dotsComputer"`
	DotsTogether bool   `json:"dotsTogether"`
	Sounds       bool   `json:"sounds"`
	// WhiteName and BlackName are for two players; empty means "White" and "Black".
	WhiteName string `json:"whiteName"`
	BlackName string `json:"blackName"`
	// FaceToFace is "auto" until chosen: on for touch devices, otherwise off.
	FaceToFace       string `json:"faceToFace" ts_type:"'auto' | 'on' | 'off'"`
	Premoves         bool   `json:"premoves"`
	DrawOffers       bool   `json:"drawOffers"`
	BackgroundReview bool   `json:"backgroundReview"`
	// Coach stops a game against the computer at a mistake.
	Coach bool `json:"coach"`
	// Language is a code of the catalogue. Any other, such as the empty one, follows the system.
	Language  string `json:"language"`
	Figurines bool   `json:"figurines"`
}

// stored is the data format. Converting to it stops compiling if the page's type drifts away.
type stored struct {
	Theme            string `json:"theme"`
	BoardColors      string `json:"boardColors"`
	Coordinates      bool   `json:"coordinates"`
	DotsComputer     bool   `json:"dotsComputer"`
	DotsTogether     bool   `json:"dotsTogether"`
	Sounds           bool   `json:"sounds"`
	WhiteName        string `json:"whiteName"`
	BlackName        string `json:"blackName"`
	FaceToFace       string `json:"faceToFace"`
	Premoves         bool   `json:"premoves"`
	DrawOffers       bool   `json:"drawOffers"`
	BackgroundReview bool   `json:"backgroundReview"`
	Coach            bool   `json:"coach"`
	Language         string `json:"language"`
	Figurines        bool   `json:"figurines"`
}

var defaults = Settings{Theme: "system", Coordinates: true, DotsComputer: true, Sounds: true, FaceToFace: "auto", BackgroundReview: true}

// Service is safe for concurrent use.
type Service struct {
	env    feature.Env
	report func(error)

	// current can be read from within another feature's transaction, for which a save may be waiting.
	current atomic.Pointer[Settings]

	mu      sync.Mutex
	unsaved bool
	// opening is the store's count of openings at the last save.
	opening int
}

// Open reads the settings. Those that cannot be read are as on a first launch.
func Open(env feature.Env) *Service {
	s := &Service{env: env, opening: env.Store.Health().Openings}
	s.current.Store(&defaults)
	if found := stored(defaults); env.Recall(valueName, &found) == nil && Settings(found).valid() {
		s.current.Store((*Settings)(&found))
	}
	s.report = env.Saves.Add(s.save)
	return s
}

// Get returns the settings.
func (s *Service) Get() Settings { return *s.current.Load() }

// Set replaces the settings. They hold even if they cannot be saved yet.
func (s *Service) Set(settings Settings) error {
	if !settings.valid() {
		return text.New("refusal.invalid")
	}
	settings.WhiteName, settings.BlackName = view.TidyName(settings.WhiteName), view.TidyName(settings.BlackName)
	s.mu.Lock()
	s.current.Store(&settings)
	s.unsaved = true
	s.mu.Unlock()
	s.save()
	return nil
}

func (s *Service) save() {
	s.mu.Lock()
	defer s.mu.Unlock()
	// A database opened since the last save may lack what was saved before.
	if reopened := s.env.Store.Health().Openings != s.opening; !s.unsaved && (!reopened || s.Get() == defaults) {
		return
	}
	err := s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		return s.env.Remember(ctx, tx, valueName, stored(s.Get()))
	})
	s.unsaved, s.opening = err != nil, s.env.Store.Health().Openings
	s.report(err)
}

func (s Settings) valid() bool {
	return slices.Contains([]string{"system", "light", "dark"}, s.Theme) && slices.Contains([]string{"auto", "on", "off"}, s.FaceToFace)
}
