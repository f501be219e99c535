/* Loopy values against plain play on their graphs, by retrograde analysis. */
#include "tests/support/harness.h"

#include "base/object.h"

#include <onag/loopy.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_VERTICES = 64 };

/* Play starts at vertex 0. */
typedef struct graph {
    size_t count;
    uint64_t moves[MAX_VERTICES][2];
} graph;

static bool has_move(const graph *g, size_t from, size_t player, size_t to)
{
    return (g->moves[from][player] >> to & 1U) != 0;
}

/* Most moves lead forward, so that the values are not nearly all on, off and dud. */
static graph random_graph(long most)
{
    graph g = {.count = (size_t)random_between(1, most)};
    const long backward = random_between(0, 30);
    for (size_t list = 0; list < 2 * g.count; list++) {
        for (size_t to = 0; to < g.count; to++) {
            const bool is_move = random_between(0, 99) < (to > list / 2 ? 40 : backward);
            g.moves[list / 2][list % 2] |= (uint64_t)is_move << to;
        }
    }
    return g;
}

/* ---- Plain play ---- */

typedef enum fate { DRAWS, WINS, LOSES } fate;

/* A sum of three, with a fate for each position and mover. */
typedef struct table {
    const graph *parts[3];
    size_t weights[4];
    unsigned char *fates;
} table;

static fate fate_by_moves(const table *t, size_t position, size_t mover)
{
    fate best = LOSES;
    for (size_t part = 0; part < 3 && t->weights[part] > 0 && t->parts[part]->count > 0; part++) {
        const graph *g = t->parts[part];
        const size_t from = position / t->weights[part] % g->count;
        for (uint64_t rest = g->moves[from][mover]; rest != 0; rest &= rest - 1) {
            const size_t to = (size_t)__builtin_ctzll(rest);
            const fate next = t->fates[2 * (position + (to - from) * t->weights[part]) + 1 - mover];
            if (next == LOSES) {
                return WINS;
            }
            best = next == DRAWS ? DRAWS : best;
        }
    }
    return best;
}

static onag_outcome played_outcome(const graph *a, const graph *b, const graph *c)
{
    static const onag_outcome outcomes[3][3] = {
        [DRAWS] = {ONAG_OUTCOME_DRAW, ONAG_OUTCOME_NEXT_CHECK, ONAG_OUTCOME_PREVIOUS_HAT},
        [WINS] = {ONAG_OUTCOME_NEXT_HAT, ONAG_OUTCOME_NEXT, ONAG_OUTCOME_LEFT},
        [LOSES] = {ONAG_OUTCOME_PREVIOUS_CHECK, ONAG_OUTCOME_RIGHT, ONAG_OUTCOME_PREVIOUS}};
    table t = {{a, b, c}, {1, a->count, a->count * b->count, a->count * b->count * c->count}, NULL};
    t.fates = calloc(t.weights[3] + 1, 2);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = 2 * t.weights[3]; i-- > 0;) {
            if (t.fates[i] == DRAWS) {
                t.fates[i] = (unsigned char)fate_by_moves(&t, i / 2, i % 2);
                has_changed = has_changed || t.fates[i] != DRAWS;
            }
        }
    }
    const onag_outcome outcome = outcomes[t.fates[ONAG_LEFT]][t.fates[ONAG_RIGHT]];
    free(t.fates);
    return outcome;
}

/* ---- The library, with results in the pool ---- */

static const onag_loopy *kept(onag_status status, onag_loopy *const *out)
{
    OK(status);
    return pool_adopt(ctx, *out);
}

static const onag_loopy *value_of(const graph *g)
{
    static onag_loopy_move moves[2 * MAX_VERTICES * MAX_VERTICES];
    size_t count = 0;
    for (size_t list = 0; list < 2 * g->count; list++) {
        for (size_t to = 0; to < g->count; to++) {
            moves[count] = (onag_loopy_move){list / 2, (onag_player)(list % 2), to, NULL};
            count += has_move(g, list / 2, list % 2, to);
        }
    }
    onag_loopy *out = NULL;
    return kept(onag_loopy_from_moves(ctx, &out, moves, count), &out);
}

static const onag_loopy *sum(const onag_loopy *g, const onag_loopy *h)
{
    onag_loopy *out = NULL;
    return kept(onag_loopy_add(ctx, &out, g, h), &out);
}

static const onag_loopy *negative(const onag_loopy *g)
{
    onag_loopy *out = NULL;
    return kept(onag_loopy_neg(ctx, &out, g), &out);
}

static const onag_loopy *side(const onag_loopy *g, onag_player winner)
{
    onag_loopy *out = NULL;
    return kept(onag_loopy_side(ctx, &out, g, winner), &out);
}

static onag_outcome outcome(const onag_loopy *g)
{
    onag_outcome out = ONAG_OUTCOME_DRAW;
    OK(onag_loopy_outcome(ctx, &out, g));
    return out;
}

static onag_relation relation(const onag_loopy *g, const onag_loopy *h)
{
    onag_relation out = ONAG_CONFUSED;
    OK(onag_loopy_compare(ctx, &out, g, h));
    return out;
}

static bool is_le(const onag_loopy *g, const onag_loopy *h)
{
    const onag_relation found = relation(g, h);
    return found == ONAG_LESS || found == ONAG_EQUAL;
}

static const char *text(const onag_loopy *g)
{
    char *out = NULL;
    OK(onag_loopy_exact_text(ctx, &out, g));
    char *copy = pool_array(ctx, strlen(out) + 1, 1);
    memcpy(copy, out, strlen(out) + 1);
    onag_string_free(ctx, out);
    return copy;
}

/* Equal canonical games are identical. */
static void expect_equal(const onag_loopy *g, const onag_loopy *h)
{
    int order = 0;
    if (onag_loopy_is_canonical(g) && onag_loopy_is_canonical(h)) {
        OK(onag_loopy_order(ctx, &order, g, h));
    }
    EXPECT(order == 0 && relation(g, h) == ONAG_EQUAL, "%s and %s differ", text(g), text(h));
}

/* The graph of a stopper's canonical form. False if it is too large. */
static bool unfold(graph *out, const onag_loopy *root)
{
    const onag_loopy *found[MAX_VERTICES] = {root};
    *out = (graph){.count = 1};
    for (size_t list = 0; list < 2 * out->count; list++) {
        size_t count = 0;
        OK(onag_loopy_option_count(ctx, &count, found[list / 2], (onag_player)(list % 2)));
        for (size_t i = 0; i < count; i++) {
            onag_loopy *made = NULL;
            const onag_loopy *option = kept(
                onag_loopy_option(ctx, &made, found[list / 2], (onag_player)(list % 2), i), &made);
            size_t to = 0;
            while (to < out->count && relation(found[to], option) != ONAG_EQUAL) {
                to++;
            }
            if (to == MAX_VERTICES) {
                return false;
            }
            found[to] = option;
            out->count += to == out->count;
            out->moves[list / 2][list % 2] |= UINT64_C(1) << to;
        }
    }
    return true;
}

static graph mirrored(graph g)
{
    for (size_t v = 0; v < g.count; v++) {
        const uint64_t left = g.moves[v][ONAG_LEFT];
        g.moves[v][ONAG_LEFT] = g.moves[v][ONAG_RIGHT];
        g.moves[v][ONAG_RIGHT] = left;
    }
    return g;
}

/* Whether Left, going second, does not lose. */
static bool survives_second(onag_outcome o)
{
    return o != ONAG_OUTCOME_NEXT && o != ONAG_OUTCOME_RIGHT && o != ONAG_OUTCOME_NEXT_CHECK;
}

static const graph zero = {.count = 1};

/* ---- Properties ---- */

START_TEST(sums_have_the_outcomes_of_play)
{
    unsigned seen = 0;
    for (int trial = 0; trial < 1500; trial++) {
        const graph a = random_graph(6);
        const graph b = random_graph(5);
        const graph c = trial % 2 == 0 ? zero : random_graph(3);
        const graph minus_b = mirrored(b);
        const onag_loopy *total = sum(sum(value_of(&a), negative(value_of(&b))), value_of(&c));
        const onag_outcome played = played_outcome(&a, &minus_b, &c);
        EXPECT(outcome(total) == played, "trial %d: %s", trial, text(total));
        seen |= 1U << played;
        pool_drain(ctx, 0);
    }
    ck_assert_uint_eq(seen, (1U << 9U) - 1);
}
END_TEST

START_TEST(large_components_have_the_outcomes_of_play)
{
    for (int trial = 0; trial < 40; trial++) {
        graph g = {.count = MAX_VERTICES};
        for (size_t i = 0; i < 4 * g.count; i++) {
            g.moves[random_bits() % g.count][i % 2] |= UINT64_C(1) << random_bits() % g.count;
        }
        const onag_loopy *value = value_of(&g);
        for (int k = 0; k < 5; k++) {
            const graph beside = random_graph(4);
            ck_assert_int_eq(outcome(sum(value, value_of(&beside))),
                             played_outcome(&g, &beside, &zero));
        }
        pool_drain(ctx, 0);
    }
}
END_TEST

/* Left survives beside the onside just when she does beside the game, and likewise Right. */
START_TEST(sides_play_as_the_game_does)
{
    for (int trial = 0; trial < 600; trial++) {
        const onag_player winner = (onag_player)(trial % 2);
        const graph g = random_graph(8);
        const onag_loopy *value = value_of(&g);
        graph form;
        if (onag_loopy_is_canonical(value) && unfold(&form, side(value, winner))) {
            expect_equal(value_of(&form), side(value, winner));
            const graph whole = winner == ONAG_LEFT ? g : mirrored(g);
            form = winner == ONAG_LEFT ? form : mirrored(form);
            for (int k = 0; k < 12; k++) {
                const graph beside = k == 0 ? mirrored(form) : random_graph(5);
                EXPECT(survives_second(played_outcome(&whole, &beside, &zero)) ==
                           survives_second(played_outcome(&form, &beside, &zero)),
                       "trial %d: %s", trial, text(value));
            }
        }
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(the_order_of_stoppers_is_survival)
{
    for (int trial = 0; trial < 800; trial++) {
        const graph a = random_graph(6);
        const graph b = random_graph(6);
        const onag_loopy *total = sum(value_of(&a), value_of(&b));
        graph forms[2];
        if (onag_loopy_is_canonical(total) && unfold(&forms[0], side(total, ONAG_LEFT)) &&
            onag_loopy_is_canonical(value_of(&a)) &&
            unfold(&forms[1], side(value_of(&a), ONAG_RIGHT))) {
            const graph lesser = mirrored(forms[trial % 2]);
            EXPECT(is_le(value_of(&forms[trial % 2]), value_of(&forms[1 - trial % 2])) ==
                       survives_second(played_outcome(&forms[1 - trial % 2], &lesser, &zero)),
                   "trial %d", trial);
        }
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(sums_obey_the_laws)
{
    for (int trial = 0; trial < 500; trial++) {
        const graph graphs[] = {random_graph(6), random_graph(5), random_graph(4)};
        const onag_loopy *a = value_of(&graphs[0]);
        const onag_loopy *b = value_of(&graphs[1]);
        const onag_loopy *c = value_of(&graphs[2]);
        expect_equal(sum(sum(a, b), c), sum(sum(c, b), a));
        expect_equal(negative(sum(a, b)), sum(negative(b), negative(a)));
        EXPECT(!is_le(a, b) || is_le(sum(a, c), sum(b, c)), "trial %d", trial);
        pool_drain(ctx, 0);
    }
}
END_TEST

/* A second copy of each vertex changes nothing, but makes the cycles longer. */
START_TEST(a_double_cover_has_the_same_value)
{
    for (int trial = 0; trial < 800; trial++) {
        const graph g = random_graph(8);
        graph cover = {.count = 2 * g.count};
        for (size_t list = 0; list < 2 * cover.count; list++) {
            const uint64_t moves = g.moves[list / 2 - (list / 2 < g.count ? 0 : g.count)][list % 2];
            const uint64_t crossing = moves & random_bits();
            cover.moves[list / 2][list % 2] = (moves ^ crossing) | crossing << g.count;
        }
        expect_equal(value_of(&g), value_of(&cover));
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(texts_read_back)
{
    probe p;
    OK(open_probe(&p));
    for (int trial = 0; trial < 400; trial++) {
        const size_t mark = pool_mark(ctx);
        const graph a = random_graph(9);
        const graph b = random_graph(4);
        const onag_loopy *g = sum(value_of(&a), value_of(&b));
        if (onag_loopy_is_canonical(g)) {
            expect_answer(&p, text(g), text(g));
        }
        pool_drain(ctx, mark);
    }
    close_probe(&p);
}
END_TEST

/* Bach's carousel: on a ring of four, Left and Right move in turn, or step off. */
static graph find_carousel(void)
{
    for (;;) {
        graph g = random_graph(4);
        const size_t exits = g.count;
        memmove(g.moves + 4, g.moves, exits * sizeof *g.moves);
        g.count += 4;
        for (size_t list = 0; list < 2 * g.count; list++) {
            uint64_t *moves = &g.moves[list / 2][list % 2];
            const uint64_t half = random_bits();
            *moves = (list >= 8 ? *moves : half & random_bits() & ((1U << exits) - 1)) << 4U;
        }
        for (size_t v = 0; v < 4; v++) {
            g.moves[v][v % 2] |= 1U << (v + 1) % 4;
        }
        if (!onag_loopy_is_canonical(value_of(&g))) {
            return g;
        }
        pool_drain(ctx, 0);
    }
}

START_TEST(games_that_stay_graphs_play_rightly)
{
    const graph g = find_carousel();
    const onag_loopy *value = value_of(&g);
    onag_loopy *none = NULL;
    const onag_status onside = onag_loopy_side(ctx, &none, value, ONAG_LEFT);
    ck_assert(onside == ONAG_UNDECIDED ||
              onag_loopy_side(ctx, &none, value, ONAG_RIGHT) == ONAG_UNDECIDED);
    onag_loopy_release(ctx, none);
    expect_equal(value, negative(negative(value)));
    for (int trial = 0; trial < 30; trial++) {
        const graph beside = random_graph(4);
        const graph opposite = mirrored(beside);
        const onag_loopy *other = value_of(&beside);
        ck_assert_int_eq(outcome(sum(value, other)), played_outcome(&g, &beside, &zero));
        EXPECT(!is_le(other, value) || survives_second(played_outcome(&g, &opposite, &zero)),
               "trial %d", trial);
    }
    pool_drain(ctx, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("loopy games");
    TCase *tests = add_case(suite, "play");
    tcase_add_test(tests, sums_have_the_outcomes_of_play);
    tcase_add_test(tests, large_components_have_the_outcomes_of_play);
    tcase_add_test(tests, sides_play_as_the_game_does);
    tcase_add_test(tests, the_order_of_stoppers_is_survival);
    tcase_add_test(tests, sums_obey_the_laws);
    tcase_add_test(tests, a_double_cover_has_the_same_value);
    tcase_add_test(tests, texts_read_back);
    tcase_add_test(add_case(suite, "graphs"), games_that_stay_graphs_play_rightly);
    return suite;
}
