/* Numbers as text. */
#ifndef SURREAL_FIELD_PRINT_H
#define SURREAL_FIELD_PRINT_H

#include "base/writer.h"
#include "surreal/field/number.h"

onag_precedence num_write(writer *out, const onag_number *x);

#endif
