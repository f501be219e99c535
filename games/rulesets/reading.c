#include "games/rulesets/reading.h"

#include "base/budget.h"

#include <string.h>

static const char separators[] = " ,\t\r\n";

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

/* The bytes of the printable UTF-8 character at `at`, or 0 if there is none. */
static int character_length(const char *at)
{
    const unsigned char first = (unsigned char)*at;
    if (first < 0xC2 || first > 0xF4) {
        return first >= ' ' && first <= '~';
    }
    const int length = 2 + (first >= 0xE0) + (first >= 0xF0);
    for (int i = 1; i < length; i++) {
        if (!continues_character(at[i])) {
            return 0;
        }
    }
    return length;
}

void refuse_symbol(const reader *in, size_t row, size_t column, const char *expected)
{
    text_buffer found = text_start(in->ctx);
    if (*in->at == '\0') {
        text_append(&found, "the end");
    } else if (character_length(in->at) == 0) {
        text_printf(&found, "byte %u", (unsigned char)*in->at);
    } else {
        text_printf(&found, "'%.*s'", character_length(in->at), in->at);
    }
    fail(in->ctx, ONAG_SYNTAX, "%s: row %zu, column %zu: expected %s, found %s", in->ruleset, row,
         column, expected, text_string(&found));
    text_free(&found);
}

void reader_refuse(const reader *in, const char *expected)
{
    size_t row = 1;
    size_t column = 1;
    for (const char *at = in->start; at < in->at; at++) {
        row += *at == '\n';
        column = *at == '\n' ? 1 : column + !continues_character(*at);
    }
    refuse_symbol(in, row, column, expected);
}

bool reader_has_more(reader *in)
{
    in->at += strspn(in->at, separators);
    return *in->at != '\0' && budget_poll(in->ctx);
}

void reader_expect(reader *in, char symbol, const char *expected)
{
    if (*in->at == symbol) {
        in->at++;
    } else {
        reader_refuse(in, expected);
    }
}

onag_colour reader_colour(reader *in)
{
    for (onag_colour c = ONAG_BLUE; c <= ONAG_GREEN; c++) {
        if (*in->at == colour_letter(c) || *in->at == colour_letter(c) - 'A' + 'a') {
            in->at++;
            return c;
        }
    }
    reader_refuse(in, "a colour: B, R or G");
    return ONAG_NO_COLOUR;
}

void reader_end_item(const reader *in)
{
    if (strchr(separators, *in->at) == NULL) {
        reader_refuse(in, "a space");
    }
}
