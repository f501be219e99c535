/* Answers the requests of explorer/page/engine.js, as messages on a channel. */
#ifndef EXPLORER_WORKER_ENGINE_H
#define EXPLORER_WORKER_ENGINE_H

#include "explorer/channel.h"
#include "explorer/options.h"

typedef struct engine engine;

/* It lasts as long as the process. NULL without memory. */
engine *engine_new(const options *chosen, channel *server);

/* Any message that comes meanwhile stops it. */
void engine_answer(engine *self, json_t *request);

#endif
