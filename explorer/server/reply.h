/* What the parts of the server answer a request with. */
#ifndef EXPLORER_SERVER_REPLY_H
#define EXPLORER_SERVER_REPLY_H

#include <jansson.h>
#include <microhttpd.h>

typedef struct reply {
    unsigned status;
    struct MHD_Response *response; /* NULL without memory */
} reply;

/* Takes over the body. */
reply reply_json(unsigned status, json_t *body);

/* A sentence for a person to read, as plain text. */
__attribute__((format(printf, 2, 3))) reply reply_text(unsigned status, const char *format, ...);

/* Gives the response its type. */
reply reply_with(unsigned status, struct MHD_Response *response, const char *type);

#endif
