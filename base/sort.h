/* Sorting with a comparison that can fail, which qsort cannot take. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include "base/context.h"

/* Gets pointers to two items. */
typedef int compare_fn(onag_context *ctx, const void *first, const void *second);

/* A stable merge sort, linear on sorted input. After a failure the items are in some order. */
bool sort_items(onag_context *ctx, void *items, size_t count, size_t size, compare_fn *compare);

#endif
