/* Pictures, as the text of a standalone SVG file or of a Graphviz source. Left is blue, Right red.
 *
 * A graph (a game, a form, an order, a graph_game) becomes SVG through the program `dot`, found on
 * the PATH: ONAG_IO without it. ONAG_LIMIT refuses a picture with too many parts to be read. */
#ifndef ONAG_PICTURE_H
#define ONAG_PICTURE_H

#include <onag/cut.h>
#include <onag/loopy.h>
#include <onag/mixed.h>
#include <onag/position.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum onag_picture_format { ONAG_SVG, ONAG_DOT } onag_picture_format;

/* The part of the tree of numbers that leads to these, a row for each day that it shows. A long or
 * infinite run of signs is one dashed edge. One number gives its path, with the signs. */
ONAG_API ONAG_CHECKED onag_status onag_draw_numbers(onag_context *ctx, char **out,
                                                    const onag_number *const *numbers, size_t count,
                                                    onag_picture_format format);

/* The same, with "name = " before each number whose name is not NULL. */
ONAG_API ONAG_CHECKED onag_status onag_draw_named_numbers(onag_context *ctx, char **out,
                                                          const onag_number *const *numbers,
                                                          const char *const *names /* or NULL */,
                                                          size_t count, onag_picture_format format);

/* A number line for each day on which one of them is born. Real distances are to scale. This and
 * the next two give ONAG_DOMAIN for ONAG_DOT. */
ONAG_API ONAG_CHECKED onag_status onag_draw_number_line(onag_context *ctx, char **out,
                                                        const onag_number *const *numbers,
                                                        size_t count, onag_picture_format format);

/* The first options of each side, closing in on the value of the cut. */
ONAG_API ONAG_CHECKED onag_status onag_draw_cut(onag_context *ctx, char **out, const onag_cut *cut,
                                                onag_picture_format format);

/* A bar for each coefficient of x, up to as many as are printed of a series. ONAG_DOMAIN for 0. */
ONAG_API ONAG_CHECKED onag_status onag_draw_terms(onag_context *ctx, char **out,
                                                  const onag_number *x, onag_picture_format format);

/* The positions of the canonical form of g, and the moves between them. Where those are too many,
 * it leaves out the moves from each number + ups + nimber. */
ONAG_API ONAG_CHECKED onag_status onag_draw_game(onag_context *ctx, char **out, onag_game g,
                                                 onag_picture_format format);

/* The same for any stops. It leaves out the moves from each number + ups + nimber, and from any
 * other game with an infinite heap. */
ONAG_API ONAG_CHECKED onag_status onag_draw_mixed(onag_context *ctx, char **out,
                                                  const onag_mixed *m, onag_picture_format format);

/* The distinct subforms of x, each labelled with its value, and the moves between them. */
ONAG_API ONAG_CHECKED onag_status onag_draw_form(onag_context *ctx, char **out, onag_form x,
                                                 onag_picture_format format);

/* The Hasse diagram of the games, with the greater ones above. */
ONAG_API ONAG_CHECKED onag_status onag_draw_order(onag_context *ctx, char **out,
                                                  const onag_game *games, size_t count,
                                                  onag_picture_format format);

/* Sets `*is_below` to whether the first of two items, by their indices, is less than the second. */
typedef onag_status onag_below_fn(void *data, bool *is_below, size_t first, size_t second);

/* The Hasse diagram of any distinct items, whose labels may have the marks of <onag/typeset.h>. */
ONAG_API ONAG_CHECKED onag_status onag_draw_partial_order(onag_context *ctx, char **out,
                                                          const char *const *labels, size_t count,
                                                          onag_below_fn *is_below,
                                                          void *data /* or NULL */,
                                                          onag_picture_format format);

/* Values grow to the left, as in the literature. ONAG_DOMAIN for ONAG_DOT. */
ONAG_API ONAG_CHECKED onag_status onag_draw_thermograph(onag_context *ctx, char **out, onag_game g,
                                                        onag_picture_format format);

/* The same for any stops, to the scale of its temperature: corners that are infinitely closer to
 * each other than that fall together. */
ONAG_API ONAG_CHECKED onag_status onag_draw_mixed_thermograph(onag_context *ctx, char **out,
                                                              const onag_mixed *m,
                                                              onag_picture_format format);

/* Nim heaps of any sizes. ONAG_DOMAIN for ONAG_DOT. */
ONAG_API ONAG_CHECKED onag_status onag_draw_heaps(onag_context *ctx, char **out,
                                                  const onag_ordinal *const *sizes, size_t count,
                                                  onag_picture_format format);

/* The graph of a loopy game, as onag_board_from_loopy gives it. */
ONAG_API ONAG_CHECKED onag_status onag_draw_loopy(onag_context *ctx, char **out,
                                                  const onag_loopy *g, onag_picture_format format);

/* The board of a position of a built-in ruleset. ONAG_DOMAIN for any other position, and for
 * ONAG_DOT unless the board is a graph. */
ONAG_API ONAG_CHECKED onag_status onag_draw_position(onag_context *ctx, char **out,
                                                     const onag_position *p,
                                                     onag_picture_format format);

#ifdef __cplusplus
}
#endif

#endif
