#include "games/misere/tally.h"

#include "base/budget.h"

/* A sum that is doubled again and again has too many terms to visit. */
enum { MAX_OPENED_SUMS = 1 << 12 };

void tally_start(misere_tally *tally)
{
    *tally = (misere_tally){.has_only_nimbers = true, .has_only_numbers = true};
    mpz_inits(tally->nim_sum, tally->lead, tally->integers, tally->other_height, NULL);
}

void tally_free(misere_tally *tally)
{
    mpz_clears(tally->nim_sum, tally->lead, tally->integers, tally->other_height, NULL);
}

static void add_integer(onag_context *ctx, mpz_t sum, game_id n)
{
    mpz_t view;
    mpz_add(sum, sum, game_numerator(ctx, view, n));
}

/* The owner of a number needs a move for each unit in it, and for each binary digit 1 after. */
static void add_to_lead(onag_context *ctx, mpz_t lead, game_id x)
{
    mpz_t view;
    const mpz_srcptr numerator = game_numerator(ctx, view, x);
    mpz_t part;
    mpz_init(part);
    mpz_tdiv_q_2exp(part, numerator, game_exponent(ctx, x));
    mpz_add(lead, lead, part);
    mpz_tdiv_r_2exp(part, numerator, game_exponent(ctx, x));
    mpz_abs(part, part);
    (mpz_sgn(numerator) > 0 ? mpz_add_ui : mpz_sub_ui)(lead, lead, mpz_popcount(part));
    mpz_clear(part);
}

static void add_canonical(onag_context *ctx, misere_tally *tally, game_id g)
{
    up_star parts;
    if (game_is(ctx, g, ONAG_GAME_NIMBER) && game_parts(ctx, g, &parts)) {
        mpz_t view;
        const mpz_srcptr heap = game_numerator(ctx, view, parts.nimber);
        mpz_xor(tally->nim_sum, tally->nim_sum, heap);
        tally->has_large_heap = tally->has_large_heap || mpz_cmp_ui(heap, 1) > 0;
    } else {
        tally->has_only_nimbers = false;
    }
    if (game_is_number(ctx, g)) {
        add_to_lead(ctx, tally->lead, g);
    } else {
        tally->has_only_numbers = false;
    }
    if (game_is(ctx, g, ONAG_GAME_INTEGER)) {
        add_integer(ctx, tally->integers, g);
    } else {
        add_integer(ctx, tally->other_height, game_birthday(ctx, g));
    }
}

/* The value of a form that sums, negatives and products make from canonical integers; otherwise
 * NO_GAME. In such a form each move costs the mover exactly 1, since an option of xy is
 * xy - (x - x')(y - y'). So whoever is ahead has a move. */
static game_id integer_value(const form_task *task, form_id form)
{
    onag_context *ctx = task->ctx;
    const form_view view = form_look(task, form);
    game_id n = view.kind == FORM_CANONICAL ? view.game : task_recall(task, MEMO_INTEGER, form, 0);
    if (n == NO_GAME && view.kind != FORM_BRACES && stack_check(ctx)) {
        const game_id x = integer_value(task, view.x);
        const game_id y = view.kind == FORM_NEGATIVE ? x : integer_value(task, view.y);
        mpz_t factor;
        if (x == NO_GAME || y == NO_GAME) {
            n = game_nimber(ctx, 1);
        } else if (view.kind == FORM_PRODUCT) {
            n = game_multiple(ctx, x, game_numerator(ctx, factor, y));
        } else {
            n = view.kind == FORM_SUM ? game_add(ctx, x, y) : game_neg(ctx, x);
        }
        task_remember(task, MEMO_INTEGER, form, 0, n);
    }
    return n != NO_GAME && game_is(ctx, n, ONAG_GAME_INTEGER) ? n : NO_GAME;
}

static void add_other(const form_task *task, misere_tally *tally, form_id form, bool is_negated)
{
    onag_context *ctx = task->ctx;
    tally->has_only_nimbers = tally->has_only_numbers = false;
    const game_id n = integer_value(task, form);
    if (n != NO_GAME) {
        add_integer(ctx, tally->integers, is_negated ? game_neg(ctx, n) : n);
    } else if (!tally->has_unknown_height) {
        form_task attempt = *task;
        add_integer(ctx, tally->other_height, form_height(&attempt, form));
        tally->has_unknown_height = task_recover(&attempt);
    }
}

void tally_add(form_task *task, misere_tally *tally, form_id form, bool is_negated)
{
    onag_context *ctx = task->ctx;
    if (!stack_check(ctx)) {
        return;
    }
    const form_view view = form_look(task, form);
    if (view.kind == FORM_CANONICAL) {
        add_canonical(ctx, tally, is_negated ? game_neg(ctx, view.game) : view.game);
    } else if (view.kind == FORM_NEGATIVE) {
        tally_add(task, tally, view.x, !is_negated);
    } else if (view.kind == FORM_SUM && ++tally->opened_sums <= MAX_OPENED_SUMS) {
        tally_add(task, tally, view.x, is_negated);
        tally_add(task, tally, view.y, is_negated);
    } else {
        add_other(task, tally, form, is_negated);
    }
}

form_id tally_recognise(const form_task *task, form_id form)
{
    if (integer_value(task, form) != NO_GAME || failed(task->ctx)) {
        return form;
    }
    form_task attempt = *task;
    const form_id canonical = form_canonical(form_value(&attempt, form));
    const bool is_same = forms_are_identical(&attempt, canonical, form);
    return !task_recover(&attempt) && is_same ? canonical : form;
}

bool tally_decides(const misere_tally *tally, onag_outcome *outcome)
{
    if (tally->has_only_nimbers) {
        /* Bouton: as in normal play, but the other way round once every heap is 0 or 1. */
        const bool mover_wins = mpz_cmp_ui(tally->nim_sum, !tally->has_large_heap) != 0;
        *outcome = outcome_of(mover_wins, mover_wins);
    } else if (tally->has_only_numbers) {
        /* Milley and Renault, on dead-ending games: whoever uses up their numbers first wins. */
        *outcome = outcome_of(mpz_sgn(tally->lead) <= 0, mpz_sgn(tally->lead) >= 0);
    } else if (!tally->has_unknown_height &&
               (mpz_sgn(tally->other_height) == 0 ||
                mpz_cmpabs(tally->integers, tally->other_height) > 0)) {
        /* Whoever is ahead in the integers stays so through all other moves, and never runs out. */
        *outcome = outcome_of(mpz_sgn(tally->integers) <= 0, mpz_sgn(tally->integers) >= 0);
    } else {
        return false;
    }
    return true;
}
