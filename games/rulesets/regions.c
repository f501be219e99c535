/* Splitting a grid into regions, and choosing one image of each under the symmetries. */
#include "games/rulesets/grid.h"

#include "base/memory.h"

#include <string.h>

/* So that the loops over planes unroll for each number of them. */
#define SPECIALISED static inline __attribute__((always_inline))

/* ---- Narrow boards, a plane at a time ---- */

typedef struct image {
    word planes[MAX_PLANES];
    bool is_negated;
} image;

SPECIALISED void keep_least(image *least, image candidate, unsigned planes)
{
    bool is_less = false;
    for (unsigned p = planes; p-- > 0;) {
        is_less = (candidate.planes[p] < least->planes[p]) |
                  ((candidate.planes[p] == least->planes[p]) & is_less);
    }
    for (unsigned p = 0; p < planes; p++) {
        least->planes[p] = is_less ? candidate.planes[p] : least->planes[p];
    }
    least->is_negated = is_less ? candidate.is_negated : least->is_negated;
}

SPECIALISED void try_colourings(image *least, image board, unsigned planes)
{
    keep_least(least, board, planes);
    if (planes > 1) {
        keep_least(least,
                   (image){{board.planes[1], board.planes[0], board.planes[2]}, !board.is_negated},
                   planes);
    }
}

/* Tries the four images that keep the rows as rows. Reversing the bits is a half turn. */
SPECIALISED void try_reflections(image *least, grid g, image board, unsigned planes)
{
    const word row = low_bits(g.columns);
    image flipped = {.is_negated = board.is_negated};
    for (size_t start = 0; start < g.squares; start += g.stride) {
        for (unsigned p = 0; p < planes; p++) {
            flipped.planes[p] = flipped.planes[p] << g.stride | (board.planes[p] >> start & row);
        }
    }
    try_colourings(least, board, planes);
    try_colourings(least, flipped, planes);
    for (unsigned p = 0; p < planes; p++) {
        board.planes[p] = reverse_bits(board.planes[p]) >> (WORD_BITS + 1 - g.squares);
        flipped.planes[p] = reverse_bits(flipped.planes[p]) >> (WORD_BITS + 1 - g.squares);
    }
    try_colourings(least, board, planes);
    try_colourings(least, flipped, planes);
}

/* For a board with no more columns than rows, whose transpose therefore fits. */
static inline word transpose(grid g, word plane)
{
    word result = 0;
    for (size_t row = 0; row < g.rows; row++, plane >>= g.stride) {
        for (word bits = plane & low_bits(g.columns); bits != 0; bits &= bits - 1) {
            result |= (word)1 << ((size_t)__builtin_ctzll(bits) * (g.rows + 1) + row);
        }
    }
    return result;
}

SPECIALISED void push_narrow_region(onag_states *parts, grid whole, const word *source, word region,
                                    unsigned planes)
{
    const word whole_row = low_bits(whole.columns);
    size_t top = 0;
    while ((region >> top & whole_row) == 0) {
        top += whole.stride;
    }
    size_t rows = 0;
    word shadow = 0;
    for (word rest = region >> top; rest != 0; rest >>= whole.stride, rows++) {
        shadow |= rest & whole_row;
    }
    const size_t left = (size_t)__builtin_ctzll(shadow);
    grid g = grid_sized(rows, WORD_BITS - (size_t)__builtin_clzll(shadow) - left);

    image board = {0};
    for (unsigned p = 0; p < planes; p++) {
        word rest = (source[p] & region) >> (top + left);
        for (size_t start = 0; start < g.squares; start += g.stride, rest >>= whole.stride) {
            board.planes[p] |= (rest & shadow >> left) << start;
        }
    }
    image least = {{UINT64_MAX}, false};
    if (g.rows <= g.columns) {
        try_reflections(&least, g, board, planes);
    }
    if (g.rows >= g.columns) {
        for (unsigned p = 0; p < planes; p++) {
            board.planes[p] = transpose(g, board.planes[p]);
        }
        board.is_negated = planes == 1;
        g = grid_sized(g.columns, g.rows);
        try_reflections(&least, g, board, planes);
    }
    word *part = states_push_part(parts, 1 + planes, (size_t)count_bits(region), least.is_negated);
    if (part != NULL) {
        part[0] = grid_header(g.rows, g.columns);
        memcpy(part + 1, least.planes, planes * sizeof *part);
    }
}

SPECIALISED void split_planes(onag_states *parts, grid g, const word *source, unsigned planes,
                              bool is_diagonal)
{
    word live = 0;
    for (unsigned p = 0; p < planes; p++) {
        live |= source[p];
    }
    while (live != 0) {
        const word seed = live & -live;
        const word region = flood(seed, live, g.stride, is_diagonal);
        if (region != seed) {
            push_narrow_region(parts, g, source, region, planes);
        }
        live ^= region;
    }
}

static void split_narrow(onag_states *parts, const grid_style *style, grid g, const word *source)
{
    if (style->planes == 1) {
        split_planes(parts, g, source, 1, style->is_diagonal);
    } else if (style->planes == 2) {
        split_planes(parts, g, source, 2, style->is_diagonal);
    } else {
        split_planes(parts, g, source, MAX_PLANES, style->is_diagonal);
    }
}

/* ---- Other boards, a square at a time ---- */

typedef struct square {
    size_t row;
    size_t column;
    unsigned plane;
} square;

typedef struct region {
    square *squares;
    size_t count;
    size_t top;
    size_t left;
    size_t rows;
    size_t columns;
} region;

/* An image is a sum of these. */
enum { MIRRORED = 1, UPSIDE_DOWN = 2, TRANSPOSED = 4, RECOLOURED = 8, IMAGES = 16 };

static grid image_size(const region *r, unsigned way)
{
    return way & TRANSPOSED ? grid_sized(r->columns, r->rows) : grid_sized(r->rows, r->columns);
}

/* Onto an empty board of that size. */
static void draw_image(word *words, const region *r, unsigned way)
{
    const grid g = image_size(r, way);
    for (const square *s = r->squares; s < r->squares + r->count; s++) {
        const size_t down = s->row - r->top;
        const size_t across = s->column - r->left;
        const size_t row = way & UPSIDE_DOWN ? r->rows - 1 - down : down;
        const size_t column = way & MIRRORED ? r->columns - 1 - across : across;
        grid_flip(g, words, way & RECOLOURED && s->plane < 2 ? 1 - s->plane : s->plane,
                  way & TRANSPOSED ? column * g.stride + row : row * g.stride + column);
    }
}

static void push_region(onag_states *parts, const grid_style *style, const region *r)
{
    const bool has_pieces = style->planes > 1;
    const size_t least = parts->used;
    for (unsigned way = 0; way < (has_pieces ? IMAGES : RECOLOURED); way++) {
        const grid g = image_size(r, way);
        if (g.rows > g.columns) {
            continue;
        }
        const size_t at = parts->used;
        word *words = grid_push(parts, g, style->planes, r->count,
                                (way & (has_pieces ? RECOLOURED : TRANSPOSED)) != 0);
        if (words == NULL) {
            return;
        }
        draw_image(words, r, way);
        /* A narrow region must get the image that it would get from a narrow board. */
        if (grid_is_narrow(g)) {
            word planes[MAX_PLANES] = {0};
            memcpy(planes, words + 1, style->planes * sizeof *planes);
            const bool is_negated = states_tag(parts, at).is_negated;
            parts->used = at;
            split_narrow(parts, style, g, planes);
            if (is_negated && parts->used > at) {
                states_negate(parts, at);
            }
            return;
        }
        states_keep_least(parts, least);
    }
}

/* Moves a live square from the board to the region. */
static void claim(region *r, const grid_style *style, grid g, word *board, size_t row,
                  size_t column)
{
    for (unsigned plane = 0; plane < style->planes && row < g.rows && column < g.columns; plane++) {
        if (grid_has(g, board, plane, row * g.stride + column)) {
            grid_flip(g, board, plane, row * g.stride + column);
            r->squares[r->count++] = (square){row, column, plane};
        }
    }
}

static region take_region(square *room, const grid_style *style, grid g, word *board, size_t seed)
{
    region r = {.squares = room, .top = SIZE_MAX, .left = SIZE_MAX};
    size_t bottom = 0;
    size_t right = 0;
    claim(&r, style, g, board, seed / g.stride, seed % g.stride);
    for (size_t i = 0; i < r.count; i++) {
        const square s = r.squares[i];
        r.top = s.row < r.top ? s.row : r.top;
        r.left = s.column < r.left ? s.column : r.left;
        bottom = s.row > bottom ? s.row : bottom;
        right = s.column > right ? s.column : right;
        /* Of the nine squares around it, the odd ones share a side. */
        for (size_t k = !style->is_diagonal; k < 9; k += style->is_diagonal ? 1 : 2) {
            claim(&r, style, g, board, s.row + k / 3 - 1, s.column + k % 3 - 1);
        }
    }
    r.rows = bottom - r.top + 1;
    r.columns = right - r.left + 1;
    return r;
}

static void split_wide(onag_states *parts, const grid_style *style, state s)
{
    const grid g = grid_of(s);
    word *board = mem_alloc(parts->ctx, s.count, sizeof *board);
    square *room = mem_alloc(parts->ctx, g.squares, sizeof *room);
    state_copy(board, s);
    for (unsigned plane = 0; plane < style->planes && board != NULL && room != NULL; plane++) {
        for (size_t seed = 0; (seed = grid_next(g, board, plane, seed)) < g.squares;) {
            const region r = take_region(room, style, g, board, seed);
            if (r.count > 1) {
                push_region(parts, style, &r);
            }
        }
    }
    mem_free(parts->ctx, board);
    mem_free(parts->ctx, room);
}

void grid_split(const ruleset *self, onag_states *parts, state s)
{
    const grid_style *style = self->style;
    const grid g = grid_of(s);
    if (grid_is_narrow(g)) {
        split_narrow(parts, style, g, s.words + 1);
    } else {
        split_wide(parts, style, s);
    }
}
