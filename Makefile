# Each target installs what it needs into .venv, from the lock files in requirements/.
# Pass arguments like this: make run ARGS="--words classic --hard"

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := -m pip --quiet --disable-pip-version-check
NPM := npm --prefix web

# One more worker than cores, as a test in the browser often waits.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(min(os.cpu_count() + 1, 8))')
PYTEST = -m pytest --numprocesses $(WORKERS) --dist worksteal
# Else every worker, and every process that a test starts, compiles its imports again.
unexport PYTHONDONTWRITEBYTECODE

ENGINE_SOURCES := $(shell find src -type f \( -name '*.pyx' -o -name '*.px[di]' -o -name '*.[ch]' \))
LIBRARY_SOURCES := $(shell find src -type f \( -name '*.py' -o -path '*/data/*' \))
PAGE_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)

ENGINE := $(VENV)/.engine
TOOLS := $(VENV)/.dev-packages
NODE_MODULES := web/node_modules/.package-lock.json
PAGE := src/tarse/server/static/index.html
SITE := dist/site/build.json
LOWEST := build/lowest
SITE_TESTS := tests/browser/static_site.py tests/browser/test_thinking.py \
	tests/browser/test_variants.py::test_a_four_board_game \
	tests/browser/test_league.py::test_a_chat_becomes_a_league_and_stays_on_the_device
# The tests of the code that calls other packages.
LOWEST_TESTS := tests/lowest_versions.py tests/analysis/test_cluster.py tests/daily/test_cloud.py \
	tests/history tests/install/test_no_compiler.py tests/install/test_proxy.py \
	$(patsubst %,tests/cli/test_%.py,progress review_command suggest) \
	$(patsubst %,tests/server/test_%.py,errors load_control page serve_command solving)

.PHONY: run serve test browsers lint sanitize dist lock clean
.PHONY: check-install check-lowest check-benchmarks
.PHONY: check-linux check-arm check-windows pyodide check-pyodide site check-site
.DELETE_ON_ERROR:
.NOTPARALLEL:

run: $(ENGINE)
	@$(BIN)/tarse $(ARGS)

serve: $(ENGINE) $(PAGE)
	@$(BIN)/tarse serve $(ARGS)

test: $(ENGINE) $(TOOLS) $(PAGE)
	$(NPM) test >$(VENV)/vitest.log 2>&1 & \
	$(BIN)/python $(PYTEST) $(ARGS); status=$$?; \
	wait $$! || status=1; cat $(VENV)/vitest.log; exit $$status

# Needs Firefox and WebKit with their drivers: see docs/development.md.
browsers: $(SITE) $(PAGE)
	$(BIN)/python -m pytest tests/browser/other_browsers.py $(ARGS)
	TARSE_SITE=$(dir $(SITE)) $(BIN)/python -m pytest tests/browser/other_browsers.py \
		tests/browser/slow_site.py $(ARGS)

lint: $(ENGINE) $(TOOLS) $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run lint
	$(NPM) run typecheck

sanitize: $(ENGINE) $(TOOLS)
	bash scripts/sanitize.sh

check-install: $(TOOLS)
	$(BIN)/python scripts/check_install.py $(ARGS)

check-lowest: $(ENGINE) $(PAGE) $(LOWEST)/.packages
	$(LOWEST)/bin/python -m pytest --disable-plugin-autoload $(or $(ARGS),$(LOWEST_TESTS))

check-benchmarks: $(SITE) $(PAGE)
	$(BIN)/python $(PYTEST) tests/tiny_benchmarks.py $(ARGS)

check-linux check-arm check-windows: check-%: $(TOOLS) $(PAGE)
	$(BIN)/python scripts/check_wheel.py $* $(ARGS)

pyodide: $(TOOLS)
	$(BIN)/python scripts/build_pyodide.py $(ARGS)

check-pyodide: $(TOOLS)
	$(BIN)/python scripts/build_pyodide.py --test $(ARGS)

site: $(SITE)
	$(BIN)/python -m tarse.site $(dir $(SITE)) $(ARGS)

check-site: $(SITE) $(PAGE)
	TARSE_SITE=$(dir $(SITE)) $(BIN)/python $(PYTEST) $(or $(ARGS),$(SITE_TESTS))

dist: $(TOOLS)
	$(BIN)/python -m build

# Needs uv. Versions stay as they are unless ARGS is --upgrade.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --generate-hashes \
	--custom-compile-command "make lock" $(ARGS) pyproject.toml --group build
lock:
	$(LOCK) --output-file requirements/run.txt
	$(LOCK) --group dev --all-extras --constraint requirements/run.txt \
		--output-file requirements/dev.txt
	$(LOCK) --all-extras --resolution lowest-direct --output-file requirements/lowest.txt

clean:
	rm -rf $(VENV) build dist src/*.egg-info $(dir $(PAGE)) web/node_modules
	rm -rf scripts/pyodide/node_modules
	find src -name '*.so' -delete

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"tarse needs Python 3.11 or later: name one, as in make PYTHON=python3.12")'
	@$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.run-packages $(TOOLS): $(VENV)/.%-packages: requirements/%.txt | $(VENV)/.created
	@echo "Installing $<" >&2
	@$(BIN)/python $(PIP) install --require-hashes --requirement $< >&2
	@touch $@

# An environment that takes from .venv whatever it does not have itself.
SITE_PACKAGES := -c 'import sysconfig; print(sysconfig.get_path("purelib"))'
$(LOWEST)/.packages: requirements/lowest.txt $(TOOLS)
	$(BIN)/python -m venv --clear --without-pip $(LOWEST)
	echo "import site; site.addsitedir('$$($(BIN)/python $(SITE_PACKAGES))')" \
		>"$$($(LOWEST)/bin/python $(SITE_PACKAGES))/venv.pth"
	$(LOWEST)/bin/python $(PIP) install --no-compile --no-deps --no-warn-conflicts \
		--require-hashes --requirement $<
	@touch $@

$(ENGINE): $(VENV)/.run-packages pyproject.toml setup.py $(ENGINE_SOURCES)
	@echo "Compiling the engine" >&2
	@$(BIN)/python $(PIP) install --no-deps --no-build-isolation --editable . >&2
	@$(BIN)/python -m compileall -q src/tarse
	@touch $@

$(NODE_MODULES): web/package-lock.json | $(VENV)/.run-packages
	@$(BIN)/python scripts/page_hook.py
	$(NPM) ci --no-audit --no-fund

$(PAGE): $(NODE_MODULES) $(PAGE_SOURCES)
	$(NPM) run build

dist/pyodide/tarse.zip: $(TOOLS) setup.py $(ENGINE_SOURCES) $(LIBRARY_SOURCES) \
		scripts/build_pyodide.py scripts/cross_build.py scripts/pyodide/package-lock.json
	$(BIN)/python scripts/build_pyodide.py

$(SITE): dist/pyodide/tarse.zip $(ENGINE) $(NODE_MODULES) $(PAGE_SOURCES) scripts/build_site.py
	$(BIN)/python scripts/build_site.py
