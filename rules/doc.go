// Package rules is the game of chess, standard and Chess960: positions, legal moves, notation and endings.
//
// A [Position] is a small value with no history, so copying one is the way to take a move back.
// A [Game] adds the history that repetition needs.
//
// The exported names stay compatible from release to release. These things are not promised: the
// order of generated moves, hash values, the bits of a [Move], and the wording of errors and notices.
package rules
