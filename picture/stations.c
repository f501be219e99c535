#include "picture/stations.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/object.h"
#include "base/sort.h"
#include "base/writer.h"

#include <onag/tree.h>

enum {
    MAX_NUMBERS = 2047,
    /* A longer run of signs is one edge. So is what follows this many runs that may be endless. */
    MAX_STEPPED_RUN = 6,
    MAX_ALTERNATIONS = 6,
    MAX_RUNS = 24,
    /* Among other numbers, an endless path shows these days, and then only the first few limit
       days. */
    FIRST_DAYS = 4,
    FIRST_LIMITS = 3,
    /* A path by itself shows a few more, since that of a series turns on endlessly many. */
    LIMITS_OF_PATH = 5,
};

/* ---- Ordinals and numbers in the pool; NULL after a failure ---- */

static const onag_ordinal *small_ordinal(onag_context *ctx, unsigned long n)
{
    onag_ordinal *a = NULL;
    return take_object(ctx, onag_ordinal_from_ui(ctx, &a, n), &a);
}

typedef onag_status ordinal_fn(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                               const onag_ordinal *b);

static const onag_ordinal *combine(onag_context *ctx, ordinal_fn *function, const onag_ordinal *a,
                                   const onag_ordinal *b)
{
    onag_ordinal *c = NULL;
    return failed(ctx) ? NULL : take_object(ctx, function(ctx, &c, a, b), &c);
}

static bool is_before(onag_context *ctx, const onag_ordinal *a, const onag_ordinal *b)
{
    return !failed(ctx) && onag_ordinal_compare(a, b) < 0;
}

static const onag_ordinal *birthday_of(onag_context *ctx, const onag_number *x)
{
    onag_ordinal *day = NULL;
    return failed(ctx) ? NULL : take_object(ctx, onag_number_birthday(ctx, &day, x), &day);
}

static const onag_ordinal *run_length(onag_context *ctx, const onag_number *x,
                                      const onag_ordinal *position)
{
    int sign = 0;
    onag_ordinal *length = NULL;
    return failed(ctx)
               ? NULL
               : take_object(ctx, onag_number_run(ctx, &sign, &length, x, position), &length);
}

bool has_days_between(onag_context *ctx, const onag_ordinal *a, const onag_ordinal *b)
{
    return is_before(ctx, combine(ctx, onag_ordinal_add, a, small_ordinal(ctx, 1)), b);
}

static const onag_ordinal *first_limit(onag_context *ctx)
{
    onag_ordinal *omega = NULL;
    return failed(ctx) ? NULL : take_object(ctx, onag_ordinal_omega(ctx, &omega), &omega);
}

/* ---- Choosing the numbers to show ---- */

static void add_station(tree *self, const onag_number *x, const onag_ordinal *day, bool is_given)
{
    if (!failed(self->ctx) && mem_reserve(self->ctx, (void *)&self->stations, &self->capacity,
                                          self->count + 1, sizeof(station))) {
        self->stations[self->count++] = (station){.number = x, .day = day, .is_given = is_given};
    }
}

static void add_ancestor(tree *self, const onag_number *x, const onag_ordinal *day, bool is_elided)
{
    onag_context *ctx = self->ctx;
    onag_number *y = NULL;
    const bool is_early = is_before(ctx, day, small_ordinal(ctx, FIRST_DAYS));
    if (!failed(ctx) && (!is_elided || is_early || onag_ordinal_is_limit(day))) {
        add_station(self, take_object(ctx, onag_number_ancestor(ctx, &y, x, day), &y), day, false);
    }
}

/* The ancestors of x within short runs and at the ends of runs. Where the signs keep alternating,
 * it skips to the limit of that many runs. */
static void add_path(tree *self, const onag_number *x, const char *name)
{
    onag_context *ctx = self->ctx;
    const onag_ordinal *omega = first_limit(ctx);
    const onag_ordinal *birthday = birthday_of(ctx, x);
    const onag_ordinal *one = small_ordinal(ctx, 1);
    const onag_ordinal *longest = small_ordinal(ctx, MAX_STEPPED_RUN);
    const onag_ordinal *day = small_ordinal(ctx, 0);
    const onag_ordinal *limit = day;
    const bool is_elided = !self->is_path && !is_before(ctx, birthday, omega);
    size_t alternations = 0;
    size_t limits = 0;
    const size_t most_limits = self->is_path ? LIMITS_OF_PATH : FIRST_LIMITS;
    for (size_t runs = 0; runs < MAX_RUNS && is_before(ctx, day, birthday); runs++) {
        if (onag_ordinal_is_limit(day) && limits++ == most_limits) {
            break;
        }
        add_ancestor(self, x, day, is_elided);
        const onag_ordinal *length = run_length(ctx, x, day);
        const onag_ordinal *end = combine(ctx, onag_ordinal_add, day, length);
        while (!is_before(ctx, longest, length) &&
               is_before(ctx, day = combine(ctx, onag_ordinal_add, day, one), end)) {
            add_ancestor(self, x, day, is_elided);
        }
        day = end;
        if (!is_before(ctx, day, limit)) {
            limit =
                combine(ctx, onag_ordinal_add, day, combine(ctx, onag_ordinal_mul, length, omega));
            alternations = 0;
        } else if (++alternations == MAX_ALTERNATIONS && !is_before(ctx, birthday, limit)) {
            add_ancestor(self, x, day, is_elided);
            day = limit;
        }
    }
    add_station(self, x, birthday, true);
    if (!failed(ctx)) {
        self->stations[self->count - 1].name = name;
    }
}

static int order_stations(onag_context *ctx, const void *first, const void *second)
{
    int order = 0;
    succeeded(ctx, onag_number_compare(ctx, &order, ((const station *)first)->number,
                                       ((const station *)second)->number));
    return order;
}

static void sort_stations(tree *self)
{
    sort_items(self->ctx, self->stations, self->count, sizeof(station), order_stations);
    size_t kept = 0;
    for (size_t i = 0; i < self->count && !failed(self->ctx); i++) {
        if (kept > 0 &&
            order_stations(self->ctx, &self->stations[kept - 1], &self->stations[i]) == 0) {
            station *same = &self->stations[kept - 1];
            same->is_given |= self->stations[i].is_given;
            same->name = same->name != NULL ? same->name : self->stations[i].name;
        } else {
            self->stations[kept++] = self->stations[i];
        }
    }
    self->count = kept;
}

/* With the forks between neighbours, the stations are a tree whose edges follow the signs. */
static void add_forks(tree *self)
{
    onag_context *ctx = self->ctx;
    for (size_t i = self->count; i-- > 1 && budget_poll(ctx);) {
        onag_number *fork = NULL;
        take_object(ctx,
                    onag_number_common_ancestor(ctx, &fork, self->stations[i - 1].number,
                                                self->stations[i].number),
                    &fork);
        add_station(self, fork, birthday_of(ctx, fork), false);
    }
}

/* The root of a range is its oldest number. */
static void link_range(tree *self, size_t start, size_t end, size_t parent)
{
    if (start == end || !stack_check(self->ctx)) {
        return;
    }
    size_t root = start;
    for (size_t i = start + 1; i < end; i++) {
        root = is_before(self->ctx, self->stations[i].day, self->stations[root].day) ? i : root;
    }
    self->stations[root].parent = parent < self->count ? parent : root;
    link_range(self, start, root, root);
    link_range(self, root + 1, end, root);
}

static const char *station_label(onag_context *ctx, const station *at)
{
    text_buffer label = text_start(ctx);
    if (at->name != NULL) {
        text_printf(&label, "%s = ", short_label(ctx, at->name));
    }
    text_append(&label, number_label(ctx, at->number));
    return text_to_pool(&label);
}

void choose_stations(tree *self, const onag_number *const *numbers, const char *const *names,
                     size_t count)
{
    onag_context *ctx = self->ctx;
    for (size_t i = 0; i < count && picture_fits(ctx, count, MAX_NUMBERS, "numbers"); i++) {
        add_path(self, numbers[i], names != NULL ? names[i] : NULL);
    }
    sort_stations(self);
    if (!self->is_path) {
        add_forks(self);
        sort_stations(self);
    }
    for (size_t i = 0; i < self->count && picture_fits(ctx, self->count, MAX_NUMBERS, "numbers");
         i++) {
        self->stations[i].has_finite_day = is_before(ctx, self->stations[i].day, first_limit(ctx));
        self->stations[i].label = station_label(ctx, &self->stations[i]);
    }
    link_range(self, 0, self->count, self->count);
}

/* ---- Edges ---- */

branch branch_to(const tree *self, size_t index)
{
    onag_context *ctx = self->ctx;
    const station *child = &self->stations[index];
    const onag_ordinal *start = self->stations[child->parent].day;
    const onag_ordinal *length = combine(ctx, onag_ordinal_sub, child->day, start);
    if (is_before(ctx, run_length(ctx, child->number, start), length)) {
        return (branch){{FAINT_INK, 2, true}, "…", false};
    }
    const bool is_long = is_before(ctx, small_ordinal(ctx, 1), length);
    const bool is_plus = index > child->parent;
    text_buffer label = text_start(ctx);
    text_append(&label, is_plus ? "+" : "−");
    if (is_long) {
        text_printf(&label, RAISE_MARK "%s" END_MARK, ordinal_label(ctx, length));
    }
    return (branch){{is_plus ? LEFT_BLUE : RIGHT_RED, 2, is_long}, text_to_pool(&label), is_long};
}
