/* Conway's simplicity rule among dyadic rationals, which games, forms and cuts all need. */
#ifndef GAMES_SHORT_SIMPLEST_H
#define GAMES_SHORT_SIMPLEST_H

#include "base/bignum.h"

/* The simplest number strictly between `low` and `high`, all in units of 2^-scale, of which there
 * must be one between them. A missing bound is NULL. The bounds may be changed, and are not `out`.
 */
void simplest_dyadic(fmpz_t out, fmpz *low, fmpz *high, size_t scale);

#endif
