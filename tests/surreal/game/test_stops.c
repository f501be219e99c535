/* Games with any stops, against plain play and against short games with stops in like places. */
#include "tests/support/support.h"

#include "surreal/game/mixed.h"

static const onag_mixed *kept(onag_status status, onag_mixed *const *out)
{
    OK(status);
    return pool_adopt(ctx, *out);
}

typedef onag_status binary_fn(onag_context *, onag_mixed **, const onag_mixed *,
                              const onag_mixed *);

static const onag_mixed *apply(binary_fn *function, const onag_mixed *g, const onag_mixed *h)
{
    onag_mixed *m = NULL;
    return kept(function(ctx, &m, g, h), &m);
}

static onag_relation relation_of(const onag_mixed *g, const onag_mixed *h)
{
    onag_relation relation = ONAG_CONFUSED;
    OK(onag_mixed_compare(ctx, &relation, g, h));
    return relation;
}

static const onag_mixed *braces(object_list *const options[2])
{
    onag_mixed *m = NULL;
    return kept(onag_mixed_from_options(
                    ctx, &m, (const onag_mixed *const *)options[0]->items, options[0]->count,
                    (const onag_mixed *const *)options[1]->items, options[1]->count, NULL),
                &m);
}

static const onag_mixed_list *options_of(const onag_mixed *m, onag_player player)
{
    onag_mixed_list *options = NULL;
    OK(onag_mixed_options(ctx, &options, m, player));
    return pool_adopt(ctx, options);
}

/* a*unit + b, for halves a and b in the range. */
static const onag_mixed *random_stop(const onag_number *unit, long least, long most)
{
    const onag_number *a = num_from_ratio(ctx, random_between(least, most), 2);
    const onag_number *b = num_from_ratio(ctx, random_between(least, most), 2);
    return mixed_of_number(ctx, num_add(ctx, num_mul(ctx, a, unit), b));
}

/* Each player's stops lean their way, so that most games are hot. */
static const onag_mixed *random_game(const onag_number *unit, long depth, long lean)
{
    if (depth == 0) {
        return random_stop(unit, lean - 1, lean + 1);
    }
    object_list *const options[2] = {list_new(ctx), list_new(ctx)};
    for (size_t side = 0; side < 2; side++) {
        for (long count = random_between(1, 2); count > 0; count--) {
            list_push(ctx, options[side],
                      random_game(unit, random_between(0, depth - 1), lean + (side == 0 ? 1 : -1)));
        }
    }
    return braces(options);
}

/* ---- Plain play: move until only numbers are left, whose sum then decides ---- */

/* In the first two games less the third. */
static bool wins_first(const onag_mixed *sum[3], onag_player player)
{
    const size_t mark = pool_mark(ctx);
    const onag_number *total = num_zero(ctx);
    bool is_over = true;
    bool wins = false;
    for (size_t k = 0; k < 3 && !wins; k++) {
        const onag_mixed *m = sum[k];
        if (m->is_number) {
            total = (k == 2 ? num_sub : num_add)(ctx, total, m->number);
            continue;
        }
        is_over = false;
        const onag_mixed_list *options = options_of(m, k == 2 ? opponent(player) : player);
        for (size_t i = 0; i < onag_mixed_list_count(options) && !wins; i++) {
            sum[k] = onag_mixed_list_get(options, i);
            wins = !wins_first(sum, opponent(player));
        }
        sum[k] = m;
    }
    wins = is_over ? num_sign(ctx, total) == (player == ONAG_LEFT ? 1 : -1) : wins;
    pool_drain(ctx, mark);
    return wins;
}

/* How a + b stands to c. */
static onag_relation played(const onag_mixed *a, const onag_mixed *b, const onag_mixed *c)
{
    const onag_mixed *sum[] = {a, b, c};
    if (wins_first(sum, ONAG_LEFT)) {
        return wins_first(sum, ONAG_RIGHT) ? ONAG_CONFUSED : ONAG_GREATER;
    }
    return wins_first(sum, ONAG_RIGHT) ? ONAG_LESS : ONAG_EQUAL;
}

START_TEST(sums_and_order_agree_with_play)
{
    size_t in_braces = 0;
    for (int round = 0; round < 300; round++) {
        const size_t mark = pool_mark(ctx);
        const onag_number *units[] = {num_omega(ctx), num_div(ctx, num_one(ctx), num_omega(ctx)),
                                      num_from_ratio(ctx, 1, 3)};
        const onag_mixed *g = random_game(units[round % 3], 3, 0);
        const onag_mixed *h = random_game(units[round % 3], 2, 0);
        const onag_mixed *k = random_game(units[round % 3], 2, 0);
        const onag_mixed *sum = apply(onag_mixed_add, g, h);
        ck_assert_int_eq(played(g, h, sum), ONAG_EQUAL);
        ck_assert_int_eq(relation_of(sum, k), played(g, h, k));
        /* Equal values have one form. */
        int order = 1;
        OK(onag_mixed_order(ctx, &order, apply(onag_mixed_sub, sum, h), g));
        ck_assert_int_eq(order, 0);
        in_braces += sum->shape == MIXED_BRACES;
        pool_drain(ctx, mark);
    }
    ck_assert_uint_gt(in_braces, 150);
}
END_TEST

/* ---- Against the short engine: no sum met here tells 1024 from w ---- */

static const onag_number *shrunk_number(const onag_number *x)
{
    const onag_number *a = num_coefficient(ctx, x, num_one(ctx));
    return num_add(ctx, num_mul(ctx, a, num_from_long(ctx, 1024)),
                   num_coefficient(ctx, x, num_zero(ctx)));
}

/* The short game with 1024 for w. It must have as many options, or m was not canonical. */
static const onag_mixed *shrunk(const onag_mixed *m)
{
    if (m->is_number) {
        return mixed_of_number(ctx, shrunk_number(m->number));
    }
    object_list *const options[2] = {list_new(ctx), list_new(ctx)};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const onag_mixed_list *own = options_of(m, player);
        for (size_t i = 0; i < onag_mixed_list_count(own); i++) {
            list_push(ctx, options[player], shrunk(onag_mixed_list_get(own, i)));
        }
    }
    const onag_mixed *image = braces(options);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        ck_assert_uint_eq(onag_mixed_list_count(options_of(image, player)), options[player]->count);
    }
    return image;
}

static void expect_image(binary_fn *function, const onag_mixed *g, const onag_mixed *h)
{
    ck_assert_int_eq(
        relation_of(shrunk(apply(function, g, h)), apply(function, shrunk(g), shrunk(h))),
        ONAG_EQUAL);
}

/* Above temperature 0, where the walls of a short game have come from -1. */
static void expect_wall(const onag_mixed *m, const onag_mixed *image, onag_player player)
{
    onag_number_list *walls[2][2] = {{NULL}};
    OK(onag_mixed_wall(ctx, &walls[0][0], &walls[0][1], m, player));
    OK(onag_mixed_wall(ctx, &walls[1][0], &walls[1][1], image, player));
    size_t own = onag_number_list_count(walls[0][1]);
    for (size_t i = onag_number_list_count(walls[1][1]) - 1;
         num_sign(ctx, onag_number_list_get(walls[1][1], i)) > 0; i--) {
        own--;
        for (size_t k = 0; k < 2; k++) {
            ck_assert(num_equal(ctx, shrunk_number(onag_number_list_get(walls[0][k], own)),
                                onag_number_list_get(walls[1][k], i)));
        }
    }
    ck_assert_uint_eq(own, 1);
    for (size_t k = 0; k < 4; k++) {
        onag_number_list_release(ctx, walls[k / 2][k % 2]);
    }
}

static void expect_theory(const onag_mixed *m)
{
    const onag_mixed *image = shrunk(m);
    expect_wall(m, image, ONAG_LEFT);
    expect_wall(m, image, ONAG_RIGHT);
    const onag_mixed *t = random_stop(num_omega(ctx), 0, 2);
    expect_image(onag_mixed_cool_by, m, t);
    expect_image(onag_mixed_heat_by, m, t);
    onag_mixed *reduced[2] = {NULL, NULL};
    const onag_mixed *own = kept(onag_mixed_reduced(ctx, &reduced[0], m), &reduced[0]);
    const onag_mixed *expected = kept(onag_mixed_reduced(ctx, &reduced[1], image), &reduced[1]);
    ck_assert_int_eq(relation_of(shrunk(own), expected), ONAG_EQUAL);
    for (onag_game_class kind = ONAG_GAME_INTEGER; kind <= ONAG_GAME_ODD_TEMPERED; kind++) {
        bool is[2] = {false, false};
        OK(onag_mixed_is(ctx, &is[0], m, kind));
        OK(onag_mixed_is(ctx, &is[1], image, kind));
        ck_assert_int_eq(is[0], is[1]);
    }
}

START_TEST(an_infinite_stop_acts_as_a_large_one)
{
    for (int round = 0; round < 200; round++) {
        const size_t mark = pool_mark(ctx);
        const onag_mixed *g = random_game(num_omega(ctx), 3, 0);
        const onag_mixed *h = random_game(num_omega(ctx), 2, 0);
        expect_image(onag_mixed_add, g, h);
        const onag_mixed *sum = apply(onag_mixed_add, g, h);
        if (sum->shape == MIXED_BRACES) {
            expect_theory(sum);
        }
        pool_drain(ctx, mark);
    }
}
END_TEST

/* ---- Heaps ---- */

/* w*(k/8) + k%8. */
static const ordinal *size_numbered(long k)
{
    return ord_add(ctx, ord_mul(ctx, ord_omega(ctx), ord_from_ui(ctx, (ulong)k / 8)),
                   ord_from_ui(ctx, (ulong)k % 8));
}

static const onag_mixed *nimber(const ordinal *size)
{
    onag_mixed *m = NULL;
    return kept(onag_mixed_from_heap(ctx, &m, size), &m);
}

START_TEST(an_infinite_heap_acts_as_a_remote_one)
{
    for (int round = 0; round < 200; round++) {
        const size_t mark = pool_mark(ctx);
        const onag_mixed *g = random_game(round % 2 ? num_omega(ctx) : num_zero(ctx), 3, 0);
        g = apply(onag_mixed_sub, g, mixed_of_number(ctx, mixed_stop(ctx, g, ONAG_RIGHT)));
        g = apply(onag_mixed_add, g, nimber(size_numbered(random_between(0, 3))));
        ck_assert_int_eq(relation_of(g, nimber(size_numbered(random_between(8, 31)))),
                         relation_of(shrunk(g), nimber(ord_from_ui(ctx, 32))));
        pool_drain(ctx, mark);
    }
}
END_TEST

/* The sizes numbered below 32 are closed under sums, so no other move can win. */
START_TEST(the_winning_move_is_the_only_one_that_leaves_zero)
{
    for (int round = 0; round < 100; round++) {
        const size_t mark = pool_mark(ctx);
        const long size = random_between(0, 31);
        const onag_mixed *rest = nimber(size_numbered(random_between(0, 31)));
        onag_ordinal *found = NULL;
        OK(onag_heap_winning_move(ctx, &found, size_numbered(size),
                                  apply(onag_mixed_add, rest, nimber(size_numbered(size)))));
        long left = 0;
        while (left < size && relation_of(nimber(size_numbered(left)), rest) != ONAG_EQUAL) {
            left++;
        }
        ck_assert_int_eq(ord_compare(pool_adopt(ctx, found), size_numbered(left)), 0);
        pool_drain(ctx, mark);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("any stops");
    TCase *cases = add_case(suite, "properties");
    tcase_add_test(cases, sums_and_order_agree_with_play);
    tcase_add_test(cases, an_infinite_stop_acts_as_a_large_one);
    tcase_add_test(cases, an_infinite_heap_acts_as_a_remote_one);
    tcase_add_test(cases, the_winning_move_is_the_only_one_that_leaves_zero);
    return suite;
}
