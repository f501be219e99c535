/* Sizes, names, lists, memory and threads of the engine for short games. */
#include "games/short/game.h"
#include "tests/games/short/play.h"

#include <string.h>

#define HUGE_EVEN "1000000000000000000000000000000"
#define HUGE_ODD "1000000000000000000000000000001"

static onag_game_list *born_by(size_t day)
{
    onag_game_list *games = NULL;
    OK(onag_game_born_by(ctx, &games, day));
    return games;
}

static onag_game switch_of(onag_game g)
{
    return braces(g, neg(g));
}

START_TEST(day_three_has_the_published_counts)
{
    onag_game_list *games = born_by(3);
    ck_assert_uint_eq(onag_game_list_count(games), 1474);
    size_t outcomes[4] = {0};
    size_t all_small = 0;
    size_t numbers = 0;
    for (size_t i = 0; i < onag_game_list_count(games); i++) {
        const onag_game g = onag_game_list_get(games, i);
        onag_outcome outcome = ONAG_OUTCOME_LEFT;
        OK(onag_game_outcome(ctx, &outcome, g));
        outcomes[outcome]++;
        all_small += is(g, ONAG_GAME_ALL_SMALL);
        numbers += is(g, ONAG_GAME_NUMBER);
        EXPECT((outcome == ONAG_OUTCOME_LEFT) == (compare(g, integer(0)) == ONAG_GREATER), "%zu",
               i);
    }
    ck_assert_uint_eq(outcomes[ONAG_OUTCOME_NEXT], 1039);
    ck_assert_uint_eq(outcomes[ONAG_OUTCOME_PREVIOUS], 1);
    ck_assert_uint_eq(all_small, 67);
    ck_assert_uint_eq(numbers, 15);
    ck_assert_uint_eq(onag_game_list_get(games, 1474).handle, 0);
    FAILS(onag_game_born_by(ctx, &games, 4), ONAG_LIMIT);
    onag_game_list_release(ctx, onag_game_list_retain(games));
    onag_game_list_release(ctx, games);
}

/* A digest of the text of day 3, in order. */
static uint64_t digest_of_day_three(void)
{
    onag_game_list *games = born_by(3);
    char *text = NULL;
    uint64_t digest = 0;
    for (size_t i = 0; i < onag_game_list_count(games); i++) {
        OK(onag_game_to_string(ctx, &text, onag_game_list_get(games, i), ONAG_ASCII));
        for (const char *next = text; *next != '\0'; next++) {
            digest = digest * 131 + (unsigned char)*next;
        }
        int order = 1;
        if (i > 0) {
            OK(onag_game_order(ctx, &order, onag_game_list_get(games, i),
                               onag_game_list_get(games, i - 1)));
        }
        EXPECT(order > 0, "game %zu is out of order", i);
    }
    onag_string_free(ctx, text);
    onag_game_list_release(ctx, games);
    return digest;
}

START_TEST(the_order_of_lists_ignores_history)
{
    const uint64_t fresh = digest_of_day_three();
    onag_context_reset(ctx);
    for (int i = 0; i < 500; i++) {
        random_game(3, i % 2 == 0);
    }
    ck_assert_uint_eq(digest_of_day_three(), fresh);
}

START_TEST(parts_have_no_ceiling)
{
    const onag_game g = parts(HUGE_ODD "/4", "-" HUGE_EVEN, HUGE_ODD);
    SAME(add(g, parts("-" HUGE_ODD "/4", HUGE_ODD, HUGE_EVEN)), ups_and_star(1, 1));
    SAME(times(-2, g), parts("-" HUGE_ODD "/2", "2000000000000000000000000000000", "0"));
    SAME(braces(integer(0), parts("0", HUGE_EVEN, HUGE_EVEN)), parts("0", HUGE_ODD, HUGE_ODD));
    SAME(add(switch_of(integer(1)), g), braces(add(g, integer(1)), sub(g, integer(1))));
    const onag_game up_second = braces(integer(0), ups_and_star(-1, 1));
    ck_assert_int_eq(compare(parts("0", "0", HUGE_ODD), up_second), ONAG_CONFUSED);
    ck_assert_int_eq(compare(parts("0", HUGE_ODD, "0"), up_second), ONAG_GREATER);
    mpq_t x;
    mpz_t ups;
    mpz_t nimber;
    mpq_init(x);
    mpz_inits(ups, nimber, NULL);
    OK(onag_game_to_parts(ctx, x, ups, nimber, g));
    onag_game again = {0};
    OK(onag_game_from_parts(ctx, &again, x, ups, nimber));
    SAME(again, g);
    OK(onag_game_birthday(ctx, ups, switch_of(parts(HUGE_EVEN, "0", "0"))));
    ck_assert_int_eq(mpz_cmp(ups, nimber), 0);
    onag_game_list *options = NULL;
    FAILS(onag_game_options(ctx, &options, parts("0", "0", HUGE_ODD), ONAG_LEFT), ONAG_LIMIT);
    mpq_clear(x);
    mpz_clears(ups, nimber, NULL);
}

START_TEST(sums_with_many_options)
{
    const onag_game tiny = apply(onag_game_tiny, integer(1));
    const onag_game wide = add(tiny, parts("0", "0", "40"));
    ck_assert_int_eq(compare(wide, parts("0", "0", "40")), ONAG_GREATER);
    ck_assert_int_eq(compare(wide, parts("0", "0", "39")), ONAG_CONFUSED);
    ck_assert_int_eq(compare(neg(wide), parts("0", "0", "41")), ONAG_CONFUSED);
    SAME(add(wide, parts("0", "0", "40")), tiny);
    onag_game out = {0};
    FAILS(onag_game_add(ctx, &out, tiny, parts("0", "0", "2000")), ONAG_LIMIT);
}

START_TEST(multiples_are_repeated_sums)
{
    for (int trial = 0; trial < 40; trial++) {
        const onag_game g = random_game(2, trial % 2 == 0);
        onag_game sum = integer(0);
        for (long n = 0; n < 7; n++) {
            SAME(times(n, g), sum);
            SAME(times(-n, g), neg(sum));
            sum = add(sum, g);
        }
    }
    SAME(times(1000000000001, braces(integer(1), integer(0))),
         braces(integer(500000000001), integer(500000000000)));
    mpz_t n;
    mpz_init_set_ui(n, 1000000);
    onag_game out = {0};
    FAILS(onag_game_mul_mpz(ctx, &out, apply(onag_game_tiny, integer(1)), n), ONAG_LIMIT);
    mpz_clear(n);
}

START_TEST(many_options_take_no_quadratic_work)
{
    enum { COUNT = 30000 };
    static onag_game nimbers[COUNT];
    for (long i = 0; i < COUNT; i++) {
        nimbers[i] = ups_and_star(0, i == 20000 ? 0 : i);
    }
    onag_game g = {0};
    OK(onag_game_from_options(ctx, &g, nimbers, COUNT, nimbers, COUNT));
    SAME(g, ups_and_star(0, 20000));
}

START_TEST(games_print_by_their_names)
{
    const onag_game tiny = apply(onag_game_tiny, integer(2));
    const onag_game pair[] = {parts("1", "0", "1"), integer(1)};
    const onag_game negatives[] = {neg(pair[0]), neg(pair[1])};
    onag_game wide = {0};
    OK(onag_game_from_options(ctx, &wide, pair, 2, negatives, 2));
    const struct {
        onag_game g;
        const char *text[3];
    } names[] = {
        {parts("-1/2", "-1", "1"), {"-1/2v*", "−1/2↓∗", "-\\frac{1}{2}{\\downarrow}{\\ast}"}},
        {parts("1", "2", "0"), {"1^^", "1⇑", "1{\\Uparrow}"}},
        {parts("1", "0", "2"), {"1 + *2", "1 + ∗2", "1 + {\\ast}2"}},
        {parts("1", "-3", "0"), {"1 + v3", "1 + ↓3", "1 + {\\downarrow}3"}},
        {ups_and_star(8, 2), {"^8*2", "↑8∗2", "{\\uparrow}8{\\ast}2"}},
        {switch_of(integer(1)), {"+-1", "±1", "\\pm 1"}},
        {switch_of(pair[0]), {"+-(1*)", "±(1∗)", "\\pm (1{\\ast})"}},
        {wide, {"+-{1, 1*}", "±{1, 1∗}", "\\pm \\{1, 1{\\ast}\\}"}},
        {tiny, {"tiny(2)", "tiny(2)", "\\operatorname{tiny}(2)"}},
        {sub(integer(3), tiny), {"3 + miny(2)", "3 + miny(2)", "3 + \\operatorname{miny}(2)"}},
        {braces(integer(2), integer(0)), {"{2|0}", "{2|0}", "\\{2 \\mid 0\\}"}},
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
            PRINTS(names[i].g, notation, names[i].text[notation]);
        }
    }
    PRINTS(apply(onag_game_miny, braces(integer(1), integer(0))), ONAG_ASCII, "miny({1|0})");
    PRINTS(apply(onag_game_tiny, ups_and_star(1, 1)), ONAG_ASCII, "{0|{0|v*}}");
    char *text = NULL;
    OK(onag_game_brackets(ctx, &text, ups_and_star(1, 0)));
    ck_assert_str_eq(text, "++-++-+---");
    onag_string_free(ctx, text);
}

START_TEST(huge_games_are_abbreviated)
{
    onag_game g = integer(0);
    for (long k = 0; k < 30; k++) {
        g = add(g, switch_of(integer(k + 1)));
    }
    char *text = NULL;
    OK(onag_game_to_string(ctx, &text, g, ONAG_ASCII));
    EXPECT(strstr(text, "...") != NULL && strlen(text) > 100 && strlen(text) < 5000, "%.200s",
           text);
    /* Forty options that are confused with each other, given in either order. */
    onag_game wide[2][40];
    for (long k = 0; k < 40; k++) {
        wide[0][k] = wide[1][39 - k] = add(integer(1000), ups_and_star(0, k));
    }
    onag_game twice[2];
    for (size_t i = 0; i < 2; i++) {
        OK(onag_game_from_options(ctx, &twice[i], wide[i], 40, &g, 1));
    }
    SAME(twice[0], twice[1]);
    OK(onag_game_to_string(ctx, &text, twice[0], ONAG_ASCII));
    EXPECT(strstr(text, "1000 + *11, ...|") != NULL, "%.300s", text);
    onag_string_free(ctx, text);
}

START_TEST(classes_of_games)
{
    const onag_game star = ups_and_star(0, 1);
    const onag_game hot = switch_of(integer(1));
    const onag_game tiny = apply(onag_game_tiny, integer(1));
    const onag_game games[] = {
        integer(2), fraction(1, 2), star, ups_and_star(1, 0), add(star, integer(1)), tiny,
        hot,        add(hot, star)};
    static const char *const members[] = {
        [ONAG_GAME_INTEGER] = "x.......",     [ONAG_GAME_NUMBER] = "xx......",
        [ONAG_GAME_NIMBER] = "..x.....",      [ONAG_GAME_NUMBER_UP_STAR] = "xxxxx...",
        [ONAG_GAME_NUMBERISH] = "xxxxxx..",   [ONAG_GAME_INFINITESIMAL] = "..xx.x..",
        [ONAG_GAME_ALL_SMALL] = "..xx....",   [ONAG_GAME_SWITCH] = "......xx",
        [ONAG_GAME_NUMBER_TINY] = "xx...x..", [ONAG_GAME_EVEN_TEMPERED] = "xx.....x",
        [ONAG_GAME_ODD_TEMPERED] = "..x.x.x."};
    for (size_t kind = 0; kind < sizeof members / sizeof *members; kind++) {
        for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
            EXPECT(is(games[i], (onag_game_class)kind) == (members[kind][i] == 'x'),
                   "game %zu in class %zu", i, kind);
        }
    }
}

START_TEST(bad_arguments_are_refused)
{
    const onag_game star = ups_and_star(0, 1);
    onag_game out = star;
    bool truth = false;
    mpq_t x;
    mpz_t n;
    mpq_init(x);
    mpz_init_set_si(n, -1);
    FAILS(onag_game_neg(ctx, &out, (onag_game){0}), ONAG_DOMAIN);
    FAILS(onag_game_add(ctx, &out, star, (onag_game){1U << 30U}), ONAG_DOMAIN);
    FAILS(onag_game_stop(ctx, &out, star, (onag_player)2), ONAG_DOMAIN);
    FAILS(onag_game_is(ctx, &truth, star, (onag_game_class)99), ONAG_DOMAIN);
    FAILS(onag_game_from_parts(ctx, &out, x, n, n), ONAG_DOMAIN);
    FAILS(onag_game_to_mpq(ctx, x, star), ONAG_DOMAIN);
    FAILS(onag_game_to_parts(ctx, x, n, n, switch_of(integer(1))), ONAG_DOMAIN);
    mpq_set_si(x, 1, 6);
    FAILS(onag_game_from_mpq(ctx, &out, x), ONAG_DOMAIN);
    SAME(out, star);
    mpq_clear(x);
    mpz_clear(n);
}

START_TEST(rollback_keeps_old_games_and_returns_memory)
{
    enum { KEPT = 200 };
    onag_game kept[KEPT];
    for (size_t i = 0; i < KEPT; i++) {
        kept[i] = add(random_game(3, false), random_game(2, false));
    }
    onag_context_checkpoint(ctx);
    const size_t before = onag_context_memory(ctx);
    onag_context_set_max_memory(ctx, before + (2U << 20U));
    onag_game sum = integer(0);
    onag_status status = ONAG_OK;
    for (size_t i = 0; status == ONAG_OK && i < KEPT; i++) {
        status = onag_game_add(ctx, &sum, sum, kept[i]);
    }
    FAILS(status, ONAG_LIMIT);
    onag_context_rollback(ctx);
    ck_assert_uint_le(onag_context_memory(ctx), before);
    onag_context_set_max_memory(ctx, 0);
    for (size_t i = 1; i < KEPT; i++) {
        SAME(neg(neg(kept[i])), kept[i]);
        SAME(sub(add(kept[i], ups_and_star(1, 0)), ups_and_star(1, 0)), kept[i]);
    }
}

START_TEST(a_record_larger_than_a_chunk_rolls_back)
{
    const onag_game nimber = ups_and_star(0, 70000);
    onag_context_checkpoint(ctx);
    const size_t before = onag_context_memory(ctx);
    onag_game_list *options = NULL;
    OK(onag_game_options(ctx, &options, nimber, ONAG_RIGHT));
    SAME(onag_game_list_get(options, 69999), ups_and_star(0, 69999));
    onag_game_list_release(ctx, options);
    onag_context_rollback(ctx);
    ck_assert_uint_le(onag_context_memory(ctx), before);
    SAME(add(nimber, ups_and_star(0, 1)), ups_and_star(0, 70001));
}

enum { WORKERS = 4, TABLE_SIDE = 120 };

typedef struct addition_table {
    game_id games[TABLE_SIDE];
    game_id sums[WORKERS][TABLE_SIDE][TABLE_SIDE];
} addition_table;

/* Every worker makes every sum, each in its own order, so that they race to intern the same games.
 */
static void add_all(onag_context *context, unsigned index, void *job)
{
    addition_table *table = job;
    for (size_t row = 0; row < TABLE_SIDE; row++) {
        const size_t i = (row + index) % TABLE_SIDE;
        for (size_t j = 0; j < TABLE_SIDE; j++) {
            table->sums[index][i][j] = game_add(context, table->games[i], table->games[j]);
        }
    }
}

START_TEST(workers_agree_on_every_handle)
{
    static addition_table table;
    for (size_t i = 0; i < TABLE_SIDE; i++) {
        table.games[i] = checked_game(ctx, random_game(3, i % 4 == 0));
    }
    onag_context_checkpoint(ctx);
    games_run_workers(ctx, WORKERS, add_all, &table);
    OK(finish(ctx));
    for (size_t i = 1; i < WORKERS; i++) {
        EXPECT(memcmp(table.sums[0], table.sums[i], sizeof table.sums[0]) == 0, "worker %zu", i);
    }
    for (size_t i = 1; i < TABLE_SIDE; i++) {
        const onag_game sum = public_game(ctx, table.sums[0][i][i - 1]);
        SAME(sub(sum, public_game(ctx, table.games[i])), public_game(ctx, table.games[i - 1]));
    }
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("engine of games");
    TCase *engine = add_case(suite, "engine");
    tcase_add_test(engine, day_three_has_the_published_counts);
    tcase_add_test(engine, the_order_of_lists_ignores_history);
    tcase_add_test(engine, parts_have_no_ceiling);
    tcase_add_test(engine, sums_with_many_options);
    tcase_add_test(engine, multiples_are_repeated_sums);
    tcase_add_test(engine, many_options_take_no_quadratic_work);
    tcase_add_test(engine, games_print_by_their_names);
    tcase_add_test(engine, huge_games_are_abbreviated);
    tcase_add_test(engine, classes_of_games);
    tcase_add_test(engine, bad_arguments_are_refused);
    tcase_add_test(engine, rollback_keeps_old_games_and_returns_memory);
    tcase_add_test(engine, a_record_larger_than_a_chunk_rolls_back);
    tcase_add_test(engine, workers_agree_on_every_handle);
    return suite;
}
