// Package engine finds good chess moves, with an alpha-beta search over a small neural network.
// The network is built in, so there are no files to load.
//
// Make one [Engine] with [New] and keep it for a whole game, as each search learns from the last.
// [Engine.Search] takes a [Request], which is a position from package rules with limits of depth,
// nodes or time, and returns the best lines with their scores. To analyse without a limit, set
// [Request.Progress] and end the search through its context.
//
// With up to four men the answer is looked up, and [Result.Exact] is set. [ExactVerdict] asks the
// same tables without an engine.
//
// On one thread, a search that only depth or nodes limit is repeatable after [Engine.Reset].
//
// The names that this overview and the examples show stay compatible from release to release. Nothing
// else is promised: not the other exported names, the moves and scores that a search gives, node
// counts, or the wording of errors.
package engine
