# The page and the window on desktops other than WebKitGTK under X11. None is part of `make test`.

.PHONY: test-chromium test-wayland test-orca

# $(call trial,MODE,TAG) runs the window tests that carry a tag, on the stage that the mode names.
trial = $(npm) run e2e -- $(E2E) --mode $(1) --tags-filter $(2)

test-chromium: $(PAGE) ## Run the main journeys in Chromium, by mouse and by touch
	@$(setup) app window-tests chromium
	go build -tags dev,webkit2_41 -o build/out/tabiya-dev .
	$(call trial,mouse,chromium)
	$(call trial,touch,chromium)

test-wayland: e2e-binary ## Play, copy, paste and resume under Weston
	@$(setup) wayland
	$(call trial,wayland,wayland)

test-orca: e2e-binary ## Play and solve a puzzle by keyboard, checking what Orca says
	@$(setup) orca
	$(call trial,orca,orca)
