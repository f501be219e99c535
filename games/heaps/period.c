#include "games/heaps/period.h"

#include "base/budget.h"
#include "base/memory.h"

enum { PERIODS_PER_POLL = 1 << 16 };

/* Guy and Smith's theorem, for any number of parts. Let G(n + p) = G(n) from the heap m >= 1 on, as
 * far as is known. If each move of the heap n + p leaves a part of at least m + p, then taking p
 * from that part matches its options with those of n, and the period goes on. Where the parts must
 * differ, m + p stands for m, which leaves room to mend a match that would make them equal. */
static uint64_t heaps_needed(const onag_heap_rules *rules, size_t first, size_t period)
{
    const uint64_t m = (first > 0 ? first : 1) + (rules->family == HEAP_GRUNDY ? period : 0);
    const size_t greatest_take = rules->count > 0 ? rules->moves[rules->count - 1].take : 0;
    return rules->most_parts * (m + period) + greatest_take;
}

/* The Z algorithm, from the last value back: agree[p] is how many of the last values equal those p
 * places before them. */
proved_period prove_period(onag_context *ctx, const onag_heap_rules *rules, const uint32_t *values,
                           size_t count)
{
    const size_t longest = rules->cycle == 0 ? count / rules->most_parts : 0;
    uint32_t *agree = mem_alloc(ctx, longest + 1, sizeof *agree);
    proved_period found = {0};
    size_t from = 0; /* of the agreement that reaches farthest back */
    size_t reach = 0;
    for (size_t p = 1; agree != NULL && p <= longest && found.length == 0; p++) {
        size_t run = 0;
        if (p < reach) {
            run = agree[p - from] < reach - p ? agree[p - from] : reach - p;
        }
        while (p + run < count && values[count - 1 - run] == values[count - 1 - run - p]) {
            run++;
        }
        agree[p] = (uint32_t)run;
        if (p + run > reach) {
            from = p;
            reach = p + run;
        }
        const size_t first = count - p - run;
        if (heaps_needed(rules, first, p) <= count) {
            found = (proved_period){first, p, (size_t)heaps_needed(rules, first, p)};
        } else if (p % PERIODS_PER_POLL == 0 && !budget_poll(ctx)) {
            break;
        }
    }
    mem_free(ctx, agree);
    return found;
}
