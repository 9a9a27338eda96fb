package desktop

import "testing"

func TestTheWindowIsPlacedInsideOneWorkArea(t *testing.T) {
	laptop := monitor{rect{0, 0, 1366, 728}, 96, true}
	scaled := monitor{rect{0, 0, 1920, 1020}, 144, true}
	left := monitor{rect{-2560, -200, 2560, 1400}, 120, false}
	barOnTop := monitor{rect{0, 40, 1920, 1040}, 96, true}
	for name, c := range map[string]struct {
		monitors []monitor
		at       *point
		want     rect
	}{
		"first launch on a small screen": {[]monitor{laptop}, nil, rect{83, 0, 1200, 728}},
		"first launch at 150%":           {[]monitor{left, scaled}, nil, rect{60, 0, 1800, 1020}},
		"left on a second monitor":       {[]monitor{left, scaled}, &point{-2000, -100}, rect{-2000, -100, 1500, 1000}},
		"mostly on a second monitor":     {[]monitor{scaled, left}, &point{-1400, 0}, rect{-1500, 0, 1500, 1000}},
		"that monitor is gone":           {[]monitor{barOnTop}, &point{-2000, -100}, rect{360, 160, 1200, 800}},
		"under the taskbar":              {[]monitor{barOnTop}, &point{1000, 0}, rect{720, 40, 1200, 800}},
	} {
		if got := placeOn(c.monitors, windowState{Width: 1200, Height: 800, Position: c.at}); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAScaledWindowKeepsItsSizeOverLaunches(t *testing.T) {
	for _, dpi := range []int{96, 120, 144, 168} {
		for width := 800; width < 810; width++ {
			got := placeOn([]monitor{{rect{0, 0, 3840, 2160}, dpi, true}}, windowState{Width: width, Height: 600})
			if saved := got.width * plainDPI / dpi; saved != width {
				t.Errorf("at %d dpi, %d is saved as %d", dpi, width, saved)
			}
		}
	}
}
