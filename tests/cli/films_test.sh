#!/usr/bin/env bash
# Usage: films_test.sh PROGRAM, from the top of the checkout
STICKSTAGE=$1 PYTHONPATH=tests/cli exec python3 -B -m unittest films stills
