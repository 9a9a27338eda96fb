package desktop

import (
	goruntime "runtime"

	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/menu/keys"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/platform/version"
)

const onMac = goruntime.GOOS == "darwin"

// About returns the text of the About box.
func About() string { return text.New("desktop.about", "version", version.Number).String() }

func itemLabel(item string) string { return text.New("desktop.item-" + item).String() }

// pageCommand is a menu item whose key the page handles, since only the page
// knows whether a text box wants it. The menu shows the key without binding it.
type pageCommand struct {
	action string
	key    *keys.Accelerator
}

func (c pageCommand) label() string { return itemLabel(c.action) }

var (
	newGame = pageCommand{"new-game", keys.CmdOrCtrl("n")}
	undo    = pageCommand{"undo", keys.CmdOrCtrl("z")}
	copyPGN = pageCommand{"copy-pgn", keys.CmdOrCtrl("c")}
	copyFEN = pageCommand{"copy-fen", keys.Combo("c", keys.CmdOrCtrlKey, keys.ShiftKey)}
	paste   = pageCommand{"paste", keys.CmdOrCtrl("v")}
)

// Menu builds the menu bar. Most items send the page a "menu" event that
// carries the name of an action.
func (s *Shell) Menu() *menu.Menu {
	bar := menu.NewMenu()
	if onMac {
		bar.Append(menu.AppMenu())
	}

	file := bar.AddSubmenu(text.New("desktop.file").String())
	s.addPageCommands(file, newGame)
	file.AddText(itemLabel("import"), keys.CmdOrCtrl("o"), s.send("import"))
	file.AddSeparator()
	file.AddText(itemLabel("back-up"), nil, s.send("back-up"))
	file.AddText(itemLabel("restore"), nil, s.send("restore"))
	file.AddSeparator()
	s.addScreen(file, "settings", keys.CmdOrCtrl(","))
	if onMac {
		// Without this menu, copy and paste do not work in text boxes.
		bar.Append(menu.EditMenu())
	} else {
		file.AddSeparator()
		file.AddText(itemLabel("quit"), keys.CmdOrCtrl("q"), call(func() { runtime.Quit(s.context()) }))
	}

	game := bar.AddSubmenu(text.New("desktop.game").String())
	s.addPageCommands(game, undo)
	game.AddText(itemLabel("flip"), keys.CmdOrCtrl("b"), s.send("flip"))
	game.AddSeparator()
	s.addPageCommands(game, copyPGN, copyFEN, paste)

	view := bar.AddSubmenu(text.New("desktop.view").String())
	s.addScreen(view, "title", keys.CmdOrCtrl("1"))
	s.addScreen(view, "play", keys.CmdOrCtrl("2"))
	s.addScreen(view, "games", keys.CmdOrCtrl("3"))
	s.addScreen(view, "analysis", keys.CmdOrCtrl("4"))
	s.addScreen(view, "practice", keys.CmdOrCtrl("5"))
	if onMac {
		bar.Append(menu.WindowMenu())
	} else {
		view.AddSeparator()
		view.AddText(itemLabel("full-screen"), keys.Key("f11"), call(s.toggleFullScreen))
	}

	help := bar.AddSubmenu(text.New("desktop.help").String())
	s.addScreen(help, "help", keys.Key("f1"))
	if !onMac {
		help.AddText(itemLabel("about"), nil, call(s.showAbout))
	}
	return bar
}

func (s *Shell) addPageCommands(parent *menu.Menu, commands ...pageCommand) {
	for _, command := range commands {
		label, key := command.label(), (*keys.Accelerator)(nil)
		switch {
		case goruntime.GOOS == "windows":
			label += "\t" + keys.Stringify(command.key, "windows")
		case onMac && (command == newGame || command == copyFEN):
			// macOS offers a key to the page first. The other three are in its Edit menu.
			key = command.key
		}
		parent.AddText(label, key, s.send(command.action))
	}
}

func (s *Shell) addScreen(parent *menu.Menu, screen string, key *keys.Accelerator) {
	parent.AddText(text.New("desktop.screen-"+screen).String(), key, s.send("screen:"+screen))
}

func (s *Shell) send(action string) menu.Callback {
	return call(func() { s.Emit("menu", action) })
}

// call leaves the interface thread, on which Windows runs menu callbacks.
func call(do func()) menu.Callback {
	return func(*menu.CallbackData) { go do() }
}

func (s *Shell) showAbout() {
	about := runtime.MessageDialogOptions{Type: runtime.InfoDialog, Title: itemLabel("about"), Message: About()}
	if _, err := runtime.MessageDialog(s.context(), about); err != nil {
		runtime.LogErrorf(s.context(), "showing the About box: %v", err)
	}
}
