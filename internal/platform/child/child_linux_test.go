package child

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"
)

const parentRole = "TABIYA_TEST_PARENT"

// script starts a program of its own. Both ignore their input, and hold their output until they end.
func script(ending string, output *os.File) *exec.Cmd {
	command := exec.Command("sh", "-c", "sleep 600 & echo started; "+ending)
	command.Stdout = output
	return command
}

func TestMain(m *testing.M) {
	if os.Getenv(parentRole) != "" {
		if process, err := Start(script("wait", os.Stdout)); err == nil {
			fmt.Println("tied")
			_ = process.Wait()
		}
		return
	}
	m.Run()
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
	_ = ours.SetReadDeadline(time.Now().Add(time.Minute))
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
		parent := exec.Command(os.Args[0])
		parent.Env, parent.Stdout = append(os.Environ(), parentRole+"=1"), output
		return func() { _, _ = parent.Process.Kill(), parent.Wait() }, parent.Start()
	}) {
		t.Error("the script or its program still runs")
	}
}

func TestAProcessTakesItsOwnProgramsWithIt(t *testing.T) {
	for ending, want := range map[string]string{"wait": "signal: killed", "exit 3": "exit status 3"} {
		if outlives(t, 1, func(output *os.File) (func(), error) {
			process, err := Start(script(ending, output))
			return func() {
				if ending == "wait" {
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
