/* Values as text: for showing, with what a caller must know to set it among other text, and for
 * storing. */
#ifndef ONAG_TEXT_H
#define ONAG_TEXT_H

#include <onag/core.h>

#ifdef __cplusplus
extern "C" {
#endif

struct onag_number;
struct onag_ordinal;
struct onag_game;
struct onag_mixed;
struct onag_form;
struct onag_cut;
struct onag_sequence;
struct onag_position;

/* ---- For showing ---- */

/* How tightly a text holds together, loosest first. It is the same in every notation. */
typedef enum onag_precedence {
    ONAG_BINDS_AS_RUN,      /* several items of braces: `w, w^w, w^(w^w), ...` */
    ONAG_BINDS_AS_ITEM,     /* `1/n for n >= 1` */
    ONAG_BINDS_AS_SUM,      /* `w + 1`, and what starts with a sign or an arrow: `-1`, `+-1`, `^` */
    ONAG_BINDS_AS_PRODUCT,  /* `2*w`, `1/w`, and a nimber: `*2` */
    ONAG_BINDS_AS_FRACTION, /* a product that is one numeral over another */
    ONAG_BINDS_AS_POWER,
    ONAG_BINDS_AS_NAME, /* or a call, or anything in round brackets */
    ONAG_BINDS_AS_BRACES,
    ONAG_BINDS_AS_NUMERAL
} onag_precedence;

typedef struct onag_text {
    char *string; /* freed by onag_string_free */
    onag_precedence precedence;
    /* Whether parts were left out for their size. The dots of a series or a sequence are no
     * abbreviation. */
    bool is_abbreviated;
} onag_text;

/* The text of the value's to_string function. `out->string` is an output
 * like any other: it holds NULL or a string of the library, which is replaced on success. */
ONAG_API ONAG_CHECKED onag_status onag_number_write(onag_context *ctx, onag_text *out,
                                                    const struct onag_number *x,
                                                    onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_ordinal_write(onag_context *ctx, onag_text *out,
                                                     const struct onag_ordinal *a,
                                                     onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_game_write(onag_context *ctx, onag_text *out,
                                                  struct onag_game g, onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_mixed_write(onag_context *ctx, onag_text *out,
                                                   const struct onag_mixed *m,
                                                   onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_form_write(onag_context *ctx, onag_text *out,
                                                  struct onag_form x, onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_cut_write(onag_context *ctx, onag_text *out,
                                                 const struct onag_cut *cut,
                                                 onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_sequence_write(onag_context *ctx, onag_text *out,
                                                      const struct onag_sequence *s,
                                                      onag_notation notation);

/* ---- For storing ----
 *
 * An exact text is one ASCII expression that a new session, of this release or a later one, reads
 * as an equal value. It leaves nothing out and assigns nothing, so it can be an item of a list.
 * A long part is written once however often it occurs. See the manual's page on exact text. */

/* A series is written as an expression in exp, log, pow and roots. ONAG_DOMAIN for an unknown. */
ONAG_API ONAG_CHECKED onag_status onag_number_exact_text(onag_context *ctx, char **out,
                                                         const struct onag_number *x);

/* Reads back as an ordinal: `ord(w*2 + 1)`. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_exact_text(onag_context *ctx, char **out,
                                                          const struct onag_ordinal *a);
ONAG_API ONAG_CHECKED onag_status onag_game_exact_text(onag_context *ctx, char **out,
                                                       struct onag_game g);
ONAG_API ONAG_CHECKED onag_status onag_mixed_exact_text(onag_context *ctx, char **out,
                                                        const struct onag_mixed *m);

/* Reads back as an identical form. */
ONAG_API ONAG_CHECKED onag_status onag_form_exact_text(onag_context *ctx, char **out,
                                                       struct onag_form x);

/* Reads back as a form with the same options. */
ONAG_API ONAG_CHECKED onag_status onag_cut_exact_text(onag_context *ctx, char **out,
                                                      const struct onag_cut *cut);

/* A sequence is no expression by itself: this is an item of braces. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_exact_text(onag_context *ctx, char **out,
                                                           const struct onag_sequence *s);

/* Reads back as a position with the same moves. ONAG_UNSUPPORTED for a caller's own ruleset. */
ONAG_API ONAG_CHECKED onag_status onag_position_exact_text(onag_context *ctx, char **out,
                                                           const struct onag_position *p);

#ifdef __cplusplus
}
#endif

#endif
