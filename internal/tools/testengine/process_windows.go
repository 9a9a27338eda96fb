package testengine

import (
	"os"

	"golang.org/x/sys/windows"
)

const extension = ".exe"

// placeProgram copies, since a symbolic link takes a privilege, and a hard one cannot be removed while the test runs.
func placeProgram(program, path string) error {
	content, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o700)
}

func isRunning(pid int) bool {
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pid))
	if err != nil {
		return false
	}
	defer func() { _ = windows.CloseHandle(process) }()
	state, _ := windows.WaitForSingleObject(process, 0)
	return state != windows.WAIT_OBJECT_0
}
