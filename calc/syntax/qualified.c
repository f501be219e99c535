/* CGSuite's qualified names: game.grid.Clobber("xxo"), game.heap.Kayles(5) and OutcomeClass.N. */
#include "calc/syntax/grammar.h"

static bool is_package(const token *item)
{
    return is_word(item, "grid") || is_word(item, "strip") || is_word(item, "heap") ||
           is_word(item, "graph") || is_word(item, "misere");
}

/* The rulesets that are known here by their codes. */
static const char *octal_code(const token *ruleset)
{
    return is_word(ruleset, "Kayles") ? "0.77" : is_word(ruleset, "DawsonsKayles") ? "0.07" : NULL;
}

static bool sees_heap_method(const parser *p)
{
    return sees(p, TOKEN_DOT) && p->next[2].kind == TOKEN_OPEN_PARENTHESIS &&
           (is_word(p->next + 1, "NimValueSequence") || is_word(p->next + 1, "CheckPeriodicity"));
}

/* A family of rulesets takes its parameter first, and then a position: Subtraction([1, 3])(12). */
static void parse_ruleset(parser *p, origin start)
{
    const token *ruleset = advance(p);
    const char *code = octal_code(ruleset);
    if (code != NULL) {
        push_string(p, start, code);
    }
    if (!sees(p, TOKEN_OPEN_PARENTHESIS) && !(code != NULL && sees_heap_method(p))) {
        unexpected(p, "a position of the ruleset, in parentheses");
    }
    while (sees(p, TOKEN_OPEN_PARENTHESIS)) {
        parse_arguments(p);
    }
    const bool is_octal = code != NULL || is_word(ruleset, "TakeAndBreak");
    if (is_octal && p->height == start.height + 1 && sees_heap_method(p)) {
        p->next += 2;
        const char *function = is_word(p->next - 1, "NimValueSequence") ? "nim_values" : "period";
        parse_arguments(p);
        reduce_builtin(p, start, function);
        return;
    }
    reduce_builtin(p, start, is_octal ? "octal" : symbol_name(ruleset->name));
}

static bool is_outcome(const token *item)
{
    static const char *const outcomes[] = {"L",    "R",    "P",      "N",     "D",
                                           "NHat", "PHat", "NCheck", "PCheck"};
    bool is_known = false;
    for (size_t i = 0; i < sizeof outcomes / sizeof *outcomes; i++) {
        is_known |= is_word(item, outcomes[i]);
    }
    return is_known;
}

bool parse_qualified(parser *p)
{
    const origin start = here(p);
    const token *first = start.first;
    if (first[1].kind != TOKEN_DOT) {
        return false;
    }
    if (is_package(first + 2) && first[3].kind == TOKEN_DOT && first[4].kind == TOKEN_NAME &&
        is_free_word(p, first, "game")) {
        p->next += 4;
        parse_ruleset(p, start);
        return true;
    }
    if (is_outcome(first + 2) && is_free_word(p, first, "OutcomeClass")) {
        p->next += 3;
        push_string(p, start, symbol_name(first[2].name));
        return true;
    }
    return false;
}
