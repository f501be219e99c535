#include "base/platform/file.h"

#include "base/budget.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_DRAFT_NAMES = 100, READ_BYTES = 1 << 14 };

static const char switched_off[] = "files are switched off here";
static const char not_ordinary[] = "it is not an ordinary file";

/* ---- Paths ---- */

const char *path_beside(onag_context *ctx, const char *neighbour, const char *name)
{
    const char *slash = *name != '/' ? strrchr(neighbour, '/') : NULL;
    text_buffer path = text_start(ctx);
    text_append_bytes(&path, neighbour, slash != NULL ? (size_t)(slash + 1 - neighbour) : 0);
    text_append(&path, name);
    return text_to_pool(&path);
}

bool are_one_file(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* ---- Reading ---- */

/* Returns NULL, or why it cannot be read. */
static const char *read_all(text_buffer *bytes, int file)
{
    struct stat kind;
    if (fstat(file, &kind) != 0 || !S_ISREG(kind.st_mode)) {
        return not_ordinary;
    }
    for (ssize_t count = 1; count != 0 && budget_poll(bytes->ctx);) {
        char piece[READ_BYTES];
        count = read(file, piece, sizeof piece);
        if (count >= 0) {
            text_append_bytes(bytes, piece, (size_t)count);
        } else if (errno != EINTR) {
            return strerror(errno);
        }
    }
    return NULL;
}

void append_file(text_buffer *bytes, const char *path)
{
    const char *obstacle = switched_off;
    if (!bytes->ctx->forbids_files) {
        /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
        const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        obstacle = file >= 0 ? read_all(bytes, file) : strerror(errno);
        if (file >= 0) {
            close(file);
        }
    }
    if (obstacle != NULL) {
        fail(bytes->ctx, ONAG_IO, "cannot read %.200s: %s", path, obstacle);
    }
}

/* ---- Writing ---- */

/* Each of these returns 0 or an errno. */

/* A new file beside the target, since only a rename within a file system is atomic. Unlike mkstemp,
 * this leaves its permissions to the umask. */
static int open_draft(int *file, text_buffer *name, const char *target)
{
    const char *slash = strrchr(target, '/');
    for (int attempt = 0; attempt < MAX_DRAFT_NAMES; attempt++) {
        text_truncate(name, 0);
        text_append_bytes(name, target, slash != NULL ? (size_t)(slash + 1 - target) : 0);
        text_printf(name, ".onag-%ld-%d.tmp", (long)getpid(), attempt);
        if (failed(name->ctx)) {
            return ENOMEM;
        }
        *file = open(text_string(name), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (*file >= 0 || errno != EEXIST) {
            return *file >= 0 ? 0 : errno;
        }
    }
    return EEXIST;
}

static int write_and_close(int file, const char *text)
{
    int error = 0;
    for (size_t left = strlen(text); left > 0 && error == 0;) {
        const ssize_t count = write(file, text, left);
        if (count >= 0) {
            text += count;
            left -= (size_t)count;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error == 0 && fsync(file) != 0 && errno != EINVAL) {
        error = errno;
    }
    return close(file) != 0 && error == 0 ? errno : error;
}

static int replace(onag_context *ctx, const char *target, const struct stat *old, const char *text)
{
    text_buffer name = text_start(ctx);
    int file = -1;
    int error = open_draft(&file, &name, target);
    if (error == 0) {
        if (old != NULL) {
            /* Some file systems keep no permissions, and that is no reason to refuse. */
            (void)fchmod(file, old->st_mode & 0777U);
        }
        error = write_and_close(file, text);
        if (error == 0 && rename(text_string(&name), target) != 0) {
            error = errno;
        }
        if (error != 0) {
            unlink(text_string(&name));
        }
    }
    text_free(&name);
    return error;
}

void replace_file(onag_context *ctx, const char *path, const char *text)
{
    if (ctx->forbids_files) {
        fail(ctx, ONAG_IO, "cannot write %.200s: %s", path, switched_off);
        return;
    }
    /* A symbolic link is written through, not replaced. */
    char resolved[PATH_MAX];
    struct stat old;
    const bool exists = realpath(path, resolved) != NULL && stat(resolved, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        fail(ctx, ONAG_IO, "cannot write %.200s: %s", path, not_ordinary);
        return;
    }
    const int error = exists && access(resolved, W_OK) != 0
                          ? errno
                          : replace(ctx, exists ? resolved : path, exists ? &old : NULL, text);
    if (error != 0) {
        fail(ctx, ONAG_IO, "cannot write %.200s: %s", path, strerror(error));
    }
}
