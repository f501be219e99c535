/* Finite forms: games as they are written, with no option deleted or bypassed.
 *
 * Sums, products and negatives follow Conway's definitions, and are lazy: making one takes constant
 * time, and each question about it does only the work that its answer needs. */
#ifndef ONAG_FORM_H
#define ONAG_FORM_H

#include <onag/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A form lasts as long as a game does. Identical forms can have different handles. Handle 0 is no
 * form, and is refused with ONAG_DOMAIN. */
typedef struct onag_form {
    uint32_t handle;
} onag_form;

/* An immutable, reference-counted list of forms. */
typedef struct onag_form_list onag_form_list;

/* ---- Making forms ---- */

/* The canonical form of g. */
ONAG_API ONAG_CHECKED onag_status onag_form_from_game(onag_context *ctx, onag_form *out,
                                                      onag_game g);

/* {left | right}. Each side is a set: identical options count once. */
ONAG_API ONAG_CHECKED onag_status onag_form_from_options(onag_context *ctx, onag_form *out,
                                                         const onag_form *left, size_t left_count,
                                                         const onag_form *right,
                                                         size_t right_count);

/* Every {L | R} in which L and R are sets of numbers born before the given day, in canonical form,
 * and all of L is less than all of R. ONAG_LIMIT after day 4. */
ONAG_API ONAG_CHECKED onag_status onag_form_born_by(onag_context *ctx, onag_form_list **out,
                                                    size_t day);

/* -x = {-xR | -xL}. */
ONAG_API ONAG_CHECKED onag_status onag_form_neg(onag_context *ctx, onag_form *out, onag_form x);

/* x + y = {xL + y, x + yL | xR + y, x + yR}, and x - y = x + -y. */
ONAG_API ONAG_CHECKED onag_status onag_form_add(onag_context *ctx, onag_form *out, onag_form x,
                                                onag_form y);
ONAG_API ONAG_CHECKED onag_status onag_form_sub(onag_context *ctx, onag_form *out, onag_form x,
                                                onag_form y);

/* xy has an option x'y + xy' - x'y' for each option x' of x and y' of y: Left's if they belong to
 * the same player, else Right's. Neither form need be a number. */
ONAG_API ONAG_CHECKED onag_status onag_form_mul(onag_context *ctx, onag_form *out, onag_form x,
                                                onag_form y);

/* x : y = {xL, x : yL | xR, x : yR}. Unlike the others it is built at once, with a subform for
 * each subform of y. */
ONAG_API ONAG_CHECKED onag_status onag_form_ordinal_sum(onag_context *ctx, onag_form *out,
                                                        onag_form x, onag_form y);

/* ---- Looking inside ---- */

/* The value of x : h, which depends on the options of x and not only on its value. */
ONAG_API ONAG_CHECKED onag_status onag_form_ordinal_sum_value(onag_context *ctx, onag_game *out,
                                                              onag_form x, onag_game h);

/* The value of x. That of a product always comes from the definition, by recursion on pairs of
 * subforms of its factors: ONAG_LIMIT if there are too many pairs. */
ONAG_API ONAG_CHECKED onag_status onag_form_value(onag_context *ctx, onag_game *out, onag_form x);

/* The height of x itself, which can exceed the birthday of its value. */
ONAG_API ONAG_CHECKED onag_status onag_form_birthday(onag_context *ctx, mpz_t out, onag_form x);

/* The number of distinct subforms of x, counting x. */
ONAG_API ONAG_CHECKED onag_status onag_form_nodes(onag_context *ctx, mpz_t out, onag_form x);

/* Whether x and y have identical Left options and identical Right options. */
ONAG_API ONAG_CHECKED onag_status onag_form_identical(onag_context *ctx, bool *out, onag_form x,
                                                      onag_form y);

/* A key for tables: until the next rollback or reset, two forms have the same key exactly when they
 * are identical. The keys have no meaningful order. */
ONAG_API ONAG_CHECKED onag_status onag_form_key(onag_context *ctx, uint64_t *out, onag_form x);

/* A player's options, once each, in the order in which they were written or the definition gives
 * them. */
ONAG_API ONAG_CHECKED onag_status onag_form_options(onag_context *ctx, onag_form_list **out,
                                                    onag_form x, onag_player player);

/* Who wins x if a player who cannot move wins. */
ONAG_API ONAG_CHECKED onag_status onag_form_misere_outcome(onag_context *ctx, onag_outcome *out,
                                                           onag_form x);

/* x in braces. A subform that is the canonical form of a number, a nimber or the like goes by that
 * name. A form too large to print is abbreviated: the text then contains "..." (in LaTeX, "\dots")
 * and ends with the form's size. */
ONAG_API ONAG_CHECKED onag_status onag_form_to_string(onag_context *ctx, char **out, onag_form x,
                                                      onag_notation notation);

/* ---- Checking identities ---- */

typedef enum onag_step_kind {
    /* These give a form. */
    ONAG_STEP_CONSTANT, /* the one form of the step */
    ONAG_STEP_VARIABLE, /* each of the forms of the step in turn */
    ONAG_STEP_NEG,
    ONAG_STEP_ADD,
    ONAG_STEP_MUL,
    /* These give the canonical form of the value of `first`, or of a function of that value. */
    ONAG_STEP_VALUE,
    ONAG_STEP_BIRTHDAY,
    ONAG_STEP_LEFT_STOP,
    ONAG_STEP_RIGHT_STOP,
    /* These give a truth. */
    ONAG_STEP_RELATED, /* the value of `first` stands to that of `second` in one of `relations` */
    ONAG_STEP_IDENTICAL,
    ONAG_STEP_NOT,
    ONAG_STEP_AND,  /* `second` is evaluated only if `first` holds */
    ONAG_STEP_OR,   /* `second` is evaluated only if `first` fails */
    ONAG_STEP_GIVEN /* `second`, if `first` holds; otherwise the case is left out */
} onag_step_kind;

/* A claim is an array of steps, of which the last gives a truth. A step ignores the fields that its
 * kind has no use for. */
typedef struct onag_step {
    onag_step_kind kind;
    unsigned relations; /* the sum of 1 << r over the accepted values r of onag_relation */
    size_t first;       /* the operands, as indices of earlier steps */
    size_t second;
    const onag_form *forms;
    size_t form_count;
} onag_step;

#define ONAG_MAX_CASES (UINT64_C(1) << 40U)

typedef struct onag_verdict {
    bool holds;
    uint64_t cases;          /* if it holds: how many cases were not left out */
    uint64_t counterexample; /* otherwise: the number of the first case that fails */
} onag_verdict;

/* Tries a claim on every choice of its variables, using the context's threads. The cases are
 * numbered from 0, with the last variable changing fastest. ONAG_DOMAIN if the steps do not make a
 * claim, and ONAG_LIMIT past ONAG_MAX_CASES. */
ONAG_API ONAG_CHECKED onag_status onag_form_check(onag_context *ctx, onag_verdict *out,
                                                  const onag_step *steps, size_t step_count);

/* ---- Lists ---- */

ONAG_API size_t onag_form_list_count(const onag_form_list *list);

/* The form at an index counted from 0; handle 0 if there is no such index. */
ONAG_API onag_form onag_form_list_get(const onag_form_list *list, size_t index);

ONAG_API onag_form_list *onag_form_list_retain(const onag_form_list *list);
ONAG_API void onag_form_list_release(onag_context *ctx, const onag_form_list *list);

#ifdef __cplusplus
}
#endif

#endif
