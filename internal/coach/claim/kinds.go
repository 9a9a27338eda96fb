package claim

// Kind is what a claim says. Its sentence has the id "claim." followed by the kind.
type Kind string

// Moves. Side makes Move.
const (
	Plays       Kind = "plays"       // variants: AfterTrades, Later (by Count moves), Instead
	Answers     Kind = "answers"     // if Reply is played
	BestReply   Kind = "bestReply"   // told without sounding like a gain; variant: Trade
	Unprotected Kind = "unprotected" // Pieces: the one taken, which nothing protects
	Outnumbered Kind = "outnumbered" // Pieces: the one taken, which has more attackers than guards
)

// What the move before Step brings about for Side. The comments list the Pieces.
const (
	Attacks         Kind = "attacks"         // attacker, target; variant: Also
	GuardGone       Kind = "guardGone"       // the piece about to be taken, which nothing protects by then
	HeldByPin       Kind = "heldByPin"       // the piece about to be taken, which is pinned to its king
	NoRecapture     Kind = "noRecapture"     // a piece that can be taken back, but to no avail
	Forks           Kind = "forks"           // attacker, two targets
	Pins            Kind = "pins"            // pinner, pinned piece, piece behind
	AttacksPinned   Kind = "attacksPinned"   // the same, then the attacker
	PinnedGuard     Kind = "pinnedGuard"     // pinner, pinned piece, king, the piece that it cannot take
	Skewers         Kind = "skewers"         // attacker, piece in front, piece behind
	Uncovers        Kind = "uncovers"        // uncovered attacker, target
	Trapped         Kind = "trapped"         // the trapped piece, then its attacker
	ThreatensMate   Kind = "threatensMate"   // the piece that would start a mate in Count moves on Square
	Mates           Kind = "mates"           // a checker and the king at the end of the line, which mates in Count moves
	BackRank        Kind = "backRank"        // the mated king, then its own pieces that shut it in
	Promotes        Kind = "promotes"        // none; the pawn that starts on Square makes Move, after Count told moves
	Perpetual       Kind = "perpetual"       // the king that is checked for ever
	Stalemated      Kind = "stalemated"      // Side's king, with no move to make; variant: Later, after Reply
	Drawn           Kind = "drawn"           // none; the variant is a [term.Ending], Count moves into the line
	Loses           Kind = "loses"           // none; Side loses Cost, which may be the piece on Square
	NeededToTake    Kind = "neededToTake"    // the piece that Side left
	AheadInMaterial Kind = "aheadInMaterial" // none
)

// Judgements of the move that Side made, which rest on the scores.
const (
	MissedChance Kind = "missedChance"
	HardToShow   Kind = "hardToShow" // variants: PartOfLead, Worsens, TurnsWorse, LeadSlips, Eases
)

// Variant narrows a kind of claim.
type Variant string

// The variants.
const (
	AfterTrades Variant = "afterTrades"
	Later       Variant = "later"
	Instead     Variant = "instead"
	Trade       Variant = "trade"
	Also        Variant = "also"
	OnlyPawns   Variant = "onlyPawns"

	// How a loss comes about, besides AfterTrades.
	InTheEnd     Variant = "inTheEnd"
	Within       Variant = "within" // Count moves
	Escaping     Variant = "escaping"
	StoppingMate Variant = "stoppingMate"
	StoppingPawn Variant = "stoppingPawn"

	PartOfLead Variant = "partOfLead"
	Worsens    Variant = "worsens"
	TurnsWorse Variant = "turnsWorse"
	LeadSlips  Variant = "leadSlips"
	Eases      Variant = "eases"
)
