/* Results, notes and errors, for people or as JSON. */
#ifndef COMMAND_OUTPUT_H
#define COMMAND_OUTPUT_H

#include "calc/command/options.h"

#include <onag/session.h>

/* `file` names the script, or is NULL. A result with line 0 belongs to no statement. */
void write_result(const options *chosen, const onag_result *result, const char *file);

/* In columns; 0 if the results do not go to a terminal. */
size_t terminal_width(void);

/* False if standard output could not be written; that is reported, unless its reader just left. */
bool flush_output(void);

#endif
