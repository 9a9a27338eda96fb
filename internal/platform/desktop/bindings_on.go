//go:build bindings

package desktop

// Wails generates the TypeScript bindings by running main, which must then
// leave the desktop and any running Tabiya alone.
const generatingBindings = true
