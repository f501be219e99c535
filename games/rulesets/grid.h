/* Boards of squares, as bitboards of any size.
 *
 * A state is a word for the size, then a plane of bits for each kind of square. Each row is
 * followed by one bit that is always clear, so that a step off the side of the board lands on
 * nothing. A board is *narrow* if a plane is one word; then whole planes are handled at once. */
#ifndef GAMES_RULESETS_GRID_H
#define GAMES_RULESETS_GRID_H

#include "games/position/ruleset.h"

enum { WORD_BITS = 64, MAX_PLANES = 3, MAX_SQUARES = 1 << 16 };

typedef struct grid {
    size_t rows;
    size_t columns;
    size_t stride;      /* from a square to the one below it */
    size_t squares;     /* rows * stride */
    size_t plane_words; /* at least 1 */
} grid;

static inline grid grid_sized(size_t rows, size_t columns)
{
    const size_t squares = rows * (columns + 1);
    return (grid){rows, columns, columns + 1, squares,
                  squares <= WORD_BITS ? 1 : (squares + WORD_BITS - 1) / WORD_BITS};
}

static inline grid grid_of(state s)
{
    return grid_sized((uint32_t)s.words[0], (size_t)(s.words[0] >> 32U));
}

static inline word grid_header(size_t rows, size_t columns)
{
    return rows | (word)columns << 32U;
}

/* Shifting a plane by a diagonal step must be defined too. */
static inline bool grid_is_narrow(grid g)
{
    return g.squares <= WORD_BITS && g.stride + 1 < WORD_BITS;
}

/* Where a plane starts among the words of a state. */
static inline size_t grid_plane(grid g, unsigned plane)
{
    return 1 + plane * g.plane_words;
}

/* False off the board. A step up or left from the first square wraps to a huge index. */
static inline bool grid_has(grid g, const word *words, unsigned plane, size_t square)
{
    return square < g.squares &&
           (words[grid_plane(g, plane) + square / WORD_BITS] >> square % WORD_BITS & 1U) != 0;
}

/* Accepts NULL, which a failed push gives. */
static inline void grid_flip(grid g, word *words, unsigned plane, size_t square)
{
    if (words != NULL) {
        words[grid_plane(g, plane) + square / WORD_BITS] ^= (word)1 << square % WORD_BITS;
    }
}

/* The first square of the plane from `square` on, or `g.squares`. */
static inline size_t grid_next(grid g, const word *words, unsigned plane, size_t square)
{
    while (square < g.squares) {
        const word rest = words[grid_plane(g, plane) + square / WORD_BITS] >> square % WORD_BITS;
        if (rest != 0) {
            return square + (size_t)__builtin_ctzll(rest);
        }
        square += WORD_BITS - square % WORD_BITS;
    }
    return g.squares;
}

/* The squares of a narrow board that are in the set or next to it, and some guard bits. */
static inline word spread(word set, size_t stride, bool is_diagonal)
{
    const word across = set | set << 1U | set >> 1U;
    const word upright = is_diagonal ? across : set;
    return across | upright << stride | upright >> stride;
}

/* The squares of `within` that are connected to the seeds. */
static inline word flood(word seeds, word within, size_t stride, bool is_diagonal)
{
    for (word before = 0; seeds != before;) {
        before = seeds;
        seeds = spread(seeds, stride, is_diagonal) & within;
    }
    return seeds;
}

static inline word low_bits(size_t count)
{
    return count < WORD_BITS ? ((word)1 << count) - 1 : UINT64_MAX;
}

static inline word reverse_bits(word bits)
{
    bits = __builtin_bswap64(bits);
    bits = (bits & 0x0F0F0F0F0F0F0F0FU) << 4U | (bits >> 4U & 0x0F0F0F0F0F0F0F0FU);
    bits = (bits & 0x3333333333333333U) << 2U | (bits >> 2U & 0x3333333333333333U);
    return (bits & 0x5555555555555555U) << 1U | (bits >> 1U & 0x5555555555555555U);
}

static inline int32_t count_bits(word bits)
{
    bits -= bits >> 1U & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
    return (int32_t)(((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U);
}

/* A ruleset on a grid. Where there are pieces, plane 0 is Left's and plane 1 is Right's. */
typedef struct grid_style {
    const char *symbols; /* one for each plane, then one for a square in no plane; '.' is empty, and
                            '#' blocked */
    const char *expected;  /* the same, for messages */
    const char *pieces[3]; /* what each player's are called, and any that are either's */
    bool is_one_row;
    /* For grid_split. */
    unsigned planes;  /* those that matter to play; a square in none of them is dead */
    bool is_diagonal; /* whether squares that share only a corner are connected */
} grid_style;

/* False is a failure. */
bool grid_fits(onag_context *ctx, size_t rows, size_t columns);

onag_position *grid_read(const ruleset *self, onag_context *ctx, const char *board);
void grid_write(const ruleset *self, text_buffer *text, state s);
const onag_board *grid_show(const ruleset *self, onag_context *ctx, state s);

/* Pushes an empty board with this many planes. */
word *grid_push(onag_states *states, grid g, unsigned planes, size_t weight, bool is_negated);

/* The connected regions of two or more live squares, each cropped, and turned and coloured so as to
 * be the least of its images. With one plane a quarter turn negates; with more, exchanging the
 * colours does. */
void grid_split(const ruleset *self, onag_states *parts, state s);

#endif
