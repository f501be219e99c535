/* The built-in rulesets by name. */
#include "games/rulesets/grid.h"
#include "games/rulesets/rulesets.h"

#include <string.h>

#define LIST_RULESET(rules) &(rules),
static const ruleset *const catalogue[] = {BUILT_IN_RULESETS(LIST_RULESET)};

static const ruleset *find_ruleset(onag_context *ctx, const char *name)
{
    for (size_t i = 0; i < sizeof catalogue / sizeof *catalogue; i++) {
        if (strcmp(catalogue[i]->name, name) == 0) {
            return catalogue[i];
        }
    }
    fail(ctx, ONAG_SYNTAX, "there is no ruleset called %.40s", name);
    return NULL;
}

onag_status onag_position_from_board(onag_context *ctx, onag_position **out, const char *ruleset,
                                     const char *board)
{
    RETURN_IF_NULL(ctx, out, ruleset, board);
    const size_t mark = pool_mark(ctx);
    const struct ruleset *rules = find_ruleset(ctx, ruleset);
    return finish_object(ctx, mark, out, rules != NULL ? rules->read(rules, ctx, board) : NULL);
}

static const onag_position *starting_position(onag_context *ctx, const ruleset *rules, size_t rows,
                                              size_t columns)
{
    if (rules->starting_square == NULL) {
        fail(ctx, ONAG_DOMAIN, "%s has no usual starting position: give a board", rules->name);
        return NULL;
    }
    if (!grid_fits(ctx, rows, columns)) {
        return NULL;
    }
    text_buffer board = text_start(ctx);
    for (size_t row = 0; row < rows && columns > 0; row++) {
        text_append(&board, row == 0 ? "" : "|");
        for (size_t column = 0; column < columns; column++) {
            text_append_bytes(&board, &(char){rules->starting_square(row, column, rows)}, 1);
        }
    }
    return rules->read(rules, ctx, text_to_pool(&board));
}

onag_status onag_position_from_size(onag_context *ctx, onag_position **out, const char *ruleset,
                                    size_t rows, size_t columns)
{
    RETURN_IF_NULL(ctx, out, ruleset);
    const size_t mark = pool_mark(ctx);
    const struct ruleset *rules = find_ruleset(ctx, ruleset);
    return finish_object(ctx, mark, out,
                         rules != NULL ? starting_position(ctx, rules, rows, columns) : NULL);
}
