#!/bin/sh
# Installs into a scratch folder, and uses only what is there, as a user's program would.
set -eux

# It needs both libraries, so it is skipped after --disable-shared or --disable-static.
[ "$("$ONAG_BUILD/libtool" --features | grep -c '^enable .* libraries')" -eq 2 ] || exit 77

api=$ONAG_SOURCE/tests/api
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
MAKEFLAGS='' make -s -C "$ONAG_BUILD" install DESTDIR="$scratch/root"
cd "$scratch"

installed() {
    find "$scratch/root" -name "$1" ! -type d | grep .
}
command=$(installed onag)
archive=$(installed libonag.a)
library=$(installed libonag.so)
installed onag.1
PKG_CONFIG_PATH=$(dirname "$(installed onag.pc)")
LD_LIBRARY_PATH=$(dirname "$library")${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
export PKG_CONFIG_PATH LD_LIBRARY_PATH PKG_CONFIG_SYSROOT_DIR="$scratch/root"

nm -D --defined-only "$library" | awk '$2 == "T" { print $3 }' | LC_ALL=C sort >symbols.txt
diff "$api/symbols.txt" symbols.txt
nm -g --defined-only "$archive" | awk 'NF == 3 { print $3 }' | LC_ALL=C sort | diff symbols.txt -

compile="$ONAG_CC -Wall -Wextra -Werror $(pkg-config --cflags onag)"
for header in "$(dirname "$(installed onag.h)")"/*.h; do
    # shellcheck disable=SC2046,SC2086 # lists of flags
    echo "#include <onag/${header##*/}>" |
        ${CXX:-c++} $ONAG_CPPFLAGS $(pkg-config --cflags onag) -Wall -Werror -fsyntax-only -x c++ -
done

# The first fenced block of this language in the manual's page on the API.
block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$ONAG_SOURCE/docs/api.md" | grep -v '^```'
}
block c >example.c
# shellcheck disable=SC2046 # a list of flags
$compile example.c -o example $(pkg-config --libs onag)
[ "$(./example)" = "$(block text)" ]

# shellcheck disable=SC2046 # a list of flags
$compile "$api/client.c" -o client $(pkg-config --libs onag)
./client
# shellcheck disable=SC2046 # a list of flags
$compile "$api/client.c" -o client "$archive" $(pkg-config --static --libs onag | sed 's/-lonag//')
./client
# shellcheck disable=SC2046 # a list of flags
$compile "$api/namesakes.c" -o namesakes "$archive" \
    $(pkg-config --static --libs onag | sed 's/-lonag//')
./namesakes

# What configure was told about other libraries reaches a client. A source tree that is configured
# in place cannot be configured elsewhere too.
if [ ! -f "$ONAG_SOURCE/config.status" ]; then
    mkdir elsewhere
    (cd elsewhere && "$ONAG_SOURCE/configure" --quiet --no-create \
        CPPFLAGS="$ONAG_CPPFLAGS -I/opt/flint/include" LDFLAGS="$ONAG_LDFLAGS -L/opt/flint/lib" &&
        ./config.status --quiet onag.pc)
    grep '^Cflags:.* -I/opt/flint/include' elsewhere/onag.pc
    grep '^Libs:.* -L/opt/flint/lib .*-lgmp' elsewhere/onag.pc
fi

# Messages and notes may be reworded; the rest of the JSON stays.
status=0
"$command" --json --quiet --keep-going -f "$api/script.onag" >output || status=$?
[ "$status" -eq 3 ]
sed -E 's/, "(message|notes)": ("[^"]*"|\[.*\])//' output | diff "$api/script.json" -
