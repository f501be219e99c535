#include "games/rulesets/grid.h"

#include "games/rulesets/reading.h"

#include <string.h>

static int lower_case(char symbol)
{
    return symbol >= 'A' && symbol <= 'Z' ? symbol - 'A' + 'a' : symbol;
}

/* The index of a symbol in either case, or the length of the string. */
static unsigned find_symbol(const char *symbols, char symbol)
{
    unsigned index = 0;
    while (symbols[index] != '\0' && lower_case(symbols[index]) != lower_case(symbol)) {
        index++;
    }
    return index;
}

/* Passes one square and gives the index of its symbol; for anything else, the length of the string.
 * Books print an empty square as a box or a centred dot, and a blocked one as a black box. */
static unsigned read_square(const char *symbols, const char **at)
{
    static const struct {
        const char *printed;
        char symbol;
    } drawn[] = {{"□", '.'}, {"◻", '.'}, {"☐", '.'}, {"·", '.'}, {"■", '#'}, {"◼", '#'}};
    char symbol = **at;
    size_t length = 1;
    for (size_t i = 0; i < sizeof drawn / sizeof *drawn; i++) {
        if (strncmp(*at, drawn[i].printed, strlen(drawn[i].printed)) == 0) {
            symbol = drawn[i].symbol;
            length = strlen(drawn[i].printed);
        }
    }
    const unsigned index = find_symbol(symbols, symbol);
    *at += symbols[index] != '\0' ? length : 0;
    return index;
}

static unsigned plane_count(const grid_style *style)
{
    return (unsigned)strlen(style->symbols) - 1;
}

bool grid_fits(onag_context *ctx, size_t rows, size_t columns)
{
    if (columns != 0 && rows > MAX_SQUARES / columns) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d squares on a board", MAX_SQUARES);
    }
    return !failed(ctx);
}

/* Checks the whole board, and gives its size. */
static grid measure(reader *in, const grid_style *style)
{
    size_t columns = 0;
    for (size_t row = 1; !failed(in->ctx); row++, in->at++) {
        size_t length = 0;
        while (style->symbols[read_square(style->symbols, &in->at)] != '\0') {
            length++;
        }
        columns = row == 1 ? length : columns;
        if (*in->at != '\0' && (*in->at != '|' || style->is_one_row)) {
            refuse_symbol(in, row, length + 1, style->expected);
        } else if (length != columns) {
            fail(in->ctx, ONAG_SYNTAX,
                 "%s: row %zu, column %zu: this row has %zu squares, and the first has %zu",
                 in->ruleset, row, (length < columns ? length : columns) + 1, length, columns);
        } else if (grid_fits(in->ctx, row, columns) && *in->at == '\0') {
            return grid_sized(columns != 0 ? row : 0, columns);
        }
    }
    return grid_sized(0, 0);
}

onag_position *grid_read(const ruleset *self, onag_context *ctx, const char *board)
{
    const grid_style *style = self->style;
    const grid g = measure(&(reader){ctx, self->name, board, board}, style);
    const unsigned planes = plane_count(style);
    word *words = NULL;
    onag_position *p = position_new(ctx, self, grid_plane(g, planes), &words);
    if (p == NULL) {
        return NULL;
    }
    words[0] = grid_header(g.rows, g.columns);
    /* The bars of the text fall on the guard bits. */
    for (size_t square = 0; square < g.squares; square++) {
        const unsigned plane = read_square(style->symbols, &board);
        board += plane > planes && *board == '|';
        if (plane < planes) {
            grid_flip(g, words, plane, square);
        }
    }
    return p;
}

static unsigned plane_of(const grid_style *style, state s, size_t square)
{
    const unsigned planes = plane_count(style);
    unsigned plane = 0;
    while (plane < planes && !grid_has(grid_of(s), s.words, plane, square)) {
        plane++;
    }
    return plane;
}

void grid_write(const ruleset *self, text_buffer *text, state s)
{
    const grid g = grid_of(s);
    for (size_t square = 0; square + 1 < g.squares; square++) {
        const char *symbol = &self->style->symbols[plane_of(self->style, s, square)];
        text_append_bytes(text, square % g.stride == g.columns ? "|" : symbol, 1);
    }
}

static onag_square square_in(const grid_style *style, unsigned plane)
{
    const char symbol = style->symbols[plane];
    if (symbol == '.' || symbol == '#') {
        return (onag_square){.is_blocked = symbol == '#'};
    }
    return (onag_square){false, (onag_colour)(ONAG_BLUE + plane), style->pieces[plane]};
}

const onag_board *grid_show(const ruleset *self, onag_context *ctx, state s)
{
    const grid g = grid_of(s);
    onag_board *board = board_new(ctx, ONAG_BOARD_GRID);
    for (size_t row = 0; row < g.rows; row++) {
        for (size_t column = 0; column < g.columns; column++) {
            const unsigned plane = plane_of(self->style, s, row * g.stride + column);
            board_add_square(ctx, board, column, square_in(self->style, plane));
        }
    }
    return board;
}

word *grid_push(onag_states *states, grid g, unsigned planes, size_t weight, bool is_negated)
{
    const size_t count = grid_plane(g, planes);
    word *words = states_push_part(states, count, weight, is_negated);
    if (words != NULL) {
        memset(words, 0, count * sizeof *words);
        words[0] = grid_header(g.rows, g.columns);
    }
    return words;
}
