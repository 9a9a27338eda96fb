package main

import (
	"context"
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/platform/version"
)

func init() {
	commands["version"] = withoutArguments("Print the version", func(_ context.Context, c *console) error {
		_, err := fmt.Fprintln(c.out, "Tabiya", version.Number)
		return err
	})
}
