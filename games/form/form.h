/* Forms from the inside. A form is the expression that made it; nothing is unfolded until a
 * question needs it. Failure is sticky, and every function accepts NO_FORM. Safe on workers. */
#ifndef GAMES_FORM_FORM_H
#define GAMES_FORM_FORM_H

#include "games/form/store.h"

#include <onag/form.h>

/* A record among the store's forms, or a game with CANONICAL_BIT set. */
typedef uint32_t form_id;

enum { NO_FORM = 0 };

#define CANONICAL_BIT 0x80000000U

typedef enum form_kind {
    FORM_CANONICAL,
    FORM_BRACES,
    FORM_NEGATIVE,
    FORM_SUM,
    FORM_PRODUCT
} form_kind;

typedef struct form_view {
    form_kind kind;
    game_id game;         /* of a canonical form */
    game_span written[2]; /* the options in braces, by player; they may repeat */
    form_id x;            /* the operands */
    form_id y;
} form_view;

/* NO_FORM shows as the canonical form of NO_GAME. */
form_view form_look(const form_task *task, form_id form);

static inline form_id form_canonical(game_id g)
{
    return g == NO_GAME ? NO_FORM : g | CANONICAL_BIT;
}

form_id form_braces(const form_task *task, game_span left, game_span right);
form_id form_neg(const form_task *task, form_id x);
form_id form_add(const form_task *task, form_id x, form_id y);
form_id form_mul(const form_task *task, form_id x, form_id y);

/* The options as onag_form_options lists them. They last until a rollback. */
game_span form_options(form_task *task, form_id form, onag_player player);

bool forms_are_identical(form_task *task, form_id x, form_id y);

/* The pairs x', y' that give a player the options x'y + xy' - x'y' of a product:
 *
 *     option_pairs pairs = {.x = {xL, xR}, .y = {yL, yR}, .player = player};
 *     while (next_pair(&pairs, &x_option, &y_option)) { ... }
 */
typedef struct option_pairs {
    game_span x[2];
    game_span y[2];
    onag_player player;
    size_t x_side;
    size_t index;
} option_pairs;

bool next_pair(option_pairs *pairs, uint32_t *x_option, uint32_t *y_option);

/* ---- Values ---- */

/* Within each of these classes, the value of a product depends on the factors' values alone. */
typedef enum form_class {
    CLASS_NUMERIC = 1,   /* every subform has each Left option below each Right one */
    CLASS_IMPARTIAL = 2, /* every subform gives both players the same options */
    EVERY_CLASS = CLASS_NUMERIC | CLASS_IMPARTIAL
} form_class;

/* The classes that the form is evidently in. */
unsigned form_classes(form_task *task, form_id form);

game_id form_value(form_task *task, form_id form);

/* The value of a sum of any two forms that have these values. */
game_id value_of_sum(form_task *task, game_id g, game_id h);

game_id value_of_product(form_task *task, form_id x, form_id y);

/* The value of the product of the canonical forms of two numbers. */
game_id product_of_numbers(form_task *task, game_id x, game_id y);

/* ---- Sizes ---- */

/* An integer, as a game. */
game_id form_height(form_task *task, form_id form);

/* False after a failure. */
bool form_count_nodes(form_task *task, mpz_t count, form_id form);

/* ---- For public functions ---- */

/* The id of an argument; a failure and NO_FORM unless this context still holds the form. */
form_id form_of(const form_task *task, onag_form form);

/* How a public function with an output `onag_form *out` ends. */
onag_status finish_form(onag_context *ctx, onag_form *out, form_id result);

/* task_start, then form_of. If it returns NO_FORM, the task must not be used. */
form_id task_start_on(onag_context *ctx, form_task *task, onag_form form);

#endif
