PYTHON ?= python3
BIN := .venv/bin
PACKAGES := stepmark services lti_gateway stepmark_cli
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode \
	--constraints requirements.lock --editable '.[all]'

.PHONY: demo test lint format stubs lock freeze benchmark

## Try Stepmark. Pass options like this: make demo ARGS="--port 9000 --lms moodle"
demo: .venv/run.stamp
	@exec $(BIN)/stepmark demo $(ARGS)

## Every check that CI runs. Pass options to pytest like this: make test ARGS="tests/algebra -x"
test: lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev.stamp
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet

## After changing protos/.
stubs: .venv/dev.stamp
	$(BIN)/python tools/generate_stubs.py

## After changing dependencies. The lock names no index, so it works with any mirror.
lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate \
		pyproject.toml --extra all --group dev --group benchmarks --output-file requirements.lock

## At a release: record what it promises to keep, in tests/releases/.
freeze: .venv/dev.stamp
	$(BIN)/python -m tools.freeze_release

## One benchmark: make benchmark NAME=feedback_time
benchmark: .venv/dev.stamp
	$(INSTALL) --group benchmarks
	$(BIN)/python -m benchmarks.$(or $(NAME),feedback_time) $(ARGS)

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Stepmark needs Python 3.11 or later. Name one with: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check $$(grep -o '^uv==[^ ]*' requirements.lock)

.venv/run.stamp: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL)
	@$(BIN)/python -m compileall -q $(PACKAGES)
	@touch $@

.venv/dev.stamp: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --group dev
	@$(BIN)/python -m compileall -q $(PACKAGES)
	@touch $@
