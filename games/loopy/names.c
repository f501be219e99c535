#include "games/loopy/names.h"

#include <string.h>

/* An option in the table: a row of it, or one of the last three. */
typedef enum part {
    NO_PART,
    ON,
    OFF,
    OVER,
    UNDER,
    UPON,
    UPON_STAR,
    DOWNON,
    DOWNON_STAR,
    TINY,
    MINY,
    ACE,
    DEUCE,
    TREY,
    MINUS_ACE,
    MINUS_DEUCE,
    MINUS_TREY,
    HOT,
    ONO,
    OOF,
    HI,
    LO,
    DUD,
    TIS,
    TISN,
    ZERO,
    STAR,
    PASS
} part;

/* Those before HOT are written beside any number. Those from DUD on are not stoppers. */
static const struct {
    part options[2][2]; /* in the standard order */
    loopy_name name;
} games[ZERO] = {
    [ON] = {{{PASS}, {NO_PART}}, {.name = "on"}},
    [OFF] = {{{NO_PART}, {PASS}}, {.name = "off"}},
    [OVER] = {{{ZERO}, {PASS}}, {.name = "over"}},
    [UNDER] = {{{PASS}, {ZERO}}, {.name = "under"}},
    [UPON] = {{{PASS}, {STAR}}, {.name = "upon"}},
    [UPON_STAR] = {{{ZERO, PASS}, {ZERO}}, {.name = "upon", .has_star = true}},
    [DOWNON] = {{{STAR}, {PASS}}, {.name = "upon", .is_negated = true}},
    [DOWNON_STAR] = {{{ZERO}, {ZERO, PASS}},
                     {.name = "upon", .is_negated = true, .has_star = true}},
    [TINY] = {{{ZERO}, {OOF}}, {.name = "tiny", .argument = "on"}},
    [MINY] = {{{ONO}, {ZERO}}, {.name = "miny", .argument = "on"}},
    [ACE] = {{{ZERO}, {TINY}}, {.name = "ace"}},
    [DEUCE] = {{{ZERO}, {ACE}}, {.name = "deuce"}},
    [TREY] = {{{ZERO}, {DEUCE}}, {.name = "trey"}},
    [MINUS_ACE] = {{{MINY}, {ZERO}}, {.name = "ace", .is_negated = true}},
    [MINUS_DEUCE] = {{{MINUS_ACE}, {ZERO}}, {.name = "deuce", .is_negated = true}},
    [MINUS_TREY] = {{{MINUS_DEUCE}, {ZERO}}, {.name = "trey", .is_negated = true}},
    [HOT] = {{{ON}, {OFF}}, {.name = "hot"}},
    [ONO] = {{{ON}, {ZERO}}, {.name = "ono"}},
    [OOF] = {{{ZERO}, {OFF}}, {.name = "oof"}},
    [HI] = {{{ON}, {OOF}}, {.name = "hi"}},
    [LO] = {{{ONO}, {OFF}}, {.name = "lo"}},
    [DUD] = {{{PASS}, {PASS}}, {.name = "dud"}},
    [TIS] = {{{TISN}, {NO_PART}}, {.name = "tis"}},
    [TISN] = {{{NO_PART}, {TIS}}, {.name = "tisn"}},
};

static size_t option_count(part game, onag_player player)
{
    const part *options = games[game].options[player];
    return (size_t)(options[0] != NO_PART) + (options[1] != NO_PART);
}

/* ---- From names to games ---- */

static void table_moves(const void *data, onag_states *options, state s, onag_player player)
{
    (void)data;
    const part game = (part)s.words[0];
    for (size_t i = 0; i < option_count(game, player); i++) {
        const part option = games[game].options[player][i];
        states_push_copy(options, (state){&(word){option == PASS ? game : option}, 1});
    }
}

static node_id table_end(onag_context *ctx, const void *data, state s)
{
    (void)data;
    return s.words[0] >= ZERO ? game_nimber(ctx, s.words[0] == STAR) : NO_GAME;
}

const onag_loopy *loopy_named(onag_context *ctx, const char *name)
{
    for (word game = ON; game < ZERO; game++) {
        if (games[game].name.argument == NULL && strcmp(games[game].name.name, name) == 0) {
            return loopy_of_state(ctx, &(move_source){table_moves, table_end, NULL},
                                  (state){&game, 1});
        }
    }
    fail(ctx, ONAG_SYNTAX, "there is no loopy game called %.40s", name);
    return NULL;
}

/* ---- From games to names ---- */

typedef struct matcher {
    onag_context *ctx;
    const move_graph *graph;
    game_id number; /* that stands for ZERO; NO_GAME until one is met */
} matcher;

static bool matches(matcher *self, node_id n, part game)
{
    onag_context *ctx = self->ctx;
    if (node_is_short(n) || game >= ZERO) {
        if (node_is_short(n) && self->number == NO_GAME) {
            self->number = game_stop(ctx, n, ONAG_LEFT);
        }
        return node_is_short(n) && game >= ZERO &&
               n == game_add(ctx, self->number, game_nimber(ctx, game == STAR));
    }
    bool is_match = true;
    FOR_PLAYERS (player) {
        const game_span moves = graph_moves(self->graph, node_index(n), player);
        is_match = is_match && moves.count == option_count(game, player);
        for (size_t i = 0; i < moves.count && is_match; i++) {
            const part option = games[game].options[player][i];
            is_match = option == PASS ? moves.items[i] == n : matches(self, moves.items[i], option);
        }
    }
    return is_match;
}

loopy_name name_of(onag_context *ctx, const move_graph *graph, node_id vertex)
{
    for (part game = ON; game < DUD; game++) {
        matcher self = {ctx, graph, game < HOT ? NO_GAME : game_zero(ctx)};
        if (matches(&self, vertex, game)) {
            loopy_name found = games[game].name;
            found.number = self.number != NO_GAME ? self.number : game_zero(ctx);
            return found;
        }
    }
    return (loopy_name){.name = NULL};
}

bool is_pseudonumber(onag_context *ctx, const move_graph *graph, node_id n)
{
    bool is_match = node_is_short(n) && game_is_number(ctx, n);
    for (part game = ON; game <= UNDER && !is_match; game++) {
        is_match = matches(&(matcher){ctx, graph, NO_GAME}, n, game);
    }
    return is_match;
}
