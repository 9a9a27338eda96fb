package library

import (
	"context"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// encodingOf asks the user how to read a file that is not Unicode, and waits for the answer.
func (q *Queue) encodingOf(ctx context.Context, file *files.File) (files.Encoding, error) {
	sample, err := file.Survey()
	if err != nil || sample == nil {
		return files.Encoding{}, err
	}
	select {
	case <-ctx.Done():
		return files.Encoding{}, ctx.Err()
	case answer := <-q.ask(sample):
		if answer.Encoding == "" {
			return files.Encoding{}, text.New("library.skipped")
		}
		return files.EncodingNamed(answer.Encoding)
	}
}

func (q *Queue) ask(sample files.Sample) <-chan EncodingAnswer {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.answers = make(chan EncodingAnswer, 1)
	if q.standing != nil {
		q.answers <- *q.standing
		return q.answers
	}
	q.status.Question = &EncodingQuestion{Number: q.status.Revision, Readings: view.Readings(sample), MoreFiles: len(q.waiting) > 0}
	q.announce()
	return q.answers
}

// Answer lets the import go on. An answer to any question but the open one is ignored.
func (q *Queue) Answer(answer EncodingAnswer) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.status.Question == nil || q.status.Question.Number != answer.Number {
		return
	}
	if answer.ForAll {
		q.standing = &answer
	}
	q.status.Question = nil
	q.answers <- answer
	q.announce()
}
