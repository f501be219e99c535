#include "surreal/field/storage.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/table.h"
#include "ordinal/ordinal.h"
#include "surreal/field/epsilon.h"
#include "surreal/field/invariants.h"
#include "surreal/real/real.h"

static void destroy_field(onag_context *ctx, attachment *self)
{
    field_state *field = (field_state *)self;
    object_release(ctx, field->omega);
    object_release(ctx, field->one);
    object_release(ctx, field->zero);
    mem_free(ctx, field);
}

static field_state *open_field(onag_context *ctx)
{
    if (field_of(ctx) != NULL) {
        return field_of(ctx);
    }
    field_state *field = mem_zeroed(ctx, 1, sizeof *field);
    if (field == NULL) {
        return NULL;
    }
    field->base.destroy = destroy_field;
    field->work_ceiling = UINT64_MAX;
    ctx->attached[ATTACH_NUMBERS] = &field->base;
    field->zero = object_retain(rational_draft(ctx));
    onag_number *one = rational_draft(ctx);
    if (one != NULL) {
        fmpq_one(&one->rational);
    }
    field->one = object_retain(one);
    field->omega = object_retain(num_omega_power(ctx, one));
    if (field->omega == NULL) {
        destroy_field(ctx, &field->base);
        ctx->attached[ATTACH_NUMBERS] = NULL;
    }
    return field_of(ctx);
}

const onag_number *num_zero(onag_context *ctx)
{
    const field_state *field = open_field(ctx);
    return field != NULL ? field->zero : NULL;
}

const onag_number *num_one(onag_context *ctx)
{
    const field_state *field = open_field(ctx);
    return field != NULL ? field->one : NULL;
}

const onag_number *num_omega(onag_context *ctx)
{
    const field_state *field = open_field(ctx);
    return field != NULL ? field->omega : NULL;
}

onag_number *number_new(onag_context *ctx, number_kind kind, size_t terms, object_clear_fn *clear)
{
    field_state *field = open_field(ctx);
    if (!failed(ctx) && field->work > field->work_ceiling) {
        field->is_past_ceiling = true;
        fail(ctx, ONAG_LIMIT, "past the allowance of a search");
    }
    onag_number *x = object_new(ctx, terms > 0 ? sizeof *x : offsetof(onag_number, terms), terms,
                                sizeof(term), clear);
    if (x != NULL) {
        x->kind = kind;
        if (terms > 0) {
            x->terms = (term *)(x + 1);
        }
        field->work += 1 + terms;
    }
    return x;
}

static void clear_rational(onag_context *ctx, object *self)
{
    fmpq *q = &((onag_number *)self)->rational;
    const size_t bytes = rational_bytes(q);
    if (bytes != 0) {
        mem_refund(ctx, bytes);
        fmpq_clear(q);
    }
}

onag_number *rational_draft(onag_context *ctx)
{
    onag_number *x = number_new(ctx, NUMBER_RATIONAL, 0, clear_rational);
    if (x != NULL) {
        fmpq_init(&x->rational);
    }
    return x;
}

const onag_number *rational_seal(onag_context *ctx, onag_number *draft)
{
    assert(fmpz_sgn(fmpq_denref(&draft->rational)) > 0);
    const size_t bytes = rational_bytes(&draft->rational);
    field_of(ctx)->work += bytes / sizeof(mp_limb_t);
    return bytes == 0 || mem_charge(ctx, bytes) ? draft : NULL;
}

const onag_number *num_from_fmpq(onag_context *ctx, const fmpq_t q)
{
    onag_number *x = rational_draft(ctx);
    if (x == NULL) {
        return NULL;
    }
    fmpq_set(&x->rational, q);
    return rational_seal(ctx, x);
}

const onag_number *num_from_fmpz(onag_context *ctx, const fmpz_t n)
{
    /* A view that borrows n. */
    const fmpq q = {*n, 1};
    return num_from_fmpq(ctx, &q);
}

const onag_number *num_from_ratio(onag_context *ctx, long numerator, unsigned long denominator)
{
    fmpq_t q;
    fmpq_init(q);
    fmpq_set_si(q, numerator, denominator);
    const onag_number *x = num_from_fmpq(ctx, q);
    fmpq_clear(q);
    return x;
}

const onag_number *num_from_long(onag_context *ctx, long n)
{
    return num_from_ratio(ctx, n, 1);
}

static void clear_form(onag_context *ctx, object *self)
{
    const onag_number *x = (onag_number *)self;
    object_release(ctx, x->form.atom);
    for (size_t i = 0; x->form.atom == NULL && i < x->form.count; i++) {
        object_release(ctx, x->terms[i].coefficient);
        object_release(ctx, x->terms[i].exponent);
    }
}

/* An exponent is never zero in disguise, which would hide a real. */
static const onag_number *plain_exponent(onag_context *ctx, const onag_number *exponent)
{
    if (exponent == NULL || exponent->kind != NUMBER_SERIES) {
        return exponent;
    }
    return num_sign(ctx, exponent) == 0 ? num_zero(ctx) : num_settle(ctx, exponent);
}

const onag_number *num_from_terms(onag_context *ctx, const term *terms, size_t count)
{
    if (!terms_fit(ctx, (double)count) || count == 0) {
        return failed(ctx) ? NULL : num_zero(ctx);
    }
    assert(form_looks_normal((term_span){terms, count}));
    const onag_number *first = plain_exponent(ctx, terms[0].exponent);
    /* The terms may be borrowed from a number that dies before the pool is drained. */
    if (count == 1 && num_is_zero(first)) {
        return pool_adopt(ctx, object_retain(terms[0].coefficient));
    }
    if (count == 1 && num_is_atom(first) && num_is_one(terms[0].coefficient)) {
        return pool_adopt(ctx, object_retain(first));
    }
    onag_number *x = number_new(ctx, NUMBER_FORM, count, clear_form);
    if (x == NULL) {
        return NULL;
    }
    x->form.count = count;
    for (size_t i = 0; i < count; i++) {
        x->terms[i].coefficient = object_retain(terms[i].coefficient);
        x->terms[i].exponent =
            object_retain(i == 0 ? first : plain_exponent(ctx, terms[i].exponent));
    }
    return failed(ctx) ? NULL : x;
}

const onag_number *num_monomial(onag_context *ctx, const onag_number *coefficient,
                                const onag_number *exponent)
{
    const term only = {coefficient, exponent};
    return num_from_terms(ctx, &only, num_is_zero(coefficient) ? 0 : 1);
}

const onag_number *num_omega_power(onag_context *ctx, const onag_number *exponent)
{
    return num_monomial(ctx, num_one(ctx), exponent);
}

const onag_number *num_from_ordinal(onag_context *ctx, const onag_ordinal *a)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (ord_is_finite(a)) {
        return num_from_fmpz(ctx, ord_finite_part(a));
    }
    if (ord_is_atom(a)) {
        onag_number *x = number_new(ctx, NUMBER_FORM, 1, clear_form);
        if (x != NULL) {
            x->form.count = 1;
            x->form.atom = object_retain(a);
            x->terms[0] = (term){num_one(ctx), x};
        }
        return x;
    }
    const size_t mark = pool_mark(ctx);
    term_list *terms = terms_new(ctx);
    for (size_t i = 0; i < a->count && !failed(ctx); i++) {
        terms_push(ctx, terms, num_from_fmpz(ctx, &a->terms[i].coefficient),
                   num_from_ordinal(ctx, a->terms[i].exponent));
    }
    return pool_keep(ctx, mark, num_from_list(ctx, terms));
}

static uint64_t hash_terms(onag_context *ctx, term_span terms)
{
    uint64_t hash = terms.count;
    for (size_t i = 0; i < terms.count && !failed(ctx); i++) {
        hash = hash_mix(hash, num_hash(ctx, terms.items[i].coefficient));
        hash = hash_mix(hash, num_hash(ctx, terms.items[i].exponent));
    }
    return hash;
}

uint64_t num_hash(onag_context *ctx, const onag_number *x)
{
    if (num_is_rational(x)) {
        return hash_mix(integer_hash(fmpq_numref(&x->rational)),
                        integer_hash(fmpq_denref(&x->rational)));
    }
    if (!stack_check(ctx)) {
        return 0;
    }
    switch (x->kind) {
    case NUMBER_FORM:
        return num_is_ordinal_atom(x) ? ord_hash(x->form.atom)
               : num_is_atom(x)       ? hash_mix(0, num_hash(ctx, num_epsilon_index(ctx, x)))
                                      : hash_terms(ctx, (term_span){x->terms, x->form.count});
    case NUMBER_QUOTIENT:
        return hash_mix(num_hash(ctx, x->quotient.numerator),
                        num_hash(ctx, x->quotient.denominator));
    case NUMBER_SERIES:
        return hash_mix(hash_terms(ctx, span_of_list(x->series.numerator)),
                        hash_terms(ctx, span_of_list(x->series.denominator)));
    default:
        return real_hash(ctx, x);
    }
}

bool num_identical(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (failed(ctx) || x == y || x->kind != y->kind) {
        return x == y;
    }
    if (num_is_real(x)) {
        return real_identical(ctx, x, y);
    }
    if (num_is_ordinal_atom(x) || num_is_ordinal_atom(y)) {
        return num_is_ordinal_atom(x) && num_is_ordinal_atom(y) &&
               ord_compare(x->form.atom, y->form.atom) == 0;
    }
    if (!stack_check(ctx)) {
        return false;
    }
    if (num_is_atom(x) || num_is_atom(y)) {
        return num_is_atom(x) && num_is_atom(y) &&
               num_identical(ctx, num_epsilon_index(ctx, x), num_epsilon_index(ctx, y));
    }
    if (x->kind == NUMBER_FORM) {
        return terms_identical(ctx, (term_span){x->terms, x->form.count},
                               (term_span){y->terms, y->form.count});
    }
    if (x->kind == NUMBER_QUOTIENT) {
        return num_identical(ctx, x->quotient.numerator, y->quotient.numerator) &&
               num_identical(ctx, x->quotient.denominator, y->quotient.denominator);
    }
    return terms_identical(ctx, span_of_list(x->series.numerator),
                           span_of_list(y->series.numerator)) &&
           terms_identical(ctx, span_of_list(x->series.denominator),
                           span_of_list(y->series.denominator));
}

bool num_is_rational_throughout(onag_context *ctx, const onag_number *x)
{
    if (num_is_rational(x) || num_is_ordinal_atom(x)) {
        return true;
    }
    bool is_rational = stack_check(ctx) && x->kind == NUMBER_FORM;
    if (is_rational && num_is_atom(x)) {
        return num_is_rational_throughout(ctx, num_epsilon_index(ctx, x));
    }
    for (size_t i = 0; is_rational && i < x->form.count; i++) {
        is_rational = num_is_rational(x->terms[i].coefficient) &&
                      num_is_rational_throughout(ctx, x->terms[i].exponent);
    }
    return is_rational;
}
