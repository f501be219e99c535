#include "surreal/real/number_field.h"

#include "surreal/real/tower.h"

static ca_field_srcptr field_holding(const onag_number *x)
{
    return CA_FIELD(x->irrational->value, NULL);
}

bool number_field_admits(const onag_number **member, const onag_number *x)
{
    if (x->kind != NUMBER_IRRATIONAL) {
        return num_is_rational(x);
    }
    if (tower_root_of(x) != NULL || !CA_FIELD_IS_NF(field_holding(x))) {
        return false;
    }
    *member = *member != NULL ? *member : x;
    return field_holding(*member) == field_holding(x);
}

void number_field_polynomial(fmpq_poly_t out, const onag_number *x)
{
    if (num_is_rational(x)) {
        fmpq_poly_set_fmpq(out, &x->rational);
    } else {
        nf_elem_get_fmpq_poly(out, CA_NF_ELEM(x->irrational->value), CA_FIELD_NF(field_holding(x)));
    }
}

const onag_number *number_field_value(onag_context *ctx, const onag_number *member,
                                      const fmpq_poly_t p)
{
    ca_ptr value = calcium_value(ctx, member);
    if (value != NULL) {
        const nf_struct *field = CA_FIELD_NF(field_holding(member));
        fmpq_poly_t reduced;
        fmpq_poly_init(reduced);
        fmpq_poly_rem(reduced, p, field->pol);
        nf_elem_set_fmpq_poly(CA_NF_ELEM(value), reduced, field);
        fmpq_poly_clear(reduced);
    }
    return real_from_calcium(ctx, value);
}
