package main

import (
	"encoding/json"
	"strings"
	"testing"
)

// The second game is refused. In the others the last move hangs a piece and allows a mate.
const gamesToReview = `[FEN "3q2k1/5pp1/7p/8/8/7P/5PP1/2R3K1 b - - 0 30"]

30... Qc7 *

[White "Slip"]

1. e4 e4 *

[White "Fool"]

1. e4 f6 2. d4 g5 *
`

// callReview runs a command with small searches, and returns its status and both outputs.
func callReview(t *testing.T, input, name string, args ...string) (status int, out, problems string) {
	return callCLI(t, input, append([]string{name, "--nodes", "3000"}, args...)...)
}

func decodeReviewLines[T any](t *testing.T, out string) (values []T) {
	t.Helper()
	for line := range strings.Lines(out) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%v: %s", err, line)
		}
		values = append(values, value)
	}
	return values
}

func TestReviewAsJSON(t *testing.T) {
	status, out, _ := callReview(t, gamesToReview, "review", "--json", "-")
	games := decodeReviewLines[struct {
		Game     int
		Accuracy map[string]*int
		Refusal  refusal
		Moves    []struct {
			Ply, WinPercent      int
			UCI, SAN, Best, Mark string
			Better               *struct {
				Purpose, Text string
				Line          []string
			}
			Reason *struct {
				Motif, Text string
				Line        []string
			}
		}
	}](t, out)
	if status != exitRefused || len(games) != 3 || games[1].Game != 2 || games[1].Refusal.Code != "illegal-move" {
		t.Fatalf("status %d:\n%s", status, out)
	}
	hung := games[0].Moves[0]
	if hung.Ply != 1 || hung.UCI != "d8c7" || hung.SAN != "Qc7" || hung.Best == "" || hung.WinPercent < 70 || hung.Mark != "blunder" ||
		hung.Reason.Motif != "hangingPiece" || hung.Reason.Line[0] != "c1c7" ||
		hung.Reason.Text != "Nothing protects Black's queen on c7, so White's rook can take it." {
		t.Errorf("%+v %+v", hung, hung.Reason)
	}
	if hung.Better.Purpose == "" || hung.Better.Line[0] != hung.Best || hung.Better.Text == "" {
		t.Errorf("better: %+v", hung.Better)
	}
	fool := games[2]
	if fool.Moves[0].Mark != "" || fool.Moves[0].Reason != nil || fool.Moves[3].Reason.Motif != "mate" ||
		*fool.Accuracy["white"] <= *fool.Accuracy["black"] {
		t.Errorf("%+v", fool)
	}
}

func TestDrillsAsJSON(t *testing.T) {
	status, out, _ := callReview(t, gamesToReview, "drills", "--json", "-")
	drills := decodeReviewLines[struct {
		Game, Ply          int
		FEN, Played, Motif string
		Accepted           []string
		Refusal            refusal
	}](t, out)
	if status != exitRefused || len(drills) < 2 || drills[1].Refusal.Code != "illegal-move" {
		t.Fatalf("status %d:\n%s", status, out)
	}
	if d := drills[0]; d.Game != 1 || d.Ply != 1 || d.FEN != "3q2k1/5pp1/7p/8/8/7P/5PP1/2R3K1 b - - 0 30" ||
		d.Played != "d8c7" || d.Motif != "hangingPiece" || len(d.Accepted) == 0 {
		t.Errorf("%+v", d)
	}
}

func TestReviewAndDrillsWritePGNThatReadsBack(t *testing.T) {
	for name, want := range map[string]string{"review": "Qc7 $4", "drills": "Qc7 $2"} {
		status, out, problems := callReview(t, gamesToReview, name, "-")
		if status != exitRefused || !strings.Contains(strings.Join(strings.Fields(out), " "), want) || !strings.Contains(problems, "illegal-move") {
			t.Errorf("%s: status %d\n%s\n%s", name, status, out, problems)
		}
		if status, _, problems := callReview(t, out, "review", "-"); status != 0 {
			t.Errorf("%s does not read back: %s", name, problems)
		}
	}
}

func TestReviewAndDrillsRefuseBadCalls(t *testing.T) {
	for _, name := range []string{"review", "drills"} {
		for args, want := range map[string]int{
			"": exitWrongCall, "a b": exitWrongCall, "--nodes 0 -": exitWrongCall, "--threads 0 -": exitWrongCall, "missing.pgn": exitRefused,
		} {
			if status, _, problems := callReview(t, "", name, strings.Fields(args)...); status != want || problems == "" {
				t.Errorf("%s %s: status %d, %q", name, args, status, problems)
			}
		}
		if status, out, _ := callReview(t, "", name, "--json", "-"); status != exitRefused || !strings.HasPrefix(out, `{"game":0,"refusal":{"code":"no-games"`) {
			t.Errorf("%s of an empty file: status %d, %s", name, status, out)
		}
	}
}
