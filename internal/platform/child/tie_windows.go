package child

import (
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startTied puts the program in a job, which Windows kills when our handle to it is closed.
func startTied(command *exec.Cmd) (killAll func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	// Closing alone would end the program with the status of a success.
	killAll = func() { _, _ = windows.TerminateJobObject(job, 1), windows.CloseHandle(job) }
	if err := startInJob(command, job); err != nil {
		killAll()
		return nil, err
	}
	return killAll, nil
}

// jobLimits is not on a stack, which could move while Windows has its address.
var jobLimits = windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{
	BasicLimitInformation: windows.JOBOBJECT_BASIC_LIMIT_INFORMATION{LimitFlags: windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE},
}

func startInJob(command *exec.Cmd, job windows.Handle) error {
	_, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&jobLimits)), uint32(unsafe.Sizeof(jobLimits)))
	if err != nil {
		return err
	}
	// It waits until it is in the job, or what it starts at once would be outside.
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_SUSPENDED}
	if err := command.Start(); err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, uint32(command.Process.Pid))
	if err == nil {
		if err = windows.AssignProcessToJobObject(job, process); err == nil {
			err = resume(process)
		}
		_ = windows.CloseHandle(process)
	}
	if err != nil {
		_, _ = command.Process.Kill(), command.Wait()
	}
	return err
}

// resumeProcess stands in for ResumeThread, since package exec does not keep the thread's handle.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func resume(process windows.Handle) error {
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}
