/* Misère canonical forms. */
#include "calc/value/misere.h"
#include "calc/eval/call.h"
#include "calc/eval/conway.h"

/* The argument keeps its moves: *2 + *2 is not 0 here. */
static value misere_argument(const call *call)
{
    const node *written = call->tree->children[0];
    const onag_misere g = to_misere(call->ctx, evaluate_in(call->ev, &impartial_mode, written));
    locate(call->ev, written->at);
    return value_misere(call->ctx, g);
}

static value call_misere_games(const call *call)
{
    onag_misere_list *games = NULL;
    return take_misere_list(
        call->ctx, onag_misere_born_by(call->ctx, &games, count_argument(call, 0)), &games);
}

static value call_misere_grundy(const call *call)
{
    return value_long(call->ctx,
                      (long)misere_facts(call->ctx, misere_argument(call)).misere_grundy);
}

static value call_options(const call *call)
{
    onag_context *ctx = call->ctx;
    const value g = call->values[0];
    return g.kind == VALUE_MISERE
               ? value_of_list(ctx, options_of(ctx, g, ONAG_LEFT))
               : wrong_argument(call, 0, "a misere form (other games have left, right and moves)");
}

static value call_genus(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_misere g = to_misere(ctx, misere_argument(call));
    const char *in[3];
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        char *text = NULL;
        in[notation] = take_string(ctx, onag_misere_genus(ctx, &text, g, notation), &text);
    }
    return value_report(ctx, in[ONAG_ASCII], in[ONAG_UNICODE], in[ONAG_LATEX]);
}

static value call_is_tame(const call *call)
{
    onag_context *ctx = call->ctx;
    bool is_tame = false;
    succeeded(ctx, onag_misere_is_tame(ctx, &is_tame, to_misere(ctx, misere_argument(call))));
    return value_boolean(ctx, is_tame);
}

static const builtin functions[] = {
    {"misere", "MisereCanonicalForm", 1, 1, UNEVALUATED_ARGUMENTS, misere_argument, "misere(G)",
     "the misere canonical form of an impartial form or position, of a heap of Nim by its size, or "
     "of a list of options",
     "misere(nim(2, 2))", "misere([2, 3])"},
    {"misere_games", "", 1, 1, PLAIN_ARGUMENTS, call_misere_games, "misere_games(n)",
     "every misere form born by day n, for n up to 5", "misere_games(3)",
     "[misere(0), misere(1), misere(2), misere([2]), misere(3)]"},
    {"misere_grundy", "MisereNimValue", 1, 1, UNEVALUATED_ARGUMENTS, call_misere_grundy,
     "misere_grundy(G)", "the heap of Nim whose sum with G the first player loses in misere play",
     "misere_grundy(nim(1, 1))", "1"},
    {"options", "", 1, 1, PLAIN_ARGUMENTS, call_options, "options(G)",
     "the options of a misere form, which both players have", "options(2*misere(2))",
     "[misere(2), misere(3)]"},
    {"genus", "", 1, 1, UNEVALUATED_ARGUMENTS, call_genus, "genus(G)",
     "the nim value, and above it the misere nim values beside 0, 1, 2, ... heaps of two; the last "
     "two repeat",
     "genus(octal(\"0.77\", 5))", "4^146"},
    {"is_tame", "", 1, 1, UNEVALUATED_ARGUMENTS, call_is_tame, "is_tame(G)",
     "whether the misere form of G and all its followers have the genus of a position of Nim",
     "is_tame(octal(\"0.77\", 4))", "true"},
};

const builtin_area misere_builtins = BUILTIN_AREA("misere play", functions);
