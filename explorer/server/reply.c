#include "explorer/server/reply.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

reply reply_with(unsigned status, struct MHD_Response *response, const char *type)
{
    if (response != NULL) {
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    }
    return (reply){status, response};
}

static reply reply_owning(unsigned status, char *text, const char *type)
{
    struct MHD_Response *response =
        text != NULL ? MHD_create_response_from_buffer(strlen(text), text, MHD_RESPMEM_MUST_COPY)
                     : NULL;
    free(text);
    return reply_with(status, response, type);
}

reply reply_json(unsigned status, json_t *body)
{
    char *text = json_dumps(body, JSON_COMPACT);
    json_decref(body);
    return reply_owning(status, text, "application/json");
}

reply reply_text(unsigned status, const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return reply_owning(status, length >= 0 ? text : NULL, "text/plain; charset=utf-8");
}
