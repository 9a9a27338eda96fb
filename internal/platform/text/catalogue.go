package text

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync"

	icu "github.com/kaptinlin/messageformat-go/v1"
)

// catalogue is one language: the files that have been read, and the messages that have been compiled.
type catalogue struct {
	code     string
	mu       sync.Mutex
	patterns map[string]string
	compiled map[string]icu.MessageFunction
}

func newCatalogue(code string) *catalogue {
	return &catalogue{code: code, patterns: map[string]string{}, compiled: map[string]icu.MessageFunction{}}
}

// String words the message in the language in use. One that cannot be worded shows its id and
// arguments, so that no refusal goes unsaid.
func (m Message) String() string { return current().show(m) }

// InEnglish is String for words that are stored or compared, and so must not follow the language.
func (m Message) InEnglish() string { return english.show(m) }

// Word words the message, or says what the catalogue or the arguments lack.
func (m Message) Word() (string, error) { return current().word(m) }

func (c *catalogue) show(m Message) string {
	words, err := c.word(m)
	if err != nil {
		return fmt.Sprintf("%s %v", m.ID, map[string]any(m.Args))
	}
	return words
}

func (c *catalogue) word(m Message) (string, error) {
	format, err := c.compile(m.ID)
	if err != nil {
		return "", err
	}
	values := make(map[string]any, len(m.Args))
	for name, value := range m.Args {
		if values[name], err = c.plain(value); err != nil {
			return "", err
		}
	}
	if san, has := values[movesArgument].(string); has {
		values[movesArgument] = c.letters().spell(san)
	}
	words, err := format(values)
	return fmt.Sprint(words), err
}

// plain turns an argument into a string or a number. After JSON, a message in it is a map.
func (c *catalogue) plain(value any) (any, error) {
	switch value := value.(type) {
	case Message:
		return c.word(value)
	case map[string]any:
		id, _ := value["id"].(string)
		args, _ := value["args"].(map[string]any)
		return c.word(Message{id, args})
	}
	switch reflected := reflect.ValueOf(value); {
	case reflected.CanInt():
		return int(reflected.Int()), nil
	case reflected.CanFloat() && reflected.Float() == float64(int(reflected.Float())):
		return int(reflected.Float()), nil
	case reflected.Kind() == reflect.Slice:
		sentences := make([]string, reflected.Len())
		for i := range sentences {
			sentence, err := c.plain(reflected.Index(i).Interface())
			if err != nil {
				return nil, err
			}
			sentences[i] = fmt.Sprint(sentence)
		}
		return strings.Join(sentences, " "), nil
	}
	return fmt.Sprint(value), nil
}

func (c *catalogue) compile(id string) (icu.MessageFunction, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if format := c.compiled[id]; format != nil {
		return format, nil
	}
	pattern, err := c.expanded(id)
	if err != nil {
		return nil, err
	}
	compiler, err := icu.New(c.code, &icu.MessageFormatOptions{RequireAllArguments: true})
	if err == nil {
		c.compiled[id], err = compiler.Compile(pattern)
	}
	return c.compiled[id], err
}

// A pattern takes in one of its language's phrases as <name first second>. The phrase has $1 and $2
// for those words, which are usually names of arguments. So a declension is written only once.
var phraseCall = regexp.MustCompile(`<(\w[\w.]*(?: \w+)*)>`)

// mostRounds ends phrases that take each other in.
const mostRounds = 8

func (c *catalogue) expanded(id string) (string, error) {
	pattern, err := c.pattern(id)
	for round := 0; err == nil && round < mostRounds; round++ {
		pattern = phraseCall.ReplaceAllStringFunc(pattern, func(call string) string {
			words := strings.Fields(strings.Trim(call, "<>"))
			phrase, missing := c.pattern("phrases." + words[0])
			for n := 1; n < len(words); n++ {
				phrase = strings.ReplaceAll(phrase, "$"+strconv.Itoa(n), words[n])
			}
			err = errors.Join(err, missing)
			return phrase
		})
	}
	return pattern, err
}

func (c *catalogue) pattern(id string) (string, error) {
	if _, known := c.patterns[id]; !known {
		area, _, _ := strings.Cut(id, ".")
		if err := readInto(c.patterns, c.code+"/"+area+".json"); err != nil {
			return "", err
		}
	}
	if pattern, known := c.patterns[id]; known {
		return pattern, nil
	}
	return "", fmt.Errorf("the catalogue has no message %q", id)
}

func readInto(patterns map[string]string, name string) error {
	file, err := fs.ReadFile(folders(), name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(file, &patterns); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
