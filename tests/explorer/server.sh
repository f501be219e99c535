#!/bin/sh
# The tests of the explorer's server. They are skipped where there is no Node.js.
command -v node >/dev/null || exit 77
exec node "$ONAG_SOURCE/tests/explorer/server.test.js"
