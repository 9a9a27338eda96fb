package main

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

// callCLI runs a command and returns its status, output and diagnostics.
func callCLI(t *testing.T, input string, args ...string) (int, string, string) {
	var out, diagnostics strings.Builder
	status := run(t.Context(), &console{in: strings.NewReader(input), out: &out, err: &diagnostics}, args)
	return status, out.String(), diagnostics.String()
}

// askPosition returns the report of position --json, having checked the exit status against it.
func askPosition(t *testing.T, fen string, moves ...string) (report positionReport) {
	t.Helper()
	status, out, _ := callCLI(t, "", append([]string{"position", "--json", "--fen", fen, "--"}, moves...)...)
	if err := json.Unmarshal([]byte(out), &report); err != nil || (status == exitRefused) != (report.Refusal != nil) {
		t.Fatalf("%q %q: status %d, %s, %v", fen, moves, status, out, err)
	}
	return report
}

func TestPositionAnswersEveryCase(t *testing.T) {
	for _, row := range testfiles.Cases(t, "fen.tsv") {
		if report := askPosition(t, row["input"]); report.FEN != row["expected"] && (report.Refusal == nil || report.Refusal.Code != row["expected"]) {
			t.Errorf("%s: got %+v", row["id"], report)
		}
	}
	for _, row := range testfiles.Cases(t, "moves.tsv") {
		report := askPosition(t, row["fen"], row["typed"])
		if report.Refusal != nil && report.Refusal.Code != row["expected"] || report.Refusal == nil && report.Moves[0] != (reportedMove{row["expected"], row["san"]}) {
			t.Errorf("%s: got %+v, %v", row["id"], report, report.Refusal)
		}
	}
	for _, row := range testfiles.Cases(t, "endings.tsv") {
		if report := askPosition(t, row["start_fen"], strings.Fields(row["uci_moves"])...); report.Ending != row["expected"] || report.Refusal != nil {
			t.Errorf("%s: got %+v, %v", row["id"], report, report.Refusal)
		}
	}
	for _, row := range testfiles.Cases(t, "canmate.tsv") {
		canMate := askPosition(t, row["fen"]).CanMate
		if got := map[string]bool{"white": canMate.White, "black": canMate.Black}[row["side"]]; got != (row["by_material"] == "yes") {
			t.Errorf("%s: got %t", row["id"], got)
		}
	}
}

func TestPositionAndPGNOutput(t *testing.T) {
	const (
		foolsMate = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
		afterE4   = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"
	)
	for _, c := range []struct {
		call, input string
		status      int
		out, errors string
	}{
		{"position --json e4", "", 0, `{"fen":"` + afterE4 + `","moves":[{"uci":"e2e4","san":"e4"}],"ending":"none","result":"*",` +
			`"canMate":{"white":true,"black":true},"notices":[]}` + "\n", ""},
		{"position f3 e5 g4 qh4", "", 0, foolsMate + "\nMoves: f3 e5 g4 Qh4#\nResult: 0-1 (checkmate)\n", ""},
		{"position --json Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4", "", 1, `"refusal":{"code":"game-over","message":"Move 9, \"e4\"`, ""},
		{"position e4 Ke7", "", 1, "", `Move 2, "Ke7": The king on e8 cannot move to e7`},
		{"position --fen 4k3/8/8/8/8/8/8/4K2R", "", 0, "4K2R w K - 0 1\n", "The side to move was missing"},
		{"position --fen=", "", 1, "", "Paste a FEN"},
		{"position --depth 3", "", 2, "", "Usage"},
		{"pgn --json -", `[White "Zoë \"Z\""] 1. e4`, 0, `{"game":1,"tags":{"Event":"?","Site":"?","Date":"????.??.??","Round":"?",` +
			`"White":"Zoë \"Z\"","Black":"?","Result":"*"},"plies":1,"fen":"` + afterE4 + `","result":"*","warnings":[]}` + "\n", ""},
		{"pgn -", "1.e4 (1.e5) 1-0", 0, "[Result \"1-0\"]\n\n1. e4 {1. e5} 1-0\n\n", "Warning in game 1. Line 1: A variation is cut short at 1. e5"},
		{"pgn -", "1. e4 Ke7 *", 1, "", "Refused (illegal-move). In game 1, line 1: 1... Ke7"},
		{"pgn missing.pgn", "", 1, "", "missing.pgn"},
		{"pgn .", "", 1, "", "tabiya-cli pgn: "},
		{"pgn", "", 2, "", "Usage"},
	} {
		status, out, diagnostics := callCLI(t, c.input, strings.Fields(c.call)...)
		says := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if status != c.status || !says(out, c.out) || !says(diagnostics, c.errors) {
			t.Errorf("%s: status %d\n%s\n%s", c.call, status, out, diagnostics)
		}
	}
}

func TestPGNAnswersEveryCase(t *testing.T) {
	for _, row := range testfiles.Cases(t, "pgn/expected.tsv") {
		status, out, _ := callCLI(t, "", "pgn", "--json", testfiles.Case(t, "pgn/"+row["file"]))
		number, _ := strconv.Atoi(row["game"])
		plies, _ := strconv.Atoi(row["plies"])
		cause, _, _ := strings.Cut(row["cause"], ":")
		var got struct {
			Game, Plies int
			Tags        map[string]string
			FEN, Result string
			Refusal     refusal
		}
		err := json.Unmarshal([]byte(strings.Split(out, "\n")[max(0, number-1)]), &got)
		if err != nil || got.Game != number || got.Plies != plies || got.FEN != row["final_fen"] || got.Result != row["result"] ||
			got.Tags["White"] != row["white"] || got.Refusal.Code != cause || (status == exitRefused) != strings.Contains(out, `"refusal"`) {
			t.Errorf("%s: status %d, %+v, %v", row["id"], status, got, err)
		}
	}
}
