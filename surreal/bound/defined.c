/* The proof that a term is defined at every index, from its innermost operation outwards. */
#include "surreal/bound/bound.h"

#include "base/budget.h"

/* Where no proof is found, so many values of each index are tried for the sake of the message. */
enum { TRIED_INDICES = 8 };

typedef struct check {
    onag_context *ctx;
    const onag_sequence *whole; /* as the message shows it */
    const index_class *indices;
    const char *name;
} check;

static const onag_sequence *over_range(const check *job, const onag_sequence *part)
{
    return seq_part(job->ctx, job->indices->term, part);
}

/* ---- Errors ---- */

static void name_index(onag_context *ctx, const onag_sequence *whole, const char *where)
{
    if (recover(ctx, ONAG_DOMAIN)) {
        fail(ctx, ONAG_DOMAIN, "%s is undefined at %s: %s", seq_brief(ctx, whole), where,
             onag_context_message(ctx));
    }
}

/* Evaluates the part, with the given value for each variable but n, or their starts for NULL. */
static void try_at(const check *job, const onag_sequence *s, const onag_number *n,
                   const onag_number *const *values)
{
    onag_context *ctx = job->ctx;
    text_buffer text = text_start(ctx);
    if (seq_has_variable(s, 0) || s->variables == 0) {
        text_printf(&text, "%s = %s", job->name, num_brief(ctx, class_index(ctx, job->indices, n)));
    }
    const onag_sequence *fixed = s;
    for (unsigned variable = 1; variable < ONAG_SEQUENCE_VARIABLES; variable++) {
        if (seq_has_variable(s, variable)) {
            const onag_number *m = values != NULL && values[variable] != NULL
                                       ? values[variable]
                                       : seq_variable_in(s, variable)->number;
            text_append(&text, text.length > 0 ? " and m" : "m");
            if (variable > 1) {
                text_printf(&text, "%u", variable);
            }
            text_printf(&text, " = %s", num_brief(ctx, m));
        }
    }
    const char *where = text_to_pool(&text);
    if (failed(ctx)) {
        return;
    }
    for (unsigned variable = 1; values != NULL && variable < ONAG_SEQUENCE_VARIABLES; variable++) {
        if (values[variable] != NULL) {
            fixed = seq_substitute(ctx, fixed, variable, seq_constant(ctx, values[variable]));
        }
    }
    seq_element(ctx, fixed, n);
    name_index(ctx, job->whole, where);
}

/* Puts an undefined early element, if there is one, in the place of a failure to prove. */
static void try_early_indices(const check *job, const onag_sequence *s, const char *reason)
{
    onag_context *ctx = job->ctx;
    const onag_number *values[ONAG_SEQUENCE_VARIABLES] = {NULL};
    const onag_number *first = seq_first(ctx, job->indices->term);
    const onag_number *last = job->indices->term->last;
    const bool has_second = seq_has_variable(s, 1);
    for (long i = 0; i < (long)TRIED_INDICES * (has_second ? TRIED_INDICES : 1) && !failed(ctx);
         i++) {
        const onag_number *n = num_add(ctx, first, num_from_long(ctx, i % TRIED_INDICES));
        if (has_second) {
            values[1] =
                num_add(ctx, seq_variable_in(s, 1)->number, num_from_long(ctx, i / TRIED_INDICES));
        }
        if (last == NULL || num_compare(ctx, n, last) <= 0) {
            try_at(job, s, n, values);
        }
    }
    fail(ctx, ONAG_UNSUPPORTED, "%s is not proved to be defined at every index: %s",
         seq_brief(ctx, job->whole), reason);
}

static const char *withdrawn_message(onag_context *ctx)
{
    text_buffer text = text_start(ctx);
    text_append(&text, onag_context_message(ctx));
    return text_to_pool(&text);
}

/* ---- Conditions on operands ---- */

/* The operation of s is undefined where the part has one of the signs. */
static void forbid(const check *job, const onag_sequence *s, const onag_sequence *part,
                   unsigned signs)
{
    onag_context *ctx = job->ctx;
    unsigned variable = 0;
    const onag_sequence *own = in_own_index(ctx, over_range(job, part), &variable);
    if (failed(ctx) || (signs & signs_as_written(ctx, own)) == 0) {
        return;
    }
    const onag_number *index = index_with_sign(ctx, seq_in_closed_form(ctx, own), signs);
    if (recover(ctx, ONAG_UNSUPPORTED)) {
        try_early_indices(job, s, withdrawn_message(ctx));
    } else if (index != NULL) {
        const onag_number *values[ONAG_SEQUENCE_VARIABLES] = {NULL};
        const bool is_main = variable == 0 && !seq_is_constant(own);
        values[variable] = variable > 0 ? index : NULL;
        try_at(job, s, is_main ? index : seq_first(ctx, job->indices->term), values);
        try_early_indices(job, s, "the sign of a part changes");
    }
}

static void require_integral(const check *job, const onag_sequence *s, const onag_sequence *part)
{
    if (!failed(job->ctx) && !seq_is_integral(job->ctx, over_range(job, part))) {
        try_early_indices(job, s, "a part must be an integer, and is not written as one");
    }
}

static void require_natural(const check *job, const onag_sequence *s, const onag_sequence *part)
{
    require_integral(job, s, part);
    forbid(job, s, part, NEGATIVE);
}

bool is_ordinal_valued(onag_context *ctx, const onag_sequence *s)
{
    if (!stack_check(ctx) || seq_is_constant(s) || s->kind == SEQUENCE_TOWER) {
        return num_is_ordinal(ctx, failed(ctx) ? NULL : s->number);
    }
    if (seq_is_real(s)) {
        return seq_is_integral(ctx, s) && weak_sign(ctx, s) == UP;
    }
    switch (s->kind) {
    case SEQUENCE_POW:
    case SEQUENCE_ADD:
    case SEQUENCE_MUL:
    case SEQUENCE_VEBLEN:
        return (s->kind != SEQUENCE_POW || seq_is_omega(ctx, s->operand) ||
                seq_is_real(s->second)) &&
               is_ordinal_valued(ctx, seq_part(ctx, s, s->operand)) &&
               is_ordinal_valued(ctx, seq_part(ctx, s, s->second));
    case SEQUENCE_ITERATE:
        return is_ordinal_valued(ctx, seq_part(ctx, s, s->operand)) &&
               is_ordinal_valued(ctx, s->body);
    default:
        return s->kind == SEQUENCE_FUNDAMENTAL || is_cantors(s->kind);
    }
}

static void require_ordinal(const check *job, const onag_sequence *s, const onag_sequence *part)
{
    if (!failed(job->ctx) && !is_ordinal_valued(job->ctx, over_range(job, part))) {
        try_early_indices(job, s, "a part must be an ordinal, and is not written as one");
    }
}

/* Whether each element lies between two positive reals. */
static bool is_near_reals(const check *job, const onag_sequence *part)
{
    onag_context *ctx = job->ctx;
    bool is_near = true;
    for (int direction = DOWN; direction <= UP && is_near; direction += 2) {
        const gap *end = gap_new(ctx, num_zero(ctx), UP, gap_beside(ctx, num_zero(ctx), direction));
        is_near = gap_compare(ctx, bound_of(ctx, over_range(job, part), direction).gap, end) *
                      direction <=
                  0;
    }
    return is_near;
}

static void check_power(const check *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    const onag_sequence *exponent = over_range(job, s->second);
    if (seq_is_omega(ctx, s->operand)) {
        return;
    }
    if ((signs_as_written(ctx, over_range(job, s->operand)) & NEGATIVE) != 0 &&
        !seq_is_integral(ctx, exponent)) {
        forbid(job, s, s->operand, NEGATIVE);
    }
    if (!seq_is_real(exponent)) {
        try_at(job, s, seq_first(ctx, job->indices->term), NULL);
        if (!seq_is_real(s->operand) && !seq_is_constant(s->operand) &&
            !is_near_reals(job, s->operand)) {
            try_early_indices(job, s,
                              "the caret is ambiguous for an infinite base; write pow(x, y)");
        }
        forbid(job, s, s->operand, ZERO);
    } else if ((signs_as_written(ctx, over_range(job, s->operand)) & ZERO) != 0 &&
               weak_sign(ctx, exponent) != UP) {
        forbid(job, s, s->operand, ZERO);
    }
}

/* A part that is zero exactly where s is: the base of a positive power. */
static const onag_sequence *zero_with(onag_context *ctx, const onag_sequence *s)
{
    while (s->kind == SEQUENCE_POW && seq_is_constant(s->second) &&
           num_sign(ctx, s->second->number) > 0) {
        s = s->operand;
    }
    return s;
}

static void check_part(const check *job, const onag_sequence *s);

/* The body is checked over all the indices that any element may use. */
static void check_partial(const check *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    require_integral(job, s, s->operand);
    require_integral(job, s, s->second);
    const bound lowest = bound_of(ctx, over_range(job, s->operand), DOWN);
    if (!failed(ctx) && !gap_is_adjacent(lowest.gap)) {
        refuse_bound(ctx, s, "its range starts ever lower");
    }
    if (failed(ctx)) {
        return;
    }
    const bound highest = bound_of(ctx, over_range(job, s->second), UP);
    const onag_number *last =
        !failed(ctx) && gap_is_adjacent(highest.gap) ? highest.gap->centre : NULL;
    const onag_sequence *body = seq_over(ctx, s->body, lowest.gap->centre, last);
    index_class classes[MAX_CLASSES];
    const size_t count = split_classes(ctx, classes, body);
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        check_part(&(check){ctx, job->whole, &classes[i], "k"}, classes[i].term);
    }
}

static void check_part(const check *job, const onag_sequence *s)
{
    onag_context *ctx = job->ctx;
    if (s == NULL || !stack_check(ctx)) {
        return;
    }
    check_part(job, s->operand);
    check_part(job, s->second);
    switch (failed(ctx) ? SEQUENCE_CONSTANT : s->kind) {
    case SEQUENCE_TOWER:
        forbid(job, s, seq_index(ctx), NEGATIVE);
        break;
    case SEQUENCE_LOG:
        forbid(job, s, s->operand, NEGATIVE | ZERO);
        break;
    case SEQUENCE_FACTORIAL:
        require_natural(job, s, s->operand);
        break;
    case SEQUENCE_SIN:
    case SEQUENCE_COS:
        if (!seq_is_real(s)) {
            try_early_indices(job, s, "an angle is not written as a real");
        }
        break;
    case SEQUENCE_DIV:
        forbid(job, s, zero_with(job->ctx, s->second), ZERO);
        break;
    case SEQUENCE_POW:
        check_power(job, s);
        break;
    case SEQUENCE_BINOMIAL:
        require_integral(job, s, s->second);
        break;
    case SEQUENCE_FUNDAMENTAL:
    case SEQUENCE_SERIES:
    case SEQUENCE_ITERATE: /* its steps are checked as its bound is proved */
        if (seq_is_real(s->second)) {
            require_natural(job, s, s->second);
        }
        try_at(job, s, seq_first(ctx, job->indices->term), NULL);
        break;
    case SEQUENCE_SUM:
    case SEQUENCE_PRODUCT:
        check_partial(job, s);
        break;
    default:
        if (is_cantors(s->kind) || (s->kind == SEQUENCE_VEBLEN && !seq_is_epsilon(s))) {
            require_ordinal(job, s, s->operand);
            require_ordinal(job, s, s->second);
            try_at(job, s, seq_first(ctx, job->indices->term), NULL);
        }
    }
}

void prove_defined(onag_context *ctx, const onag_sequence *whole, const index_class *c)
{
    check_part(&(check){ctx, whole, c, "n"}, c->term);
}
