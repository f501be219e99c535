/* The order of stoppers, and their stops. */
#include "games/loopy/workspace.h"

#include "base/budget.h"
#include "base/memory.h"

/* ---- Stops ---- */

#define BEING_FOUND UINT32_MAX

static node_id stop_of(workspace *w, node_id n, onag_player first)
{
    return node_is_short(n) ? game_stop(w->ctx, n, first) : node_at(w, n)->stops[first];
}

static bool stop_is_less(const workspace *w, node_id x, node_id y)
{
    return x != y && (x == NODE_OFF || y == NODE_ON ||
                      (node_is_short(x) && node_is_short(y) && game_le(w->ctx, x, y)));
}

/* BEING_FOUND if alternating play can go on for ever. */
static node_id find_stop(workspace *w, node_id n, onag_player first)
{
    if (stop_of(w, n, first) != NO_GAME || !stack_check(w->ctx)) {
        return failed(w->ctx) ? BEING_FOUND : stop_of(w, n, first);
    }
    node_at(w, n)->stops[first] = BEING_FOUND;
    node_id best = first == ONAG_LEFT ? NODE_OFF : NODE_ON;
    const game_span options = node_options(w, n, first);
    for (size_t i = 0; i < options.count; i++) {
        const node_id stop = find_stop(w, options.items[i], opponent(first));
        if (stop == BEING_FOUND) {
            return stop;
        }
        if (first == ONAG_LEFT ? stop_is_less(w, best, stop) : stop_is_less(w, stop, best)) {
            best = stop;
        }
    }
    return node_at(w, n)->stops[first] = best;
}

bool find_stops(workspace *w, node_id first)
{
    const node_id end = first + (node_id)(shelf_of(w, first)->count - node_index(first));
    bool are_stoppers = true;
    bool has_number = false;
    for (node_id n = first; n < end && are_stoppers; n++) {
        const node_id left = find_stop(w, n, ONAG_LEFT);
        const node_id right = find_stop(w, n, ONAG_RIGHT);
        are_stoppers = left != BEING_FOUND && right != BEING_FOUND;
        has_number = has_number || stop_is_less(w, left, right);
    }
    for (node_id n = first; n < end && (has_number || !are_stoppers); n++) {
        node_at(w, n)->stops[ONAG_LEFT] = node_at(w, n)->stops[ONAG_RIGHT] = NO_GAME;
    }
    return are_stoppers;
}

/* ---- The definition ---- */

/* Whether Left has a move in b - a after which she can always reply. */
static bool has_reply(workspace *w, node_id a, node_id b)
{
    const game_span in_b = node_options(w, b, ONAG_LEFT);
    for (size_t i = 0; i < in_b.count; i++) {
        if (node_le(w, a, in_b.items[i])) {
            return true;
        }
    }
    const game_span in_a = node_options(w, a, ONAG_RIGHT);
    for (size_t i = 0; i < in_a.count; i++) {
        if (node_le(w, in_a.items[i], b)) {
            return true;
        }
    }
    return false;
}

static bool answers(workspace *w, node_id a, node_id b)
{
    return node_is_short(a) && node_is_short(b) ? !game_le(w->ctx, b, a) : has_reply(w, a, b);
}

static bool answers_every_move(workspace *w, node_id a, node_id b)
{
    const game_span in_a = node_options(w, a, ONAG_LEFT);
    for (size_t i = 0; i < in_a.count; i++) {
        if (!answers(w, in_a.items[i], b)) {
            return false;
        }
    }
    const game_span in_b = node_options(w, b, ONAG_RIGHT);
    for (size_t i = 0; i < in_b.count; i++) {
        if (!answers(w, a, in_b.items[i])) {
            return false;
        }
    }
    return true;
}

/* ---- Its greatest fixed point ----
 *
 * A pair is assumed to be in order while it is examined. A failure under such assumptions is final,
 * and a success is final once it relies on no earlier one. */

/* A verdict from ASSUMED on also gives the place of the assumption. */
enum { UNKNOWN, HOLDS, FAILS, ASSUMED };

/* Twice the index of a verdict, plus one if it is among the drafts'. */
typedef uint64_t verdict_place;

static uint32_t *verdict_at(workspace *w, verdict_place place)
{
    return &(place % 2 != 0 ? &w->drafts : &w->stored)->verdicts[place / 2];
}

static bool find_verdict(workspace *w, verdict_place *place, node_id a, node_id b)
{
    const bool has_draft = node_is_vertex(a) || node_is_vertex(b);
    shelf *home = has_draft ? &w->drafts : &w->stored;
    const uint64_t key = (uint64_t)a << 32U | b;
    if (table_get(&home->pairs, key, place)) {
        return true;
    }
    const size_t index = home->pairs.count;
    *place = 2 * index + has_draft;
    if (!mem_reserve(w->ctx, &home->verdicts, &home->verdict_capacity, index + 1,
                     sizeof(uint32_t))) {
        return false;
    }
    home->verdicts[index] = UNKNOWN;
    return table_add(w->ctx, &home->pairs, key, *place);
}

static uint32_t verdict_of_stops(workspace *w, node_id a, node_id b)
{
    const node_id a_left = stop_of(w, a, ONAG_LEFT);
    const node_id b_right = stop_of(w, b, ONAG_RIGHT);
    if (a_left == NO_GAME || b_right == NO_GAME) {
        return UNKNOWN;
    }
    if (stop_is_less(w, a_left, b_right)) {
        return HOLDS;
    }
    return stop_is_less(w, stop_of(w, b, ONAG_LEFT), a_left) ||
                   stop_is_less(w, b_right, stop_of(w, a, ONAG_RIGHT))
               ? FAILS
               : UNKNOWN;
}

static bool examine(workspace *w, verdict_place place, node_id a, node_id b)
{
    const size_t own = w->assumed_count;
    if (!stack_check(w->ctx) ||
        !mem_reserve(w->ctx, &w->assumed, &w->assumed_capacity, own + 1, sizeof place)) {
        return false;
    }
    w->assumed[w->assumed_count++] = place;
    *verdict_at(w, place) = ASSUMED + (uint32_t)own;
    const size_t relied_on_before = w->first_relied_on;
    w->first_relied_on = own;
    const bool holds = answers_every_move(w, a, b);
    const bool is_final = !holds || w->first_relied_on == own;
    while (is_final && w->assumed_count > own) {
        *verdict_at(w, w->assumed[--w->assumed_count]) = holds ? HOLDS : UNKNOWN;
    }
    if (!holds) {
        *verdict_at(w, place) = FAILS;
    }
    if (is_final || relied_on_before < w->first_relied_on) {
        w->first_relied_on = relied_on_before;
    }
    return holds;
}

bool node_le(workspace *w, node_id a, node_id b)
{
    if (a == b || a == NODE_OFF || b == NODE_ON) {
        return true;
    }
    if (node_is_short(a) && node_is_short(b)) {
        return game_le(w->ctx, a, b);
    }
    verdict_place place = 0;
    if (failed(w->ctx) || !find_verdict(w, &place, a, b)) {
        return false;
    }
    uint32_t *verdict = verdict_at(w, place);
    if (*verdict == UNKNOWN) {
        *verdict = verdict_of_stops(w, a, b);
    }
    if (*verdict >= ASSUMED && *verdict - ASSUMED < w->first_relied_on) {
        w->first_relied_on = *verdict - ASSUMED;
    }
    return *verdict == UNKNOWN ? examine(w, place, a, b) : *verdict != FAILS;
}
