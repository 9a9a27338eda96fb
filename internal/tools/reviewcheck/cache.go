package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

// cache keeps the answers to costly questions in a file of JSON lines, so that a run can resume.
type cache[T any] struct {
	mutex sync.Mutex
	file  *os.File
	known map[string]T
}

type cacheEntry[T any] struct {
	Key   string
	Value T
}

func openCache[T any](name string) (*cache[T], error) {
	folder := job.CacheFolder("reviewcheck")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(folder, name+".jsonl"), os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	c := &cache[T]{file: file, known: map[string]T{}}
	lines := bufio.NewScanner(file)
	for lines.Scan() {
		// A line that a killed run left unfinished is worked out again.
		var entry cacheEntry[T]
		if json.Unmarshal(lines.Bytes(), &entry) == nil {
			c.known[entry.Key] = entry.Value
		}
	}
	if err := lines.Err(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return c, nil
}

func (c *cache[T]) get(key string, work func() (T, error)) (T, error) {
	c.mutex.Lock()
	value, known := c.known[key]
	c.mutex.Unlock()
	if known {
		return value, nil
	}
	value, err := work()
	if err != nil {
		return value, err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.known[key] = value
	return value, json.NewEncoder(c.file).Encode(cacheEntry[T]{key, value})
}
