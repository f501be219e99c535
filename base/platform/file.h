#ifndef BASE_PLATFORM_FILE_H
#define BASE_PLATFORM_FILE_H

#include "base/context.h"

/* Makes the text the whole of the file. After a failure, which is ONAG_IO, the file is as it was.
 */
void replace_file(onag_context *ctx, const char *path, const char *text);

#endif
