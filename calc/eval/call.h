/* Built-in functions: one table for each area, from which calls, help, completion and the reference
 * page all come. Adding a function is one row:
 *
 *     {"tiny", "", 1, 1, PLAIN_ARGUMENTS, call_tiny, "tiny(G)", "the game {0 || 0 | -G}",
 *      "tiny(2) < ^", "true"},
 */
#ifndef CALC_EVAL_CALL_H
#define CALC_EVAL_CALL_H

#include "calc/eval/evaluator.h"

typedef struct builtin builtin;

typedef struct call {
    evaluator *ev;
    onag_context *ctx;
    const builtin *builtin;
    size_t count;
    const value *values; /* NULL for UNEVALUATED_ARGUMENTS */
    const node *tree;    /* its children are the arguments as written */
} call;

typedef enum argument_reading {
    PLAIN_ARGUMENTS,
    ORDINAL_ARGUMENTS,    /* ord(...) reaches them; elsewhere a note warns if it would matter */
    ACTUAL_ARGUMENTS,     /* plain, but even in a claim a form is not replaced by its value */
    CANONICAL_ARGUMENTS,  /* plain; the result depends on the form, and a note says which is used */
    FORM_ARGUMENTS,       /* always read in conway_mode */
    LIST_AND_KEY,         /* the first is plain; the function evaluates any other itself */
    UNEVALUATED_ARGUMENTS /* a special form, which evaluates them itself */
} argument_reading;

enum { ANY_COUNT = -1 };

struct builtin {
    const char *name;    /* case and underscores are ignored, so LeftStop needs no alias */
    const char *aliases; /* separated by spaces */
    int least;           /* the number of arguments */
    int most;            /* or ANY_COUNT */
    argument_reading reading;
    value (*function)(const call *call);
    const char *usage;   /* "day(n)" */
    const char *help;    /* a phrase in lower case, with no full stop */
    const char *example; /* the tests run it */
    const char *result;  /* its exact ASCII output, with \n between lines */

    /* A row gives these by name, and only where they apply. */
    value (*of_terms)(const call *call); /* called instead if an argument is a general term */
    value (*of_germs)(const call *call); /* or if it depends on the variable of a limit */
    /* Tried first within a general term, before the arguments are evaluated; NO_VALUE declines. */
    value (*over_indices)(const call *call);
    onag_function elementary; /* what call_elementary applies */
    onag_step_kind step;      /* that does its work in a check; ONAG_STEP_CONSTANT if none does */
    bool keeps_value;         /* its result equals its one argument */
};

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

typedef struct builtin_area {
    const char *title;
    const builtin *functions;
    size_t count;
} builtin_area;

#define BUILTIN_AREA(title, table)                                                                 \
    {                                                                                              \
        title, table, sizeof(table) / sizeof *(table)                                              \
    }

extern const builtin_area day_builtins;
extern const builtin_area cut_builtins;
extern const builtin_area field_builtins;
extern const builtin_area calculus_builtins;
extern const builtin_area sum_builtins;
extern const builtin_area ordinal_builtins;
extern const builtin_area game_builtins;
extern const builtin_area form_builtins;
extern const builtin_area position_builtins;
extern const builtin_area loopy_builtins;
extern const builtin_area heap_builtins;
extern const builtin_area misere_builtins;
extern const builtin_area picture_builtins;
extern const builtin_area list_builtins;
extern const builtin_area handout_builtins;

/* The areas in the order of the manual, then NULL. */
extern const builtin_area *const builtin_areas[];

/* The functions of all areas, counted from 0; NULL past the last. */
const builtin *builtin_at(size_t index);

/* In a list of aliases: the rest after the first, and whether the name is among them. */
const char *next_alias(const char *aliases);
bool is_alias(const char *aliases, const char *name);

/* Lower case for ASCII letters, in any locale. */
char fold_case(char c);

/* The function with this name or alias, or NULL. */
const builtin *find_builtin(const char *name);

/* The conversions of calc/value/value.h, with an error that points at the argument. */
onag_number *number_argument(const call *call, size_t index);
onag_ordinal *ordinal_argument(const call *call, size_t index);
onag_game game_argument(const call *call, size_t index);
size_t count_argument(const call *call, size_t index);
const char *text_argument(const call *call, size_t index);
value as_list_argument(const call *call, size_t index);
const value_list *list_argument(const call *call, size_t index);

/* Fails with "NAME needs WANTED, and VALUE is KIND" at the argument, and returns NO_VALUE. */
value wrong_argument(const call *call, size_t index, const char *wanted);

/* The built-in function that the node calls with one argument, or NULL. */
const builtin *unary_builtin(const evaluator *ev, const node *tree);

/* Evaluates a NODE_CALL. */
value evaluate_call(evaluator *ev, const node *tree);

#endif
