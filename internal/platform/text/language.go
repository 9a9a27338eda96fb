package text

import (
	"embed"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// English is the language of PGN, of logs, and of whoever has chosen none that we have.
const English = "en"

//go:embed messages
var builtIn embed.FS

// folders has a folder for each language. TABIYA_MESSAGES lets a translator try theirs without a build.
var folders = sync.OnceValue(func() fs.FS {
	if path := os.Getenv("TABIYA_MESSAGES"); path != "" {
		return os.DirFS(path)
	}
	messages, _ := fs.Sub(builtIn, "messages") // fails only for a malformed name
	return messages
})

var (
	english = newCatalogue(English)
	inUse   atomic.Pointer[catalogue]
)

func current() *catalogue {
	if chosen := inUse.Load(); chosen != nil {
		return chosen
	}
	return english
}

// Codes returns the codes of the languages.
func Codes() []string {
	names, _ := fs.Glob(folders(), "*/language.json") // the pattern is well formed
	for i, name := range names {
		names[i], _, _ = strings.Cut(name, "/")
	}
	return names
}

// Language is a language's code and its name for itself.
type Language struct {
	Code string `json:"code"`
	Name string `json:"name"`
}

// Languages returns them all, by code.
func Languages() []Language {
	var languages []Language
	for _, code := range Codes() {
		languages = append(languages, Language{code, newCatalogue(code).show(New("language.name"))})
	}
	return languages
}

// Match returns the first of some locales, such as "pt_BR.UTF-8", whose language we have, or else "".
func Match(locales ...string) string {
	codes := Codes()
	for _, locale := range locales {
		locale, _, _ = strings.Cut(strings.ReplaceAll(locale, "_", "-"), ".")
		language, _, _ := strings.Cut(locale, "-")
		for _, wanted := range []string{locale, language} {
			if at := slices.IndexFunc(codes, func(code string) bool { return strings.EqualFold(code, wanted) }); at >= 0 {
				return codes[at]
			}
		}
	}
	return ""
}

// Use has all messages worded in the first of some locales that we have, or else in English. It
// reports whether that is a change.
func Use(locales ...string) bool {
	chosen := english
	if code := Match(locales...); code != "" && code != English {
		chosen = newCatalogue(code)
	}
	if chosen.code == current().code {
		return false
	}
	inUse.Store(chosen)
	return true
}

// Words are a language's unworded messages, for the page.
type Words struct {
	Language string            `json:"language"`
	Patterns map[string]string `json:"patterns"`
}

// InUse returns the messages of the language in use, but for the command line's.
func InUse() (Words, error) {
	words := Words{current().code, map[string]string{}}
	names, err := fs.Glob(folders(), words.Language+"/*.json")
	for i := 0; err == nil && i < len(names); i++ {
		if !strings.HasSuffix(names[i], "/cli.json") {
			err = readInto(words.Patterns, names[i])
		}
	}
	return words, err
}
