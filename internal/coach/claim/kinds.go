package claim

// Kind is what a claim says. Its sentence has the id "claim." followed by the kind.
type Kind string

// Moves. Side makes Move.
const (
	Plays       Kind = "plays"       // variants: AfterTrades, Later (by Count moves), Instead
	Answers     Kind = "answers"     // if Reply is played
	BestReply   Kind = "bestReply"   // told without sounding like a gain; variant: Trade
	Unprotected Kind = "unprotected" // Pieces: the one taken, which nothing protects; variant: Also (just named)
	GetsCastled Kind = "getsCastled" // which the better move would have put off
	WalksAway   Kind = "walksAway"   // from a check that gains nothing
	Outnumbered Kind = "outnumbered" // Pieces: the one taken, which has more attackers than guards; variant: Also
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
	Mates           Kind = "mates"           // a checker and the king at the end of the line, which mates in Count moves, or with zero in some more
	BackRank        Kind = "backRank"        // the mated king, then its own pieces that shut it in
	Promotes        Kind = "promotes"        // none; the pawn that starts on Square makes Move; variant: Later
	Perpetual       Kind = "perpetual"       // the king that is checked for ever
	Stalemated      Kind = "stalemated"      // Side's king, with no move to make; variant: Later, after Reply
	Drawn           Kind = "drawn"           // none; the variant is a [term.Ending], Count moves into the line
	Loses           Kind = "loses"           // none; Side loses Cost by the end of the line, which may be the piece on Square
	NeededToTake    Kind = "neededToTake"    // the piece that Side left
	AheadInMaterial Kind = "aheadInMaterial" // none
)

// How the move before Step was prepared, or what it leaves.
const (
	DoubleCheck   Kind = "doubleCheck"   // the two checkers, then the king
	GuardTaken    Kind = "guardTaken"    // two steps earlier: the guard, what it guards
	GuardDrawn    Kind = "guardDrawn"    // the guard of Square, before its reply; variant: Overloaded
	GuardBlocked  Kind = "guardBlocked"  // as for GuardTaken
	Lured         Kind = "lured"         // the piece that has been drawn to its square
	InBetween     Kind = "inBetween"     // the piece that could have been taken at once
	CannotKeep    Kind = "cannotKeep"    // two pieces of Side, one of which is lost whatever it plays
	ThreatensMove Kind = "threatensMove" // the piece that would gain by going to Square; variants: Mate (in Count), Attack, Taking (with its victim)
	Chased        Kind = "chased"        // the piece of Side that moves away
)

// What Side's move ignored or gave up. The board is the one before it.
const (
	LeftAttacked Kind = "leftAttacked" // the piece, its attacker
	Ignored      Kind = "ignored"      // none
	LeftGuard    Kind = "leftGuard"    // the moved piece, what it guarded
	LeftSquare   Kind = "leftSquare"   // the moved piece, which guarded Square
	OpenedLine   Kind = "openedLine"   // the moved piece, the enemy that it blocked
	CutGuard     Kind = "cutGuard"     // the guard that it blocks, what that guarded
	TookRetreat  Kind = "tookRetreat"  // the piece that could go to Square
)

// Endings, as they stand for Side.
const (
	Spoils     Kind = "spoils"     // exact; variants: WonToDrawn, WonToLost, DrawnToLost
	EndsAs     Kind = "endsAs"     // exact; variants: Level, Lost
	PawnEnding Kind = "pawnEnding" // variants: Level, Lost
	Opposition Kind = "opposition" // the other king, Side's king
	Outrun     Kind = "outrun"     // the other side's pawn, Side's king
	Zugzwang   Kind = "zugzwang"   // Side's king
)

// What has turned against Side for good, once the other side has made Count moves.
const (
	CannotCastle  Kind = "cannotCastle"  // king
	CoverLost     Kind = "coverLost"     // king; Square is on the file that has opened
	Isolated      Kind = "isolated"      // pawn
	Doubled       Kind = "doubled"       // two pawns
	PairLost      Kind = "pairLost"      // none
	ShutIn        Kind = "shutIn"        // the piece
	NoSafeSquare  Kind = "noSafeSquare"  // the piece
	Retreats      Kind = "retreats"      // the piece, which has gone back to fewer squares
	StaysInMiddle Kind = "staysInMiddle" // king
	StaysAtHome   Kind = "staysAtHome"   // the knight or bishop that the better move brings out
	KingAttacked  Kind = "kingAttacked"  // two attackers, king
	PassedPawn    Kind = "passedPawn"    // pawn
	Undeveloped   Kind = "undeveloped"   // a piece at home
	CentreLost    Kind = "centreLost"    // the other side's pawn
	Outpost       Kind = "outpost"       // knight
	OpenFile      Kind = "openFile"      // rook
	SeventhRank   Kind = "seventhRank"   // rook
	Active        Kind = "active"        // the other side's piece
	ActiveKing    Kind = "activeKing"    // the other side's king
	TradesBehind  Kind = "tradesBehind"  // none; Side has less material, and pieces are traded
)

// What Side's Move does. The board is the one before it.
const (
	GivesMate   Kind = "givesMate"   // none; in Count moves, or with zero in some more
	Wins        Kind = "wins"        // none; Cost is the other side's; variant: BestDefence
	Captures    Kind = "captures"    // the piece taken; variants: Trade, Back
	Queens      Kind = "queens"      // none; Move promotes
	Saves       Kind = "saves"       // the attacked piece; variant: Protecting
	StopsMate   Kind = "stopsMate"   // none; Count is its length by checks, or zero if only the search sees it
	MeetsThreat Kind = "meetsThreat" // none
	Stops       Kind = "stops"       // the enemy that could go to Square, and no longer can safely
	KeepsGuard  Kind = "keepsGuard"  // the guard, what it guards
	Guards      Kind = "guards"      // the attacked piece that gets another guard
	Unpins      Kind = "unpins"      // the piece that was pinned
	Threatens   Kind = "threatens"   // none; the claims after it say what
	Hits        Kind = "hits"        // the piece that is attacked; variant: Uncovering
	DrawsBy     Kind = "drawsBy"     // none; the variant is a [term.Ending], or else the claims after it say how
	Keeps       Kind = "keeps"       // exact; variants: Won, Level
	CastlesKing Kind = "castlesKing" // none
	Develops    Kind = "develops"    // the piece
	Improves    Kind = "improves"    // the piece; the variant is the kind of claim that it brings about
	OffersTrade Kind = "offersTrade" // the enemy of the same kind
	Frees       Kind = "frees"       // the piece whose way is opened
	GainsSpace  Kind = "gainsSpace"  // the pawn, which enters the other half
	Prepares    Kind = "prepares"    // the piece that can then go to Square
	LeavesCheck Kind = "leavesCheck" // the king
	GivesCheck  Kind = "givesCheck"  // the king
	IsStrongest Kind = "isStrongest" // none; there is nothing concrete to name
)

// The answers to "What is the threat?", for Side to move.
const (
	UnderThreat Kind = "underThreat" // the claims after it say what
	NoThreat    Kind = "noThreat"
	InCheck     Kind = "inCheck" // checker, king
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
	AvoidingMate Variant = "avoidingMate"
	BestDefence  Variant = "bestDefence" // another defence would lose something else
	InThatLine   Variant = "inThatLine"  // the replies that were told are not forced
	Keeping      Variant = "keeping"     // if Reply keeps a more valuable piece

	Mate       Variant = "mate"
	Attack     Variant = "attack"
	Taking     Variant = "taking"
	Overloaded Variant = "overloaded"
	Protecting Variant = "protecting"
	Uncovering Variant = "uncovering"
	Back       Variant = "back"

	Won         Variant = "won"
	Level       Variant = "level"
	Lost        Variant = "lost"
	WonToDrawn  Variant = "wonToDrawn"
	WonToLost   Variant = "wonToLost"
	DrawnToLost Variant = "drawnToLost"

	PartOfLead Variant = "partOfLead"
	Worsens    Variant = "worsens"
	TurnsWorse Variant = "turnsWorse"
	LeadSlips  Variant = "leadSlips"
	Eases      Variant = "eases"
)
