package learn

import (
	"context"
	"database/sql"
)

const welcomed = "welcomed"

// TakeWelcome reports whether to ask the person if they are new to chess. It says so once, and never
// for someone who has used the app. Where that cannot be read or stored, nobody is asked.
func (s *Service) TakeWelcome(hasUsed func(context.Context, *sql.Tx) (bool, error)) bool {
	var had, used bool
	if s.env.Recall(welcomed, &had) != nil || had {
		return false
	}
	ctx := s.env.Jobs.Context()
	err := s.env.Store.Read(ctx, func(tx *sql.Tx) (err error) {
		used, err = hasUsed(ctx, tx)
		return err
	})
	return err == nil && !used &&
		s.env.Save(func(ctx context.Context, tx *sql.Tx) error { return s.env.Remember(ctx, tx, welcomed, true) }) == nil
}
