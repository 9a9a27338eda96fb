package main

import (
	"context"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/tabiya-chess/tabiya/internal/platform/version"
)

func versionCommand(c *console) *cli.Command { return withoutArguments("version", c, runVersion) }

func runVersion(_ context.Context, c *console) error {
	_, err := fmt.Fprintln(c.out, "Tabiya", version.Number)
	return err
}
