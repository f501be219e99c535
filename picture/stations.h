/* Which numbers a picture of the tree shows, and how they are joined. */
#ifndef PICTURE_STATIONS_H
#define PICTURE_STATIONS_H

#include "picture/svg.h"

typedef struct station {
    const onag_number *number;
    const onag_ordinal *day;
    bool has_finite_day;
    bool is_given;
    const char *name; /* that the caller gave it, or NULL */
    const char *label;
    size_t parent; /* itself, at the root */
    size_t row;
    const struct station *neighbour; /* before it in its row, or NULL */
    point place;
} station;

typedef struct tree {
    onag_context *ctx;
    station *stations; /* what they point to is in the pool */
    size_t count;
    size_t capacity;
    bool is_path;
} tree;

typedef struct branch {
    pen stroke;
    const char *label; /* its signs, or "…" unless all are alike */
    bool is_long_run;
} branch;

/* Ascending, with their labels and parents. `names`, and each of them, may be NULL. */
void choose_stations(tree *self, const onag_number *const *numbers, const char *const *names,
                     size_t count);

bool has_days_between(onag_context *ctx, const onag_ordinal *a, const onag_ordinal *b);

/* The edge from a station's parent. */
branch branch_to(const tree *self, size_t index);

#endif
