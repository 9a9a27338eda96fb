package openings

import (
	"slices"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/platform/fold"
)

// otherNames holds, for a part of the list's names, the other names and spellings that players use.
var otherNames = map[string]string{
	"Alekhine":                             "Aljechin Alechin Aliekhine",
	"Arkhangelsk":                          "Archangel Archangelsk",
	"Benko Gambit":                         "Volga Wolga Benkoe",
	"Bird Opening":                         "Bird's",
	"Blackmar-Diemer":                      "BDG",
	"Bogo-Indian":                          "Bogoljubov Bogoljubow Bogolyubov",
	"Bogoljubov":                           "Bogoljubow Bogolyubov",
	"Chigorin":                             "Tchigorin Tschigorin",
	"Fried Liver":                          "Fegatello",
	"Giuoco Piano":                         "Italian Game Guioco",
	"Grob Opening":                         "Grob's Attack",
	"Grünfeld":                             "Gruenfeld",
	"Hungarian Opening":                    "King's Fianchetto",
	"Italian Game: Classical":              "Giuoco Guioco Piano",
	"Giuoco Pianissimo":                    "Guioco Piano",
	"King's Gambit Accepted":               "KGA",
	"King's Gambit Declined":               "KGD",
	"King's Indian Attack":                 "KIA",
	"King's Indian Defense":                "KID",
	"Latvian Gambit":                       "Greco Countergambit",
	"Löwenthal":                            "Loewenthal",
	"Caro-Kann Defense: Maróczy Variation": "Fantasy",
	"Mexican Defense":                      "Black Knights' Tango",
	"Modern Defense":                       "Robatsch",
	"Nimzo-Indian":                         "NID",
	"Nimzo-Larsen Attack":                  "Larsen's Opening Nimzowitsch Nimzovich",
	"Nimzowitsch":                          "Nimzovich Nimzovitch Nimzowitch",
	"Owen Defense":                         "Owen's",
	"Pelikan":                              "Sveshnikov Sweschnikow Chelyabinsk",
	"Philidor":                             "Philidor's",
	"Pirc Defense":                         "Ufimtsev",
	"Polish Opening":                       "Sokolsky Orangutan",
	"Queen's Gambit Accepted":              "QGA",
	"Queen's Gambit Declined":              "QGD",
	"Queen's Indian":                       "QID",
	"Rapport-Jobava":                       "London",
	"Réti":                                 "Reti's",
	"Robatsch":                             "Modern",
	"Russian Game":                         "Petrov's Petroff's Petrow Defense",
	"Ruy Lopez":                            "Spanish Game Opening",
	"Sämisch":                              "Saemisch",
	"Scandinavian Defense":                 "Center Counter",
	"Schliemann":                           "Jaenisch Janisch Gambit",
	"Scotch Game":                          "Scottish Opening",
	"Sicilian Defense: Alapin":             "c3",
	"Slav Defense: Chameleon":              "Chebanenko",
	"Traxler":                              "Wilkes-Barre",
	"Trompowsky":                           "Trompovsky Trompowski",
	"Van Geet":                             "Dunst",
	"Wayward Queen":                        "Parham",
}

// The list has American spelling.
var americanise = strings.NewReplacer("defenc", "defens", "centre", "center")

var otherWords = sync.OnceValue(func() map[string][]string {
	folded := make(map[string][]string, len(otherNames))
	for part, others := range otherNames {
		folded[fold.Text(part)] = searchWords(others)
	}
	return folded
})

func searchWords(typed string) []string {
	return fold.Words(strings.NewReplacer("-", " ", "–", " ").Replace(typed))
}

// Query has, for each word that someone has typed, the folded texts that stand for it.
type Query [][]string

// Matches reports whether a folded name holds one text for every word.
func (q Query) Matches(folded string) bool {
	holds := func(text string) bool { return strings.Contains(folded, text) }
	return !slices.ContainsFunc(q, func(texts []string) bool { return !slices.ContainsFunc(texts, holds) })
}

// Search reads what someone has typed.
func Search(typed string) (wanted Query) {
	for _, word := range searchWords(typed) {
		word = americanise.Replace(word)
		texts := []string{word}
		for part, others := range otherWords() {
			if slices.ContainsFunc(others, func(other string) bool { return strings.HasPrefix(other, word) }) {
				texts = append(texts, part)
			}
		}
		wanted = append(wanted, texts)
	}
	return wanted
}
