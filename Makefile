PYTHON ?= python3
BIN = .venv/bin

.PHONY: serve build test test-elsewhere lint bench chromium

serve: .venv/ready
	$(BIN)/rollbook serve

build: .venv/ready
	$(BIN)/rollbook build

test: chromium
	$(BIN)/pytest

# Firefox and WebKit need their drivers on the PATH; docs/architecture.md lists them.
test-elsewhere: chromium
	$(BIN)/pip install -q -e '.[elsewhere]'
	$(BIN)/pytest -m elsewhere

WEB = build_tools/rollbook/web
DENO = $(BIN)/deno

lint: .venv/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check --exclude '*.md'
	$(BIN)/mypy
	$(DENO) lint --config $(WEB)/deno.json $$(git ls-files '*.js')
	$(DENO) fmt --check --config $(WEB)/deno.json $$(git ls-files '$(WEB)/*.js' '$(WEB)/*.css')
	$(DENO) check --frozen --config $(WEB)/deno.json $(addprefix $(WEB)/,page/shell.js page/head.js worker/worker.js worker/snapshot.js search/worker.js)
	$(DENO) check --frozen --config $(WEB)/deno.json $(WEB)/sw.js
	$(DENO) check --frozen --config $(WEB)/deno.json $(WEB)/precompile/in_pyodide.js benchmarks/*.js

bench: chromium
	$(BIN)/python -m benchmarks

chromium: .venv/ready
	$(BIN)/python -m benchmarks.chromium

.venv/ready: pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rollbook needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
