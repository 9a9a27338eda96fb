//go:build linux

// Package scripts_test runs the Makefile's shell scripts against stand-ins for the system's tools.
package scripts_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o755))
}

// machine returns a PATH that has the basic tools, Go, Node and the given stand-ins.
func machine(t *testing.T, standIns map[string]string) string {
	bin := t.TempDir()
	for _, name := range []string{"cat", "env", "grep", "tr", "uname"} {
		path, err := exec.LookPath(name)
		must(t, err)
		must(t, os.Symlink(path, filepath.Join(bin, name)))
	}
	standIns["go"], standIns["npm"] = "", ""
	for name, body := range standIns {
		writeFile(t, filepath.Join(bin, name), "#!/bin/sh\n"+body+"\n")
	}
	return bin
}

func run(t *testing.T, dir, path, script string, args ...string) (output string, ok bool) {
	script, err := filepath.Abs(script)
	must(t, err)
	command := exec.Command(script, args...)
	command.Dir, command.Env = dir, []string{"PATH=" + path}
	text, err := command.CombinedOutput()
	return string(text), err == nil
}

func TestSetUp(t *testing.T) {
	const root, user, record = "echo 0", "echo 1000", `echo "ran ${0##*/} $*"`
	for name, c := range map[string]struct {
		standIns map[string]string
		ok       bool
		want     string
	}{
		"apt": {
			map[string]string{"id": root, "apt-get": record, "apt-cache": record},
			true, "=300 build-essential pkg-config libgtk-3-dev libwebkit2gtk-4.1-dev\n",
		},
		"dnf through sudo": {
			map[string]string{"id": user, "dnf": record, "sudo": record},
			true, "ran sudo dnf install -y gcc pkgconf-pkg-config gtk3-devel webkit2gtk4.1-devel\n",
		},
		"pacman, only what is missing": {
			map[string]string{"id": root, "pacman": record, "gcc": "", "pkg-config": `[ "$2" = gtk+-3.0 ]`},
			true, "Installing with pacman: webkit2gtk-4.1\nran pacman -S --needed --noconfirm webkit2gtk-4.1\n",
		},
		"no sudo":            {map[string]string{"id": user, "dnf": record}, false, "As root, run: dnf install -y gcc"},
		"the install fails":  {map[string]string{"id": root, "dnf": "exit 1"}, false, "Could not install: gcc"},
		"no package manager": {map[string]string{"id": root}, false, "for: gcc pkg-config gtk+-3.0 webkit2gtk-4.1."},
	} {
		t.Run(name, func(t *testing.T) {
			output, ok := run(t, "", machine(t, c.standIns), "setup.sh", "app")
			if ok != c.ok || !strings.Contains(output, c.want) {
				t.Errorf("succeeded: %v, output:\n%s", ok, output)
			}
		})
	}
}

func TestSetUpIsSilentWhenNothingIsMissing(t *testing.T) {
	path := machine(t, map[string]string{"dnf": "exit 1", "gcc": "", "pkg-config": ""})
	if output, ok := run(t, "", path, "setup.sh", "app"); !ok || output != "" {
		t.Errorf("succeeded: %v, output:\n%s", ok, output)
	}
}

func TestMissingDisplayIsExplained(t *testing.T) {
	output, ok := run(t, "", os.Getenv("PATH"), "need-display.sh")
	if ok || !strings.Contains(output, "no display") || !strings.Contains(output, "xvfb-run") {
		t.Errorf("succeeded: %v, output:\n%s", ok, output)
	}
}

func TestUninstallRemovesWhatInstallWroteAndNothingElse(t *testing.T) {
	checkout, prefix := t.TempDir(), filepath.Join(t.TempDir(), "my apps")
	must(t, os.CopyFS(filepath.Join(checkout, "build/linux"), os.DirFS("../linux")))
	for _, built := range []string{"bin/tabiya", "bin/tabiya-cli", "icon.svg", "out/THIRD-PARTY-NOTICES.txt"} {
		writeFile(t, filepath.Join(checkout, "build", built), built)
	}
	writeFile(t, filepath.Join(prefix, "bin/other"), "")
	script := func(action string) {
		if output, ok := run(t, checkout, os.Getenv("PATH"), "install.sh", action, "1.2.3", prefix); !ok {
			t.Fatal(output)
		}
	}

	script("install")
	for file, want := range map[string]string{
		"bin/tabiya-cli":                                            "bin/tabiya-cli",
		"share/applications/tabiya.desktop":                         `Exec="` + prefix + `/bin/tabiya" %F`,
		"share/metainfo/io.github.tabiya_chess.Tabiya.metainfo.xml": `<release version="1.2.3"`,
	} {
		if text, err := os.ReadFile(filepath.Join(prefix, file)); !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %s (%v)", file, want, err)
		}
	}

	script("uninstall")
	var left []string
	must(t, fs.WalkDir(os.DirFS(prefix), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			left = append(left, path)
		}
		return err
	}))
	if len(left) != 1 || left[0] != "bin/other" {
		t.Errorf("left %q", left)
	}
}
