/* Games of the shape number + ups + nimber, held as those parts. Private to the engine. */
#ifndef GAMES_SHORT_UP_STAR_H
#define GAMES_SHORT_UP_STAR_H

#include "games/short/store.h"

/* Of a NODE_UP_STAR or a NODE_NUMBER. */
static inline up_star parts_of(const game_store *store, game_id g)
{
    const game_node *node = node_at(store, g);
    if (node->kind == NODE_NUMBER) {
        return (up_star){g, store->zero, store->zero};
    }
    const game_id *tail = node_options(node, ONAG_RIGHT).items + node->count[ONAG_RIGHT];
    return (up_star){node->stop[ONAG_LEFT].number, tail[0], tail[1]};
}

game_id intern_up_star(game_store *store, up_star parts);

game_id up_star_add(game_store *store, up_star first, up_star second);
game_id up_star_multiple(game_store *store, up_star parts, const mpz_t n);

/* For two different games with the same number. */
bool up_star_le(const game_store *store, up_star first, up_star second);

void up_star_birthday(const game_store *store, mpz_t out, up_star parts);

/* The canonical options of one that is not a number. */
void up_star_options(game_store *store, game_vector options[2], up_star parts);

/* {options} if they show that it has this shape, as the canonical ones do; otherwise NO_GAME.
 * Both sides have an option. */
game_id recognise_up_star(game_store *store, const game_span options[2]);

/* The options to compare with a game of the given height in place of those of g. */
const game_node *unfold_against(game_store *store, game_id g, unsigned height);

#endif
