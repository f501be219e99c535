/* Bounds on the work of a search. Past its allowance, arithmetic fails as if memory had run out,
 * so that nothing on the way back mistakes the failure for one that it may withdraw. */
#ifndef SURREAL_SERIES_ALLOWANCE_H
#define SURREAL_SERIES_ALLOWANCE_H

#include "surreal/field/storage.h"

enum {
    GLANCE_WORK = 20000,
    /* Some seconds' worth, for one question with all that it asks in turn. */
    MAX_QUESTION_WORK = 100000000,
    /* Enough to outlast a comparison that is undecided, which has the better message. */
    MAX_FOLLOWING_WORK = 2 * MAX_QUESTION_WORK,
};

/* Allows so many more steps, or what is left of an outer allowance. Returns that for `ran_out`. */
static inline uint64_t allow_work(onag_context *ctx, uint64_t steps)
{
    field_state *field = field_of(ctx);
    const uint64_t outer = field->work_ceiling;
    field->work_ceiling = FLINT_MIN(outer, field->work + steps);
    return outer;
}

/* Ends an allowance. True if it was used up, but not the outer one; the failure is withdrawn. */
static inline bool ran_out(onag_context *ctx, uint64_t outer)
{
    field_state *field = field_of(ctx);
    const bool is_spent = field->is_past_ceiling && field->work <= outer;
    field->work_ceiling = outer;
    if (is_spent) {
        field->is_past_ceiling = false;
        recover(ctx, ONAG_LIMIT);
    }
    return is_spent;
}

/* Ends the allowance of a loop that follows a series, which is a failure if it was used up. */
static inline void end_following(onag_context *ctx, uint64_t outer, const char *goal)
{
    if (ran_out(ctx, outer)) {
        fail(ctx, ONAG_LIMIT, "past the limit of work in following a series to %s", goal);
    }
}

#endif
