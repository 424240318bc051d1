PYTHON ?= python3
BIN := .venv/bin
ON_A_PI := $(wildcard /etc/rpi-issue)

.PHONY: run test test-long test-boot test-arm lint types bench browser stl pictures

# Pass flags like this: make run ARGS="--port 8080"
run: .venv/run-ready
	$(BIN)/companion serve $(ARGS)

test: WHICH = not long
test-long: WHICH = long

# The tests start the service again and again, and Python may have been told to keep no compiled files.
test test-long: .venv/test-ready .venv/picamera2-source browser
	$(BIN)/python -m compileall -q companion
	OPENBLAS_NUM_THREADS=1 OPENCV_FOR_THREADS_NUM=1 $(BIN)/pytest -n auto --dist worksteal -m "$(WHICH)" $(ARGS)

# These two need root: see docs/boot-test.md.
test-boot: .venv/test-ready
	$(BIN)/pytest -v -s tests/systemd/boot/booted.py $(ARGS)

test-arm:
	tests/systemd/on-arm.sh $(ARGS)

lint: .venv/lint-ready .venv/pico-stubs types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx prettier --check "web/**/*.js"
	npx eslint .
	npx tsc
	npx pyright --project firmware

types: .venv/run-ready node_modules
	$(BIN)/python .ci/page_types.py

bench: .venv/test-ready
	for script in tests/benchmarks/[a-z]*.py; do PYTHONPATH=. $(BIN)/python $$script || exit 1; done

# These two need OpenSCAD, and the second a display too.
stl: hardware/camera_mount.stl hardware/thermometer.stl

%.stl: %.scad
	openscad --hardwarnings -o $@ $<

pictures: .venv/run-ready
	$(BIN)/python -m hardware.drawings

browser: .venv/test-ready
	$(BIN)/python tests/browser/chromium.py

# On a Pi, picamera2 and lgpio come from apt, so the environment has to see the system's packages.
$(BIN)/python:
	$(PYTHON) -m venv $(if $(ON_A_PI),--system-site-packages) .venv

.venv/constraints.txt: systemd/constraints.py | $(BIN)/python
	$(if $(ON_A_PI),$(PYTHON) $< >$@,touch $@)

.venv/run-ready: pyproject.toml .venv/constraints.txt
	$(BIN)/python -m pip install --quiet --constraint .venv/constraints.txt --editable .
	touch $@

.venv/%-ready: pyproject.toml .venv/constraints.txt
	$(BIN)/python -m pip install --quiet --constraint .venv/constraints.txt --editable ".[$*]"
	touch $@ .venv/run-ready

# The camera tests run picamera2's own code over a stand-in for libcamera. It cannot be installed off a Pi.
.venv/picamera2-source: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-deps --target $@ picamera2==0.3.38

.venv/micropython: | $(BIN)/python
	micromamba create --quiet --yes --prefix $(CURDIR)/$@ --channel conda-forge micropython

.venv/pico-stubs: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --target $@ micropython-rp2-rpi-pico-stubs

node_modules: package.json
	npm install --no-audit --no-fund
	touch $@
