/* Handles of games and forms that a rollback or a reset has freed. */
#include "base/context.h"
#include "base/handles.h"
#include "tests/support/support.h"

#include <onag/onag.h>

static onag_game integer(long n)
{
    onag_game g = {0};
    OK(onag_game_from_long(ctx, &g, n));
    return g;
}

/* {n | 0}, as it is written. */
static onag_form braces(long n)
{
    onag_form sides[2] = {{0}, {0}};
    OK(onag_form_from_game(ctx, &sides[0], integer(n)));
    OK(onag_form_from_game(ctx, &sides[1], integer(0)));
    OK(onag_form_from_options(ctx, &sides[0], &sides[0], 1, &sides[1], 1));
    return sides[0];
}

static onag_game value_of(onag_form form)
{
    onag_game g = {0};
    OK(onag_form_value(ctx, &g, form));
    return g;
}

START_TEST(whatever_holds_a_freed_game_is_refused)
{
    onag_context_checkpoint(ctx);
    onag_form form = braces(7);
    onag_game g = value_of(form);
    onag_form canonical = {0};
    onag_position *positions[2] = {NULL, NULL};
    onag_thermograph *walls = NULL;
    onag_number *x = NULL;
    onag_mixed *mixed = NULL;
    OK(onag_form_from_game(ctx, &canonical, g));
    OK(onag_position_from_game(ctx, &positions[0], g));
    OK(onag_position_from_form(ctx, &positions[1], form));
    OK(onag_game_thermograph(ctx, &walls, g));
    OK(onag_number_from_game(ctx, &x, integer(1)));
    OK(onag_mixed_make(ctx, &mixed, x, g));
    onag_game sum = {0};
    OK(onag_game_add(ctx, &sum, g, g));

    (_i == 0 ? onag_context_rollback : onag_context_reset)(ctx);
    for (long n = 8; n < 200; n++) {
        value_of(braces(n));
    }

    onag_outcome outcome = ONAG_OUTCOME_NEXT;
    char *text = NULL;
    onag_position_list *moves = NULL;
    FAILS(onag_game_neg(ctx, &g, g), ONAG_DOMAIN);
    FAILS(onag_game_add(ctx, &sum, g, g), ONAG_DOMAIN);
    FAILS(onag_game_sub(ctx, &sum, g, g), ONAG_DOMAIN);
    FAILS(onag_form_neg(ctx, &form, form), ONAG_DOMAIN);
    FAILS(onag_form_neg(ctx, &form, canonical), ONAG_DOMAIN);
    FAILS(onag_thermograph_to_string(ctx, &text, walls, ONAG_ASCII), ONAG_DOMAIN);
    FAILS(onag_mixed_outcome(ctx, &outcome, mixed), ONAG_DOMAIN);
    FAILS(onag_mixed_to_string(ctx, &text, mixed, ONAG_ASCII), ONAG_DOMAIN);
    for (size_t i = 0; i < 2; i++) {
        FAILS(onag_position_value(ctx, &g, positions[i]), ONAG_DOMAIN);
        FAILS(onag_position_outcome(ctx, &outcome, positions[i]), ONAG_DOMAIN);
        FAILS(onag_position_misere_outcome(ctx, &outcome, positions[i]), ONAG_DOMAIN);
        FAILS(onag_position_moves(ctx, &moves, positions[i], ONAG_LEFT), ONAG_DOMAIN);
        FAILS(onag_position_to_string(ctx, &text, positions[i]), ONAG_DOMAIN);
        onag_position_release(ctx, positions[i]);
    }
    onag_thermograph_release(ctx, walls);
    onag_mixed_release(ctx, mixed);
    onag_number_release(ctx, x);
}
END_TEST

/* The second run starts just before the count of handles goes round. */
START_TEST(kept_handles_last_and_freed_ones_do_not)
{
    enum { ROUNDS = 300, MOST = 400 };
    static onag_game kept[ROUNDS];
    static onag_form kept_forms[ROUNDS];
    static onag_game freed[ROUNDS];
    ctx->latest_game_handle = ctx->latest_form_handle = _i == 0 ? 0 : MAX_HANDLE - 500;
    for (long round = 0; round < ROUNDS; round++) {
        kept[round] = integer(round);
        kept_forms[round] = braces(round);
        onag_context_checkpoint(ctx);
        for (long n = random_between(0, 1) == 0 ? 1 : random_between(1, MOST); n > 0; n--) {
            freed[round] = integer(ROUNDS + n);
            braces(ROUNDS + n);
        }
        onag_context_rollback(ctx);
        for (long i = 0; i <= round; i++) {
            onag_game g = {0};
            onag_form form = {0};
            EXPECT(integer(i).handle == kept[i].handle, "%ld has a new handle", i);
            EXPECT(braces(i).handle == kept_forms[i].handle, "{%ld|0} has a new handle", i);
            OK(onag_game_add(ctx, &g, kept[i], kept[0]));
            EXPECT(g.handle == kept[i].handle, "the handle of %ld names another game", i);
            OK(onag_form_neg(ctx, &form, kept_forms[i]));
            FAILS(onag_game_neg(ctx, &g, freed[i]), ONAG_DOMAIN);
        }
    }
}
END_TEST

START_TEST(an_old_game_first_seen_after_the_checkpoint_lasts)
{
    onag_game tiny = {0};
    onag_game_list *options = NULL;
    OK(onag_game_tiny(ctx, &tiny, integer(5)));
    onag_context_checkpoint(ctx);
    OK(onag_game_options(ctx, &options, tiny, ONAG_RIGHT));
    integer(99);
    onag_context_rollback(ctx);
    onag_game stop = {0};
    OK(onag_game_stop(ctx, &stop, onag_game_list_get(options, 0), ONAG_RIGHT));
    ck_assert_uint_eq(stop.handle, integer(-5).handle);
    onag_game_list_release(ctx, options);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("handles");
    TCase *handles = add_case(suite, "handles");
    tcase_add_loop_test(handles, whatever_holds_a_freed_game_is_refused, 0, 2);
    tcase_add_loop_test(handles, kept_handles_last_and_freed_ones_do_not, 0, 2);
    tcase_add_test(handles, an_old_game_first_seen_after_the_checkpoint_lasts);
    return suite;
}
