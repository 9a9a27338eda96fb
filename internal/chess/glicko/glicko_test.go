package glicko

import (
	"fmt"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	p := New(1500, 200).After(Bout{1400, 30, 1}, Bout{1550, 100, 0}, Bout{1700, 300, 0})
	if got := fmt.Sprintf("%.1f %.1f %.4f", p.Rating, p.Deviation, p.Volatility); got != "1464.1 151.5 0.0600" {
		t.Error(got)
	}
}
