/* Prints the nanoseconds that one operation on two numbers takes in C, for python_operations.py. */
#include <onag/onag.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 7, REPEATS = 100 * 1000 };

static onag_number *read_number(onag_context *ctx, const char *text)
{
    onag_value *v = NULL;
    onag_number *x = NULL;
    if (onag_value_read(ctx, &v, text) != ONAG_OK || onag_value_to_number(ctx, &x, v) != ONAG_OK) {
        (void)fprintf(stderr, "operation: %s\n", onag_context_message(ctx));
    }
    onag_value_release(ctx, v);
    return x;
}

static onag_status operate(onag_context *ctx, onag_number **out, char sign, const onag_number *x,
                           const onag_number *y)
{
    int order = 0;
    return sign == '+'   ? onag_number_add(ctx, out, x, y)
           : sign == '*' ? onag_number_mul(ctx, out, x, y)
                         : onag_number_compare(ctx, &order, x, y);
}

int main(int count, char **arguments)
{
    if (count != 4) {
        (void)fputs("usage: operation X +|*|< Y\n", stderr);
        return EXIT_FAILURE;
    }
    onag_context *ctx = onag_context_new();
    onag_number *x = read_number(ctx, arguments[1]);
    onag_number *y = read_number(ctx, arguments[3]);
    onag_number *result = NULL;
    onag_status status = ONAG_OK;
    clock_t least = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t start = clock();
        for (int i = 0; i < REPEATS && status == ONAG_OK; i++) {
            status = operate(ctx, &result, arguments[2][0], x, y);
        }
        const clock_t spent = clock() - start;
        least = round == 0 || spent < least ? spent : least;
    }
    printf("%f\n", 1e9 * (double)least / CLOCKS_PER_SEC / REPEATS);
    onag_number_release(ctx, result);
    onag_number_release(ctx, y);
    onag_number_release(ctx, x);
    onag_context_free(ctx);
    return status == ONAG_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
