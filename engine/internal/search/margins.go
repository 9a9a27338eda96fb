package search

// Margins are the numbers that decide what the search leaves out. Scores are in this package's units,
// exchanges in centipawns, and reductions in 256ths of a ply. A tag is the step by which the tuner tries a field.
type Margins struct {
	// The lead or the gap that settles a node.
	LeadBase      int `step:"20"`
	LeadPerPly    int `step:"22"`
	LeadImproving int `step:"30"`
	LeadDoubt     int `step:"30"` // in 64ths of the correction
	LeadThreat    int `step:"35"`

	RazorBase   int `step:"70"`
	RazorPerPly int `step:"90"`

	PassLead      int `step:"70"`
	PassReduction int `step:"220"`

	ProbCutLead int `step:"70"`

	// Pruning of single moves.
	FutileBase          int `step:"55"`
	FutilePerPly        int `step:"35"`
	FutileCaptureBase   int `step:"90"`
	LateBase            int `step:"24"` // in 16ths of a move
	LatePerSquaredPly   int `step:"5"`
	PoorHistoryPerPly   int `step:"1200"`
	QuietLossPerSquare  int `step:"9"`
	CaptureLossPerPly   int `step:"30"`
	HistoryDepth        int `step:"3"`  // plies for each 65,536 of history
	CalmGap             int `step:"80"` // how far below the window even captures are still played out
	DoubleExtensionLead int `step:"9"`

	ReduceBase         int `step:"110"`
	ReduceGrowth       int `step:"22"`
	ReduceCapture      int `step:"150"`
	ReduceExpected     int `step:"140"`
	ReduceNotImproving int `step:"110"`
	ReduceOftenCut     int `step:"110"`
	ReduceBesideNoisy  int `step:"110"`
	SpareHistory       int `step:"10"` // for each 1,024 of history
	SpareCheck         int `step:"120"`
	SparePrincipal     int `step:"110"`
	SpareKiller        int `step:"130"`
	SpareDoubt         int `step:"40"` // in 32nds of the correction
	DeeperLead         int `step:"30"`

	// What the histories learn, and how moves are ordered.
	BonusPerPly   int `step:"90"`
	MalusPerPly   int `step:"90"`
	EvalBonus     int `step:"3"`
	EscapeBonus   int `step:"4500"`
	CheckBonus    int `step:"4000"`
	PawnErrors    int `step:"9"` // the weights of the corrections, in 4,096ths
	PieceErrors   int `step:"7"`
	MoveErrors    int `step:"8"`
	ErrorLearning int `step:"6"` // in eighths
}

// Tuned are the margins that the engine plays with, as training/tune printed them.
var Tuned = Margins{
	LeadBase:            16,
	LeadPerPly:          69,
	LeadImproving:       48,
	LeadDoubt:           13,
	LeadThreat:          52,
	RazorBase:           145,
	RazorPerPly:         260,
	PassLead:            163,
	PassReduction:       1145,
	ProbCutLead:         209,
	FutileBase:          127,
	FutilePerPly:        98,
	FutileCaptureBase:   239,
	LateBase:            72,
	LatePerSquaredPly:   16,
	PoorHistoryPerPly:   3105,
	QuietLossPerSquare:  23,
	CaptureLossPerPly:   84,
	HistoryDepth:        6,
	CalmGap:             163,
	DoubleExtensionLead: 18,
	ReduceBase:          225,
	ReduceGrowth:        98,
	ReduceCapture:       -53,
	ReduceExpected:      355,
	ReduceNotImproving:  227,
	ReduceOftenCut:      266,
	ReduceBesideNoisy:   171,
	SpareHistory:        26,
	SpareCheck:          254,
	SparePrincipal:      180,
	SpareKiller:         208,
	SpareDoubt:          43,
	DeeperLead:          52,
	BonusPerPly:         252,
	MalusPerPly:         322,
	EvalBonus:           6,
	EscapeBonus:         11892,
	CheckBonus:          9252,
	PawnErrors:          25,
	PieceErrors:         18,
	MoveErrors:          16,
	ErrorLearning:       16,
}
