/* What the search asks of a ruleset. A state is a string of words that only its ruleset reads.
 * The callbacks that take states run on workers, unless the ruleset says otherwise. */
#ifndef GAMES_POSITION_RULESET_H
#define GAMES_POSITION_RULESET_H

#include "base/table.h"
#include "base/writer.h"
#include "games/position/board.h"
#include "games/short/game.h"

typedef uint64_t word;

/* Borrowed. */
typedef struct state {
    const word *words;
    size_t count;
} state;

static inline uint64_t state_hash(state s)
{
    uint64_t hash = s.count;
    for (size_t i = 0; i < s.count; i++) {
        hash = (hash ^ s.words[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    }
    return hash;
}

static inline bool state_equals(state s, state t)
{
    word difference = s.count ^ t.count;
    for (size_t i = 0; i < s.count && difference == 0; i++) {
        difference = s.words[i] ^ t.words[i];
    }
    return difference == 0;
}

typedef struct ruleset ruleset;

/* ---- A stack of states, which callbacks push onto ---- */

enum { MAX_STACK_WORDS = 1 << 27 };

struct onag_states {
    onag_context *ctx;
    word *words; /* each state follows a word that holds its `state_tag` */
    size_t used;
    size_t capacity;
};

typedef struct state_tag {
    uint32_t count;
    uint16_t weight; /* how hard the state is to solve, such as its number of squares */
    bool is_negated;
} state_tag;

bool states_grow(onag_states *states, size_t words);
void states_free(onag_states *states);

/* Room for bare words, with no tag: valid until the stack next grows, and NULL after a failure. */
static inline word *states_extend(onag_states *states, size_t count)
{
    if (count > states->capacity - states->used && !states_grow(states, count)) {
        return NULL;
    }
    states->used += count;
    return states->words + states->used - count;
}

/* The same for a state. */
static inline word *states_push_part(onag_states *states, size_t count, size_t weight,
                                     bool is_negated)
{
    word *top = states_extend(states, count + 1);
    if (top == NULL) {
        return NULL;
    }
    top[0] =
        count | (word)(weight < UINT16_MAX ? weight : UINT16_MAX) << 32U | (word)is_negated << 48U;
    return top + 1;
}

static inline word *states_push(onag_states *states, size_t count)
{
    return states_push_part(states, count, 0, false);
}

static inline void state_copy(word *copy, state s)
{
    for (size_t i = 0; copy != NULL && i < s.count; i++) {
        copy[i] = s.words[i];
    }
}

static inline word *states_push_copy(onag_states *states, state s)
{
    word *copy = states_push(states, s.count);
    state_copy(copy, s);
    return copy;
}

/* States are read by offset: `for (size_t at = 0; at < s->used; at = states_next(s, at))`. */
static inline state_tag states_tag(const onag_states *states, size_t at)
{
    const word tag = states->words[at];
    return (state_tag){(uint32_t)tag, (uint16_t)(tag >> 32U), (tag >> 48U) != 0};
}

static inline state states_at(const onag_states *states, size_t at)
{
    return (state){states->words + at + 1, states_tag(states, at).count};
}

static inline size_t states_next(const onag_states *states, size_t at)
{
    return at + 1 + states_tag(states, at).count;
}

static inline void states_negate(onag_states *states, size_t at)
{
    states->words[at] ^= (word)1 << 48U;
}

static inline void states_set_weight(onag_states *states, size_t at, uint16_t weight)
{
    states->words[at] ^= (word)(states_tag(states, at).weight ^ weight) << 32U;
}

/* The offset of the first state like the one at `at`, among those that `seen` has been shown. */
size_t states_first_like(const onag_states *states, hash_table *seen, size_t at);

/* If a second state of the same length follows the one at `at`, keeps only the lesser. */
void states_keep_least(onag_states *states, size_t at);

/* ---- Rulesets ---- */

/* What a glance at a state shows. */
typedef struct assessment {
    int64_t least; /* proved: least <= value <= most */
    int64_t most;
    int64_t guess; /* greater when it looks better for Left; it only orders the moves */
} assessment;

#define UNBOUNDED (INT64_C(1) << 62)
#define NO_ASSESSMENT ((assessment){-UNBOUNDED, UNBOUNDED, 0})

/* What a search lends to `evaluate`: the value of a state, from its table or else from the state's
 * moves. NO_GAME tells the caller to give up, even if no failure is pending. */
typedef struct part_solver {
    game_id (*value)(void *search, state s);
    void *search;
} part_solver;

/* A built-in ruleset needs its name, `moves`, `read`, `write` and `show`. The rest is optional. */
struct ruleset {
    const char *name;
    onag_position_kind kind; /* left as ONAG_POSITION_BOARD by the built-in ones */
    /* The object that holds this struct, if it was made for one position and its followers. */
    const object *owner;
    const struct grid_style *style; /* for the callbacks that games on a grid share */
    bool is_single_threaded;
    /* It is impartial, and its misère canonical forms are far smaller than its game trees. */
    bool simplifies_in_misere_play;
    bool has_cycles; /* as a rule, so that the search for a short value need not be tried */

    /* Every legal move, and nothing simplified. */
    void (*moves)(const ruleset *self, onag_states *options, state s, onag_player player);
    /* Simplifies a state in place, and gives the integer by which its value has fallen. */
    int64_t (*take_free_moves)(word *words, size_t count);
    /* Parts in a standard form, whose sum has the same game tree, so that misère play agrees. */
    void (*split)(const ruleset *self, onag_states *parts, state s);
    /* The value with no search at all. It runs on the calling thread. */
    game_id (*formula)(const ruleset *self, onag_context *ctx, state s);
    /* The value from those of parts, in place of `split`. It may call the solver once it has
     * finished reading `s`, which that call can move. */
    game_id (*evaluate)(onag_context *ctx, part_solver solver, state s);
    /* Adds forms whose sum has the same game tree as the state, so that theorems on misère play
     * apply. It runs on the calling thread. */
    void (*as_forms)(onag_context *ctx, game_vector *forms, state s);
    assessment (*assess)(state s);
    /* True only of a state that is worth `off`. */
    bool (*is_off)(state s);
    /* A part heavier than this is compared with other games, and not evaluated, where that is
     * enough. 0 evaluates every part. */
    unsigned lazy_above;
    /* True only of an all-small part, of weight 64 at most, which like its followers falls into no
     * more than two parts at each move. Its winner is found by the search over sums. */
    bool (*is_strip)(state s);
    /* The ruleset's own search for whether a player, going first and `lead` free moves ahead, wins
     * a part; false if it declines. It runs on the calling thread. `*notes` is NULL or a block of
     * counted memory, which lasts as long as the transposition table. */
    bool (*find_winner)(onag_context *ctx, void **notes, state s, long lead, onag_player player,
                        bool *wins);

    /* Pushes the moves that win beside the game `rest` if a theorem gives them, or returns false.
     */
    bool (*winning_moves)(onag_states *options, state s, game_id rest, onag_player player);

    /* The board of onag_position_from_board, in and out. */
    onag_position *(*read)(const ruleset *self, onag_context *ctx, const char *board);
    void (*write)(const ruleset *self, text_buffer *text, state s);
    /* The same board as a value, in the pool. */
    const onag_board *(*show)(const ruleset *self, onag_context *ctx, state s);
    /* The expression that builds the state, if it is not `name("board")`. */
    void (*write_call)(const ruleset *self, writer *out, state s);
    /* The usual start, as a board. */
    char (*starting_square)(size_t row, size_t column, size_t rows);
};

/* A position in the pool, whose `count` words the caller fills in through `*words`. */
onag_position *position_new(onag_context *ctx, const ruleset *rules, size_t count, word **words);

/* The same with a copy of a state. */
onag_position *position_of(onag_context *ctx, const ruleset *rules, state s);

#endif
