package text

import (
	"embed"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"

	icu "github.com/kaptinlin/messageformat-go/v1"
)

const language = "en"

//go:embed messages
var files embed.FS

// catalogue holds the files that have been read, and the messages that have been compiled.
var catalogue = struct {
	sync.Mutex
	patterns map[string]string
	compiled map[string]icu.MessageFunction
}{patterns: map[string]string{}, compiled: map[string]icu.MessageFunction{}}

// String words the message. One that cannot be worded shows its id and arguments, so that no
// refusal goes unsaid.
func (m Message) String() string {
	words, err := m.Word()
	if err != nil {
		return fmt.Sprintf("%s %v", m.ID, map[string]any(m.Args))
	}
	return words
}

// Word words the message, or says what the catalogue or the arguments lack.
func (m Message) Word() (string, error) {
	format, err := compile(m.ID)
	if err != nil {
		return "", err
	}
	values := make(map[string]any, len(m.Args))
	for name, value := range m.Args {
		if values[name], err = plain(value); err != nil {
			return "", err
		}
	}
	words, err := format(values)
	return fmt.Sprint(words), err
}

// plain turns an argument into a string or a number. After JSON, a message in it is a map.
func plain(value any) (any, error) {
	switch value := value.(type) {
	case Message:
		return value.Word()
	case map[string]any:
		id, _ := value["id"].(string)
		args, _ := value["args"].(map[string]any)
		return Message{id, args}.Word()
	}
	switch reflected := reflect.ValueOf(value); {
	case reflected.CanInt():
		return int(reflected.Int()), nil
	case reflected.CanFloat() && reflected.Float() == float64(int(reflected.Float())):
		return int(reflected.Float()), nil
	case reflected.Kind() == reflect.Slice:
		sentences := make([]string, reflected.Len())
		for i := range sentences {
			sentence, err := plain(reflected.Index(i).Interface())
			if err != nil {
				return nil, err
			}
			sentences[i] = fmt.Sprint(sentence)
		}
		return strings.Join(sentences, " "), nil
	}
	return fmt.Sprint(value), nil
}

func compile(id string) (icu.MessageFunction, error) {
	catalogue.Lock()
	defer catalogue.Unlock()
	if format := catalogue.compiled[id]; format != nil {
		return format, nil
	}
	if catalogue.patterns[id] == "" {
		name, _, _ := strings.Cut(id, ".")
		file, err := files.ReadFile("messages/" + language + "/" + name + ".json")
		if err != nil || json.Unmarshal(file, &catalogue.patterns) != nil || catalogue.patterns[id] == "" {
			return nil, fmt.Errorf("the catalogue has no message %q", id)
		}
	}
	compiler, err := icu.New(language, &icu.MessageFormatOptions{RequireAllArguments: true})
	if err == nil {
		catalogue.compiled[id], err = compiler.Compile(catalogue.patterns[id])
	}
	return catalogue.compiled[id], err
}
