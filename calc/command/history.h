/* The prompt's history, in a file that several prompts may add to at once. */
#ifndef COMMAND_HISTORY_H
#define COMMAND_HISTORY_H

#include <stdbool.h>

#include <histedit.h>

/* What earlier prompts left. NULL without memory. */
History *history_open(void);

/* Adds a line here and in the file, as an entry of its own or as the rest of the latest. */
void history_add(History *entries, const char *line, bool continues);

#endif
