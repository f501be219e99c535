#include "explorer/server/files.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {{"*.html", "text/html; charset=utf-8"},
                                           {"*.css", "text/css; charset=utf-8"},
                                           {"*js", "text/javascript; charset=utf-8"},
                                           {"*.svg", "image/svg+xml"},
                                           {"*.woff2", "font/woff2"}};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (fnmatch(types[i][0], path, 0) == 0) {
            return types[i][1];
        }
    }
    return "application/octet-stream";
}

/* NULL unless it is one of the files that the page needs. */
static struct MHD_Response *katex_file(const char *path)
{
    char name[sizeof KATEX_DIRECTORY + 64];
    const bool is_needed = strcmp(path, "/katex/katex.mjs") == 0 ||
                           strcmp(path, "/katex/katex.min.css") == 0 ||
                           fnmatch("/katex/fonts/KaTeX_*.woff2", path, FNM_PATHNAME) == 0;
    if (!is_needed || (size_t)snprintf(name, sizeof name, "%s%s", KATEX_DIRECTORY,
                                       strchr(path + 1, '/')) >= sizeof name) {
        return NULL;
    }
    const int file = open(name, O_RDONLY | O_CLOEXEC);
    struct stat about;
    struct MHD_Response *response = file >= 0 && fstat(file, &about) == 0
                                        ? MHD_create_response_from_fd((size_t)about.st_size, file)
                                        : NULL;
    if (response == NULL && file >= 0) {
        close(file);
    }
    return response;
}

static struct MHD_Response *own_file(const char *path)
{
    for (const page_file *file = page_files; file->path != NULL; file++) {
        if (strcmp(path, file->path) == 0) {
            return MHD_create_response_from_buffer(file->length, (void *)file->bytes,
                                                   MHD_RESPMEM_PERSISTENT);
        }
    }
    return NULL;
}

reply reply_file(const char *path)
{
    path = strcmp(path, "/") == 0 ? "/index.html" : path;
    struct MHD_Response *response = own_file(path);
    response = response != NULL ? response : katex_file(path);
    return response != NULL ? reply_with(MHD_HTTP_OK, response, type_of(path))
                            : reply_text(MHD_HTTP_NOT_FOUND, "there is no such file");
}
