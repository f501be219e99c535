/* Operands side by side: a function and its argument, a product, or a mistake to be named. */
#include "calc/syntax/grammar.h"

#include "calc/syntax/source.h"
#include "calc/syntax/spelling.h"

#include <stdlib.h>
#include <string.h>

/* What does not parse is left out, since the first mistake is the one to name. */
static const char *quote_operand(parser *p)
{
    const token *first = peek(p);
    parse_unary(p);
    return withdraw(p->ev, ONAG_SYNTAX) ? "..." : quote_tokens(p, first, p->next);
}

/* ---- Functions without parentheses ---- */

static bool is_among(const token *item, const char *const *names)
{
    while (*names != NULL && !is_word(item, *names)) {
        names++;
    }
    return *names != NULL;
}

static bool starts_argument(const token *item)
{
    return starts_operand(item) && item->kind != TOKEN_OPEN_BRACKET && item->kind != TOKEN_STAR &&
           item->kind != TOKEN_CARET;
}

/* The token after the natural number that is raised or lowered here, or NULL. */
static const token *after_shifted(const token *mark)
{
    if (mark[1].kind == TOKEN_INTEGER ||
        (mark->kind == TOKEN_LOWER && mark[1].kind == TOKEN_NAME)) {
        return mark + 2;
    }
    const bool is_grouped =
        (mark[1].kind == TOKEN_OPEN_BRACE && mark[3].kind == TOKEN_CLOSE_BRACE) ||
        (mark[1].kind == TOKEN_OPEN_PARENTHESIS && mark[3].kind == TOKEN_CLOSE_PARENTHESIS);
    return is_grouped && (mark[2].kind == TOKEN_INTEGER || mark->kind == TOKEN_LOWER) ? mark + 4
                                                                                      : NULL;
}

/* The 2 of log_2 or log₂, which are names; 0 for any other. */
static long base_in_name(const token *name)
{
    enum { MOST_DIGITS = 9 };
    const char *text = symbol_name(name->name);
    const size_t start = strlen("log_");
    const size_t digits =
        strncmp(text, "log_", start) == 0 ? strspn(text + start, "0123456789") : 0;
    return digits > 0 && digits <= MOST_DIGITS && text[start + digits] == '\0'
               ? strtol(text + start, NULL, 10)
               : 0;
}

/* These are read so even where a script has taken their names, and log x/2 is half of log x. */
static const char *const always[] = {"log", "ln", "exp", "sqrt", NULL};

bool is_prefix_function(parser *p, const token *name)
{
    static const char *const unless_taken[] = {"sin",  "cos",    "tan",    "asin",   "acos",
                                               "atan", "arcsin", "arccos", "arctan", "sinh",
                                               "cosh", "tanh",   NULL};
    const token *next = name + 1;
    if (name->kind != TOKEN_NAME) {
        return false;
    }
    if (next->kind == TOKEN_CARET || (next->kind == TOKEN_RAISE && !is_raised_degree(next)) ||
        (next->kind == TOKEN_LOWER && is_word(name, "log"))) {
        const token *argument = after_shifted(next);
        return argument != NULL && starts_argument(argument) &&
               (is_among(name, always) || is_among(name, unless_taken)) && !is_taken(p, name->name);
    }
    if (!starts_argument(next)) {
        return false;
    }
    if (next->kind != TOKEN_OPEN_PARENTHESIS && is_among(name, always)) {
        return true;
    }
    return (base_in_name(name) > 0 ||
            (next->kind != TOKEN_OPEN_PARENTHESIS && is_among(name, unless_taken))) &&
           !is_taken(p, name->name);
}

void parse_prefix_function(parser *p)
{
    const origin start = here(p);
    const token *name = advance(p);
    const token *mark = peek(p);
    const long base = base_in_name(name);
    const bool is_power =
        mark->kind == TOKEN_CARET || (mark->kind == TOKEN_RAISE && !is_raised_degree(mark));
    if (base > 0) {
        push_integer(p, base);
    } else if (is_power || mark->kind == TOKEN_LOWER) {
        advance(p);
        parse_atom(p);
    }
    const token *argument = peek(p);
    const origin call = {name, is_power ? p->height : start.height};
    (sees(p, TOKEN_OPEN_PARENTHESIS) ? parse_primary : parse_unary)(p);
    if (is_attached(peek(p), TOKEN_SLASH) && p->next[-1].kind != TOKEN_CLOSE_PARENTHESIS &&
        (argument != name + 1 || base > 0 || !is_among(name, always))) {
        const char *function = quote_tokens(p, name, argument);
        const char *above = quote_tokens(p, argument, p->next);
        const token *slash = advance(p);
        const char *below = quote_operand(p);
        syntax_error(p, slash, "ambiguous: write %s(%s)/%s or %s(%s/%s)", function, above, below,
                     function, above, below);
    }
    move_top_to(p, call.height);
    reduce_named(p, call, NODE_CALL, base > 0 ? intern(p->ev, "log") : name->name);
    if (is_power) {
        join_top(p, OP_ADD, name);
        move_top_to(p, start.height);
        join_top(p, OP_POWER, mark);
        reduce(p, start, NODE_POWER);
    }
}

/* ---- Products ---- */

/* A name that is neither a value nor a letter that may stand for one, and is not applied. */
static bool is_stray_word(parser *p, const token *item)
{
    if (item->kind != TOKEN_NAME || item[1].kind == TOKEN_OPEN_PARENTHESIS ||
        item[1].kind == TOKEN_LOWER || is_prefix_function(p, item) ||
        (item > p->first && item[-1].kind == TOKEN_DOT)) {
        return false;
    }
    const char *rest = symbol_name(item->name);
    read_character(&rest);
    const bool is_letter =
        *rest == '\0' || *rest == '_' || is_letter_command(item->text, item->length);
    return item->name->global.kind == VALUE_FUNCTION || (!is_letter && !is_taken(p, item->name));
}

/* Whether a factor ends in an exponent that nothing closes, which could go on: w^2x. */
static bool ends_in_open_exponent(const token *factor, const token *next)
{
    const token *last = next - 1;
    last -= last - factor > 1 && last[-1].kind == TOKEN_MINUS;
    return !next->follows_space && last > factor && last[-1].kind == TOKEN_CARET;
}

/* Whether a factor is a root or a function whose argument could go on: √2ω, but not sin x cos x. */
static bool has_open_argument(parser *p, const token *factor, const token *next)
{
    return (factor->kind == TOKEN_RADICAL || is_raised_degree(factor) ||
            is_prefix_function(p, factor)) &&
           next->kind != TOKEN_RADICAL && !is_prefix_function(p, next) &&
           !(next[-1].kind == TOKEN_CLOSE_PARENTHESIS && factor->kind == TOKEN_NAME);
}

/* LaTeX has no other way to write ω2, whereas in plain text that may have been ω². */
static bool takes_coefficient(const parser *p, const token *last)
{
    if (last->kind == TOKEN_NAME) {
        return p->is_latex && is_named(last->name, "w");
    }
    return last->kind == TOKEN_INTEGER
               ? p->is_latex && last > p->first && last[-1].kind == TOKEN_CARET
               : !peek(p)->follows_space && (last->kind == TOKEN_CLOSE_PARENTHESIS ||
                                             (p->is_latex && last->kind == TOKEN_CLOSE_BRACE));
}

static bool is_applied_builtin(const token *item)
{
    return item->kind == TOKEN_NAME && item->name->builtin != NULL &&
           item[1].kind == TOKEN_OPEN_PARENTHESIS;
}

/* Among options, a space or }{ is more likely a lost comma than a product. */
static bool may_lack_comma(parser *p, const token *next)
{
    return (next->follows_space || next->kind == TOKEN_OPEN_BRACE) && !is_prefix_function(p, next);
}

static bool multiplies(parser *p, const token *factor)
{
    const token *next = peek(p);
    const token *last = next - 1;
    if (next == p->after_run) {
        return false;
    }
    if (is_numeral(factor) && factor == last) {
        return !is_numeral(next) && next->kind != TOKEN_FRAC &&
               (next->kind != TOKEN_OPEN_BRACE || p->is_latex || !next->follows_space);
    }
    if (has_open_argument(p, factor, next)) {
        return p->is_latex && is_raised_degree(factor) && !is_numeral(next);
    }
    if (is_numeral(next)) {
        return next->kind == TOKEN_INTEGER && takes_coefficient(p, last);
    }
    return p->is_latex ||
           (!(p->in_braces && may_lack_comma(p, next)) && next->kind != TOKEN_STRING &&
            last->kind != TOKEN_STRING && !ends_in_open_exponent(factor, next) &&
            !is_stray_word(p, last) && !is_stray_word(p, next));
}

/* ---- Mistakes ---- */

static const char *advice_for_word(const token *word)
{
    static const char *const define[] = {"def", "define", "function", "func",
                                         "fun", "fn",     "lambda",   NULL};
    static const char *const assign[] = {"let", "var", "const", "set", "local", NULL};
    static const char *const ask[] = {"simplify", "evaluate", "eval", "compute", "calculate",
                                      "expand",   "show",     "what", "return",  NULL};
    static const char *const quantify[] = {"forall", "exists", NULL};
    return is_among(word, define)     ? "a function is defined as f(x) := ..."
           : is_among(word, assign)   ? "a value is named by x = ..., and a function by f(x) := ..."
           : is_among(word, ask)      ? "an expression alone gives its value"
           : is_among(word, quantify) ? "write prove(CLAIM), or all or any(CLAIM for x in LIST)"
                                      : "'help' lists the functions, which are written f(x)";
}

/* `operand` is what follows the word, and `before` what precedes it, if anything. */
static void refuse_word(parser *p, const token *word, const char *before, const char *operand)
{
    const char *name = quote_tokens(p, word, word + 1);
    if (word->name->builtin == NULL && word->name->global.kind != VALUE_FUNCTION) {
        syntax_error(p, word, "unknown word %s; %s", name, advice_for_word(word));
    } else {
        name = symbol_name(word->name);
        syntax_error(p, word, "%s is a function: write %s(%s%s%s)", name, name, before,
                     *before != '\0' && *operand != '\0' ? ", " : "", operand);
    }
}

static void refuse_juxtaposition(parser *p, const token *term, const token *factor)
{
    const token *place = peek(p);
    const token *last = place - 1;
    const char *before = quote_tokens(p, factor, place);
    if (failed(p->ctx)) {
        return;
    }
    if (is_stray_word(p, last)) {
        const bool is_infix = last > term && last == factor && starts_operand(last - 1) &&
                              last[-1].kind != TOKEN_STAR;
        p->next += is_word(place, "of");
        refuse_word(p, last, is_infix ? quote_tokens(p, term, last) : "", quote_operand(p));
        return;
    }
    if (is_stray_word(p, place) && place->follows_space && last->kind != TOKEN_STAR &&
        (place->name->builtin == NULL || starts_operand(place + 1))) {
        advance(p);
        refuse_word(p, place, before, quote_operand(p));
        return;
    }
    const char *after = quote_operand(p);
    if (factor->kind == TOKEN_DOWN && *factor->text == 'v' && !is_numeral(place)) {
        syntax_error(p, factor, "v is down and not a variable, so use another letter");
    } else if (is_numeral(last) && (place->kind == TOKEN_FRACTION || place->kind == TOKEN_FRAC)) {
        syntax_error(p, place, "ambiguous: write %s + %s or %s*%s", before, after, before, after);
    } else if (is_numeral(last) && is_numeral(place)) {
        syntax_error(p, place, "expected an operator or a comma between %s and %s", before, after);
    } else if (last->kind == TOKEN_NAME && is_numeral(place) && !place->follows_space) {
        after += *after == '.';
        const bool is_epsilon = is_named(last->name, "eps");
        syntax_error(p, place, "ambiguous: write %s*%s or %s%c%s", before, after, before,
                     is_epsilon ? '_' : '^', after);
    } else if (last->kind == TOKEN_STAR || last->kind == TOKEN_UP || last->kind == TOKEN_DOWN ||
               (last == factor && last->kind == TOKEN_CARET)) {
        syntax_error(p, place, "ambiguous: write %s + %s or (%s)*%s", before, after, before, after);
    } else if (term != factor || (last != term && (is_numeral(last) || last->kind == TOKEN_NAME))) {
        const token *inner = term != factor ? factor : last;
        syntax_error(p, place, "ambiguous: write (%s)*%s or %s(%s*%s)",
                     quote_tokens(p, term, place), after, quote_tokens(p, term, inner),
                     quote_tokens(p, inner, place), after);
    } else {
        syntax_error(p, place,
                     "expected an operator or a comma before '%s'; a product is written %s*%s",
                     after, before, after);
    }
}

void check_juxtaposition(parser *p, const token *term, const token *factor, operation join)
{
    const token *unsigned_factor = factor;
    while (is_sign(unsigned_factor)) {
        unsigned_factor++;
    }
    const token *next = peek(p);
    if (join == OP_DIVIDE || !multiplies(p, unsigned_factor)) {
        refuse_juxtaposition(p, join == OP_DIVIDE || is_stray_word(p, factor) ? term : factor,
                             factor);
    } else if (next->follows_space && !p->is_latex && !is_numeral(next - 1) &&
               !is_prefix_function(p, next) && !is_applied_builtin(next)) {
        add_note(p->ev, "a space between two values is read as a product");
    }
}
