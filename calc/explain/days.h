/* Days in words. */
#ifndef CALC_EXPLAIN_DAYS_H
#define CALC_EXPLAIN_DAYS_H

#include "calc/explain/working.h"

/* What is born on an infinite day. */
void describe_day(working *self, const onag_ordinal *day);

/* How the numbers of any day come from cuts of older ones. */
void explain_day(working *self, const onag_ordinal *day);

#endif
