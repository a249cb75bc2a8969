PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint check-install

demo: .venv/core
	$(BIN)/map-trace maps/home-zh 明天上海会不会下雨 帮我查天气 北京
	$(BIN)/map-trace maps/bank-en 'send $$20 to Alice' 'no, to Bob' yes

test: .venv/dev
	$(BIN)/pytest -q -n 2 $(PYTEST_FLAGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-install: .venv/dev
	$(BIN)/python -m tools.check_install

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/core: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e ".[dev]"
	touch $@
