package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// waysOut are the means by which a source file of each kind could reach a network.
var waysOut = func() map[string]*regexp.Regexp {
	page := regexp.MustCompile(`\b(fetch\(|XMLHttpRequest|WebSocket|EventSource|sendBeacon|BrowserOpenURL)|https?://[\w.-]+`)
	return map[string]*regexp.Regexp{
		".go": regexp.MustCompile(`"net/(http|rpc|smtp)\b|"crypto/tls"|\bnet\.(Dial|Listen|Lookup)\w*\(?("unix")?|BrowserOpenURL`),
		".ts": page, ".svelte": page, ".css": page,
	}
}()

func TestNoSourceReachesForTheNetwork(t *testing.T) {
	root := os.DirFS(".")
	check := func(name string, _ fs.DirEntry, err error) error {
		pattern := waysOut[path.Ext(name)]
		if err != nil || pattern == nil || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, ".test.ts") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		for _, use := range pattern.FindAllString(string(source), -1) {
			// Launches meet on a Unix socket, and SVG's namespace only looks like an address.
			if !strings.HasSuffix(use, `"unix"`) && use != "net.Listener" && use != "http://www.w3.org" {
				t.Errorf("%s uses %s", name, use)
			}
		}
		return err
	}
	for _, top := range []string{"main.go", "app.go", "cmd", "engine", "internal", "rules", "frontend/src"} {
		if err := fs.WalkDir(root, top, check); err != nil {
			t.Fatal(err)
		}
	}
}
