// Command solve works out every ending of three and four men, and writes the tables that the engine embeds.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/tabiya-chess/tabiya/engine/internal/endings/table"
	"github.com/tabiya-chess/tabiya/rules"
)

func main() {
	folder := flag.String("out", "tables", "the folder to write to")
	flag.Parse()
	var known library
	for _, men := range materials() {
		file, err := pack(known.solve(men))
		if err == nil {
			err = os.WriteFile(filepath.Join(*folder, men.FileName()), file, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%-10s %7d bytes\n", men.FileName(), len(file))
	}
}

// materials lists the endings, each after all that a capture or a promotion can turn it into.
func materials() (all []table.Board) {
	add := func(pieces ...rules.Piece) {
		var b table.Board
		for _, piece := range append(pieces, rules.NewPiece(rules.White, rules.King), rules.NewPiece(rules.Black, rules.King)) {
			b.Add(piece, 0)
		}
		b.Standardize()
		all = append(all, b)
	}
	for first := rules.Pawn; first < rules.King; first++ {
		add(rules.NewPiece(rules.White, first))
		for second := rules.Pawn; second <= first; second++ {
			add(rules.NewPiece(rules.White, first), rules.NewPiece(rules.White, second))
			add(rules.NewPiece(rules.White, first), rules.NewPiece(rules.Black, second))
		}
	}
	slices.SortStableFunc(all, func(a, b table.Board) int { return 3*(a.Men-b.Men) + pawns(&a) - pawns(&b) })
	return all
}

func pawns(b *table.Board) (count int) {
	for b.Pieces[count].Kind() == rules.Pawn {
		count++
	}
	return count
}
