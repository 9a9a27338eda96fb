package desktop

// plainDPI is the density at which a logical pixel is a physical one.
const plainDPI = 96

// rect is in the physical pixels of the whole desktop.
type rect struct{ x, y, width, height int }

// monitor's work area leaves out the taskbar.
type monitor struct {
	work    rect
	dpi     int
	primary bool
}

// placeOn returns the window's frame, wholly inside one work area: that of the monitor on which
// most of it was left, or else the middle of the primary one. Windows reports a window's
// position in physical pixels, and Wails its size in logical ones. There must be a monitor.
func placeOn(monitors []monitor, state windowState) rect {
	chosen, most := monitors[0], 0
	for _, m := range monitors {
		overlap := 0
		if at := state.Position; at != nil {
			overlap = m.work.overlap(rect{at.X, at.Y, m.physical(state.Width), m.physical(state.Height)})
		}
		if overlap > most || most == 0 && m.primary {
			chosen, most = m, overlap
		}
	}
	work := chosen.work
	width, height := min(chosen.physical(state.Width), work.width), min(chosen.physical(state.Height), work.height)
	spareX, spareY := work.width-width, work.height-height
	if most == 0 {
		return rect{work.x + spareX/2, work.y + spareY/2, width, height}
	}
	return rect{min(max(state.Position.X, work.x), work.x+spareX), min(max(state.Position.Y, work.y), work.y+spareY), width, height}
}

// physical rounds up where Wails rounds down, so that a window does not shrink at each launch.
func (m monitor) physical(logical int) int { return (logical*m.dpi + plainDPI - 1) / plainDPI }

func (r rect) overlap(other rect) int {
	width := min(r.x+r.width, other.x+other.width) - max(r.x, other.x)
	height := min(r.y+r.height, other.y+other.height) - max(r.y, other.y)
	return max(width, 0) * max(height, 0)
}
