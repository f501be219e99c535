#include "explorer/server/store.h"

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1 };

static const char worksheet_name[] = "worksheet.json";
static const char port_name[] = "explorer-port.json";

/* ---- The folder ---- */

typedef struct folder {
    char path[PATH_MAX];
    int descriptor; /* locked against other threads and servers; negative, with errno, if not */
} folder;

static void folder_open(folder *self)
{
    const char *state = getenv("XDG_STATE_HOME");
    const bool has_state = state != NULL && state[0] == '/';
    const char *base = has_state ? state : getenv("HOME");
    (void)snprintf(self->path, sizeof self->path, "%s%s/onag/", base != NULL ? base : "$HOME",
                   has_state ? "" : "/.local/state");
    for (char *slash = self->path; base != NULL && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        (void)mkdir(self->path, 0700);
        *slash = '/';
    }
    self->descriptor = open(self->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (self->descriptor >= 0) {
        (void)flock(self->descriptor, LOCK_EX);
    }
}

/* A worker that is just being started shares the descriptor, so closing it would not unlock. */
static void folder_close(const folder *self)
{
    if (self->descriptor >= 0) {
        (void)flock(self->descriptor, LOCK_UN);
        close(self->descriptor);
    }
}

/* NULL with errno, or with errno 0 if it is not JSON. */
static json_t *folder_read(const folder *self, const char *name)
{
    const int file =
        self->descriptor >= 0 ? openat(self->descriptor, name, O_RDONLY | O_CLOEXEC) : -1;
    FILE *stream = file >= 0 ? fdopen(file, "r") : NULL;
    if (stream == NULL) {
        return NULL;
    }
    json_t *content = json_loadf(stream, JSON_ALLOW_NUL, NULL);
    (void)fclose(stream);
    errno = 0;
    return content;
}

/* The file is replaced whole or not at all. Takes over the content. Returns 0 or an errno. */
static int folder_write(const folder *self, const char *name, json_t *content)
{
    static const char draft[] = "explorer.tmp";
    const int file =
        openat(self->descriptor, draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    FILE *stream = file >= 0 ? fdopen(file, "w") : NULL;
    const bool is_written = stream != NULL && json_dumpf(content, stream, JSON_INDENT(1)) == 0 &&
                            fflush(stream) == 0 && fsync(file) == 0 &&
                            renameat(self->descriptor, draft, self->descriptor, name) == 0;
    const int error = is_written ? 0 : errno;
    if (stream != NULL) {
        (void)fclose(stream);
        (void)unlinkat(self->descriptor, draft, 0);
    }
    json_decref(content);
    return error;
}

/* ---- The worksheet ---- */

static bool are_cells(const json_t *cells)
{
    size_t i = 0;
    json_t *cell = NULL;
    json_array_foreach (cells, i, cell) {
        if (json_unpack_ex(cell, NULL, JSON_VALIDATE_ONLY, "{s:s, s:s, s?{s:s, s:[], s:[]}}", "id",
                           "source", "output", "basis", "results", "names") != 0) {
            return false;
        }
    }
    return json_is_array(cells);
}

static json_int_t number_in(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

static json_t *worksheet_of(json_int_t revision, json_t *cells)
{
    return json_pack("{s:i, s:I, s:o}", "version", FORMAT_VERSION, "revision", revision, "cells",
                     cells);
}

/* NULL if the file is not ours to read, and so not ours to replace. */
static json_t *read_worksheet(const folder *place, reply *refusal)
{
    json_t *sheet = folder_read(place, worksheet_name);
    if (sheet == NULL && errno == ENOENT && place->descriptor >= 0) {
        return worksheet_of(0, json_array());
    }
    const json_int_t version = number_in(sheet, "version");
    if (version == FORMAT_VERSION && are_cells(json_object_get(sheet, "cells"))) {
        return sheet;
    }
    const char *cause = sheet == NULL && errno != 0 ? strerror(errno)
                        : version > FORMAT_VERSION  ? "it is from a later release"
                                                    : "it is damaged; mend it or move it away";
    *refusal = reply_text(MHD_HTTP_INTERNAL_SERVER_ERROR, "cannot read %s%s: %s", place->path,
                          worksheet_name, cause);
    json_decref(sheet);
    return NULL;
}

reply store_load(void)
{
    folder place;
    folder_open(&place);
    reply refusal = {0};
    json_t *sheet = read_worksheet(&place, &refusal);
    folder_close(&place);
    return sheet != NULL ? reply_json(MHD_HTTP_OK, sheet) : refusal;
}

reply store_save(json_t *body)
{
    json_t *cells = json_object_get(body, "cells");
    if (!are_cells(cells)) {
        return reply_text(MHD_HTTP_BAD_REQUEST, "the request is not understood");
    }
    folder place;
    folder_open(&place);
    reply answer = {0};
    json_t *sheet = read_worksheet(&place, &answer);
    const json_int_t revision = number_in(sheet, "revision");
    if (sheet != NULL && revision != number_in(body, "revision")) {
        answer = reply_text(MHD_HTTP_CONFLICT, "the worksheet has changed");
    } else if (sheet != NULL) {
        const int error =
            folder_write(&place, worksheet_name, worksheet_of(revision + 1, json_incref(cells)));
        answer = error == 0 ? reply_json(MHD_HTTP_OK, json_pack("{s:I}", "revision", revision + 1))
                            : reply_text(MHD_HTTP_INTERNAL_SERVER_ERROR, "cannot write %s%s: %s",
                                         place.path, worksheet_name, strerror(error));
    }
    json_decref(sheet);
    folder_close(&place);
    return answer;
}

/* ---- The port ---- */

uint16_t store_port(void)
{
    folder place;
    folder_open(&place);
    json_t *kept = folder_read(&place, port_name);
    folder_close(&place);
    const json_int_t port = number_in(kept, "port");
    json_decref(kept);
    return port > 0 && port <= UINT16_MAX ? (uint16_t)port : 0;
}

void store_remember_port(uint16_t port)
{
    folder place;
    folder_open(&place);
    (void)folder_write(&place, port_name,
                       json_pack("{s:i, s:i}", "version", FORMAT_VERSION, "port", (int)port));
    folder_close(&place);
}
