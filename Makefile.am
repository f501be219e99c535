# Each folder lists its files in its local.am, which adds to the variables below. A test program is:
#
#     check_PROGRAMS += tests/base/test_base
#     tests_base_test_base_SOURCES = tests/base/test_base.c

ACLOCAL_AMFLAGS = -I build-aux/m4

AM_CPPFLAGS = -include config.h -I$(srcdir) -I$(srcdir)/include $(LIBEDIT_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden -fno-semantic-interposition \
	-Wall -Wextra -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla

lib_LTLIBRARIES = libonag.la
libonag_la_SOURCES =
# current:revision:age; docs/development.md says when each changes.
libonag_la_LDFLAGS = -version-info 2:0:1 -no-undefined
pkginclude_HEADERS = include/onag/onag.h

# The installed archive is one object, in which all but the onag_ names are local. Otherwise a
# client's own `fail` would clash with ours, or replace it.
noinst_DATA = sealed/libonag.a
sealed/libonag.a: libonag.la
	$(AM_V_GEN)rm -rf sealed && $(MKDIR_P) sealed
	$(AM_V_at)$(LIBTOOL) --quiet --tag=CC --mode=link $(CC) -o sealed/onag.o $(libonag_la_OBJECTS)
	$(AM_V_at)$(OBJCOPY) --wildcard --keep-global-symbol='onag_*' sealed/onag.o
	$(AM_V_at)$(AR) cr $@ sealed/onag.o && $(RANLIB) $@
install-exec-hook: sealed/libonag.a
	test ! -f '$(DESTDIR)$(libdir)/libonag.a' || \
	    $(INSTALL_DATA) sealed/libonag.a '$(DESTDIR)$(libdir)'
clean-local:
	rm -rf sealed

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = onag.pc

# Programs link the static library: they are real executables, and tests can reach internals.
AM_LDFLAGS = -static
bin_PROGRAMS =
EXTRA_PROGRAMS =
dist_man_MANS =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = LICENSE README.md bootstrap docs fuzz tests/cases \
	build-aux/install-packages build-aux/run-tests

check_LTLIBRARIES = tests/libsupport.la
tests_libsupport_la_SOURCES = \
	tests/support/harness.c tests/support/harness.h \
	tests/support/support.c tests/support/support.h
LDADD = tests/libsupport.la libonag.la $(CHECK_LIBS)
check_PROGRAMS =
dist_check_SCRIPTS =
TESTS = $(check_PROGRAMS) $(dist_check_SCRIPTS)
AM_TESTS_ENVIRONMENT = export ONAG_SOURCE='$(abs_srcdir)' ONAG_BUILD='$(abs_builddir)' \
	ONAG_CC='$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)' ONAG_CPPFLAGS='$(CPPFLAGS)' \
	ONAG_LDFLAGS='$(LDFLAGS)';

include base/local.am
include base/platform/local.am
include ordinal/local.am
include games/short/local.am
include games/theory/local.am
include games/form/local.am
include games/position/local.am
include games/loopy/local.am
include games/search/local.am
include games/rulesets/local.am
include games/misere/local.am
include games/heaps/local.am
include surreal/field/local.am
include surreal/polynomial/local.am
include surreal/real/local.am
include surreal/series/local.am
include surreal/signs/local.am
include surreal/calculus/local.am
include surreal/gap/local.am
include surreal/sequence/local.am
include surreal/sum/local.am
include surreal/asymptotic/local.am
include surreal/bound/local.am
include surreal/cut/local.am
include surreal/game/local.am
include proof/local.am
include picture/local.am
include calc/syntax/local.am
include calc/value/local.am
include calc/value/kinds/local.am
include calc/state/local.am
include calc/eval/local.am
include calc/builtins/local.am
include calc/check/local.am
include calc/prove/local.am
include calc/explain/local.am
include calc/session/local.am
include calc/command/local.am
include explorer/local.am

include tests/api/local.am
include tests/base/local.am
include tests/calc/local.am
include tests/calc/builtins/local.am
include tests/calc/check/local.am
include tests/calc/command/local.am
include tests/calc/eval/local.am
include tests/calc/explain/local.am
include tests/calc/session/local.am
include tests/calc/syntax/local.am
include tests/calc/value/local.am
include tests/docs/local.am
include tests/explorer/local.am
include tests/games/form/local.am
include tests/games/heaps/local.am
include tests/games/misere/local.am
include tests/games/loopy/local.am
include tests/games/rulesets/local.am
include tests/games/search/local.am
include tests/games/short/local.am
include tests/games/theory/local.am
include tests/ordinal/local.am
include tests/picture/local.am
include tests/proof/local.am
include tests/surreal/calculus/local.am
include tests/surreal/bound/local.am
include tests/surreal/cut/local.am
include tests/surreal/field/local.am
include tests/surreal/game/local.am
include tests/surreal/real/local.am
include tests/surreal/signs/local.am
include tests/surreal/sum/local.am
include bench/local.am
include python/local.am
