/* Asking z3, in SMT-LIB, whether reals can pass a test.
 *
 * A constant that is not rational becomes one more unknown, with some true facts about it. If no
 * reals pass, then by transfer no surreals do, whatever that constant is. */
#include "proof/order/signs.h"

#include "base/budget.h"
#include "base/platform/program.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_SOLVER_DEGREE = 200,
    MAX_QUESTION_BYTES = 1 << 22,
    ENCLOSURE_BITS = 64,
    MAX_RELATED_CONSTANTS = 8
};

/* Less than any positive infinite number. */
#define HUGE_NUMERAL "1000000000000000000000000000000.0"

typedef struct question {
    onag_context *ctx;
    const sign_problem *problem;
    text_buffer facts; /* the declarations too */
    text_buffer body;
    object_list *constants; /* as expressions; the unknown `cN` is the Nth */
} question;

static void write_fraction(text_buffer *text, const fmpq_t q)
{
    const writer out = writer_on(text, ONAG_ASCII);
    fmpq_t part;
    fmpq_init(part);
    fmpz_abs(fmpq_numref(part), fmpq_numref(q));
    text_append(text, fmpq_sgn(q) < 0 ? "(/ (- " : "(/ (+ 0.0 ");
    write_rational(&out, part);
    text_append(text, ".0) ");
    fmpz_set(fmpq_numref(part), fmpq_denref(q));
    write_rational(&out, part);
    text_append(text, ".0)");
    fmpq_clear(part);
}

static void write_constant(question *self, text_buffer *text, const onag_number *x);

/* States `(OPERATOR base^exponent bound)`, where the base is an unknown. */
static void state(question *self, const char *operator, size_t base, long exponent,
                  const onag_number *bound)
{
    text_buffer fact = text_start(self->ctx);
    text_printf(&fact, "(assert (%s (* 1.0", operator);
    for (long i = 0; i < exponent; i++) {
        text_printf(&fact, " c%zu", base);
    }
    text_append(&fact, ") ");
    write_constant(self, &fact, bound);
    text_printf(&self->facts, "%s))\n", text_string(&fact));
    text_free(&fact);
}

static void state_of_real(question *self, size_t index, const onag_number *x)
{
    onag_context *ctx = self->ctx;
    const onag_number *unit =
        num_pow(ctx, num_from_long(ctx, 2), num_from_long(ctx, -ENCLOSURE_BITS));
    const onag_number *below = num_mul(ctx, num_floor(ctx, num_div(ctx, x, unit)), unit);
    state(self, ">=", index, 1, below);
    state(self, "<=", index, 1, num_add(ctx, below, unit));
    const onag_number *square = num_mul(ctx, x, x);
    if (num_is_rational(square)) {
        state(self, "=", index, 2, square);
    }
    for (size_t i = 0; i < index && !failed(ctx); i++) {
        const onag_number *other = expr_items(self->constants)[i]->number;
        const onag_number *ratio = num_is_real(other) ? num_div(ctx, x, other) : NULL;
        const onag_number *gap = num_is_real(other) ? num_sub(ctx, x, other) : NULL;
        if (num_is_rational(ratio) || num_is_rational(gap)) {
            text_printf(&self->facts, "(assert (= c%zu (%s c%zu ", index,
                        num_is_rational(ratio) ? "*" : "+", i);
            write_fraction(&self->facts, &(num_is_rational(ratio) ? ratio : gap)->rational);
            text_append(&self->facts, ")))\n");
        }
    }
}

static bool is_small(const fmpz_t n)
{
    return fmpz_bits(n) <= 5;
}

/* Of w^a, for an exponent other than 0. */
static void state_of_power(question *self, size_t index, const onag_number *a)
{
    onag_context *ctx = self->ctx;
    const bool is_infinite = num_sign(ctx, a) > 0;
    text_printf(&self->facts,
                is_infinite ? "(assert (> c%zu " HUGE_NUMERAL "))\n"
                            : "(assert (< 0.0 c%zu (/ 1.0 " HUGE_NUMERAL ")))\n",
                index);
    if (!num_is_rational(a) || num_is_one(a) || !is_small(fmpq_numref(&a->rational)) ||
        !is_small(fmpq_denref(&a->rational))) {
        return;
    }
    /* Its qth power is w^p. */
    text_buffer fact = text_start(ctx);
    text_append(&fact, "(assert (= (* 1.0");
    for (long i = fmpz_get_si(fmpq_denref(&a->rational)); i > 0; i--) {
        text_printf(&fact, " c%zu", index);
    }
    text_append(&fact, is_infinite ? ") (* 1.0" : "");
    for (long i = labs(fmpz_get_si(fmpq_numref(&a->rational))); i > 0; i--) {
        text_append(&fact, " ");
        write_constant(self, &fact, num_omega(ctx));
    }
    text_printf(&self->facts, "%s)%s))\n", text_string(&fact), is_infinite ? "" : " 1.0");
    text_free(&fact);
}

static void write_unknown(question *self, text_buffer *text, const onag_number *x)
{
    onag_context *ctx = self->ctx;
    const size_t known = failed(ctx) ? 0 : self->constants->count;
    const size_t index = expr_include(ctx, self->constants, expr_number(ctx, x));
    text_printf(text, "c%zu", index);
    if (failed(ctx) || index < known) {
        return;
    }
    text_printf(&self->facts, "(declare-const c%zu Real)\n", index);
    if (num_is_real(x)) {
        state_of_real(self, index, x);
    } else if (num_is_form(x)) {
        state_of_power(self, index, num_term(ctx, x, 0).exponent);
    } else if (num_sign(ctx, x) != 0) {
        /* A series lies between half its first term and twice that. */
        const onag_number *first = num_first_terms(ctx, x, 1);
        const bool is_positive = num_sign(ctx, x) > 0;
        state(self, is_positive ? ">" : "<", index, 1, num_div(ctx, first, num_from_long(ctx, 2)));
        state(self, is_positive ? "<" : ">", index, 1, num_add(ctx, first, first));
    }
}

static void write_constant(question *self, text_buffer *text, const onag_number *x)
{
    onag_context *ctx = self->ctx;
    if (!stack_check(ctx)) {
        return;
    }
    if (num_is_rational(x)) {
        write_fraction(text, &x->rational);
    } else if (x->kind == NUMBER_QUOTIENT) {
        text_append(text, "(/ ");
        write_constant(self, text, x->quotient.numerator);
        text_append(text, " ");
        write_constant(self, text, x->quotient.denominator);
        text_append(text, ")");
    } else if (x->kind == NUMBER_FORM) {
        text_append(text, "(+ 0.0");
        for (size_t i = 0; i < num_term_count(x); i++) {
            const term t = num_term(ctx, x, i);
            text_append(text, " (* 1.0 ");
            write_constant(self, text, t.coefficient);
            if (!num_is_zero(t.exponent)) {
                text_append(text, " ");
                write_unknown(self, text, num_omega_power(ctx, t.exponent));
            }
            text_append(text, ")");
        }
        text_append(text, ")");
    } else {
        write_unknown(self, text, x);
    }
}

static bool is_power(const onag_number *x)
{
    return !num_is_real(x) && num_is_form(x);
}

/* Which powers of w dwarf which, and which constants are products of two others. */
static void relate_constants(question *self)
{
    onag_context *ctx = self->ctx;
    const size_t count =
        failed(ctx) || self->constants->count > MAX_RELATED_CONSTANTS ? 0 : self->constants->count;
    for (size_t pair = 0; pair < count * count && budget_poll(ctx); pair++) {
        const size_t i = pair / count;
        const size_t k = pair % count;
        const onag_number *x = expr_items(self->constants)[i]->number;
        const onag_number *y = expr_items(self->constants)[k]->number;
        const bool are_powers = is_power(x) && is_power(y);
        if (are_powers && num_compare(ctx, x, y) > 0) {
            text_printf(&self->facts, "(assert (> c%zu (* " HUGE_NUMERAL " c%zu)))\n", i, k);
        }
        if (i > k || !(are_powers || (num_is_real(x) && num_is_real(y)))) {
            continue;
        }
        const onag_number *product = num_mul(ctx, x, y);
        /* The last divisor is 1. */
        for (size_t m = 0; m <= count && !failed(ctx); m++) {
            const onag_number *z =
                m < count ? expr_items(self->constants)[m]->number : num_one(ctx);
            const onag_number *ratio =
                num_is_real(z) || is_power(z) ? num_div(ctx, product, z) : NULL;
            if (num_is_rational(ratio)) {
                text_printf(&self->facts, "(assert (= (* c%zu c%zu) (* ", i, k);
                write_fraction(&self->facts, &ratio->rational);
                text_printf(&self->facts, m < count ? " c%zu)))\n" : " 1.0)))\n", m);
            }
        }
    }
}

static void define_polynomial(question *self, size_t index)
{
    const polynomial *p = self->problem->polynomials->items[index];
    const object_list *atoms = self->problem->atoms;
    text_printf(&self->body, "(define-fun p%zu () Real (+ 0.0", index);
    for (size_t i = 0; i < p->count && budget_poll(self->ctx); i++) {
        text_append(&self->body, " (* 1.0 ");
        write_constant(self, &self->body, p->terms[i].coefficient);
        for (size_t k = 0; k < p->terms[i].monomial->count; k++) {
            const atom_power factor = p->terms[i].monomial->factors[k];
            const size_t atom = expr_find(self->ctx, expr_items(atoms), atoms->count, factor.atom);
            if (factor.exponent > MAX_SOLVER_DEGREE) {
                fail(self->ctx, ONAG_UNSUPPORTED, "z3 is asked about powers up to the %dth",
                     MAX_SOLVER_DEGREE);
            }
            for (size_t copy = 0; copy < factor.exponent && !failed(self->ctx); copy++) {
                text_printf(&self->body, " x%zu", atom);
            }
        }
        text_append(&self->body, ")");
    }
    text_append(&self->body, "))\n");
}

static void write_test(text_buffer *text, const sign_test *test)
{
    static const char *const orders[] = {[IS_LESS] = "<",
                                         [IS_EQUAL] = "=",
                                         [IS_GREATER] = ">",
                                         [IS_LESS | IS_EQUAL] = "<=",
                                         [IS_GREATER | IS_EQUAL] = ">=",
                                         [IS_LESS | IS_GREATER] = "distinct",
                                         [IS_LESS | IS_EQUAL | IS_GREATER] = NULL};
    static const char *const links[] = {[TEST_NOT] = "not", [TEST_AND] = "and", [TEST_OR] = "or"};
    if (text->length > MAX_QUESTION_BYTES) {
        fail(text->ctx, ONAG_LIMIT, "past the limit of 4 MiB for a question to z3");
    }
    if (test->kind == TEST_SIGN && orders[test->signs] != NULL) {
        text_printf(text, " (%s p%zu 0.0)", orders[test->signs], test->index);
    } else if (test->kind == TEST_SIGN) {
        text_append(text, test->signs == 0 ? " false" : " true");
    } else if (stack_check(text->ctx)) {
        text_printf(text, " (%s", links[test->kind]);
        for (size_t i = 0; i < (test->kind == TEST_NOT ? 1U : 2U); i++) {
            write_test(text, test->operands[i]);
        }
        text_append(text, ")");
    }
}

static const char *write_question(onag_context *ctx, const sign_problem *problem,
                                  const sign_test *test)
{
    question self = {ctx, problem, text_start(ctx), text_start(ctx), list_new(ctx)};
    text_append(&self.facts, "(set-logic QF_NRA)\n");
    for (size_t i = 0; i < problem->atoms->count; i++) {
        text_printf(&self.facts, "(declare-const x%zu Real)\n", i);
    }
    for (size_t i = 0; i < problem->polynomials->count; i++) {
        define_polynomial(&self, i);
    }
    relate_constants(&self);
    text_append(&self.body, "(assert");
    write_test(&self.body, test);
    text_append(&self.body, ")\n(check-sat)\n(get-value (");
    for (size_t i = 0; i < problem->atoms->count; i++) {
        text_printf(&self.body, " x%zu", i);
    }
    text_printf(&self.facts, "%s))\n(exit)\n", text_to_pool(&self.body));
    return text_to_pool(&self.facts);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool solver_excludes(onag_context *ctx, object_list *model, const sign_problem *problem,
                     const sign_test *test)
{
    /* It gives up after ten seconds, so that every question ends. */
    static const char *const command[] = {"z3", "-in", "-smt2", "-T:10", NULL};
    const char *asked = failed(ctx) ? "" : write_question(ctx, problem, test);
    text_buffer output = text_start(ctx);
    const int error = run_program(command, asked, &output);
    const char *answer = text_to_pool(&output);
    if (error != 0) {
        fail(ctx, ONAG_IO,
             "order in several variables is decided by the program z3, which cannot be run (%s): "
             "install the package z3",
             strerror(error));
    } else if (starts_with(answer, "sat\n")) {
        read_model(ctx, model, strchr(answer, '\n'));
    }
    /* A complaint about the question would have come first. */
    return !failed(ctx) && starts_with(answer, "unsat\n");
}
