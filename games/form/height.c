/* The height of a form, which depends only on the heights of its operands. */
#include "base/bignum.h"
#include "base/budget.h"
#include "games/form/form.h"

/* Over a range of k, with r(k) = 2(m - k)(n - k) / (k + 1)^2: the product of the r(k) is
 * numerator / denominator, and the sum of their running products is total / denominator. */
typedef struct ratio_run {
    mpz_t numerator;
    mpz_t denominator;
    mpz_t total;
} ratio_run;

static void run_clear(ratio_run *run)
{
    mpz_clears(run->numerator, run->denominator, run->total, NULL);
}

/* Binary splitting, for first <= k < end. Initialises the run. */
static void sum_ratios(onag_context *ctx, ratio_run *run, unsigned long m, const mpz_t n,
                       unsigned long first, unsigned long end)
{
    if (end - first == 1 || !budget_poll(ctx)) {
        mpz_init(run->numerator);
        mpz_sub_ui(run->numerator, n, first);
        mpz_mul_ui(run->numerator, run->numerator, 2 * (m - first));
        mpz_init_set_ui(run->denominator, first + 1);
        mpz_mul_ui(run->denominator, run->denominator, first + 1);
        mpz_init_set(run->total, run->numerator);
        return;
    }
    const unsigned long middle = first + (end - first) / 2;
    ratio_run later;
    sum_ratios(ctx, run, m, n, first, middle);
    sum_ratios(ctx, &later, m, n, middle, end);
    if (budget_poll(ctx)) {
        mpz_mul(run->total, run->total, later.denominator);
        mpz_addmul(run->total, run->numerator, later.total);
        mpz_mul(run->numerator, run->numerator, later.numerator);
        mpz_mul(run->denominator, run->denominator, later.denominator);
    }
    run_clear(&later);
}

/* Every pair of options gives the product an option, and heights add in a sum. So for factors of
 * heights m and n it is h(m, n) = 1 + h(m - 1, n) + h(m, n - 1) + h(m - 1, n - 1), or 0 if m or n
 * is. Then 2h + 1 is the Delannoy number, the sum over k of C(m, k) C(n, k) 2^k, whose first term
 * is 1 and whose terms have the ratios r(k). */
static game_id height_of_product(form_task *task, game_id first, game_id second)
{
    onag_context *ctx = task->ctx;
    const bool in_order = game_le(ctx, first, second);
    mpz_t views[2];
    const mpz_srcptr m = game_numerator(ctx, views[0], in_order ? first : second);
    const mpz_srcptr n = game_numerator(ctx, views[1], in_order ? second : first);
    if (failed(ctx) || mpz_sgn(m) == 0) {
        return game_zero(ctx);
    }
    const size_t bits_per_ratio = mpz_sizeinbase(m, 2) + mpz_sizeinbase(n, 2) + 1;
    if (mpz_cmp_ui(m, MAX_INTEGER_BITS / 2 / bits_per_ratio) > 0) {
        task_refuse(task, "past the limit of 2^24 bits for working out the birthday of a form");
        return NO_GAME;
    }
    ratio_run run;
    sum_ratios(ctx, &run, mpz_get_ui(m), n, 0, mpz_get_ui(m));
    game_id height = NO_GAME;
    if (!failed(ctx)) {
        mpz_divexact(run.total, run.total, run.denominator);
        height = game_dyadic(ctx, run.total, 1);
    }
    run_clear(&run);
    return height;
}

static game_id height_of_braces(form_task *task, const game_span written[2])
{
    onag_context *ctx = task->ctx;
    game_id tallest = game_integer(ctx, -1);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = 0; i < written[player].count; i++) {
            const game_id height = form_height(task, written[player].items[i]);
            tallest = game_le(ctx, height, tallest) ? tallest : height;
        }
    }
    return game_add(ctx, tallest, game_integer(ctx, 1));
}

game_id form_height(form_task *task, form_id form)
{
    game_id height = task_recall(task, MEMO_HEIGHT, form, 0);
    if (height != NO_GAME || !stack_check(task->ctx)) {
        return height;
    }
    const form_view view = form_look(task, form);
    switch (view.kind) {
    case FORM_CANONICAL:
        return game_birthday(task->ctx, view.game);
    case FORM_BRACES:
        height = height_of_braces(task, view.written);
        break;
    case FORM_NEGATIVE:
        height = form_height(task, view.x);
        break;
    case FORM_SUM:
        height = game_add(task->ctx, form_height(task, view.x), form_height(task, view.y));
        break;
    case FORM_PRODUCT:
        height = height_of_product(task, form_height(task, view.x), form_height(task, view.y));
        break;
    }
    return task_remember(task, MEMO_HEIGHT, form, 0, height);
}
