//go:build production || dev

package desktop

// Wails's file dialogs need this framework, which only its own build command names.

// #cgo LDFLAGS: -framework UniformTypeIdentifiers
import "C"
