#include "explorer/server/requests.h"

#include "explorer/server/files.h"
#include "explorer/server/store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BODY_MIB = 8, MOST_BODY_BYTES = MOST_BODY_MIB << 20 };
enum { MOST_CONNECTIONS = 128, IDLE_SECONDS = 60 };

typedef struct upload {
    FILE *stream; /* writes to the next two */
    char *bytes;
    size_t length;
    size_t received;
} upload;

static upload *upload_new(void)
{
    upload *body = calloc(1, sizeof *body);
    if (body != NULL && (body->stream = open_memstream(&body->bytes, &body->length)) == NULL) {
        free(body);
        return NULL;
    }
    return body;
}

/* What is past the limit is passed over, since a browser listens only once it has sent it all. */
static void take_in(upload *body, const char *bytes, size_t length)
{
    body->received += length;
    if (body->received <= MOST_BODY_BYTES) {
        (void)fwrite(bytes, 1, length, body->stream);
    }
}

static reply call(const site *served, const char *path, json_t *body)
{
    if (strcmp(path, "/api/start") == 0) {
        return pool_start(served->workers, body);
    }
    if (strcmp(path, "/api/follow") == 0) {
        return pool_follow(served->workers, body);
    }
    if (strcmp(path, "/api/dismiss") == 0) {
        return pool_dismiss(served->workers, body);
    }
    if (strcmp(path, "/api/load") == 0) {
        return store_load();
    }
    if (strcmp(path, "/api/save") == 0) {
        return store_save(body);
    }
    return strcmp(path, "/api/ping") == 0 ? reply_json(MHD_HTTP_OK, json_object())
                                          : reply_text(MHD_HTTP_NOT_FOUND, "there is no such call");
}

static reply answer_post(const site *served, const char *path, const upload *body)
{
    if (fflush(body->stream) != 0 || body->length < body->received) {
        return reply_text(MHD_HTTP_CONTENT_TOO_LARGE, "past the limit of %d MiB in a request",
                          MOST_BODY_MIB);
    }
    json_t *content = json_loadb(body->bytes, body->length, JSON_ALLOW_NUL, NULL);
    const reply answer = json_is_object(content)
                             ? call(served, path, content)
                             : reply_text(MHD_HTTP_BAD_REQUEST, "the request is not a JSON object");
    json_decref(content);
    return answer;
}

static reply refusal_for(clearance cleared)
{
    return reply_text(MHD_HTTP_FORBIDDEN, "%s",
                      cleared == FOREIGN
                          ? "The explorer answers only its own page.\n"
                          : "Open the address that onag-explorer printed when it started. "
                            "After that, bookmarks work too.\n");
}

static enum MHD_Result on_request(void *data, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *bytes,
                                  size_t *length, void **state)
{
    (void)version;
    const site *served = data;
    const clearance cleared = guard_judge(&served->door, connection);
    const bool is_post = strcmp(method, "POST") == 0;
    reply answer;
    if (cleared < (is_post ? HAS_TOKEN : HAS_COOKIE)) {
        answer = refusal_for(cleared);
    } else if (!is_post && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        answer = reply_text(MHD_HTTP_METHOD_NOT_ALLOWED, "only GET, HEAD and POST are understood");
    } else if (*state == NULL) {
        *state = upload_new();
        return *state != NULL ? MHD_YES : MHD_NO;
    } else if (*length > 0) {
        take_in(*state, bytes, *length);
        *length = 0;
        return MHD_YES;
    } else {
        answer = is_post ? answer_post(served, path, *state) : reply_file(path);
    }
    if (answer.response == NULL) {
        return MHD_NO;
    }
    guard_seal(&served->door, answer.response, cleared);
    const enum MHD_Result result = MHD_queue_response(connection, answer.status, answer.response);
    MHD_destroy_response(answer.response);
    return result;
}

static void on_completion(void *data, struct MHD_Connection *connection, void **state,
                          enum MHD_RequestTerminationCode reason)
{
    (void)data;
    (void)connection;
    (void)reason;
    upload *body = *state;
    if (body != NULL) {
        (void)fclose(body->stream);
        free(body->bytes);
        free(body);
        *state = NULL;
    }
}

struct MHD_Daemon *take_requests(site *served, int listener)
{
    return MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD, 0, NULL,
                            NULL, on_request, served, MHD_OPTION_LISTEN_SOCKET, listener,
                            MHD_OPTION_NOTIFY_COMPLETED, on_completion, NULL,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
}
