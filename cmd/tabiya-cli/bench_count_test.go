package main

import (
	"strings"
	"testing"
)

// A change that is only meant to be faster keeps this count, on every processor.
func TestBenchCount(t *testing.T) {
	if status, out, _ := callCLI(t, "", "bench"); status != 0 || !strings.Contains(out, "\n893991 nodes ") {
		t.Errorf("status %d:\n%s", status, out)
	}
}
