/* Loopy games. */
#include "calc/value/loopy.h"

#include "base/budget.h"
#include "base/table.h"
#include "calc/eval/call.h"

#include <string.h>

/* NULL after a failure. */
static const onag_loopy *loopy_argument(const call *call, size_t index)
{
    if (!stands_for_game(value_meant(call->values[index]))) {
        wrong_argument(call, index, "a game");
    }
    return to_loopy(call->ctx, call->values[index]);
}

/* ---- Making games ---- */

/* The library knows each constant by the same name. */
static value call_named(const call *call)
{
    onag_loopy *g = NULL;
    return take_loopy(call->ctx, onag_loopy_from_name(call->ctx, &g, call->builtin->name), &g);
}

static value call_pass(const call *call)
{
    return failed(call->ctx) ? NO_VALUE : (value){.kind = VALUE_PASS};
}

static value call_sided(const call *call)
{
    if (call->values[0].kind == VALUE_BOOLEAN || call->values[1].kind == VALUE_BOOLEAN) {
        return fail_at(call->ev, call->tree, ONAG_SYNTAX,
                       "& joins the sides of a loopy game; for truth values, write 'and'");
    }
    const onag_loopy *onside = loopy_argument(call, 0);
    const onag_loopy *offside = loopy_argument(call, 1);
    onag_loopy *g = NULL;
    return take_loopy(call->ctx, onag_loopy_from_sides(call->ctx, &g, onside, offside), &g);
}

/* ---- Lists of vertices ---- */

typedef struct vertex_rows {
    const call *call;
    hash_table places; /* from the hash of a name to its argument */
} vertex_rows;

static value part_of_row(const vertex_rows *self, size_t place, size_t part)
{
    return list_item(self->call->ctx, self->call->values[place], part);
}

static bool find_row(const vertex_rows *self, uint64_t *place, const char *name)
{
    const uint64_t hash = hash_bytes(name, strlen(name));
    for (size_t cursor = 0; table_next(&self->places, hash, &cursor, place);) {
        if (strcmp(to_text(self->call->ctx, part_of_row(self, *place, 0)), name) == 0) {
            return true;
        }
    }
    return false;
}

/* Returns its number of moves. */
static size_t index_row(vertex_rows *self, size_t place)
{
    const call *call = self->call;
    const value_list *given =
        list_length(call->values[place]) == 3 ? list_argument(call, place) : NULL;
    const value *row = given != NULL ? given->items : NULL;
    if (row == NULL || row[0].kind != VALUE_TEXT || row[1].kind != VALUE_LIST ||
        row[2].kind != VALUE_LIST) {
        wrong_argument(call, place, "each vertex as [\"name\", [Left's options], [Right's]]");
        return 0;
    }
    const char *name = to_text(call->ctx, row[0]);
    uint64_t earlier = 0;
    if (find_row(self, &earlier, name)) {
        fail_at(call->ev, call->tree->children[place], ONAG_DOMAIN, "two vertices are called %s",
                value_quote(call->ctx, row[0]));
    }
    table_add(call->ctx, &self->places, hash_bytes(name, strlen(name)), place);
    return list_length(row[1]) + list_length(row[2]);
}

static onag_loopy_move move_to(const vertex_rows *self, size_t from, onag_player player,
                               value option)
{
    const call *call = self->call;
    uint64_t to = from;
    if (option.kind != VALUE_PASS && value_meant(option).kind != VALUE_TEXT) {
        return (onag_loopy_move){from, player, 0, to_loopy(call->ctx, option)};
    }
    if (option.kind == VALUE_TEXT && !find_row(self, &to, to_text(call->ctx, option))) {
        fail_at(call->ev, call->tree->children[from], ONAG_DOMAIN, "no vertex is called %s",
                value_quote(call->ctx, option));
    }
    return (onag_loopy_move){from, player, (size_t)to, NULL};
}

static value call_loopy(const call *call)
{
    onag_context *ctx = call->ctx;
    vertex_rows rows = {call, {0}};
    size_t count = 0;
    for (size_t v = 0; v < call->count && budget_poll(ctx); v++) {
        count += index_row(&rows, v);
    }
    onag_loopy_move *moves = pool_array(ctx, count, sizeof *moves);
    count = 0;
    for (size_t list = 0; list < 2 * call->count && !failed(ctx); list++) {
        const value options = part_of_row(&rows, list / 2, 1 + list % 2);
        for (size_t i = 0; i < list_length(options) && budget_poll(ctx); i++) {
            moves[count++] =
                move_to(&rows, list / 2, (onag_player)(list % 2), list_item(ctx, options, i));
        }
    }
    table_clear(ctx, &rows.places);
    onag_loopy *g = NULL;
    return take_loopy(ctx, onag_loopy_from_moves(ctx, &g, moves, count), &g);
}

/* ---- Sides ---- */

/* A game that must end is its own side, whatever its stops. */
static value side_of(const call *call, value v, onag_player winner)
{
    onag_context *ctx = call->ctx;
    v = value_plain(ctx, value_meant(v));
    if (!is_loopy(v)) {
        return stands_for_game(v) ? v : wrong_argument(call, 0, "a game");
    }
    onag_loopy *g = NULL;
    return take_loopy(ctx, onag_loopy_side(ctx, &g, v.held, winner), &g);
}

static value call_onside(const call *call)
{
    return side_of(call, call->values[0], ONAG_LEFT);
}

static value call_offside(const call *call)
{
    return side_of(call, call->values[0], ONAG_RIGHT);
}

static value sum_of_arguments(const call *call)
{
    return value_operate(call->ctx, OP_ADD, call->values[0], call->values[1]);
}

static value call_upsum(const call *call)
{
    return side_of(call, sum_of_arguments(call), ONAG_LEFT);
}

static value call_downsum(const call *call)
{
    return side_of(call, sum_of_arguments(call), ONAG_RIGHT);
}

/* A number or game in which play must end, whatever its stops. */
static bool has_ender(const call *call)
{
    const value plain = value_plain(call->ctx, value_meant(call->values[0]));
    return stands_for_game(plain) && !is_loopy(plain);
}

static value call_degree(const call *call)
{
    if (has_ender(call)) {
        return value_long(call->ctx, 0);
    }
    onag_loopy *g = NULL;
    return take_loopy(call->ctx, onag_loopy_degree(call->ctx, &g, loopy_argument(call, 0)), &g);
}

/* ---- Predicates ---- */

static value is_in_class(const call *call, onag_loopy_class kind)
{
    bool is_member = false;
    succeeded(call->ctx, onag_loopy_is(call->ctx, &is_member, loopy_argument(call, 0), kind));
    return value_boolean(call->ctx, is_member);
}

/* For a class that holds every game that must end. */
static value is_in_wide_class(const call *call, onag_loopy_class kind)
{
    return has_ender(call) ? value_boolean(call->ctx, true) : is_in_class(call, kind);
}

static value call_is_loopfree(const call *call)
{
    return is_in_wide_class(call, ONAG_LOOPY_SHORT);
}

static value call_is_stopper(const call *call)
{
    return is_in_wide_class(call, ONAG_LOOPY_STOPPER);
}

static value call_is_stopper_sided(const call *call)
{
    return is_in_wide_class(call, ONAG_LOOPY_SIDED);
}

static value call_is_plumtree(const call *call)
{
    return is_in_wide_class(call, ONAG_LOOPY_PLUMTREE);
}

static value call_is_pseudonumber(const call *call)
{
    return is_in_class(call, ONAG_LOOPY_PSEUDONUMBER);
}

static value call_is_idempotent(const call *call)
{
    return is_in_class(call, ONAG_LOOPY_IDEMPOTENT);
}

#define CONSTANT(name, help, example, result)                                                      \
    {                                                                                              \
        name, "", 0, 0, PLAIN_ARGUMENTS, call_named, name, help, example, result                   \
    }

static const builtin functions[] = {
    {"pass", "", 0, 0, PLAIN_ARGUMENTS, call_pass, "pass",
     "in braces, a move that leaves the game as it is", "{0|pass}", "over"},
    CONSTANT("on", "{pass|}, the greatest game", "on + 1", "on"),
    CONSTANT("off", "{|pass}, the least game", "on + off", "dud"),
    CONSTANT("over", "{0|pass}, above every short infinitesimal", "^1000 < over < 1/1024", "true"),
    CONSTANT("under", "{pass|0}, the negative of over", "over + under", "over & under"),
    CONSTANT("upon", "{pass|*}", "{0, pass|0}", "upon*"),
    CONSTANT("dud", "{pass|pass}, which draws any sum", "outcome(dud + 100)", "D"),
    CONSTANT("hot", "{on|off}, which the first player wins beside any short game",
             "outcome(hot + 100)", "N"),
    CONSTANT("ono", "{on|0}", "-ono", "oof"),
    CONSTANT("oof", "{0|off}", "{0|oof}", "tiny(on)"),
    CONSTANT("hi", "{on|oof}", "-hi", "lo"),
    CONSTANT("lo", "{ono|off}", "left(lo)", "[ono]"),
    CONSTANT("ace", "{0|tiny(on)}", "ace + ace", "deuce"),
    CONSTANT("deuce", "two aces", "deuce + ace", "trey"),
    CONSTANT("trey", "three aces", "right(trey)", "[deuce]"),
    CONSTANT("tis", "{tisn|}", "tis", "1 & 0"),
    CONSTANT("tisn", "{|tis}", "outcome(tisn)", "PCheck"),
    {"loopy", "", 1, ANY_COUNT, PLAIN_ARGUMENTS, call_loopy, "loopy([\"a\", LEFT, RIGHT], ...)",
     "the game at the first of these vertices, whose options are games or the names of vertices",
     "loopy([\"a\", [1], [\"b\"]], [\"b\", [1], [\"a\"]])", "1 + over"},
    {"sided", "", 2, 2, PLAIN_ARGUMENTS, call_sided, "sided(G, H)",
     "G & H, which has the onside of G and the offside of H", "sided(on, off)", "dud"},
    {"onside", "", 1, 1, PLAIN_ARGUMENTS, call_onside, "onside(G)",
     "the stopper that G equals if Left wins endless play", "onside(over + under)", "over"},
    {"offside", "", 1, 1, PLAIN_ARGUMENTS, call_offside, "offside(G)",
     "the stopper that G equals if Right wins endless play", "offside(tis)", "0"},
    {"upsum", "", 2, 2, PLAIN_ARGUMENTS, call_upsum, "upsum(G, H)", "the onside of G + H",
     "upsum(on, off)", "on"},
    {"downsum", "", 2, 2, PLAIN_ARGUMENTS, call_downsum, "downsum(G, H)", "the offside of G + H",
     "downsum(on, off)", "off"},
    {"degree", "", 1, 1, PLAIN_ARGUMENTS, call_degree, "degree(G)",
     "how loopy G is: the onside of G - G", "degree(1 + under)", "over"},
    {"is_stopper", "", 1, 1, PLAIN_ARGUMENTS, call_is_stopper, "is_stopper(G)",
     "whether G equals a game with no endless run of alternating moves", "is_stopper(dud)",
     "false"},
    {"is_stopper_sided", "", 1, 1, PLAIN_ARGUMENTS, call_is_stopper_sided, "is_stopper_sided(G)",
     "whether both sides of G are stoppers", "is_stopper_sided(dud)", "true"},
    {"is_loopfree", "", 1, 1, PLAIN_ARGUMENTS, call_is_loopfree, "is_loopfree(G)",
     "whether G equals a game that must end", "is_loopfree({pass|1})", "false"},
    {"is_plumtree", "", 1, 1, PLAIN_ARGUMENTS, call_is_plumtree, "is_plumtree(G)",
     "whether the only cycles in the sides of G are passes", "is_plumtree(upon)", "true"},
    {"is_pseudonumber", "", 1, 1, PLAIN_ARGUMENTS, call_is_pseudonumber, "is_pseudonumber(G)",
     "whether G is on, off, a dyadic, or one plus over or under", "is_pseudonumber(2 + over)",
     "true"},
    {"is_idempotent", "", 1, 1, PLAIN_ARGUMENTS, call_is_idempotent, "is_idempotent(G)",
     "whether G + G is G", "is_idempotent(upon)", "false"},
};

const builtin_area loopy_builtins = BUILTIN_AREA("loopy games", functions);
