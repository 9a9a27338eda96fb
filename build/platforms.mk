# Trials for the platforms that this machine is not. They need Debian or Ubuntu on x86-64, and are too slow for `make test`.

.PHONY: vet-platforms test-windows test-installer test-arm64 test-packages native-cli

trials := build/platforms
as_root := $(if $(filter 0,$(shell id -u)),,sudo)
for_windows := GOOS=windows GOARCH=amd64 CGO_ENABLED=0
for_arm64 := GOOS=linux GOARCH=arm64 CGO_ENABLED=0
# The trainers and measuring tools are not shipped, and their tests are the slowest.
SHIPPED = $(or $(PKG),$$(go list ./... | grep -Ev '/(build|internal/tools|engine/internal/training)/'))
FIRST_RELEASE := d7a0e2e
FIRST_DEB := build/out/first-release/build/bin/tabiya_0.1.0_amd64.deb

vet-platforms: ## Run go vet for macOS, without cgo, and for Windows
	GOOS=darwin GOARCH=arm64 CGO_ENABLED=0 go vet ./...
	$(for_windows) go vet ./...

test-windows: native-cli ## Run the Go tests and tabiya-cli.exe under Wine; PKG picks packages
	@$(setup) wine
	$(for_windows) go build -o build/out/tabiya-cli-windows.exe ./cmd/tabiya-cli
	$(trials)/with-wine.sh $(trials)/same-answers.sh build/out/tabiya-cli-native wine build/out/tabiya-cli-windows.exe
	echo '{"Replace": {"$(shell go env GOROOT)/src/testing/wine_windows.go": "$(trials)/remove_all.go.overlay"}}' >build/out/wine-overlay.json
	$(trials)/with-wine.sh env $(for_windows) go test -vet=off -short -timeout 30m -overlay build/out/wine-overlay.json -exec wine $(SHIPPED)

test-installer: package-windows ## Install, upgrade and uninstall under Wine
	@$(setup) wine wine32
	$(trials)/with-wine.sh $(trials)/installer.sh build/bin/tabiya-$(VERSION)-amd64-installer.exe $(VERSION)

test-arm64: native-cli ## Run the Go tests and tabiya-cli for arm64 under QEMU; PKG picks packages
	@$(setup) arm64
	$(for_arm64) go build -o build/out/tabiya-cli-arm64 ./cmd/tabiya-cli
	$(trials)/with-arm64.sh $(trials)/same-answers.sh build/out/tabiya-cli-native build/out/tabiya-cli-arm64
	$(trials)/with-arm64.sh env $(for_arm64) go test -vet=off -short -timeout 30m $(SHIPPED)

test-packages: package-linux $(FIRST_DEB) ## Check, install, upgrade and remove the .deb and the .rpm in throw-away roots
	@$(setup) packages
	desktop-file-validate build/out/stage/usr/share/applications/*.desktop
	appstreamcli validate --no-net build/out/stage/usr/share/metainfo/*.xml
	lintian --fail-on error --suppress-tags no-copyright-file build/bin/*.deb
	$(as_root) $(trials)/deb.sh $(FIRST_DEB) build/bin/*.deb
	$(as_root) $(trials)/rpm.sh build/bin/*.rpm

native-cli:
	go build -o build/out/tabiya-cli-native ./cmd/tabiya-cli

# With today's profile, which changes only the speed, it shares the libraries that are already compiled.
$(FIRST_DEB):
	mkdir -p build/out/first-release
	git archive $(FIRST_RELEASE) | tar -x -C build/out/first-release
	$(MAKE) -C build/out/first-release package-linux PROFILE=$(abspath $(PROFILE))
