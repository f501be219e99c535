/* The ordinals below w^w^w as a tower of fields over the finite nimbers; docs/algorithms/nimbers.md
 * has the theory. Results belong to the pool, and NULL is a failure. */
#ifndef ORDINAL_NIM_TOWER_H
#define ORDINAL_NIM_TOWER_H

#include "ordinal/ordinal.h"

/* The ordinal w^(w^rank * prime^height), for the odd prime of this rank from 0. To the nim power
 * `prime` it is the generator of the height below or, at height 0, Conway's alpha. */
typedef struct nim_generator {
    ulong rank;
    ulong height;
    ulong prime;
} nim_generator;

typedef struct nim_element nim_element;

/* A finite nimber if `count` is 0. Otherwise a polynomial of positive degree in `generator`, whose
 * coefficients have only earlier generators. */
struct nim_element {
    object base;
    fmpz finite;
    nim_generator generator;
    size_t terms; /* of its ordinal */
    size_t count;
    const nim_element *coefficients[];
};

typedef struct nim_tower {
    onag_context *ctx;
    const nim_element *zero;
    const nim_element *one;
    /* By rank, for each prime that occurs and those before it. */
    object_list *alphas;
} nim_tower;

nim_tower nim_start(onag_context *ctx);

const nim_element *nim_finite(const nim_tower *tower, const fmpz_t n);

/* coefficient * generator^power, for power < prime and a coefficient with earlier generators. */
const nim_element *nim_monomial(const nim_tower *tower, const nim_element *coefficient,
                                nim_generator generator, size_t power);

const nim_element *nim_add(const nim_tower *tower, const nim_element *a, const nim_element *b);
const nim_element *nim_mul(const nim_tower *tower, const nim_element *a, const nim_element *b);
const nim_element *nim_inv(const nim_tower *tower, const nim_element *a);
const nim_element *nim_pow(const nim_tower *tower, const nim_element *a, const fmpz_t n);

/* The generator of height 0 and this rank. Finds the alphas that arithmetic with it needs;
 * ordinal/nim_alpha.c. Unsupported where those are not known. */
nim_generator nim_reach(const nim_tower *tower, const fmpz_t rank);

#endif
