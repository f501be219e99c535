#include "explorer/channel.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <poll.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 16 };

double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void channel_send(channel *self, json_t *message)
{
    char *line = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    if (line == NULL) {
        self->is_closed = true;
        return;
    }
    const size_t length = strlen(line) + 1;
    line[length - 1] = '\n';
    for (size_t sent = 0; sent < length && !self->is_closed;) {
        const ssize_t count = write(self->socket, line + sent, length - sent);
        sent += count > 0 ? (size_t)count : 0;
        self->is_closed = count < 0 && errno != EINTR;
    }
    free(line);
}

/* False if nothing came. */
static bool read_more(channel *self, double deadline)
{
    const int milliseconds =
        isinf(deadline) ? -1 : (int)ceil(fmax(0, deadline - seconds_now()) * 1000);
    const int ready = poll(&(struct pollfd){self->socket, POLLIN, 0}, 1, milliseconds);
    if (ready <= 0) {
        return ready < 0 && errno == EINTR;
    }
    if (self->length == self->capacity) {
        const size_t capacity = 2 * self->capacity + READ_BYTES;
        char *bytes = realloc(self->bytes, capacity);
        if (bytes == NULL) {
            self->is_closed = true;
            return false;
        }
        self->bytes = bytes;
        self->capacity = capacity;
    }
    const ssize_t count =
        read(self->socket, self->bytes + self->length, self->capacity - self->length);
    self->length += count > 0 ? (size_t)count : 0;
    self->is_closed = count <= 0;
    return count > 0;
}

json_t *channel_receive(channel *self, double deadline)
{
    do {
        const size_t unseen = self->length - self->scanned;
        const char *end = unseen > 0 ? memchr(self->bytes + self->scanned, '\n', unseen) : NULL;
        self->scanned = self->length;
        if (end != NULL) {
            const size_t taken = (size_t)(end - self->bytes) + 1;
            json_t *message = json_loadb(self->bytes, taken, JSON_ALLOW_NUL, NULL);
            self->length -= taken;
            self->scanned = 0;
            memmove(self->bytes, end + 1, self->length);
            self->is_closed = self->is_closed || message == NULL;
            return message;
        }
    } while (!self->is_closed && read_more(self, deadline));
    return NULL;
}

void channel_close(channel *self)
{
    close(self->socket);
    free(self->bytes);
    *self = (channel){.socket = -1, .is_closed = true};
}
