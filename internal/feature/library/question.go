package library

import (
	"context"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// offeredEncodings are those that the window lists, each with a name under games.encodings.
var offeredEncodings = []string{
	defaultEncoding, "macintosh", "windows-1250", "iso-8859-2", "windows-1251", "koi8-r", "koi8-u", "ibm866",
	"windows-1257", "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1258", "windows-874",
	"gb18030", "big5", "shift_jis", "euc-jp", "euc-kr",
}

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
	q.status.Question = &EncodingQuestion{Number: q.status.Revision, MoreFiles: len(q.waiting) > 0}
	for _, name := range offeredEncodings {
		encoding, _ := files.EncodingNamed(name) // a test knows them all
		q.status.Question.Readings = append(q.status.Question.Readings, Reading{name, sample.In(encoding)})
	}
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
