/* Values as a program holds them. */
#ifndef CALC_SESSION_VALUES_H
#define CALC_SESSION_VALUES_H

#include "calc/value/value.h"

#include <onag/value.h>

struct onag_value {
    object base;
    value inner; /* retained */
};

/* In the pool; NULL after a failure. */
const onag_value *wrap_value(onag_context *ctx, value v);

/* A program's string as the language would read it, until the pool is drained. */
const char *clean_text(onag_context *ctx, const char *text);

#endif
