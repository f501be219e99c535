/* Two forms are identical if they have the same options. Two games are equal unless a Left option
 * of one is at least the other, or a Right option at most the other. So each option needs one of:
 *   a partner: an option of the other side, on the same side of the bar, that is the same;
 *   a reply that leads to the other side, as x.L - x.L does from x.L - x;
 *   among numbers, to be no better than some option of the other side, or short of that side. */
#include "proof/induction/induction.h"

#include "base/budget.h"
#include "base/player.h"
#include "proof/order/signs.h"

enum {
    MAX_READINGS = 3,
    MAX_INSTANCES = 256,
    MAX_MATCHING_WORK = 2000000,
    MAX_ORDER_QUESTIONS = 32
};

/* An option, and the terms that it equals by the hypothesis. */
typedef struct reading {
    const option *written;
    const expression *terms[MAX_READINGS];
    size_t count;
    bool is_shown; /* as the partner of another */
} reading;

typedef struct readings {
    reading *items;
    size_t count;
} readings;

typedef struct induction {
    theory *known;
    onag_context *ctx;
    onag_proof_scope scope;
    const expression *sides[2];
    readings options[2][2]; /* by the side of the equation, then by player */
    object_list *lines;
    size_t work;
    size_t order_questions;
} induction;

theory theory_start(onag_context *ctx)
{
    return (theory){.ctx = ctx,
                    .definitions = expander_start(ctx),
                    .functions = list_new(ctx),
                    .closed_forms = list_new(ctx)};
}

const expression *equation(onag_context *ctx, onag_proof_scope scope, const expression *a,
                           const expression *b)
{
    return scope == ONAG_HOLDS_AS_IDENTITY ? expr_binary(ctx, EXPR_IDENTICAL, a, b)
                                           : expr_relation(ctx, a, IS_EQUAL, b);
}

/* ---- The hypothesis ---- */

static const expression *assumed(const induction *self, const expression *e)
{
    return by_hypothesis(self->known, self->scope, e, self->sides[0], self->sides[1]);
}

static void add_reading(onag_context *ctx, reading *self, const expression *e)
{
    if (expr_find(ctx, self->terms, self->count, e) == self->count && !failed(ctx)) {
        self->terms[self->count++] = e;
    }
}

static readings read_options(const induction *self, const object_list *options)
{
    onag_context *ctx = self->ctx;
    const bool distributes = self->scope != ONAG_HOLDS_AS_IDENTITY &&
                             has_laws(self->known->laws, laws_before(LAW_PRODUCT_ASSOCIATES));
    reading *items = pool_array(ctx, options->count + 1, sizeof *items);
    for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
        const option *written = items[i].written = options->items[i];
        const expression *plain =
            by_hypothesis(self->known, self->scope, written->term, NULL, NULL);
        const expression *changed = assumed(self, written->term);
        add_reading(ctx, &items[i], changed);
        if (distributes && is_tame(ctx, self->scope, written->term)) {
            const expression *spread = distributed(ctx, written->term);
            changed = assumed(self, spread);
            add_reading(ctx, &items[i], expr_same(ctx, spread, changed) ? plain : changed);
        }
        add_reading(ctx, &items[i], plain);
    }
    return (readings){items, failed(ctx) ? 0 : options->count};
}

/* ---- Partners ---- */

/* The other option exists whenever this one does, if each of its choices is made as one of ours. */
typedef struct instantiation {
    const object_list *theirs;
    const object_list *ours;
    const expression **chosen;
    const expression *term;
    object_list *found;
} instantiation;

static void instantiate(onag_context *ctx, const instantiation *job, size_t index)
{
    if (!stack_check(ctx) || job->found->count == MAX_INSTANCES) {
        return;
    }
    if (index == job->theirs->count) {
        list_push(ctx, job->found,
                  expr_replace(ctx, job->term, expr_items(job->theirs), job->chosen, index));
        return;
    }
    const expression *wanted = job->theirs->items[index];
    /* Starting from its own place gives the likeliest instance first. */
    const size_t own = expr_find(ctx, expr_items(job->ours), job->ours->count, wanted);
    for (size_t i = 0; i < job->ours->count; i++) {
        const expression *offered = job->ours->items[(own + i) % job->ours->count];
        if (offered->side == wanted->side &&
            expr_same(ctx, offered->children[0], wanted->children[0])) {
            job->chosen[index] = offered;
            instantiate(ctx, job, index + 1);
        }
    }
}

static const object_list *instances(onag_context *ctx, const expression *e, const option *theirs,
                                    const option *ours)
{
    const instantiation job = {theirs->choices, ours->choices,
                               pool_array(ctx, theirs->choices->count + 1, sizeof(expression *)), e,
                               list_new(ctx)};
    instantiate(ctx, &job, 0);
    return job.found;
}

static bool agree(induction *self, const expression *a, const expression *b)
{
    self->work += failed(self->ctx) ? MAX_MATCHING_WORK : a->size + b->size;
    return self->work < MAX_MATCHING_WORK &&
           laws_equate(self->ctx, self->known->laws, self->scope, a, b);
}

/* a = b = c, without repeats. */
static const expression *chain(const induction *self, const expression *a, const expression *b,
                               const expression *c)
{
    onag_context *ctx = self->ctx;
    if (expr_same(ctx, a, b) || expr_same(ctx, b, c)) {
        return equation(ctx, self->scope, a, c);
    }
    return equation(ctx, self->scope, a, equation(ctx, self->scope, b, c));
}

static void show_partner(const induction *self, onag_player player, const reading *own, size_t used,
                         const expression *partner)
{
    const bool is_assumed = !expr_same(self->ctx, own->written->term, own->terms[used]);
    if (!own->is_shown && self->lines != NULL) {
        add_line(self->ctx, self->lines,
                 player == ONAG_LEFT ? (is_assumed ? "Left, by induction: @" : "Left: @")
                                     : (is_assumed ? "Right, by induction: @" : "Right: @"),
                 chain(self, own->written->term, own->terms[used], partner));
    }
}

static bool is_partner(induction *self, onag_player player, const reading *own, reading *other)
{
    onag_context *ctx = self->ctx;
    const object_list *written = instances(ctx, other->written->term, other->written, own->written);
    for (size_t theirs = other->count; !failed(ctx) && written->count > 0 && theirs-- > 0;) {
        const object_list *terms =
            instances(ctx, other->terms[theirs], other->written, own->written);
        for (size_t i = 0; !failed(ctx) && i < terms->count * own->count; i++) {
            if (agree(self, own->terms[i % own->count], terms->items[i / own->count])) {
                show_partner(self, player, own, i % own->count, written->items[i / own->count]);
                other->is_shown |= other->written->choices->count == own->written->choices->count;
                return true;
            }
        }
    }
    return false;
}

static bool has_partner(induction *self, size_t side, onag_player player, size_t index)
{
    const readings others = self->options[1 - side][player];
    const reading *own = &self->options[side][player].items[index];
    bool is_found = false;
    for (size_t i = 0; i < others.count && !is_found && self->work < MAX_MATCHING_WORK; i++) {
        const size_t mark = pool_mark(self->ctx);
        self->work += own->written->term->size;
        is_found = is_partner(self, player, own, &others.items[(index + i) % others.count]);
        pool_drain(self->ctx, mark);
    }
    return is_found;
}

/* ---- Options that do not matter ---- */

static bool has_reply(induction *self, size_t side, onag_player player, const option *own)
{
    onag_context *ctx = self->ctx;
    /* Some replies may be missed, which does no harm. */
    expander definitions = self->known->definitions;
    const object_list *replies = is_tame(ctx, self->scope, own->term)
                                     ? options_of_term(&definitions, own->term, opponent(player))
                                     : list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < replies->count && self->work < MAX_MATCHING_WORK; i++) {
        const option *reply = replies->items[i];
        const object_list *terms = instances(ctx, reply->term, reply, own);
        for (size_t k = 0; !failed(ctx) && k < terms->count; k++) {
            const expression *reached = assumed(self, terms->items[k]);
            if (!agree(self, reached, self->sides[1 - side])) {
                continue;
            }
            if (self->lines != NULL) {
                add_line(ctx, self->lines,
                         player == ONAG_LEFT ? "Left: to @ Right replies, by induction, @"
                                             : "Right: to @ Left replies, by induction, @",
                         own->term, chain(self, terms->items[k], reached, self->sides[1 - side]));
            }
            return true;
        }
    }
    return false;
}

static const expression *or_else(onag_context *ctx, const expression *claim, const expression *more)
{
    return claim == NULL ? more : expr_binary(ctx, EXPR_OR, claim, more);
}

/* The claim that the option is no better than one of those of the other side. */
static const expression *domination(const induction *self, size_t side, onag_player player,
                                    const reading *own)
{
    onag_context *ctx = self->ctx;
    const unsigned worse = IS_EQUAL | (player == ONAG_LEFT ? IS_LESS : IS_GREATER);
    const readings others = self->options[1 - side][player];
    const expression *claim = NULL;
    for (size_t i = 0; i < others.count && !failed(ctx); i++) {
        const reading *other = &others.items[i];
        const object_list *terms = instances(ctx, other->terms[0], other->written, own->written);
        for (size_t k = 0; !failed(ctx) && k < terms->count; k++) {
            if (expr_is_polynomial(terms->items[k])) {
                claim =
                    or_else(ctx, claim, expr_relation(ctx, own->terms[0], worse, terms->items[k]));
            }
        }
    }
    return claim;
}

static bool is_outdone(induction *self, size_t side, onag_player player, const reading *own)
{
    onag_context *ctx = self->ctx;
    if (self->scope != ONAG_HOLDS_FOR_NUMBERS || !self->known->uses_order ||
        !expr_is_polynomial(own->terms[0]) || self->order_questions++ >= MAX_ORDER_QUESTIONS) {
        return false;
    }
    const expression *other = with_closed_forms(self->known, self->sides[1 - side]);
    const expression *claim =
        expr_is_polynomial(other)
            ? expr_relation(ctx, own->terms[0], player == ONAG_LEFT ? IS_LESS : IS_GREATER, other)
            : domination(self, side, player, own);
    if (claim == NULL || !follows_by_transfer(ctx, claim)) {
        return false;
    }
    if (self->lines != NULL) {
        add_line(ctx, self->lines,
                 player == ONAG_LEFT ? "Left: @ does not matter, as by transfer @"
                                     : "Right: @ does not matter, as by transfer @",
                 own->written->term, claim);
    }
    return true;
}

/* ---- The whole proof ---- */

static bool settles_options(induction *self, size_t side, onag_player player)
{
    const readings own = self->options[side][player];
    for (size_t i = 0; i < own.count; i++) {
        if (!has_partner(self, side, player, i) &&
            (self->scope == ONAG_HOLDS_AS_IDENTITY ||
             (!has_reply(self, side, player, own.items[i].written) &&
              !is_outdone(self, side, player, &own.items[i])))) {
            const bool is_lonely = self->work < MAX_MATCHING_WORK;
            self->known->lonely_option = is_lonely ? own.items[i].written->term : NULL;
            self->known->its_owner = self->sides[side];
            self->known->its_side = player;
            return false;
        }
    }
    return true;
}

static bool expand_side(induction *self, size_t side)
{
    onag_context *ctx = self->ctx;
    expander definitions = self->known->definitions;
    const expression *e = self->sides[side];
    if (!is_tame_but_for_calls(ctx, self->scope, e)) {
        return false;
    }
    const object_list *left = tidy_options(&definitions, e, ONAG_LEFT);
    const object_list *right = tidy_options(&definitions, e, ONAG_RIGHT);
    if (failed(ctx) || definitions.unknown != NULL) {
        return false;
    }
    /* Replies need choices of their own. */
    self->known->definitions.choices_made = definitions.choices_made;
    self->options[side][ONAG_LEFT] = read_options(self, left);
    self->options[side][ONAG_RIGHT] = read_options(self, right);
    if (self->lines != NULL) {
        add_line(ctx, self->lines, "@",
                 equation(ctx, self->scope, e, braces_of_options(ctx, left, right)));
    }
    return !failed(ctx);
}

static bool run_induction(theory *known, object_list *lines, onag_proof_scope scope,
                          const expression *a, const expression *b)
{
    const size_t before = lines != NULL ? lines->count : 0;
    induction self = {known, known->ctx, scope, {a, b}, .lines = lines};
    bool holds = expand_side(&self, 0) && expand_side(&self, 1);
    for (size_t i = 0; i < 4 && holds; i++) {
        holds = settles_options(&self, i % 2, i < 2 ? ONAG_LEFT : ONAG_RIGHT);
    }
    if (!holds && lines != NULL) {
        list_truncate(known->ctx, lines, before);
    }
    return holds && !failed(known->ctx);
}

bool prove_by_induction(theory *self, object_list *lines, onag_proof_scope scope,
                        const expression *a, const expression *b)
{
    self->lonely_option = NULL;
    if (failed(self->ctx)) {
        return false;
    }
    /* The hypothesis is used from left to right, so it should take calls away. */
    const bool is_turned = expr_holds(b, EXPR_CALL) && !expr_holds(a, EXPR_CALL);
    if (run_induction(self, lines, scope, is_turned ? b : a, is_turned ? a : b)) {
        return true;
    }
    const theory first = *self;
    if (expr_holds(a, EXPR_CALL) == expr_holds(b, EXPR_CALL) &&
        run_induction(self, lines, scope, b, a)) {
        return true;
    }
    *self = first;
    return false;
}

const char *describe_lonely_option(const theory *self)
{
    text_buffer text = text_start(self->ctx);
    text_printf(&text, "the %s option %s of %s has no partner",
                self->its_side == ONAG_LEFT ? "Left" : "Right",
                expr_brief(self->ctx, self->lonely_option), expr_brief(self->ctx, self->its_owner));
    return text_to_pool(&text);
}
