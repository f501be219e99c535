/* The workloads that call the C API. */
#include "bench/bench.h"

#include <onag/onag.h>

#include <stdlib.h>
#include <string.h>

static onag_context *ctx;

static void start(unsigned threads)
{
    ctx = onag_context_new();
    if (ctx == NULL) {
        exit(EXIT_FAILURE);
    }
    onag_context_set_threads(ctx, threads);
}

static void must(onag_status status)
{
    if (status != ONAG_OK) {
        (void)fprintf(stderr, "bench: %s\n", onag_context_message(ctx));
        exit(EXIT_FAILURE);
    }
}

/* The minimal standard generator, which a peer can copy in one line. */
static unsigned long draw(unsigned long bound)
{
    static uint64_t state = 1;
    state = state * 48271 % 2147483647;
    return (unsigned long)(state % bound);
}

/* From the top down: 1 to 4 terms w^e * c, with steps of 1 to 3 between exponents and c up to 9. */
static onag_ordinal *random_ordinal(void)
{
    onag_ordinal *sum = NULL;
    onag_ordinal *omega = NULL;
    onag_ordinal *term = NULL;
    onag_ordinal *coefficient = NULL;
    must(onag_ordinal_from_ui(ctx, &sum, 0));
    must(onag_ordinal_omega(ctx, &omega));
    const unsigned long terms = 1 + draw(4);
    for (unsigned long i = 0, exponent = 3 * terms; i < terms; i++) {
        exponent -= 1 + draw(3);
        must(onag_ordinal_from_ui(ctx, &term, exponent));
        must(onag_ordinal_pow(ctx, &term, omega, term));
        must(onag_ordinal_from_ui(ctx, &coefficient, 1 + draw(9)));
        must(onag_ordinal_mul(ctx, &term, term, coefficient));
        must(onag_ordinal_add(ctx, &sum, sum, term));
    }
    onag_ordinal_release(ctx, omega);
    onag_ordinal_release(ctx, term);
    onag_ordinal_release(ctx, coefficient);
    return sum;
}

/* Times the products of each of 100 ordinals with each of 1,000. The answer, from a second pass, is
 * how many of them exceed the one before. */
void multiply_ordinals(long size, unsigned threads)
{
    (void)size;
    enum { FIRSTS = 100, SECONDS = 1000 };
    start(threads);
    static onag_ordinal *factors[FIRSTS + SECONDS];
    for (size_t i = 0; i < FIRSTS + SECONDS; i++) {
        factors[i] = random_ordinal();
    }
    onag_ordinal *products[2] = {NULL, NULL};
    const double began = seconds_now();
    for (size_t i = 0; i < FIRSTS; i++) {
        for (size_t k = 0; k < SECONDS; k++) {
            must(onag_ordinal_mul(ctx, &products[0], factors[i], factors[FIRSTS + k]));
        }
    }
    const double seconds = seconds_now() - began;
    long rises = 0;
    for (size_t i = 0; i < (size_t)FIRSTS * SECONDS; i++) {
        must(onag_ordinal_mul(ctx, &products[i % 2], factors[i / SECONDS],
                              factors[FIRSTS + i % SECONDS]));
        rises += i > 0 && onag_ordinal_compare(products[i % 2], products[1 - i % 2]) > 0;
    }
    printf("%ld\n%g\n", rises, seconds);
}

static onag_number *ratio(long above, long below)
{
    onag_number *x = NULL;
    onag_number *divisor = NULL;
    must(onag_number_from_long(ctx, &x, above));
    must(onag_number_from_long(ctx, &divisor, below));
    must(onag_number_div(ctx, &x, x, divisor));
    return x;
}

static onag_number *omega_to(const onag_number *exponent)
{
    onag_number *x = NULL;
    must(onag_number_omega_power(ctx, &x, exponent));
    return x;
}

/* 1 + w + w^w + w^a + w^b, where b may be NULL. */
static onag_number *sparse_form(const onag_number *a, const onag_number *b)
{
    const onag_number *const exponents[] = {ratio(1, 1), omega_to(ratio(1, 1)), a, b};
    onag_number *sum = ratio(1, 1);
    for (size_t i = 0; i < 4 && exponents[i] != NULL; i++) {
        must(onag_number_add(ctx, &sum, sum, omega_to(exponents[i])));
    }
    return sum;
}

static void report_terms(const onag_number *x, double began)
{
    const double seconds = seconds_now() - began;
    onag_number_list *terms = NULL;
    must(onag_number_terms(ctx, &terms, x));
    printf("%zu\n%g\n", onag_number_list_count(terms), seconds);
}

/* (w^w + w + sqrt(w) + 1)^60 */
void raise_sparse_form(long size, unsigned threads)
{
    (void)size;
    start(threads);
    onag_number *f = sparse_form(ratio(1, 2), NULL);
    const double began = seconds_now();
    must(onag_number_pow(ctx, &f, f, ratio(60, 1)));
    report_terms(f, began);
}

/* f = (1 + w + w^w + w^(w^2) + w^(w^3))^10, and then f*(f + 1). */
void multiply_sparse_forms(long size, unsigned threads)
{
    (void)size;
    start(threads);
    onag_number *f = sparse_form(omega_to(ratio(2, 1)), omega_to(ratio(3, 1)));
    onag_number *next = NULL;
    const double began = seconds_now();
    must(onag_number_pow(ctx, &f, f, ratio(10, 1)));
    must(onag_number_add(ctx, &next, f, ratio(1, 1)));
    must(onag_number_mul(ctx, &f, f, next));
    report_terms(f, began);
}

/* Rounds of five operations on new numbers, which check that (w + k) * (w - k) + k * k is w^2. */
void operate_on_numbers(long size, unsigned threads)
{
    start(threads);
    onag_number *omega = NULL;
    onag_number *k = NULL;
    onag_number *above = NULL;
    onag_number *below = NULL;
    must(onag_number_from_long(ctx, &omega, 1));
    must(onag_number_omega_power(ctx, &omega, omega));
    onag_number *square = NULL;
    must(onag_number_mul(ctx, &square, omega, omega));
    bool holds = true;
    for (long round = 1; round <= size / 5; round++) {
        must(onag_number_from_long(ctx, &k, round));
        must(onag_number_add(ctx, &above, omega, k));
        must(onag_number_sub(ctx, &below, omega, k));
        must(onag_number_mul(ctx, &above, above, below));
        must(onag_number_mul(ctx, &k, k, k));
        must(onag_number_add(ctx, &above, above, k));
        int order = 0;
        must(onag_number_compare(ctx, &order, above, square));
        holds = holds && order == 0;
    }
    puts(holds ? "true" : "false");
}

/* The same rounds on values, through a session. */
void operate_on_values(long size, unsigned threads)
{
    start(threads);
    onag_session *session = NULL;
    onag_value *omega = NULL;
    onag_value *square = NULL;
    onag_value *k = NULL;
    onag_value *above = NULL;
    onag_value *below = NULL;
    must(onag_session_new(ctx, &session, NULL, NULL));
    must(onag_session_get(ctx, &omega, session, "w"));
    must(onag_session_operate(ctx, &square, session, ONAG_OP_MULTIPLY, omega, omega));
    bool holds = true;
    for (long round = 1; round <= size / 5 && holds; round++) {
        must(onag_value_from_long(ctx, &k, round));
        must(onag_session_operate(ctx, &above, session, ONAG_OP_ADD, omega, k));
        must(onag_session_operate(ctx, &below, session, ONAG_OP_SUBTRACT, omega, k));
        must(onag_session_operate(ctx, &above, session, ONAG_OP_MULTIPLY, above, below));
        must(onag_session_operate(ctx, &k, session, ONAG_OP_MULTIPLY, k, k));
        must(onag_session_operate(ctx, &above, session, ONAG_OP_ADD, above, k));
        must(onag_session_compare(ctx, &holds, session, ONAG_IS_EQUAL, above, square));
    }
    puts(holds ? "true" : "false");
}

/* The search alone: starting the command takes a fair share of so short a time. */
void search_domineering(long size, unsigned threads)
{
    (void)size;
    start(threads);
    const double began = seconds_now();
    onag_position *board = NULL;
    onag_game value = {0};
    must(onag_position_from_size(ctx, &board, "domineering", 5, 6));
    must(onag_position_value(ctx, &value, board));
    const double seconds = seconds_now() - began;
    char *text = NULL;
    must(onag_game_to_string(ctx, &text, value, ONAG_ASCII));
    printf("%s\n%g\n", text, seconds);
}

/* As many rollbacks as there are games kept, each of which frees one new game. */
void roll_back_among_games(long size, unsigned threads)
{
    start(threads);
    onag_game kept = {0};
    onag_game freed = {0};
    for (long n = 1; n <= size; n++) {
        must(onag_game_from_long(ctx, &kept, n));
        onag_context_checkpoint(ctx);
        must(onag_game_from_long(ctx, &freed, -n));
        onag_context_rollback(ctx);
    }
    must(onag_game_neg(ctx, &kept, kept));
    printf("%s\n", onag_game_neg(ctx, &freed, freed) == ONAG_DOMAIN ? "true" : "false");
    onag_context_free(ctx);
}

/* The answer is the length of the text. */
void print_day_22(long size, unsigned threads)
{
    (void)size;
    start(threads);
    onag_session *session = NULL;
    onag_value *day = NULL;
    char *text = NULL;
    must(onag_session_new(ctx, &session, NULL, NULL));
    must(onag_session_evaluate(ctx, &day, session, "numbers(22)", NULL, NULL, 0));
    must(onag_value_to_string(ctx, &text, day, ONAG_ASCII));
    printf("%zu\n", strlen(text));
}
