/* Each number's place in the tree: its sign expansion, its birthday and its relatives.
 *
 * A sign expansion is the path from 0, with + for a step to the right. Its length is the birthday.
 * All of this is known for every finite normal form. For an infinite series it is known as far as
 * each function says, and is otherwise ONAG_UNSUPPORTED. Any function can be ONAG_UNDECIDED, if a
 * coefficient is not known to be dyadic or not. */
#ifndef ONAG_TREE_H
#define ONAG_TREE_H

#include <onag/mixed.h>
#include <onag/number.h>
#include <onag/ordinal.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The day on which x is born. docs/tree.md lists the series for which it is known. */
ONAG_API ONAG_CHECKED onag_status onag_number_birthday(onag_context *ctx, onag_ordinal **out,
                                                       const onag_number *x);

/* The least height of a form of m. */
ONAG_API ONAG_CHECKED onag_status onag_mixed_birthday(onag_context *ctx, onag_ordinal **out,
                                                      const onag_mixed *m);

/* ---- Signs ---- */

/* The signs of x: "+-+" for at most 64, else runs such as "+^w -^(w*2) + -^3". A period is written
 * "(-+)^w", and "..." follows the first runs of an endless stretch that has none. */
ONAG_API ONAG_CHECKED onag_status onag_number_signs(onag_context *ctx, char **out,
                                                    const onag_number *x, onag_notation notation);

/* Reads what onag_number_signs writes, if it has no dots. ONAG_SYNTAX for other text, and
 * ONAG_UNSUPPORTED for signs whose number is not represented. */
ONAG_API ONAG_CHECKED onag_status onag_number_from_signs(onag_context *ctx, onag_number **out,
                                                         const char *text);

typedef enum onag_signs_mark {
    ONAG_SIGNS_PLUS,
    ONAG_SIGNS_MINUS,
    ONAG_SIGNS_OPEN, /* a block, which may hold others */
    ONAG_SIGNS_CLOSE
} onag_signs_mark;

typedef struct onag_signs_part {
    onag_signs_mark mark;
    const onag_ordinal *times; /* of a sign, or of the block that closes here; NULL for once */
} onag_signs_part;

/* The same without text: "+ (-+)^w" is PLUS, OPEN, MINUS, PLUS, and CLOSE with w. */
ONAG_API ONAG_CHECKED onag_status onag_number_from_sign_parts(onag_context *ctx, onag_number **out,
                                                              const onag_signs_part *parts,
                                                              size_t count);

/* The run of equal signs that starts at a position counted from 0: its sign, 1 or -1, and its
 * length. Both are 0 from the birthday on. Adding up the lengths walks along the path to x. */
ONAG_API ONAG_CHECKED onag_status onag_number_run(onag_context *ctx, int *sign,
                                                  onag_ordinal **length, const onag_number *x,
                                                  const onag_ordinal *position);

/* The sign, 1 or -1, that has so many signs before it; 0 from the birthday on. */
ONAG_API ONAG_CHECKED onag_status onag_number_sign_at(onag_context *ctx, int *out,
                                                      const onag_number *x,
                                                      const onag_ordinal *position);

/* The number with the signs of x and then those of y, which is the ordinal sum x : y.
 * ONAG_UNSUPPORTED if y is a series whose signs then make one that is not represented. */
ONAG_API ONAG_CHECKED onag_status onag_number_join(onag_context *ctx, onag_number **out,
                                                   const onag_number *x, const onag_number *y);

/* ---- Relatives ---- */

/* The number with the first `day` signs of x; x itself from its birthday on. Every number, even a
 * series, has its ancestors of finite days. */
ONAG_API ONAG_CHECKED onag_status onag_number_ancestor(onag_context *ctx, onag_number **out,
                                                       const onag_number *x,
                                                       const onag_ordinal *day);

/* All that come before x on its path, from 0 on. ONAG_DOMAIN if they are infinitely many. */
ONAG_API ONAG_CHECKED onag_status onag_number_ancestors(onag_context *ctx, onag_number_list **out,
                                                        const onag_number *x);

/* The number with the signs that x and y start with; it is x just when x lies on the path to y. */
ONAG_API ONAG_CHECKED onag_status onag_number_common_ancestor(onag_context *ctx, onag_number **out,
                                                              const onag_number *x,
                                                              const onag_number *y);

/* x without its last sign. ONAG_DOMAIN if x is 0 or is born on a limit day. */
ONAG_API ONAG_CHECKED onag_status onag_number_parent(onag_context *ctx, onag_number **out,
                                                     const onag_number *x);

/* x with one more sign: first a minus, then a plus. */
ONAG_API ONAG_CHECKED onag_status onag_number_children(onag_context *ctx, onag_number_list **out,
                                                       const onag_number *x);

/* ---- Days; each list ascends, and ONAG_LIMIT refuses one that is too long ---- */

ONAG_API ONAG_CHECKED onag_status onag_number_born_on(onag_context *ctx, onag_number_list **out,
                                                      size_t day);
ONAG_API ONAG_CHECKED onag_status onag_number_born_by(onag_context *ctx, onag_number_list **out,
                                                      size_t day);

/* A sample of day w: -w, w, and x - 1/w and x + 1/w for each x born by the given day. */
ONAG_API ONAG_CHECKED onag_status onag_number_born_on_omega(onag_context *ctx,
                                                            onag_number_list **out, size_t day);

#ifdef __cplusplus
}
#endif

#endif
