/* The algebra of series.
 *
 * A series is a quotient of two polynomials in symbols (generator.h): term lists whose coefficients
 * are finite normal forms and whose exponents are monomials. Powers are kept reduced, as each
 * kind of generator prescribes. What this algebra cancels is zero, but it
 * knows no relation between two generators, so a series can be zero in disguise (see prover.h). */
#ifndef SURREAL_SERIES_FORMAL_H
#define SURREAL_SERIES_FORMAL_H

#include "surreal/series/generator.h"

/* The operands are numbers of any kind. A divisor is not zero. */
const onag_number *series_add(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *series_mul(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *series_div(onag_context *ctx, const onag_number *x, const onag_number *y);

/* The two parts of a series, as numbers. */
const onag_number *series_numerator(onag_context *ctx, const onag_number *x);
const onag_number *series_denominator(onag_context *ctx, const onag_number *x);

/* The value of a monomial, and of a power of one symbol. */
const onag_number *monomial_value(onag_context *ctx, const onag_number *monomial);
const onag_number *symbol_value(onag_context *ctx, const generator *g, symbol_face face,
                                const onag_number *power);

/* The log of a monomial in exponential symbols. */
const onag_number *monomial_log(onag_context *ctx, const onag_number *monomial);

/* The value of a polynomial in symbols. */
const onag_number *formal_value(onag_context *ctx, const term_list *p);

/* The power of one symbol in a monomial; often zero. */
const onag_number *monomial_power(onag_context *ctx, const onag_number *monomial,
                                  const generator *g, symbol_face face);

/* The numerator of x as a polynomial in g alone: the exponents are monomials in the symbols of g,
 * and the coefficients are numbers in which those are not written. */
const term_list *series_split(onag_context *ctx, const onag_number *x, const generator *g);

/* ---- Adjoining series, in as few new generators as a glance allows; see kinds/ ---- */

/* exp of an infinitesimal. */
const onag_number *small_exp(onag_context *ctx, const onag_number *small);

/* A real power, and the log, of 1 plus an infinitesimal. */
const onag_number *unit_power(onag_context *ctx, const onag_number *unit, const onag_number *power);
const onag_number *unit_log(onag_context *ctx, const onag_number *unit);

/* Whether x^n is small enough to be multiplied out, for a natural n. If not, it is a series. */
bool power_is_written_out(onag_context *ctx, const onag_number *x, const onag_number *n);

/* The one infinitesimal root of a polynomial whose coefficients are finite, with an infinitesimal
 * constant term and a linear term that is not. By Hensel's lemma it exists and is simple. */
const onag_number *hensel_root(onag_context *ctx, const polynomial *p);

#endif
