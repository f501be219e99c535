/* An input is the code of a heap game. */
#include "fuzz/target.h"

enum { HEAPS = 300 };

/* The board of a position holds the code as the library writes it. */
static void read_back(onag_context *ctx, const onag_heap_rules *rules, uint32_t value)
{
    mpz_t heap;
    mpz_init_set_ui(heap, HEAPS - 1);
    onag_position *p = NULL;
    char *board = NULL;
    char *printed = NULL;
    onag_game g = {0};
    if (must(ctx, onag_position_from_heaps(ctx, &p, rules, &(mpz_srcptr){heap}, 1)) &&
        must(ctx, onag_position_board(ctx, &board, p)) &&
        must(ctx, onag_position_from_board(ctx, &p, onag_position_ruleset(p), board)) &&
        must(ctx, onag_position_value(ctx, &g, p)) &&
        must(ctx, onag_game_to_string(ctx, &printed, g, ONAG_ASCII)) &&
        value != (strcmp(printed, "*") == 0 ? 1 : strtoul(printed + 1, NULL, 10))) {
        abort();
    }
    onag_string_free(ctx, printed);
    onag_string_free(ctx, board);
    onag_position_release(ctx, p);
    mpz_clear(heap);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    onag_context *ctx = budgeted_context();
    char *code = strndup((const char *)data, size);
    onag_heap_rules *rules = NULL;
    size_t fault = SIZE_MAX;
    uint32_t values[HEAPS];
    const onag_status status = onag_heap_rules_from_code(ctx, &rules, &fault, code);
    if (status == ONAG_SYNTAX && fault > strlen(code)) {
        abort();
    }
    if (status == ONAG_OK && must(ctx, onag_heap_values(ctx, values, rules, HEAPS))) {
        read_back(ctx, rules, values[HEAPS - 1]);
    }
    onag_heap_rules_release(ctx, rules);
    free(code);
    onag_context_free(ctx);
    return 0;
}
