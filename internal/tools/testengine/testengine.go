// Package testengine lets a test binary stand in for a UCI engine, which misbehaves as its file is named.
package testengine

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// prefix makes it one of the engines that are offered.
const prefix = "stockfish-"

// Engine is the path of a stand-in.
type Engine string

// New returns an engine in a folder of its own. The test's package must call [Serve].
func New(t *testing.T, behaviour string) Engine {
	t.Helper()
	path := filepath.Join(t.TempDir(), prefix+behaviour+extension)
	binary, err := os.Executable()
	if err == nil {
		err = placeProgram(binary, path)
	}
	if err != nil {
		t.Fatal(err)
	}
	return Engine(path)
}

// Heard returns the commands that the engine has read, with "started PID" for each run.
func (e Engine) Heard() string {
	heard, _ := os.ReadFile(string(e) + ".log") // there is none before its first run
	return string(heard)
}

// IsRunning reports whether any of its runs is still there.
func (e Engine) IsRunning() bool {
	for line := range strings.Lines(e.Heard()) {
		if pid, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(line, "started "))); err == nil {
			if isRunning(pid) {
				return true
			}
		}
	}
	return false
}

// Serve, called first in TestMain, turns a run that was started as an engine into one.
func Serve() {
	behaviour, isEngine := strings.CutPrefix(strings.TrimSuffix(filepath.Base(os.Args[0]), extension), prefix)
	if !isEngine {
		return
	}
	log, err := os.OpenFile(os.Args[0]+".log", os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		panic(err)
	}
	_, _ = fmt.Fprintln(log, "started", os.Getpid())
	for commands := bufio.NewScanner(os.Stdin); commands.Scan(); {
		_, _ = fmt.Fprintln(log, commands.Text())
		command, _, _ := strings.Cut(commands.Text(), " ")
		if misbehave := misbehaviours[behaviour+" "+command]; misbehave != nil {
			misbehave()
		} else {
			fmt.Print(answers[command])
		}
	}
	syscall.Exit(0) // os.Exit would wait a second under the race detector
}

// answers are for the start position. The search lasts until it is stopped.
var answers = map[string]string{
	"uci": `A banner
id name Stand-in 1.0
option name Hash type spin default 16 min 1 max 1024
option name MultiPV type spin default 1 min 1 max 2
option name Own Book type check default false
option name Style type combo default Very solid var Very solid var Wild
option name SyzygyPath type string default <empty>
option name Clear Hash type button
uciok
`,
	"isready": "readyok\r\n",
	"go":      "info depth 3 multipv 1 score cp 31 pv e2e4 e7e5\ninfo depth 3 multipv 2 score cp 20 pv d2d4\n",
	"stop":    "bestmove e2e4\n",
}

func hang() { time.Sleep(time.Hour) }

func say(lines ...string) func() { return func() { fmt.Println(strings.Join(lines, "\n")) } }

func repeat(words string) func() {
	return func() {
		for chunk := strings.Repeat(words, 1000); ; {
			fmt.Print(chunk)
		}
	}
}

// misbehaviours replace the answer to a command.
var misbehaviours = map[string]func(){
	"mute uci":        hang,
	"leaving uci":     func() { syscall.Exit(0) },
	"babbling uci":    repeat("y\n"),
	"unready isready": hang,
	"silent go":       hang,
	"deaf stop":       hang,
	"flooding go":     repeat("info string so much to say\n"),
	"endless go":      repeat("e2e4 "),
	"crashing go":     func() { say("info string ERROR: no network", "info string ERROR: goodbye")(); syscall.Exit(3) },
	"lineless go":     say("info depth 1 score cp 5 pv e2e5", "\x00\xff", "info score cp pv e2e4", "bestmove e2e5"),
	"illegal go": say(
		"info depth 99999999 multipv 1 score cp 123456789 pv e2e4 e7e5 e1e3 d7d5", "info depth 9 multipv 2 score mate -3 pv e7e5",
		"info multipv 999999999 score cp 1 pv a2a3", "bestmove e2e4"),
}
