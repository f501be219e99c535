#include "explorer/server/guard.h"

#include <stdio.h>
#include <string.h>

#include <sys/random.h>

static bool make_secret(char *digits)
{
    unsigned char bytes[SECRET_DIGITS / 2];
    if (getentropy(bytes, sizeof bytes) != 0) {
        return false;
    }
    for (size_t i = 0; i < sizeof bytes; i++) {
        (void)snprintf(digits + 2 * i, 3, "%02x", bytes[i]);
    }
    return true;
}

bool guard_start(guard *self, uint16_t port)
{
    self->port = port;
    (void)snprintf(self->cookie_name, sizeof self->cookie_name, "onag-%u", port);
    return make_secret(self->token) && make_secret(self->cookie);
}

/* In a time that tells nothing of the secret. */
static bool is_secret(const char *given, const char *secret)
{
    if (given == NULL || strlen(given) != SECRET_DIGITS) {
        return false;
    }
    int difference = 0;
    for (size_t i = 0; i < SECRET_DIGITS; i++) {
        difference |= given[i] ^ secret[i];
    }
    return difference == 0;
}

static bool is_ours(const guard *self, const char *scheme, const char *given)
{
    static const char *const hosts[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; given != NULL && i < sizeof hosts / sizeof *hosts; i++) {
        char own[sizeof "http://localhost:65535"];
        /* A browser leaves out the default port. */
        (void)snprintf(own, sizeof own, self->port == 80 ? "%s%s" : "%s%s:%u", scheme, hosts[i],
                       self->port);
        if (strcmp(given, own) == 0) {
            return true;
        }
    }
    return false;
}

clearance guard_judge(const guard *self, struct MHD_Connection *connection)
{
    const char *host = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host");
    const char *origin = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Origin");
    const char *token = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "token");
    const char *cookie =
        MHD_lookup_connection_value(connection, MHD_COOKIE_KIND, self->cookie_name);
    if (!is_ours(self, "", host) || (origin != NULL && !is_ours(self, "http://", origin))) {
        return FOREIGN;
    }
    /* The page would take up a stale token, so not even the cookie makes up for one. */
    if (token != NULL) {
        return is_secret(token, self->token) ? HAS_TOKEN : UNKNOWN;
    }
    return is_secret(cookie, self->cookie) ? HAS_COOKIE : UNKNOWN;
}

void guard_seal(const guard *self, struct MHD_Response *response, clearance cleared)
{
    static const char *const headers[][2] = {
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
         "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
         "frame-ancestors 'none'; require-trusted-types-for 'script'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Cross-Origin-Opener-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"},
        {"Cache-Control", "no-store"}};
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
    if (cleared == HAS_TOKEN) {
        char cookie[128];
        (void)snprintf(cookie, sizeof cookie, "%s=%s; Path=/; HttpOnly; SameSite=Strict",
                       self->cookie_name, self->cookie);
        MHD_add_response_header(response, MHD_HTTP_HEADER_SET_COOKIE, cookie);
    }
}
