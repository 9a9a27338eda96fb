package review

import "slices"

// Motif is the kind of a mistake.
type Motif string

// Tactics. Where Lichess has a word for one, it is used in the same sense.
const (
	Mate              Motif = "mate"
	BackRankMate      Motif = "backRankMate"
	HangingPiece      Motif = "hangingPiece"
	Fork              Motif = "fork"
	Pin               Motif = "pin"
	Skewer            Motif = "skewer"
	DiscoveredAttack  Motif = "discoveredAttack"
	DoubleCheck       Motif = "doubleCheck"
	TrappedPiece      Motif = "trappedPiece"
	CapturingDefender Motif = "capturingDefender"
	Deflection        Motif = "deflection"
	Attraction        Motif = "attraction"
	Intermezzo        Motif = "intermezzo"
	Interference      Motif = "interference"
	Promotion         Motif = "promotion"
	MateThreat        Motif = "mateThreat"
	Material          Motif = "material" // lost in some other way
)

// Chances that the move let go. Only these have their line from before the move.
const (
	MissedMate   Motif = "missedMate"
	MissedWin    Motif = "missedWin"
	MissedDraw   Motif = "missedDraw"
	MissedThreat Motif = "missedThreat"
	MissedGain   Motif = "missedGain" // of something other than material
)

// Endings and draws.
const (
	Stalemate Motif = "stalemate"
	Draw      Motif = "draw" // by perpetual check, repetition, fifty moves or too little material
	Zugzwang  Motif = "zugzwang"
	Ending    Motif = "ending"
)

// Costs that are not material.
const (
	IgnoredThreat Motif = "ignoredThreat"
	Tempo         Motif = "tempo"
	KingSafety    Motif = "kingSafety"
	PassedPawn    Motif = "passedPawn"
	WeakPawns     Motif = "weakPawns"
	BishopPair    Motif = "bishopPair"
	Activity      Motif = "activity"
	Development   Motif = "development"
	Centre        Motif = "centre"
	BadTrade      Motif = "badTrade"
	Positional    Motif = "positional" // nothing concrete to name
)

// IsQuiet reports whether a mistake of this kind loses neither material nor the game's result at once.
func (m Motif) IsQuiet() bool {
	return slices.Contains([]Motif{IgnoredThreat, Tempo, KingSafety, PassedPawn, WeakPawns, BishopPair, Activity, Development, Centre, BadTrade, MissedThreat, MissedGain, Positional}, m)
}
