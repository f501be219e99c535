/* Canonical forms of impartial games in misère play, where the player who cannot move wins. Two
 * games are equal if no impartial game, added to both, tells their outcomes apart. */
#ifndef ONAG_MISERE_H
#define ONAG_MISERE_H

#include <onag/position.h>
#include <onag/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Equal games have equal handles, which last as those of onag_game do. */
typedef struct onag_misere {
    uint32_t handle;
} onag_misere;

/* Immutable and reference-counted. */
typedef struct onag_misere_list onag_misere_list;

/* ---- Making forms. Long work reports progress in "games" or "positions". ---- */

/* A heap of Nim. */
ONAG_API ONAG_CHECKED onag_status onag_misere_from_heap(onag_context *ctx, onag_misere *out,
                                                        size_t size);

/* The options may repeat and come in any order. */
ONAG_API ONAG_CHECKED onag_status onag_misere_from_options(onag_context *ctx, onag_misere *out,
                                                           const onag_misere *options,
                                                           size_t count);

/* ONAG_DOMAIN if somewhere in play the players have unequal options. For a form or a game, see
 * onag_position_from_form and onag_position_from_game. */
ONAG_API ONAG_CHECKED onag_status onag_misere_from_position(onag_context *ctx, onag_misere *out,
                                                            const onag_position *p);

ONAG_API ONAG_CHECKED onag_status onag_misere_add(onag_context *ctx, onag_misere *out,
                                                  onag_misere g, onag_misere h);

/* The sum of `count` copies. */
ONAG_API ONAG_CHECKED onag_status onag_misere_multiple(onag_context *ctx, onag_misere *out,
                                                       onag_misere g, size_t count);

/* Every game born by a day up to 5, by onag_misere_order. */
ONAG_API ONAG_CHECKED onag_status onag_misere_born_by(onag_context *ctx, onag_misere_list **out,
                                                      size_t day);

/* ---- Looking inside ---- */

/* By onag_misere_order. */
ONAG_API ONAG_CHECKED onag_status onag_misere_options(onag_context *ctx, onag_misere_list **out,
                                                      onag_misere g);

/* A total order, as -1, 0 or 1: by birthday, and then by the last options that differ. */
ONAG_API ONAG_CHECKED onag_status onag_misere_order(onag_context *ctx, int *out, onag_misere g,
                                                    onag_misere h);

typedef struct onag_misere_facts {
    size_t birthday;
    size_t grundy;        /* the nim value in normal play */
    size_t misere_grundy; /* the heap whose sum with the game is lost by the first player */
    onag_outcome outcome; /* in misère play */
    bool is_heap;         /* of the size `grundy` */
} onag_misere_facts;

ONAG_API ONAG_CHECKED onag_status onag_misere_describe(onag_context *ctx, onag_misere_facts *out,
                                                       onag_misere g);

/* Conway's genus, such as 2^1520: the nim value, then the misère nim values of g plus 0, 1, 2, ...
 * heaps of two, until the last two repeat for ever. If one is above 9 they have commas. */
ONAG_API ONAG_CHECKED onag_status onag_misere_genus(onag_context *ctx, char **out, onag_misere g,
                                                    onag_notation notation);

/* Whether it plays like a position of Nim: it and all its followers have the genus of one. */
ONAG_API ONAG_CHECKED onag_status onag_misere_is_tame(onag_context *ctx, bool *out, onag_misere g);

/* ---- Text, as in onag/text.h: `misere([2, [2]])` ---- */

ONAG_API ONAG_CHECKED onag_status onag_misere_to_string(onag_context *ctx, char **out,
                                                        onag_misere g, onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_misere_write(onag_context *ctx, onag_text *out,
                                                    onag_misere g, onag_notation notation);
ONAG_API ONAG_CHECKED onag_status onag_misere_exact_text(onag_context *ctx, char **out,
                                                         onag_misere g);

/* ---- Lists ---- */

ONAG_API size_t onag_misere_list_count(const onag_misere_list *list);

/* The game at an index counted from 0; a handle of 0 if there is none. */
ONAG_API onag_misere onag_misere_list_get(const onag_misere_list *list, size_t index);

ONAG_API onag_misere_list *onag_misere_list_retain(const onag_misere_list *list);
ONAG_API void onag_misere_list_release(onag_context *ctx, const onag_misere_list *list);

#ifdef __cplusplus
}
#endif

#endif
