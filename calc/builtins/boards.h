/* The parts of a position, as lists that a script or a program can draw from. */
#ifndef CALC_BUILTINS_BOARDS_H
#define CALC_BUILTINS_BOARDS_H

#include "calc/eval/call.h"

value call_summands(const call *call);
value call_ruleset(const call *call);
value call_board(const call *call);

#endif
