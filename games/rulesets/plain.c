/* Games and forms as summands of a position. A state is the public handle, since a caller may
 * keep a position past a rollback. */
#include "games/rulesets/rulesets.h"

#include "games/form/shape.h"
#include "games/theory/theory.h"

static void push_handle(onag_states *options, uint32_t handle)
{
    states_push_copy(options, (state){&(word){handle}, 1});
}

static game_id game_in(onag_context *ctx, state s)
{
    return checked_game(ctx, (onag_game){(uint32_t)s.words[0]});
}

static game_id game_formula(const ruleset *self, onag_context *ctx, state s)
{
    (void)self;
    return game_in(ctx, s);
}

static void game_moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    game_vector followers;
    sorted_options(options->ctx, &followers, game_in(options->ctx, s), player);
    for (size_t i = 0; i < followers.count; i++) {
        push_handle(options, public_game(options->ctx, followers.items[i]).handle);
    }
    vector_free(options->ctx, &followers);
}

/* In parentheses, unless it is a numeral, a fraction, a nimber or in braces. */
static void write_game(const ruleset *self, writer *out, state s)
{
    (void)self;
    const size_t mark = write_mark(out);
    const onag_precedence written = game_write(out, game_in(out->text->ctx, s));
    if (written == ONAG_BINDS_AS_SUM || written == ONAG_BINDS_AS_NAME) {
        write_around(out, mark, "(", ")");
    }
}

static void game_as_forms(onag_context *ctx, game_vector *forms, state s)
{
    vector_push(ctx, forms, form_canonical(game_in(ctx, s)));
}

const ruleset game_rules = {.kind = ONAG_POSITION_GAME,
                            .moves = game_moves,
                            .formula = game_formula,
                            .as_forms = game_as_forms,
                            .write_call = write_game};

static onag_form form_in(state s)
{
    return (onag_form){(uint32_t)s.words[0]};
}

static game_id form_game(const ruleset *self, onag_context *ctx, state s)
{
    (void)self;
    onag_game value = {NO_GAME};
    return succeeded(ctx, onag_form_value(ctx, &value, form_in(s))) ? checked_game(ctx, value)
                                                                    : NO_GAME;
}

static void form_moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self;
    onag_form_list *followers = NULL;
    if (succeeded(options->ctx, onag_form_options(options->ctx, &followers, form_in(s), player))) {
        for (size_t i = 0; i < onag_form_list_count(followers); i++) {
            push_handle(options, onag_form_list_get(followers, i).handle);
        }
        onag_form_list_release(options->ctx, followers);
    }
}

static void write_form(const ruleset *self, writer *out, state s)
{
    (void)self;
    write_plain(out, out->is_exact ? "" : "conway(");
    form_write(out, form_in(s));
    write_plain(out, out->is_exact ? "" : ")");
}

static void form_as_forms(onag_context *ctx, game_vector *forms, state s)
{
    form_task task;
    vector_push(ctx, forms, task_start_on(ctx, &task, form_in(s)));
}

const ruleset form_rules = {.kind = ONAG_POSITION_FORM,
                            .moves = form_moves,
                            .formula = form_game,
                            .as_forms = form_as_forms,
                            .write_call = write_form};

onag_status onag_position_from_game(onag_context *ctx, onag_position **out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    checked_game(ctx, g);
    const word handle = g.handle;
    return finish_object(ctx, mark, out, position_of(ctx, &game_rules, (state){&handle, 1}));
}

onag_status onag_position_from_form(onag_context *ctx, onag_position **out, onag_form form)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    /* Starting a task refuses a handle that is no form. */
    form_task task;
    task_start_on(ctx, &task, form);
    const word handle = form.handle;
    return finish_object(ctx, mark, out, position_of(ctx, &form_rules, (state){&handle, 1}));
}
