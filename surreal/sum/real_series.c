/* The limit of a real series, or a proof that it has none. */
#include "surreal/sum/reduction.h"
#include "surreal/sum/sum.h"

/* 1/(k*log(k)*log(log(k))) is positive from here on. */
enum { LOGS_COMPARED = 2, FIRST_COMPARED = 3, MAX_TELESCOPE = 4 };

/* A hypergeometric term is about a constant times k!^factorials * ratio^k * k^power (Stirling). */
typedef struct growth {
    const onag_number *factorials;
    const onag_number *power;
} growth;

static growth growth_of(onag_context *ctx, const summand *t)
{
    growth g = {num_zero(ctx), num_from_long(ctx, poly_degree(t->above) - poly_degree(t->below))};
    for (size_t i = 0; i < num_term_count(t->rising); i++) {
        const term rising = num_term(ctx, t->rising, i);
        g.factorials = num_add(ctx, g.factorials, rising.coefficient);
        g.power =
            num_add(ctx, g.power,
                    num_mul(ctx, rising.coefficient, num_sub(ctx, rising.exponent, num_one(ctx))));
    }
    return g;
}

/* Compares the limit of |t(k + 1)/t(k)| with 1. */
static int ratio_test(onag_context *ctx, const summand *t)
{
    const int sign = num_sign(ctx, growth_of(ctx, t).factorials);
    return sign != 0 ? sign : num_compare(ctx, num_abs(ctx, t->ratio), num_one(ctx));
}

/* By d'Alembert's test, and where that fails by Gauss's or Leibniz's. */
static bool converges(onag_context *ctx, const summand *t)
{
    const int test = ratio_test(ctx, t);
    const onag_number *critical = num_from_long(ctx, num_sign(ctx, t->ratio) > 0 ? -1 : 0);
    return test < 0 || (test == 0 && num_compare(ctx, growth_of(ctx, t).power, critical) < 0);
}

bool summand_tends_to_zero(onag_context *ctx, const summand *t)
{
    const int test = ratio_test(ctx, t);
    return test < 0 || (test == 0 && num_sign(ctx, growth_of(ctx, t).power) < 0);
}

/* Two hypergeometric terms can cancel in growth only if both grow as powers, with the same ratio.
 */
static bool diverges_alone(onag_context *ctx, summands parts, const summand *t)
{
    bool diverges = !converges(ctx, t);
    for (const summand *other = parts.at; other < parts.at + parts.count; other++) {
        diverges = diverges && (other == t || ratio_test(ctx, t) != 0 || converges(ctx, other) ||
                                !num_equal(ctx, other->ratio, t->ratio));
    }
    return diverges;
}

/* The sum of a convergent hypergeometric term, or NULL. */
static const onag_number *closed_sum(onag_context *ctx, const summand *t, const onag_number *start)
{
    const bool is_on_circle = ratio_test(ctx, t) == 0;
    const bool is_rational = is_on_circle && num_is_zero(t->rising);
    const bool is_critical = is_on_circle && !is_rational && num_sign(ctx, t->ratio) > 0;
    /* What telescopes grows as a power of k, and could then have a limit other than zero. */
    const onag_number *power = growth_of(ctx, t).power;
    if (is_critical && num_equal(ctx, power, num_floor(ctx, power))) {
        return NULL;
    }
    const reduction reduced = reduce_summand(ctx, t, start);
    if (is_rational) {
        const onag_number *rest = rational_sums(ctx, num_sign(ctx, t->ratio), reduced.rest);
        return rest != NULL ? num_add(ctx, reduced.known, rest) : NULL;
    }
    const onag_number *sum = reduced.known;
    for (const basic_sum *basic = reduced.rest; basic != NULL; basic = basic->next) {
        const summand plain = basic_summand(ctx, t, basic);
        const onag_number *value =
            is_critical && !converges(ctx, &plain) ? NULL : closed_form(ctx, t, basic);
        if (value == NULL) {
            return NULL;
        }
        sum = num_add(ctx, sum, num_mul(ctx, basic->weight, value));
    }
    return sum;
}

/* ---- Terms that are not hypergeometric ---- */

/* Whether the elements are proved to stay beyond some real other than zero. */
static bool stays_away_from_zero(onag_context *ctx, const onag_sequence *s,
                                 const onag_number *start)
{
    const int sign = eventual_sign(ctx, s, &start);
    const gap *nearest =
        sign != 0 ? seq_bound(ctx, seq_over(ctx, s, start, NULL), -sign).gap : NULL;
    term leading;
    return nearest != NULL && gap_leading(ctx, &leading, nearest) && num_is_zero(leading.exponent);
}

/* Whether the terms are proved to be within a multiple of 1/k^2. Then they may be far too small to
 * be written down where a repeated log of k settles. */
static bool converges_quickly(onag_context *ctx, const onag_sequence *s, const onag_number *start)
{
    const onag_sequence *weighted =
        seq_unary(ctx, SEQUENCE_ABS, seq_times(ctx, s, seq_index_power(ctx, 2)));
    const bound most = seq_bound(ctx, seq_over(ctx, weighted, start, NULL), UP);
    return !recover(ctx, ONAG_UNSUPPORTED) && !recover(ctx, ONAG_UNDECIDED) && most.index != NULL;
}

/* The terms do not tend to zero, or exceed those of one of Bertrand's divergent series. */
static bool is_proved_divergent(onag_context *ctx, const onag_sequence *s, summands parts,
                                const onag_number *start)
{
    const onag_number *least = num_from_long(ctx, FIRST_COMPARED);
    start = num_compare(ctx, start, least) > 0 ? start : least;
    if (parts.count == 1 && num_sign(ctx, parts.at->ratio) < 0) {
        const onag_sequence *signs = seq_geometric(ctx, num_neg(ctx, parts.at->ratio));
        return stays_away_from_zero(ctx, seq_times(ctx, summand_coefficient(ctx, parts.at), signs),
                                    start);
    }
    if (converges_quickly(ctx, s, start)) {
        return false;
    }
    const onag_sequence *factor = seq_index(ctx);
    for (int logs = 0; logs <= LOGS_COMPARED; logs++) {
        s = seq_binary(ctx, SEQUENCE_MUL, s, factor);
        factor = seq_unary(ctx, SEQUENCE_LOG, factor);
        if (stays_away_from_zero(ctx, s, start)) {
            return true;
        }
    }
    return false;
}

/* Of a term that is written as a(k) - a(k + d) or the reverse, where a ends monotonically; or NULL.
 */
static const onag_number *telescoped(onag_context *ctx, const onag_sequence *a,
                                     const onag_sequence *b, const onag_number *start)
{
    for (long d = 1; d <= MAX_TELESCOPE; d++) {
        const onag_sequence *later = seq_shifted(ctx, a, d);
        if (!vanishes_from(ctx, seq_minus(ctx, later, b), start)) {
            continue;
        }
        const onag_number *tail = start;
        const int direction = eventual_sign(ctx, seq_minus(ctx, seq_shifted(ctx, a, 1), a), &tail);
        const gap *end =
            direction != 0 ? seq_bound(ctx, seq_over(ctx, a, tail, NULL), direction).gap : NULL;
        if (end == NULL || failed(ctx) || gap_is_end(end) || gap_is_end(end->scale) ||
            end->scale->sign == UP) {
            return NULL;
        }
        const onag_number *steps = num_from_long(ctx, d);
        return num_sub(ctx, sum_before(ctx, a, start, num_add(ctx, start, steps)),
                       num_mul(ctx, steps, end->centre));
    }
    return NULL;
}

static const onag_number *telescoping_sum(onag_context *ctx, const onag_sequence *s,
                                          const onag_number *start)
{
    if (s->kind != SEQUENCE_SUB) {
        return NULL;
    }
    const onag_number *sum = telescoped(ctx, s->operand, s->second, start);
    const onag_number *reversed =
        sum == NULL ? telescoped(ctx, s->second, s->operand, start) : NULL;
    return reversed != NULL ? num_neg(ctx, reversed) : sum;
}

static const onag_number *refuse_divergent(onag_context *ctx, const onag_sequence *s)
{
    fail(ctx, ONAG_DOMAIN, "the real series of %s diverges", seq_brief(ctx, s));
    return NULL;
}

const onag_number *real_series(onag_context *ctx, const onag_sequence *s, summands parts,
                               const onag_number *start)
{
    const summand *const end = parts.at + parts.count;
    for (const summand *t = parts.at; t < end; t++) {
        if (!summand_is_hypergeometric(t)) {
            const onag_number *sum = telescoping_sum(ctx, s, start);
            return sum == NULL && is_proved_divergent(ctx, s, parts, start)
                       ? refuse_divergent(ctx, s)
                       : sum;
        }
    }
    for (const summand *t = parts.at; t < end; t++) {
        if (diverges_alone(ctx, parts, t)) {
            return refuse_divergent(ctx, s);
        }
    }
    const onag_number *sum = num_zero(ctx);
    for (const summand *t = parts.at; t < end && sum != NULL; t++) {
        const onag_number *part = converges(ctx, t) ? closed_sum(ctx, t, start) : NULL;
        sum = part != NULL ? num_add(ctx, sum, part) : NULL;
    }
    return sum;
}
