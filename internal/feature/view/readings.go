package view

import "github.com/tabiya-chess/tabiya/internal/platform/files"

// offeredEncodings are those that the window lists, each with a name under games.encodings.
var offeredEncodings = []string{
	"windows-1252", "macintosh", "windows-1250", "iso-8859-2", "windows-1251", "koi8-r", "koi8-u", "ibm866",
	"windows-1257", "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1258", "windows-874",
	"gb18030", "big5", "shift_jis", "euc-jp", "euc-kr",
}

// Reading is a sample of a file in one encoding.
type Reading struct {
	Encoding string `json:"encoding"`
	Sample   string `json:"sample"`
}

// Readings shows text that is not Unicode in each encoding on offer.
func Readings(sample files.Sample) (readings []Reading) {
	for _, name := range offeredEncodings {
		encoding, _ := files.EncodingNamed(name) // a test knows them all
		readings = append(readings, Reading{name, sample.In(encoding)})
	}
	return readings
}
