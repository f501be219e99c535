/* Reading the values that z3 proposes: `((x0 (/ 1.0 2.0)) (x1 (root-obj (+ (^ x 2) (- 2)) 1)))`.
 * They are only candidates, so what cannot be read is left out. */
#include "proof/order/signs.h"

#include "base/budget.h"

#include <string.h>

enum { MAX_MODEL_DIGITS = 10000, MAX_MODEL_DEGREE = 1000 };

typedef struct reader {
    onag_context *ctx;
    const char *at;
    const onag_number *unknown; /* the x of a root-obj, within one */
} reader;

static bool take(reader *self, const char *word)
{
    self->at += strspn(self->at, " \n");
    const bool is_there = strncmp(self->at, word, strlen(word)) == 0;
    self->at += is_there ? strlen(word) : 0;
    return is_there;
}

static const onag_number *refuse(const reader *self)
{
    fail(self->ctx, ONAG_SYNTAX, "cannot read the answer of z3");
    return NULL;
}

static const onag_number *read_integer(reader *self)
{
    onag_context *ctx = self->ctx;
    const size_t digits = strspn(self->at, "0123456789");
    if (digits == 0 || digits > MAX_MODEL_DIGITS) {
        return refuse(self);
    }
    const size_t mark = pool_mark(ctx);
    const onag_number *n = num_zero(ctx);
    for (size_t i = 0; i < digits; i++) {
        const onag_number *tens = num_mul(ctx, n, num_from_long(ctx, 10));
        n = pool_keep(ctx, mark, num_add(ctx, tens, num_from_long(ctx, *self->at++ - '0')));
    }
    take(self, ".0");
    return n;
}

static const onag_number *read_value(reader *self);

/* 0 after a failure. */
static size_t read_count(reader *self)
{
    const onag_number *n = read_value(self);
    if (!num_is_integer(n) || fmpq_sgn(&n->rational) <= 0 ||
        fmpz_cmp_ui(fmpq_numref(&n->rational), MAX_MODEL_DEGREE) > 0) {
        refuse(self);
        return 0;
    }
    return fmpz_get_ui(fmpq_numref(&n->rational));
}

static const onag_number *read_root(reader *self)
{
    const onag_number *unknown = self->unknown = num_unknown(self->ctx);
    const onag_number *p = read_value(self);
    self->unknown = NULL;
    const size_t place = read_count(self);
    const object_list *roots = place > 0 ? num_roots(self->ctx, p, unknown) : NULL;
    return roots != NULL && place <= roots->count && take(self, ")") ? roots->items[place - 1]
                                                                     : refuse(self);
}

static const onag_number *read_value(reader *self)
{
    onag_context *ctx = self->ctx;
    if (!stack_check(ctx) || !take(self, "(")) {
        return self->unknown != NULL && take(self, "x") ? self->unknown : read_integer(self);
    }
    if (self->unknown == NULL && take(self, "root-obj")) {
        return read_root(self);
    }
    if (take(self, "^")) {
        const onag_number *power =
            self->unknown != NULL && take(self, "x")
                ? num_pow(ctx, self->unknown, num_from_long(ctx, (long)read_count(self)))
                : NULL;
        return power != NULL && take(self, ")") ? power : refuse(self);
    }
    const char sign = *self->at;
    if (sign == '\0' || strchr("+-*/", sign) == NULL) {
        return refuse(self);
    }
    self->at++;
    const onag_number *x = read_value(self);
    x = sign == '-' ? num_neg(ctx, x) : x;
    while (!failed(ctx) && !take(self, ")")) {
        const onag_number *y = sign == '-' ? refuse(self) : read_value(self);
        x = (sign == '+' ? num_add : sign == '*' ? num_mul : num_div)(ctx, x, y);
    }
    return x;
}

void read_model(onag_context *ctx, object_list *model, const char *answer)
{
    reader self = {ctx, answer, NULL};
    for (bool goes_on = take(&self, "("); goes_on && take(&self, "(x");) {
        self.at += strspn(self.at, "0123456789");
        goes_on = list_push(ctx, model, read_value(&self)) && take(&self, ")");
    }
    if (pending_status(ctx) != ONAG_LIMIT) {
        finish(ctx);
    }
}
