/* Objects that hold nothing and are made by the million, packed with no header of their own. They
 * are retained and released like any others, and a slab is freed with the last of its members. */
#ifndef BASE_SLAB_H
#define BASE_SLAB_H

#include "base/object.h"

/* Where the next member goes. It starts zeroed, and is good only while all its members live. */
typedef struct slab_cursor {
    char *next;
    size_t room;
} slab_cursor;

/* An object of a few words, of which only the `object` is filled in. Its one reference is the
 * caller's, and not the pool's. NULL after a failure. */
void *slab_member_new(onag_context *ctx, slab_cursor *cursor, size_t size);

/* The `clear` of each member, which stands in for freeing it. */
void slab_leave(onag_context *ctx, object *member);

#endif
