#include "calc/command/history.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HISTORY_LINES = 1000, SIBLING_PATH = PATH_MAX + sizeof ".lock" };

/* Follows the XDG Base Directory Specification, and makes the directories that are missing. A
 * symbolic link is followed. False if history cannot be kept. */
static bool find_file(char path[PATH_MAX])
{
    const char *state = getenv("XDG_STATE_HOME");
    const bool has_state = state != NULL && *state == '/';
    const char *base = has_state ? state : getenv("HOME");
    char name[PATH_MAX];
    if (base == NULL || *base == '\0' ||
        (size_t)snprintf(name, sizeof name, "%s%s/onag/history", base,
                         has_state ? "" : "/.local/state") >= sizeof name) {
        return false;
    }
    for (char *slash = strchr(name + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(name, S_IRWXU);
        *slash = '/';
    }
    close(open(name, O_RDONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, S_IRUSR | S_IWUSR));
    struct stat file;
    return realpath(name, path) != NULL && stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

static History *no_entries(void)
{
    HistEvent event;
    History *entries = history_init();
    if (entries != NULL) {
        history(entries, &event, H_SETSIZE, HISTORY_LINES);
        history(entries, &event, H_SETUNIQUE, 1);
    }
    return entries;
}

/* False if the file holds something that was not read. */
static bool load(History *entries, const char *path)
{
    HistEvent event;
    struct stat file;
    return history(entries, &event, H_LOAD, path) >= 0 ||
           (stat(path, &file) == 0 && file.st_size == 0);
}

History *history_open(void)
{
    char path[PATH_MAX];
    History *entries = no_entries();
    if (entries != NULL && find_file(path)) {
        load(entries, path);
    }
    return entries;
}

/* By way of a draft, so that neither a reader nor a full disk meets half a file. */
static void save(History *entries, const char *path)
{
    char draft[SIBLING_PATH];
    (void)snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "we");
    if (file != NULL) {
        HistEvent event;
        const bool is_written = history(entries, &event, H_SAVE_FP, file) >= 0 && !ferror(file);
        if (fclose(file) != 0 || !is_written || rename(draft, path) != 0) {
            unlink(draft);
        }
    }
}

/* Waits for other prompts. Closing the result lets them go on. */
static int lock(const char *path)
{
    char name[SIBLING_PATH];
    (void)snprintf(name, sizeof name, "%s.lock", path);
    const int file = open(name, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    while (file >= 0 && lockf(file, F_LOCK, 0) != 0 && errno == EINTR) {
    }
    return file;
}

static const char *latest(History *entries)
{
    HistEvent event;
    return history(entries, &event, H_FIRST) == 0 ? event.str : "";
}

/* Adds to what the file holds now. The first `known` bytes of the entry were added before, and are
 * completed in place unless another prompt has come between. */
static void add_to_file(const char *path, const char *entry, size_t known)
{
    const int held = lock(path);
    History *entries = no_entries();
    if (entries != NULL && access(path, W_OK) == 0 && load(entries, path)) {
        HistEvent event;
        const char *last = latest(entries);
        const bool continues =
            known > 0 && strlen(last) == known && memcmp(last, entry, known) == 0;
        history(entries, &event, continues ? H_ADD : H_ENTER, continues ? entry + known : entry);
        save(entries, path);
    }
    if (entries != NULL) {
        history_end(entries);
    }
    if (held >= 0) {
        close(held);
    }
}

void history_add(History *entries, const char *line, bool continues)
{
    HistEvent event;
    const size_t known = continues ? strlen(latest(entries)) : 0;
    if (continues) {
        history(entries, &event, H_ADD, " ");
    }
    history(entries, &event, continues ? H_ADD : H_ENTER, line);
    char path[PATH_MAX];
    if (find_file(path)) {
        add_to_file(path, latest(entries), known);
    }
}
