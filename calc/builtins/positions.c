/* Positions of rulesets, and their moves. */
#include "calc/eval/call.h"

#include "base/budget.h"
#include "base/table.h"
#include "calc/builtins/boards.h"
#include "calc/value/long_nim.h"

#include <string.h>
#include <strings.h>

/* Each function that makes a position is named after its ruleset. */
static value position_from(const call *call, const char *board)
{
    onag_position *p = NULL;
    return take_position(call->ctx,
                         onag_position_from_board(call->ctx, &p, call->builtin->name, board), &p);
}

static value call_written(const call *call)
{
    return position_from(call, text_argument(call, 0));
}

static value call_written_or_size(const call *call)
{
    if (call->count == 1) {
        return call->values[0].kind == VALUE_TEXT
                   ? call_written(call)
                   : wrong_argument(call, 0, "a board in quotes, or rows and columns");
    }
    const size_t rows = call->count == 0 ? 3 : count_argument(call, 0);
    const size_t columns = call->count == 0 ? 3 : count_argument(call, 1);
    onag_position *p = NULL;
    return take_position(
        call->ctx, onag_position_from_size(call->ctx, &p, call->builtin->name, rows, columns), &p);
}

static value call_nim(const call *call)
{
    const bool is_list = call->count == 1 && call->values[0].kind == VALUE_LIST;
    if (!is_list) {
        return value_nim(call->ctx, call->values, call->count);
    }
    const value_list *heaps = list_argument(call, 0);
    return heaps != NULL ? value_nim(call->ctx, heaps->items, heaps->count) : NO_VALUE;
}

static value call_graph_game(const call *call)
{
    text_buffer board = text_start(call->ctx);
    const char *arcs = text_argument(call, 0);
    text_printf(&board, "%s @%s", arcs, text_argument(call, 1));
    return position_from(call, text_to_pool(&board));
}

static value call_colouring(const call *call)
{
    text_buffer board = text_start(call->ctx);
    text_append(&board, text_argument(call, 0));
    if (call->count > 1) {
        text_printf(&board, " @%s", text_argument(call, 1));
    }
    return position_from(call, text_to_pool(&board));
}

/* The text that builds the position, which also stands for it. */
static value move_to(onag_context *ctx, const onag_position *p)
{
    char *written = NULL;
    const char *text = take_string(ctx, onag_position_to_string(ctx, &written, p), &written);
    return value_text_for(value_text(ctx, text), value_holding(ctx, VALUE_POSITION, p));
}

static value as_move(onag_context *ctx, value v)
{
    if (v.kind != VALUE_LONG_NIM) {
        return move_to(ctx, to_position(ctx, v));
    }
    text_buffer text = text_start(ctx);
    value_write_exact(&text, v);
    return value_text_for(value_text(ctx, text_to_pool(&text)), v);
}

static value call_as_move(const call *call)
{
    return as_move(call->ctx, value_meant(call->values[0]));
}

typedef onag_status moves_fn(onag_context *ctx, onag_position_list **out, const onag_position *p,
                             onag_player player);

/* Adds the text of a move, unless `seen` finds it in the list. */
static void add_move(onag_context *ctx, value_list *texts, hash_table *seen, value position)
{
    const size_t mark = pool_mark(ctx);
    const value move = as_move(ctx, position);
    const char *text = to_text(ctx, move);
    const uint64_t hash = hash_bytes(text, strlen(text));
    bool is_new = true;
    uint64_t index = 0;
    for (size_t cursor = 0; is_new && table_next(seen, hash, &cursor, &index);) {
        is_new = strcmp(to_text(ctx, texts->items[index]), text) != 0;
    }
    if (is_new && value_list_push(ctx, texts, move)) {
        table_add(ctx, seen, hash, texts->count - 1);
    }
    pool_drain(ctx, mark);
}

static const value_list *find_moves(onag_context *ctx, moves_fn *find, value v, onag_player player)
{
    value_list *found = value_list_new(ctx);
    if (v.kind == VALUE_LONG_NIM && find == onag_position_moves) {
        fail(ctx, ONAG_UNSUPPORTED, "%s has infinitely many moves", value_quote(ctx, v));
    } else if (v.kind == VALUE_LONG_NIM) {
        long_nim_winning_moves(ctx, found, v, player);
    } else {
        onag_position_list *moves = NULL;
        succeeded(ctx, find(ctx, &moves, to_position(ctx, v), player));
        for (size_t i = 0; i < onag_position_list_count(moves) && budget_poll(ctx); i++) {
            value_list_push(ctx, found,
                            value_holding(ctx, VALUE_POSITION, onag_position_list_get(moves, i)));
        }
        onag_position_list_release(ctx, moves);
    }
    return found;
}

static bool names_player(const call *call, const char *name)
{
    if (call->count == 1) {
        return true;
    }
    const char *given = call->values[1].kind == VALUE_TEXT ? text_argument(call, 1) : "";
    return strcasecmp(given, name) == 0 || (strlen(given) == 1 && fold_case(*given) == *name);
}

static value list_moves(const call *call, moves_fn *find)
{
    onag_context *ctx = call->ctx;
    const bool is_wanted[] = {names_player(call, "left"), names_player(call, "right")};
    if (!is_wanted[ONAG_LEFT] && !is_wanted[ONAG_RIGHT]) {
        return fail_at(call->ev, call->tree, ONAG_DOMAIN, "the player is \"left\" or \"right\"");
    }
    const value from = nimber_as_heap(ctx, value_meant(call->values[0]));
    value_list *texts = value_list_new(ctx);
    hash_table seen = {0};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT && texts != NULL; player++) {
        const value_list *found = is_wanted[player] ? find_moves(ctx, find, from, player) : NULL;
        for (size_t i = 0; found != NULL && i < found->count && budget_poll(ctx); i++) {
            add_move(ctx, texts, &seen, found->items[i]);
        }
    }
    table_clear(ctx, &seen);
    return value_of_list(ctx, texts);
}

static value call_moves(const call *call)
{
    return list_moves(call, onag_position_moves);
}

static value call_winning_moves(const call *call)
{
    return list_moves(call, onag_position_winning_moves);
}

static const builtin functions[] = {
    {"nim", "", 0, ANY_COUNT, PLAIN_ARGUMENTS, call_nim, "nim(a, b, ...)",
     "Nim with heaps of any ordinal size, given one by one or as a list", "nim(3, 4, 5)", "*2"},
    {"hackenbush", "", 1, 1, PLAIN_ARGUMENTS, call_written, "hackenbush(TEXT)",
     "a stalk of blue, red and green edges, or edges between vertices with 0 the ground",
     "[hackenbush(\"BRR\"), hackenbush(\"0-1:G 1-2:G 2-0:G\")]", "[1/4, *]"},
    {"domineering", "", 1, 2, PLAIN_ARGUMENTS, call_written_or_size, "domineering(rows, columns)",
     "Domineering on an empty board, or on rows of . and #; Left plays vertically",
     "[domineering(2, 2), domineering(\"..|.#\")]", "[+-1, *]"},
    {"minichess", "", 0, 2, PLAIN_ARGUMENTS, call_written_or_size, "minichess(BOARD)",
     "pawns W and B, on a board or from the usual start on rows and columns (3 by 3); White is "
     "Left",
     "minichess(\"BBBBB|.....|WWWWW\")", "*"},
    {"graph_game", "", 2, 2, PLAIN_ARGUMENTS, call_graph_game, "graph_game(ARCS, START)",
     "a token on a directed graph with blue, red and green arcs, which may have cycles",
     "graph_game(\"a>b:B b>c:R a>c:G\", \"a\")", "*"},
    {"toads_and_frogs", "", 1, 1, PLAIN_ARGUMENTS, call_written, "toads_and_frogs(STRIP)",
     "Toads and Frogs; toads are Left's and move right", "toads_and_frogs(\"TTT..FFF\")", "+-1/8"},
    {"clobber", "", 1, 2, PLAIN_ARGUMENTS, call_written_or_size, "clobber(BOARD)",
     "Clobber on a board, or chequered on rows and columns; x is Left's", "clobber(\"xxo\")", "^"},
    {"amazons", "", 1, 1, PLAIN_ARGUMENTS, call_written, "amazons(BOARD)",
     "Amazons; x is Left's and # is blocked", "amazons(\"x..o\")", "+-1"},
    {"fox_and_geese", "", 1, 1, PLAIN_ARGUMENTS, call_written, "fox_and_geese(BOARD)",
     "wolf and sheep: Left's geese G step diagonally down, and Right's fox F diagonally either way",
     "fox_and_geese(\"G.G.|....|..F.\")", "over"},
    {"cram", "", 1, 2, PLAIN_ARGUMENTS, call_written_or_size, "cram(rows, columns)",
     "Domineering in which both may place either way, on an empty board or on rows of . and #",
     "[cram(3, 4), cram(\"....\")]", "[*, *2]"},
    {"col", "", 1, 2, PLAIN_ARGUMENTS, call_colouring, "col(EDGES, LETTERS)",
     "colouring a graph so that neighbours differ; a letter L or R keeps a vertex for that player",
     "col(\"0-1\", \"L.\")", "1/2"},
    {"snort", "", 1, 2, PLAIN_ARGUMENTS, call_colouring, "snort(EDGES, LETTERS)",
     "colouring a graph so that no neighbours differ; the letters are optional, as for col",
     "snort(\"0-1 1-2\")", "+-2"},
    {"toppling_dominoes", "", 1, 1, PLAIN_ARGUMENTS, call_written, "toppling_dominoes(ROW)",
     "a row of blue, red and green dominoes, each of which topples all those on one side",
     "toppling_dominoes(\"BBBRB\")", "{2|1}"},
    {"moves", "", 1, 2, PLAIN_ARGUMENTS, call_moves, "moves(P, \"left\")",
     "the positions that a player, or either, can move to, each also the text that builds it",
     "moves(toads_and_frogs(\"T.F\"), \"right\")", "[\"toads_and_frogs(\\\"TF.\\\")\"]"},
    {"winning_moves", "", 1, 2, PLAIN_ARGUMENTS, call_winning_moves, "winning_moves(P, \"left\")",
     "those of the moves that win", "winning_moves(nim(3, 4, 5))", "[\"nim(1, 4, 5)\"]"},
    {"as_move", "", 1, 1, PLAIN_ARGUMENTS, call_as_move, "as_move(P)",
     "a position as an item of moves: the text that builds it, which also stands for it",
     "as_move(nim(1, 4, 5)) == winning_moves(nim(3, 4, 5))[1]", "true"},
    {"summands", "", 1, 1, PLAIN_ARGUMENTS, call_summands, "summands(P)",
     "the positions that P is the sum of", "summands(nim(1, 2) - hackenbush(\"BR\"))",
     "[*3, -1/2]"},
    {"ruleset", "", 1, 1, PLAIN_ARGUMENTS, call_ruleset, "ruleset(P)",
     "the name of the rules of a single board; empty for any other position", "ruleset(cram(2, 2))",
     "cram"},
    {"board", "", 1, 1, PLAIN_ARGUMENTS, call_board, "board(P)",
     "what stands on a single board: its heaps, its rows of squares, or its vertices and its edges",
     "board(clobber(\"x.o\"))", "[[\"blue stone\", \"\", \"red stone\"]]"},
};

const builtin_area position_builtins = BUILTIN_AREA("positions", functions);
