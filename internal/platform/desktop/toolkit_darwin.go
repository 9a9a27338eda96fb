package desktop

import (
	"context"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// AppKit is called through purego, so that this file can be compiled and checked on any system.

const (
	terminateCancel = 0                                        // NSTerminateCancel
	terminateNow    = 1                                        // NSTerminateNow
	quitReason      = uint32('w'<<24 | 'h'<<16 | 'y'<<8 | '?') // kAEQuitReason
)

type toolkit struct{ plainWails }

// prepare replaces Wails's answer to a request to quit, which cancels a logout too.
func (toolkit) prepare(s *Shell) error {
	var replaceMethod func(objc.Class, objc.SEL, objc.IMP, string) objc.IMP
	purego.RegisterLibFunc(&replaceMethod, purego.RTLD_DEFAULT, "class_replaceMethod")
	answer := objc.NewIMP(func(objc.ID, objc.SEL, objc.ID) uint {
		// Only a logout, a restart or a shutdown gives a reason.
		event := send(send(class("NSAppleEventManager"), "sharedAppleEventManager"), "currentAppleEvent")
		if send(event, "attributeDescriptorForKeyword:", quitReason) == 0 {
			go runtime.Quit(s.context())
			return terminateCancel
		}
		s.mustClose.Store(true)
		s.RememberWindow()
		s.onLogout()
		return terminateNow
	})
	replaceMethod(objc.GetClass("AppDelegate"), objc.RegisterName("applicationShouldTerminate:"), answer, "Q@:@")
	return nil
}

// show leaves the place to AppKit, which knows every screen. Wails knows only the current one.
func (t toolkit) show(ctx context.Context, state windowState) {
	if state.Frame != "" {
		sendOnMainThread(mainWindow(), "setFrameFromString:", nsString(state.Frame))
	}
	t.plainWails.show(ctx, state)
}

func (t toolkit) place(ctx context.Context) windowState {
	state := t.plainWails.place(ctx)
	state.Frame = objc.Send[string](send(mainWindow(), "stringWithSavedFrame"), objc.RegisterName("UTF8String"))
	return state
}

// setTheme replaces Wails's theme calls, which do nothing here. No appearance means the system's.
func (toolkit) setTheme(_ context.Context, theme string) {
	var appearance objc.ID
	if name := map[string]string{"light": "NSAppearanceNameAqua", "dark": "NSAppearanceNameDarkAqua"}[theme]; name != "" {
		appearance = send(class("NSAppearance"), "appearanceNamed:", nsString(name))
	}
	sendOnMainThread(application(), "setAppearance:", appearance)
}

func application() objc.ID      { return send(class("NSApplication"), "sharedApplication") }
func mainWindow() objc.ID       { return send(send(application(), "delegate"), "mainWindow") }
func class(name string) objc.ID { return objc.ID(objc.GetClass(name)) }

func nsString(text string) objc.ID { return send(class("NSString"), "stringWithUTF8String:", text) }

func send(to objc.ID, selector string, args ...any) objc.ID {
	return to.Send(objc.RegisterName(selector), args...)
}

func sendOnMainThread(to objc.ID, selector string, argument objc.ID) {
	send(to, "performSelectorOnMainThread:withObject:waitUntilDone:", objc.RegisterName(selector), argument, true)
}
