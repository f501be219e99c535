/* The options that can be changed at the prompt, by a line such as `:latex` or `:terms 10`. */
#ifndef COMMAND_SETTINGS_H
#define COMMAND_SETTINGS_H

#include "calc/command/options.h"

#include <onag/session.h>

bool is_setting(const char *line);

/* A line that names no setting is reported, and changes nothing. */
void change_setting(options *chosen, const char *line);

void apply_settings(const options *chosen, onag_context *ctx, onag_session *session);

#endif
