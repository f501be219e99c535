/* The successive sums are stretches of one store, which has room at both ends. A stretch that
 * reaches the last term at an end is extended there, and the older ones never see the change. */
#include "surreal/field/long_sum.h"

#include "surreal/field/storage.h"
#include "surreal/field/terms.h"

enum { LONG_FORM = 64, FEW_TERMS = 8, MAX_EXPONENT_DEPTH = 3 };

typedef struct term_store {
    object base;
    term *start; /* it retains the terms from here to `end` */
    term *end;
    size_t capacity;
    term items[];
} term_store;

static void clear_store(onag_context *ctx, object *self)
{
    const term_store *store = (term_store *)self;
    for (const term *t = store->start; t != store->end; t++) {
        object_release(ctx, t->coefficient);
        object_release(ctx, t->exponent);
    }
}

/* A stretch has its store where another form has its own terms. */
static term_store **store_of(const onag_number *stretch)
{
    return (term_store **)(stretch + 1);
}

static void clear_stretch(onag_context *ctx, object *self)
{
    object_release(ctx, *store_of((onag_number *)self));
}

/* Whether x is seen to hold no long form. A store that retained a stretch of itself would leak. */
static bool is_small(const onag_number *x, int depth)
{
    if (num_is_real(x) || num_is_ordinal_atom(x)) {
        return true;
    }
    bool is_so = depth > 0 && x->kind == NUMBER_FORM && x->form.count <= FEW_TERMS;
    for (size_t i = 0; is_so && i < x->form.count; i++) {
        is_so = is_small(x->terms[i].exponent, depth - 1);
    }
    return is_so;
}

static void retain_terms(term *to, term_span from)
{
    for (size_t i = 0; i < from.count; i++) {
        to[i] =
            (term){object_retain(from.items[i].coefficient), object_retain(from.items[i].exponent)};
    }
}

static bool has_room(const onag_number *x, size_t count, bool at_start)
{
    if (x->base.clear != clear_stretch) {
        return false;
    }
    const term_store *store = *store_of(x);
    return at_start ? x->terms == store->start && (size_t)(store->start - store->items) >= count
                    : x->terms + x->form.count == store->end &&
                          (size_t)(store->items + store->capacity - store->end) >= count;
}

static term_store *copy_to_store(onag_context *ctx, const onag_number *x)
{
    const size_t slack = x->form.count / 4;
    const size_t capacity = x->form.count + 2 * slack;
    term_store *store = object_new(ctx, sizeof *store, capacity, sizeof(term), clear_store);
    if (store != NULL) {
        store->capacity = capacity;
        store->start = store->items + slack;
        store->end = store->start + x->form.count;
        retain_terms(store->start, (term_span){x->terms, x->form.count});
        field_of(ctx)->work += x->form.count;
    }
    return store;
}

static const onag_number *extend(onag_context *ctx, const onag_number *x, term_span few,
                                 bool at_start)
{
    const size_t count = x->form.count + few.count;
    const bool is_in_place = has_room(x, few.count, at_start);
    term_store *store = is_in_place ? *store_of(x) : copy_to_store(ctx, x);
    onag_number *sum =
        terms_fit(ctx, (double)count) ? number_new(ctx, NUMBER_FORM, 1, clear_stretch) : NULL;
    if (sum == NULL) {
        return NULL;
    }
    if (at_start) {
        store->start -= few.count;
        retain_terms(store->start, few);
    } else {
        retain_terms(store->end, few);
        store->end += few.count;
    }
    *store_of(sum) = object_retain(store);
    sum->terms = at_start ? store->start : store->end - count;
    sum->form.count = count;
    return sum;
}

const onag_number *long_sum(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (num_term_count(x) < num_term_count(y)) {
        return long_sum(ctx, y, x);
    }
    if (num_term_count(x) < LONG_FORM || !is_small(y, MAX_EXPONENT_DEPTH)) {
        return NULL;
    }
    term spare;
    const term_span few = span_of_form(ctx, y, &spare);
    const bool at_start =
        num_compare(ctx, few.items[few.count - 1].exponent, x->terms[0].exponent) > 0;
    return at_start ||
                   num_compare(ctx, few.items[0].exponent, x->terms[x->form.count - 1].exponent) < 0
               ? extend(ctx, x, few, at_start)
               : NULL;
}
