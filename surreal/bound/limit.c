/* The limit of a real sequence, from the model of each class of its indices. */
#include "surreal/bound/bound.h"

#include "surreal/series/allowance.h"

enum { MAX_LIMIT_WORK = 8000000, START_FACTOR = 16, MAX_SKIPPED_INDICES = 4096 };

/* The term of a class, from an index on from which it is proved to be defined. */
static const onag_sequence *defined_tail(onag_context *ctx, const onag_sequence *s, index_class c)
{
    const onag_number *first = seq_first(ctx, c.term);
    for (long skipped = 1;; skipped *= START_FACTOR) {
        c.term = seq_over(ctx, c.term, num_add(ctx, first, num_from_long(ctx, skipped)), NULL);
        prove_defined(ctx, s, &c);
        if (skipped >= MAX_SKIPPED_INDICES || !recover(ctx, ONAG_DOMAIN)) {
            return c.term;
        }
    }
}

static const onag_number *limit_of_classes(onag_context *ctx, const onag_sequence *s)
{
    index_class classes[MAX_CLASSES];
    const size_t count = split_classes(ctx, classes, s);
    const onag_number *limit = NULL;
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        const onag_sequence *closed = seq_in_closed_form(ctx, defined_tail(ctx, s, classes[i]));
        const onag_number *own = failed(ctx) ? NULL : real_limit(ctx, closed);
        if (i > 0 && !num_equal(ctx, own, limit)) {
            fail(ctx, ONAG_DOMAIN,
                 "there is no limit: some elements tend to %s, and others to %s (w is infinity)",
                 num_brief(ctx, limit), num_brief(ctx, own));
        }
        limit = own;
    }
    return limit;
}

onag_status onag_sequence_limit(onag_context *ctx, onag_number **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    const size_t mark = pool_mark(ctx);
    if (!seq_is_real(s) || s->variables > 1 || s->last != NULL) {
        fail(ctx, ONAG_DOMAIN,
             "a limit is of an endless sequence of reals with one index, not of %s",
             seq_brief(ctx, s));
    }
    const uint64_t outer = allow_work(ctx, MAX_LIMIT_WORK);
    const onag_number *limit = failed(ctx) ? NULL : limit_of_classes(ctx, s);
    if (ran_out(ctx, outer)) {
        fail(ctx, ONAG_UNDECIDED, "no limit was proved for %s within the limit of work",
             seq_brief(ctx, s));
    }
    return finish_object(ctx, mark, out, limit);
}

bool onag_sequence_is_discrete(const onag_sequence *s)
{
    return seq_has_kind(s, SEQUENCE_FACTORIAL) || seq_has_kind(s, SEQUENCE_BINOMIAL) ||
           seq_has_kind(s, SEQUENCE_SUM) || seq_has_kind(s, SEQUENCE_PRODUCT) ||
           seq_has_kind(s, SEQUENCE_ITERATE);
}
