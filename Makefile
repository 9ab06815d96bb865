PYTHON ?= python3
BIN := .venv/bin
BENCHMARKS := bots talk cards startup screen saves interrupts hosting

.PHONY: play test lint soak bench screenshot win-rates

play: .venv/.runs
	@$(BIN)/cosmic

test: .venv/.develops
	$(BIN)/pytest -q -n auto

lint: .venv/.develops
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/.runs
	$(BIN)/python benchmarks/soak.py aliens
	$(BIN)/python benchmarks/soak.py variants

# Every benchmark runs, even after one has missed its goal.
bench: .venv/.develops
	@status=0; for name in $(BENCHMARKS); do \
		echo "== $$name"; $(BIN)/python benchmarks/$$name.py || status=1; \
	done; exit $$status

# About four minutes of one core.
win-rates: .venv/.runs
	$(BIN)/cosmic simulate --sets all --deal 1 --bots normal --games 600 --seed 0 --csv > .venv/win_rates.csv
	mv .venv/win_rates.csv cosmic_tui/catalog/win_rates.csv

screenshot: .venv/.develops
	PYTHONPATH=. $(BIN)/python docs/screenshot.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed; try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.runs: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.develops: pyproject.toml .ci/constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check \
		--constraint .ci/constraints.txt --editable '.[dev]'
	@touch $@ .venv/.runs
