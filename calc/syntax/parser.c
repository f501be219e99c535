/* The parser's rules for whole statements. */
#include "calc/syntax/grammar.h"

#include "base/memory.h"

/* v = {*|0} asks about down, but whoever writes v = 3 wants a variable. */
static bool assigns_to_down(const parser *p)
{
    const token *item = p->first + 2;
    while (item->kind == TOKEN_MINUS) {
        item++;
    }
    return *p->first->text == 'v' && p->first->kind == TOKEN_DOWN &&
           item->kind != TOKEN_OPEN_BRACE && item->kind != TOKEN_CARET && item->kind != TOKEN_UP &&
           item->kind != TOKEN_DOWN;
}

static void parse_body(parser *p)
{
    const origin start = here(p);
    parse_expression(p);
    if (p->is_ordinal) {
        reduce_builtin(p, start, "ord");
    }
}

static void parse_binding(parser *p, node_kind kind)
{
    const origin start = here(p);
    parse_variable(p);
    p->height = start.height;
    if (kind == NODE_DEFINITION) {
        parse_parameters(p);
    }
    advance(p);
    parse_body(p);
    move_top_to(p, start.height);
    reduce_named(p, start, kind, start.first->name);
}

/* The topic is a name, a text, or else all that is written after the word. */
static void parse_help(parser *p)
{
    const origin start = here(p);
    const token *topic = start.first + 1;
    const token *end = p->end;
    if (topic->kind == TOKEN_OPEN_PARENTHESIS && end[-1].kind == TOKEN_CLOSE_PARENTHESIS) {
        topic++;
        end--;
    }
    const bool is_one = topic + 1 == end;
    p->next = p->end;
    reduce_named(p, start, NODE_HELP,
                 topic == end                          ? NULL
                 : is_one && topic->kind == TOKEN_NAME ? topic->name
                 : is_one && topic->kind == TOKEN_STRING
                     ? intern(p->ev, topic->string)
                     : intern(p->ev, quote_tokens(p, topic, end)));
}

static void parse_whole(parser *p)
{
    const token *first = peek(p);
    const bool is_name = first->kind == TOKEN_NAME;
    const bool has_equals = first[1].kind == TOKEN_EQUALS;
    if (is_name && is_named(first->name, "help")) {
        parse_help(p);
    } else if (defining_sign(p) != NULL) {
        parse_binding(p, NODE_DEFINITION);
    } else if (first[1].kind == TOKEN_DEFINE ||
               (has_equals && ((is_name && !is_constant(first->name)) || assigns_to_down(p)))) {
        parse_binding(p, NODE_ASSIGNMENT);
    } else {
        if (is_name && has_equals) {
            add_note(p->ev, "%s is a constant, so = compares", symbol_name(first->name));
        } else if (has_equals && first->kind == TOKEN_DOWN && *first->text == 'v') {
            add_note(p->ev, "v is down, so = compares");
        }
        parse_body(p);
    }
    expect(p, TOKEN_END, "an operator or the end of the statement");
}

bool parse_statement(evaluator *ev, statement *source, bool is_ordinal)
{
    onag_context *ctx = ev->ctx;
    const size_t mark = pool_mark(ctx);
    token_list tokens = {0};
    if (tokenize(ev, &tokens, source->parts, source->text) && tokens.items->kind != TOKEN_END) {
        parser p = {.ev = ev,
                    .ctx = ctx,
                    .source = source,
                    .first = tokens.items,
                    .next = tokens.items,
                    .end = tokens.items + tokens.count - LOOKAHEAD - 1,
                    .is_latex = tokens.is_latex,
                    .is_ordinal = is_ordinal};
        read_phrases(&p, tokens.items);
        parse_whole(&p);
        locate(ev, p.next->text);
        source->root = top(&p);
        mem_free(ctx, (void *)p.stack);
        table_clear(ctx, &p.uses);
    }
    mem_free(ctx, tokens.items);
    pool_drain(ctx, mark);
    return !failed(ctx);
}
