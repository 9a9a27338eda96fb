package desktop

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// The smallest window. It must fit a 1366 x 768 screen beside a title bar and a panel.
const (
	MinWidth  = 400
	MinHeight = 560
)

const (
	defaultWidth  = 1200
	defaultHeight = 800
	largestSide   = 16384
	windowFile    = "window.json"
)

// windowState is where the window stood when it was last neither maximised nor
// full screen.
type windowState struct {
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Position  *point `json:"position,omitempty"`
	Maximised bool   `json:"maximised"`
	// Frame is macOS's own record of the place and the screen.
	Frame string `json:"frame,omitempty"`
}

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// loadWindowState gives the default for a missing, damaged or absurd file.
func loadWindowState(dataDir string) windowState {
	var state windowState
	text, err := os.ReadFile(filepath.Join(dataDir, windowFile))
	if err != nil || json.Unmarshal(text, &state) != nil ||
		min(state.Width, state.Height) <= 0 || max(state.Width, state.Height) > largestSide {
		return windowState{Width: defaultWidth, Height: defaultHeight}
	}
	state.Width, state.Height = max(state.Width, MinWidth), max(state.Height, MinHeight)
	return state
}

func (w windowState) save(dataDir string) error {
	text, err := json.Marshal(w)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dataDir, windowFile), append(text, '\n'), 0o600)
}

// WindowSize returns the size to create the window with.
func (s *Shell) WindowSize() (width, height int) { return s.saved.Width, s.saved.Height }

// ShowWindow shows the window where the user left it. Later calls do nothing.
func (s *Shell) ShowWindow() {
	s.reveal.Do(func() {
		s.toolkit.show(s.context(), s.saved)
		close(s.shown)
	})
}

// RememberWindow saves the window's place for the next launch.
func (s *Shell) RememberWindow() {
	if !s.isShown() {
		return
	}
	ctx, state := s.context(), s.saved
	if runtime.WindowIsNormal(ctx) {
		state = s.toolkit.place(ctx)
	}
	state.Maximised = runtime.WindowIsMaximised(ctx)
	// The app is closing, and a forgotten size is not worth holding it up.
	_ = state.save(s.dataDir)
}

func (s *Shell) isShown() bool {
	select {
	case <-s.shown:
		return true
	default:
		return false
	}
}

// raise brings the window to the front, unless it has yet to appear there.
func (s *Shell) raise() {
	if s.isShown() {
		s.toolkit.raise(s.context())
	}
}

func (s *Shell) toggleFullScreen() {
	if ctx := s.context(); runtime.WindowIsFullscreen(ctx) {
		runtime.WindowUnfullscreen(ctx)
	} else {
		runtime.WindowFullscreen(ctx)
	}
}
