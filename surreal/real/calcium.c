/* The way into Calcium and out of it. Whatever comes out is a rational, or is proved non-zero. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/field/storage.h"
#include "surreal/real/tower.h"

enum {
    /* Calcium cannot be interrupted, so its operands and its own searches are kept small. */
    MAX_REAL_TERMS = 2000,
    MAX_REAL_BITS = 1 << 21,
    MAX_REAL_NESTING = 60,
    DEPTH_PER_FUNCTION = 2, /* as Calcium counts it */
    SEARCH_PRECISION = 1 << 12,
    WORK_PER_VALUE = 150,
};

static void destroy_calcium(onag_context *ctx, attachment *self)
{
    calcium_state *state = (calcium_state *)self;
    mem_refund(ctx, state->charged);
    ca_ctx_clear(state->context);
    mem_free(ctx, state);
}

ca_ctx_struct *calcium_of(onag_context *ctx)
{
    if (calcium_state_of(ctx) == NULL) {
        /* The field comes first: pi can be the first number that is asked for. */
        calcium_state *state = num_zero(ctx) != NULL ? mem_zeroed(ctx, 1, sizeof *state) : NULL;
        if (state == NULL) {
            return NULL;
        }
        state->base.destroy = destroy_calcium;
        state->values.previous = &state->values;
        state->values.next = &state->values;
        ca_ctx_init(state->context);
        state->context->options[CA_OPT_PREC_LIMIT] = SEARCH_PRECISION;
        /* Past this, it would write a power of a radical as another radical, by ca_pow. */
        state->context->options[CA_OPT_POW_LIMIT] = 4L * MAX_REAL_DEGREE;
        state->context->options[CA_OPT_QQBAR_DEG_LIMIT] = MAX_ALGEBRAIC_DEGREE;
        ctx->attached[ATTACH_REALS] = &state->base;
    }
    return calcium_state_of(ctx)->context;
}

typedef struct temporary {
    object base;
    ca_t value;
    value_link link;
} temporary;

static void clear_temporary(onag_context *ctx, object *self)
{
    cache_release(ctx, &((temporary *)self)->link);
}

ca_ptr calcium_value(onag_context *ctx, const onag_number *x)
{
    if (tower_root_of(x) != NULL) {
        fail(ctx, ONAG_UNSUPPORTED,
             "exp, log and irrational powers of the real %s are not represented",
             num_brief(ctx, x));
    }
    ca_ctx_struct *calcium = calcium_of(ctx);
    temporary *held = budget_poll(ctx) ? object_new(ctx, sizeof *held, 0, 0, NULL) : NULL;
    if (held == NULL) {
        return NULL;
    }
    cache_hold(ctx, &held->link, held->value);
    held->base.clear = clear_temporary;
    if (num_is_rational(x)) {
        ca_set_fmpq(held->value, &x->rational, calcium);
    } else if (x != NULL) {
        ca_set(held->value, x->irrational->value, calcium);
    }
    return held->value;
}

static void clear_irrational(onag_context *ctx, object *self)
{
    struct irrational *held = ((onag_number *)self)->irrational;
    if (held != NULL) {
        mem_refund(ctx, held->charged);
        object_release(ctx, held->root);
        object_release(ctx, held->in_root);
        arb_clear(held->enclosure);
        cache_release(ctx, &held->link);
        mem_free(ctx, held);
    }
}

onag_number *irrational_new(onag_context *ctx)
{
    onag_number *x =
        calcium_of(ctx) != NULL ? number_new(ctx, NUMBER_IRRATIONAL, 0, clear_irrational) : NULL;
    struct irrational *held = x != NULL ? mem_zeroed(ctx, 1, sizeof *held) : NULL;
    if (held == NULL) {
        return NULL;
    }
    x->irrational = held;
    cache_hold(ctx, &held->link, held->value);
    arb_init(held->enclosure);
    field_of(ctx)->work += WORK_PER_VALUE;
    return x;
}

/* The bits of a value's coefficients, failing if it is too large to compute with. */
static size_t measure(onag_context *ctx, ca_srcptr value, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(value, calcium);
    slong terms = 0;
    slong bits = 0;
    slong degree = 0;
    if (CA_FIELD_IS_NF(field)) {
        fmpq_poly_t p;
        fmpq_poly_init(p);
        nf_elem_get_fmpq_poly(p, CA_NF_ELEM(value), CA_FIELD_NF(field));
        terms = p->length;
        bits = FLINT_ABS(_fmpz_vec_max_bits(p->coeffs, p->length)) + (slong)fmpz_bits(p->den);
        fmpq_poly_clear(p);
    } else {
        const fmpz_mpoly_struct *parts[] = {fmpz_mpoly_q_numref(CA_MPOLY_Q(value)),
                                            fmpz_mpoly_q_denref(CA_MPOLY_Q(value))};
        for (size_t i = 0; i < 2; i++) {
            terms += parts[i]->length;
            bits = FLINT_MAX(bits, FLINT_ABS(fmpz_mpoly_max_bits(parts[i])));
            degree = FLINT_MAX(degree,
                               fmpz_mpoly_total_degree_si(parts[i], CA_FIELD_MCTX(field, calcium)));
        }
    }
    const onag_status status = field_of(ctx)->attempts > 0 ? ONAG_UNDECIDED : ONAG_LIMIT;
    if (CA_FIELD_LENGTH(field) > MAX_REAL_CONSTANTS) {
        fail(ctx, status, "past the limit of %d different constants, such as log(2), in one real",
             MAX_REAL_CONSTANTS);
    } else if (terms > MAX_REAL_TERMS || degree > MAX_REAL_DEGREE || terms * bits > MAX_REAL_BITS ||
               CA_EXT_DEPTH(CA_FIELD_EXT_ELEM(field, 0)) / DEPTH_PER_FUNCTION > MAX_REAL_NESTING) {
        fail(ctx, status,
             "past the size limit of an irrational real: %d terms, degree %d, %d bits, %d nested "
             "functions",
             MAX_REAL_TERMS, MAX_REAL_DEGREE, MAX_REAL_BITS, MAX_REAL_NESTING);
    }
    return (size_t)(terms * bits);
}

bool real_is_written_algebraic(onag_context *ctx, const onag_number *x)
{
    return !failed(ctx) &&
           (num_is_rational(x) || (tower_root_of(x) == NULL &&
                                   ca_can_evaluate_qqbar(x->irrational->value, calcium_of(ctx))));
}

const onag_number *real_from_calcium(onag_context *ctx, ca_ptr value)
{
    if (failed(ctx)) {
        return NULL;
    }
    ca_ctx_struct *calcium = calcium_of(ctx);
    if (CA_IS_SPECIAL(value)) {
        fail(ctx, ONAG_UNDECIDED, "a real number is too close to zero for its sign to be proved");
        return NULL;
    }
    settle_field(ctx, value);
    cache_account(ctx);
    if (CA_IS_QQ(value, calcium)) {
        return num_from_fmpq(ctx, CA_FMPQ(value));
    }
    const size_t bits = measure(ctx, value, calcium);
    onag_number *x = irrational_new(ctx);
    if (x == NULL) {
        return NULL;
    }
    struct irrational *held = x->irrational;
    ca_swap(held->value, value, calcium);
    held->charged = value_bytes(held->value, calcium);
    field_of(ctx)->work += bits / 8;
    if (!mem_charge(ctx, held->charged) || !enclose_apart_from_zero(ctx, x)) {
        return failed(ctx) ? NULL : num_zero(ctx);
    }
    /* In a number field, a rational is never in disguise. */
    return CA_FIELD_IS_NF(CA_FIELD(held->value, calcium)) ? x : real_unmask(ctx, x);
}

const onag_number *real_from_copy(onag_context *ctx, ca_srcptr value)
{
    ca_ptr copy = calcium_value(ctx, NULL);
    if (copy != NULL) {
        ca_set(copy, value, calcium_of(ctx));
    }
    return real_from_calcium(ctx, copy);
}

const onag_number *real_constant(onag_context *ctx, calcium_func_code head,
                                 const onag_number *first, const onag_number *second)
{
    const size_t mark = pool_mark(ctx);
    ca_ptr x = calcium_value(ctx, first);
    ca_ptr y = calcium_value(ctx, second);
    ca_ptr result = calcium_value(ctx, NULL);
    if (result != NULL && second != NULL) {
        if (num_is_rational(second)) {
            narrow_field(x, calcium_of(ctx));
        }
        _ca_function_fxy(result, head, x, y, calcium_of(ctx));
    } else if (result != NULL) {
        _ca_function_fx(result, head, x, calcium_of(ctx));
    }
    return pool_keep(ctx, mark, real_from_calcium(ctx, result));
}

uint64_t real_hash(onag_context *ctx, const onag_number *x)
{
    return tower_root_of(x) != NULL ? (uint64_t)tower_root_of(x)->serial
                                    : ca_hash_repr(x->irrational->value, calcium_of(ctx));
}

bool real_identical(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    if (tower_root_of(x) != NULL || tower_root_of(y) != NULL) {
        return tower_root_of(x) == tower_root_of(y) &&
               poly_identical(ctx, x->irrational->in_root, y->irrational->in_root);
    }
    return x->kind == y->kind &&
           (num_is_rational(x)
                ? fmpq_equal(&x->rational, &y->rational)
                : ca_equal_repr(x->irrational->value, y->irrational->value, calcium_of(ctx)));
}
