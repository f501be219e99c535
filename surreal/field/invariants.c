#include "surreal/field/invariants.h"

#include "surreal/field/quotient.h"

enum { MAX_DEPTH = 4 };

typedef enum seen_order { SEEN_LESS = -1, SEEN_EQUAL, SEEN_GREATER, NOT_SEEN } seen_order;

static seen_order order_of(int difference)
{
    return difference < 0 ? SEEN_LESS : difference > 0 ? SEEN_GREATER : SEEN_EQUAL;
}

static const onag_number ZERO_NUMBER = {.kind = NUMBER_RATIONAL, .rational = {0, 1}};

static term term_at(const onag_number *x, size_t index)
{
    return x->kind == NUMBER_FORM ? x->terms[index] : (term){x, &ZERO_NUMBER};
}

/* The order of two shallow forms with rational coefficients. */
static seen_order look_at_order(const onag_number *x, const onag_number *y, int depth)
{
    if (num_is_rational(x) && num_is_rational(y)) {
        return order_of(fmpq_cmp(&x->rational, &y->rational));
    }
    if (depth == MAX_DEPTH || !num_is_form(x) || !num_is_form(y)) {
        return NOT_SEEN;
    }
    for (size_t i = 0; i < num_term_count(x) || i < num_term_count(y); i++) {
        const seen_order size =
            i == num_term_count(y) ? SEEN_GREATER
            : i == num_term_count(x)
                ? SEEN_LESS
                : look_at_order(term_at(x, i).exponent, term_at(y, i).exponent, depth + 1);
        if (size == NOT_SEEN) {
            return NOT_SEEN;
        }
        const onag_number *a = size != SEEN_LESS ? term_at(x, i).coefficient : &ZERO_NUMBER;
        const onag_number *b = size != SEEN_GREATER ? term_at(y, i).coefficient : &ZERO_NUMBER;
        if (!num_is_rational(a) || !num_is_rational(b)) {
            return NOT_SEEN;
        }
        if (!fmpq_equal(&a->rational, &b->rational)) {
            return look_at_order(a, b, depth);
        }
    }
    return SEEN_EQUAL;
}

bool terms_look_normal(term_span terms)
{
    for (size_t i = 0; i < terms.count; i++) {
        const term t = terms.items[i];
        const seen_order order =
            i > 0 ? look_at_order(terms.items[i - 1].exponent, t.exponent, 0) : SEEN_GREATER;
        if (t.coefficient == NULL || t.exponent == NULL || num_is_zero(t.coefficient) ||
            order == SEEN_LESS || order == SEEN_EQUAL) {
            return false;
        }
    }
    return true;
}

bool form_looks_normal(term_span terms)
{
    for (size_t i = 0; i < terms.count; i++) {
        if (!num_is_real(terms.items[i].coefficient)) {
            return false;
        }
    }
    return terms_look_normal(terms);
}

bool quotient_looks_normal(const onag_number *p, const onag_number *q)
{
    if (num_term_count(p) < 1 || num_term_count(q) < 2) {
        return false;
    }
    const seen_order above =
        look_at_order(term_at(p, num_term_count(p) - 1).exponent, &ZERO_NUMBER, 0);
    const seen_order below =
        look_at_order(term_at(q, num_term_count(q) - 1).exponent, &ZERO_NUMBER, 0);
    fmpq_t content;
    fmpq_init(content);
    const bool has_content =
        refine_content(content, p) && refine_content(content, q) && !fmpq_is_one(content);
    fmpq_clear(content);
    const bool is_shifted = above == SEEN_LESS || below == SEEN_LESS ||
                            (above == SEEN_GREATER && below == SEEN_GREATER);
    return !has_content && !is_shifted && look_at_order(q, &ZERO_NUMBER, 0) != SEEN_LESS;
}
