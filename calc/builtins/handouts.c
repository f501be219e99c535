#include "calc/eval/call.h"

#include "calc/value/layout.h"

#include <string.h>

static void note_abbreviation(const call *call, bool is_abbreviated)
{
    if (is_abbreviated) {
        add_note(call->ev, "abbreviated for size, so it does not read back");
    }
}

/* A text that brings its own space gets no other, nor does punctuation. */
static bool needs_space(value before, value after)
{
    const char *end = before.kind == VALUE_TEXT ? before.text->in[ONAG_ASCII] : "x";
    const char *start = after.kind == VALUE_TEXT ? after.text->in[ONAG_ASCII] : "x";
    return *end != '\0' && strchr(" \n", end[strlen(end) - 1]) == NULL &&
           strchr(" \n,;:", *start) == NULL && strcmp(start, ".") != 0;
}

static value spell_arguments(const call *call, text_role role)
{
    text_buffer spellings[3];
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        text_buffer *text = &spellings[notation];
        *text = text_start(call->ctx);
        for (size_t i = 0; i < call->count && has_room(text); i++) {
            if (i > 0 && needs_space(call->values[i - 1], call->values[i])) {
                text_choose(text, notation, " ", " ", "\\ ");
            }
            note_abbreviation(call, write_displayed(text, call->values[i], notation, 0));
        }
    }
    return take_spellings(spellings, role);
}

static value call_text(const call *call)
{
    return spell_arguments(call, TEXT_TYPESET);
}

static value call_print(const call *call)
{
    return spell_arguments(call, TEXT_LINES);
}

static value call_table(const call *call)
{
    const value_list *rows = list_argument(call, 0);
    const value_list *headings = call->count > 1 ? list_argument(call, 1) : NULL;
    if (failed(call->ctx)) {
        return NO_VALUE;
    }
    if (headings != NULL && headings->count < count_columns(rows)) {
        return fail_at(call->ev, call->tree->children[1], ONAG_DOMAIN,
                       "table needs a heading for each of its %zu columns, and has %zu",
                       count_columns(rows), headings->count);
    }
    text_buffer spellings[3];
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        spellings[notation] = text_start(call->ctx);
        note_abbreviation(call, write_table(&spellings[notation], rows, headings, notation));
    }
    return take_spellings(spellings, TEXT_LINES);
}

/* The session runs it where it is a whole statement; see calc/session/include.h. */
static value call_include(const call *call)
{
    return fail_at(call->ev, call->tree, ONAG_SYNTAX,
                   "include runs a script and has no value, so it must be a statement by itself");
}

static const builtin functions[] = {
    {"text", "", 1, 1, PLAIN_ARGUMENTS, call_text, "text(x)", "x as it prints, as text",
     "\"born on day \" + text(birthday(w/2))", "born on day w*2"},
    {"print", "", 0, ANY_COUNT, PLAIN_ARGUMENTS, call_print, "print(a, b, ...)",
     "a line of output, with spaces between its parts; a list of lines prints one below another",
     "print(1/3, \"is born on day\", birthday(1/3))", "1/3 is born on day w"},
    {"table", "", 1, 2, PLAIN_ARGUMENTS, call_table, "table(ROWS, HEADINGS)",
     "rows in aligned columns, with or without headings; an array in LaTeX",
     "table([[x, signs(x)] for x in day(1)], [\"x\", \"signs\"])",
     " x  signs\n--  -----\n-1  -\n 1  +"},
    {"include", "", 1, 1, UNEVALUATED_ARGUMENTS, call_include, "include(\"file\")",
     "runs a script, which is found beside the one that includes it", "include(\"absent.onag\")",
     "error (io): cannot read absent.onag: No such file or directory"},
};

const builtin_area handout_builtins = BUILTIN_AREA("handouts", functions);
