/* The table of kinds, and the questions that go through it. */
#include "calc/value/kind.h"

#include "base/budget.h"

static const kind_operations no_kind = {.key = "none", .name = "nothing"};

const kind_operations *const value_kinds[VALUE_KIND_COUNT] = {
    [VALUE_NONE] = &no_kind,
#define KIND(constant, operations) [constant] = &(operations),
#include "calc/value/kinds.def"
#undef KIND
};

const char *value_kind_name(value v)
{
    return kind_of(v)->name;
}

bool stands_for_game(value v)
{
    return kind_of(v)->is_game;
}

bool is_symbolic(value v)
{
    return kind_of(v)->is_symbolic;
}

bool can_be_option(value v)
{
    return stands_for_game(v) || kind_of(v)->from_options != NULL;
}

value value_plain(onag_context *ctx, value v)
{
    if (failed(ctx)) {
        return NO_VALUE;
    }
    return kind_of(v)->plain != NULL ? kind_of(v)->plain(ctx, v) : v;
}

value value_itself(onag_context *ctx, value v)
{
    return failed(ctx) ? NO_VALUE : v;
}

/* The value that answers for v: v itself if its kind has the operation, else its plain value. */
static value deputy(onag_context *ctx, value v, bool has_operation)
{
    return has_operation && !failed(ctx) ? v : value_plain(ctx, v);
}

const char *value_result_name(onag_context *ctx, value v)
{
    const char *name = kind_of(deputy(ctx, v, kind_of(v)->result_name != NULL))->result_name;
    return name != NULL ? name : "text";
}

value value_negate(onag_context *ctx, value v)
{
    v = value_meant(v);
    v = deputy(ctx, v, kind_of(v)->negate != NULL);
    if (kind_of(v)->negate == NULL) {
        fail(ctx, ONAG_DOMAIN, "cannot negate %s", value_kind_name(v));
        return NO_VALUE;
    }
    return kind_of(v)->negate(ctx, v);
}

/* ---- Games ---- */

const value_list *options_of(onag_context *ctx, value v, onag_player player)
{
    v = deputy(ctx, v, kind_of(v)->options != NULL);
    return value_require(ctx, kind_of(v)->options != NULL, v, "a game")
               ? to_list(ctx, kind_of(v)->options(ctx, v, player))
               : NULL;
}

value value_birthday(onag_context *ctx, value v)
{
    v = deputy(ctx, v, kind_of(v)->birthday != NULL);
    return kind_of(v)->birthday != NULL ? kind_of(v)->birthday(ctx, v) : NO_VALUE;
}

value outcome_of(onag_context *ctx, value v)
{
    v = deputy(ctx, v, kind_of(v)->outcome != NULL);
    return kind_of(v)->outcome != NULL ? kind_of(v)->outcome(ctx, v) : NO_VALUE;
}

/* Equal games differ in misère play, so no plain value answers for another. */
value misere_outcome_of(onag_context *ctx, value v)
{
    v = value_meant(v);
    v = kind_of(v)->misere_outcome != NULL ? v : as_form(ctx, v);
    return !failed(ctx) && kind_of(v)->misere_outcome != NULL ? kind_of(v)->misere_outcome(ctx, v)
                                                              : NO_VALUE;
}

value as_form(onag_context *ctx, value v)
{
    v = value_meant(v);
    v = deputy(ctx, v, kind_of(v)->form != NULL);
    if (kind_of(v)->form != NULL) {
        return kind_of(v)->form(ctx, v);
    }
    return value_require(ctx, stands_for_game(v), v, "a game") ? v : NO_VALUE;
}

onag_position *to_position(onag_context *ctx, value v)
{
    v = value_meant(v);
    v = deputy(ctx, v, kind_of(v)->position != NULL);
    if (kind_of(v)->position != NULL) {
        return kind_of(v)->position(ctx, v).position;
    }
    onag_position *p = NULL;
    return take_position(ctx, onag_position_from_game(ctx, &p, to_game(ctx, v)), &p).position;
}

/* Raises `*builder` to the kind of highest rank that can build braces from these. */
static const value_list *plain_options(onag_context *ctx, const kind_operations **builder,
                                       const value_list *options)
{
    value_list *plain = value_list_new(ctx);
    value_list_reserve(ctx, plain, options->count);
    for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
        const value option = value_plain(ctx, options->items[i]);
        const kind_operations *kind = kind_of(option);
        if (kind->from_options != NULL && kind->rank > (*builder)->rank) {
            *builder = kind;
        }
        value_list_push(ctx, plain, option);
    }
    return plain;
}

value value_from_options(onag_context *ctx, const value_list *left, const value_list *right,
                         const onag_cut *sequences)
{
    if (failed(ctx)) {
        return NO_VALUE;
    }
    const kind_operations *builder = &mixed_kind;
    braced_options options = {.sequences = sequences};
    options.single[ONAG_LEFT] = plain_options(ctx, &builder, left);
    options.single[ONAG_RIGHT] = plain_options(ctx, &builder, right);
    return failed(ctx) ? NO_VALUE : builder->from_options(ctx, &options);
}

/* ---- Collections ---- */

value value_length(onag_context *ctx, value v)
{
    v = deputy(ctx, v, kind_of(v)->length != NULL || stands_for_game(v));
    return kind_of(v)->length != NULL ? kind_of(v)->length(ctx, v) : NO_VALUE;
}

value value_item(onag_context *ctx, value v, value index)
{
    v = deputy(ctx, v, kind_of(v)->item != NULL || stands_for_game(v));
    return value_require(ctx, kind_of(v)->item != NULL, v, "a list")
               ? kind_of(v)->item(ctx, v, index)
               : NO_VALUE;
}

bool write_by_library(text_buffer *text, value v, onag_notation notation)
{
    onag_text written = {0};
    write_output(text, kind_of(v)->to_text(text->ctx, &written, v, notation), &written.string);
    return written.is_abbreviated;
}

onag_precedence value_precedence(onag_context *ctx, value v)
{
    onag_text written = {.precedence = ONAG_BINDS_AS_SUM};
    if (!failed(ctx) && kind_of(v)->to_text != NULL &&
        succeeded(ctx, kind_of(v)->to_text(ctx, &written, v, ONAG_ASCII))) {
        onag_string_free(ctx, written.string);
    }
    return written.precedence;
}
