package salvage

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
)

// PageSize is SQLite's default, which every database of ours has.
const PageSize = 4096

const (
	fileHeaderSize  = 100
	logHeaderSize   = 32
	frameHeaderSize = 24
)

var (
	be        = binary.BigEndian
	signature = []byte("SQLite format 3\x00")
	blank     = make([]byte, PageSize)
)

// File is a database as of the last commit in its write-ahead log.
type File struct {
	database, log *os.File
	logged        map[uint32]int64 // where the log has a page
	pages         uint32
}

// Open opens a database for reading. Closing any descriptor of a file drops the
// process's locks on it, so SQLite must not have the database open here.
func Open(path string) (*File, error) {
	database, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f := &File{database: database, logged: map[uint32]int64{}}
	size, err := database.Seek(0, io.SeekEnd)
	f.pages = uint32((size + PageSize - 1) / PageSize)
	if err == nil {
		if f.log, err = os.Open(path + "-wal"); err == nil {
			f.readLog()
		}
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Close releases the files.
func (f *File) Close() { _, _ = f.database.Close(), f.log.Close() }

// Version returns the database's user_version, unless its header is lost.
func (f *File) Version() (version int, known bool) {
	header := f.page(1)
	if !hasHeader(header) {
		return 0, false
	}
	return int(int32(be.Uint32(header[60:]))), true
}

// HasBlankPage reports a page of zeros, which is either free or damaged.
func (f *File) HasBlankPage() bool {
	pages := bufio.NewReaderSize(io.NewSectionReader(f.database, 0, int64(f.pages)*PageSize), 64*PageSize)
	for {
		page, err := pages.Peek(PageSize)
		if err != nil || bytes.Equal(page, blank) {
			return err == nil
		}
		_, _ = pages.Discard(PageSize)
	}
}

func hasHeader(page []byte) bool {
	return len(page) >= fileHeaderSize && bytes.HasPrefix(page, signature)
}

// page returns as much of a page as can be read, and has no capacity beyond that.
func (f *File) page(number uint32) []byte {
	if number == 0 || number > f.pages {
		return nil
	}
	file, offset := f.database, int64(number-1)*PageSize
	if inLog, found := f.logged[number]; found {
		file, offset = f.log, inLog
	}
	page := make([]byte, PageSize)
	n, _ := file.ReadAt(page, offset)
	return page[:n:n]
}

// readLog takes the frames up to the last commit whose checksums hold.
func (f *File) readLog() {
	header := make([]byte, logHeaderSize)
	if _, err := io.ReadFull(f.log, header); err != nil {
		return
	}
	var order binary.ByteOrder = binary.LittleEndian
	if header[3]&1 == 1 {
		order = be
	}
	var a, b uint32
	sum := func(data []byte) {
		for ; len(data) > 0; data = data[8:] {
			a += order.Uint32(data) + b
			b += order.Uint32(data[4:]) + a
		}
	}
	sum(header[:24])
	uncommitted := map[uint32]int64{}
	frame := make([]byte, frameHeaderSize+PageSize)
	for offset := int64(logHeaderSize); ; offset += int64(len(frame)) {
		if _, err := io.ReadFull(f.log, frame); err != nil {
			return
		}
		sum(frame[:8])
		sum(frame[frameHeaderSize:])
		if !bytes.Equal(frame[8:16], header[16:24]) || a != be.Uint32(frame[16:]) || b != be.Uint32(frame[20:]) {
			return
		}
		uncommitted[be.Uint32(frame)] = offset + frameHeaderSize
		if pages := be.Uint32(frame[4:]); pages > 0 {
			f.pages = pages
			maps.Copy(f.logged, uncommitted)
			clear(uncommitted)
		}
	}
}

// freePages returns the pages that are out of use. They still hold deleted rows.
func (f *File) freePages() map[uint32]bool {
	free := freeList(f.page)
	for number := range free {
		free[number] = true
	}
	return free
}
