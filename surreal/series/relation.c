#include "surreal/series/relation.h"

#include "base/budget.h"
#include "surreal/series/allowance.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/leading.h"
#include "surreal/series/prover.h"
#include "surreal/series/rewrite.h"

/* Confirming a relation multiplies out the powers of units. */
enum { MAX_UNIT_POWER = 2000 };

/* FOUND and NONE are both proved. */
typedef enum relation_kind { RELATION_FOUND, RELATION_NONE, RELATION_UNKNOWN } relation_kind;

typedef struct relation {
    relation_kind kind;
    const onag_number *monomial; /* in other generators, and equal to the value of this one */
} relation;

/* A monomial, and the leading term of its logarithm. */
typedef struct row {
    const onag_number *monomial;
    term leading;
} row;

typedef struct echelon {
    onag_context *ctx;
    size_t precision;
    row *rows; /* with distinct leading exponents */
    size_t count;
} echelon;

/* Divides a monomial by powers of the rows until its logarithm has a new leading exponent. */
static search_result reduce(const echelon *basis, row *next)
{
    onag_context *ctx = basis->ctx;
    for (;;) {
        /* A logarithm that is zero would be expanded in vain, which can cost far more than a proof.
         */
        const onag_number *log = monomial_log(ctx, next->monomial);
        const uint64_t outer = allow_work(ctx, GLANCE_WORK * basis->precision * basis->precision);
        search_result found = leading_within(ctx, &next->leading, log, basis->precision);
        found = ran_out(ctx, outer) ? SEARCH_VANISHES_SO_FAR : found;
        const row *match = basis->rows;
        const row *const end = basis->rows + basis->count;
        while (found == SEARCH_FOUND && match < end &&
               !num_equal(ctx, match->leading.exponent, next->leading.exponent)) {
            match++;
        }
        if (found != SEARCH_FOUND || match == end) {
            return found;
        }
        const onag_number *power =
            num_div(ctx, next->leading.coefficient, match->leading.coefficient);
        next->monomial = num_sub(ctx, next->monomial, num_mul(ctx, power, match->monomial));
    }
}

static bool has_small_powers(onag_context *ctx, const onag_number *monomial)
{
    for (size_t i = 0; i < num_term_count(monomial); i++) {
        const term factor = monomial->terms[i];
        const generator *g = symbol_generator(factor.exponent);
        if (g->kind->is_reducible != NULL && g->kind->is_reducible(ctx, g, factor.coefficient) &&
            num_compare(ctx, num_abs(ctx, factor.coefficient), num_from_long(ctx, MAX_UNIT_POWER)) >
                0) {
            return false;
        }
    }
    return true;
}

static bool confirms(onag_context *ctx, const generator *g, const onag_number *monomial,
                     size_t effort)
{
    return has_small_powers(ctx, monomial) &&
           proves_zero(ctx, g->kind->mismatch(ctx, g, monomial), effort);
}

static relation find_relation(onag_context *ctx, const generator *g, const object_list *others,
                              size_t effort)
{
    const relation unknown = {RELATION_UNKNOWN, NULL};
    if (failed(ctx)) {
        return unknown;
    }
    /* n logarithms can need n terms to tell apart. */
    echelon basis = {ctx, effort + others->count, pool_array(ctx, others->count, sizeof(row)), 0};
    bool spans_all = true;
    for (size_t i = 0; i < others->count && budget_poll(ctx); i++) {
        const generator *other = others->items[i];
        if (other != g && generator_is_exponential(other)) {
            row *next = &basis.rows[basis.count];
            next->monomial = monomial_of(ctx, other, FACE_VALUE, num_one(ctx));
            const search_result found = reduce(&basis, next);
            basis.count += found == SEARCH_FOUND;
            spans_all = spans_all && found != SEARCH_VANISHES_SO_FAR;
        }
    }
    const onag_number *itself = monomial_of(ctx, g, FACE_VALUE, num_one(ctx));
    row rest = {.monomial = itself};
    if (failed(ctx) || reduce(&basis, &rest) == SEARCH_FOUND) {
        return (relation){spans_all && !failed(ctx) ? RELATION_NONE : RELATION_UNKNOWN, NULL};
    }
    const onag_number *monomial = num_sub(ctx, itself, rest.monomial);
    return confirms(ctx, g, monomial, effort) ? (relation){RELATION_FOUND, monomial} : unknown;
}

static const onag_number *power_of_monomial(onag_context *ctx, const onag_number *monomial,
                                            symbol_face face, const onag_number *power)
{
    return face == FACE_LOG ? num_pow(ctx, monomial_log(ctx, monomial), power)
                            : monomial_value(ctx, num_mul(ctx, monomial, power));
}

const onag_number *eliminate_exponential(onag_context *ctx, const onag_number *x,
                                         const generator *g, const object_list *others,
                                         size_t effort)
{
    const relation law = find_relation(ctx, g, others, effort);
    return law.kind == RELATION_FOUND
               ? series_substitute(ctx, x, g, power_of_monomial, law.monomial)
               : NULL;
}

bool exponential_is_independent(onag_context *ctx, const generator *g, const object_list *older,
                                size_t effort)
{
    return find_relation(ctx, g, older, effort).kind == RELATION_NONE;
}
