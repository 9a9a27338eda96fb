package engines

import (
	"context"

	"github.com/tabiya-chess/tabiya/internal/players/outside"
)

// AnalyseWith is Analyse by another program, which stays running until ReleaseProgram or a minute's rest.
func (s *Service) AnalyseWith(ctx context.Context, setup outside.Setup, request outside.Request) (result outside.Result, err error) {
	err = s.run(ctx, &claim{client: s.Client(Watched), analysis: true}, func(ctx context.Context) (err error) {
		result, err = s.program.Search(ctx, setup, request)
		return err
	})
	return result, err
}

// TryProgram is [outside.Runner.Try]. An analysis gives way to it, as an engine takes options only between searches.
func (s *Service) TryProgram(ctx context.Context, setup outside.Setup, button string) error {
	return s.run(ctx, &claim{client: s.Client(Reply)}, func(ctx context.Context) error { return s.program.Try(ctx, setup, button) })
}

// ReleaseProgram ends the other program, if one runs, without waiting for it.
func (s *Service) ReleaseProgram() { s.program.Release() }

// Close returns once no other program runs.
func (s *Service) Close() { s.program.Close() }
