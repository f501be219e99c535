#include "games/position/position.h"

#include "base/budget.h"
#include "base/writer.h"

static void clear_position(onag_context *ctx, object *self)
{
    const onag_position *p = (const onag_position *)self;
    object_release(ctx, p->first);
    object_release(ctx, p->second);
    object_release(ctx, p->solved);
    object_release(ctx, p->rules != NULL ? p->rules->owner : NULL);
}

onag_position *position_new(onag_context *ctx, const ruleset *rules, size_t count, word **words)
{
    onag_position *p = object_new(ctx, sizeof *p, count, sizeof(word), clear_position);
    if (p != NULL) {
        object_retain(rules->owner);
        p->summands = 1;
        p->rules = rules;
        p->count = count;
        *words = p->words;
    }
    return p;
}

onag_position *position_of(onag_context *ctx, const ruleset *rules, state s)
{
    word *words = NULL;
    onag_position *p = position_new(ctx, rules, s.count, &words);
    state_copy(words, s);
    return p;
}

static const onag_position *combine(onag_context *ctx, const onag_position *first,
                                    const onag_position *second)
{
    const size_t summands = first->summands + (second != NULL ? second->summands : 0);
    if (summands > MAX_SUMMANDS) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d summands in a position", MAX_SUMMANDS);
    }
    onag_position *p = object_new(ctx, sizeof *p, 0, sizeof(word), clear_position);
    if (p != NULL) {
        p->summands = summands;
        p->first = object_retain(first);
        p->second = object_retain(second);
    }
    return p;
}

const onag_position *position_add(onag_context *ctx, const onag_position *p, const onag_position *q)
{
    return p == NULL ? q : q == NULL ? p : combine(ctx, p, q);
}

const onag_position *position_signed(onag_context *ctx, const onag_position *p, bool is_negated)
{
    if (p == NULL || !is_negated) {
        return p;
    }
    return p->first != NULL && p->second == NULL ? p->first : combine(ctx, p, NULL);
}

/* Each subtree waits in the slot of its first summand, so no stack is needed. */
const summand *position_summands(onag_context *ctx, const onag_position *p)
{
    summand *all = pool_array(ctx, p->summands, sizeof *all);
    if (all == NULL) {
        return NULL;
    }
    all[0].position = p;
    for (summand *s = all; s < all + p->summands; s++) {
        for (const onag_position *tree; (tree = s->position)->rules == NULL;) {
            if (tree->second != NULL) {
                s[tree->first->summands] = (summand){tree->second, s->is_negated};
            }
            *s = (summand){tree->first, s->is_negated != (tree->second == NULL)};
        }
    }
    return all;
}

void refuse_loop(onag_context *ctx, const ruleset *rules)
{
    fail(ctx, ONAG_UNSUPPORTED,
         "%s: play can return to a position, and this is worked out only for games that must end",
         rules->name);
}

onag_status onag_position_add(onag_context *ctx, onag_position **out, const onag_position *p,
                              const onag_position *q)
{
    RETURN_IF_NULL(ctx, out, p, q);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, position_add(ctx, p, q));
}

onag_status onag_position_neg(onag_context *ctx, onag_position **out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, position_signed(ctx, p, true));
}

static void write_state(writer *out, const onag_position *p)
{
    const ruleset *rules = p->rules;
    if (out->is_exact && rules->kind == ONAG_POSITION_STATE) {
        fail(out->text->ctx, ONAG_UNSUPPORTED,
             "the language does not know the ruleset %s, so this position has no exact text",
             rules->name);
    } else if (rules->write_call != NULL) {
        rules->write_call(rules, out, position_state(p));
    } else {
        text_printf(out->text, "%s(\"", rules->name);
        rules->write(rules, out->text, position_state(p));
        write_plain(out, "\")");
    }
}

static onag_precedence write_position(writer *out, const void *position)
{
    onag_context *ctx = out->text->ctx;
    const onag_position *p = position;
    const summand *all = position_summands(ctx, p);
    /* Games and forms keep their moves only when they are added to a board. */
    const bool needs_board = out->is_exact && all != NULL &&
                             all->position->rules->write_call != NULL &&
                             all->position->rules->write == NULL;
    write_plain(out, needs_board ? "nim(0)" : "");
    for (size_t i = 0; all != NULL && i < p->summands && budget_poll(ctx); i++) {
        if (i > 0 || needs_board) {
            write_plain(out, all[i].is_negated ? " - " : " + ");
        } else if (all[i].is_negated) {
            write_plain(out, "-");
        }
        write_state(out, all[i].position);
    }
    return ONAG_BINDS_AS_SUM;
}

onag_status onag_position_to_string(onag_context *ctx, char **out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    return finish_string(ctx, out, write_position, p, ONAG_ASCII);
}

onag_status onag_position_exact_text(onag_context *ctx, char **out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    return finish_exact(ctx, out, write_position, p);
}

onag_position_kind onag_position_kind_of(const onag_position *p)
{
    if (p == NULL || p->second != NULL) {
        return ONAG_POSITION_SUM;
    }
    return p->rules != NULL ? p->rules->kind : ONAG_POSITION_NEGATIVE;
}

onag_status onag_position_summands(onag_context *ctx, onag_position_list **out,
                                   const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    const size_t mark = pool_mark(ctx);
    if (p == NULL) {
        fail(ctx, ONAG_DOMAIN, "the position is NULL");
        return finish(ctx);
    }
    const summand *all = position_summands(ctx, p);
    object_list *list = list_new(ctx);
    for (size_t i = 0; all != NULL && i < p->summands && budget_poll(ctx); i++) {
        list_push(ctx, list, position_signed(ctx, all[i].position, all[i].is_negated));
    }
    return finish_object(ctx, mark, out, list);
}

const char *onag_position_ruleset(const onag_position *p)
{
    return p != NULL && p->rules != NULL ? p->rules->name : NULL;
}

onag_status onag_position_board(onag_context *ctx, char **out, const onag_position *p)
{
    RETURN_IF_NULL(ctx, out, p);
    text_buffer text = text_start(ctx);
    if (onag_position_ruleset(p) == NULL) {
        fail(ctx, ONAG_DOMAIN, "only a single position of a ruleset has a board");
    } else {
        p->rules->write(p->rules, &text, position_state(p));
    }
    return finish_text(&text, out);
}

onag_position *onag_position_retain(const onag_position *p)
{
    return object_retain(p);
}

void onag_position_release(onag_context *ctx, const onag_position *p)
{
    object_release(ctx, p);
}

size_t onag_position_list_count(const onag_position_list *list)
{
    return list != NULL ? ((const object_list *)list)->count : 0;
}

const onag_position *onag_position_list_get(const onag_position_list *list, size_t index)
{
    return index < onag_position_list_count(list) ? ((const object_list *)list)->items[index]
                                                  : NULL;
}

onag_position_list *onag_position_list_retain(const onag_position_list *list)
{
    return object_retain(list);
}

void onag_position_list_release(onag_context *ctx, const onag_position_list *list)
{
    object_release(ctx, list);
}
