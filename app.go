package main

import "github.com/tabiya-chess/tabiya/internal/desktop"

// App holds the methods that the page can call.
type App struct{ shell *desktop.Shell }

// NewApp prepares the app without touching the disk.
func NewApp(shell *desktop.Shell) *App { return &App{shell: shell} }

// Ready shows the window.
func (a *App) Ready() { a.shell.ShowWindow() }

func (a *App) startup()        {}
func (a *App) shutdown()       {}
func (a *App) bindings() []any { return []any{a} }
func (a *App) enums() []any    { return nil }
