PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALLED := .venv/installed
ON_WINDOWS := $(addprefix tests/,app base cli game printing/documents printing/targets runs spec stored \
  studio declarative/decks/test_long_decks.py declarative/decks/test_streaming.py test_packaging.py)

.PHONY: all test test-slow test-windows fuzz lint bench docs

all: $(INSTALLED)
	$(BIN)/ludopress build

test: $(INSTALLED)
	$(BIN)/pytest -q -n auto --dist worksteal

test-slow: $(INSTALLED)
	$(BIN)/pytest -q -n auto --dist worksteal -m slow

# The tests that touch files, processes and the console, and then the main jobs as whole commands.
test-windows:
	scripts/windows/python -m pytest -q -n auto --dist worksteal $(ON_WINDOWS)
	scripts/windows/python -m pytest -q -n auto -m slow -k checkout tests/test_packaging.py

fuzz: $(INSTALLED)
	$(BIN)/python -m tests.fuzz

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.12 lint --error-on-warnings
	npx --yes --package typescript@7.1.2 tsc

bench: $(INSTALLED)
	$(BIN)/python -m pip install -q -c constraints.txt -e ".[bench]"
	$(BIN)/python -m benchmarks

docs: $(INSTALLED)
	$(BIN)/python scripts/reference.py
	$(BIN)/python scripts/gallery.py

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -c constraints.txt -e ".[dev]"
	$(BIN)/python -m compileall -q generator
	touch $@
