# Given Go and Node, every target installs whatever else it needs.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^const Number = "\(.*\)"/\1/p' internal/version/version.go)
export GOFLAGS += -trimpath

APP_TAGS := production,webkit2_41
PROFILE := $(wildcard cmd/tabiya-cli/default.pgo)
RELEASE := -pgo=$(or $(PROFILE),off) -ldflags='-s -w'
CONCURRENT := /(engine|internal/(analysis|bound|desktop|library|play|practice|store|uci))$$

# $(call tool,NAME) is a tool pinned in build/tools, built into Go's cache at its first use.
tool = "$$(go -C build/tools tool -n $(1))"
setup := build/scripts/setup.sh
npm := npm --prefix frontend --silent

NODE_MODULES := frontend/node_modules/.package-lock.json
PAGE := frontend/dist/index.html
PAGE_SOURCES := $(shell find frontend/src frontend/public frontend/wailsjs 2>/dev/null) \
	$(wildcard frontend/*.html frontend/*.config.*)

.NOTPARALLEL:
.PHONY: help run build test lint lint-go lint-frontend check-bindings test-go test-frontend \
	e2e e2e-binary format bindings clean

help: ## List the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' Makefile | expand -t 16

run: ## Build the app and open it
	@build/scripts/need-display.sh
	@$(setup) app
	@$(MAKE) --no-print-directory $(PAGE)
	@echo "Building Tabiya. The first build takes a few minutes."
	go build -tags $(APP_TAGS) -o build/out/tabiya .
	build/out/tabiya

build: $(PAGE) ## Write build/bin/tabiya and build/bin/tabiya-cli
	@$(setup) app
	go build $(RELEASE) -tags $(APP_TAGS) -o build/bin/tabiya .
	CGO_ENABLED=0 go build $(RELEASE) -o build/bin/tabiya-cli ./cmd/tabiya-cli

test: lint test-go test-frontend e2e ## Run every check and test

lint: check-bindings lint-go lint-frontend ## Run the linters and the format checks

lint-go:
	$(call tool,golangci-lint) run $(PKG)

lint-frontend: $(NODE_MODULES)
	$(npm) run format:check
	$(npm) run lint
	$(npm) run check

check-bindings:
	@build/scripts/check-bindings.sh

test-go: ## Run the Go tests, with the race detector where code is concurrent
	@$(setup) go-tests
	go test -pgo=off $$(go list ./... | grep -Ev '$(CONCURRENT)')
	go test -race $$(go list ./... | grep -E '$(CONCURRENT)')

test-frontend: $(NODE_MODULES) ## Run the frontend's unit tests
	$(npm) run test

e2e: e2e-binary ## Run the tests of the real window; E2E=name picks files
	$(npm) run e2e -- $(E2E)

e2e-binary: $(PAGE)
	@$(setup) app window-tests
	go build -tags $(APP_TAGS),e2e -o build/out/tabiya-e2e .

format: $(NODE_MODULES) ## Format all code
	$(call tool,golangci-lint) fmt
	$(npm) run format

bindings: ## Regenerate frontend/wailsjs from the bound Go methods
	go run -tags bindings .
	@find frontend/wailsjs -type f -exec chmod 644 {} +

clean: ## Remove what was built
	rm -rf build/bin build/out frontend/dist/*

$(NODE_MODULES): frontend/package-lock.json
	@echo "Installing the frontend's npm packages into frontend/node_modules."
	@if [ -L frontend/node_modules ]; then touch $@; else npm --prefix frontend ci --no-audit --no-fund; fi

$(PAGE): $(NODE_MODULES) $(PAGE_SOURCES)
	$(npm) run build
