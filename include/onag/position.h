/* Positions of rulesets, and sums of them. A position has a value, and also remembers its moves. */
#ifndef ONAG_POSITION_H
#define ONAG_POSITION_H

#include <onag/core.h>
#include <onag/form.h>
#include <onag/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Both are immutable and reference-counted. Making a position searches nothing. */
typedef struct onag_position onag_position;
typedef struct onag_position_list onag_position_list;

/* ---- Making positions ---- */

/* A position of a built-in ruleset, from its board. Bars separate rows.
 *
 *     "nim"              "1, 3, 5"                    heaps of any size
 *     "hackenbush"       "BRRG" or "0-1:B 1-2:R"      a stalk, or edges with vertex 0 the ground
 *     "domineering"      "..#|..."                    Left plays vertically
 *     "minichess"        "BBB|...|WWW"                White is Left and moves up
 *     "graph_game"       "a>b:B b>c:R a>c:G @a"       arcs, and the vertex with the token
 *     "toads_and_frogs"  "TT..FF"                     toads are Left's and move right
 *     "clobber"          "xo|ox"                      x is Left's
 *     "cram"             "..#|..."
 *     "col", "snort"     "0-1 1-2" or "0-1 1-2 @.L#"  edges, and who may colour each vertex
 *     "toppling_dominoes"  "BRG.B"                    blue is Left's; a dot is a gap
 *     "amazons"          "x.#|..o"                    x is Left's
 *     "fox_and_geese"    "G.G.|....|..F."             geese are Left's and move down
 *
 * ONAG_SYNTAX, naming the row and column, for a malformed board or an unknown ruleset. */
ONAG_API ONAG_CHECKED onag_status onag_position_from_board(onag_context *ctx, onag_position **out,
                                                           const char *ruleset, const char *board);

/* The usual starting position on a board of this size: empty for "domineering" and "cram", a row of
 * pawns at each end for "minichess", a chequered pattern for "clobber". ONAG_DOMAIN for other
 * rulesets. */
ONAG_API ONAG_CHECKED onag_status onag_position_from_size(onag_context *ctx, onag_position **out,
                                                          const char *ruleset, size_t rows,
                                                          size_t columns);

/* The position whose moves are the options of a game's canonical form, or of a form. */
ONAG_API ONAG_CHECKED onag_status onag_position_from_game(onag_context *ctx, onag_position **out,
                                                          onag_game g);
ONAG_API ONAG_CHECKED onag_status onag_position_from_form(onag_context *ctx, onag_position **out,
                                                          onag_form form);

/* The disjunctive sum, and the position with the players' roles exchanged. */
ONAG_API ONAG_CHECKED onag_status onag_position_add(onag_context *ctx, onag_position **out,
                                                    const onag_position *p, const onag_position *q);
ONAG_API ONAG_CHECKED onag_status onag_position_neg(onag_context *ctx, onag_position **out,
                                                    const onag_position *p);

/* ---- A ruleset of your own ---- */

/* Where a callback puts the states that it finds. */
typedef struct onag_states onag_states;

/* A state is a string of bytes, aligned like a uint64_t; two states are the same when their bytes
 * are. Callbacks must not use the context, and must always give the same answer for one state.
 * Members that are not needed are zero. */
typedef struct onag_ruleset {
    /* sizeof(onag_ruleset), which lets later releases add members. */
    size_t struct_size;
    const char *name;
    /* Passed to each callback. */
    void *data;
    /* Adds each state that the player can move to. */
    void (*moves)(void *data, onag_states *options, const void *state, size_t size,
                  onag_player player);
    /* Optional: adds independent parts whose sum has the same moves as the state, each in one
     * standard orientation. Splitting a part again must give that part alone. */
    void (*split)(void *data, onag_states *parts, const void *state, size_t size);
    /* Optional: writes the board like snprintf, and returns its length. */
    size_t (*describe)(void *data, char *text, size_t capacity, const void *state, size_t size);
    /* Whether several threads may run the callbacks at once. */
    bool is_thread_safe;
} onag_ruleset;

/* Adds a copy of a state, or its negative, in which the players' roles are exchanged. If memory
 * runs out, or the state is NULL, the function that started the search reports it. */
ONAG_API void onag_states_add(onag_states *states, const void *state, size_t size, bool is_negated);

/* A position of a ruleset of your own. The struct and the state are copied; the name and data must
 * outlast the position. The moves may have cycles; `split` is then not used. */
ONAG_API ONAG_CHECKED onag_status onag_position_from_state(onag_context *ctx, onag_position **out,
                                                           const onag_ruleset *ruleset,
                                                           const void *state, size_t size);

/* Another state of the ruleset of `like`. Their searches share what they find, as those of two
 * calls of onag_position_from_state do not. ONAG_DOMAIN unless `like` has an onag_position_state.
 */
ONAG_API ONAG_CHECKED onag_status onag_position_with_state(onag_context *ctx, onag_position **out,
                                                           const onag_position *like,
                                                           const void *state, size_t size);

/* ---- Analysis. Searches use the context's threads, and report progress in "positions". ---- */

/* ONAG_UNSUPPORTED if it is a loopy game, which onag_loopy_from_position gives. */
ONAG_API ONAG_CHECKED onag_status onag_position_value(onag_context *ctx, onag_game *out,
                                                      const onag_position *p);

/* The value of p : h, in which any of p's own moves wipes out h. */
ONAG_API ONAG_CHECKED onag_status onag_position_ordinal_sum(onag_context *ctx, onag_game *out,
                                                            const onag_position *p, onag_game h);

/* The whole game tree, with no move deleted or bypassed. ONAG_LIMIT if it is too large a form. */
ONAG_API ONAG_CHECKED onag_status onag_position_to_form(onag_context *ctx, onag_form *out,
                                                        const onag_position *p);

/* Who wins. Often far quicker than finding the value. */
ONAG_API ONAG_CHECKED onag_status onag_position_outcome(onag_context *ctx, onag_outcome *out,
                                                        const onag_position *p);

/* Who wins when the player who cannot move is the winner. */
ONAG_API ONAG_CHECKED onag_status onag_position_misere_outcome(onag_context *ctx, onag_outcome *out,
                                                               const onag_position *p);

/* The distinct positions that the player can move to, summand by summand. */
ONAG_API ONAG_CHECKED onag_status onag_position_moves(onag_context *ctx, onag_position_list **out,
                                                      const onag_position *p, onag_player player);

/* Those of them from which the player wins, in the same order. */
ONAG_API ONAG_CHECKED onag_status onag_position_winning_moves(onag_context *ctx,
                                                              onag_position_list **out,
                                                              const onag_position *p,
                                                              onag_player player);

/* ---- Looking inside ---- */

/* The expression that builds p in the calculator, such as `domineering("#.|#.") + nim(1)`. */
ONAG_API ONAG_CHECKED onag_status onag_position_to_string(onag_context *ctx, char **out,
                                                          const onag_position *p);

typedef enum onag_position_kind {
    ONAG_POSITION_BOARD, /* of a built-in ruleset: see onag/board.h */
    ONAG_POSITION_STATE, /* of a ruleset of your own: see onag_position_state */
    ONAG_POSITION_GAME,  /* a game in canonical form, which is its value */
    ONAG_POSITION_FORM,
    ONAG_POSITION_NEGATIVE, /* of the position that onag_position_neg gives */
    ONAG_POSITION_SUM
} onag_position_kind;

ONAG_API onag_position_kind onag_position_kind_of(const onag_position *p);

/* The terms of p in order, with every sum opened: each is a single position, or the negative of
 * one. A move changes one term, and keeps the places of all. */
ONAG_API ONAG_CHECKED onag_status onag_position_summands(onag_context *ctx,
                                                         onag_position_list **out,
                                                         const onag_position *p);

/* The name of p's ruleset, valid as long as p; NULL for a sum, a negative, a game or a form. */
ONAG_API const char *onag_position_ruleset(const onag_position *p);

/* The board as onag_position_from_board reads it, with single spaces between edges and none in a
 * grid. ONAG_DOMAIN where onag_position_ruleset is NULL. */
ONAG_API ONAG_CHECKED onag_status onag_position_board(onag_context *ctx, char **out,
                                                      const onag_position *p);

/* The state of a position made by onag_position_from_state, or moved to from one, valid as long as
 * p. NULL for any other position. */
ONAG_API const void *onag_position_state(const onag_position *p, size_t *size);

ONAG_API onag_position *onag_position_retain(const onag_position *p);
ONAG_API void onag_position_release(onag_context *ctx, const onag_position *p);

/* ---- Lists ---- */

ONAG_API size_t onag_position_list_count(const onag_position_list *list);

/* The position at an index counted from 0, borrowed from the list; NULL if there is none. */
ONAG_API const onag_position *onag_position_list_get(const onag_position_list *list, size_t index);

ONAG_API onag_position_list *onag_position_list_retain(const onag_position_list *list);
ONAG_API void onag_position_list_release(onag_context *ctx, const onag_position_list *list);

#ifdef __cplusplus
}
#endif

#endif
