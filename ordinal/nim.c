/* Ordinals as nimbers. */
#include "ordinal/ordinal.h"

#include "base/budget.h"
#include "ordinal/nim_tower.h"

/* w^e*2^k is 2^(w*e + k), so the binary digits of an ordinal are those of its coefficients. */
const ordinal *ord_nim_add(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    return ord_merge(ctx, a, b, fmpz_xor);
}

/* The digits of n in base p are the powers of p's generators in w^(w^rank * n). */
static const nim_element *times_generators(const nim_tower *tower, const nim_element *factor,
                                           const ordinal_term *term)
{
    onag_context *ctx = tower->ctx;
    if (!ord_is_finite(term->exponent)) {
        fail(ctx, ONAG_UNSUPPORTED, "nim products are known only for ordinals below w^w^w");
        return NULL;
    }
    nim_generator generator = nim_reach(tower, ord_finite_part(term->exponent));
    fmpz_t rest;
    fmpz_init_set(rest, &term->coefficient);
    for (; !fmpz_is_zero(rest) && budget_poll(ctx); generator.height++) {
        factor = nim_monomial(tower, factor, generator, fmpz_fdiv_ui(rest, generator.prime));
        fmpz_fdiv_q_ui(rest, rest, generator.prime);
    }
    fmpz_clear(rest);
    return factor;
}

static const nim_element *to_element(const nim_tower *tower, const ordinal *a)
{
    onag_context *ctx = tower->ctx;
    const nim_element *sum = tower->zero;
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < a->count; i++) {
        const ordinal *exponent = a->terms[i].exponent;
        const nim_element *monomial = nim_finite(tower, &a->terms[i].coefficient);
        for (size_t k = exponent->count; k-- > 0 && !failed(ctx);) {
            monomial = times_generators(tower, monomial, &exponent->terms[k]);
        }
        sum = pool_keep(ctx, mark, nim_add(tower, sum, monomial));
    }
    return sum;
}

/* Appends the terms of w^exponent * a, in Cantor's sense. */
static void append_terms(onag_context *ctx, ordinal *draft, const ordinal *exponent,
                         const nim_element *a)
{
    if (a->count == 0) {
        ord_append(ctx, draft, exponent, &a->finite);
        return;
    }
    const size_t mark = pool_mark(ctx);
    fmpz_t step;
    fmpz_init(step);
    for (size_t i = a->count; i-- > 0 && stack_check(ctx) && budget_poll(ctx);) {
        if (a->coefficients[i]->terms != 0) {
            fmpz_set_ui(step, a->generator.prime);
            fmpz_pow_ui(step, step, a->generator.height);
            fmpz_mul_ui(step, step, i);
            const ordinal *more = ord_monomial(ctx, ord_from_ui(ctx, a->generator.rank), step);
            append_terms(ctx, draft, ord_add(ctx, exponent, more), a->coefficients[i]);
            pool_drain(ctx, mark);
        }
    }
    fmpz_clear(step);
}

static const ordinal *from_element(onag_context *ctx, const nim_element *a)
{
    if (failed(ctx)) {
        return NULL;
    }
    ordinal *draft = ord_draft(ctx, a->terms);
    append_terms(ctx, draft, ord_from_ui(ctx, 0), a);
    return ord_seal(ctx, draft);
}

const ordinal *ord_nim_mul(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    const nim_tower tower = nim_start(ctx);
    return from_element(ctx, nim_mul(&tower, to_element(&tower, a), to_element(&tower, b)));
}

const ordinal *ord_nim_inv(onag_context *ctx, const ordinal *a)
{
    return ord_nim_pow(ctx, a, &(fmpz){-1});
}

const ordinal *ord_nim_pow(onag_context *ctx, const ordinal *a, const fmpz_t n)
{
    const nim_tower tower = nim_start(ctx);
    return from_element(ctx, nim_pow(&tower, to_element(&tower, a), n));
}
