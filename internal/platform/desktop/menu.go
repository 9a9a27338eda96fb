package desktop

import (
	goruntime "runtime"

	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/menu/keys"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"github.com/tabiya-chess/tabiya/internal/platform/version"
)

const onMac = goruntime.GOOS == "darwin"

// About is the text of the About box.
const About = "Tabiya " + version.Number + "\n\nPlay, review and practise chess, offline.\n" +
	"Opening names and training games come from Lichess."

// pageCommand is a menu item whose key the page handles, since only the page
// knows whether a text box wants it. The menu shows the key without binding it.
type pageCommand struct {
	label  string
	action string
	key    *keys.Accelerator
}

var (
	newGame = pageCommand{"New game", "new-game", keys.CmdOrCtrl("n")}
	undo    = pageCommand{"Undo move", "undo", keys.CmdOrCtrl("z")}
	copyPGN = pageCommand{"Copy PGN", "copy-pgn", keys.CmdOrCtrl("c")}
	copyFEN = pageCommand{"Copy FEN", "copy-fen", keys.Combo("c", keys.CmdOrCtrlKey, keys.ShiftKey)}
	paste   = pageCommand{"Paste position or games", "paste", keys.CmdOrCtrl("v")}
)

// Menu builds the menu bar. Most items send the page a "menu" event that
// carries the name of an action.
func (s *Shell) Menu() *menu.Menu {
	bar := menu.NewMenu()
	if onMac {
		bar.Append(menu.AppMenu())
	}

	file := bar.AddSubmenu("File")
	s.addPageCommands(file, newGame)
	file.AddText("Import games…", keys.CmdOrCtrl("o"), call(s.importGames))
	file.AddSeparator()
	file.AddText("Settings", keys.CmdOrCtrl(","), s.send("screen:settings"))
	if onMac {
		// Without this menu, copy and paste do not work in text boxes.
		bar.Append(menu.EditMenu())
	} else {
		file.AddSeparator()
		file.AddText("Quit", keys.CmdOrCtrl("q"), call(func() { runtime.Quit(s.context()) }))
	}

	game := bar.AddSubmenu("Game")
	s.addPageCommands(game, undo)
	game.AddText("Flip board", keys.CmdOrCtrl("b"), s.send("flip"))
	game.AddSeparator()
	s.addPageCommands(game, copyPGN, copyFEN, paste)

	view := bar.AddSubmenu("View")
	view.AddText("Home", keys.CmdOrCtrl("1"), s.send("screen:title"))
	view.AddText("Play", keys.CmdOrCtrl("2"), s.send("screen:play"))
	view.AddText("Games", keys.CmdOrCtrl("3"), s.send("screen:games"))
	view.AddText("Analysis", keys.CmdOrCtrl("4"), s.send("screen:analysis"))
	view.AddText("Practice", keys.CmdOrCtrl("5"), s.send("screen:practice"))
	if onMac {
		bar.Append(menu.WindowMenu())
	} else {
		view.AddSeparator()
		view.AddText("Full screen", keys.Key("f11"), call(s.toggleFullScreen))
	}

	help := bar.AddSubmenu("Help")
	help.AddText("Tabiya help", keys.Key("f1"), s.send("screen:help"))
	if !onMac {
		help.AddText("About Tabiya", nil, call(s.showAbout))
	}
	return bar
}

func (s *Shell) addPageCommands(parent *menu.Menu, commands ...pageCommand) {
	for _, command := range commands {
		label, key := command.label, (*keys.Accelerator)(nil)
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

func (s *Shell) send(action string) menu.Callback {
	return call(func() { s.Emit("menu", action) })
}

// call leaves the interface thread, on which Windows runs menu callbacks.
func call(do func()) menu.Callback {
	return func(*menu.CallbackData) { go do() }
}

func (s *Shell) importGames() {
	paths, err := s.OpenFiles("Import games", "Chess games (PGN)", "pgn")
	if err != nil {
		runtime.LogErrorf(s.context(), "choosing files to import: %v", err)
	}
	s.Open(paths)
}

func (s *Shell) showAbout() {
	about := runtime.MessageDialogOptions{Type: runtime.InfoDialog, Title: "About Tabiya", Message: About}
	if _, err := runtime.MessageDialog(s.context(), about); err != nil {
		runtime.LogErrorf(s.context(), "showing the About box: %v", err)
	}
}
