AC_PREREQ([2.69])
AC_INIT([onag], [1.1.0])
AC_CONFIG_SRCDIR([include/onag/onag.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])

AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
: "${AR_FLAGS=cr}"
AM_PROG_AR
# One set of objects serves the shared and the static library.
LT_INIT([pic-only])
PKG_PROG_PKG_CONFIG
# Apple's linker has no need of it: a partial link makes hidden names local there.
AC_CHECK_TOOL([OBJCOPY], [objcopy], [:])

AC_ARG_ENABLE([assertions], [AS_HELP_STRING([--enable-assertions], [check invariants at run time])])
AS_IF([test "$enable_assertions" != yes], [AC_DEFINE([NDEBUG], [1], [Invariants are not checked.])])

# A client needs to find GMP, MPFR and FLINT where we did.
for flag in $CPPFLAGS; do
  AS_CASE([$flag], [-I?*], [CLIENT_CFLAGS="$CLIENT_CFLAGS $flag"])
done
for flag in $LDFLAGS; do
  AS_CASE([$flag], [-L?*|-Wl,-rpath[[,=]]*], [CLIENT_LDFLAGS="$CLIENT_LDFLAGS $flag"])
done
AC_SUBST([CLIENT_CFLAGS])
AC_SUBST([CLIENT_LDFLAGS])

LIBS="-lm $LIBS"
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_CHECK_FUNCS([pthread_getattr_np])
AC_SEARCH_LIBS([iconv_open], [iconv])
AC_SEARCH_LIBS([__gmpz_init], [gmp], [], [AC_MSG_ERROR([GMP is missing (libgmp-dev)])])
AC_SEARCH_LIBS([mpfr_init2], [mpfr], [], [AC_MSG_ERROR([MPFR is missing (libmpfr-dev)])])
AC_SEARCH_LIBS([fmpz_set], [flint], [], [AC_MSG_ERROR([FLINT is missing (libflint-dev)])])

# Calcium is part of FLINT 3, and a library of its own beside FLINT 2.
AC_CHECK_HEADER([flint/ca.h], [], [
  AC_CHECK_HEADER([calcium/ca.h], [], [
    AC_MSG_ERROR([Calcium is missing: install FLINT 3, or libcalcium-dev libflint-arb-dev libantic-dev])])
  AC_DEFINE([SEPARATE_CALCIUM], [1], [Calcium is not part of FLINT.])
  AC_SEARCH_LIBS([arb_set], [flint-arb arb], [], [AC_MSG_ERROR([Arb is missing (libflint-arb-dev)])])
  AC_SEARCH_LIBS([nf_elem_init], [antic], [], [AC_MSG_ERROR([Antic is missing (libantic-dev)])])
  AC_SEARCH_LIBS([ca_init], [calcium], [], [AC_MSG_ERROR([libcalcium cannot be linked])])
])

AC_ARG_WITH([libedit], [AS_HELP_STRING([--without-libedit], [a prompt without line editing])])
AS_IF([test "$with_libedit" != no], [
  PKG_CHECK_MODULES([LIBEDIT], [libedit],
    [has_libedit=yes
     AC_DEFINE([HAVE_LIBEDIT], [1], [The prompt has line editing.])],
    [AS_IF([test "$with_libedit" = yes], [AC_MSG_ERROR([libedit is missing (libedit-dev)])])])
])
AM_CONDITIONAL([HAVE_LIBEDIT], [test "$has_libedit" = yes])

AC_ARG_WITH([explorer], [AS_HELP_STRING([--without-explorer], [leave out onag-explorer])])
AC_ARG_WITH([katex], [AS_HELP_STRING([--with-katex=DIR], [the folder that holds katex.mjs])],
  [], [with_katex=/usr/share/javascript/katex])
AC_SUBST([katexdir], [$with_katex])
AS_IF([test "$with_explorer" != no && test -f "$with_katex/katex.mjs"], [
  PKG_CHECK_MODULES([EXPLORER], [libmicrohttpd >= 0.9.74 jansson >= 2.13], [has_explorer=yes], [:])
])
AS_IF([test "$with_explorer,$has_explorer" = yes,], [
  AC_MSG_ERROR([the explorer needs libmicrohttpd-dev, libjansson-dev and libjs-katex])])
AM_CONDITIONAL([HAVE_EXPLORER], [test "$has_explorer" = yes])

PKG_CHECK_MODULES([CHECK], [check], [], [AC_MSG_WARN([Check is missing: "make check" needs it])])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile onag.pc])
AC_OUTPUT
