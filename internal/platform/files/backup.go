package files

import (
	"io"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// BackupSignature begins every backup.
const BackupSignature = "\x50\x2a\x4d\x18\x40\x00\x00\x00Tabiya backup\n\x00\x00"

// Backup returns the backup in a stream or a packed file, which can be read until the file is
// closed. It fails with ErrBinary or ErrEmptyZip if there is none.
func (f *File) Backup() (*io.SectionReader, error) {
	kept := newFile(f.ctx, f.Name, Backups)
	err := f.eachText(Encoding{}, func(backup io.Reader) error {
		if kept.bytes != nil {
			return text.New("backup.refused-several", "file", f.Name)
		}
		return kept.keep(backup)
	})
	return io.NewSectionReader(kept.bytes, 0, kept.size.Load()), err
}
