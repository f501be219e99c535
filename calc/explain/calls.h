/* The working of each function, and of the operators that have none of Conway's definitions. */
#ifndef CALC_EXPLAIN_CALLS_H
#define CALC_EXPLAIN_CALLS_H

#include "calc/explain/explain.h"

/* A call whose result is known. */
typedef struct worked_call {
    const builtin *builtin;
    const node *tree;
    const value_list *arguments; /* empty for UNEVALUATED_ARGUMENTS */
    value first;                 /* the first of them, as a plain value */
    value result;
} worked_call;

/* Leads up to the result; whoever calls it states that. One that does not apply fails, with
 * ONAG_DOMAIN or ONAG_UNSUPPORTED, and the function's definition is then given instead. */
typedef void call_working(working *self, const worked_call *call);

/* What `help` says of the function. */
void say_definition(working *self, const worked_call *call);

/* Whether it extends a differentiable real function. */
bool is_smooth(const builtin *function);

/* signs.c */
call_working work_signs, work_birthday, work_relative, work_common_ancestor, work_from_signs;
void explain_joined_signs(working *self, value x, value y, value whole);

/* field.c */
call_working work_exp, work_log, work_root, work_pow, work_parts, work_floor, work_terms, work_sign;
void explain_quotient(working *self, value x, value y);
void explain_power(working *self, value base, value exponent);
void explain_omega_power(working *self, value exponent);
void say_omega_rule(working *self);
void say_reciprocal_rule(working *self);
void explain_normal_forms(working *self, operation op, value x, value y);

value number_part(onag_context *ctx, value x, onag_part part);
value omega_to(onag_context *ctx, value exponent);
value function_of(onag_context *ctx, onag_function function, value x);
bool is_series(evaluator *ev, value plain);
bool is_nonzero(evaluator *ev, value x);
void say_parts(working *self, value x);
value power_of(onag_context *ctx, value base, value exponent);

/* The first few terms of a normal form, and then all the rest as one. */
const value_list *first_terms(evaluator *ev, value x);

/* calculus.c */
call_working work_elementary, work_derivative, work_limit;

/* A real, just above which functions are sampled for their Taylor series. */
value just_above(evaluator *ev, value real);

/* The first Taylor coefficients of f at r, from f(just_above(r)). */
const value_list *taylor_coefficients(evaluator *ev, value sample);

/* ordinals.c */
call_working work_ord, work_division, work_factor;

typedef onag_status ordinal_function(onag_context *, onag_ordinal **, const onag_ordinal *,
                                     const onag_ordinal *);
value apply_to_ordinals(onag_context *ctx, ordinal_function *function, value a, value b);
value cantor(onag_context *ctx, operation op, value a, value b);

/* The same value, to be written in Cantor's normal form; and the terms of that. */
value as_ordinal_value(onag_context *ctx, value v);
const value_list *cantor_terms(evaluator *ev, value a);

/* nimbers.c */
call_working work_nim_add, work_nim_mul, work_nim_inv, work_nim_pow;

/* Of the Nim heap that an impartial game equals. */
value heap_size(onag_context *ctx, value game);

/* By Bouton's theorem. Both give false, having said nothing, unless it is Nim with several heaps,
 * or a sum or product of nimbers that is too long for Conway's definitions. */
bool explain_nim(working *self, value position);
bool explain_nimber_operation(working *self, operation op, value x, value y);

/* misere.c */
call_working work_misere;
void explain_misere_value(working *self, value game);
void explain_misere_sum(working *self, value x, value y);

/* play.c */
call_working work_outcome, work_misere_outcome, work_grundy, work_mex, work_is_number,
    work_left_stop, work_right_stop, work_temperature, work_cool, work_heat;
void explain_ordinal_sum(working *self, const node *tree);
void explain_position(working *self, value position);

/* Where a player can move: in a position its actual moves, and else the options of the form. */
const value_list *moves_of(onag_context *ctx, value game, onag_player player);

#endif
