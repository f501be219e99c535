/* Conway's product of two numbers in canonical form, with no multiplication.
 *
 * The subforms of such a number are its ancestors, and the options of each are the latest earlier
 * one below it and the latest above. So the recursion fills a table, with a row for each ancestor
 * of x and a column for each ancestor of y, and only three rows are needed at a time. The entries
 * are integers that count units of 2^-scale. */
#include "base/bignum.h"
#include "base/budget.h"
#include "base/memory.h"
#include "games/form/form.h"
#include "games/short/simplest.h"

/* Entries of the table, of which a long one counts several times: about a second of work. */
#define MAX_PRODUCT_ENTRIES 0x1p25

enum { BITS_PER_EXTRA_ENTRY = 512, ENTRIES_PER_POLL = 1024, NO_COLUMN = -1 };

/* The path from 0 to a number. */
typedef struct lineage {
    mpz_t view;
    mpz_srcptr numerator;
    size_t exponent;
    size_t birthday;
} lineage;

typedef struct product_table {
    size_t scale;
    size_t width;
    fmpz *row;            /* the products of one ancestor of x with each ancestor of y */
    fmpz *option_rows[2]; /* the same for its Left and Right options; NULL if it has none */
    fmpz_t bounds[2];     /* Left's and Right's best options in the entry being made */
    fmpz_t scratch;
} product_table;

/* The side on which the ancestor born on this day lies from the number. */
static onag_player side_of_ancestor(const lineage *path, size_t day)
{
    const size_t days_left = path->birthday - day;
    bool moves_outwards = days_left > path->exponent;
    if (days_left < path->exponent) {
        const mp_limb_t limb = mpz_getlimbn(path->numerator, (mp_size_t)days_left / GMP_NUMB_BITS);
        moves_outwards = (limb >> days_left % GMP_NUMB_BITS & 1U) != 0;
    }
    return moves_outwards == (mpz_sgn(path->numerator) > 0) ? ONAG_LEFT : ONAG_RIGHT;
}

/* xy = {xL y + x yL - xL yL, xR y + x yR - xR yR | xL y + x yR - xL yR, xR y + x yL - xR yL}. */
static void fill_entry(product_table *table, size_t y, const long y_options[2])
{
    fmpz *best[2] = {NULL, NULL};
    fmpz *option = table->scratch;
    for (onag_player x_side = ONAG_LEFT; x_side <= ONAG_RIGHT; x_side++) {
        const fmpz *option_row = table->option_rows[x_side];
        for (onag_player y_side = ONAG_LEFT; y_side <= ONAG_RIGHT; y_side++) {
            const long y_option = y_options[y_side];
            if (option_row == NULL || y_option == NO_COLUMN) {
                continue;
            }
            fmpz_add(option, option_row + y, table->row + y_option);
            fmpz_sub(option, option, option_row + y_option);
            const onag_player player = x_side == y_side ? ONAG_LEFT : ONAG_RIGHT;
            if (best[player] == NULL ||
                (fmpz_cmp(option, best[player]) > 0) == (player == ONAG_LEFT)) {
                best[player] = table->bounds[player];
                fmpz_swap(best[player], option);
            }
        }
    }
    simplest_dyadic(table->row + y, best[ONAG_LEFT], best[ONAG_RIGHT], table->scale);
}

static void fill_row(onag_context *ctx, product_table *table, const lineage *y)
{
    long y_options[2] = {NO_COLUMN, NO_COLUMN};
    for (size_t day = 0; day < table->width && (day % ENTRIES_PER_POLL != 0 || budget_poll(ctx));
         day++) {
        fill_entry(table, day, y_options);
        y_options[side_of_ancestor(y, day)] = (long)day;
    }
}

/* `entries` holds three rows. Returns the last entry of the table. */
static const fmpz *fill_table(onag_context *ctx, product_table *table, fmpz *entries,
                              const lineage *x, const lineage *y)
{
    fmpz *homes[2] = {entries + table->width, entries + 2 * table->width};
    table->row = entries;
    fill_row(ctx, table, y);
    for (size_t day = 0; day < x->birthday && !failed(ctx); day++) {
        const onag_player side = side_of_ancestor(x, day);
        table->option_rows[side] = table->row;
        table->row = homes[side];
        homes[side] = table->option_rows[side];
        fill_row(ctx, table, y);
    }
    return table->row + y->birthday;
}

static game_id multiply_lineages(onag_context *ctx, const lineage *x, const lineage *y)
{
    /* The product of two ancestors is a multiple of the unit, by Conway's theorem. */
    product_table table = {.scale = x->exponent + y->exponent, .width = y->birthday + 1};
    const size_t count = 3 * table.width;
    if (table.scale > FLINT_BITS / 2 && !mem_require(ctx, count * (table.scale / 8 + 64))) {
        return NO_GAME;
    }
    fmpz *entries = mem_zeroed(ctx, count, sizeof *entries);
    if (entries == NULL) {
        return NO_GAME;
    }
    mpz_t numerator;
    mpz_init(numerator);
    fmpz_get_mpz(numerator, fill_table(ctx, &table, entries, x, y));
    const game_id product = game_dyadic(ctx, numerator, table.scale);
    mpz_clear(numerator);
    for (size_t i = 0; i < count; i++) {
        fmpz_clear(entries + i);
    }
    fmpz_clear(table.bounds[ONAG_LEFT]);
    fmpz_clear(table.bounds[ONAG_RIGHT]);
    fmpz_clear(table.scratch);
    mem_free(ctx, entries);
    return product;
}

/* A birthday too late for any table is cut down to one that is still refused. */
static void trace_lineage(onag_context *ctx, lineage *path, game_id number)
{
    mpz_t view;
    const mpz_srcptr birthday = game_numerator(ctx, view, game_birthday(ctx, number));
    const bool is_near = mpz_cmp_d(birthday, MAX_PRODUCT_ENTRIES) <= 0;
    path->birthday = is_near ? mpz_get_ui(birthday) : (size_t)MAX_PRODUCT_ENTRIES + 1;
    path->numerator = game_numerator(ctx, path->view, number);
    path->exponent = game_exponent(ctx, number);
}

game_id product_of_numbers(form_task *task, game_id x, game_id y)
{
    onag_context *ctx = task->ctx;
    const game_id known = task_recall(task, MEMO_NUMBER_PRODUCT, x, y);
    if (known != NO_GAME) {
        return known;
    }
    lineage x_path;
    lineage y_path;
    trace_lineage(ctx, &x_path, x);
    trace_lineage(ctx, &y_path, y);
    if (x_path.birthday == 0 || y_path.birthday == 0) {
        return game_zero(ctx); /* there is no pair of options */
    }
    const double weight = 1 + (double)(x_path.exponent + y_path.exponent) / BITS_PER_EXTRA_ENTRY;
    const double entries = ((double)x_path.birthday + 1) * ((double)y_path.birthday + 1);
    if (entries * weight > MAX_PRODUCT_ENTRIES) {
        task_refuse(task, "past the limit of 2^25 pairs of ancestors for a product by the "
                          "definition; plain arithmetic has no such limit");
    }
    return task_remember(task, MEMO_NUMBER_PRODUCT, x, y, multiply_lineages(ctx, &x_path, &y_path));
}
