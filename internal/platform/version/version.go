// Package version names the release that both programs belong to.
package version

// Number is the release's version. The Makefile reads it from this line for
// the packages, and `make version` copies it to wails.json for the Wails CLI.
const Number = "0.3.0"
