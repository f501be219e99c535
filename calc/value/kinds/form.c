/* Finite forms, as written or as Conway's definitions build them. */
#include "base/budget.h"
#include "calc/value/kind.h"

static value value_of_form(onag_context *ctx, value v)
{
    onag_game g = {0};
    return take_game(ctx, onag_form_value(ctx, &g, v.form), &g);
}

static onag_status form_to_text(onag_context *ctx, onag_text *out, value v, onag_notation notation)
{
    return onag_form_write(ctx, out, v.form, notation);
}

/* A canonical form is worth no more than its value, which prints better. */
static value plain_if_canonical(onag_context *ctx, onag_form form)
{
    onag_game g = {0};
    bool is_canonical = false;
    succeeded(ctx, onag_form_value(ctx, &g, form));
    succeeded(ctx,
              onag_form_identical(ctx, &is_canonical, form, as_form(ctx, value_game(ctx, g)).form));
    return is_canonical ? value_game(ctx, g) : value_form(ctx, form);
}

static value options_of_form(onag_context *ctx, value v, onag_player player)
{
    onag_form_list *forms = NULL;
    succeeded(ctx, onag_form_options(ctx, &forms, v.form, player));
    forms = pool_adopt(ctx, forms);
    value_list *options = value_list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < onag_form_list_count(forms); i++) {
        value_list_push(ctx, options, plain_if_canonical(ctx, onag_form_list_get(forms, i)));
    }
    return value_of_list(ctx, options);
}

static value height_of_form(onag_context *ctx, value v)
{
    mpz_t days;
    mpz_init(days);
    succeeded(ctx, onag_form_birthday(ctx, days, v.form));
    const value height = value_integer(ctx, days);
    mpz_clear(days);
    return value_holding(ctx, VALUE_ORDINAL, to_ordinal(ctx, height));
}

static value misere_outcome_of_form(onag_context *ctx, value v)
{
    onag_outcome outcome = ONAG_OUTCOME_PREVIOUS;
    succeeded(ctx, onag_form_misere_outcome(ctx, &outcome, v.form));
    return value_outcome(ctx, outcome);
}

static value position_of_form(onag_context *ctx, value v)
{
    onag_position *p = NULL;
    return take_position(ctx, onag_position_from_form(ctx, &p, v.form), &p);
}

/* The question fails for a stale handle. */
static value form_from_handle(onag_context *ctx, const void *handle)
{
    const onag_form *form = handle;
    uint64_t key = 0;
    succeeded(ctx, onag_form_key(ctx, &key, *form));
    return value_form(ctx, *form);
}

static void write_exact_form(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_form_exact_text(text->ctx, &string, v.form), &string);
}

const kind_operations form_kind = {
    .key = "form",
    .name = "a form",
    .result_name = "form",
    .is_game = true,
    .plain = value_of_form,
    .write = write_by_library,
    .write_exact = write_exact_form,
    .to_text = form_to_text,
    .options = options_of_form,
    .birthday = height_of_form,
    .misere_outcome = misere_outcome_of_form,
    .form = value_itself,
    .position = position_of_form,
    .from_handle = form_from_handle,
};
