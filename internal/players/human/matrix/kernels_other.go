//go:build !amd64

package matrix

var gather, scatter, dots, rectifiedDot = gatherPlain, scatterPlain, dotsPlain, rectifiedDotPlain
