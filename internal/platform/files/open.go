// Package files opens the files that people bring, packed or not and in any encoding, and writes
// files whole or not at all. Its errors are messages of the catalogue that name the file.
package files

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Kind says which members of a zip are wanted.
type Kind string

const (
	Games   Kind = "games"
	Puzzles Kind = "puzzles"
	Backups Kind = "backups"
)

// File is an open file, stream or pasted text. Each reading starts from its beginning. A stream
// can be read only once, unless [File.Survey] came first. One reading runs at a time.
type File struct {
	// Name is the path, or what the caller calls the stream.
	Name string

	ctx     context.Context
	cancel  context.CancelFunc
	kind    Kind
	stream  io.Reader // nil once the bytes can be read at any place
	bytes   io.ReaderAt
	size    atomic.Int64
	read    atomic.Int64
	notUTF8 atomic.Bool
	release atomic.Pointer[func()] // closes the ordinary file that holds the bytes
}

func newFile(ctx context.Context, name string, kind Kind) *File {
	f := &File{Name: name, kind: kind}
	f.ctx, f.cancel = context.WithCancel(ctx)
	return f
}

// Open opens an ordinary file. It refuses a pipe or a device, which could keep it waiting for ever.
// Reading ends with the context's error when that is cancelled.
func Open(ctx context.Context, path string, kind Kind) (*File, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, text.New("files.not-ordinary", "file", path)
	}
	return OpenAny(ctx, path, kind)
}

// OpenAny is [Open] for a command line, where a path may name a pipe.
func OpenAny(ctx context.Context, path string, kind Kind) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, readFailure(path, err)
	}
	info, err := file.Stat()
	if err != nil {
		_ = file.Close()
		return nil, readFailure(path, err)
	}
	if info.IsDir() {
		_ = file.Close()
		return nil, text.New("files.folder", "file", path)
	}
	f := newFile(ctx, path, kind)
	if info.Mode().IsRegular() {
		f.own(file)
		f.bytes = file
		f.size.Store(info.Size())
	} else {
		context.AfterFunc(f.ctx, func() { _ = file.Close() }) // closing a pipe may wait for its reader
		f.stream = file
	}
	return f, nil
}

// FromStream opens a stream, which stays the caller's to close.
func FromStream(ctx context.Context, name string, stream io.Reader, kind Kind) *File {
	f := newFile(ctx, name, kind)
	f.stream = stream
	return f
}

// FromText opens pasted text.
func FromText(ctx context.Context, name, pasted string) *File {
	f := newFile(ctx, name, Games)
	f.bytes = strings.NewReader(pasted)
	f.size.Store(int64(len(pasted)))
	return f
}

// Close ends any reading and lets go of the file. It does not leave that for later, since Windows
// lets nobody replace or remove an open file.
func (f *File) Close() {
	f.cancel()
	if release := f.release.Load(); release != nil {
		(*release)()
	}
}

// own has a file closed with f, or when f's context ends.
func (f *File) own(file *os.File) {
	release := sync.OnceFunc(func() { _ = file.Close() })
	f.release.Store(&release)
	context.AfterFunc(f.ctx, release)
}

// Progress returns the share of the packed bytes that has been read. It stays 0 for a stream.
func (f *File) Progress() float64 {
	if size := f.size.Load(); size > 0 {
		return min(1, float64(f.read.Load())/float64(size))
	}
	return 0
}

// keep copies a stream to a private file, so that it can be read at any place and again.
func (f *File) keep(stream io.Reader) error {
	copied, err := createScratch()
	if err != nil {
		return readFailure(f.Name, err)
	}
	f.own(copied)
	size, err := io.Copy(copied, stream)
	if err != nil {
		return readFailure(f.Name, err)
	}
	f.stream, f.bytes = nil, copied
	f.size.Store(size)
	f.read.Store(0)
	return nil
}

// source reads the packed bytes, counts them, and stops when the file is cancelled.
type source struct{ *File }

func (s source) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.count(s.stream.Read(p))
}

func (s source) ReadAt(p []byte, offset int64) (int, error) {
	return s.count(s.bytes.ReadAt(p, offset))
}

func (s source) count(n int, err error) (int, error) {
	s.read.Add(int64(n))
	switch {
	case s.ctx.Err() != nil:
		return 0, s.ctx.Err()
	case err != nil && !errors.Is(err, io.EOF):
		return n, readFailure(s.Name, err)
	}
	return n, err
}

func readFailure(path string, err error) error {
	switch {
	case isExplained(err):
		return err
	case errors.Is(err, fs.ErrNotExist):
		return text.Because(withoutPath(err), "files.missing", "file", path)
	case errors.Is(err, fs.ErrPermission):
		return text.Because(withoutPath(err), "files.forbidden", "file", path)
	}
	return text.Because(withoutPath(err), "files.unreadable", "file", path)
}

func isExplained(err error) bool {
	_, isMessage := errors.AsType[text.Message](err)
	return isMessage || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
