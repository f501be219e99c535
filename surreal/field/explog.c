#include "surreal/field/explog.h"

#include "base/budget.h"
#include "surreal/field/exponent_map.h"
#include "surreal/real/real.h"
#include "surreal/series/expansion.h"

#include <onag/calculus.h>

/* Of w^(w^b): it may lie above every iterated exp of w or, as w^(w^-w), below every iterated log.
 */
static bool is_out_of_reach(onag_context *ctx, const onag_number *b)
{
    return !is_below_epsilon_numbers(ctx, b) ||
           (num_sign(ctx, b) < 0 && compare_classes(ctx, b, num_one(ctx)) > 0);
}

explog_monomial explog_split(onag_context *ctx, const onag_number *exponent)
{
    term_list *logs = terms_new(ctx);
    for (size_t i = 0; i < num_term_count(exponent) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, exponent, i);
        if (is_out_of_reach(ctx, t.exponent)) {
            fail(ctx, ONAG_UNSUPPORTED, "%s is no expression in w, exp and log",
                 num_brief(ctx, num_omega_power(ctx, exponent)));
        } else if (num_is_integer(t.exponent) && real_sign(t.exponent) <= 0) {
            terms_push(ctx, logs, t.coefficient, t.exponent);
        }
    }
    const onag_number *taken = num_from_list(ctx, logs);
    return (explog_monomial){taken, monomial_logarithm(ctx, num_sub(ctx, exponent, taken))};
}

static void open_call(const writer *out, const char *name)
{
    write_spelled(out, "", "", "\\");
    write_plain(out, name);
    write_spelled(out, "(", "(", "\\left(");
}

static void close_call(const writer *out)
{
    write_spelled(out, ")", ")", "\\right)");
}

/* For depth <= 0. */
static phrase iterated_log_phrase(writer *out, const onag_number *depth)
{
    onag_context *ctx = out->text->ctx;
    if (num_is_zero(depth) || !stack_check(ctx)) {
        return sign_phrase(out, "w", "ω", "\\omega");
    }
    const phrase inner = iterated_log_phrase(out, num_add(ctx, depth, num_one(ctx)));
    const size_t mark = write_mark(out);
    open_call(out, "log");
    write_plain(out, inner.text);
    close_call(out);
    return phrase_since(out, mark, ONAG_BINDS_AS_NAME);
}

void product_add_explog(product_text *p, const onag_number *exponent)
{
    writer *out = p->out;
    onag_context *ctx = out->text->ctx;
    const explog_monomial monomial = explog_split(ctx, exponent);
    const int sign = num_sign(ctx, monomial.log_of_rest);
    if (sign != 0) {
        const size_t mark = write_mark(out);
        open_call(out, "exp");
        num_write(out, num_abs(ctx, monomial.log_of_rest));
        close_call(out);
        product_add(p, sign > 0 ? ABOVE : BELOW, phrase_since(out, mark, ONAG_BINDS_AS_NAME));
    }
    for (size_t i = 0; i < num_term_count(monomial.logs) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, monomial.logs, i);
        product_add(
            p, real_sign(t.coefficient) > 0 ? ABOVE : BELOW,
            raised_phrase(out, iterated_log_phrase(out, t.exponent), num_abs(ctx, t.coefficient)));
    }
}

static onag_precedence write_explog(writer *out, const void *x)
{
    out->is_in_exp_and_log = true;
    return num_write(out, x);
}

onag_status onag_number_explog(onag_context *ctx, char **out, const onag_number *x,
                               onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, x);
    return finish_string(ctx, out, write_explog, x, notation);
}
