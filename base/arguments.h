/* How every public function that returns a status begins. It names each pointer that it needs:
 *
 *     RETURN_IF_NULL(ctx, out, x, some_item(summands, count), the_array(bytes, length));
 *
 * tests/api/null.sh finds a function that does not. */
#ifndef BASE_ARGUMENTS_H
#define BASE_ARGUMENTS_H

#include <onag/core.h>

#define RETURN_IF_NULL(ctx, ...)                                                                   \
    do {                                                                                           \
        const void *const needed_[] = {ctx, __VA_ARGS__};                                          \
        const size_t place_ = first_null(needed_, sizeof needed_ / sizeof *needed_);               \
        if (place_ != SIZE_MAX) {                                                                  \
            return refuse_null(ctx, __func__, #__VA_ARGS__, place_);                               \
        }                                                                                          \
    } while (false)

/* SIZE_MAX if there is none. */
static inline size_t first_null(const void *const *pointers, size_t count)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        if (pointers[i] == NULL) {
            return i;
        }
    }
    return SIZE_MAX;
}

/* NULL if the array is, unless it is empty. */
static inline const void *the_array(const void *items, size_t count)
{
    return count > 0 ? items : "";
}

/* The same for an array of pointers, and NULL too if one of them is. */
const void *some_item(const void *items, size_t count);

/* Ends the public function with ONAG_DOMAIN, or with the failure that made the argument NULL.
 * `place` counts the `arguments` from 1. */
onag_status refuse_null(onag_context *ctx, const char *function, const char *arguments,
                        size_t place) __attribute__((cold));

#endif
