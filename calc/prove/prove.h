/* prove(...), and explain(...) of what has variables. */
#ifndef CALC_PROVE_PROVE_H
#define CALC_PROVE_PROVE_H

#include "calc/eval/call.h"

value call_prove(const call *call);

/* The proof of a claim, or the typical options of a term, as lines in each onag_notation; they last
 * until the pool is drained. */
void explain_with_variables(evaluator *ev, const char *lines[3], const node *tree);

#endif
