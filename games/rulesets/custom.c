/* A caller's own ruleset. A state is its size in bytes, then those bytes, padded with zeros. */
#include "games/position/position.h"

#include <string.h>

typedef struct custom_ruleset {
    object base;
    ruleset rules;
    onag_ruleset callbacks;
} custom_ruleset;

static const onag_ruleset *callbacks_of(const ruleset *self)
{
    return &((const custom_ruleset *)self->owner)->callbacks;
}

static size_t words_for(size_t size)
{
    return 1 + size / sizeof(word) + (size % sizeof(word) != 0);
}

static void pack(word *words, const void *bytes, size_t size)
{
    if (words != NULL) {
        words[words_for(size) - 1] = 0;
        words[0] = size;
        if (size != 0) {
            memcpy(words + 1, bytes, size);
        }
    }
}

void onag_states_add(onag_states *states, const void *state, size_t size, bool is_negated)
{
    if (states == NULL) {
        return;
    }
    if (the_array(state, size) == NULL) {
        fail(states->ctx, ONAG_DOMAIN, "onag_states_add: state is NULL");
    } else {
        pack(states_push_part(states, words_for(size), size, is_negated), state, size);
    }
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    const onag_ruleset *own = callbacks_of(self);
    size_t at = options->used;
    own->moves(own->data, options, s.words + 1, (size_t)s.words[0], player);
    for (; at < options->used; at = states_next(options, at)) {
        if (states_tag(options, at).is_negated) {
            fail(options->ctx, ONAG_DOMAIN, "%s: a part may be negated, but not a move", own->name);
        }
    }
}

static void split(const ruleset *self, onag_states *parts, state s)
{
    const onag_ruleset *own = callbacks_of(self);
    own->split(own->data, parts, s.words + 1, (size_t)s.words[0]);
}

/* With no callback, in hexadecimal. */
static void describe(const ruleset *self, text_buffer *text, state s)
{
    const onag_ruleset *own = callbacks_of(self);
    const unsigned char *bytes = (const unsigned char *)(s.words + 1);
    const size_t size = (size_t)s.words[0];
    if (own->describe == NULL) {
        for (size_t i = 0; i < size; i++) {
            text_printf(text, "%02x", bytes[i]);
        }
        return;
    }
    const size_t length = own->describe(own->data, NULL, 0, bytes, size);
    char *room = text_room(text, length);
    if (room != NULL) {
        own->describe(own->data, room, length + 1, bytes, size);
        text->length += length;
    }
}

static const ruleset *adopt(onag_context *ctx, const onag_ruleset *callbacks)
{
    if (callbacks->struct_size != sizeof *callbacks || callbacks->name == NULL ||
        callbacks->moves == NULL) {
        fail(ctx, ONAG_DOMAIN, "a ruleset needs its struct_size, a name and a callback for moves");
    }
    custom_ruleset *custom = object_new(ctx, sizeof *custom, 0, 1, NULL);
    if (custom == NULL) {
        return NULL;
    }
    custom->callbacks = *callbacks;
    custom->rules = (ruleset){.name = callbacks->name,
                              .kind = ONAG_POSITION_STATE,
                              .owner = &custom->base,
                              .is_single_threaded = !callbacks->is_thread_safe,
                              .moves = moves,
                              .split = callbacks->split != NULL ? split : NULL,
                              .write = describe};
    return &custom->rules;
}

static const onag_position *position_at(onag_context *ctx, const ruleset *rules, const void *bytes,
                                        size_t size)
{
    word *words = NULL;
    const onag_position *p = position_new(ctx, rules, words_for(size), &words);
    pack(words, bytes, size);
    return p;
}

onag_status onag_position_from_state(onag_context *ctx, onag_position **out,
                                     const onag_ruleset *ruleset, const void *state, size_t size)
{
    RETURN_IF_NULL(ctx, out, ruleset, the_array(state, size));
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, position_at(ctx, adopt(ctx, ruleset), state, size));
}

onag_status onag_position_with_state(onag_context *ctx, onag_position **out,
                                     const onag_position *like, const void *state, size_t size)
{
    RETURN_IF_NULL(ctx, out, like, the_array(state, size));
    if (onag_position_kind_of(like) != ONAG_POSITION_STATE) {
        fail(ctx, ONAG_DOMAIN, "the position is not a state of a ruleset of your own");
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, position_at(ctx, like->rules, state, size));
}

const void *onag_position_state(const onag_position *p, size_t *size)
{
    if (p == NULL || size == NULL || onag_position_kind_of(p) != ONAG_POSITION_STATE) {
        return NULL;
    }
    *size = (size_t)p->words[0];
    return p->words + 1;
}
