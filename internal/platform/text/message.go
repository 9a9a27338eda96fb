// Package text is the message catalogue, which the page and the command line share. Code passes
// a [Message] around as data, and words it only when it is shown.
//
// The files in messages/LANGUAGE hold ICU MessageFormat. An id starts with the name of its file.
package text

import "errors"

// Message is an id of the catalogue with its arguments. As an error it can be shown to the user.
type Message struct {
	ID   string `json:"id"`
	Args Args   `json:"args,omitempty" ts_type:"Record<string, unknown>"`
}

// Args are strings, numbers, booleans, and whole messages alone or in a slice.
type Args map[string]any

// New returns a message, given the names and values of its arguments in turn.
func New(id string, namesAndValues ...any) Message {
	message := Message{ID: id}
	for i := 0; i < len(namesAndValues); i += 2 {
		if message.Args == nil {
			message.Args = Args{}
		}
		message.Args[namesAndValues[i].(string)] = namesAndValues[i+1]
	}
	return message
}

// Verbatim returns words that are not ours to choose, such as the system's.
func Verbatim(words string) Message { return New("common.verbatim", "words", words) }

// Sentences returns whole sentences that follow one another.
func Sentences(sentences ...Message) Message { return New("common.verbatim", "words", sentences) }

func (m Message) Error() string { return m.String() }

// Is lets errors.Is tell messages by their id.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.ID == m.ID
}

// Because returns an error that is shown as the message, and in which errors.Is finds the cause.
// The message gets the cause as its argument "cause".
func Because(cause error, id string, namesAndValues ...any) error {
	return &caused{New(id, append(namesAndValues, "cause", Of(cause))...), cause}
}

type caused struct {
	Message
	cause error
}

func (c *caused) Unwrap() []error { return []error{c.Message, c.cause} }

// Of returns the outermost message in an error, or else the error's own words.
func Of(err error) Message {
	if message, ok := errors.AsType[Message](err); ok {
		return message
	}
	return Verbatim(err.Error())
}

// OfAny is [Of] for an error that may be nil.
func OfAny(err error) *Message {
	if err == nil {
		return nil
	}
	return new(Of(err))
}
