#!/bin/sh
# Gives NULL for each pointer of each function that include/onag/ declares.
set -eu

api=$ONAG_SOURCE/tests/api
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
awk -f "$api/null_calls.awk" "$ONAG_SOURCE"/include/onag/*.h >"$scratch/null_calls.h"

# No function has escaped the reading of the headers.
sed -n 's/^FUNCTION(\(.*\));$/\1/p' "$scratch/null_calls.h" | LC_ALL=C sort >"$scratch/symbols.txt"
LC_ALL=C comm -13 "$scratch/symbols.txt" "$api/symbols.txt" | diff /dev/null -

# shellcheck disable=SC2086 # lists of flags
$ONAG_CC -O0 -Werror=implicit-function-declaration -I"$ONAG_SOURCE/include" -I"$scratch" \
    "$api/null.c" -o "$scratch/null" $ONAG_LIBS
"$scratch/null"
