#include "calc/command/settings.h"

#include "calc/command/output.h"

#include <stdio.h>
#include <string.h>

/* No statement starts with a colon. */
bool is_setting(const char *line)
{
    return line[strspn(line, " ")] == ':';
}

/* The words are read as the option of that name. */
void change_setting(options *chosen, const char *line)
{
    char words[3][32] = {"--"};
    const int count = sscanf(line, " :%29s %31s %31s", words[0] + 2, words[1], words[2]);
    char *const arguments[] = {words[0], count > 1 ? words[1] : NULL, NULL};
    input inputs[3];
    options given = {0};
    read_options(&given, inputs, arguments);
    const bool is_read = count < 3 && *given.problem == '\0' && given.input_count == 0;
    if (is_read && given.has_notation) {
        chosen->notation = given.notation;
    } else if (is_read && given.terms != 0) {
        chosen->terms = given.terms;
    } else {
        write_result(chosen,
                     &(onag_result){.status = ONAG_SYNTAX,
                                    .message = "the settings are :ascii, :unicode, :latex, and "
                                               ":terms N for a positive whole number N"},
                     NULL);
    }
}

void apply_settings(const options *chosen, onag_context *ctx, onag_session *session)
{
    onag_context_set_series_terms(ctx, chosen->terms);
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        onag_session_set_notation(session, notation,
                                  chosen->is_json ? notation != ONAG_UNICODE
                                                  : notation == chosen->notation);
    }
}
