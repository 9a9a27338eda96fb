package bound

// Analysis binds the analysis board and reviews.
type Analysis struct {
	env *Env
}

func (a *Analysis) start() {}
