/* Guy and Smith's codes, in and out. */
#include "games/heaps/rules.h"

#include "base/budget.h"

#include <string.h>
#include <strings.h>

/* Bits of a digit. A move that takes nothing must split the heap. */
enum { LEAVES_NONE_OR_ONE = 3, NOT_A_DIGIT = 16 };

static const char digits[] = "0123456789ABCDEF";

static unsigned digit_of(char symbol)
{
    const char *found =
        memchr(digits, symbol >= 'a' && symbol <= 'f' ? symbol - 'a' + 'A' : symbol, NOT_A_DIGIT);
    return found != NULL ? (unsigned)(found - digits) : NOT_A_DIGIT;
}

/* Gives what the digit after them would take. */
static size_t read_digits(reader *in, heap_draft *draft, size_t take)
{
    for (; digit_of(*in->at) != NOT_A_DIGIT && budget_poll(in->ctx); in->at++) {
        draft_add_move(in->ctx, draft, take++, digit_of(*in->at));
    }
    return take;
}

static void read_cycle(reader *in, heap_draft *draft, size_t take)
{
    in->at++;
    draft->cycle_start = take;
    draft->cycle = read_digits(in, draft, take) - take;
    if (draft->cycle == 0) {
        reader_refuse(in, "a digit from 0 to F");
    } else {
        reader_expect(in, ']', "a digit from 0 to F, or ']'");
    }
}

/* Its length in bytes, or 0 if none is next. Winning Ways raises the point. */
static size_t point_length(const reader *in)
{
    static const char raised[] = "·";
    return strncmp(in->at, raised, strlen(raised)) == 0 ? strlen(raised) : *in->at == '.';
}

const onag_heap_rules *read_code(reader *in)
{
    static const char grundy[] = "grundy";
    if (strncasecmp(in->at, grundy, strlen(grundy)) == 0) {
        in->at += strlen(grundy);
        return grundys_heap_rules(in->ctx);
    }
    heap_draft draft = {.family = HEAP_CODE};
    if (point_length(in) == 0) {
        const unsigned first = digit_of(*in->at);
        if (first == NOT_A_DIGIT || (first & LEAVES_NONE_OR_ONE) != 0) {
            reader_refuse(in, "a code such as 0.77, with 0, 4, 8 or C before the point");
            return NULL;
        }
        draft_add_move(in->ctx, &draft, 0, first);
        in->at++;
    }
    if (point_length(in) != 0) {
        in->at += point_length(in);
        const size_t take = read_digits(in, &draft, 1);
        if (*in->at == '[') {
            read_cycle(in, &draft, take);
        } else if (strchr(" :", *in->at) == NULL || (take == 1 && draft.count == 0)) {
            reader_refuse(in, "a digit from 0 to F");
        }
    } else {
        reader_refuse(in, "a point");
    }
    return heap_rules_from(in->ctx, &draft);
}

void write_code(text_buffer *text, const onag_heap_rules *rules)
{
    const size_t greatest = rules->count > 0 ? rules->moves[rules->count - 1].take : 0;
    const size_t last = rules->cycle != 0 ? rules->cycle_start + rules->cycle - 1 : greatest;
    for (size_t take = 0, i = 0; take <= last || take == 1; take++) {
        const bool is_move = i < rules->count && rules->moves[i].take == take;
        text_append(text, take == 1 ? "." : "");
        text_append(text, rules->cycle != 0 && take == rules->cycle_start ? "[" : "");
        text_append_bytes(text, &digits[is_move ? rules->moves[i++].digit : 0], 1);
    }
    text_append(text, rules->cycle != 0 ? "]" : "");
}

onag_status onag_heap_rules_from_code(onag_context *ctx, onag_heap_rules **out, size_t *fault,
                                      const char *code)
{
    RETURN_IF_NULL(ctx, out, code);
    const size_t mark = pool_mark(ctx);
    reader in = {ctx, "the code", code, code + strspn(code, " ")};
    const onag_heap_rules *rules = read_code(&in);
    in.at += rules != NULL ? strspn(in.at, " ") : 0;
    if (*in.at != '\0') {
        reader_refuse(&in, "the end");
    }
    if (fault != NULL && pending_status(ctx) == ONAG_SYNTAX) {
        *fault = (size_t)(in.at - code);
    }
    return finish_object(ctx, mark, out, rules);
}
