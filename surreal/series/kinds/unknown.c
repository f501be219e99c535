/* The variable of a polynomial. */
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"

const onag_number *num_unknown(onag_context *ctx)
{
    const generator *g = generator_get(ctx, &UNKNOWN_GENERATOR, list_new(ctx));
    return symbol_value(ctx, g, FACE_VALUE, num_one(ctx));
}

const generator_kind UNKNOWN_GENERATOR = {.is_variable = true};
