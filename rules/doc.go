// Package rules is the game of chess, standard and Chess960: positions, legal moves, notation and
// endings. It needs only the standard library.
//
// A [Position] comes from [Start], [Start960] or [ParseFEN]. It is a small value with no history,
// so copying one is the way to take a move back. A [Game] adds the history that repetition needs.
//
// A [Move] comes from its position: [Position.LegalMoves] lists them, [Position.ParseMove] reads a
// typed one, and [Position.MoveBetween] reads a tap or a drag. [Position.SAN] and [Position.UCI]
// write one. [Game.Play] checks that a move is legal; [Position.Play] is faster and does not.
//
// A search can use [Position.Generate], which does not allocate, with [Bitboard] and [Attacks].
//
// The names that this overview and the examples show stay compatible from release to release. Nothing
// else is promised: not the other exported names, the order of generated moves, hash values, the bits
// of a [Move], or the wording of errors and notices, with their reasons and arguments.
package rules
