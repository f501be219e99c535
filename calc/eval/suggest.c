#include "calc/eval/suggest.h"

#include "base/sort.h"
#include "calc/eval/call.h"
#include "calc/eval/function.h"
#include "calc/eval/typical.h"
#include "calc/syntax/source.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

typedef struct known_name {
    const char *text;
    size_t length;
    const char *proper; /* differs from `text` for an alias */
    bool is_function;
} known_name;

typedef struct name_list {
    known_name *items;
    size_t count;
} name_list;

/* Only counts while the list has no items. */
static void add_name(name_list *names, const char *text, const char *proper, bool is_function)
{
    if (names->items != NULL) {
        names->items[names->count] = (known_name){text, strcspn(text, " "), proper, is_function};
    }
    names->count++;
}

static void add_known_names(const evaluator *ev, name_list *names)
{
    for (size_t i = 0; i < ev->symbols->count; i++) {
        const symbol *name = ev->symbols->items[i];
        const value_kind kind = is_constant(name) ? VALUE_NONE : look_up(ev, name).kind;
        if (kind != VALUE_NONE) {
            add_name(names, name->name, name->name, kind == VALUE_FUNCTION);
        }
    }
    const builtin *function = NULL;
    for (size_t i = 0; (function = builtin_at(i)) != NULL; i++) {
        add_name(names, function->name, function->name, true);
        for (const char *alias = function->aliases; *alias != '\0'; alias = next_alias(alias)) {
            add_name(names, alias, function->name, true);
        }
    }
    for (const char *const *word = reserved_words; *word != NULL; word++) {
        add_name(names, *word, *word, false);
    }
}

static name_list known_names(const evaluator *ev)
{
    name_list names = {0};
    add_known_names(ev, &names);
    names = (name_list){pool_array(ev->ctx, names.count, sizeof *names.items), 0};
    if (names.items != NULL) {
        add_known_names(ev, &names);
    }
    return names;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The name in lower case without underscores, cut to LONGEST_NAME; returns its length. */
static size_t simplify(char *out, const char *name, size_t length)
{
    size_t kept = 0;
    for (size_t i = 0; i < length && kept < LONGEST_NAME; i++) {
        out[kept] = fold_case(name[i]);
        kept += name[i] != '_';
    }
    return kept;
}

/* Insertions, deletions, substitutions and swaps of neighbours each count one. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = least(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

/* Whether the first is the second with a prefix that negates or inverts, also after "is". */
static bool adds_negation(const char *longer, size_t length, const char *base, size_t base_length)
{
    static const char *const prefixes[] = {"a",  "arc", "anti", "co",  "de", "dis", "im",
                                           "in", "ir",  "non",  "not", "re", "un"};
    const size_t head = base_length > 2 && memcmp(base, "is", 2) == 0 ? 2 : 0;
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        const size_t size = strlen(prefixes[i]);
        if (length == base_length + size && memcmp(longer, base, head) == 0 &&
            memcmp(longer + head, prefixes[i], size) == 0 &&
            memcmp(longer + head + size, base + head, base_length - head) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether the first has one word of a contrary pair where the second has the other. */
static bool swaps_contraries(const char *a, size_t a_length, const char *b, size_t b_length)
{
    static const char *const pairs[][2] = {
        {"left", "right"}, {"min", "max"},    {"over", "under"}, {"up", "down"},
        {"odd", "even"},   {"add", "sub"},    {"mul", "div"},    {"on", "off"},
        {"in", "ex"},      {"first", "last"}, {"to", "from"},    {"winning", "losing"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        const size_t first = strlen(pairs[i][0]);
        const size_t second = strlen(pairs[i][1]);
        for (size_t at = 0; a_length + second == b_length + first && at + first <= a_length; at++) {
            if (memcmp(a, b, at) == 0 && memcmp(a + at, pairs[i][0], first) == 0 &&
                memcmp(b + at, pairs[i][1], second) == 0 &&
                memcmp(a + at + first, b + at + second, a_length - at - first) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Such a name is close in spelling, but it is no slip. */
static bool are_opposites(const char *a, size_t a_length, const char *b, size_t b_length)
{
    return adds_negation(a, a_length, b, b_length) || adds_negation(b, b_length, a, a_length) ||
           swaps_contraries(a, a_length, b, b_length) || swaps_contraries(b, b_length, a, a_length);
}

const char *nearest_name(const evaluator *ev, const char *name)
{
    enum { LETTERS_PER_SLIP = 3, TELLING_PREFIX = 4 };
    const name_list names = known_names(ev);
    char typed[LONGEST_NAME];
    char known[LONGEST_NAME];
    const size_t typed_length = simplify(typed, name, strlen(name));
    const size_t allowed = typed_length / LETTERS_PER_SLIP;
    size_t best = allowed + 1;
    const char *nearest = NULL;
    for (size_t i = 0; i < names.count; i++) {
        const size_t length = simplify(known, names.items[i].text, names.items[i].length);
        if (length > 1 && are_opposites(typed, typed_length, known, length)) {
            return NULL;
        }
        size_t distance = edit_distance(typed, typed_length, known, length);
        if (typed_length >= TELLING_PREFIX && typed_length < length &&
            memcmp(typed, known, typed_length) == 0) {
            distance = least(distance, allowed);
        }
        if (distance < best && strcmp(names.items[i].proper, name) != 0) {
            best = distance;
            nearest = names.items[i].proper;
        }
    }
    return nearest;
}

static int compare_names(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    return strcmp(((const known_name *)first)->text, ((const known_name *)second)->text);
}

static bool starts_with(const known_name *name, const char *prefix)
{
    size_t i = 0;
    while (i < name->length && prefix[i] != '\0' &&
           fold_case(prefix[i]) == fold_case(name->text[i])) {
        i++;
    }
    return prefix[i] == '\0';
}

void write_completions(const evaluator *ev, text_buffer *text, const char *prefix)
{
    const name_list names = known_names(ev);
    sort_items(ev->ctx, names.items, names.count, sizeof *names.items, compare_names);
    /* Aliases are offered only when nothing else fits. */
    for (int pass = 0; pass < 2 && text->length == 0; pass++) {
        const char *previous = "";
        for (const known_name *name = names.items; name < names.items + names.count; name++) {
            if (starts_with(name, prefix) && (name->text == name->proper) == (pass == 0) &&
                strcmp(name->text, previous) != 0) {
                text_append_bytes(text, name->text, name->length);
                text_append(text, name->is_function ? "(\n" : "\n");
                previous = name->text;
            }
        }
    }
}

static value refuse_call_of_value(evaluator *ev, const node *tree, value callee)
{
    const char *name = symbol_name(tree->name);
    const char *advice = callee.kind == VALUE_LIST     ? "an item is written with [...]"
                         : is_named(tree->name, "eps") ? "the epsilon numbers are epsilon(a)"
                                                       : "a product is written with *";
    return fail_at(ev, tree, ONAG_SYNTAX, "%s is %s, not a function; %s", name,
                   value_kind_name(callee), advice);
}

static const char *advice_for_name(const char *name)
{
    static const struct {
        const char *names;
        const char *advice;
    } pieces[] = {
        {"star nimber", "star is *, and the nimbers are *2, *3 and *n"},
        {"up down", "up is ^ and down is v"},
        {"inf infinity", "the simplest infinite number is w, and the least of a list is min(LIST)"},
        {"maximum minimum supremum", "write max(LIST), min(LIST) or sup(ITEMS)"},
        {"cot sec csc coth sech csch", "write it as a quotient, as in cos(x)/sin(x)"},
        {"asinh acosh atanh", "write it with log, as in log(x + sqrt(x^2 + 1)) for asinh"},
        {"inverse reciprocal", "write 1/x, or conway_inverse(x) for Conway's construction"},
        {"round", "write floor(x + 1/2)"},
        {"is_even is_odd", "write mod(n, 2) == 0 for an even number"},
        {"is_positive is_negative is_zero", "compare with 0, as in x > 0"},
        {"is_irrational", "write is_real(x) and not is_rational(x)"},
        {"is_successor", "write a > 0 and not is_limit(a)"},
        {"is_loopy", "write not is_loopfree(G)"},
        {"is_partizan is_partisan", "write not is_impartial(G)"},
        {"nim_sub", "a nimber is its own negative, so write nim_add(a, b)"},
        {"nim_div", "write nim_mul(a, nim_inv(b))"},
    };
    if (strcmp(name, "_") == 0) {
        return "it is the last result, and there is none yet";
    }
    if (strcmp(name, "N") == 0) {
        return "an outcome is written in quotes, and the natural numbers as n for n >= 0";
    }
    if (strlen(name) == 1 && strchr("LRP", *name) != NULL) {
        return "if you mean an outcome, write it in quotes";
    }
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++) {
        if (is_alias(pieces[i].names, name)) {
            return pieces[i].advice;
        }
    }
    return NULL;
}

/* Whether each letter of the name has a value, so that xy may be meant for x*y. */
static bool is_run_of_values(evaluator *ev, const char *name)
{
    while ((*name & 0x80) == 0 && *name != '\0' && !failed(ev->ctx)) {
        const symbol *letter = intern_bytes(ev->ctx, ev->symbols, name, 1);
        if (letter == NULL || !has_meaning(ev, letter)) {
            return false;
        }
        name++;
    }
    return *name == '\0';
}

value refuse_name(evaluator *ev, const node *tree)
{
    const symbol *unknown = tree->name;
    const char *name = quote_text(ev->ctx, unknown->name, strchr(unknown->name, '\0'));
    const bool is_call = tree->kind == NODE_CALL;
    onag_player side = ONAG_LEFT;
    if (typical_subject(ev, &side, tree) != NULL && !has_meaning(ev, unknown)) {
        return fail_at(ev, tree, ONAG_SYNTAX,
                       "a typical option stands in an item of braces, as in {x.L + 1|}; %s(x) "
                       "lists the options",
                       side == ONAG_LEFT ? "left" : "right");
    }
    if (is_call && has_meaning(ev, unknown)) {
        return refuse_call_of_value(ev, tree, look_up(ev, unknown));
    }
    if (unknown->builtin != NULL) {
        return fail_at(ev, tree, ONAG_SYNTAX, "%s is a function: write %s", name,
                       unknown->builtin->usage);
    }
    if (unknown->global.kind != VALUE_NONE) {
        return fail_at(ev, tree, ONAG_SYNTAX,
                       "%s had no meaning when the function was defined; define it again", name);
    }
    const char *advice = advice_for_name(unknown->name);
    if (advice != NULL) {
        return fail_at(ev, tree, ONAG_SYNTAX, "unknown name %s; %s", name, advice);
    }
    if (is_run_of_values(ev, unknown->name)) {
        return fail_at(ev, tree, ONAG_SYNTAX, "unknown name %s; a product is written %c*%s", name,
                       name[0], name + 1);
    }
    const char *nearest = nearest_name(ev, unknown->name);
    if (nearest != NULL) {
        return fail_at(ev, tree, ONAG_SYNTAX, "unknown name %s; did you mean %s?", name, nearest);
    }
    if (is_call) {
        return fail_at(
            ev, tree, ONAG_SYNTAX,
            "unknown function %s; 'help' lists the functions, and %s(x) := ... defines one", name,
            name);
    }
    if (name[0] == 'w' && name[1] != '\0' && name[1 + strspn(name + 1, "0123456789")] == '\0') {
        return fail_at(ev, tree, ONAG_SYNTAX, "unknown name %s; write w*%s or w^%s", name, name + 1,
                       name + 1);
    }
    return fail_at(ev, tree, ONAG_SYNTAX, "unknown name %s", name);
}
