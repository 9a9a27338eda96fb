package bound

// Games binds the library of games.
type Games struct {
	env *Env
}

func (g *Games) start() {}
