/* Conditions on one variable. In a real closed field a polynomial keeps its sign between two roots,
 * so the roots, and one number from each stretch between them, are all the cases. */
#include "proof/order/signs.h"

#include "base/budget.h"
#include "base/sort.h"
#include "surreal/gap/gap.h"

#include <onag/tree.h>

enum { MAX_LINE_DEGREE = 1000 };

/* Of a term; 0 past the last. */
static size_t degree_of(const polynomial *p, size_t index)
{
    return index < p->count && p->terms[index].monomial->count > 0
               ? p->terms[index].monomial->factors[0].exponent
               : 0;
}

/* By Horner's rule. */
static const onag_number *value_at(onag_context *ctx, const polynomial *p, const onag_number *x)
{
    const size_t mark = pool_mark(ctx);
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < p->count && budget_poll(ctx); i++) {
        const size_t step = degree_of(p, i) - degree_of(p, i + 1);
        sum = num_add(ctx, sum, p->terms[i].coefficient);
        for (size_t k = 0; k < step; k++) {
            sum = num_mul(ctx, sum, x);
        }
        sum = pool_keep(ctx, mark, sum);
    }
    return sum;
}

static const object_list *roots_of(onag_context *ctx, const polynomial *p)
{
    if (degree_of(p, 0) > MAX_LINE_DEGREE) {
        fail(ctx, ONAG_UNSUPPORTED, "signs are found up to a degree of %d", MAX_LINE_DEGREE);
        return NULL;
    }
    const onag_number *unknown = num_unknown(ctx);
    return num_roots(ctx, value_at(ctx, p, unknown), unknown);
}

/* A root, with its polynomial's place. */
typedef struct crossing {
    const onag_number *root;
    size_t index;
} crossing;

static int compare_crossings(onag_context *ctx, const void *first, const void *second)
{
    return num_compare(ctx, ((const crossing *)first)->root, ((const crossing *)second)->root);
}

/* Ascending, and then one with no root. */
static const crossing *all_crossings(onag_context *ctx, const object_list *polynomials)
{
    object_list *roots = list_new(ctx);
    size_t count = 0;
    for (size_t i = 0; i < polynomials->count && !failed(ctx); i++) {
        const object_list *found = roots_of(ctx, polynomials->items[i]);
        count += list_push(ctx, roots, found) ? found->count : 0;
    }
    crossing *all = pool_array(ctx, count + 1, sizeof *all);
    for (size_t i = 0, filled = 0; all != NULL && i < roots->count; i++) {
        const object_list *found = roots->items[i];
        for (size_t k = 0; k < found->count; k++) {
            all[filled++] = (crossing){found->items[k], i};
        }
    }
    return all != NULL && sort_items(ctx, all, count, sizeof *all, compare_crossings) ? all : NULL;
}

static bool withdraw_doubt(onag_context *ctx)
{
    return recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED);
}

/* The simplest number between, if that is known. NULL is an end of the line. */
static const onag_number *between(onag_context *ctx, const onag_number *low,
                                  const onag_number *high)
{
    const onag_number *simplest =
        gap_simplest(ctx, low != NULL ? gap_beside(ctx, low, UP) : gap_end(ctx, DOWN),
                     high != NULL ? gap_beside(ctx, high, DOWN) : gap_end(ctx, UP));
    if (!withdraw_doubt(ctx)) {
        return num_settle(ctx, simplest);
    }
    return low == NULL    ? num_sub(ctx, high, num_one(ctx))
           : high == NULL ? num_add(ctx, low, num_one(ctx))
                          : num_div(ctx, num_add(ctx, low, high), num_from_long(ctx, 2));
}

typedef struct earliest {
    const onag_number *number;
    const onag_number *birthday; /* NULL if it is not known, which counts as late */
} earliest;

static void consider(onag_context *ctx, earliest *best, const onag_number *x)
{
    onag_ordinal *out = NULL;
    const onag_number *birthday =
        num_from_ordinal(ctx, take_object(ctx, onag_number_birthday(ctx, &out, x), &out));
    /* Whether a real is dyadic can be in doubt, but not that it is born by day w. */
    if (withdraw_doubt(ctx) && num_is_real(x)) {
        birthday = num_omega(ctx);
    }
    if (best->number == NULL ||
        (birthday != NULL &&
         (best->birthday == NULL || num_compare(ctx, birthday, best->birthday) < 0))) {
        *best = (earliest){x, birthday};
    }
}

const onag_number *simplest_on_line(onag_context *ctx, const sign_problem *problem,
                                    const sign_test *test)
{
    const object_list *polynomials = problem->polynomials;
    const crossing *next = all_crossings(ctx, polynomials);
    unsigned *signs = pool_array(ctx, polynomials->count + 1, sizeof *signs);
    earliest best = {NULL, NULL};
    for (const onag_number *low = NULL; next != NULL && budget_poll(ctx);) {
        const onag_number *inside = between(ctx, low, next->root);
        for (size_t i = 0; i < polynomials->count; i++) {
            const int sign = num_sign(ctx, value_at(ctx, polynomials->items[i], inside));
            signs[i] = sign < 0 ? IS_LESS : IS_GREATER;
        }
        if (!failed(ctx) && passes_test(ctx, test, signs)) {
            consider(ctx, &best, inside);
        }
        low = next->root;
        if (low == NULL) {
            break;
        }
        /* At a root, the other polynomials have the signs that they had just before it. */
        do {
            signs[next->index] = IS_EQUAL;
        } while ((++next)->root != NULL && num_equal(ctx, next->root, low));
        if (!failed(ctx) && passes_test(ctx, test, signs)) {
            consider(ctx, &best, num_settle(ctx, low));
        }
    }
    return failed(ctx) ? NULL : best.number;
}
