/* The variables of check(CLAIM, LIST), which the claim does not declare. */
#include "base/budget.h"
#include "base/sort.h"
#include "calc/check/check.h"
#include "calc/eval/typical.h"

#include <string.h>
#include <strings.h>

enum { MAX_NAMES = 64 };

typedef struct name_list {
    const symbol *items[MAX_NAMES];
    size_t count;
} name_list;

typedef struct name_search {
    evaluator *ev;
    name_list variables;
    name_list constants;
    bool has_options; /* the L of x^L is no variable */
} name_search;

static void add_name(name_list *names, const symbol *name)
{
    size_t place = 0;
    while (place < names->count && names->items[place] != name) {
        place++;
    }
    if (place == names->count && place < MAX_NAMES) {
        names->items[names->count++] = name;
    }
}

/* One character, which may take several bytes, and perhaps a subscript: x, x1 or x_1. The w2 of a
 * flattened power is not one. */
static bool is_variable_name(const char *name)
{
    size_t length = 1;
    while (((unsigned char)name[length] & 0xC0U) == 0x80U) {
        length++;
    }
    const char *subscript = name + length + (name[length] == '_');
    const size_t digits = strspn(subscript, "0123456789");
    const bool is_subscripted = digits > 0 && subscript[digits] == '\0' && name[0] != 'w';
    return name[0] != '_' && (name[length] == '\0' || is_subscripted);
}

static bool is_bound(const binding *bound, const symbol *name)
{
    while (bound != NULL && bound->name != name) {
        bound = bound->outer;
    }
    return bound != NULL;
}

static void find_names(name_search *self, const node *tree, const binding *bound);

static void find_names_within(name_search *self, const node *tree, const binding *bound,
                              const symbol *name)
{
    find_names(self, tree, &(binding){.name = name, .outer = bound});
}

/* The clauses from `clause` on, with the variables from `variable` on in the first; then the body.
 */
static void find_in_clauses(name_search *self, const node *tree, size_t clause, size_t variable,
                            const binding *bound)
{
    if (clause == tree->count || !stack_check(self->ev->ctx)) {
        find_names(self, tree->children[0], bound);
        return;
    }
    const node *each = tree->children[clause];
    if (variable == each->count) {
        find_in_clauses(self, tree, clause + 1, 0, bound);
    } else if (variable == 0) {
        find_names(self, each->children[0], bound);
        find_in_clauses(self, tree, clause, 1, bound);
    } else {
        const binding inner = {.name = each->children[variable]->name, .outer = bound};
        find_in_clauses(self, tree, clause, variable + 1, &inner);
    }
}

static void classify(name_search *self, const node *tree)
{
    const char *name = symbol_name(tree->name);
    if (has_meaning(self->ev, tree->name) || names_builtin_constant(tree->name)) {
        add_name(&self->constants, tree->name);
    } else if (is_variable_name(name)) {
        add_name(&self->variables, tree->name);
    } else {
        fail_at(self->ev, tree, ONAG_SYNTAX,
                "unknown name %s: a variable here is one letter, perhaps with digits after it, and "
                "a product needs *; for longer "
                "names write check(CLAIM for %s in LIST)",
                name, name);
    }
}

/* Between two ellipses, n is the index of a general term. */
static bool is_general_term(const node *side, size_t index)
{
    return index > 0 && index + 1 < side->count &&
           side->children[index - 1]->kind == NODE_ELLIPSIS &&
           side->children[index + 1]->kind == NODE_ELLIPSIS;
}

static void find_names(name_search *self, const node *tree, const binding *bound)
{
    if (!stack_check(self->ev->ctx)) {
        return;
    }
    if (tree->kind == NODE_COMPREHENSION) {
        find_in_clauses(self, tree, 1, 0, bound);
        return;
    }
    onag_player side = ONAG_LEFT;
    if (self->has_options && typical_subject(self->ev, &side, tree) != NULL) {
        find_names(self, tree->children[0], bound);
        return;
    }
    if (tree->kind == NODE_NAME && !is_bound(bound, tree->name)) {
        classify(self, tree);
    }
    for (size_t i = 0; i < tree->count; i++) {
        if (tree->kind == NODE_FOR && i == 0) {
            find_names_within(self, tree->children[i], bound, tree->name);
        } else if (is_general_term(tree, i)) {
            find_names_within(self, tree->children[i], bound, intern(self->ev, "n"));
        } else {
            find_names(self, tree->children[i], bound);
        }
    }
}

static int compare_names(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    const char *a = symbol_name(*(const symbol *const *)first);
    const char *b = symbol_name(*(const symbol *const *)second);
    const int order = strcasecmp(a, b);
    return order != 0 ? order : strcmp(a, b);
}

/* Sorts the names. */
static const char *list_names(onag_context *ctx, const char *heading, name_list *names)
{
    sort_items(ctx, (void *)names->items, names->count, sizeof *names->items, compare_names);
    text_buffer text = text_start(ctx);
    for (size_t i = 0; i < names->count; i++) {
        text_printf(&text, "%s%s", i == 0 ? heading : ", ", symbol_name(names->items[i]));
    }
    return text_to_pool(&text);
}

bool has_variables(evaluator *ev, const node *tree)
{
    name_search self = {.ev = ev, .has_options = true};
    find_names(&self, tree, NULL);
    return !withdraw(ev, ONAG_SYNTAX) && self.variables.count > 0;
}

claim_variable *find_variables(evaluator *ev, size_t *count, const node *claim, bool has_options)
{
    name_search self = {.ev = ev, .has_options = has_options};
    find_names(&self, claim, NULL);
    const char *variables = list_names(ev->ctx, "variables: ", &self.variables);
    const char *constants = list_names(ev->ctx, "; constants: ", &self.constants);
    if (self.variables.count == 0) {
        fail_at(ev, claim, ONAG_SYNTAX,
                "the claim has no variable, which is a letter with no meaning yet%s; such a claim "
                "is decided by writing it alone, and to use any "
                "name write check(CLAIM for x in LIST)",
                constants);
    }
    add_note(ev, "%s%s", variables, constants);
    *count = self.variables.count;
    claim_variable *found = pool_array(ev->ctx, *count, sizeof *found);
    for (size_t i = 0; found != NULL && i < *count; i++) {
        found[i].name = self.variables.items[i];
    }
    return found;
}
