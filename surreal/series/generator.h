/* The series that are adjoined to the field of quotients, and their symbols.
 *
 * A generator is defined by numbers that use only older generators. What it means is up to its
 * kind (kind.h). */
#ifndef SURREAL_SERIES_GENERATOR_H
#define SURREAL_SERIES_GENERATOR_H

#include "surreal/polynomial/polynomial.h"

typedef struct generator_kind generator_kind;

typedef struct generator {
    object base;
    const generator_kind *kind;
    long serial;
    uint64_t hash;
    const object_list *definition; /* numbers */
    const onag_number *scale;      /* see expansion.h; NULL if it has none, see unscaled.h */
    const object *rule;            /* what else its kind needs, or NULL */
    struct generator *newer;
    struct generator *older;
} generator;

static inline const onag_number *generator_argument(const generator *g)
{
    return g->definition->items[0];
}

/* The living generator with this definition, or a new one. An unknown is always new. */
const generator *generator_get(onag_context *ctx, const generator_kind *kind,
                               const object_list *definition);
const generator *generator_of_number(onag_context *ctx, const generator_kind *kind,
                                     const onag_number *argument);

/* A new generator that numbers alone do not define. */
const generator *generator_with_rule(onag_context *ctx, const generator_kind *kind,
                                     const object_list *definition, const onag_number *scale,
                                     const void *rule);

/* A symbol names a generator's value, or a unit's logarithm. It is an integer that grows
 * with the generator's serial and keeps it alive, so that a monomial, a product of powers of
 * symbols, can be held as the normal form `sum of power * w^symbol`. */
typedef enum symbol_face { FACE_VALUE, FACE_LOG } symbol_face;

const onag_number *monomial_of(onag_context *ctx, const generator *g, symbol_face face,
                               const onag_number *power);
const generator *symbol_generator(const onag_number *symbol);
symbol_face face_of(const onag_number *symbol);

/* Whether the symbol takes any real power; the others take natural ones. */
bool symbol_is_exponential(const onag_number *symbol);
bool monomial_is_exponential(const onag_number *monomial);

/* The generators that x uses, directly or through their definitions, oldest first. */
object_list *generators_within(onag_context *ctx, const onag_number *x);

/* The newest generator that x uses, or NULL. */
const generator *newest_generator(const onag_number *x);

bool num_has_unknown(const onag_number *x);

/* Whether x is written with a generator that has no scale. */
bool num_is_unscaled(const onag_number *x);

#endif
