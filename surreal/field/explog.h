/* Monomials as expressions in w, exp and log. */
#ifndef SURREAL_FIELD_EXPLOG_H
#define SURREAL_FIELD_EXPLOG_H

#include "surreal/field/product.h"

/* w^logs * exp(log_of_rest). A term r*w^-k of `logs` stands for the kth iterated log of w, to the
 * power r. Taking the monomials of `log_of_rest` apart in turn comes to an end. */
typedef struct explog_monomial {
    const onag_number *logs;
    const onag_number *log_of_rest;
} explog_monomial;

/* Of w^exponent; ONAG_UNSUPPORTED if that is no such expression. */
explog_monomial explog_split(onag_context *ctx, const onag_number *exponent);

/* Adds its factors to a product. */
void product_add_explog(product_text *p, const onag_number *exponent);

#endif
