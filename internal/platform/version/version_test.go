package version

import (
	"encoding/json"
	"os"
	"testing"
)

func TestWailsProjectCarriesTheSameVersion(t *testing.T) {
	text, err := os.ReadFile("../../../wails.json")
	if err != nil {
		t.Fatal(err)
	}
	var project struct {
		Info struct{ ProductVersion string }
	}
	if err := json.Unmarshal(text, &project); err != nil {
		t.Fatal(err)
	}
	if project.Info.ProductVersion != Number {
		t.Errorf("wails.json says %q, not %q: run `make version`", project.Info.ProductVersion, Number)
	}
}
