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
     "help NAME describes a function or a topic, and help WORDS searches them all.",
     "birthday(log(w))", "w^3"},
    {"constants", "w omega eps pi e",
     "w (or omega) is the simplest infinite number, and eps is 1/w. pi and e are exact, as are\n"
     "3/4 and 0.75. Factors may stand side by side: 2w, 3pi, (w + 1)(w - 1).",
     "(w + 1)*(1 - eps)", "w - 1/w"},
    {"cuts", "braces { | ...",
     "{L | R} is the simplest number between the options L and R, or else a game. Options are\n"
     "values, lists, patterns such as 1, 1/2, 1/4, ... and general terms such as 1/2^n for n >= "
     "0.\n"
     "In {a || b | c} the longest run of bars splits first. An n, m or k with no value\n"
     "runs over the natural numbers, as in the sequences of {n | w - n}.",
     "{0, 1, 2, ... | w/2^n for n >= 0}", "w^(1/2)"},
    {"infinitesimals", "* v star up down +- :",
     "* is star, *2 a nimber, ^ up, v down, ^3*2 three ups plus *2, and +-1 the switch {1|-1}.\n"
     "After a number they are added: 1*, 1/2^. But 1*2 is a product, so write 1 + *2.\n"
     "G : H is the ordinal sum.",
     "{0|^}", "^^*"},
    {"comparisons", "== != < <= > >= <> <| |> === and or not implies iff true false fuzzy",
     "== != < <= > >= compare values. <> is confused with, <| less or confused, |> greater or\n"
     "confused, and === identical as forms. Comparisons chain, and combine by and, or, not,\n"
     "implies and iff.",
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
     "[EXPRESSION for x in LIST if CONDITION] builds one. L[2..4] is a slice, and x in L tests\n"
     "membership.",
     "[x for x in day(3) if x > 1]", "[3/2, 3]"},
    {"days", "tree surreal surreals simplicity",
     "Each surreal number is born on a day, as the simplest between older ones. day(a) gives "
     "those\n"
     "of day a, birthday(x) the day of x, and signs(x) its sign expansion: its path in the tree.",
     "[day(2), birthday(w/2)]", "[[-2, -1/2, 1/2, 2], w*2]"},
    {"ordinals", "ordinal Cantor",
     "Inside ord(...), + * ^ are Cantor's and do not commute. Elsewhere they are the field's, "
     "which\n"
     "on ordinals are the natural (Hessenberg) sum and product. epsilon(a) and veblen(a, b) are "
     "the\n"
     "fixed points, and sup takes the supremum of rising ordinals.",
     "[ord(1 + w), sup(w*n for n >= 0)]", "[w, w^2]"},
    {"sums", "summation",
     "sum(TERM for k >= 0), or 1 + 1/w + 1/w^2 + ..., is an infinite sum: Conway's where the\n"
     "exponents descend, and for a real series its limit. With k in 1..n it is a partial sum, as\n"
     "product gives a partial product, and iterate(f, x, n) is a recurrence.",
     "sum(1/w^k for k >= 0)", "w/(w - 1)"},
    {"limits", "lim calculus ->",
     "limit(EXPR, x) is the limit as a real x tends to infinity, limit(EXPR, x, a) as it tends to "
     "a,\n"
     "and limit(EXPR, x, a, \"+\") from one side. standard(x) is the real nearest a finite number, "
     "and\n"
     "derivative(x) differentiates by w.",
     "limit(sin(x)/x, x, 0)", "1"},
    {"proofs", "proof identities induction",
     "check(CLAIM, LIST) tries every case, and prove(CLAIM) or prove(CLAIM if CONDITION) proves "
     "an\n"
     "identity or inequality for all numbers, or gives a counterexample. A letter with no value is "
     "a\n"
     "variable. explain shows Conway's induction. In braces, x.L and x.R are typical options.",
     "f(x) := {x.L + 1 | x.R + 1}; f(1/2)", "3/2"},
    {"rulesets", "ruleset boards positions",
     "A position of a ruleset, such as domineering(\"..|..\") or hackenbush(\"BRB\"), stands for "
     "its\n"
     "value as a game. Left is blue and positive, Right red. outcome says who wins, and moves and\n"
     "winning_moves list the moves.",
     "outcome(nim(1, 2, 3))", "P"},
    {"loops", "& draws",
     "In loopy games play may go on for ever, which is a draw. on, off, over, under, upon and dud "
     "are\n"
     "named, pass is a move to the same position, G & H has these sides (onside and offside), and\n"
     "graph_game takes cycles.",
     "{0|pass}", "over"},
    {"heaps", "heap impartial",
     "Heap games are impartial: nim, octal(CODE, n), subtraction(LIST, n) and grundys_game(n). "
     "Kayles\n"
     "is the code \"0.77\". grundy gives the Sprague-Grundy value, nim_values a table of them, "
     "period\n"
     "their proved period, and misere the form for misere play.",
     "period(\"0.77\")", "[71, 12]"},
    {"notation", "LaTeX TeX Unicode syntax",
     "Formulas can be pasted from notes, in Unicode or LaTeX: \\omega2, \\frac, \\sqrt, \\sin x, "
     "\\sup,\n"
     "\\sum_{k=0}^{\\infty}, \\lim_{x \\to 0}, \\mathbb{N} and |x|. So can CGSuite's names, such "
     "as\n"
     "game.grid.Clobber. What is ambiguous is refused with both readings.",
     "\\sum_{k=1}^{3} \\frac{\\omega}{k}", "11*w/6"},
    {"handouts", "handout output",
     "print(a, b) writes a line, text(x) is x as it prints, and table(ROWS, HEADINGS) aligns\n"
     "columns. include(\"file\") runs another script, and draw makes pictures.",
     "\"born on day \" + text(birthday(1/4))", "born on day 3"},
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

/* Names after a heading, wrapped under one another. */
typedef struct name_row {
    text_buffer *text;
    const char *heading; /* NULL once it is written */
    size_t column;
} name_row;

static void add_to_row(name_row *row, const char *name)
{
    enum { WIDTH = 79, INDENT = 11 };
    if (row->heading != NULL) {
        text_printf(row->text, "\n%-*s", INDENT, row->heading);
        row->column = strlen(row->heading) > INDENT ? strlen(row->heading) : INDENT;
        row->heading = NULL;
    }
    if (row->column + 1 + strlen(name) > WIDTH) {
        text_printf(row->text, "\n%*s", INDENT, "");
        row->column = INDENT;
    }
    text_printf(row->text, " %s", name);
    row->column += 1 + strlen(name);
}

static void write_contents(text_buffer *text)
{
    name_row topics = {text, "topics", 0};
    text_append(text, "\n");
    for (const help_topic *topic = help_topics + 1; topic->name != NULL; topic++) {
        add_to_row(&topics, topic->name);
    }
    text_append(text, "\n");
    for (const builtin_area *const *area = builtin_areas; *area != NULL; area++) {
        name_row row = {text, (*area)->title, 0};
        for (size_t i = 0; i < (*area)->count; i++) {
            add_to_row(&row, (*area)->functions[i].name);
        }
    }
}

static void write_topic(text_buffer *text, const help_topic *topic)
{
    text_append(text, topic->text);
    if (topic == help_topics) {
        write_contents(text);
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

/* ---- Searching ---- */

static bool is_word_byte(char c)
{
    return (fold_case(c) >= 'a' && fold_case(c) <= 'z') || (c >= '0' && c <= '9') ||
           (c & 0x80) != 0;
}

/* Whether a word of the text is this one, in any case, or differs from it by a short ending. */
static bool has_word(const char *text, const char *word, size_t length)
{
    enum { SHORTEST_STEM = 3, LONGEST_ENDING = 3 };
    const size_t stem = length - (length > SHORTEST_STEM && word[length - 1] == 's');
    for (size_t size = 0; *text != '\0'; text += size > 0 ? size : 1) {
        size_t same = 0;
        for (size = 0; is_word_byte(text[size]); size++) {
            same += same == size && size < stem && fold_case(text[size]) == fold_case(word[size]);
        }
        if (same == stem && size - stem <= (stem >= SHORTEST_STEM ? LONGEST_ENDING : 0)) {
            return true;
        }
    }
    return false;
}

/* Whether the query has words, and each is in one of the texts, which end with NULL. */
static bool matches(const char *query, const char *const *texts)
{
    bool has_any = false;
    for (size_t size = 0; *query != '\0'; query += size > 0 ? size : 1) {
        for (size = 0; is_word_byte(query[size]);) {
            size++;
        }
        const char *const *text = texts;
        while (size > 0 && *text != NULL && !has_word(*text, query, size)) {
            text++;
        }
        if (*text == NULL) {
            return false;
        }
        has_any |= size > 0;
    }
    return has_any;
}

static bool topic_matches(const char *query, const help_topic *topic)
{
    return matches(query, (const char *[]){topic->name, topic->aliases, topic->text, NULL});
}

/* Lists the topics that mention the query, but for one that is shown. */
static void write_other_topics(text_buffer *text, const char *query, const help_topic *shown)
{
    name_row row = {text, "\nsee also   ", 0};
    for (const help_topic *topic = help_topics + 1; topic->name != NULL; topic++) {
        if (topic != shown && topic_matches(query, topic)) {
            add_to_row(&row, topic->name);
        }
    }
}

/* Writes the first topic that mentions the query, and names all else that does. */
static bool write_search(text_buffer *text, const char *query)
{
    const help_topic *topic = help_topics + 1;
    while (topic->name != NULL && !topic_matches(query, topic)) {
        topic++;
    }
    if (topic->name != NULL) {
        write_topic(text, topic);
        write_other_topics(text, query, topic);
    }
    const char *gap = text->length > 0 ? "\n\n" : "";
    for (const builtin_area *const *area = builtin_areas; *area != NULL; area++) {
        for (const builtin *f = (*area)->functions; f < (*area)->functions + (*area)->count; f++) {
            if (matches(query, (const char *[]){f->name, f->aliases, f->help, NULL}) ||
                strcmp(query, (*area)->title) == 0) {
                text_printf(text, "%s%s: %s", gap, f->usage, f->help);
                gap = "\n";
            }
        }
    }
    return text->length > 0;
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
        write_other_topics(&text, name->name, NULL);
    } else if (topic != NULL) {
        write_topic(&text, topic);
    } else if (name != NULL && name->global.kind != VALUE_NONE) {
        text_printf(&text, "%s is a variable that holds %s", name->name,
                    value_kind_name(name->global));
    } else if (name != NULL && !write_search(&text, name->name)) {
        text_free(&text);
        return refuse_topic(ev, tree);
    }
    return value_text(ev->ctx, text_to_pool(&text));
}
