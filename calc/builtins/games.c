#include "calc/eval/call.h"
#include "calc/value/misere.h"

#include "calc/value/loopy.h"

typedef onag_status unary_fn(onag_context *ctx, onag_game *out, onag_game g);
typedef onag_status binary_fn(onag_context *ctx, onag_game *out, onag_game g, onag_game h);

static value apply_unary(const call *call, unary_fn *function, onag_game g)
{
    return take_game(call->ctx, function(call->ctx, &g, g), &g);
}

static value apply_binary(const call *call, binary_fn *function, onag_game g)
{
    return take_game(call->ctx, function(call->ctx, &g, g, game_argument(call, 1)), &g);
}

/* ---- Games with any stops ---- */

/* NULL after a failure. */
static const onag_mixed *mixed_argument(const call *call, size_t index)
{
    const value plain = value_plain(call->ctx, value_meant(call->values[index]));
    if (!stands_for_game(plain)) {
        game_argument(call, index);
    }
    return to_mixed(call->ctx, plain);
}

static value measure(const call *call,
                     onag_status (*function)(onag_context *, onag_number **, const onag_mixed *))
{
    onag_number *x = NULL;
    return take_number(call->ctx, function(call->ctx, &x, mixed_argument(call, 0)), &x);
}

static value transform(const call *call,
                       onag_status (*function)(onag_context *, onag_mixed **, const onag_mixed *))
{
    onag_mixed *m = NULL;
    return take_mixed(call->ctx, function(call->ctx, &m, mixed_argument(call, 0)), &m);
}

static value transform_by(const call *call,
                          onag_status (*function)(onag_context *, onag_mixed **, const onag_mixed *,
                                                  const onag_mixed *))
{
    const onag_mixed *given = mixed_argument(call, 0);
    onag_mixed *m = NULL;
    return take_mixed(call->ctx, function(call->ctx, &m, given, mixed_argument(call, 1)), &m);
}

/* The first argument if it is a loopy game, and else NULL. */
static const onag_loopy *loopy_or_null(const call *call)
{
    const value plain = value_plain(call->ctx, value_meant(call->values[0]));
    return is_loopy(plain) ? plain.held : NULL;
}

/* ---- Values ---- */

static value call_games(const call *call)
{
    onag_game_list *games = NULL;
    return take_games(call->ctx, onag_game_born_by(call->ctx, &games, count_argument(call, 0)),
                      &games);
}

static value call_outcome(const call *call)
{
    const value outcome = outcome_of(call->ctx, call->values[0]);
    return outcome.kind != VALUE_NONE ? outcome : wrong_argument(call, 0, "a game");
}

static value call_tiny(const call *call)
{
    const onag_loopy *g = loopy_or_null(call);
    onag_loopy *tiny = NULL;
    return g != NULL ? take_loopy(call->ctx, onag_loopy_tiny(call->ctx, &tiny, g), &tiny)
                     : transform(call, onag_mixed_tiny);
}

static value call_miny(const call *call)
{
    return loopy_or_null(call) != NULL ? value_negate(call->ctx, call_tiny(call))
                                       : transform(call, onag_mixed_miny);
}

static value named_loopy(onag_context *ctx, const char *name)
{
    onag_loopy *g = NULL;
    return take_loopy(ctx, onag_loopy_from_name(ctx, &g, name), &g);
}

static bool is_given_on(const call *call)
{
    return is_loopy(call->values[0]) &&
           holds(call->ev, OP_EQUAL, call->values[0], named_loopy(call->ctx, "on"));
}

/* The sums ^[n] rise to upon, and the powers fall to its degree. */
static value call_up_power(const call *call)
{
    if (is_given_on(call)) {
        onag_loopy *degree = NULL;
        const onag_loopy *upon = to_loopy(call->ctx, named_loopy(call->ctx, "upon"));
        return take_loopy(call->ctx, onag_loopy_degree(call->ctx, &degree, upon), &degree);
    }
    onag_game g = {0};
    return take_game(call->ctx, onag_game_up_power(call->ctx, &g, count_argument(call, 0)), &g);
}

static value call_up_sum(const call *call)
{
    if (is_given_on(call)) {
        return named_loopy(call->ctx, "upon");
    }
    onag_game g = {0};
    return take_game(call->ctx, onag_game_up_sum(call->ctx, &g, count_argument(call, 0)), &g);
}

static value call_grundy(const call *call)
{
    onag_context *ctx = call->ctx;
    if (call->values[0].kind == VALUE_MISERE) {
        return value_long(ctx, (long)misere_facts(ctx, call->values[0]).grundy);
    }
    onag_ordinal *size = NULL;
    const onag_mixed *m = mixed_argument(call, 0);
    if (m == NULL) {
        return NO_VALUE;
    }
    const value heap = take_ordinal(ctx, onag_mixed_to_heap(ctx, &size, m), &size);
    return recover(ctx, ONAG_DOMAIN)
               ? wrong_argument(call, 0, "a nimber, the value of an impartial game")
               : value_plain(ctx, heap);
}

static value call_brackets(const call *call)
{
    char *text = NULL;
    return take_text(call->ctx, onag_game_brackets(call->ctx, &text, game_argument(call, 0)),
                     &text);
}

/* ---- Temperature ---- */

static value stop_of(const call *call, onag_player first)
{
    const onag_loopy *g = loopy_or_null(call);
    if (g != NULL) {
        onag_loopy *stop = NULL;
        return take_loopy(call->ctx, onag_loopy_stop(call->ctx, &stop, g, first), &stop);
    }
    onag_number *x = NULL;
    return take_number(call->ctx, onag_mixed_stop(call->ctx, &x, mixed_argument(call, 0), first),
                       &x);
}

static value call_left_stop(const call *call)
{
    return stop_of(call, ONAG_LEFT);
}

static value call_right_stop(const call *call)
{
    return stop_of(call, ONAG_RIGHT);
}

static value call_mean(const call *call)
{
    return measure(call, onag_mixed_mean);
}

static value call_temperature(const call *call)
{
    return measure(call, onag_mixed_temperature);
}

static value call_thermograph(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_mixed *m = mixed_argument(call, 0);
    const char *in[3];
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        char *text = NULL;
        in[notation] =
            take_string(ctx, onag_mixed_thermograph_to_string(ctx, &text, m, notation), &text);
    }
    return value_thermograph(ctx, in, m);
}

static value call_cool(const call *call)
{
    return transform_by(call, onag_mixed_cool_by);
}

static value call_freeze(const call *call)
{
    return transform(call, onag_mixed_freeze);
}

static value call_heat(const call *call)
{
    return transform_by(call, onag_mixed_heat_by);
}

static value call_overheat(const call *call)
{
    onag_game g = game_argument(call, 0);
    const onag_game s = game_argument(call, 1);
    const onag_game t = game_argument(call, 2);
    return take_game(call->ctx, onag_game_overheat(call->ctx, &g, g, s, t), &g);
}

/* ---- Further theory ---- */

static value call_atomic_weight(const call *call)
{
    return apply_unary(call, onag_game_atomic_weight, game_argument(call, 0));
}

static value call_reduced(const call *call)
{
    return transform(call, onag_mixed_reduced);
}

static value incentives_of(const call *call, bool left, bool right)
{
    onag_context *ctx = call->ctx;
    onag_mixed_list *list = NULL;
    return take_mixed_list(
        ctx, onag_mixed_all_incentives(ctx, &list, mixed_argument(call, 0), left, right), &list);
}

static value call_incentives(const call *call)
{
    return incentives_of(call, true, true);
}

static value call_left_incentives(const call *call)
{
    return incentives_of(call, true, false);
}

static value call_right_incentives(const call *call)
{
    return incentives_of(call, false, true);
}

static value call_norton(const call *call)
{
    return apply_binary(call, onag_game_norton, game_argument(call, 0));
}

static value call_ordinal_sum(const call *call)
{
    return ordinal_sum_of(call->ctx, call->values[0], call->values[1]);
}

/* ---- Predicates ---- */

static value is_in_class(const call *call, onag_game_class kind)
{
    bool is_member = false;
    const onag_loopy *g = loopy_or_null(call);
    succeeded(call->ctx, g != NULL
                             ? onag_loopy_is_like(call->ctx, &is_member, g, kind)
                             : onag_mixed_is(call->ctx, &is_member, mixed_argument(call, 0), kind));
    return value_boolean(call->ctx, is_member);
}

static value call_is_infinitesimal(const call *call)
{
    return is_in_class(call, ONAG_GAME_INFINITESIMAL);
}

static value call_is_number(const call *call)
{
    return is_in_class(call, ONAG_GAME_NUMBER);
}

static value call_is_numberish(const call *call)
{
    return is_in_class(call, ONAG_GAME_NUMBERISH);
}

static value call_is_number_up_star(const call *call)
{
    return is_in_class(call, ONAG_GAME_NUMBER_UP_STAR);
}

static value call_is_number_tiny(const call *call)
{
    return is_in_class(call, ONAG_GAME_NUMBER_TINY);
}

static value call_is_even_tempered(const call *call)
{
    return is_in_class(call, ONAG_GAME_EVEN_TEMPERED);
}

static value call_is_odd_tempered(const call *call)
{
    return is_in_class(call, ONAG_GAME_ODD_TEMPERED);
}

static value call_is_integer(const call *call)
{
    return is_in_class(call, ONAG_GAME_INTEGER);
}

static value call_is_all_small(const call *call)
{
    return is_in_class(call, ONAG_GAME_ALL_SMALL);
}

static value call_is_impartial(const call *call)
{
    return is_in_class(call, ONAG_GAME_NIMBER);
}

static value call_is_switch(const call *call)
{
    return is_in_class(call, ONAG_GAME_SWITCH);
}

static const builtin functions[] = {
    {"games", "", 1, 1, PLAIN_ARGUMENTS, call_games, "games(n)",
     "every game born by day n, for n up to 3", "games(1)", "[-1, 0, *, 1]"},
    {"outcome", "OutcomeClass", 1, 1, PLAIN_ARGUMENTS, call_outcome, "outcome(G)",
     "who wins: L (Left), R (Right), P (the second player) or N (the first)", "outcome(^*)", "N"},
    {"tiny", "", 1, 1, PLAIN_ARGUMENTS, call_tiny, "tiny(G)", "the game {0 || 0 | -G}",
     "0 < tiny(2) < ^", "true"},
    {"miny", "", 1, 1, PLAIN_ARGUMENTS, call_miny, "miny(G)", "the game {G | 0 || 0}, or -tiny(G)",
     "miny(0)", "v"},
    {"up_power", "", 1, 1, PLAIN_ARGUMENTS, call_up_power, "up_power(n)",
     "the nth power of up, also written ^<2> and so on", "up_power(2)", "{0|v*}"},
    {"up_powers", "", 1, 1, PLAIN_ARGUMENTS, call_up_sum, "up_powers(n)",
     "the sum of the first n powers of up, also written ^[n]", "up_powers(2)", "{^|*}"},
    {"left_stop", "", 1, 1, PLAIN_ARGUMENTS, call_left_stop, "left_stop(G)",
     "the first number reached under best play when Left starts", "left_stop({3|{2|1}})", "3",
     .step = ONAG_STEP_LEFT_STOP},
    {"right_stop", "", 1, 1, PLAIN_ARGUMENTS, call_right_stop, "right_stop(G)",
     "the first number reached under best play when Right starts", "right_stop({3|{2|1}})", "2",
     .step = ONAG_STEP_RIGHT_STOP},
    {"mean", "", 1, 1, PLAIN_ARGUMENTS, call_mean, "mean(G)",
     "what each of many copies of G is worth", "mean({2|-1})", "1/2"},
    {"temperature", "", 1, 1, PLAIN_ARGUMENTS, call_temperature, "temperature(G)",
     "what a move in G is worth: -1 for an integer, -1/2^k for another number",
     "temperature({2|-1})", "3/2"},
    {"thermograph", "", 1, 1, PLAIN_ARGUMENTS, call_thermograph, "thermograph(G)",
     "the corners of the two walls, up to the mast from temperature -1, or from 0 if G is not "
     "short",
     "thermograph(+-1)",
     "left wall: 2 at t = -1, 0 from t = 1; right wall: -2 at t = -1, 0 from t = 1"},
    {"cool", "", 2, 2, PLAIN_ARGUMENTS, call_cool, "cool(G, t)",
     "G with a tax of t on each move, until it is frozen to its mean", "cool({2|-1}, 1)", "{1|0}"},
    {"freeze", "", 1, 1, PLAIN_ARGUMENTS, call_freeze, "freeze(G)",
     "G cooled by its own temperature; a number stays as it is", "freeze({2|-1})", "1/2*"},
    {"heat", "", 2, 2, PLAIN_ARGUMENTS, call_heat, "heat(G, t)",
     "G with a bonus of t on each move that is not in a number", "heat(^, 2)", "{2|{0|-4}}"},
    {"overheat", "", 3, 3, CANONICAL_ARGUMENTS, call_overheat, "overheat(G, s, t)",
     "G with each integer n replaced by n*s, and a bonus of t on each other move",
     "overheat(1/2, 1*, 1)", "{1|*}"},
    {"atomic_weight", "uppitiness", 1, 1, PLAIN_ARGUMENTS, call_atomic_weight, "atomic_weight(G)",
     "how many ups an all-small game is worth beside a remote star", "atomic_weight(^^*)", "2"},
    {"reduced", "ReducedCanonicalForm", 1, 1, PLAIN_ARGUMENTS, call_reduced, "reduced(G)",
     "the simplest game infinitesimally close to G", "reduced({2*|tiny(1)})", "{2|0}"},
    {"incentives", "", 1, 1, CANONICAL_ARGUMENTS, call_incentives, "incentives(G)",
     "the maximal gains of a move by either player", "incentives(^)", "[^*]"},
    {"left_incentives", "", 1, 1, CANONICAL_ARGUMENTS, call_left_incentives, "left_incentives(G)",
     "each Left option minus G", "left_incentives(^)", "[v]"},
    {"right_incentives", "", 1, 1, CANONICAL_ARGUMENTS, call_right_incentives,
     "right_incentives(G)", "G minus each Right option", "right_incentives({2|0})", "[{2|0}]"},
    {"norton", "NortonProduct", 2, 2, CANONICAL_ARGUMENTS, call_norton, "norton(G, U)",
     "Norton's product of G by the unit U", "norton(1/2, ^)", "{^^*|v*}"},
    {"ordinal_sum", "", 2, 2, ACTUAL_ARGUMENTS, call_ordinal_sum, "ordinal_sum(G, H)",
     "G : H, in which a move in G wipes out H", "ordinal_sum(*, 1)", "^*"},
    {"grundy", "NimValue", 1, 1, PLAIN_ARGUMENTS, call_grundy, "grundy(G)",
     "the size of the Nim heap that G equals", "grundy(*3 + *5)", "6"},
    {"brackets", "", 1, 1, PLAIN_ARGUMENTS, call_brackets, "brackets(G)",
     "the canonical form, with + for each { and - for each }", "brackets(^)", "++-++-+---"},
    {"is_number", "", 1, 1, PLAIN_ARGUMENTS, call_is_number, "is_number(G)",
     "whether G is a surreal number", "is_number({0|1})", "true"},
    {"is_integer", "", 1, 1, PLAIN_ARGUMENTS, call_is_integer, "is_integer(G)",
     "whether G is a finite integer", "is_integer({*|})", "true"},
    {"is_infinitesimal", "", 1, 1, PLAIN_ARGUMENTS, call_is_infinitesimal, "is_infinitesimal(G)",
     "whether G lies between -r and r for every positive real r", "is_infinitesimal(tiny(1))",
     "true"},
    {"is_numberish", "", 1, 1, PLAIN_ARGUMENTS, call_is_numberish, "is_numberish(G)",
     "whether the two stops of G are equal", "is_numberish(1*)", "true"},
    {"is_all_small", "", 1, 1, CANONICAL_ARGUMENTS, call_is_all_small, "is_all_small(G)",
     "whether, throughout G, both players can move or neither can", "is_all_small(tiny(1))",
     "false"},
    {"is_impartial", "IsNimber", 1, 1, PLAIN_ARGUMENTS, call_is_impartial, "is_impartial(G)",
     "whether G equals a nimber", "is_impartial(*2)", "true"},
    {"is_number_up_star", "", 1, 1, PLAIN_ARGUMENTS, call_is_number_up_star, "is_number_up_star(G)",
     "whether G is a number plus ups plus a nimber", "is_number_up_star({1|1^})", "true"},
    {"is_number_tiny", "", 1, 1, PLAIN_ARGUMENTS, call_is_number_tiny, "is_number_tiny(G)",
     "whether G is a number, or a number plus a tiny or miny of a positive size",
     "is_number_tiny({1||1|0})", "true"},
    {"is_switch", "", 1, 1, PLAIN_ARGUMENTS, call_is_switch, "is_switch(G)",
     "whether G is its own negative, and not a nimber", "is_switch({1*|-1*})", "true"},
    {"is_even_tempered", "", 1, 1, PLAIN_ARGUMENTS, call_is_even_tempered, "is_even_tempered(G)",
     "whether every play takes an even number of moves to reach a number",
     "is_even_tempered({1*|*})", "true"},
    {"is_odd_tempered", "", 1, 1, PLAIN_ARGUMENTS, call_is_odd_tempered, "is_odd_tempered(G)",
     "whether every play takes an odd number of moves to reach a number", "is_odd_tempered(+-1)",
     "true"},
};

const builtin_area game_builtins = BUILTIN_AREA("games", functions);
