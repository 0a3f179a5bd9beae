#!/bin/sh
# The reference page says what the catalogue does.
exec python3 ci/reference.py --check "$1"
