/* An item is copied, with a NODE_GIVEN in the place of each typical option, and the copy is read
 * for each choice. */
#include "calc/eval/typical.h"

#include "base/budget.h"
#include "calc/eval/braces.h"

#include <onag/proof.h>

#include <string.h>

const node *typical_subject(const evaluator *ev, onag_player *side, const node *tree)
{
    const bool is_power = tree->kind == NODE_POWER && tree->children[1]->kind == NODE_NAME;
    const bool is_dotted =
        tree->kind == NODE_CALL && tree->count == 1 && tree->at > tree->children[0]->at;
    if (!is_power && !is_dotted) {
        return NULL;
    }
    const symbol *letter = is_power ? tree->children[1]->name : tree->name;
    const bool is_left = is_named(letter, "L") || is_named(letter, "ᴸ");
    if (!is_left && !is_named(letter, "R") && !is_named(letter, "ᴿ")) {
        return NULL;
    }
    *side = is_left ? ONAG_LEFT : ONAG_RIGHT;
    for (const binding *local = ev->locals; is_power && local != NULL; local = local->outer) {
        /* A variable of a claim that is being translated has no value. */
        if (local->name == letter && local->value.kind == VALUE_NONE) {
            return NULL;
        }
    }
    const value meaning = value_meant(look_up(ev, letter));
    const bool applies =
        is_power ? meaning.kind != VALUE_NONE && (stands_for_game(meaning) || is_symbolic(meaning))
                 : meaning.kind == VALUE_FUNCTION;
    return applies ? NULL : tree->children[0];
}

/* ---- Finding them ---- */

typedef struct typical {
    const node *written;
    const node *subject; /* as copied: it may hold earlier ones */
    onag_player side;
    value owner;
    value chosen;
    const onag_sequence *run; /* if `chosen` is an index, the options that it stands for */
    struct typical *next;
} typical;

typedef struct item_copy {
    evaluator *ev;
    typical *first;
    typical **end;
    bool may_add; /* in inner braces, only those of the item itself are replaced */
} item_copy;

static node *copy_of(onag_context *ctx, const node *tree, node_kind kind, size_t count)
{
    node *copy = pool_array(ctx, 1, sizeof *copy + count * sizeof(node *));
    if (copy != NULL) {
        memcpy(copy, tree, sizeof *copy);
        copy->kind = kind;
        copy->count = count;
    }
    return copy;
}

static const node *given(onag_context *ctx, const node *place, const value *v)
{
    node *copy = copy_of(ctx, place, NODE_GIVEN, 0);
    if (copy != NULL) {
        copy->given = v;
    }
    return copy;
}

static bool are_written_alike(const evaluator *ev, const node *a, const node *b)
{
    onag_player sides[2] = {ONAG_LEFT, ONAG_LEFT};
    const node *first = typical_subject(ev, &sides[0], a);
    const node *second = typical_subject(ev, &sides[1], b);
    if (!stack_check(ev->ctx) || (first != NULL && second != NULL)) {
        return !failed(ev->ctx) && sides[0] == sides[1] && are_written_alike(ev, first, second);
    }
    if (a->kind != b->kind || a->count != b->count) {
        return false;
    }
    bool are_alike = true;
    if (a->kind == NODE_NUMERAL) {
        are_alike = holds((evaluator *)ev, OP_EQUAL, value_number(ev->ctx, a->number),
                          value_number(ev->ctx, b->number));
    } else if (a->kind == NODE_STRING) {
        are_alike = strcmp(a->string, b->string) == 0;
    } else if (a->kind == NODE_NAME || a->kind == NODE_CALL || a->kind == NODE_FOR ||
               a->kind == NODE_GIVEN) {
        are_alike = a->name == b->name;
    }
    for (size_t i = 0; are_alike && i < a->count; i++) {
        are_alike = (i == 0 || a->children[i]->join == b->children[i]->join) &&
                    are_written_alike(ev, a->children[i], b->children[i]);
    }
    return are_alike;
}

/* The comprehensions and general terms within the item that a part lies in. */
typedef struct enclosure {
    const node *tree;
    const struct enclosure *outer;
} enclosure;

static bool uses_inner_variable(onag_context *ctx, const node *part, const enclosure *around)
{
    bool does = false;
    for (; around != NULL && !does; around = around->outer) {
        const node *tree = around->tree;
        does = tree->kind == NODE_FOR && node_mentions(ctx, part, tree->name);
        for (size_t i = 1; tree->kind == NODE_COMPREHENSION && i < tree->count; i++) {
            for (size_t k = 1; k < tree->children[i]->count; k++) {
                does = does || node_mentions(ctx, part, tree->children[i]->children[k]->name);
            }
        }
    }
    return does;
}

static const node *replaced(item_copy *self, const node *tree, const enclosure *around);

static typical *find_or_add(item_copy *self, const node *tree, const node *subject,
                            onag_player side)
{
    typical *found = self->first;
    while (found != NULL && !are_written_alike(self->ev, found->written, tree)) {
        found = found->next;
    }
    if (found != NULL || !self->may_add) {
        return found;
    }
    subject = replaced(self, subject, NULL);
    found = pool_array(self->ev->ctx, 1, sizeof *found);
    if (found != NULL) {
        *found = (typical){.written = tree, .subject = subject, .side = side};
        *self->end = found;
        self->end = &found->next;
    }
    return found;
}

/* The node itself if nothing in it changes. */
static const node *replaced(item_copy *self, const node *tree, const enclosure *around)
{
    onag_context *ctx = self->ev->ctx;
    const bool is_braces = tree->kind == NODE_BRACES || tree->kind == NODE_SWITCH;
    if (tree->count == 0 || (is_braces && self->may_add) || !stack_check(ctx)) {
        return tree;
    }
    onag_player side = ONAG_LEFT;
    const node *subject = typical_subject(self->ev, &side, tree);
    const typical *found = subject != NULL && !uses_inner_variable(ctx, tree, around)
                               ? find_or_add(self, tree, subject, side)
                               : NULL;
    if (found != NULL) {
        return given(ctx, tree, &found->chosen);
    }
    const bool binds = tree->kind == NODE_COMPREHENSION || tree->kind == NODE_FOR;
    const enclosure here = {tree, around};
    node *copy = NULL;
    for (size_t i = 0; i < tree->count && !failed(ctx); i++) {
        const node *child = replaced(self, tree->children[i], binds ? &here : around);
        if (child != tree->children[i] && copy == NULL &&
            (copy = copy_of(ctx, tree, tree->kind, tree->count)) != NULL) {
            memcpy((void *)copy->children, (const void *)tree->children,
                   tree->count * sizeof(node *));
        }
        if (copy != NULL) {
            copy->children[i] = child;
        }
    }
    return copy != NULL ? copy : tree;
}

/* ---- Choosing ---- */

typedef struct chooser {
    evaluator *ev;
    const side_reader *side;
    const node *item;
    typical *first;
    unsigned runs;
} chooser;

static value index_term(onag_context *ctx, unsigned variable)
{
    onag_sequence *out = NULL;
    return take_term(ctx, onag_sequence_variable(ctx, &out, variable, NULL), &out);
}

/* Where only the value matters, one sequence can stand for all the choices. */
static bool read_cofinally(const chooser *self)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    onag_option_run *runs = pool_array(ctx, self->runs, sizeof *runs);
    if (runs == NULL || ev->mode->builds_forms || ev->mode->is_cantors || ev->open_indices > 0 ||
        self->item->kind == NODE_FOR) {
        return false;
    }
    for (typical *each = self->first; each != NULL; each = each->next) {
        if (each->run != NULL) {
            each->chosen = index_term(ctx, ev->open_indices);
            runs[ev->open_indices++] =
                (onag_option_run){to_number(ctx, each->owner), each->side, each->run};
        }
    }
    const value v = evaluate(ev, self->item);
    ev->open_indices = 0;
    onag_sequence *out = NULL;
    const onag_sequence *s =
        v.kind == VALUE_TERM
            ? take_sequence(ctx,
                            onag_sequence_cofinal(ctx, &out, v.term->sequence, runs, self->runs,
                                                  self->side->player),
                            &out)
            : NULL;
    withdraw_trial(ev);
    return list_push(ctx, self->side->sequences, s);
}

/* Each run is a general term in a new index, and the item gets a `for` that opens it. */
static void read_with_indices(const chooser *self)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const node *item = self->item;
    unsigned variable = ev->open_indices;
    for (typical *each = self->first; each != NULL && !failed(ctx); each = each->next) {
        if (each->run == NULL) {
            continue;
        }
        value *start = pool_array(ctx, 1, sizeof *start);
        node *ranged = copy_of(ctx, item, NODE_FOR, 2);
        const value index = index_term(ctx, variable);
        if (start == NULL || ranged == NULL || failed(ctx)) {
            return;
        }
        mpz_t first;
        mpz_init(first);
        onag_sequence_range(each->run, first, NULL);
        *start = value_integer(ctx, first);
        mpz_clear(first);
        /* Replacing a variable that does not occur only drops the range: a tower stays a tower. */
        onag_sequence *out = NULL;
        each->chosen =
            take_term(ctx,
                      onag_sequence_substitute(ctx, &out, each->run, variable++ == 0 ? 1 : 0,
                                               index.term->sequence),
                      &out);
        ranged->name = intern(ev, "(index)");
        ranged->children[0] = item;
        ranged->children[1] = given(ctx, item, start);
        item = ranged;
    }
    if (!failed(ctx)) {
        self->side->read(ev, self->side->options, self->side->sequences, item);
    }
}

static void choose(chooser self, typical *next);

static void choose_among(chooser self, typical *now, const value_list *options)
{
    for (size_t i = 0; budget_poll(self.ev->ctx) && i < options->count; i++) {
        now->chosen = options->items[i];
        now->run = NULL;
        choose(self, now->next);
    }
}

static void choose_in_cut(chooser self, typical *now, const onag_cut *cut)
{
    onag_context *ctx = self.ev->ctx;
    for (size_t i = 0; i < onag_cut_count(cut, now->side) && !failed(ctx); i++) {
        const onag_sequence *options = onag_cut_get(cut, now->side, i);
        onag_cut *out = NULL;
        const bool is_left = now->side == ONAG_LEFT;
        const value alone =
            take_cut(ctx, onag_cut_make(ctx, &out, &options, is_left, &options, !is_left), &out);
        const value_list *listed = options_of(ctx, alone, now->side);
        if (!withdraw(self.ev, ONAG_DOMAIN)) {
            choose_among(self, now, listed);
        } else if (onag_sequence_has_variable(options, 1)) {
            fail_at(self.ev, now->written, ONAG_UNSUPPORTED,
                    "a typical option runs along one index, not several");
        } else {
            chooser along = self;
            along.runs++;
            now->run = options;
            now->chosen = index_term(ctx, 0);
            choose(along, now->next);
        }
    }
}

static void choose_option(chooser self, typical *now)
{
    evaluator *ev = self.ev;
    onag_context *ctx = ev->ctx;
    const value x = now->owner = value_meant(evaluate(ev, now->subject));
    if (is_symbolic(x)) {
        fail_at(ev, now->written, ONAG_UNSUPPORTED,
                "%s would descend through an infinite sequence: typical options go one step into "
                "an infinite number",
                node_quote(ctx, now->written));
        return;
    }
    if (!stands_for_game(x)) {
        fail_at(ev, now->written, ONAG_DOMAIN, "a number or a game has options, not %s",
                value_kind_name(x));
        return;
    }
    const value_list *listed = options_of(ctx, x, now->side);
    if (!withdraw(ev, ONAG_DOMAIN)) {
        locate(ev, now->written->at);
        choose_among(self, now, listed);
        return;
    }
    const value form = as_form(ctx, x);
    if (form.kind == VALUE_CUT) {
        choose_in_cut(self, now, form.cut);
    } else if (!failed(ctx)) {
        fail_at(ev, now->written, ONAG_UNSUPPORTED, "the options of %s are no sequences of numbers",
                value_quote(ctx, x));
    }
}

static void choose(chooser self, typical *next)
{
    onag_context *ctx = self.ev->ctx;
    const size_t mark = pool_mark(ctx);
    if (stack_check(ctx) && next != NULL) {
        choose_option(self, next);
    } else if (self.runs == 0 || !read_cofinally(&self)) {
        read_with_indices(&self);
    }
    pool_drain(ctx, mark);
}

/* In {g.L for g in LIST|}, the body is an item for each g. */
static void read_comprehension(evaluator *ev, const side_reader *side, const node *tree)
{
    onag_context *ctx = ev->ctx;
    size_t count = 0;
    for (size_t i = 1; i < tree->count; i++) {
        count += tree->children[i]->count - 1;
    }
    node *names = copy_of(ctx, tree, NODE_LIST, count);
    node *listing = copy_of(ctx, tree, NODE_COMPREHENSION, tree->count);
    binding *bindings = pool_array(ctx, count, sizeof *bindings);
    if (names == NULL || listing == NULL || bindings == NULL) {
        return;
    }
    listing->children[0] = names;
    for (size_t i = 1, filled = 0; i < tree->count; i++) {
        listing->children[i] = tree->children[i];
        for (size_t k = 1; k < tree->children[i]->count; k++) {
            names->children[filled++] = tree->children[i]->children[k];
        }
    }
    const value_list *cases = to_list(ctx, evaluate(ev, listing));
    const binding *const outer = ev->locals;
    for (size_t i = 0; budget_poll(ctx) && i < cases->count; i++) {
        for (size_t k = 0; k < count; k++) {
            bindings[k] =
                (binding){names->children[k]->name, list_item(ctx, cases->items[i], k), ev->locals};
            ev->locals = &bindings[k];
        }
        read_each_choice(ev, side, tree->children[0]);
        ev->locals = outer;
    }
}

void read_each_choice(evaluator *ev, const side_reader *side, const node *item)
{
    const size_t mark = pool_mark(ev->ctx);
    item_copy copy = {ev, NULL, &copy.first, true};
    const bool is_comprehension = item->kind == NODE_COMPREHENSION;
    replaced(&copy, is_comprehension ? item->children[0] : item, NULL);
    copy.may_add = false;
    if (is_comprehension && copy.first != NULL) {
        read_comprehension(ev, side, item);
    } else {
        const node *copied = copy.first != NULL ? replaced(&copy, item, NULL) : item;
        choose((chooser){ev, side, copied, copy.first, 0}, copy.first);
    }
    pool_drain(ev->ctx, mark);
}
