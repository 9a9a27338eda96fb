package bound

// Practice binds drills, puzzles and progress.
type Practice struct {
	env *Env
}

func (p *Practice) start() {}
