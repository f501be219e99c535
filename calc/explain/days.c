#include "calc/explain/days.h"

#include "base/budget.h"

#include <limits.h>

enum {
    MAX_EXAMPLE_BITS = 10,
    EXAMPLES_IN_LINE = 16,
    LAST_DAY_IN_FULL = 4, /* all of its cuts are tried and shown */
    LAST_BUILT_DAY = 20,
    MAX_NEW_CUTS = 64,
};

static const value_list *sample_of(onag_context *ctx, const onag_ordinal *day)
{
    onag_number_list *out = NULL;
    return to_list(ctx, take_numbers(ctx, onag_day_sample(ctx, &out, day, 0), &out));
}

static size_t sample_bits(onag_context *ctx, const onag_ordinal *day)
{
    size_t bits = SIZE_MAX;
    succeeded(ctx, onag_day_sample_bits(ctx, &bits, day, 0));
    return bits;
}

/* ---- Describing an infinite day ---- */

static value omega_times(onag_context *ctx, long n)
{
    onag_number *omega = NULL;
    return value_operate(ctx, OP_MULTIPLY, value_long(ctx, n),
                         take_number(ctx, onag_number_constant(ctx, &omega, ONAG_OMEGA), &omega));
}

static void say_families(working *self, value day)
{
    onag_context *ctx = self->ev->ctx;
    const value omega = omega_times(ctx, 1);
    const value steps = value_operate(ctx, OP_SUBTRACT, day, omega);
    if (holds(self->ev, OP_EQUAL, day, omega)) {
        say(self, "born on day $w$: $-w$ and $w$; every real that is not dyadic, such as $1/3$, "
                  "$sqrt(2)$ and $pi$; and $x - 1/w$ and $x + 1/w$ for every dyadic $x$, such as "
                  "$1/w$ and $3/4 - 1/w$");
    } else if (!failed(ctx) && number_has_class(ctx, steps.number, ONAG_INTEGER)) {
        say(self,
            "born on day $%v$: $-w + d$ and $w + d$ for every $d$ of day $%v$; $r + d/w$ for the "
            "same $d$ and every real $r$ that is not dyadic; and $x + d/w$ for every dyadic $x$ "
            "and every $d$ of day $%v$",
            day, steps, value_operate(ctx, OP_ADD, steps, value_long(ctx, 1)));
    } else if (holds(self->ev, OP_EQUAL, day, omega_times(ctx, 2))) {
        say(self,
            "born on day $%v$: $-2*w$, $-w/2$, $w/2$ and $2*w$; $-w + y$, $w + y$ and $r + y/w$ "
            "for "
            "every finite $y$ of day $w$ and every real $r$; and $r - 1/sqrt(w)$ and "
            "$r + 1/sqrt(w)$",
            day);
    } else if (onag_ordinal_is_limit(day.ordinal)) {
        say(self,
            "born on day $%v$: a number for each path of that many signs; none has a parent, and "
            "each is the simplest in a gap between the earlier numbers",
            day);
    } else {
        say(self, "born on day $%v$: the two children of each number of day $%v$", day,
            value_holding(
                ctx, VALUE_ORDINAL,
                to_ordinal(ctx, value_operate(ctx, OP_SUBTRACT, day, value_long(ctx, 1)))));
    }
}

static void say_examples(working *self, value day)
{
    onag_context *ctx = self->ev->ctx;
    const size_t bits = sample_bits(ctx, day.ordinal);
    if (bits > MAX_EXAMPLE_BITS) {
        say(self,
            "even its plainest sample is too long to show: it has a number for each choice of "
            "%s$%v$ signs",
            bits > LONG_MAX ? "more than " : "",
            value_long(ctx, bits > LONG_MAX ? LONG_MAX : (long)bits));
        return;
    }
    const value_list *examples = sample_of(ctx, day.ordinal);
    for (size_t first = 0; budget_poll(ctx) && first < examples->count; first += EXAMPLES_IN_LINE) {
        value_list *line = value_list_new(ctx);
        for (size_t i = first; i < examples->count && i < first + EXAMPLES_IN_LINE; i++) {
            value_list_push(ctx, line, examples->items[i]);
        }
        say(self, first == 0 ? "examples, ascending: $%l$" : "then $%l$", line);
    }
}

void describe_day(working *self, const onag_ordinal *day)
{
    static const char *const closures[] = {
        [ONAG_CLOSED_UNDER_NEGATION] = "are closed under negation, but not under addition",
        [ONAG_CLOSED_AS_GROUP] = "form a group: they are closed under addition and subtraction, "
                                 "but not under multiplication",
        [ONAG_CLOSED_AS_RING] = "form a ring: they are closed under addition, subtraction and "
                                "multiplication, but not under division",
        [ONAG_CLOSED_AS_FIELD] = "form a field: they are closed under all four operations, and "
                                 "under roots, exp and log",
    };
    onag_context *ctx = self->ev->ctx;
    const value named = value_holding(ctx, VALUE_ORDINAL, day);
    onag_number *out = NULL;
    const value least = take_number(ctx, onag_day_least_positive(ctx, &out, day), &out);
    onag_closure closure = ONAG_CLOSED_UNDER_NEGATION;
    succeeded(ctx, onag_day_closure(ctx, &closure, day));
    say_families(self, named);
    say(self, "the greatest is $%v$, and the least positive is $%v$", value_plain(ctx, named),
        least);
    say(self, "the numbers born earlier %s", closures[closure]);
    say_examples(self, named);
}

/* ---- Building a finite day ---- */

/* The older numbers are counted from 1; places 0 and count + 1 stand for an empty side. */
static const value_list *side_at(onag_context *ctx, const value_list *older, size_t place)
{
    value_list *side = value_list_new(ctx);
    if (place > 0 && place <= older->count) {
        value_list_push(ctx, side, older->items[place - 1]);
    }
    return side;
}

/* The cuts that have the older number at `place` as their simplest. */
static void say_old_cuts(working *self, const value_list *older, size_t place)
{
    onag_context *ctx = self->ev->ctx;
    const value x = older->items[place - 1];
    value_list *cuts = value_list_new(ctx);
    for (size_t low = 0; low < place; low++) {
        for (size_t high = older->count + 1; high > place && budget_poll(ctx); high--) {
            const value_list *left = side_at(ctx, older, low);
            const value_list *right = side_at(ctx, older, high);
            if (holds(self->ev, OP_EQUAL, value_from_options(ctx, left, right, NULL), x)) {
                value_list_push(ctx, cuts, value_of_list(ctx, left));
                value_list_push(ctx, cuts, value_of_list(ctx, right));
            }
        }
    }
    say(self, "$%e = %v$", cuts, x);
}

static void say_new_cuts(working *self, const value_list *older)
{
    onag_context *ctx = self->ev->ctx;
    for (size_t low = 0; low <= older->count && budget_poll(ctx); low++) {
        if (low == MAX_NEW_CUTS / 2 && older->count >= MAX_NEW_CUTS) {
            say(self, "$...$");
            low = older->count + 1 - MAX_NEW_CUTS / 2;
        }
        const value_list *left = side_at(ctx, older, low);
        const value_list *right = side_at(ctx, older, low + 1);
        say(self, "$%o = %v$", left, right, value_from_options(ctx, left, right, NULL));
    }
}

static void build_day(working *self, size_t day)
{
    onag_context *ctx = self->ev->ctx;
    if (day == 0) {
        say(self, "on day $0$ there is no older number, so both sides of a cut are empty");
        say(self, "the one cut is new: ${|} = 0$");
        return;
    }
    if (day > LAST_BUILT_DAY) {
        fail(ctx, ONAG_LIMIT, "past the limit of day %d for building a day from its cuts",
             LAST_BUILT_DAY);
        return;
    }
    onag_number_list *out = NULL;
    const value_list *older =
        to_list(ctx, take_numbers(ctx, onag_number_born_by(ctx, &out, day - 1), &out));
    if (failed(ctx)) {
        return;
    }
    const long places = (long)older->count + 1;
    say(self, "before day $%v$ there %s: $%l$", value_long(ctx, (long)day),
        day == 1 ? "is one number" : "are these numbers", older);
    say(self,
        "a cut ${L|R}$ of them has all of $L$ below all of $R$; only the greatest of $L$ and the "
        "least of $R$ matter, which leaves $%v$ cuts",
        value_long(ctx, places * (places + 1) / 2));
    say(self,
        "a cut with older numbers between its sides equals the oldest of them, and is nothing new; "
        "that accounts for $%v$%s",
        value_long(ctx, places * (places - 1) / 2), day <= LAST_DAY_IN_FULL ? ":" : "");
    for (size_t place = 1; day <= LAST_DAY_IN_FULL && place <= older->count; place++) {
        say_old_cuts(self, older, place);
    }
    say(self,
        "the other $%v$ have no older number between their sides, so each is a new number, one at "
        "each end%s:",
        value_long(ctx, places), day > 1 ? " and one between each two neighbours" : "");
    say_new_cuts(self, older);
}

/* ---- Building an infinite day ---- */

static void say_simplest_cuts(working *self, const onag_ordinal *day)
{
    onag_context *ctx = self->ev->ctx;
    say(self, "each is the simplest number between its ancestors on the left and on the right");
    const value_list *examples =
        sample_bits(ctx, day) <= MAX_EXAMPLE_BITS ? sample_of(ctx, day) : NULL;
    for (size_t i = 0; examples != NULL && i < examples->count / 2 && i < MAX_NEW_CUTS; i++) {
        const value x = examples->items[examples->count / 2 + i];
        const value cut = as_form(ctx, x);
        if (!recover(ctx, ONAG_UNSUPPORTED)) {
            say(self, "$%v = %v$", cut, x);
        }
    }
}

void explain_day(working *self, const onag_ordinal *day)
{
    onag_context *ctx = self->ev->ctx;
    if (onag_ordinal_is_finite(day)) {
        build_day(self, to_count(ctx, value_holding(ctx, VALUE_ORDINAL, day)));
    } else if (!failed(ctx)) {
        describe_day(self, day);
        say_simplest_cuts(self, day);
    }
}
