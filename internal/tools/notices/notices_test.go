package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestShippedNpmPackagesAreListedWithTheirLicences(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"package-lock.json": {Data: []byte(`{"packages": {"": {},
			"node_modules/@fonts/serif": {"version": "1.2.3", "license": "OFL-1.1"},
			"node_modules/linter": {"version": "4.0.0", "license": "MIT", "dev": true}}}`)},
		"node_modules/@fonts/serif/LICENSE.md": {Data: []byte("Font licence\r\ntext")},
		"node_modules/@fonts/serif/license.js": {Data: []byte("code")},
	})
	if err != nil {
		t.Fatal(err)
	}
	packages, err := npmPackages(dir)
	if err != nil {
		t.Fatal(err)
	}
	text, err := render(packages)
	if err != nil {
		t.Fatal(err)
	}
	if len(packages) != 1 || !strings.Contains(text, "@fonts/serif 1.2.3") ||
		!strings.HasSuffix(text, "Licence: OFL-1.1\n\nFont licence\ntext\n") {
		t.Errorf("got:\n%s", text)
	}
}

func TestComponentWithoutALicenceStopsTheBuild(t *testing.T) {
	if _, err := render([]component{{name: "mystery"}}); err == nil {
		t.Error("no error")
	}
}

func TestNoticesCoverTheRealProgramsAndHoldNothingCopyleft(t *testing.T) {
	t.Chdir("../../..")
	path := filepath.Join(t.TempDir(), "notices.txt")
	if err := write(path); err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"wailsapp/wails/v2 v", "go-webview2 v", "modernc.org/sqlite v", "\nsvelte ", "OFL-1.1"} {
		if !strings.Contains(string(text), name) {
			t.Errorf("%q is missing", name)
		}
	}
	for _, copyleft := range []string{"GENERAL PUBLIC LICENSE", "Mozilla Public License", "Licence: GPL", "Licence: MPL"} {
		if strings.Contains(string(text), copyleft) {
			t.Errorf("the notices contain %q", copyleft)
		}
	}
}
