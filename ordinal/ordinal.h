/* Ordinals from the inside. Results belong to the pool (base/object.h). A function with a context
 * returns NULL after a failure and accepts NULL; one without a context needs real ordinals. */
#ifndef ORDINAL_ORDINAL_H
#define ORDINAL_ORDINAL_H

#include <onag/ordinal.h>

#include "base/bignum.h"
#include "base/memory.h"
#include "base/object.h"
#include "base/writer.h"

/* Comparing and hashing cannot fail, so these bound their stack and their time. */
enum {
    MAX_ORDINAL_DEPTH = 2500,
    MAX_ORDINAL_TERMS = 1 << 22,
    MAX_ORDINAL_WEIGHT = 1 << 27,
};

typedef struct onag_ordinal ordinal;

typedef struct ordinal_term {
    const ordinal *exponent;
    fmpz coefficient; /* positive */
} ordinal_term;

/* Each ordinal has one form. An *atom* is a fixed point of w^x: a value of Veblen's function at two
 * or more arguments, which are all less than it and of which the first is not zero. It has one
 * term, whose exponent is the atom itself. */
struct onag_ordinal {
    object base;
    const object_list *arguments; /* NULL unless this is an atom */
    uint32_t depth;               /* of nested exponents; below 2 only if finite */
    uint32_t weight;              /* the terms written out, at all depths */
    size_t count;
    ordinal_term terms[]; /* exponents descend */
};

static inline bool ord_is_zero(const ordinal *a)
{
    return a->count == 0;
}

static inline bool ord_is_atom(const ordinal *a)
{
    return a->arguments != NULL;
}

/* An argument of an atom, at a place counted from 0 at the right. */
static inline const ordinal *ord_argument(const ordinal *atom, size_t place)
{
    return atom->arguments->items[atom->arguments->count - 1 - place];
}

static inline bool ord_is_finite(const ordinal *a)
{
    return a->depth < 2;
}

static inline bool ord_is_one(const ordinal *a)
{
    return a->depth == 1 && fmpz_is_one(&a->terms[0].coefficient);
}

/* Whether a is w^e for some e. */
static inline bool ord_is_power(const ordinal *a)
{
    return a->count == 1 && fmpz_is_one(&a->terms[0].coefficient);
}

static inline bool ord_is_successor(const ordinal *a)
{
    return a->count != 0 && ord_is_zero(a->terms[a->count - 1].exponent);
}

static inline bool ord_is_limit(const ordinal *a)
{
    return a->count != 0 && !ord_is_successor(a);
}

/* The n with a = n or a = limit + n. */
static inline const fmpz *ord_finite_part(const ordinal *a)
{
    static const fmpz zero = 0;
    return ord_is_successor(a) ? &a->terms[a->count - 1].coefficient : &zero;
}

/* -1, 0 or 1. */
int ord_compare(const ordinal *a, const ordinal *b);
uint64_t ord_hash(const ordinal *a);

/* ---- Building ---- */

const ordinal *ord_from_ui(onag_context *ctx, ulong n);
const ordinal *ord_from_fmpz(onag_context *ctx, const fmpz_t n); /* n >= 0 */
const ordinal *ord_omega(onag_context *ctx);

/* w^exponent, and w^exponent*coefficient for a coefficient >= 0. */
const ordinal *ord_omega_power(onag_context *ctx, const ordinal *exponent);
const ordinal *ord_monomial(onag_context *ctx, const ordinal *exponent, const fmpz_t coefficient);

const ordinal *ord_veblen(onag_context *ctx, const ordinal *level, const ordinal *index);
const ordinal *ord_veblen_of(onag_context *ctx, const ordinal *const *arguments, size_t count);
const ordinal *ord_epsilon(onag_context *ctx, const ordinal *index);

/* The a with epsilon(a) = atom. An atom of a higher level is its own index. */
const ordinal *ord_epsilon_index(const ordinal *atom);

/* Whether an ordinal of so many terms may be made; false is a failure. */
bool ord_terms_fit(onag_context *ctx, double count);

/* A draft has room for so many terms, and is no ordinal until it is sealed:
 *
 *     ordinal *draft = ord_draft(ctx, 2);
 *     ord_append(ctx, draft, greater_exponent, c);
 *     ord_append(ctx, draft, lesser_exponent, d);
 *     return ord_seal(ctx, draft);
 */
ordinal *ord_draft(onag_context *ctx, size_t capacity);
const ordinal *ord_seal(onag_context *ctx, ordinal *draft);

/* Adds a term below all others, unless the coefficient is zero. */
static inline void ord_append(onag_context *ctx, ordinal *draft, const ordinal *exponent,
                              const fmpz_t coefficient)
{
    if (failed(ctx) || fmpz_is_zero(coefficient)) {
        return;
    }
    ordinal_term *term = &draft->terms[draft->count++];
    term->exponent = object_retain(exponent);
    fmpz_init_set(&term->coefficient, coefficient);
    if (COEFF_IS_MPZ(*coefficient)) {
        mem_charge(ctx, integer_bytes(coefficient));
    }
}

/* Cantor's sum of the draft and one term, which swallows the terms below it. */
void ord_absorb(onag_context *ctx, ordinal *draft, const ordinal *exponent,
                const fmpz_t coefficient);

/* Terms `first` up to `end`, which is left out. */
const ordinal *ord_slice(onag_context *ctx, const ordinal *a, size_t first, size_t end);

/* ---- Arithmetic; the contracts are those of the public header ---- */

const ordinal *ord_add(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_sub(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_mul(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_pow(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_div(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_mod(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_successor(onag_context *ctx, const ordinal *a);

/* The b with a = b + w^e and the least e, for a > 0: the predecessor, if a has one. */
const ordinal *ord_drop_last_power(onag_context *ctx, const ordinal *a);

/* Cantor's sum of a list of ordinals, in linear time. */
const ordinal *ord_sum(onag_context *ctx, const object_list *summands);

/* The terms of both, with `combine` for the coefficients of an exponent that they share. */
typedef void coefficient_fn(fmpz_t out, const fmpz_t m, const fmpz_t n);
const ordinal *ord_merge(onag_context *ctx, const ordinal *a, const ordinal *b,
                         coefficient_fn *combine);

const ordinal *ord_natural_add(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_natural_mul(onag_context *ctx, const ordinal *a, const ordinal *b);

const ordinal *ord_nim_add(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_nim_mul(onag_context *ctx, const ordinal *a, const ordinal *b);
const ordinal *ord_nim_inv(onag_context *ctx, const ordinal *a);
const ordinal *ord_nim_pow(onag_context *ctx, const ordinal *a, const fmpz_t n);

const object_list *ord_factor(onag_context *ctx, const ordinal *a);
const ordinal *ord_fundamental(onag_context *ctx, const ordinal *a, const ordinal *n);
const ordinal *ord_goodstein(onag_context *ctx, const ordinal *n, const ordinal *steps);
const ordinal *ord_hardy(onag_context *ctx, const ordinal *a, const ordinal *n);
const ordinal *ord_fast_growing(onag_context *ctx, const ordinal *a, const ordinal *n);

/* ---- Text ---- */

onag_precedence ord_write(writer *out, const ordinal *a);

/* `a` as an exponent: ^w, ^(w + 1) or ^{\omega + 1}. */
void ord_write_exponent(writer *out, const ordinal *a);

/* Whether an atom is written as the sign ε with a lowered index. */
bool ord_is_written_as_epsilon_sign(const ordinal *atom, onag_notation notation);

#endif
