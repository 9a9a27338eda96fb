package review

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

// told is a bad move with both lines given, so that its reason does not depend on the engine.
// Scores are the mover's.
type told struct {
	name, fen          string
	refutation, better string // the first starts with the bad move
	had, has           Score
	motif              Motif
	text               string // to the mover
}

func (c told) reason(t *testing.T) (line.Line, *Reason) {
	t.Helper()
	game, e := c.evidence(t)
	return game, e.explain().reason()
}

func (c told) evidence(t *testing.T) (line.Line, evidence) {
	t.Helper()
	position := testfiles.Position(t, c.fen)
	played := testfiles.Moves(t, position, strings.Fields(c.refutation)...)
	better := testfiles.Moves(t, position, strings.Fields(c.better)...)
	side, game := position.Turn(), line.Line{Start: position, Moves: played[:1]}
	compared := comparison{
		game: game, position: position, played: played[0],
		before: outlook{c.had.seenBy(side), better}, after: outlook{c.has.seenBy(side), played[1:]},
	}
	return game, (&inquiry{judge: newJudge(t.Context(), game, Options{Engine: quick.Engine})}).evidence(compared, played[1:], better)
}

var (
	lost = Score{Centipawns: -500}
	won  = Score{Centipawns: 500}

	knightFork = told{
		"fork", "rq3rk1/ppp3pp/4p3/4P3/5n2/1Q3N2/PP3PPP/R4RK1 w - - 0 16", "Qc3 Ne2+ Kh1 Nxc3 bxc3 Qe8", "g3 Nd5", Score{}, lost,
		Fork, "Black's knight can jump to e2. It attacks your king and your queen on c3 at once. You lose the queen for a knight.",
	}
)

func mating(moves int) Score {
	return Score{Centipawns: mateScore * moves / max(moves, -moves), Mate: moves}
}

var toldCases = []told{
	knightFork,
	{
		"missed mate", "3r2k1/5ppp/8/8/4n3/7P/R4PPK/1B1R4 w - - 0 1", "Re2 Rxd1 Rxe4 Rxb1 g3 g6", "Rxd8#", mating(1), lost,
		MissedMate, "You missed a chance. Your rook could take Black's rook on d8. That would be checkmate. Black's king would end up stuck on the back rank, behind its own pawns.",
	},
	{
		"mate", "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2", "g4 Qh4#", "e4", Score{}, mating(-1),
		Mate, "Black's queen can move to h4. That is checkmate.",
	},
	{
		"back rank", "3r2k1/5ppp/8/8/8/8/4RPPP/1R4K1 w - - 0 1", "Rb7 Rd1+ Re1 Rxe1#", "h3", won, mating(-2),
		BackRankMate, "Your rook was guarding d1, and no longer does. Black's rook can move to d1 with check. That forces checkmate in two moves. Your king ends up stuck on the back rank, behind its own pawns.",
	},
	{
		"hanging piece", "rnbqkbnr/pppp1ppp/8/4p3/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2", "Ng5 Qxg5 d4 Qe7", "Nxe5 d6", Score{Centipawns: 100}, lost,
		HangingPiece, "Nothing protects your knight on g5, so Black's queen can take it.",
	},
	{
		"hanging pawn", "rnbqkb1r/pppp1ppp/5n2/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3", "a3 Nxe4 d3 Nf6", "Nc3 Nc6", Score{}, Score{Centipawns: -150},
		Material, "Your pawn on e4 was already under attack, and this move does not save it. Nothing protects that pawn, so Black's knight can take it.",
	},
	{
		"outnumbered", "3r2k1/5ppp/1n6/3N4/8/7P/5PP1/3R2K1 w - - 0 1", "Kh2 Nxd5 g3 g6", "Ne7+ Kf8 Rxd8+ Kxe7 Rb8 Nd5", Score{Centipawns: 100}, lost,
		Material, "Your knight on d5 was already under attack, and this move does not save it. That knight has more attackers than defenders, so Black's knight can take it.",
	},
	{
		"guard driven off", "r5k1/5ppp/6b1/6N1/4P3/8/5PPP/2R3K1 w - - 0 1", "Kf1 h6 Nh3 Bxe4 f3 Bd5", "f3 h6 Nh3 f6", Score{Centipawns: 100}, Score{Centipawns: -50},
		Material, "This move does not stop Black's threat. Black's pawn can move to h6. It attacks your knight on g5. If your knight jumps to h3, Black's bishop can take your pawn on e4. By then nothing protects that pawn.",
	},
	{
		"mate threat", "3q2k1/5ppp/3b4/8/8/2N5/5PPP/1R3RK1 w - - 0 1", "Na4 Qh4 g3 Qxa4 Kg2 g6", "g3 g6", Score{}, lost,
		MateThreat, "Black's queen can move to h4. It threatens checkmate on h2. The best way to stop it costs you a knight.",
	},
	{
		"bad trade", "6k1/5ppp/4p3/3n4/8/1B6/5PPP/3R2K1 w - - 0 1", "Rxd5 exd5 Kf1 d4", "Kf1 Kf8", Score{Centipawns: 200}, Score{Centipawns: -200},
		Material, "Black's pawn can take your rook on d5. You lose a rook for a knight.",
	},
	{
		"pin to the king", "5bk1/5pp1/7p/8/8/7P/6P1/3R2K1 w - - 0 1", "Rd4 Bc5 Kf2 Bxd4+ Kf3 g6", "Kf2 g6", Score{Centipawns: 100}, lost,
		Pin, "Black's bishop can move to c5. It pins your rook on d4, which is stuck in front of your king. You lose a rook.",
	},
	{
		"attack on a pinned piece", "4r1k1/3p1ppp/8/8/4N3/5P2/P5PP/4K2R w K - 0 1", "a3 d5 Kf2 dxe4 fxe4 Rxe4 Re1 Rd4", "Kf2 d5 Nc3", Score{Centipawns: 450}, Score{Centipawns: 100},
		Pin, "This move does not stop Black's threat. Black's pawn can move to d5. It attacks your knight on e4, which is pinned in front of your king. You lose a knight.",
	},
	{
		"pinned guard", "6k1/b4ppp/3q4/8/8/6N1/5PP1/R4QK1 w - - 0 1", "Rb1 Qxg3 Rb5 Qg6", "Rxa7 h6", won, Score{Centipawns: -300},
		Pin, "Black's queen can take your knight on g3. Your pawn on f2 is pinned to the king and cannot take the queen on g3. You lose a knight.",
	},
	{
		"a pin that the first move has no part in", "r3k2r/pppq1ppp/8/2b5/3R4/8/PPP3PP/RNBQ2K1 w kq - 0 1", "Qe2+ Qe6 Qxe6+ fxe6 Be3 Bxd4 Bxd4 O-O", "Be3 Bxd4", Score{}, lost,
		Material, "Your queen was guarding the rook on d4, and has left it. Black's queen can move to e6. Within three moves, your best defence gives up a rook for a bishop.",
	},
	{
		"pinned piece taken later", "4r1k1/b4ppp/8/8/3R4/7P/1B4P1/6K1 w - - 0 1", "g3 h6 Kf2 Bxd4+ Bxd4 g6", "Kh2 Bxd4", Score{}, lost,
		Pin, "This move does not stop Black's threat. Black's pawn can move to h6. If your king moves to f2, Black's bishop can take your rook on d4 with check. A pin to the king leaves that rook no time to run away. You lose a rook for a bishop.",
	},
	{
		"skewer", "6k1/r4ppp/8/8/8/8/5PPP/4K2R w - - 0 1", "h3 Ra1+ Ke2 Rxh1 g3 g6", "Ke2 g6", Score{}, lost,
		Skewer, "This move does not stop Black's threat. Black's rook can move to a1. It checks your king. When the king moves away, your rook on h1 behind it can be taken. You lose a rook.",
	},
	{
		"discovered attack", "3r2k1/5ppp/3b4/8/8/8/5PPP/1Q4K1 w - - 0 1", "Qd3 Bxh2+ Kxh2 Rxd3 g3 g6", "g3 g6", Score{Centipawns: 200}, lost,
		DiscoveredAttack, "Black's bishop can take your pawn on h2 with check. It clears the way for the rook on d8 to take your queen on d3. You lose the queen and a pawn for a bishop.",
	},
	{
		"discovered attack that wins by trades", "r2q1rk1/pbn3pp/1pn1p3/2p5/2B1Nb2/1P3N2/PBP3PP/R2Q1RK1 w - - 0 15",
		"Nfg5 Be3+ Kh1 Rxf1+ Bxf1 Bxg5 Qg4 Bh6", "Qe2 Qe7", Score{}, lost,
		DiscoveredAttack, "Black's bishop can move to e3 with check. It clears the way for the rook on f8 to take your rook on f1. After the trades, you lose a knight.",
	},
	{
		"discovered check", "4r1k1/5ppp/8/8/4n3/8/5PPP/1Q2K3 w - - 0 1", "Qb7 Nc5+ Kd2 Nxb7 g3 g6", "Kf1 g6", Score{Centipawns: 100}, lost,
		DiscoveredAttack, "Black's knight can jump to c5. It uncovers a check from the rook on e8. The knight also attacks your queen on b7. You lose the queen.",
	},
	{
		"trapped piece", "r1bqkbnr/5ppp/p2p4/1pp5/4P3/1B6/PPP2PPP/RNBQK2R w KQkq - 0 9", "h3 c4 Bxc4 bxc4 O-O Nf6", "c3 c4 Bc2", Score{}, lost,
		TrappedPiece, "This move does not stop Black's threat. Black's pawn can move to c4. That traps your bishop on b3, which has no safe square to go to. You lose a bishop for a pawn.",
	},
	{
		"fork after a trade", "2r3k1/5pp1/7p/8/3n4/7P/2R2PP1/2Q3K1 w - - 0 1", "Rc3 Rxc3 Qxc3 Ne2+ Kh2 Nxc3 g3 g6", "Rxc8+ Kh7", won, lost,
		Fork, "Black's rook can take your rook on c3. If your queen takes back, Black's knight can jump to e2. It attacks your king and your queen on c3 at once. That works because your queen has been drawn to c3. In that line, you lose the queen.",
	},
	{
		"promotion", "8/8/8/7k/p7/8/4K2P/8 w - - 0 1", "Kf3 a3 Ke3 a2 Kd3 a1=Q Kc4 Kh4", "Kd3 a3 Kc3 a2 Kb2 Kh4 Kxa2 Kh3", Score{}, lost,
		Promotion, "With best play, this ending was a draw. Now it is lost for you. Your king is now too far away to catch the pawn on a4. Black's pawn on a4 can reach a1 and become a queen.",
	},
	{
		"stalemate", "7k/8/5K2/8/8/8/6Q1/8 w - - 0 1", "Qg6", "Qg7#", mating(1), Score{},
		Stalemate, "Black's king is not in check, and Black has no move to make. That is stalemate, so the game is a draw.",
	},
	{
		"stalemate ahead", "7k/5Q2/8/8/8/8/r5PP/7K w - - 0 1", "g3 Rxh2+ Kxh2", "Qxa2 Kg7", won, Score{},
		Stalemate, "Black's rook can take your pawn on h2 with check. If your king takes back, Black has no move to make. That is stalemate, so the game is a draw.",
	},
	{
		"a queen left untaken outweighs a pawn lost", "6k1/2q2pp1/7p/8/P7/7P/5PP1/2R3K1 w - - 1 31", "Re1 Qc6 Kh2 Qxa4 Kg1 g6", "Rxc7 g6", won, lost,
		MissedWin, "You missed a chance. Nothing protected Black's queen on c7, so your rook could take it.",
	},
	{
		"no recapture", "6k1/5ppp/8/8/8/2n5/1P3PPP/6K1 w - - 0 1", "h3 Nd5 g3 g6", "bxc3 Kf8", Score{Centipawns: 100}, lost,
		Material, "You needed to take Black's knight on c3. Without that, Black is ahead in material. Black's best reply is to move the knight to d5.",
	},
	{
		"fork bought off", "4r1k1/pp3p2/6pp/2p1n3/4q3/4B1PP/PPP1Q1K1/R3R3 w - - 0 1", "Kh2 Nf3+ Qxf3 Qxf3 Bf4 Rxe1 Rxe1 Kg7", "Kf1 Nf3", Score{}, lost,
		Fork, "Black's knight can jump to f3. It attacks your king and your rook on e1 at once. Getting out of that costs you the queen for a knight.",
	},
	{
		"missed win", "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1", "h3 Kd7", "Nc7+ Kd7 Nxa8 g6", won, Score{Centipawns: -150},
		MissedWin, "You missed a chance. Your knight could jump to c7. It would attack Black's king and Black's rook on a8 at once. That would win a rook.",
	},
	{
		"underpromotion draws", "8/P7/8/3k4/8/8/8/4K3 w - - 0 1", "a8=N", "a8=Q+ Kd4", won, Score{},
		MissedWin, "The game is a draw, because neither side has enough pieces left to give checkmate. Your pawn could move to a8 (becoming a queen) with check instead.",
	},
	{
		"a pawn won through trades", "r1b2r1k/ppp3p1/6q1/3BnpNp/5QnP/2PP4/PB3P2/3R1RK1 b - - 0 23", "c6 Bg2", "Qd6 f3 Nxf3+ Rxf3 Qxd5 c4", Score{Centipawns: 70}, Score{Centipawns: -70},
		MissedWin, "You missed a chance. Your queen could move to d6. It would attack White's bishop on d5. If White's pawn moved to f3, your knight could take it with check. In that line, you would win a pawn.",
	},
	{
		"draw by the reply", "7k/6p1/7p/8/8/7P/5PP1/R5K1 w - - 98 80", "Rb1 Kh7", "g3 Kh7", won, Score{},
		Draw, "Black's king can move to h7. Then the game is a draw, because fifty moves have gone by with no capture and no pawn move.",
	},
	{
		"guard traded off", "rn1qk2r/pp2bppp/2p2n2/3p4/6b1/1P1BPPN1/PBP1N1PP/R2QK2R b KQkq - 0 1", "Bh5 Bxf6 Bxf6 Nxh5 O-O", "Be6 O-O", Score{}, lost,
		CapturingDefender, "White's bishop can take your knight on f6. If your bishop takes back, White's knight can take your bishop on h5. Its guard, the knight on f6, is gone by then.",
	},
	{
		"fork on a protected piece", "6k1/5ppp/2n5/8/2B4r/1Q6/5PP1/6K1 w - - 0 1", "Kf1 Na5 Qc2 Nxc4 g3 Rg4", "Be2 g6", won, Score{Centipawns: 100},
		Material, "Black's knight can jump to a5. It attacks your queen on b3 and your bishop on c4 at once. Your best defence gives up a bishop.",
	},
	{
		"taken with the wrong piece", "6k1/5ppp/8/4n3/8/8/3K3P/R3n3 w - - 0 1", "Rxe1 Nf3+ Ke2 Nxe1 Kxe1 g6", "Kxe1 g6", Score{}, lost,
		Fork, "Black's knight can jump to f3. It attacks your king and your rook on e1 at once. You lose a rook for a knight.",
	},
	{
		"capture after a run of trades", "2r3k1/2r2pp1/4b2p/8/8/1N5P/2R2PPK/N1R5 w - - 0 1", "g3 Rxc2 Rxc2 Rxc2 Nxc2 Bxb3 Ne3 g6", "Rxc7 Rxc7 Rxc7 g6", Score{}, lost,
		Material, "Black's rook can take your rook on c2. After the trades on c2, Black's bishop can take your knight on b3. By then nothing protects that knight.",
	},
	{
		"attackers lined up", "3r2k1/3r1pp1/7p/8/8/5N1P/5PP1/3R2K1 w - - 0 1", "Nd4 Rxd4 Rxd4 Rxd4 g3 g6", "Rxd7 Rxd7 g3 g6", Score{Centipawns: -200}, Score{Centipawns: -700},
		Material, "Black's rook can take your knight on d4. If your rook takes back, Black's rook on d8 can take your rook on d4. In the end, you lose a knight.",
	},
	{
		"a pawn that falls later", "8/8/8/4k2p/1p5P/1P6/6K1/8 w - - 0 1", "Kh3 Kd4 Kg3 Kc3 Kf4 Kxb3 Ke3 Kc3", "Kf3 Kd4 Kf4 Kd5", Score{}, lost,
		Material, "Black's king can move to d4. Within three moves, your best defence gives up the pawn on b3.",
	},
	{
		"perpetual check", "6k1/5pp1/7p/8/7q/8/RR4P1/6K1 w - - 0 1", "Ra7 Qe1+ Kh2 Qh4+ Kg1 Qe1+", "Ra1 g6", Score{Centipawns: 200}, Score{},
		Draw, "Black's queen can move to e1 with check. Black can keep on checking your king, which makes the game a draw.",
	},
	{
		"a piece given up to delay a mate", "k7/7R/8/8/8/8/1r6/4K1R1 b - - 0 1", "Rb8 Rgg7 Re8+ Kd2 Rd8+ Kc3 Rc8+ Kb4 Rb8+ Ka5 Rb5+ Kxb5 Kb8 Rg8#", "Rb1+ Kd2 Rxg1", Score{}, mating(-7),
		Mate, "White's rook on g1 can move to g7. That forces checkmate in seven moves.",
	},
	{
		"either rook could reply", "r4rk1/ppp2ppp/8/8/8/8/PPP2PPP/R4RK1 w - - 0 1", "a3 Rad8 Rad1 h6", "Rad1 Rad8", Score{}, Score{Centipawns: -150},
		Positional, "This move gives Black the better position, but the reason is hard to show in a few moves. Black's best reply is to move the rook from a8 to d8.",
	},
	{
		"castling lost", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "Ke2 Nf6 d3 d5", "Nf3 Nc6", Score{}, Score{Centipawns: -150},
		KingSafety, "After this move, your king can no longer castle, and stands in the middle with Black's queen on the board. Black's best reply is to move the knight to f6.",
	},
	{
		"deflection", "3q2k1/5ppp/8/2b5/8/7P/3N1PP1/3QK3 w - - 0 1", "Nb3 Bxf2+ Kxf2 Qxd1 Nc5 g6", "Qe2 g6", Score{}, lost,
		Deflection, "Your knight was blocking Black's queen on d8, and has opened its way. Black's bishop can take your pawn on f2 with check. If your king takes back, Black's queen can take your queen on d1. Your king cannot both take back and keep guarding d1. In that line, you lose the queen and a pawn for a bishop.",
	},
	{
		"double check", "4r1k1/5ppp/8/4n3/8/8/5PPP/1Q2K3 w - - 0 1", "Qb2 Nd3+ Kd2 Nxb2 g3 g6", "Kf1 g6", Score{Centipawns: 100}, lost,
		DoubleCheck, "Black's knight can jump to d3. That is a double check, so your king has to move. The knight also attacks your queen on b2. You lose the queen.",
	},
	{
		"a won ending drawn", "8/4k3/8/8/4K3/4P3/8/8 w - - 0 1", "Kd4 Kd6 Ke4 Ke6", "Ke5 Kd7 Kf6 Kd6", won, Score{},
		Zugzwang, "With best play, this ending was a win for you. Now it is a draw. Black's king can move to d6. That takes the opposition: the kings face each other, and it is your turn. Then you are in zugzwang: passing would be better than any move.",
	},
	{
		"a drawn ending lost", "8/8/8/8/4k3/4p3/4K3/8 w - - 0 1", "Kd1 Kd3 Ke1 e2 Kf2 Kd2", "Ke1 Kd3 Kd1 e2+", Score{}, lost,
		Zugzwang, "With best play, this ending was a draw. Now it is lost for you. Black's king can move to d3. That takes the opposition: the kings face each other, and it is your turn. Then you are in zugzwang: passing would be better than any move.",
	},
	{
		"a trade into a pawn ending", "3r4/4kpp1/7p/p7/8/7P/5PP1/3R2K1 w - - 0 1", "Rxd8 Kxd8 Kf1 Kd7 Ke2 Kd6", "Ra1 Ra8", Score{Centipawns: -80}, lost,
		Ending, "Black's best reply is to take back on d8 with the king. After the trade only kings and pawns are left, and that ending is bad for you.",
	},
	{
		"a bishop traded off", "r1bq1rk1/p3ppbp/2p3p1/3p4/3P2n1/2N1B1P1/PP2PPBP/R2QK2R w KQ - 0 11", "O-O Nxe3 fxe3 Rb8 Qd2 Qb6", "Bf4 Qb6 Qd2 Nf6 O-O Bf5", Score{}, Score{Centipawns: -140},
		BishopPair, "Black's best reply is to start a trade on e3. After that, you no longer have the pair of bishops.",
	},
	{
		"a line opened for a later capture", "4r1k1/ppp3pp/8/Q7/3ppB2/1K1P1rP1/PPP5/R4b1q b - - 0 1", "Bxd3 Qd5+ Kh8 Rxh1 Bb5+ Kb4", "exd3 cxd3", won, lost,
		Material, "Your bishop was blocking White's rook on a1, and has opened its way. White's queen can move to d5 with check. If your king moves to h8, White's rook can take your queen on h1.",
	},
	{
		"a queen left to a pawn", "4k3/5ppp/nq6/8/8/2P5/5PPP/2Q3K1 b - - 0 1", "Qb4 cxb4 Ke7 g3", "Nc7 g3", Score{}, lost,
		Material, "White's pawn can take your queen on b4. If your knight takes back, White's queen can move to e1. " +
			"It attacks your king and your knight on b4 at once. You lose the queen and a knight for a pawn.",
	},
	{
		"a threat that a pin allows", "1r1q1rk1/1b2bppp/p7/1p1ppP2/3pP1Q1/P2P2P1/BPP4P/R1B2RK1 b - - 0 20", "dxe4 Bh6 Bf6 dxe4 Kh8 Bd2", "Kh8 Bd2", Score{}, Score{Centipawns: -300},
		Pin, "White's bishop can move to h6. It threatens checkmate on g7. Your pawn on g7 is pinned to the king and cannot take the bishop on h6.",
	},
	{
		"an idle check", "5bk1/5pp1/4b2p/2p5/8/P1B3P1/qP2Q3/2KR4 b - - 0 40", "Qa1+ Kd2 Qa2 Ke1 Qb3", "Kh7 Kd2 Kg8 Kc1 Kh7", Score{}, Score{Centipawns: -150},
		Tempo, "This check gains nothing: White's king simply steps to d2.",
	},
	{
		"an attack missed", "8/1k6/p7/8/1B4p1/7p/5P1K/8 w - - 0 65", "Be1 Kb6 Bd2 a5 Be1", "Kg3 Kc6 Bd2 Kd5 Bf4", won, Score{},
		MissedThreat, "You missed a chance. Your king could move to g3. It would attack Black's pawn on g4.",
	},
	{
		"a draw by the rules missed", "7k/6p1/7p/8/8/7P/r4PP1/6K1 w - - 99 80", "g3 Kh7 Kg2 Kg6", "Kh2", Score{}, lost,
		MissedDraw, "You missed a chance. Kh2 draws, because fifty moves have gone by with no capture and no pawn move.",
	},
	{
		"a mate with a king drawn away", "6k1/8/5BPP/2r5/5K2/1p6/8/8 b - - 0 48", "b2 h7+ Kf8 h8=Q#", "Rh5", Score{}, mating(-2),
		Mate, "This move does not stop White's threat. White's pawn can move to h7 with check. That forces checkmate in two moves.",
	},
	{
		"a line opened", "3r2k1/5ppp/8/8/3N4/7P/5PP1/3Q2K1 w - - 0 1", "Nf5 Rxd1+ Kh2 g6", "Kh2 g6", won, lost,
		HangingPiece, "Your knight was blocking Black's rook on d8, and has opened its way. Nothing protects your queen on d1, so Black's rook can take it with check.",
	},
}

func TestEachMotifHasItsSentence(t *testing.T) {
	for _, c := range toldCases {
		t.Run(c.name, func(t *testing.T) {
			game, reason := c.reason(t)
			if text := reason.Message(term.SideOf(game.Start.Turn())).String(); reason.Motif != c.motif || text != c.text {
				t.Errorf("got %s: %s\nwant %s: %s", reason.Motif, text, c.motif, c.text)
			}
			checkClaims(t, game, reason)
		})
	}
}

func TestALaterForkIsTheMotifOnlyIfTheWinDependsOnIt(t *testing.T) {
	c := toldCases[slices.IndexFunc(toldCases, func(c told) bool { return c.name == "fork after a trade" })]
	for onlyMove, want := range map[bool]Motif{true: Fork, false: Attraction} {
		_, e := c.evidence(t)
		e.refutation.OnlyMove = func(int) bool { return onlyMove }
		if reason := e.explain().reason(); reason.Motif != want || reason.Message(term.White).String() != c.text {
			t.Errorf("only move %v: %s: %s", onlyMove, reason.Motif, reason.Message(term.White).String())
		}
	}
}

func TestACaptureThatLooksAnswerableIsFollowedUp(t *testing.T) {
	game, e := told{fen: "4r1k1/5ppp/1b6/8/8/5N2/5PPP/3R2K1 w - - 0 1", refutation: "Nd4 Bxd4 g3 Bb6", better: "g3 g6", has: lost}.evidence(t)
	const want = "Black's bishop can take your knight on d4. If your rook takes back, Black's rook can move to e1. That is checkmate. " +
		"Your king ends up stuck on the back rank, behind its own pawns."
	reason := e.explain().reason()
	if reason.Motif != Material || reason.Message(term.White).String() != want {
		t.Fatalf("%+v", reason)
	}
	checkClaims(t, game, reason)
}

func TestSentencesSpeakToEitherSide(t *testing.T) {
	_, reason := knightFork.reason(t)
	for listener, want := range map[term.Side]string{
		"":         "Black's knight can jump to e2. It attacks White's king and White's queen on c3 at once. White loses the queen for a knight.",
		term.Black: "Your knight can jump to e2. It attacks White's king and White's queen on c3 at once. White loses the queen for a knight.",
	} {
		if got := reason.Message(listener).String(); got != want {
			t.Errorf("to %q: %s", listener, got)
		}
	}
}

func TestForkShowsItsMoveAndBothAttacks(t *testing.T) {
	_, reason := knightFork.reason(t)
	want := []claim.Arrow{{From: "f4", To: "e2"}, {From: "e2", To: "g1", Dotted: true}, {From: "e2", To: "c3", Dotted: true}}
	if !slices.Equal(reason.Arrows, want) {
		t.Errorf("arrows %v", reason.Arrows)
	}
	if line := strings.Join(reason.Line, " "); line != "f4e2 g1h1 e2c3 b2c3" {
		t.Errorf("line %s", line)
	}
}

func TestAReasonStoredInFormat1KeepsItsSentences(t *testing.T) {
	const stored = `{"motif":"mate","line":["d8h4"],"arrows":[{"from":"d8","to":"h4","step":0}],"text":"To all.","toWhite":"To White.","toBlack":"To Black."}`
	var reason Reason
	if err := json.Unmarshal([]byte(stored), &reason); err != nil {
		t.Fatal(err)
	}
	again, _ := json.Marshal(reason)
	if told := fmt.Sprint(reason.Message(""), reason.Message(term.White), reason.Message(term.Black)); told != "To all. To White. To Black." || string(again) != stored {
		t.Errorf("%s\n%s", told, again)
	}
}
