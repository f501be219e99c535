/* The values of the calculator's language. A session (session.h) computes with them.
 *
 * A value is immutable and reference-counted, and belongs to its context, not to a session: it may
 * outlast the session that made it, and be given to another. No failure in a session harms a value
 * that exists. */
#ifndef ONAG_VALUE_H
#define ONAG_VALUE_H

#include <onag/number.h>
#include <onag/position.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct onag_value onag_value;

/* Both accept NULL. */
ONAG_API onag_value *onag_value_retain(const onag_value *v);
ONAG_API void onag_value_release(onag_context *ctx, const onag_value *v);

/* ---- Kinds and handles ----
 *
 *     "number"    onag_number      "game"   onag_game, not a number    "position"  onag_position
 *     "ordinal"   onag_ordinal     "form"   onag_form
 *     "cut"       onag_cut         "mixed"  onag_mixed, neither part of it dyadic
 *     "signs"     the onag_number with those signs; the meaning of the text that signs(x) gives
 *     "misere"    onag_misere
 *     "loopy"     onag_loopy, canonical and not short       "loopy_graph"  any other onag_loopy
 *
 * "boolean", "pass", "list", "text", "function" and "picture" have no handle. Later releases add
 * kinds. */

/* It computes nothing, and the string lasts for ever. NULL for NULL. */
ONAG_API const char *onag_value_kind(const onag_value *v);

/* The kinds, counted from 0; NULL past the last. */
ONAG_API const char *onag_value_kind_at(size_t index);

/* Whether it stands for a number or a game, and so has an order and a sum. */
ONAG_API bool onag_value_is_game(const onag_value *v);

/* A pointer to the type that is listed above, valid as long as v. NULL unless v is of this kind and
 * the kind has a handle. */
ONAG_API const void *onag_value_handle(const onag_value *v, const char *kind);

/* From such a pointer. The value may be of a simpler kind: a game that is a number is a "number".
 */
ONAG_API ONAG_CHECKED onag_status onag_value_from_handle(onag_context *ctx, onag_value **out,
                                                         const char *kind, const void *handle);

/* ---- Making values ---- */

ONAG_API ONAG_CHECKED onag_status onag_value_from_boolean(onag_context *ctx, onag_value **out,
                                                          bool truth);
ONAG_API ONAG_CHECKED onag_status onag_value_from_long(onag_context *ctx, onag_value **out, long n);
ONAG_API ONAG_CHECKED onag_status onag_value_from_number(onag_context *ctx, onag_value **out,
                                                         const onag_number *x);

/* The text is cleaned as a script's is: a tab, for one, becomes a space. */
ONAG_API ONAG_CHECKED onag_status onag_value_from_text(onag_context *ctx, onag_value **out,
                                                       const char *text);
ONAG_API ONAG_CHECKED onag_status onag_value_from_items(onag_context *ctx, onag_value **out,
                                                        const onag_value *const *items,
                                                        size_t count);

/* ---- Looking inside ---- */

/* The number of items in a list; 0 for any other value. */
ONAG_API size_t onag_value_count(const onag_value *v);

/* The item of a list at an index counted from 0. ONAG_DOMAIN if there is none. */
ONAG_API ONAG_CHECKED onag_status onag_value_item(onag_context *ctx, onag_value **out,
                                                  const onag_value *list, size_t index);

/* Each converts as the language does, so an ordinal or a position may give a number, and a game a
 * position. ONAG_DOMAIN if v stands for no such thing. */
ONAG_API ONAG_CHECKED onag_status onag_value_to_boolean(onag_context *ctx, bool *out,
                                                        const onag_value *v);
ONAG_API ONAG_CHECKED onag_status onag_value_to_number(onag_context *ctx, onag_number **out,
                                                       const onag_value *v);
ONAG_API ONAG_CHECKED onag_status onag_value_to_game(onag_context *ctx, onag_game *out,
                                                     const onag_value *v);
ONAG_API ONAG_CHECKED onag_status onag_value_to_position(onag_context *ctx, onag_position **out,
                                                         const onag_value *v);

/* What a text also stands for, as an item of `moves` does for a position; else v itself. */
ONAG_API ONAG_CHECKED onag_status onag_value_meaning(onag_context *ctx, onag_value **out,
                                                     const onag_value *v);

/* The SVG of a "picture", which is what draw(x) gives, valid as long as v; else NULL. */
ONAG_API const char *onag_value_picture(const onag_value *v);

/* Values that are equal by == share it, whatever their kinds and contexts. A text hashes as text,
 * whatever it stands for. It can fail where a comparison could, and it solves a position. */
ONAG_API ONAG_CHECKED onag_status onag_value_hash(onag_context *ctx, uint64_t *out,
                                                  const onag_value *v);

/* ---- Text ---- */

/* As the calculator prints it. */
ONAG_API ONAG_CHECKED onag_status onag_value_to_string(onag_context *ctx, char **out,
                                                       const onag_value *v, onag_notation notation);

/* A script whose last value is v, of the same kind, with nothing abbreviated or solved. It is one
 * expression unless v holds a function. */
ONAG_API ONAG_CHECKED onag_status onag_value_exact_text(onag_context *ctx, char **out,
                                                        const onag_value *v);

/* The last value of a script, run in a session of its own with no access to files. It reads the
 * exact texts of this release and of every earlier one. */
ONAG_API ONAG_CHECKED onag_status onag_value_read(onag_context *ctx, onag_value **out,
                                                  const char *text);

#ifdef __cplusplus
}
#endif

#endif
