/* What the algebra, the expansions and the prover need to know of a kind of generator.
 *
 * A new kind is one file in kinds/ that fills in this table, and one line at the end of this file.
 * Only `expand` and `write` are required. A kind with nothing else is an infinitesimal of which no
 * law is known: its terms and signs are found, and what cancels as a polynomial in it is proved
 * zero. */
#ifndef SURREAL_SERIES_KIND_H
#define SURREAL_SERIES_KIND_H

#include "base/writer.h"
#include "surreal/series/expansion.h"
#include "surreal/series/generator.h"

struct tail;

struct generator_kind {
    /* The start of symbol^power along a scale that is no narrower than the generator's. The power
     * is 1 unless the symbol is exponential. */
    truncated (*expand)(expander *work, const generator *g, symbol_face face,
                        const onag_number *power);

    /* symbol^power, in text that reads back. */
    onag_precedence (*write)(writer *out, const generator *g, symbol_face face,
                             const onag_number *power);

    /* symbol^power of the generator of this kind that has another definition; see rewrite.h. */
    const onag_number *(*with_definition)(onag_context *ctx, const object_list *definition,
                                          symbol_face face, const onag_number *power);

    /* The derivative of the value or, for an exponential kind, of its log. `derivatives` are those
     * of the definition. */
    const onag_number *(*derivative)(onag_context *ctx, const generator *g,
                                     const object_list *derivatives);

    /* The logarithm, for a kind that is *exponential*: its value is 1 plus an infinitesimal, and
     * takes any real power. The value of any other kind is infinitesimal, with natural powers. */
    const onag_number *(*log)(onag_context *ctx, const generator *g);

    /* Of an exponential kind: a number without g that is zero just when g equals the monomial. */
    const onag_number *(*mismatch)(onag_context *ctx, const generator *g,
                                   const onag_number *monomial);

    /* Whether a power of the value is never stored, and what is written in its place. */
    bool (*is_reducible)(onag_context *ctx, const generator *g, const onag_number *power);
    const onag_number *(*reduce)(onag_context *ctx, const generator *g, const onag_number *power);

    /* For a kind that is *algebraic* over the older generators: a polynomial of which
     * value^(1/order) is a simple root. The order is 1 unless the kind is exponential. */
    const polynomial *(*equation)(onag_context *ctx, const generator *g, const onag_number *order);

    /* A factor of that polynomial that still has the root, found with the help of `others`. */
    const polynomial *(*narrow_equation)(onag_context *ctx, const generator *g,
                                         const object_list *others, size_t effort);

    /* x, whose newest generator is g, with g removed by a law that ties it to `others`. NULL, with
     * no failure, if no law is found within `effort` terms. */
    const onag_number *(*eliminate)(onag_context *ctx, const onag_number *x, const generator *g,
                                    const object_list *others, size_t effort);

    /* Whether it is proved that no law but its equation ties g to w and to `older`. */
    bool (*is_independent)(onag_context *ctx, const generator *g, const object_list *older,
                           size_t effort);

    /* For a kind that knows its terms: measures the signs of x, whose newest generator is g, if it
     * can; see signs/tail.h. */
    void (*measure_tail)(onag_context *ctx, struct tail *out, const onag_number *x,
                         const generator *g);

    /* For a kind whose generators may have no scale: the sum of the first `count` terms, with a
     * bound on the exponents of the rest; and whether all its exponents exceed this one. */
    const onag_number *(*partial_sum)(onag_context *ctx, const onag_number **next_exponent,
                                      const generator *g, size_t count);
    bool (*lies_above)(onag_context *ctx, const generator *g, const onag_number *exponent);

    /* A variable has no value, so nothing to expand, and no two are the same. */
    bool is_variable;
};

static inline bool generator_is_exponential(const generator *g)
{
    return g->kind->log != NULL;
}

/* Whether it is a function of the numbers that define it, whatever their scale. */
static inline bool generator_is_function(const generator *g)
{
    return g->kind->with_definition != NULL;
}

static inline bool generator_is_algebraic(const generator *g)
{
    return g->kind->equation != NULL;
}

extern const generator_kind EXP_GENERATOR;     /* exp(y), defined by the infinitesimal y */
extern const generator_kind UNIT_GENERATOR;    /* 1 plus an infinitesimal, defined by itself */
extern const generator_kind ROOT_GENERATOR;    /* defined by a polynomial; see hensel_root */
extern const generator_kind UNKNOWN_GENERATOR; /* the variable of a polynomial */

#endif
