//go:build linux || windows

package child

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"
)

const roleVariable = "TABIYA_TEST_ROLE"

// playing is this test program in a role. Each ignores its input, and holds its output until it ends.
func playing(role string, output *os.File) *exec.Cmd {
	command := exec.Command(os.Args[0])
	command.Env, command.Stdout = append(os.Environ(), roleVariable+"="+role), output
	return command
}

func TestMain(m *testing.M) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		m.Run()
	case "parent":
		if process, err := Start(playing("waiting script", os.Stdout)); err == nil {
			fmt.Println("tied")
			_ = process.Wait()
		}
	case "waiting script", "leaving script":
		if program := playing("program", os.Stdout); program.Start() == nil {
			if fmt.Println("started"); role == "waiting script" {
				_ = program.Wait()
			}
		}
		os.Exit(3)
	case "program":
		time.Sleep(10 * time.Minute)
	}
}

// outlives gives start a pipe, waits for some lines, calls end, and reports whether anything still holds the pipe.
func outlives(t *testing.T, lines int, start func(output *os.File) (end func(), err error)) bool {
	ours, theirs, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer ours.Close()
	end, err := start(theirs)
	if _ = theirs.Close(); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(time.Minute, func() { _ = ours.Close() }).Stop() // Windows's pipes take no deadline
	output := bufio.NewReader(ours)
	for range lines {
		if _, err := output.ReadString('\n'); err != nil {
			t.Error(err)
		}
	}
	end()
	_, err = io.ReadAll(output)
	return err != nil
}

func TestNothingOutlivesAParentThatIsKilled(t *testing.T) {
	if outlives(t, 2, func(output *os.File) (func(), error) {
		parent := playing("parent", output)
		return func() { _, _ = parent.Process.Kill(), parent.Wait() }, parent.Start()
	}) {
		t.Error("the script or its program still runs")
	}
}

func TestAProcessTakesItsOwnProgramsWithIt(t *testing.T) {
	killed := map[string]string{"linux": "signal: killed", "windows": "exit status 1"}[runtime.GOOS]
	for role, want := range map[string]string{"waiting script": killed, "leaving script": "exit status 3"} {
		if outlives(t, 1, func(output *os.File) (func(), error) {
			process, err := Start(playing(role, output))
			return func() {
				if want == killed {
					process.Kill()
				}
				if got := fmt.Sprint(process.Wait()); got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			}, err
		}) {
			t.Errorf("after %s the script's program still runs", want)
		}
	}
}
