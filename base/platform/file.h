/* Whole files. Both functions obey onag_context_set_file_access, and refuse a folder, a pipe or a
 * device. */
#ifndef BASE_PLATFORM_FILE_H
#define BASE_PLATFORM_FILE_H

#include "base/text.h"

/* Appends the bytes of the file, under the budgets. A file that cannot be read is ONAG_IO. */
void append_file(text_buffer *bytes, const char *path);

/* Makes the text the whole of the file. After a failure, which is ONAG_IO, the file is as it was.
 */
void replace_file(onag_context *ctx, const char *path, const char *text);

#endif
