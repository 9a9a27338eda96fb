//go:build !linux

package files

var createDraft = createNamedDraft
