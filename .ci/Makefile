# What .ci/run adds to the Makefile. It runs every job as soon as it can, so that no core is idle.

# Debian builds its Python with profile-guided optimisation, which pyenv by default does not.
PYTHON := /usr/bin/python3
include Makefile

# One more than the cores, since many tests wait for a server or a browser.
WORKERS := $(shell echo $$(($$(nproc) + 1)))

.PHONY: programs
programs:
	.ci/install caddy nginx-light chromium-headless-shell fonts-dejavu-core fonts-inter \
		firefox-esr webkit2gtk-driver xvfb iproute2

test-compiled: programs
# Two runs of pip must not write to one environment at once.
.venv/installed: | .venv/pinned
