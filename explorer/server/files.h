/* The files of the page, which are part of the program, and those of KaTeX, which are the system's.
 */
#ifndef EXPLORER_SERVER_FILES_H
#define EXPLORER_SERVER_FILES_H

#include "explorer/server/reply.h"

typedef struct page_file {
    const char *path; /* NULL after the last */
    const unsigned char *bytes;
    size_t length;
} page_file;

/* Written by explorer/embed. */
extern const page_file page_files[];

reply reply_file(const char *path);

#endif
