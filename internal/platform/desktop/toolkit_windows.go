package desktop

import (
	"context"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

var (
	user32   = windows.NewLazySystemDLL("user32.dll")
	kernel32 = windows.NewLazySystemDLL("kernel32.dll")

	allowSetForegroundWindow   = user32.NewProc("AllowSetForegroundWindow")
	closeClipboard             = user32.NewProc("CloseClipboard")
	enumDisplayMonitors        = user32.NewProc("EnumDisplayMonitors")
	getClipboardData           = user32.NewProc("GetClipboardData")
	getMonitorInfo             = user32.NewProc("GetMonitorInfoW")
	isClipboardFormatAvailable = user32.NewProc("IsClipboardFormatAvailable")
	openClipboard              = user32.NewProc("OpenClipboard")
	setWindowPos               = user32.NewProc("SetWindowPos")
	globalLock                 = kernel32.NewProc("GlobalLock")
	globalSize                 = kernel32.NewProc("GlobalSize")
	globalUnlock               = kernel32.NewProc("GlobalUnlock")
	moveMemory                 = kernel32.NewProc("RtlMoveMemory")
	getDpiForMonitor           = windows.NewLazySystemDLL("shcore.dll").NewProc("GetDpiForMonitor")
)

const (
	anyProcess        = 0xffffffff // ASFW_ANY
	unicodeText       = 13         // CF_UNICODETEXT
	primaryMonitor    = 1          // MONITORINFOF_PRIMARY
	onlyMoveAndResize = 0x14       // SWP_NOZORDER | SWP_NOACTIVATE
	wailsWindowClass  = "wailsWindow"
)

type toolkit struct{ plainWails }

// show places the window itself: Wails tells neither a work area nor where a monitor is.
func (t toolkit) show(ctx context.Context, state windowState) {
	if window, all := ownWindow(), monitors(); window != 0 && len(all) > 0 {
		frame := placeOn(all, state)
		// Wails rescales a window that arrives on a monitor of another density, so the second call sets the size.
		for range 2 {
			_, _, _ = setWindowPos.Call(uintptr(window), 0,
				uintptr(frame.x), uintptr(frame.y), uintptr(frame.width), uintptr(frame.height), onlyMoveAndResize)
		}
	}
	t.plainWails.show(ctx, state)
}

func ownWindow() (own windows.HWND) {
	_ = windows.EnumWindows(windows.NewCallback(func(window windows.HWND, _ uintptr) (more uintptr) {
		var process uint32
		var class [64]uint16
		_, _ = windows.GetWindowThreadProcessId(window, &process)
		_, _ = windows.GetClassName(window, &class[0], int32(len(class)))
		if process == windows.GetCurrentProcessId() && windows.UTF16ToString(class[:]) == wailsWindowClass {
			own = window
		}
		return 1
	}), nil)
	return own
}

func monitors() (all []monitor) {
	_, _, _ = enumDisplayMonitors.Call(0, 0, windows.NewCallback(func(handle, _, _, _ uintptr) (more uintptr) {
		var info struct {
			size        uint32
			whole, work windows.Rect
			flags       uint32
		}
		info.size = uint32(unsafe.Sizeof(info))
		dpi := uint32(plainDPI)
		_, _, _ = getDpiForMonitor.Call(handle, 0, uintptr(unsafe.Pointer(&dpi)), uintptr(unsafe.Pointer(new(uint32))))
		if ok, _, _ := getMonitorInfo.Call(handle, uintptr(unsafe.Pointer(&info))); ok != 0 {
			work := rect{int(info.work.Left), int(info.work.Top), int(info.work.Right - info.work.Left), int(info.work.Bottom - info.work.Top)}
			all = append(all, monitor{work, int(dpi), info.flags&primaryMonitor != 0})
		}
		return 1
	}), 0)
	return all
}

func (toolkit) yieldForeground() { _, _, _ = allowSetForegroundWindow.Call(anyProcess) }

// readClipboard replaces Wails's, which cuts a long text and takes an empty clipboard for an error.
func (toolkit) readClipboard(context.Context) (string, error) {
	runtime.LockOSThread() // the thread that opens the clipboard must close it
	defer runtime.UnlockOSThread()
	if available, _, _ := isClipboardFormatAvailable.Call(unicodeText); available == 0 {
		return "", nil
	}
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if opened, _, err := openClipboard.Call(0); opened != 0 {
			break
		} else if time.Since(began) > time.Second {
			return "", text.Because(err, "desktop.clipboard-busy")
		}
	}
	defer func() { _, _, _ = closeClipboard.Call() }()
	data, _, _ := getClipboardData.Call(unicodeText)
	address, _, _ := globalLock.Call(data)
	if address == 0 {
		return "", nil
	}
	defer func() { _, _, _ = globalUnlock.Call(data) }()
	size, _, _ := globalSize.Call(data)
	units := make([]uint16, size/2+1)
	_, _, _ = moveMemory.Call(uintptr(unsafe.Pointer(&units[0])), address, size)
	return windows.UTF16ToString(units), nil
}
