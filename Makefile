# Each target sets up what it needs in .venv. It takes Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
QUIETLY := @$(BIN)/python scripts/quietly.py
INSTALL := $(PIP) install --constraint constraints.txt
SOURCES := setup.py pyproject.toml $(shell find src/fireteam -type f -not -name '*.pyc')
WHEEL = $$(ls .venv/wheel/fireteam-*.whl)
# What mypyc compiles must also pass interpreted, as it runs where there is no C compiler.
ENGINE_TESTS := tests/engine $(wildcard $(addprefix tests/games/*/,rules paths tactics)) \
	tests/test_cases.py tests/test_signatures.py
WORKERS := auto
# The tools are installed without byte code, so each module's must be kept when it is first used.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-compiled check bench clean

play: .venv/installed
	@$(BIN)/fireteam $(ARGS)

test: .venv/passed-interpreted test-compiled

test-compiled: .venv/with-test
	$(BIN)/pytest --numprocesses $(WORKERS) --maxprocesses 4 --dist worksteal -m "not npm" $(ARGS)

# These need no wheel, so with --jobs they run while the compiler works.
.venv/passed-interpreted: .venv/pinned $(SOURCES) $(shell find tests -type f -not -name '*.pyc')
	PYTHONPATH="$(CURDIR)/src" FIRETEAM_COMPILE=0 $(BIN)/pytest $(ENGINE_TESTS)
	@touch $@

check: .venv/pinned node_modules/installed
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy --cache-dir .venv/mypy
	PYTHONPATH=src $(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	PYTHONPATH=src $(BIN)/python scripts/browser_types.py
	npm run --silent typecheck
	PYTHONPATH=src $(BIN)/pytest --quiet -m npm tests/browser/test_compatibility.py

# ARGS="--against PYTHON" compares with another installation.
bench: .venv/with-bench
	$(BIN)/python benchmarks/speed.py $(ARGS)
	$(BIN)/python benchmarks/commands.py $(ARGS)
	$(BIN)/python -m benchmarks.http_times $(ARGS)
	$(BIN)/python -m benchmarks.pointer

clean:
	rm -rf .venv .browser-types build node_modules src/*.egg-info

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Fireteam needs Python 3.11 or later. Name one, as in: make play PYTHON=python3.12")'
	@$(PYTHON) scripts/quietly.py "Making .venv" $(PYTHON) -m venv .venv

.venv/wheel/built: $(SOURCES) | $(BIN)/python
	@rm -rf build .venv/wheel
	$(QUIETLY) "Compiling the engine (a few minutes, once)" $(PIP) wheel --no-deps --wheel-dir .venv/wheel .
	@touch $@

# From a wheel, never editable: stale extensions beside the source would shadow edits to it.
.venv/installed: .venv/wheel/built constraints.txt
	$(QUIETLY) "Installing Fireteam" $(PIP) install --no-deps --force-reinstall $(WHEEL)
	$(QUIETLY) "Installing its libraries" $(INSTALL) $(WHEEL)
	@touch $@

# Every dependency and tool, but not Fireteam: checking the source need not wait for the compiler.
.venv/pinned: constraints.txt | $(BIN)/python
	$(QUIETLY) "Installing the checking tools" $(PIP) install --no-compile --requirement constraints.txt
	@touch $@

.venv/with-%: pyproject.toml constraints.txt | .venv/installed
	$(QUIETLY) "Installing the $* tools" $(INSTALL) "$(WHEEL)[$*]"
	@touch $@

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
