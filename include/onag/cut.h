/* Cuts {L|R} whose options are numbers and sequences of numbers, and Conway's definitions on them.
 *
 * A cut keeps its options as they were given, so it is a form; onag_cut_value names it. */
#ifndef ONAG_CUT_H
#define ONAG_CUT_H

#include <onag/form.h>
#include <onag/sequence.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct onag_cut onag_cut;

ONAG_API onag_cut *onag_cut_retain(const onag_cut *cut);
ONAG_API void onag_cut_release(onag_context *ctx, const onag_cut *cut);

/* The cut with these items on each side; a constant sequence is a single option. Proves the bound
 * of each side: ONAG_DOMAIN if a term has a pole in its range, ONAG_UNSUPPORTED or ONAG_UNDECIDED
 * if there is no proof. The sides may overlap, and then the cut has no value. */
ONAG_API ONAG_CHECKED onag_status onag_cut_make(onag_context *ctx, onag_cut **out,
                                                const onag_sequence *const *left, size_t left_count,
                                                const onag_sequence *const *right,
                                                size_t right_count);

/* The simplest cut for x: at most one item a side, which ends where the ancestors of x do.
 * ONAG_UNSUPPORTED unless the birthday of x is known. */
ONAG_API ONAG_CHECKED onag_status onag_cut_from_number(onag_context *ctx, onag_cut **out,
                                                       const onag_number *x);

/* The simplest number above every left option and below every right one. ONAG_UNSUPPORTED if the
 * sides overlap, which makes a game: see mixed.h. */
ONAG_API ONAG_CHECKED onag_status onag_cut_value(onag_context *ctx, onag_number **out,
                                                 const onag_cut *cut);

/* The items of a side. An item is borrowed from the cut. */
ONAG_API size_t onag_cut_count(const onag_cut *cut, onag_player side);
ONAG_API const onag_sequence *onag_cut_get(const onag_cut *cut, onag_player side, size_t index);

/* The options of a side, one by one. ONAG_DOMAIN if there are infinitely many. */
ONAG_API ONAG_CHECKED onag_status onag_cut_options(onag_context *ctx, onag_number_list **out,
                                                   const onag_cut *cut, onag_player side);

/* Conway's definitions, applied once; the options are worked out by ordinary arithmetic, and the
 * value of the result comes from those options alone. The operands must have values.
 * A product first reduces each side to its extreme option or to one sequence that tends to its
 * bound, so it has at most two items a side. */
ONAG_API ONAG_CHECKED onag_status onag_cut_neg(onag_context *ctx, onag_cut **out,
                                               const onag_cut *x);
ONAG_API ONAG_CHECKED onag_status onag_cut_add(onag_context *ctx, onag_cut **out, const onag_cut *x,
                                               const onag_cut *y);
ONAG_API ONAG_CHECKED onag_status onag_cut_mul(onag_context *ctx, onag_cut **out, const onag_cut *x,
                                               const onag_cut *y);

/* The cut that Conway's recursive reciprocal builds, without dominated families of options.
 * ONAG_DOMAIN for zero. ONAG_UNSUPPORTED unless x is plus or minus a power of w, or the repeated
 * use of one option of x outdoes all other families, as it does for every real and for w + n. */
ONAG_API ONAG_CHECKED onag_status onag_cut_inverse(onag_context *ctx, onag_cut **out,
                                                   const onag_number *x);

/* Whether options of the definition were left out or replaced, by a product or a reciprocal on the
 * way to this cut. Its value is that of the whole form, but its options are not. */
ONAG_API bool onag_cut_is_abridged(const onag_cut *cut);

/* Whether the two are written alike, or made alike from such: enough for them to be the same form,
 * but not necessary. */
ONAG_API ONAG_CHECKED onag_status onag_cut_identical(onag_context *ctx, bool *out,
                                                     const onag_cut *x, const onag_cut *y);

/* Whether x and y, or a cut and a finite form, have the same options. ONAG_UNDECIDED if they are
 * equal, but a side is infinite or abridged and cannot be matched. */
ONAG_API ONAG_CHECKED onag_status onag_cut_same_form(onag_context *ctx, bool *out,
                                                     const onag_cut *x, const onag_cut *y);
ONAG_API ONAG_CHECKED onag_status onag_cut_is_form(onag_context *ctx, bool *out,
                                                   const onag_cut *cut, onag_form form);

/* The cut of the values of a form's options. ONAG_DOMAIN unless they and the form are numbers. */
ONAG_API ONAG_CHECKED onag_status onag_cut_from_form(onag_context *ctx, onag_cut **out,
                                                     onag_form form);

/* ONAG_DOMAIN unless the cut has all its options, and they are finitely many dyadics. */
ONAG_API ONAG_CHECKED onag_status onag_cut_to_form(onag_context *ctx, onag_form *out,
                                                   const onag_cut *cut);

/* The height of the cut itself, which can exceed the birthday of its value. ONAG_UNSUPPORTED unless
 * it is a simplest cut or lists its options. */
ONAG_API ONAG_CHECKED onag_status onag_cut_birthday(onag_context *ctx, onag_ordinal **out,
                                                    const onag_cut *cut);

/* `{n for n >= 0|w/2^n for n >= 0}`, which reads back. */
ONAG_API ONAG_CHECKED onag_status onag_cut_to_string(onag_context *ctx, char **out,
                                                     const onag_cut *cut, onag_notation notation);

/* The working, a step a line with no final newline: for a sum or product its families of options,
 * then the bound of each side, then how the value follows. In LaTeX each line is for math mode. */
ONAG_API ONAG_CHECKED onag_status onag_cut_explain(onag_context *ctx, char **out,
                                                   const onag_cut *cut, onag_notation notation);

/* onag_form_check for cuts of numbers. Each constant and variable in turn takes the next
 * `form_count` of the cuts, in place of its `forms`. ONAG_UNSUPPORTED for ONAG_STEP_IDENTICAL,
 * ONAG_STEP_VALUE and the stops, and for a cut with a side whose end is not known. */
ONAG_API ONAG_CHECKED onag_status onag_cut_check(onag_context *ctx, onag_verdict *out,
                                                 const onag_step *steps, size_t step_count,
                                                 const onag_cut *const *cuts, size_t cut_count);

/* The same, but in LaTeX the lines are parted as the rows of an array. */
ONAG_API ONAG_CHECKED onag_status onag_cut_explain_rows(onag_context *ctx, char **out,
                                                        const onag_cut *cut,
                                                        onag_notation notation);

#ifdef __cplusplus
}
#endif

#endif
