#!/bin/sh
# Run the tests, interpreted, with the lowest version of each dependency that pyproject.toml allows.
# What those depend on is at its newest, as a user would get it. Arguments go to pytest.
set -eu
cd "$(dirname "$0")/.."
venv=${VENV:-.venv-lowest}

"${PYTHON:-python3}" -m venv --clear "$venv"
"$venv/bin/python" -m pip install --quiet uv
uv() { "$venv/bin/uv" pip "$@" --quiet --python "$venv/bin/python"; }
uv compile pyproject.toml --extra rl --extra cluster --resolution lowest-direct \
    --only-binary :all: --output-file "$venv/lowest.txt"
FIRETEAM_COMPILE=0 uv install ".[test]" --constraint "$venv/lowest.txt"

[ $# -gt 0 ] || set -- -m "not browser and not npm"
PYTHONPATH="$PWD/src" FIRETEAM_COMPILE=0 "$venv/bin/pytest" "$@"
