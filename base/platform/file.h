/* Whole files. Reading and writing obey onag_context_set_file_access, and refuse a folder, a pipe
 * or a device. */
#ifndef BASE_PLATFORM_FILE_H
#define BASE_PLATFORM_FILE_H

#include "base/text.h"

/* Appends the bytes of the file, under the budgets. A file that cannot be read is ONAG_IO. */
void append_file(text_buffer *bytes, const char *path);

/* Makes the text the whole of the file. After a failure, which is ONAG_IO, the file is as it was.
 */
void replace_file(onag_context *ctx, const char *path, const char *text);

/* The path that `name` has for a reader in the folder of `neighbour`; in the pool. */
const char *path_beside(onag_context *ctx, const char *neighbour, const char *name);

/* Whether both exist and are the same file, by whatever links. */
bool are_one_file(const char *first, const char *second);

#endif
