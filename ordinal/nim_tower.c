#include "ordinal/nim_tower.h"

#include "base/budget.h"
#include "base/nimber.h"

typedef const nim_element element;

/* ---- Storage ---- */

static void clear_element(onag_context *ctx, object *self)
{
    nim_element *a = (nim_element *)self;
    mem_refund(ctx, integer_bytes(&a->finite));
    fmpz_clear(&a->finite);
    for (size_t i = 0; i < a->count; i++) {
        object_release(ctx, a->coefficients[i]);
    }
}

static bool is_zero(element *a)
{
    return a->terms == 0;
}

element *nim_finite(const nim_tower *tower, const fmpz_t n)
{
    if (tower->one != NULL && fmpz_bits(n) < 2) {
        return fmpz_is_zero(n) ? tower->zero : tower->one;
    }
    nim_element *a = object_new(tower->ctx, sizeof *a, 0, 0, clear_element);
    if (a != NULL) {
        fmpz_set(&a->finite, n);
        mem_charge(tower->ctx, integer_bytes(&a->finite));
        a->terms = !fmpz_is_zero(n);
    }
    return a;
}

nim_tower nim_start(onag_context *ctx)
{
    nim_tower tower = {.ctx = ctx, .alphas = list_new(ctx)};
    tower.zero = nim_finite(&tower, &(fmpz){0});
    tower.one = nim_finite(&tower, &(fmpz){1});
    return tower;
}

/* A zero polynomial with room for so many coefficients, which is no element until it is sealed. */
static nim_element *draft(const nim_tower *tower, nim_generator generator, size_t count)
{
    nim_element *p = object_new(tower->ctx, sizeof *p, count, sizeof(element *), clear_element);
    if (p != NULL) {
        p->generator = generator;
        while (p->count < count) {
            p->coefficients[p->count++] = object_retain(tower->zero);
        }
    }
    return p;
}

/* Returns the polynomial, or the constant that it is. */
static element *seal(const nim_tower *tower, nim_element *p)
{
    if (failed(tower->ctx)) {
        return NULL;
    }
    while (p->count > 1 && is_zero(p->coefficients[p->count - 1])) {
        object_release(tower->ctx, p->coefficients[--p->count]);
    }
    for (size_t i = 0; i < p->count; i++) {
        p->terms += p->coefficients[i]->terms;
    }
    if (!ord_terms_fit(tower->ctx, (double)p->terms)) {
        return NULL;
    }
    return p->count == 1 ? p->coefficients[0] : p;
}

/* Adds a to a draft's coefficient, and drains the pool to the mark. */
static void accumulate(const nim_tower *tower, size_t mark, nim_element *p, size_t power,
                       element *a)
{
    element *sum = failed(tower->ctx) ? NULL : nim_add(tower, p->coefficients[power], a);
    if (sum != NULL) {
        object_assign(tower->ctx, &p->coefficients[power], sum);
    }
    pool_drain(tower->ctx, mark);
}

element *nim_monomial(const nim_tower *tower, element *coefficient, nim_generator generator,
                      size_t power)
{
    nim_element *p = draft(tower, generator, power + 1);
    accumulate(tower, pool_mark(tower->ctx), p, power, coefficient);
    return seal(tower, p);
}

/* ---- Any element as a polynomial in a generator that is not earlier than its own ---- */

static bool is_polynomial_in(element *a, nim_generator g)
{
    return a->count != 0 && a->generator.rank == g.rank && a->generator.height == g.height;
}

static size_t count_in(element *a, nim_generator g)
{
    return is_polynomial_in(a, g) ? a->count : 1;
}

static element *coefficient_in(element *a, nim_generator g, size_t power)
{
    return is_polynomial_in(a, g) ? a->coefficients[power] : a;
}

static nim_generator later_generator(element *a, element *b)
{
    const nim_generator g = a->generator;
    const nim_generator h = b->generator;
    const bool is_first = g.rank != h.rank ? g.rank > h.rank : g.height > h.height;
    return b->count == 0 || (a->count != 0 && is_first) ? g : h;
}

/* The generator to the power of its prime. */
static element *carry_of(const nim_tower *tower, nim_generator g)
{
    if (g.height == 0) {
        return tower->alphas->items[g.rank];
    }
    g.height--;
    return nim_monomial(tower, tower->one, g, 1);
}

/* ---- Arithmetic ---- */

/* Adds factor * a * generator^shift to a draft. */
static void add_multiple(const nim_tower *tower, nim_element *p, element *factor, element *a,
                         size_t shift)
{
    const size_t mark = pool_mark(tower->ctx);
    for (size_t i = 0; !failed(tower->ctx) && i < count_in(a, p->generator); i++) {
        accumulate(tower, mark, p, i + shift,
                   nim_mul(tower, factor, coefficient_in(a, p->generator, i)));
    }
}

element *nim_add(const nim_tower *tower, element *a, element *b)
{
    if (!stack_check(tower->ctx)) {
        return NULL;
    }
    if (is_zero(a) || is_zero(b)) {
        return is_zero(a) ? b : a;
    }
    if (a->count == 0 && b->count == 0) {
        fmpz sum = 0;
        fmpz_xor(&sum, &a->finite, &b->finite);
        element *result = nim_finite(tower, &sum);
        fmpz_clear(&sum);
        return result;
    }
    const nim_generator g = later_generator(a, b);
    nim_element *p = draft(tower, g, FLINT_MAX(count_in(a, g), count_in(b, g)));
    add_multiple(tower, p, tower->one, a, 0);
    add_multiple(tower, p, tower->one, b, 0);
    return seal(tower, p);
}

element *nim_mul(const nim_tower *tower, element *a, element *b)
{
    onag_context *ctx = tower->ctx;
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (is_zero(a) || is_zero(b) || a == tower->one || b == tower->one) {
        return is_zero(a) || b == tower->one ? a : b;
    }
    if (a->count == 0 && b->count == 0) {
        fmpz product = 0;
        nim_multiply(ctx, &product, &a->finite, &b->finite);
        element *result = nim_finite(tower, &product);
        fmpz_clear(&product);
        return result;
    }
    const nim_generator g = later_generator(a, b);
    element *carry = carry_of(tower, g);
    nim_element *p = draft(tower, g, count_in(a, g) + count_in(b, g) - 1);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < count_in(a, g) && budget_poll(ctx); i++) {
        element *factor = coefficient_in(a, g, i);
        if (a == b) { /* in characteristic two a square has no mixed terms */
            accumulate(tower, mark, p, 2 * i, nim_mul(tower, factor, factor));
        } else if (!is_zero(factor)) {
            add_multiple(tower, p, factor, b, i);
        }
    }
    while (!failed(ctx) && p->count > g.prime) {
        const size_t top = p->count - 1;
        accumulate(tower, mark, p, top - g.prime, nim_mul(tower, p->coefficients[top], carry));
        object_release(ctx, p->coefficients[--p->count]);
    }
    return seal(tower, p);
}

/* A polynomial, and the multiple of the element to invert that it is, modulo the generator's own
 * equation. */
typedef struct congruence {
    element *value;
    element *multiple;
} congruence;

/* s*a + t*b*g^shift, with no reduction by the generator's equation. */
static element *combination(const nim_tower *tower, nim_generator g, element *s, element *a,
                            element *t, element *b, size_t shift)
{
    if (failed(tower->ctx)) {
        return NULL;
    }
    nim_element *p = draft(tower, g, FLINT_MAX(count_in(a, g), count_in(b, g) + shift));
    add_multiple(tower, p, s, a, 0);
    add_multiple(tower, p, t, b, shift);
    return seal(tower, p);
}

/* Euclid's algorithm. Scaling instead of dividing leaves one inverse to take in the field below. */
static element *invert_polynomial(const nim_tower *tower, element *a)
{
    enum { ALIVE = 4 };
    onag_context *ctx = tower->ctx;
    const nim_generator g = a->generator;
    element *equation =
        nim_add(tower, nim_monomial(tower, tower->one, g, g.prime), carry_of(tower, g));
    congruence high = {equation, tower->zero};
    congruence low = {a, tower->one};
    const size_t mark = pool_mark(ctx);
    while (budget_poll(ctx) && count_in(low.value, g) > 1) {
        element *s = low.value->coefficients[low.value->count - 1];
        element *t = high.value->coefficients[high.value->count - 1];
        const size_t shift = high.value->count - low.value->count;
        const congruence next = {combination(tower, g, s, high.value, t, low.value, shift),
                                 combination(tower, g, s, high.multiple, t, low.multiple, shift)};
        if (failed(ctx)) {
            return NULL;
        }
        const bool is_lower = count_in(next.value, g) < low.value->count;
        high = is_lower ? low : next;
        low = is_lower ? next : low;
        element *const alive[ALIVE] = {high.value, high.multiple, low.value, low.multiple};
        for (size_t i = 0; i < ALIVE; i++) {
            object_retain(alive[i]);
        }
        pool_drain(ctx, mark);
        for (size_t i = 0; i < ALIVE; i++) {
            pool_adopt(ctx, alive[i]);
        }
    }
    return nim_mul(tower, low.multiple, nim_inv(tower, low.value));
}

element *nim_inv(const nim_tower *tower, element *a)
{
    if (!stack_check(tower->ctx)) {
        return NULL;
    }
    if (a->count != 0) {
        return invert_polynomial(tower, a);
    }
    fmpz inverse = 0;
    nim_invert(tower->ctx, &inverse, &a->finite);
    element *result = nim_finite(tower, &inverse);
    fmpz_clear(&inverse);
    return result;
}

element *nim_pow(const nim_tower *tower, element *a, const fmpz_t n)
{
    fmpz size = 0;
    fmpz_abs(&size, n);
    element *power = tower->one;
    const size_t mark = pool_mark(tower->ctx);
    for (ulong bit = fmpz_bits(&size); bit-- > 0 && budget_poll(tower->ctx);) {
        power = nim_mul(tower, power, power);
        power = fmpz_tstbit(&size, bit) ? nim_mul(tower, power, a) : power;
        power = pool_keep(tower->ctx, mark, power);
    }
    fmpz_clear(&size);
    return fmpz_sgn(n) < 0 ? nim_inv(tower, power) : power;
}
