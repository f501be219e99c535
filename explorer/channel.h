/* The socket between the server and a worker. A message is one line of JSON. */
#ifndef EXPLORER_CHANNEL_H
#define EXPLORER_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>

#include <jansson.h>

typedef struct channel {
    int socket;
    bool is_closed; /* the other end has gone, or sent what is no message */
    char *bytes;    /* received, and not yet taken */
    size_t length;
    size_t capacity;
    size_t scanned; /* so many of them hold no newline */
} channel;

/* Takes over the message. */
void channel_send(channel *self, json_t *message);

/* The next message, or NULL if none has come by the deadline, which may be INFINITY. */
json_t *channel_receive(channel *self, double deadline);

void channel_close(channel *self);

/* The clock of deadlines. */
double seconds_now(void);

#endif
