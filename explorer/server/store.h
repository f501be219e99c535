/* What outlasts the server, in $XDG_STATE_HOME/onag: the worksheet, and the port. */
#ifndef EXPLORER_SERVER_STORE_H
#define EXPLORER_SERVER_STORE_H

#include "explorer/server/reply.h"

/* Replies with {"version", "revision", "cells"}. */
reply store_load(void);

/* {"revision", "cells"} replaces that revision with the next, and replies with its number. If
 * another tab or server has saved since, the reply is a conflict. */
reply store_save(json_t *body);

/* The port that bookmarks are likely to name, or 0. */
uint16_t store_port(void);
void store_remember_port(uint16_t port);

#endif
