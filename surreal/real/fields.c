/* The field that a value lies in, and the constants that generate it. */
#include "surreal/real/calcium.h"

#include "base/budget.h"

#include <math.h>

enum {
    /* For the sum of two reals, and the radicands of its square roots. */
    MAX_FIELD_LENGTH = 4 * MAX_REAL_CONSTANTS,
    MAX_RATIONALISED_ROOTS = 5,
    MAX_DENSE_SIZE_BITS = FLINT_BITS - 2,
};

const fmpq *radical_exponent(ca_ext_srcptr constant, ca_ctx_t calcium)
{
    return CA_EXT_HEAD(constant) == CA_Pow && CA_IS_QQ(CA_EXT_FUNC_ARGS(constant) + 1, calcium)
               ? CA_FMPQ(CA_EXT_FUNC_ARGS(constant) + 1)
               : NULL;
}

bool is_square_root(ca_ext_srcptr constant, ca_ctx_t calcium)
{
    const fmpq *exponent = radical_exponent(constant, calcium);
    return exponent != NULL && fmpz_is_one(fmpq_numref(exponent)) &&
           fmpz_equal_ui(fmpq_denref(exponent), 2);
}

/* Of the numerator and the denominator together, in the kth constant of a general field. */
static slong degree_in_constant(ca_srcptr value, slong k, ca_ctx_t calcium)
{
    const fmpz_mpoly_ctx_struct *ring = CA_FIELD_MCTX(CA_FIELD(value, calcium), calcium);
    return fmpz_mpoly_degree_si(fmpz_mpoly_q_numref(CA_MPOLY_Q(value)), k, ring) +
           fmpz_mpoly_degree_si(fmpz_mpoly_q_denref(CA_MPOLY_Q(value)), k, ring);
}

bool uses_constant(ca_srcptr value, slong k, ca_ctx_t calcium)
{
    return CA_FIELD_IS_NF(CA_FIELD(value, calcium)) || degree_in_constant(value, k, calcium) > 0;
}

/* ---- The least field ---- */

/* In Calcium's order. */
typedef struct constant_set {
    ca_ext_ptr items[MAX_FIELD_LENGTH];
    slong count;
} constant_set;

static slong place_of(ca_ext_ptr const *items, slong count, ca_ext_srcptr constant)
{
    slong place = count - 1;
    while (place >= 0 && items[place] != constant) {
        place--;
    }
    return place;
}

/* False if it was there already, or there is no room. */
static bool include(constant_set *set, ca_ext_ptr constant, ca_ctx_t calcium)
{
    if (set->count == MAX_FIELD_LENGTH || place_of(set->items, set->count, constant) >= 0) {
        return false;
    }
    slong place = set->count++;
    for (; place > 0 && ca_ext_cmp_repr(set->items[place - 1], constant, calcium) < 0; place--) {
        set->items[place] = set->items[place - 1];
    }
    set->items[place] = constant;
    return true;
}

static void gather_used(constant_set *used, ca_srcptr value, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(value, calcium);
    int is_used[MAX_FIELD_LENGTH];
    fmpz_mpoly_q_used_vars(is_used, CA_MPOLY_Q(value), CA_FIELD_MCTX(field, calcium));
    used->count = 0;
    for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
        if (is_used[k]) {
            used->items[used->count++] = CA_FIELD_EXT_ELEM(field, k);
        }
    }
}

/* A square root comes with the field of its radicand, so that its square can be written. */
static void gather_needed(constant_set *needed, ca_srcptr value, ca_ctx_t calcium)
{
    constant_set used;
    gather_used(&used, value, calcium);
    *needed = used;
    for (slong k = 0; k < used.count; k++) {
        if (is_square_root(used.items[k], calcium)) {
            ca_field_srcptr inner = CA_FIELD(CA_EXT_FUNC_ARGS(used.items[k]), calcium);
            for (slong i = 0; i < CA_FIELD_LENGTH(inner); i++) {
                include(needed, CA_FIELD_EXT_ELEM(inner, i), calcium);
            }
        }
    }
}

/* Calcium gives no relation to a field of one constant, even if that is a root of a rational. */
static void relate_lone_radical(ca_field_ptr field, ca_ctx_t calcium)
{
    ca_ext_srcptr constant = CA_FIELD_EXT_ELEM(field, 0);
    const fmpq *exponent = radical_exponent(constant, calcium);
    if (CA_FIELD_LENGTH(field) > 1 || CA_FIELD_IDEAL_LENGTH(field) != 0 || exponent == NULL ||
        !CA_IS_QQ(CA_EXT_FUNC_ARGS(constant), calcium) || !fmpz_is_one(fmpq_numref(exponent)) ||
        fmpz_cmp_si(fmpq_denref(exponent), MAX_REAL_DEGREE) > 0) {
        return;
    }
    const fmpz_mpoly_ctx_struct *ring = CA_FIELD_MCTX(field, calcium);
    const ulong degree = fmpz_get_ui(fmpq_denref(exponent));
    fmpz_mpoly_t relation;
    fmpz_mpoly_init(relation, ring);
    fmpz_mpoly_set_coeff_fmpz_ui(relation, CA_FMPQ_DENREF(CA_EXT_FUNC_ARGS(constant)), &degree,
                                 ring);
    fmpz_mpoly_sub_fmpz(relation, relation, CA_FMPQ_NUMREF(CA_EXT_FUNC_ARGS(constant)), ring);
    fmpz_mpoly_vec_append(CA_FIELD_IDEAL(field), relation, ring);
    fmpz_mpoly_clear(relation, ring);
}

/* To a general field that has every constant which the value uses. */
static void move_to(ca_ptr value, ca_field_srcptr target, ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(value, calcium);
    slong places[MAX_FIELD_LENGTH];
    for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
        places[k] =
            place_of(CA_FIELD_EXT(target), CA_FIELD_LENGTH(target), CA_FIELD_EXT_ELEM(field, k));
    }
    ca_t moved;
    ca_init(moved, calcium);
    _ca_make_field_element(moved, target, calcium);
    fmpz_mpoly_compose_fmpz_mpoly_gen(
        fmpz_mpoly_q_numref(CA_MPOLY_Q(moved)), fmpz_mpoly_q_numref(CA_MPOLY_Q(value)), places,
        CA_FIELD_MCTX(field, calcium), CA_FIELD_MCTX(target, calcium));
    fmpz_mpoly_compose_fmpz_mpoly_gen(
        fmpz_mpoly_q_denref(CA_MPOLY_Q(moved)), fmpz_mpoly_q_denref(CA_MPOLY_Q(value)), places,
        CA_FIELD_MCTX(field, calcium), CA_FIELD_MCTX(target, calcium));
    ca_swap(value, moved, calcium);
    ca_clear(moved, calcium);
}

void narrow_field(ca_ptr value, ca_ctx_t calcium)
{
    if (CA_FIELD_IS_GENERIC(CA_FIELD(value, calcium))) {
        constant_set used;
        gather_used(&used, value, calcium);
        move_to(
            value,
            ca_field_cache_insert_ext(CA_CTX_FIELD_CACHE(calcium), used.items, used.count, calcium),
            calcium);
    }
}

/* ca_condense_field goes only to the rationals or to a number field. */
void settle_field(onag_context *ctx, ca_ptr value)
{
    ca_ctx_struct *calcium = calcium_of(ctx);
    for (int round = 0; round < MAX_FIELD_LENGTH; round++) {
        ca_condense_field(value, calcium);
        ca_field_ptr field = CA_FIELD(value, calcium);
        if (!CA_FIELD_IS_GENERIC(field) || CA_FIELD_LENGTH(field) > MAX_FIELD_LENGTH ||
            !budget_poll(ctx)) {
            return;
        }
        constant_set needed;
        gather_needed(&needed, value, calcium);
        if (needed.count > MAX_REAL_CONSTANTS) {
            return;
        }
        ca_field_ptr target = ca_field_cache_insert_ext(CA_CTX_FIELD_CACHE(calcium), needed.items,
                                                        needed.count, calcium);
        relate_lone_radical(target, calcium);
        if (target == field) {
            return;
        }
        move_to(value, target, calcium);
        /* Only a constant that the old field lacked brings new relations. */
        bool is_wider = needed.count == 1;
        for (slong k = 0; k < needed.count; k++) {
            is_wider |= place_of(CA_FIELD_EXT(field), CA_FIELD_LENGTH(field), needed.items[k]) < 0;
        }
        if (!is_wider) {
            return;
        }
        _ca_mpoly_q_reduce_ideal(CA_MPOLY_Q(value), target, calcium);
    }
}

const onag_number *real_from_extension(onag_context *ctx, ca_ext_ptr constant)
{
    ca_ptr value = calcium_value(ctx, NULL);
    if (value != NULL) {
        ca_ctx_struct *calcium = calcium_of(ctx);
        ca_field_ptr field =
            ca_field_cache_insert_ext(CA_CTX_FIELD_CACHE(calcium), &constant, 1, calcium);
        _ca_make_field_element(value, field, calcium);
        if (CA_FIELD_IS_NF(field)) {
            nf_elem_gen(CA_NF_ELEM(value), CA_FIELD_NF(field));
        } else {
            fmpz_mpoly_q_gen(CA_MPOLY_Q(value), 0, CA_FIELD_MCTX(field, calcium));
        }
    }
    return real_from_calcium(ctx, value);
}

/* ---- Sizes ---- */

/* Multiplies `degree` by that of each constant which is not yet seen, over those below it. */
static slong multiply_degrees(slong degree, constant_set *seen, ca_srcptr value, slong most,
                              ca_ctx_t calcium)
{
    ca_field_srcptr field = CA_FIELD(value, calcium);
    for (slong k = 0; k < CA_FIELD_LENGTH(field) && degree <= most; k++) {
        ca_ext_ptr constant = CA_FIELD_EXT_ELEM(field, k);
        const fmpq *exponent = radical_exponent(constant, calcium);
        if (!uses_constant(value, k, calcium) || !include(seen, constant, calcium)) {
            continue;
        }
        if (CA_EXT_IS_QQBAR(constant)) {
            degree *= qqbar_degree(CA_EXT_QQBAR(constant));
        } else if (exponent != NULL && fmpq_height_bits(exponent) <= FLINT_BIT_COUNT((ulong)most)) {
            degree = multiply_degrees(degree * FLINT_MAX(fmpz_get_si(fmpq_denref(exponent)), 2),
                                      seen, CA_EXT_FUNC_ARGS(constant), most, calcium);
        } else {
            degree = most + 1;
        }
    }
    return degree;
}

slong degree_as_written(ca_srcptr value, slong most, ca_ctx_t calcium)
{
    constant_set seen = {.count = 0};
    return multiply_degrees(1, &seen, value, most, calcium);
}

static slong degree_of_constant(ca_srcptr value, ca_ext_srcptr constant, ca_ctx_t calcium)
{
    if (value == NULL) {
        return 0;
    }
    ca_field_srcptr field = CA_FIELD(value, calcium);
    const slong k = place_of(CA_FIELD_EXT(field), CA_FIELD_LENGTH(field), constant);
    return k < 0                   ? 0
           : CA_FIELD_IS_NF(field) ? qqbar_degree(CA_EXT_QQBAR(constant))
                                   : degree_in_constant(value, k, calcium);
}

/* FLINT's sparse gcd needs a prime past the product of the degrees. If that is longer than a word,
 * it takes discrete logarithms by factoring, with the quadratic sieve. */
bool has_safe_gcds(ca_srcptr x, ca_srcptr y, ca_ctx_t calcium)
{
    constant_set all = {.count = 0};
    ca_srcptr const values[] = {x, y};
    double bits = 0;
    for (size_t i = 0; i < 2 && values[i] != NULL; i++) {
        ca_field_srcptr field = CA_FIELD(values[i], calcium);
        for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
            ca_ext_ptr constant = CA_FIELD_EXT_ELEM(field, k);
            if (include(&all, constant, calcium)) {
                bits += log2((double)(1 + degree_of_constant(x, constant, calcium) +
                                      degree_of_constant(y, constant, calcium)));
            }
        }
    }
    return bits <= MAX_DENSE_SIZE_BITS;
}

/* ---- Conjugates ---- */

const onag_number *with_sign_changed(onag_context *ctx, const onag_number *x, slong k)
{
    ca_ptr value = calcium_value(ctx, x);
    if (value != NULL) {
        const fmpz_mpoly_ctx_struct *ring = CA_FIELD_MCTX(CA_FIELD(value, NULL), calcium_of(ctx));
        fmpz_mpoly_struct *above = fmpz_mpoly_q_numref(CA_MPOLY_Q(value));
        for (slong i = 0; i < above->length; i++) {
            if (fmpz_mpoly_get_term_var_exp_si(above, i, k, ring) % 2 == 1) {
                fmpz_neg(above->coeffs + i, above->coeffs + i);
            }
        }
    }
    return real_from_calcium(ctx, value);
}

static bool is_root_of_rational(ca_ext_srcptr constant, ca_ctx_t calcium)
{
    return CA_EXT_IS_QQBAR(constant)
               ? qqbar_degree(CA_EXT_QQBAR(constant)) == 2
               : is_square_root(constant, calcium) && CA_IS_QQ(CA_EXT_FUNC_ARGS(constant), calcium);
}

const onag_number *real_conjugate(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || num_is_rational(x)) {
        return NULL;
    }
    ca_srcptr value = x->irrational->value;
    ca_field_srcptr field = CA_FIELD(value, NULL);
    bool is_suited = CA_FIELD_IS_GENERIC(field) &&
                     CA_FIELD_LENGTH(field) <= MAX_RATIONALISED_ROOTS &&
                     fmpz_mpoly_q_denref(CA_MPOLY_Q(value))->length == 1;
    for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
        is_suited = is_suited && is_root_of_rational(CA_FIELD_EXT_ELEM(field, k), calcium_of(ctx));
    }
    return is_suited ? with_sign_changed(ctx, x, 0) : NULL;
}
