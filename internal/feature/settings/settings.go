package view

// Settings are the user's lasting choices.
type Settings struct {
	Theme string `json:"theme" ts_type:"'system' | 'light' | 'dark'"`
	// BoardColors names one of the frontend's palettes; empty is its default.
	BoardColors  string `json:"boardColors"`
	Coordinates  bool   `json:"coordinates"`
	DotsComputer bool   `json:"dotsComputer"`
	DotsTogether bool   `json:"dotsTogether"`
	Sounds       bool   `json:"sounds"`
	// WhiteName and BlackName are for two players; empty means "White" and "Black".
	WhiteName string `json:"whiteName"`
	BlackName string `json:"blackName"`
	// FaceToFace is "auto" until chosen: on for touch devices, otherwise off.
	FaceToFace       string `json:"faceToFace" ts_type:"'auto' | 'on' | 'off'"`
	Premoves         bool   `json:"premoves"`
	DrawOffers       bool   `json:"drawOffers"`
	BackgroundReview bool   `json:"backgroundReview"`
}

// DefaultSettings returns the settings of a first launch.
func DefaultSettings() Settings {
	return Settings{
		Theme:            "system",
		Coordinates:      true,
		DotsComputer:     true,
		Sounds:           true,
		FaceToFace:       "auto",
		BackgroundReview: true,
	}
}

// About says which app this is and where it keeps its data.
type About struct {
	Version    string `json:"version"`
	DataFolder string `json:"dataFolder"`
}

// Warning is trouble that the user must know of. Play goes on beneath it.
type Warning struct {
	Code string `json:"code" ts_type:"'save-failed' | 'set-aside' | 'newer-data' | 'folder-in-use' | 'fault' | 'search-failed'"`
	// Path is the folder or file that the warning is about.
	Path string `json:"path"`
	// Detail is the system's own account of the cause.
	Detail      string `json:"detail"`
	Dismissible bool   `json:"dismissible"`
}

// The codes of warnings.
const (
	WarnSaveFailed   = "save-failed"   // saving is retried; Path is the data folder
	WarnSetAside     = "set-aside"     // a damaged database was moved to Path
	WarnNewerData    = "newer-data"    // a newer Tabiya wrote Path; nothing is saved
	WarnFolderInUse  = "folder-in-use" // another Tabiya has Path; nothing is saved
	WarnFault        = "fault"         // a panic; Path is the log file
	WarnSearchFailed = "search-failed" // the computer played a stand-in move, or gave no hint; Path is the log file
)

// The events that Go sends about play.
const (
	EventSnapshot = "snapshot" // carries a Snapshot
	EventErased   = "erased"   // every feature's data has gone
)
