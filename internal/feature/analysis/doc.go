// Package analysis is the analysis board and the keeping of reviews.
//
// A [Board] owns one game's tree, saves each edit to the library, and runs the
// engine while somebody is looking. [Reviews] reviews games, at once for a user
// who waits and otherwise when the machine is free, and stores the results.
package analysis
