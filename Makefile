PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/pytest -q --numprocesses auto

# A variable such as BOARD becomes an option when it is set.
option = $(if $($(2)),--$(1) "$($(2))")

define install
@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
$(PYTHON) -m venv .venv
$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '$(1)'
endef

.PHONY: help setup play web flash uf2 release test test-chip test-web lint soak bench pictures fonts

help: ## list the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1|/p' Makefile | awk -F'|' '{printf "make %-10s %s\n", $$1, $$2}'

setup: .venv/.ready ## put pico-okey and the development tools in .venv

# A player needs only the package itself. The development set includes it.
.venv/.playable: pyproject.toml constraints.txt
	$(call install,.)
	@touch $@

.venv/.ready: pyproject.toml constraints.txt
	$(call install,.[dev])
	@touch .venv/.playable $@

play: .venv/.playable ## play in a window [BOARD=]
	@$(BIN)/pico-okey play $(call option,board,BOARD)

web: .venv/.playable ## play in a browser: build the site and serve it on this machine [WEB_PORT=]
	@$(BIN)/python -m pico_okey.web $(call option,port,WEB_PORT)

flash: .venv/.playable ## install on a Pico that runs MicroPython [BOARD= PORT=]
	@$(BIN)/pico-okey flash $(call option,board,BOARD) $(call option,port,PORT)

uf2: .venv/.playable ## build MicroPython with the game frozen in [BOARD= PICO= MPY_DIR=]
	@$(BIN)/python -m pico_okey.dev.toolchain uf2 $(call option,board,BOARD) $(call option,pico,PICO) $(call option,mpy-dir,MPY_DIR)

release: .venv/.playable ## put every UF2, the wheel and the site in build/release [TAG=]
	@$(BIN)/python -m pico_okey.dev.toolchain release $(call option,tag,TAG)

test: setup ## run the tests that need only Python
	$(PYTEST)

test-chip: setup ## run the tests on MicroPython's unix port and on the emulated RP2040 and RP2350
	@$(BIN)/python -m pico_okey.dev.toolchain tests
	$(PYTEST) --dist loadfile -m '(unix or chip) and not soak'

test-web: setup ## run the tests of the web page in headless Chromium
	$(PYTEST) -m web

lint: setup ## check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

soak: setup ## run the endurance tests at full length
	$(PYTEST) -rP -m soak

bench: setup ## measure speed and memory on the emulated chip, into build/bench.json
	@$(BIN)/pico-okey bench

pictures: setup ## take the manual's screenshots again
	$(BIN)/python -m pico_okey.dev.generators.pictures

fonts: setup ## generate the firmware's fonts again
	$(BIN)/python -m pico_okey.dev.generators.fonts
