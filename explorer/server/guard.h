/* Who may ask what. A browser sends a cookie to every port of a host, so ours is a secret of its
 * own that opens only the page's files. To compute or to see the worksheet takes the token. */
#ifndef EXPLORER_SERVER_GUARD_H
#define EXPLORER_SERVER_GUARD_H

#include <stdbool.h>
#include <stdint.h>

#include <microhttpd.h>

enum { SECRET_DIGITS = 32 };

typedef struct guard {
    uint16_t port;
    char token[SECRET_DIGITS + 1];
    char cookie_name[sizeof "onag-65535"];
    char cookie[SECRET_DIGITS + 1];
} guard;

typedef enum clearance { FOREIGN, UNKNOWN, HAS_COOKIE, HAS_TOKEN } clearance;

/* Makes new secrets. False, with errno, if the system has no randomness. */
bool guard_start(guard *self, uint16_t port);

clearance guard_judge(const guard *self, struct MHD_Connection *connection);

/* Adds the headers that confine the page, and the cookie for a holder of the token. */
void guard_seal(const guard *self, struct MHD_Response *response, clearance cleared);

#endif
