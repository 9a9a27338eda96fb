package view

import "github.com/tabiya-chess/tabiya/internal/platform/text"

// Warning is trouble that the user must know of. Play goes on beneath it.
type Warning struct {
	Code        WarningCode  `json:"code"`
	Title       text.Message `json:"title"`
	Body        text.Message `json:"body"`
	Dismissible bool         `json:"dismissible"`
}

// WarningCode is the kind of a warning. Only the latest of each kind is shown.
type WarningCode string

// The kinds of warning.
const (
	WarnSaveFailed   WarningCode = "save-failed"   // saving is retried
	WarnSetAside     WarningCode = "set-aside"     // a damaged database was replaced
	WarnNewerData    WarningCode = "newer-data"    // nothing is saved
	WarnFolderInUse  WarningCode = "folder-in-use" // nothing is saved
	WarnNotResumed   WarningCode = "not-resumed"   // what could be read of a saved game went to the library
	WarnFault        WarningCode = "fault"         // the log has the details
	WarnSearchFailed WarningCode = "search-failed" // the computer played a stand-in move, or the coach gave no answer
)
