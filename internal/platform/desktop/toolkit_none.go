//go:build !windows && !darwin && !(linux && cgo && (production || dev))

package desktop

// toolkit has nothing to add in a build without a window, such as a test's.
type toolkit struct{ plainWails }
