package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// endingRating is the lowest that is meant to win these.
	endingRating = 1200
	// The judge finds a position plainly won if it scores this many centipawns.
	plainlyWon             = 500
	wonLimit, defenceLimit = "nodes 30000", "nodes 8000"
)

// endings are White's and Black's pieces, besides the kings, as FEN writes them.
var endings = []string{"Q", "R", "P", "PP", "BB", "NP", "BP", "Qp", "Qn", "RPp", "PPp", "PPPPpp", "NPPpp", "RPPb", "RBPPPrpp"}

func measureEndings(s settings) error {
	results, err := openOwnJournal()
	if err != nil {
		return err
	}
	defer results.close()
	judge, err := uciclient.Start(s.judge, "Hash=1")
	if err != nil {
		return err
	}
	defer judge.Close()
	bar := job.Progress(len(endings)*s.count, "playing")
	table := "| Pieces | Won |\n|---|---|\n"
	for kind, pieces := range endings {
		var won share
		for trial := range s.count {
			seed := s.seedFor(kind, trial)
			win, err := results.recall(fmt.Sprint("ending", s.judge, pieces, seed), func() (float64, error) {
				start, err := wonPosition(judge, pieces, rand.New(rand.NewPCG(seed, 0)))
				if err != nil {
					return 0, err
				}
				return playOut(judge, start, opponent.New(seed), opponent.Spec{Rating: endingRating, Predictable: trial%2 == 1})
			})
			if err != nil {
				return err
			}
			won.add(win)
			_ = bar.Add(1)
		}
		table += fmt.Sprintf("| %s | %.0f of %.0f |\n", pieces, won.hits, won.trials)
	}
	fmt.Print(table)
	return nil
}

// wonPosition scatters the pieces until White is to move, has nothing to take, and plainly wins.
func wonPosition(judge *uciclient.Engine, pieces string, random *rand.Rand) (rules.Position, error) {
	for {
		p, _, err := rules.ParseFEN(scatter("Kk"+pieces, random))
		if err != nil || p.Ending() != rules.NoEnding {
			continue
		}
		var noisy rules.MoveList
		if p.Generate(&noisy, rules.NoisyMoves); len(noisy.Moves()) > 0 {
			continue
		}
		if err := judge.NewGame(); err != nil {
			return p, err
		}
		if answer, err := judge.Search(p.FEN(), wonLimit); err != nil || centipawns(answer) >= plainlyWon {
			return p, err
		}
	}
}

// scatter returns a FEN with some pieces on random squares. It may not be a legal position.
func scatter(pieces string, random *rand.Rand) string {
	board := []byte(strings.Repeat("1", 64))
	for i, square := range random.Perm(64)[:len(pieces)] {
		board[square] = pieces[i]
	}
	var ranks []string
	for rank := range 8 {
		text := string(board[8*rank:][:8])
		for run := 8; run > 1; run-- {
			text = strings.ReplaceAll(text, strings.Repeat("1", run), fmt.Sprint(run))
		}
		ranks = append(ranks, text)
	}
	return strings.Join(ranks, "/") + " w - - 0 50"
}

// playOut returns 1 if the opponent, as White, mates the judge.
func playOut(judge *uciclient.Engine, start rules.Position, player *opponent.Player, spec opponent.Spec) (float64, error) {
	game, record := rules.NewGame(start), start.FEN()+" moves"
	for game.Ending() == rules.NoEnding {
		p := game.Position()
		var move rules.Move
		var err error
		if p.Turn() == rules.White {
			move, err = choose(player, spec, start, game.Moves())
		} else {
			move, err = defend(judge, &p, record)
		}
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return 0, err
		}
		record += " " + p.UCI(move)
	}
	if game.Result() != "1-0" {
		log.Printf("\nnot won (%v): %s", game.Ending(), record)
		return 0, nil
	}
	return 1, nil
}

func defend(judge *uciclient.Engine, p *rules.Position, record string) (rules.Move, error) {
	answer, err := judge.Search(record, defenceLimit)
	if err != nil {
		return rules.NoMove, err
	}
	return p.ParseMove(answer.Best)
}
