# Given Go and Node, every target installs whatever else it needs.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^const Number = "\(.*\)"/\1/p' internal/platform/version/version.go)
# Only release builds ask for the profile. Left to itself, Go would compile every package a second time with it.
export GOFLAGS += -trimpath -pgo=off

APP_TAGS := production,webkit2_41
PROFILE := cmd/tabiya-cli/default.pgo
PGO := -pgo=$(PROFILE)
RELEASE := $(PGO) -ldflags='-s -w'
# With these tags the app and the cgo-free CLI share their compiled packages.
RELEASE_TAGS := netgo,osusergo
NOTICES := build/out/THIRD-PARTY-NOTICES.txt
MAC_APP := build/bin/Tabiya.app
# These hold the locks and goroutines. Tests that review whole games take many minutes under the race detector.
CONCURRENT := /(engine/internal/deepen|internal/(feature/(analysis|library|play|programs|reviews)|platform/(desktop|jobs|store)|players/(engines|outside|uci)))$$

# $(call tool,NAME) is a tool pinned in build/tools, built into Go's cache at its first use.
tool = "$$(go -C build/tools tool -n $(1))"
wails_build = wails=$(call tool,wails) && GOFLAGS='$(GOFLAGS) $(PGO)' "$$wails" build -s -m -nosyncgomod -skipbindings
setup := build/scripts/setup.sh
npm := npm --prefix frontend --silent

NODE_MODULES := frontend/node_modules/.package-lock.json
PAGE := frontend/dist/index.html
PAGE_SOURCES := $(shell find frontend/src frontend/public frontend/wailsjs internal/platform/text/messages 2>/dev/null) \
	$(wildcard frontend/*.html frontend/*.config.*)

.NOTPARALLEL:
.PHONY: help run build test test-setup lint lint-go lint-frontend check-bindings test-go test-race test-frontend \
	lint-workflow e2e e2e-binary benchmark profile format bindings version icons notices \
	package package-linux package-windows package-macos install uninstall clean

help: ## List the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 16

run: ## Build the app and open it
	@build/scripts/need-display.sh
	@$(setup) app
	@$(MAKE) --no-print-directory $(PAGE)
	@echo "Building Tabiya. The first build takes a few minutes."
	go build -tags $(APP_TAGS) -o build/out/tabiya .
	build/out/tabiya

build: $(PAGE) ## Write build/bin/tabiya and build/bin/tabiya-cli
	@$(setup) app
	go build $(RELEASE) -tags $(RELEASE_TAGS),$(APP_TAGS) -o build/bin/tabiya .
	CGO_ENABLED=0 go build $(RELEASE) -tags $(RELEASE_TAGS) -o build/bin/tabiya-cli ./cmd/tabiya-cli

test: test-setup lint test-go test-frontend e2e ## Run every check and test

test-setup:
	@$(setup) app go-tests window-tests

lint: check-bindings lint-go lint-frontend lint-workflow ## Run the linters and the format checks

lint-go:
	$(call tool,golangci-lint) run $(PKG)

lint-frontend: $(NODE_MODULES)
	$(npm) run format:check
	$(npm) run lint
	$(npm) run check

lint-workflow:
	$(call tool,actionlint) .github/workflows/*.yml

check-bindings:
	@build/scripts/check-bindings.sh

test-go: ## Run the Go tests, with the race detector where code is concurrent
	@$(setup) go-tests
	go test $$(go list ./... | grep -Ev '$(CONCURRENT)')
	go test -race $$(go list ./... | grep -E '$(CONCURRENT)')

test-race: ## Run the tests of the app and of every feature with the race detector, which is slow
	go test -race -timeout 1h ./internal/app/... ./internal/feature/...

include build/platforms.mk

test-frontend: $(NODE_MODULES) ## Run the frontend's unit tests
	$(npm) run test

e2e: e2e-binary ## Run the tests of the real window; E2E=name picks files
	$(npm) run e2e -- $(E2E)

e2e-binary: $(PAGE)
	@$(setup) app window-tests
	go build -tags $(APP_TAGS),e2e -o build/out/tabiya-e2e .

benchmark: build ## Measure start-up against GNOME Chess, memory and idle CPU
	@$(setup) window-tests benchmark
	$(npm) run e2e -- --mode benchmark

profile: ## Record the CPU profile that guides release builds
	@mkdir -p build/out
	go test -run '^$$' -bench Profile -benchtime 1x -o build/out/profile.test \
		-cpuprofile $(PROFILE) ./cmd/tabiya-cli

package: package-linux package-windows ## Write a .deb, an .rpm and a Windows installer to build/bin

package-linux: build notices
	rm -rf build/out/stage build/bin/*.deb build/bin/*.rpm
	build/scripts/install.sh install $(VERSION) /usr build/out/stage
	sed "s/@VERSION@/$(VERSION)/; s/@DATE@/$$(date -u +%FT%TZ)/" build/linux/changelog.yaml >build/out/changelog.yaml
	for format in deb rpm; do \
		VERSION=$(VERSION) GOARCH=$$(go env GOARCH) \
		$(call tool,nfpm) package --config build/linux/nfpm.yaml --packager $$format --target build/bin || exit; \
	done

package-windows: $(PAGE) notices
	@$(setup) installer
	rm -f build/bin/*-installer.exe
	GOOS=windows GOARCH=amd64 CGO_ENABLED=0 go build $(RELEASE) -o build/out/tabiya-cli.exe ./cmd/tabiya-cli
	$(wails_build) -platform windows/amd64 -nsis -installscope user -webview2 error

package-macos: $(PAGE) notices ## On a Mac, write the universal app to build/bin
	@[ "$$(uname)" = Darwin ] || { echo "The macOS app can only be built on a Mac." >&2; exit 1; }
	$(wails_build) -platform darwin/universal
	for arch in amd64 arm64; do \
		GOARCH=$$arch CGO_ENABLED=0 go build $(RELEASE) -o build/out/tabiya-cli-$$arch ./cmd/tabiya-cli || exit; \
	done
	lipo -create -output $(MAC_APP)/Contents/MacOS/tabiya-cli build/out/tabiya-cli-amd64 build/out/tabiya-cli-arm64
	cp $(NOTICES) $(MAC_APP)/Contents/Resources
	codesign --force --deep --sign - $(MAC_APP)
	ditto -c -k --keepParent $(MAC_APP) build/bin/tabiya-$(VERSION)-macos-universal.zip

install: build notices ## Install under PREFIX (default /usr/local)
	@build/scripts/install.sh install $(VERSION) "$(PREFIX)" "$(DESTDIR)"

uninstall: ## Remove what `make install` put under PREFIX; your games stay
	@build/scripts/install.sh uninstall $(VERSION) "$(PREFIX)" "$(DESTDIR)"

notices: $(NODE_MODULES)
	go run ./internal/tools/notices $(NOTICES)

version: ## Copy the version from internal/platform/version to wails.json
	sed -i 's/"productVersion": ".*"/"productVersion": "$(VERSION)"/' wails.json

icons: ## Render the PNG icons from build/icon.svg
	@$(setup) icons
	rsvg-convert -w 1024 -o build/appicon.png build/icon.svg
	rsvg-convert -w 128 -o build/linux/icon.png build/icon.svg
	rm -f build/windows/*.ico

format: $(NODE_MODULES) ## Format all code
	$(call tool,golangci-lint) fmt
	$(npm) run format

bindings: ## Regenerate frontend/wailsjs from the bound Go methods
	go run -tags bindings . >/dev/null
	@node build/scripts/sort-enums.mjs frontend/wailsjs/go/models.ts
	@find frontend/wailsjs -type f -exec chmod 644 {} +

clean: ## Remove what was built
	rm -rf build/bin build/out frontend/dist/*

include build/desktops.mk

$(NODE_MODULES): frontend/package-lock.json
	@$(setup)
	@# npm would empty a folder that is only linked from another checkout.
	@[ -L frontend/node_modules ] || { echo "Installing the npm packages in frontend/package-lock.json."; \
		npm --prefix frontend ci --include=dev --no-audit --no-fund; }

$(PAGE): $(NODE_MODULES) $(PAGE_SOURCES)
	$(npm) run build
