PYTHON ?= python3
VENV := .venv
PY := $(VENV)/bin/python
# Each stamp file stands for an installation that is up to date.
GAME := $(VENV)/.game
VOICE := $(VENV)/.voice
DEV := $(VENV)/.dev
NODE := node_modules/.installed
PYTEST := $(PY) -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile
# What `make quick` leaves out: browsers, deployment, injected faults and the long sweeps.
SLOW := browser screen voice independent deploy limits conformance \
	store/test_crashes.py store/test_faults.py store/test_damage.py store/test_devices.py \
	alexa/test_lambda.py alexa/test_odd_requests.py terminal/test_json.py web/test_phone_play.py \
	language/test_playing.py conversation/test_pace.py conversation/test_rowdy_evenings.py \
	games/test_boards.py hearing/test_any_words.py hearing/test_built_in_cards.py \
	conversation/test_any_moment.py conversation/test_random_play.py conversation/test_secrets.py

.DEFAULT_GOAL := help
.PHONY: help play aloud terminal test quick lint model hearing boards playthroughs

help: ## List these commands
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /|/' \
		| awk -F'|' '{printf "  make %-14s %s\n", $$1, $$2}'

play: $(GAME) ## Play in the browser (options go in ARGS, such as ARGS=--lan)
	@$(VENV)/bin/prediction-party serve $(ARGS)

aloud: $(VOICE) ## Play in the browser by voice, recognised on this computer
	@$(VENV)/bin/prediction-party serve --listen local $(ARGS)

terminal: $(GAME) ## Play in the terminal
	@$(VENV)/bin/prediction-party play $(ARGS)

test: $(DEV) $(NODE) ## Run the tests (needs Node; the browser tests need Chromium)
	$(PYTEST) $(ARGS)

quick: $(DEV) $(NODE) ## Run the fast tests, in about a minute (needs Node)
	$(PYTEST) $(SLOW:%=--ignore=tests/%) $(ARGS)

lint: $(DEV) $(NODE) ## Check style, types and the direction of imports
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports
	node_modules/.bin/eslint --max-warnings 0 .
	node .ci/check-types.mjs

model: $(GAME) ## Regenerate interaction_model/ from the wording
	$(PY) -m skill.alexa.model interaction_model

hearing: $(DEV) ## Train the model for loose talk again, from each language's examples
	$(PY) -m skill.language.hearing.loose.training $(LANGUAGES)

boards: $(GAME) ## Simulate games, for the lengths and fairness of the boards
	$(PY) -m benchmarks.boards

playthroughs: $(DEV) ## Record tests/playthroughs again, to read as a diff
	$(PY) -m tests.support.playthroughs

$(PY):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo "Python 3.11 or newer is needed. Try: make PYTHON=python3.13"; exit 1; }
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(GAME): pyproject.toml | $(PY)
	@echo "Installing the game. This takes a minute, once."
	@$(PY) -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VOICE): pyproject.toml | $(PY)
	@echo "Installing the game and its speech recogniser. This takes a few minutes, once."
	@$(PY) -m pip install --quiet --disable-pip-version-check --editable '.[voice]'
	@touch $@ $(GAME)

$(DEV): pyproject.toml | $(PY)
	$(PY) -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(GAME) $(VOICE)

$(NODE): package.json
	npm install --no-audit --no-fund
	@touch $@

include deploy/deploy.mk
