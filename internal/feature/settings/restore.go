package settings

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/tabiya-chess/tabiya/internal/feature"
)

// Restorer brings the settings of people who have none here.
func Restorer() feature.Restorer {
	return feature.Restorer{Begin: func(ctx context.Context, tx *sql.Tx, r *feature.Restore) error {
		return feature.BringValue[json.RawMessage](ctx, tx, r, valueName, nil)
	}}
}
