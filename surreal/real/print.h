/* Exact reals as text. */
#ifndef SURREAL_REAL_PRINT_H
#define SURREAL_REAL_PRINT_H

#include "surreal/field/product.h"

/* Starts a product with a real. */
void product_add_real(product_text *p, const onag_number *x);

/* Writes the summands of a real as the next terms of a sum; see product_finish. */
onag_precedence real_write_summands(writer *out, const onag_number *x, bool is_first);

#endif
