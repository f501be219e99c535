/* Lines of working, written in all three notations at once.
 *
 * A format is prose, with mathematics between dollar signs, in ASCII. Its conversions are
 *   %s  a string, read as if it stood in the format
 *   %f  a string that names a function, in mathematics
 *   %w  a string of plain text
 *   %z  a string, as an exponent
 *   %v  a value; a position goes by its name
 *   %t  a value as a term; %p as a factor, %b as the base of a power, and %x as its exponent
 *   %j  a sign, and a list of values to be joined by it
 *   %y  a list of coefficients, as the start of a power series in d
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
    const value_list *found[2]; /* the options that were last worked out, or NULL */
} working;

working working_start(evaluator *ev);

/* A line that is always shown. */
void say(working *self, const char *format, ...);

/* One of a run of lines, of which only the first few hundred are shown. */
void say_step(working *self, const char *format, ...);

/* Lines that the library wrote, in each notation; in LaTeX, as rows of an array. */
void say_lines(working *self, const char *const written[NOTATIONS]);

/* The working of onag_cut_explain. */
void say_cut(working *self, const onag_cut *cut);

/* A working that turns out not to apply can be taken back. */
typedef struct working_mark {
    size_t lengths[NOTATIONS];
    size_t steps;
    bool had_failed;
} working_mark;

working_mark working_place(const working *self);

/* If a failure other than a limit has come since the mark, withdraws it and the lines since then.
 * Says whether it did. */
bool take_back(working *self, working_mark mark);

/* Fails, as a working that does not apply, unless the condition holds. */
void require(working *self, bool condition);

/* The lines as a text. Consumes them. */
value working_finish(working *self);

#endif
