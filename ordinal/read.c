#include "ordinal/read.h"

#include "base/budget.h"

#include <string.h>

static const char *const PLAIN_DIGITS[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
static const char *const RAISED_DIGITS[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
static const char *const LOWERED_DIGITS[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

static bool take(reader *in, const char *token)
{
    const size_t length = strlen(token);
    const bool matches = strncmp(in->next, token, length) == 0;
    in->next += matches ? length : 0;
    return matches;
}

static void skip_spaces(reader *in)
{
    do {
        in->next += strspn(in->next, " \t\r\n");
    } while (take(in, "\\,") || take(in, "\xC2\xA0"));
}

bool read_token(reader *in, const char *token)
{
    skip_spaces(in);
    return !failed(in->ctx) && take(in, token);
}

bool read_is_at_end(reader *in)
{
    skip_spaces(in);
    return *in->next == '\0';
}

void read_fail(reader *in, const char *wanted)
{
    if (read_is_at_end(in)) {
        fail(in->ctx, ONAG_SYNTAX, "expected %s at the end of the text", wanted);
        return;
    }
    size_t column = 1;
    for (const char *byte = in->start; byte < in->next; byte++) {
        column += ((unsigned char)*byte & 0xC0U) != 0x80U;
    }
    fail(in->ctx, ONAG_SYNTAX, "expected %s at character %zu of the text", wanted, column);
}

static void expect(reader *in, const char *token, const char *wanted)
{
    if (!read_token(in, token)) {
        read_fail(in, wanted);
    }
}

/* The digit that comes next, in ASCII, or 0. */
static char read_digit(reader *in, const char *const *forms)
{
    for (int digit = 0; digit < 10; digit++) {
        if (take(in, forms[digit])) {
            return (char)('0' + digit);
        }
    }
    return 0;
}

/* NULL, with no failure, if no digit comes next. */
static const ordinal *read_numeral(reader *in, const char *const *forms)
{
    text_buffer digits = text_start(in->ctx);
    for (char digit = read_digit(in, forms); digit != 0; digit = read_digit(in, forms)) {
        text_append_bytes(&digits, &digit, 1);
    }
    const ordinal *result = NULL;
    if (digits.length > 0 && integer_fits(in->ctx, (double)digits.length * 10 / 3)) {
        fmpz_t n;
        fmpz_init(n);
        fmpz_set_str(n, text_string(&digits), 10);
        result = ord_from_fmpz(in->ctx, n);
        fmpz_clear(n);
    }
    text_free(&digits);
    return result;
}

static const ordinal *read_sum(reader *in);

static const ordinal *read_until(reader *in, const char *token, const char *wanted)
{
    const ordinal *a = read_sum(in);
    expect(in, token, wanted);
    return a;
}

static const ordinal *read_primary(reader *in)
{
    onag_context *ctx = in->ctx;
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (read_token(in, "(")) {
        return read_until(in, ")", "')'");
    }
    if (read_token(in, "{")) {
        return read_until(in, "}", "'}'");
    }
    if (take(in, "w") || take(in, "omega") || take(in, "ω") || take(in, "\\omega")) {
        return ord_omega(ctx);
    }
    if (take(in, "epsilon") || take(in, "ε") || take(in, "\\varepsilon")) {
        const ordinal *index = read_numeral(in, LOWERED_DIGITS);
        if (index == NULL && !take(in, "_") && *in->next != '(') {
            read_fail(in, "the index of an epsilon number");
        }
        index = index != NULL ? index : read_primary(in);
        return ord_veblen(ctx, ord_from_ui(ctx, 1), index);
    }
    if (take(in, "veblen")) {
        expect(in, "(", "'('");
        const ordinal *level = read_until(in, ",", "','");
        return ord_veblen(ctx, level, read_until(in, ")", "')'"));
    }
    if (take(in, "\\varphi_")) {
        const ordinal *level = read_primary(in);
        return ord_veblen(ctx, level, read_primary(in));
    }
    const ordinal *n = read_numeral(in, PLAIN_DIGITS);
    if (n == NULL) {
        read_fail(in, "an ordinal");
    }
    return n;
}

static const ordinal *read_power(reader *in)
{
    const ordinal *base = read_primary(in);
    const ordinal *exponent = read_exponent(in);
    return failed(in->ctx) || ord_is_one(exponent) ? base : ord_pow(in->ctx, base, exponent);
}

const ordinal *read_exponent(reader *in)
{
    const ordinal *raised = read_numeral(in, RAISED_DIGITS);
    if (raised != NULL) {
        return raised;
    }
    return read_token(in, "^") ? read_power(in) : ord_from_ui(in->ctx, 1);
}

static const ordinal *read_product(reader *in)
{
    const size_t mark = pool_mark(in->ctx);
    const ordinal *product = read_power(in);
    while (read_token(in, "*") || read_token(in, "·") || read_token(in, "×") ||
           read_token(in, "\\cdot")) {
        product = pool_keep(in->ctx, mark, ord_mul(in->ctx, product, read_power(in)));
    }
    return pool_keep(in->ctx, mark, product);
}

static const ordinal *read_sum(reader *in)
{
    const size_t mark = pool_mark(in->ctx);
    object_list *summands = list_new(in->ctx);
    do {
        list_push(in->ctx, summands, read_product(in));
    } while (read_token(in, "+"));
    return pool_keep(in->ctx, mark, ord_sum(in->ctx, summands));
}

const ordinal *ord_parse(onag_context *ctx, const char *text)
{
    reader in = {.ctx = ctx, .start = text, .next = text};
    const ordinal *a = read_sum(&in);
    if (!read_is_at_end(&in)) {
        read_fail(&in, "+, * or ^");
    }
    return failed(ctx) ? NULL : a;
}
