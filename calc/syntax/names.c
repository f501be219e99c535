/* What can be known of a name before the statement runs. New notation may only give a meaning to
 * what would be an error, so it asks here first. */
#include "calc/syntax/grammar.h"

#include "base/budget.h"

/* `p->uses` has an entry for a name's address plus each use that it has, which alignment keeps
 * apart from other names. */
typedef enum use { USE_BOUND, USE_BOUND_AGAIN, USE_IN_ARITHMETIC } use;

static bool has_use(const parser *p, const symbol *name, use how)
{
    uint64_t unused = 0;
    return table_get(&p->uses, (uintptr_t)name + how, &unused);
}

static void add_use(parser *p, const symbol *name, use how)
{
    if (!has_use(p, name, how)) {
        table_add(p->ctx, &p->uses, (uintptr_t)name + how, 0);
    }
}

static const token *sign_after_head(const parser *p)
{
    const token *item = p->first;
    if (item[0].kind != TOKEN_NAME || item[1].kind != TOKEN_OPEN_PARENTHESIS) {
        return NULL;
    }
    while (item->kind != TOKEN_END && item->kind != TOKEN_CLOSE_PARENTHESIS) {
        item++;
    }
    return item[1].kind == TOKEN_DEFINE || item[1].kind == TOKEN_EQUALS ? item + 1 : NULL;
}

/* f(x) = ... defines, unless it can be read as a comparison of f's value at a known x. */
const token *defining_sign(const parser *p)
{
    const token *sign = sign_after_head(p);
    if (sign == NULL || sign->kind == TOKEN_DEFINE) {
        return sign;
    }
    const symbol *name = p->first->name;
    bool has_unknown = name->global.kind == VALUE_NONE;
    for (const token *item = p->first + 2; item < sign - 1; item += 2) {
        if (item->kind != TOKEN_NAME || is_constant(item->name) ||
            (item + 2 < sign && item[1].kind != TOKEN_COMMA)) {
            return NULL;
        }
        has_unknown |= item->name->global.kind == VALUE_NONE && item->name->builtin == NULL;
    }
    return has_unknown && name->builtin == NULL && !is_constant(name) ? sign : NULL;
}

static bool is_arithmetic(const token *item)
{
    return is_sign(item) || item->kind == TOKEN_STAR || item->kind == TOKEN_TIMES ||
           item->kind == TOKEN_SLASH || item->kind == TOKEN_CARET || item->kind == TOKEN_RAISE;
}

static bool is_operand_of_arithmetic(const parser *p, const token *name)
{
    const token_kind after = name[1].kind;
    return is_arithmetic(name + 1) ||
           (name > p->first && is_arithmetic(name - 1) && after != TOKEN_OPEN_PARENTHESIS &&
            after != TOKEN_DOT && after != TOKEN_OPEN_BRACKET);
}

static void find_uses(parser *p)
{
    const token *sign = defining_sign(p);
    const token *head_end = sign != NULL ? sign : p->first;
    bool is_in_clause = false; /* among the names after `for` */
    p->has_uses = true;
    for (const token *item = p->first; item < p->end && budget_poll(p->ctx); item++) {
        if (item->kind != TOKEN_NAME) {
            is_in_clause = item->kind == TOKEN_FOR || (is_in_clause && item->kind == TOKEN_COMMA);
            continue;
        }
        const bool follows_colon = item > p->first && item[-1].kind == TOKEN_COLON;
        if (item < head_end || is_in_clause || item[1].kind == TOKEN_IN ||
            (follows_colon && item[1].kind == TOKEN_RELATION)) {
            add_use(p, item->name, has_use(p, item->name, USE_BOUND) ? USE_BOUND_AGAIN : USE_BOUND);
        }
        if (is_operand_of_arithmetic(p, item)) {
            add_use(p, item->name, USE_IN_ARITHMETIC);
        }
    }
}

static bool is_bound(parser *p, const symbol *name)
{
    if (!p->has_uses) {
        find_uses(p);
    }
    return has_use(p, name, USE_BOUND);
}

bool is_taken(parser *p, const symbol *name)
{
    return is_constant(name) || name->global.kind != VALUE_NONE || is_bound(p, name);
}

bool is_free_word(parser *p, const token *item, const char *name)
{
    return is_word(item, name) && !is_taken(p, item->name);
}

/* A variable whose value is not known yet is no function if arithmetic is done on it, unless a
 * condition or a second binding could keep the two uses apart. */
bool is_never_called(parser *p, const symbol *name)
{
    if (is_constant(name)) {
        return p->is_latex || !is_named(name, "eps");
    }
    if (name->builtin != NULL || name->global.kind == VALUE_FUNCTION) {
        return false;
    }
    if (!is_bound(p, name) && name->global.kind != VALUE_NONE) {
        return name->global.kind != VALUE_LIST;
    }
    return has_use(p, name, USE_IN_ARITHMETIC) && !has_use(p, name, USE_BOUND_AGAIN) && !p->has_if;
}
