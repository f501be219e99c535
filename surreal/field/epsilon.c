#include "surreal/field/epsilon.h"

#include "ordinal/ordinal.h"
#include "surreal/field/storage.h"

/* The index lies in a spare term after the one that counts, so that other numbers stay small. */
enum { INDEX_TERM = 1 };

static void clear_epsilon(onag_context *ctx, object *self)
{
    object_release(ctx, ((const onag_number *)self)->terms[INDEX_TERM].exponent);
}

const onag_number *num_epsilon(onag_context *ctx, const onag_number *index)
{
    if (num_is_atom(index) ? num_is_ordinal_atom(index) : num_is_ordinal(ctx, index)) {
        return num_from_ordinal(ctx, ord_epsilon(ctx, num_to_ordinal(ctx, index)));
    }
    index = num_settle(ctx, index);
    onag_number *x = number_new(ctx, NUMBER_FORM, INDEX_TERM + 1, clear_epsilon);
    if (x != NULL) {
        x->form.count = 1;
        x->terms[0] = (term){num_one(ctx), x};
        x->terms[INDEX_TERM].exponent = object_retain(index);
    }
    return x;
}

const onag_number *num_epsilon_index(onag_context *ctx, const onag_number *atom)
{
    if (failed(ctx)) {
        return NULL;
    }
    return num_is_ordinal_atom(atom) ? num_from_ordinal(ctx, ord_epsilon_index(atom->form.atom))
                                     : atom->terms[INDEX_TERM].exponent;
}

int num_compare_atoms(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (num_is_ordinal_atom(x) && num_is_ordinal_atom(y)) {
        return ord_compare(x->form.atom, y->form.atom);
    }
    const size_t mark = pool_mark(ctx);
    const int order = num_compare(ctx, num_epsilon_index(ctx, x), num_epsilon_index(ctx, y));
    pool_drain(ctx, mark);
    return order;
}

onag_status onag_number_epsilon(onag_context *ctx, onag_number **out, const onag_number *index)
{
    RETURN_IF_NULL(ctx, out, index);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, num_epsilon(ctx, index));
}

onag_status onag_number_epsilon_index(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    term lead = {NULL, NULL};
    if (!num_leading(ctx, &lead, x) || !num_is_atom(lead.exponent) ||
        !num_equal(ctx, x, lead.exponent)) {
        fail(ctx, ONAG_DOMAIN, "%s is not an epsilon number", num_brief(ctx, x));
    }
    return finish_object(ctx, mark, out, num_epsilon_index(ctx, lead.exponent));
}
