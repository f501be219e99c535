#include "calc/session/help.h"

#include "calc/eval/call.h"
#include "calc/eval/function.h"
#include "calc/eval/suggest.h"

#include <string.h>

const help_topic help_topics[] = {
    {"help", "",
     "onag computes exactly with surreal numbers, ordinals and games.\n"
     "\n"
     "  {0|1}    {0, 1, 2, ... | w}    sqrt(w) + 1/w    ord(1 + w)    {2|-1} + ^*\n"
     "  x = day(3)    f(n) := {0 | 1/2^n}    [birthday(k) for k in x]    _ is the last result\n"
     "\n"
     "help NAME describes a function, or one of the topics\n"
     "constants, cuts, infinitesimals, comparisons, powers, variables, lists.",
     "birthday(log(w))", "w^3"},
    {"constants", "w omega eps pi e",
     "w (or omega) is the simplest infinite number, and eps is 1/w. pi and e are exact, as are\n"
     "3/4 and 0.75. Only a numeral multiplies without a sign: 2w, 3pi.",
     "(w + 1)*(1 - eps)", "w - 1/w"},
    {"cuts", "braces { | ...",
     "{L | R} is the simplest number between the options L and R, or else a game. Options are\n"
     "values, lists, patterns such as 1, 1/2, 1/4, ... and general terms such as 1/2^n for n >= "
     "0.\n"
     "In {a || b | c} the longest run of bars splits first.",
     "{0, 1, 2, ... | w/2^n for n >= 0}", "w^(1/2)"},
    {"infinitesimals", "* v star up down +- :",
     "* is star, *2 a nimber, ^ up, v down, ^3*2 three ups plus *2, and +-1 the switch {1|-1}.\n"
     "After a number they are added: 1*, 1/2^. But 1*2 is a product, so write 1 + *2.\n"
     "G : H is the ordinal sum.",
     "{0|^}", "^^*"},
    {"comparisons", "== != < <= > >= <> <| |> === and or not true false",
     "== != < <= > >= compare values. <> is confused with, <| less or confused, |> greater or\n"
     "confused, and === identical as forms. Comparisons chain, and combine by and, or, not.",
     "0 < eps < 1/1000 and * <> 0", "true"},
    {"powers", "^",
     "w^x is Conway's omega-map, pow(x, y) is exp(y*log(x)), and inside ord(...) the power is\n"
     "Cantor's. x^y is pow(x, y) where nothing else could be meant.",
     "[w^(1/w) == log(w), ord(2^w)]", "[true, w]"},
    {"variables", "functions = := if then else _",
     "x = VALUE names a value, and f(x, y) := EXPRESSION defines a function, which may call "
     "itself\n"
     "and remembers its results. x.f(y) means f(x, y). _ is the last result.",
     "f(n) := if n == 0 then 1 else {0 | f(n - 1)}; f(10)", "1/1024"},
    {"lists", "list for in .. [",
     "[a, b] is a list, 1..5 a range, and L[1] the first item of L. + joins lists.\n"
     "[EXPRESSION for x in LIST if CONDITION] builds one.",
     "[x for x in day(3) if x > 1]", "[3/2, 3]"},
    {NULL, NULL, NULL, NULL, NULL},
};

static void write_example(text_buffer *text, const char *example, const char *result)
{
    text_printf(text, "\n\n  > %s", example);
    for (const char *line = result; *line != '\0'; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        text_printf(text, "\n  %.*s", (int)length, line);
        line += length;
    }
}

static void write_area(text_buffer *text, const builtin_area *area)
{
    enum { WIDTH = 79, INDENT = 11 };
    text_printf(text, "\n%-*s", INDENT, area->title);
    size_t column = strlen(area->title) > INDENT ? strlen(area->title) : INDENT;
    for (size_t i = 0; i < area->count; i++) {
        const char *name = area->functions[i].name;
        if (column + 1 + strlen(name) > WIDTH) {
            text_printf(text, "\n%*s", INDENT, "");
            column = INDENT;
        }
        text_printf(text, " %s", name);
        column += 1 + strlen(name);
    }
}

static void write_topic(text_buffer *text, const help_topic *topic)
{
    text_append(text, topic->text);
    if (topic == help_topics) {
        text_append(text, "\n");
        for (const builtin_area *const *area = builtin_areas; *area != NULL; area++) {
            write_area(text, *area);
        }
    }
    write_example(text, topic->example, topic->result);
}

static void write_function(text_buffer *text, const builtin *function)
{
    text_printf(text, "%s\n  %s", function->usage, function->help);
    if (*function->aliases != '\0') {
        text_printf(text, "\n  also called: %s", function->aliases);
    }
    write_example(text, function->example, function->result);
}

static const help_topic *find_topic(const char *name)
{
    for (const help_topic *topic = help_topics; topic->name != NULL; topic++) {
        if (strcmp(topic->name, name) == 0 || is_alias(topic->aliases, name)) {
            return topic;
        }
    }
    return NULL;
}

static value refuse_topic(evaluator *ev, const node *tree)
{
    const char *nearest = nearest_name(ev, symbol_name(tree->name));
    if (nearest != NULL) {
        return fail_at(ev, tree, ONAG_SYNTAX, "no help on that; did you mean help %s?", nearest);
    }
    return fail_at(ev, tree, ONAG_SYNTAX, "no help on that; 'help' lists what there is");
}

value evaluate_help(evaluator *ev, const node *tree)
{
    text_buffer text = text_start(ev->ctx);
    const symbol *name = tree->name;
    const help_topic *topic = name != NULL ? find_topic(name->name) : help_topics;
    if (name != NULL && name->global.kind == VALUE_FUNCTION) {
        value_write(&text, name->global, ONAG_ASCII);
    } else if (name != NULL && name->builtin != NULL) {
        write_function(&text, name->builtin);
    } else if (topic != NULL) {
        write_topic(&text, topic);
    } else if (name != NULL && name->global.kind != VALUE_NONE) {
        text_printf(&text, "%s is a variable that holds %s", name->name,
                    value_kind_name(name->global));
    } else {
        return refuse_topic(ev, tree);
    }
    return value_text(ev->ctx, text_to_pool(&text));
}
