// Tabiya is an offline desktop app for playing, reviewing and practising chess.
package main

import (
	"context"
	"embed"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"

	"github.com/tabiya-chess/tabiya/internal/app"
	"github.com/tabiya-chess/tabiya/internal/platform/desktop"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/version"
)

//go:embed all:frontend/dist
var assets embed.FS

//go:embed build/linux/icon.png
var icon []byte

const usage = `Usage: tabiya [FILE.pgn ...]

Opens the chess app, and imports the games in any files given.
TABIYA_HOME names another data folder. See also tabiya-cli.
`

func main() {
	// The app holds little and is mostly idle, so collecting early costs less than the memory it saves.
	debug.SetGCPercent(25)
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "tabiya:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) > 0 {
		switch args[0] {
		case "-h", "-help", "--help":
			fmt.Print(usage)
			return nil
		case "-version", "--version":
			fmt.Println("Tabiya", version.Number)
			return nil
		}
	}

	shell := desktop.New(store.Folder())
	first, err := shell.Launch(args)
	if err != nil || !first {
		return err
	}
	defer shell.Close()
	return wails.Run(windowOptions(shell, app.New(shell, store.Folder())))
}

func windowOptions(shell *desktop.Shell, tabiya *app.App) *options.App {
	width, height := shell.WindowSize()
	shell.OnLogout(tabiya.Stop)
	return &options.App{
		Title:          "Tabiya",
		Width:          width,
		Height:         height,
		MinWidth:       desktop.MinWidth,
		MinHeight:      desktop.MinHeight,
		StartHidden:    true, // until the page has a board to show
		Menu:           shell.Menu(),
		AssetServer:    &assetserver.Options{Assets: assets},
		DragAndDrop:    &options.DragAndDrop{EnableFileDrop: true},
		Bind:           append(tabiya.Bindings(), &App{tabiya}),
		EnumBind:       app.Enums(),
		ErrorFormatter: app.FormatError,
		OnStartup: func(ctx context.Context) {
			shell.Start(ctx)
			tabiya.Start()
		},
		OnBeforeClose: func(context.Context) (prevent bool) {
			shell.RememberWindow()
			return tabiya.Closing(shell.MustClose())
		},
		OnShutdown: func(context.Context) { tabiya.Stop() },
		Linux: &linux.Options{
			Icon: icon,
			// Acceleration blanks the window on some NVIDIA drivers and costs
			// memory, and a chess board does not need it.
			WebviewGpuPolicy: linux.WebviewGpuPolicyNever,
		},
		Mac: &mac.Options{
			About:       &mac.AboutInfo{Title: "Tabiya", Message: desktop.About(), Icon: icon},
			Preferences: &mac.Preferences{TabFocusesLinks: mac.Enabled}, // or Tab would skip buttons
			OnFileOpen:  func(path string) { shell.Open([]string{path}) },
		},
	}
}
