/* Writing a signed fraction of two products, which is how every term of a number is printed. */
#ifndef SURREAL_FIELD_PRODUCT_H
#define SURREAL_FIELD_PRODUCT_H

#include "surreal/field/print.h"

/* A factor that has been written but not placed. The text is in the pool. */
typedef struct phrase {
    const char *text;
    onag_precedence precedence;
    bool starts_with_sign; /* such as π or √, before which a numeral needs no times sign */
} phrase;

/* Takes back what was written since the mark. */
phrase phrase_since(const writer *out, size_t mark, onag_precedence precedence);

/* x, in brackets if it binds less tightly than `needed`. */
phrase number_phrase(writer *out, const onag_number *x, onag_precedence needed);
phrase bracketed_phrase(writer *out, const onag_number *x);

/* A name that is a sign in Unicode and LaTeX. */
phrase sign_phrase(const writer *out, const char *ascii, const char *unicode, const char *latex);

phrase raised_phrase(writer *out, phrase base, const onag_number *exponent);

typedef enum product_side { ABOVE, BELOW } product_side;

typedef struct factor_row {
    text_buffer text;
    size_t count;
    onag_precedence last; /* of the latest factor */
    bool ends_in_coefficient;
} factor_row;

typedef struct product_text {
    writer *out;
    bool is_negative;
    factor_row rows[2];
} product_text;

product_text product_start(writer *out);

/* Only as the first factor. */
void product_add_rational(product_text *p, const onag_number *q);
void product_add(product_text *p, product_side where, phrase factor);

/* Writes the product as the next term of a sum, and frees it. Returns how the sum binds so far. */
onag_precedence product_finish(product_text *p, bool is_first);

#endif
