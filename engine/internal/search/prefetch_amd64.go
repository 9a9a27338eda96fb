package search

// prefetch starts loading a bucket into the cache, so that the wait overlaps other work.
//
//go:noescape
func prefetch(b *bucket)
