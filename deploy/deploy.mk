# Deploying, and the proof that it works. Settings are make variables: see docs/deploying.md.

.PHONY: skill-package deploy check-live proof bench

skill-package: $(DEV) ## Write the ASK CLI's skill package to ask-project/
	@$(PY) -m deploy skill-package

deploy: $(DEV) ## Put the skill on your own Echo (DRY_RUN=true shows the steps)
	@$(PY) -m deploy deploy

check-live: $(DEV) ## Try taught phrases and bare answers on Amazon's own language model
	@$(PY) -m deploy check-live

# The SAM CLI pins many libraries, so it and moto live apart from the project's environment.
# AWS's runtime client has a folder of its own, so that nothing else is on the function's path.
PROOF_TOOLS := .venv-proof

$(PROOF_TOOLS)/.installed: deploy/requirements-proof.txt deploy/requirements-runtime.txt
	rm -rf $(PROOF_TOOLS)
	python="$$(python3 lambda/package.py python)" && "$$python" -m venv $(PROOF_TOOLS)
	$(PROOF_TOOLS)/bin/pip install --quiet -r deploy/requirements-proof.txt
	$(PROOF_TOOLS)/bin/pip install --quiet -r deploy/requirements-runtime.txt --target $(PROOF_TOOLS)/runtime
	touch $@

# The files are not named test_*, so that `make test` leaves them out without skipping them.
proof: $(DEV) $(NODE) $(PROOF_TOOLS)/.installed ## Lint, build, deploy to moto and play under AWS's runtime
	$(PY) -m pytest tests/deploy/proof/proof_*.py

bench: $(DEV) $(NODE) $(PROOF_TOOLS)/.installed ## Time the built package against its baselines
	@$(PY) -m benchmarks.speed
