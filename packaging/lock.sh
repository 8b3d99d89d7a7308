#!/bin/sh
# Writes the lock files from pyproject.toml. Needs uv; pass --upgrade to take newer versions.
set -eu
cd "$(dirname "$0")/.."
lock() { uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
    --generate-hashes --custom-compile-command "sh packaging/lock.sh" "$@"; }
lock --output-file requirements.lock "$@"
lock --group dev --constraint requirements.lock --output-file requirements-dev.lock "$@"
lock --group bundle --constraint requirements.lock \
    --output-file packaging/bundle/requirements.lock "$@"
