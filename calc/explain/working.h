/* Lines of working, written in all three notations at once.
 *
 * A format is prose, with mathematics between dollar signs, in ASCII. Its conversions are
 *   %s  a string, read as if it stood in the format
 *   %v  a value
 *   %p  a value as a factor, in parentheses unless it is a natural number
 *   %t  a value as a term, in parentheses unless it is a number with no sign
 *   %l  a list of values, with commas
 *   %o  two lists of values, as the options in braces
 *   %e  a list of such lists, two by two, with = between the braces
 */
#ifndef CALC_EXPLAIN_WORKING_H
#define CALC_EXPLAIN_WORKING_H

#include "calc/eval/evaluator.h"

enum { NOTATIONS = ONAG_LATEX + 1 };

typedef struct working {
    evaluator *ev;
    text_buffer texts[NOTATIONS];
    size_t steps;
} working;

working working_start(evaluator *ev);

/* A line that is always shown. */
void say(working *self, const char *format, ...);

/* One of a run of lines, of which only the first few hundred are shown. */
void say_step(working *self, const char *format, ...);

/* Lines that the library wrote, in each notation. */
void say_lines(working *self, const char *const written[NOTATIONS]);

/* The working of onag_cut_explain. */
void say_cut(working *self, const onag_cut *cut);

/* The lines as a text. Consumes them. */
value working_finish(working *self);

#endif
