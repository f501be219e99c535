/* The values of the language.
 *
 * A value is a small struct, passed by copy. What it points to is borrowed from the pool
 * (base/object.h), so nothing is released by hand. Failure is sticky: every function here accepts
 * NO_VALUE and NULL, and returns one of them once a failure is pending.
 *
 * Each element of Conway's group has one representation: a game that is a number is a
 * VALUE_NUMBER, and a dyadic plus a short game is a VALUE_GAME. The constructors see to it.
 * What each kind can do is in calc/value/kind.h. */
#ifndef CALC_VALUE_VALUE_H
#define CALC_VALUE_VALUE_H

#include "base/object.h"
#include "base/text.h"

#include <onag/onag.h>

typedef enum value_kind {
    VALUE_NONE, /* a failure is pending */
#define KIND(constant, operations) constant,
#include "calc/value/kinds.def"
#undef KIND
    VALUE_KIND_COUNT
} value_kind;

typedef enum operation {
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_POWER,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_CONFUSED,
    OP_LESS_CONFUSED,
    OP_GREATER_CONFUSED,
    OP_IDENTICAL
} operation;

typedef struct value_list value_list;
typedef struct text_value text_value;

/* What a function's value starts with. */
typedef struct function_head {
    object base;
    const char *source; /* its definition as written; not terminated */
    size_t length;
} function_head;

/* A kind with no member of its own here uses `handle` or `held`. */
typedef struct value {
    value_kind kind;
    union {
        uint32_t handle; /* whichever of the others, or 0 */
        uint32_t truth;
        onag_game game;
        onag_form form;
    };
    union {
        const void *held; /* whichever of the others: an object, or NULL */
        onag_number *number;
        onag_ordinal *ordinal;
        onag_mixed *mixed;
        onag_cut *cut;
        onag_position *position;
        const text_value *text;
        struct user_function *function;
        const struct general_term *term;
    };
} value;

struct text_value {
    object base;
    const char *in[3];         /* indexed by onag_notation */
    value meaning;             /* retained; see value_meant. NO_VALUE if there is none */
    const onag_mixed *plotted; /* retained: the game whose thermograph this is, or NULL */
    char bytes[];
};

/* A list as a value may be packed (calc/value/list.c), so it is read through list_item or to_list.
 * A value_list that a function takes or returns never is. */
struct value_list {
    object base;
    size_t count;
    size_t capacity;
    value *items;
    onag_fraction *fractions; /* instead of the items, if it is packed */
    onag_number *latest[2];   /* made from those at an even and an odd place; retained */
    uint64_t hash;            /* 0 until it is needed, by which time the list is complete */
};

#define NO_VALUE ((value){.kind = VALUE_NONE})

enum { MAX_LIST_LENGTH = 1 << 25, MAX_TEXT_BYTES = 1 << 24, MAX_OUTPUT_BYTES = 1 << 28 };

/* ---- Making values from borrowed parts ---- */

value value_boolean(onag_context *ctx, bool truth);
value value_long(onag_context *ctx, long n);
value value_integer(onag_context *ctx, const mpz_t n);
value value_rational(onag_context *ctx, const mpq_t q);
value value_number(onag_context *ctx, const onag_number *x);
value value_game(onag_context *ctx, onag_game g);
value value_mixed(onag_context *ctx, const onag_mixed *m);
value value_form(onag_context *ctx, onag_form form);

/* An ordinal, cut, position, list, text, function or other object. */
value value_holding(onag_context *ctx, value_kind kind, const void *held);

/* Plain text, such as an outcome or a decimal, and text that has a spelling in each notation. */
value value_text(onag_context *ctx, const char *text);
value value_report(onag_context *ctx, const char *ascii, const char *unicode, const char *latex);

/* Makes a text, which nothing else holds yet, also stand for a value. */
value value_text_for(value text, value meaning);

/* The text of a thermograph, in each notation. It keeps its game, for drawing. */
value value_thermograph(onag_context *ctx, const char *const in[3], const onag_mixed *game);

/* A picture keeps what it shows, and the name of the function that drew it, which is static. Of
 * any other value, the SVG is NULL and the subject is itself. */
value value_picture(onag_context *ctx, const char *drawer, value subject, const char *svg);
const char *picture_svg(value v);
value picture_subject(value v);
const char *picture_drawer(value v /* a picture */);

/* L, R, P or N. */
value value_outcome(onag_context *ctx, onag_outcome outcome);

/* ---- Making values from the output of a public function, which they take over ----
 *
 *     onag_number *root = NULL;
 *     return take_number(ctx, onag_number_root(ctx, &root, x, 2), &root);
 */

value take_number(onag_context *ctx, onag_status status, onag_number *const *out);
value take_ordinal(onag_context *ctx, onag_status status, onag_ordinal *const *out);
value take_game(onag_context *ctx, onag_status status, const onag_game *out);
value take_mixed(onag_context *ctx, onag_status status, onag_mixed *const *out);
value take_form(onag_context *ctx, onag_status status, const onag_form *out);
value take_cut(onag_context *ctx, onag_status status, onag_cut *const *out);
value take_position(onag_context *ctx, onag_status status, onag_position *const *out);
value take_text(onag_context *ctx, onag_status status, char *const *out);
value take_numbers(onag_context *ctx, onag_status status, onag_number_list *const *out);
value take_mixed_list(onag_context *ctx, onag_status status, onag_mixed_list *const *out);
value take_games(onag_context *ctx, onag_status status, onag_game_list *const *out);

/* ---- Lists ---- */

/* Whether a list may have so many items; false is a failure. */
bool list_fits(onag_context *ctx, size_t count);

value_list *value_list_new(onag_context *ctx);

/* Makes room for this many items in all. */
bool value_list_reserve(onag_context *ctx, value_list *list, size_t count);

/* Retains the item. False after a failure, which a list longer than MAX_LIST_LENGTH is. */
bool value_list_push(onag_context *ctx, value_list *list, value item);

static inline value value_of_list(onag_context *ctx, const value_list *list)
{
    return value_holding(ctx, VALUE_LIST, list);
}

/* Takes over fractions in lowest terms, which are from mem_alloc. */
value list_of_fractions(onag_context *ctx, onag_fraction *fractions, size_t count);

/* Both add to a list that nothing else holds yet, and pack it if they can. The second adds an item
 * of another list. */
void list_append(onag_context *ctx, value list, value item);
void list_append_item(onag_context *ctx, value list, value source, size_t index);

static inline value empty_list(onag_context *ctx)
{
    return value_of_list(ctx, value_list_new(ctx));
}

/* 0 for a value that is no list. */
static inline size_t list_length(value list)
{
    return list.kind == VALUE_LIST ? ((const value_list *)list.held)->count : 0;
}

/* NULL unless it is a packed list. */
static inline const onag_fraction *list_fractions(value list)
{
    return list.kind == VALUE_LIST ? ((const value_list *)list.held)->fractions : NULL;
}

/* Counted from 0. The item may be made in the pool, which a long loop must then drain. */
value list_item(onag_context *ctx, value list, size_t index);
value list_join(onag_context *ctx, value a, value b);
value list_sum(onag_context *ctx, value list);

/* Drains the pool to the mark, but for `kept`, which is returned. */
value value_keep(onag_context *ctx, size_t mark, value kept);

/* ---- Asking. Each is false after a failure. ---- */

/* Whether it stands for a number or a game of any kind. */
bool stands_for_game(value v);

/* Whether it depends on an index or an unknown. */
bool is_symbolic(value v);

/* Whether it can stand between braces. */
bool can_be_option(value v);

/* Whether it is a number, or a game that ends at numbers. */
static inline bool is_in_group(value plain)
{
    return plain.kind == VALUE_NUMBER || plain.kind == VALUE_GAME || plain.kind == VALUE_MIXED;
}

/* Whether it is a short game or a dyadic. */
bool is_short(onag_context *ctx, value plain);

bool number_has_class(onag_context *ctx, const onag_number *x, onag_number_class wanted);
bool game_has_class(onag_context *ctx, onag_game g, onag_game_class wanted);

/* ---- Conversions. What does not convert is a domain error that says what the value is. ---- */

/* The number, game or number + game that an ordinal, form, cut or position stands for; any other
 * value is returned as it is. */
value value_plain(onag_context *ctx, value v);

/* What a text also stands for, as an item of `moves` does for a position; any other value as it is.
 * It is used only where the text itself would be an error. */
static inline value value_meant(value v)
{
    return v.kind == VALUE_TEXT && v.text->meaning.kind != VALUE_NONE ? v.text->meaning : v;
}

static inline bool means_more(value v)
{
    return value_meant(v).kind != v.kind;
}

onag_number *to_number(onag_context *ctx, value v);
onag_ordinal *to_ordinal(onag_context *ctx, value v);
onag_game to_game(onag_context *ctx, value v);    /* unsupported unless it is short */
onag_mixed *to_mixed(onag_context *ctx, value v); /* of anything that is_in_group */
bool to_truth(onag_context *ctx, value v);
bool to_integer(onag_context *ctx, mpz_t out, value v);
size_t to_count(onag_context *ctx, value v);     /* a natural number; past SIZE_MAX, SIZE_MAX */
const char *to_text(onag_context *ctx, value v); /* in ASCII; "" after a failure */
value as_list(onag_context *ctx, value v);

/* All the items at once. Those of a packed list are copied into the pool, at seven times its size.
 */
const value_list *to_list(onag_context *ctx, value v);

/* A position as it is; a form, short game or dyadic as the position with its moves. */
onag_position *to_position(onag_context *ctx, value v);

/* A form as it is, and any other game as its simplest form: a VALUE_FORM if that is finite, and a
 * VALUE_CUT for another number. A game that has no form here stays as its value. */
value as_form(onag_context *ctx, value v);

/* ---- Arithmetic ---- */

/* For OP_ADD to OP_POWER. */
value value_operate(onag_context *ctx, operation op, value a, value b);
value value_negate(onag_context *ctx, value v);
value value_sum(onag_context *ctx, const value *terms, size_t count);

/* ---- Games and collections ---- */

/* The value of {left | right}, with the options of `sequences` too unless it is NULL. */
value value_from_options(onag_context *ctx, const value_list *left, const value_list *right,
                         const onag_cut *sequences);

/* A player's options: those of a form as forms, and those of the simplest form of any other value
 * as values. A domain error if there are infinitely many. */
const value_list *options_of(onag_context *ctx, value v, onag_player player);

/* Each is NO_VALUE, with no failure, for a kind that has none. */
value value_birthday(onag_context *ctx, value v);
value outcome_of(onag_context *ctx, value v);
value misere_outcome_of(onag_context *ctx, value v);
value value_length(onag_context *ctx, value v);

/* v[index]. */
value value_item(onag_context *ctx, value v, value index);

/* ---- Printing ---- */

/* Returns whether a game or a form in it was abbreviated for size. */
bool value_write(text_buffer *text, value v, onag_notation notation);

/* The same for an item of a list, where text has its quotes. */
bool value_write_item(text_buffer *text, value v, onag_notation notation);

/* See onag_value_exact_text. ONAG_UNSUPPORTED if it holds a function. */
void value_write_exact(text_buffer *text, value v);

/* Fails once the text is longer than MAX_OUTPUT_BYTES. Returns whether all is well. */
bool has_room(text_buffer *text);

/* Plain text, escaped for math mode. */
void write_latex_text(text_buffer *text, const char *plain);

/* The name of a variable, for math mode. */
void write_latex_name(text_buffer *text, const char *name);

/* For messages: short ASCII text, which lasts until the pool is drained. */
const char *value_quote(onag_context *ctx, value v);

/* "a number", "a list" and so on. */
const char *value_kind_name(value v);

/* "number", "list" and so on, as in onag_result. */
const char *value_result_name(onag_context *ctx, value v);

#endif
