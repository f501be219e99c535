#include "tests/games/form/naive_forms.h"

#include "tests/support/support.h"

#include <string.h>

enum { MAX_FORMS = 300, OPERATIONS = 3 };

typedef enum operation { NEGATE, ADD, MULTIPLY } operation;

typedef const naive_form *rule(const naive_form *x, const naive_form *y);

static naive_form forms[MAX_FORMS];
static size_t form_count;
static bool overflowed;

/* 1 + the index of the result, or 0. */
static uint16_t results[OPERATIONS][MAX_FORMS][MAX_FORMS];

void naive_reset(void)
{
    for (size_t op = 0; op < OPERATIONS; op++) {
        memset(results[op], 0, form_count * sizeof results[op][0]);
    }
    form_count = 0;
    overflowed = false;
}

static bool has_option(const naive_form *form, size_t side, const naive_form *option)
{
    for (size_t i = 0; i < form->counts[side]; i++) {
        if (form->options[side][i] == option) {
            return true;
        }
    }
    return false;
}

static void add_option(naive_form *form, size_t side, const naive_form *option)
{
    overflowed |= option == NULL || form->counts[side] == MAX_NAIVE_OPTIONS;
    if (!overflowed && !has_option(form, side, option)) {
        form->options[side][form->counts[side]++] = option;
    }
}

static bool same_options(const naive_form *x, const naive_form *y)
{
    bool same = x->counts[0] == y->counts[0] && x->counts[1] == y->counts[1];
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; same && i < x->counts[side]; i++) {
            same = has_option(y, side, x->options[side][i]);
        }
    }
    return same;
}

static const naive_form *keep(naive_form *form)
{
    for (size_t i = 0; i < form_count && !overflowed; i++) {
        if (same_options(&forms[i], form)) {
            return &forms[i];
        }
    }
    overflowed |= form_count == MAX_FORMS;
    if (overflowed) {
        return NULL;
    }
    onag_game values[2][MAX_NAIVE_OPTIONS];
    for (size_t side = 0; side < 2; side++) {
        form->wins_misere_moving_first[side] = form->counts[side] == 0;
        for (size_t i = 0; i < form->counts[side]; i++) {
            const naive_form *option = form->options[side][i];
            values[side][i] = option->value;
            form->height = option->height >= form->height ? option->height + 1 : form->height;
            form->wins_misere_moving_first[side] |= !option->wins_misere_moving_first[1 - side];
        }
    }
    OK(onag_game_from_options(ctx, &form->value, values[0], form->counts[0], values[1],
                              form->counts[1]));
    forms[form_count] = *form;
    return &forms[form_count++];
}

const naive_form *naive_braces(const naive_form *const *left, size_t left_count,
                               const naive_form *const *right, size_t right_count)
{
    naive_form form = {0};
    for (size_t i = 0; i < left_count; i++) {
        add_option(&form, 0, left[i]);
    }
    for (size_t i = 0; i < right_count; i++) {
        add_option(&form, 1, right[i]);
    }
    return keep(&form);
}

static const naive_form *apply(operation op, rule *make, const naive_form *x, const naive_form *y)
{
    if (overflowed || x == NULL || y == NULL) {
        return NULL;
    }
    uint16_t *result = &results[op][x - forms][y - forms];
    if (*result == 0) {
        const naive_form *made = make(x, y);
        if (made == NULL) {
            return NULL;
        }
        *result = (uint16_t)(made - forms + 1);
    }
    return &forms[*result - 1];
}

static const naive_form *negative(const naive_form *x, const naive_form *unused)
{
    (void)unused;
    naive_form form = {0};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < x->counts[side]; i++) {
            add_option(&form, 1 - side, naive_neg(x->options[side][i]));
        }
    }
    return keep(&form);
}

static const naive_form *sum(const naive_form *x, const naive_form *y)
{
    naive_form form = {0};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < x->counts[side]; i++) {
            add_option(&form, side, naive_add(x->options[side][i], y));
        }
        for (size_t i = 0; i < y->counts[side]; i++) {
            add_option(&form, side, naive_add(x, y->options[side][i]));
        }
    }
    return keep(&form);
}

static const naive_form *product(const naive_form *x, const naive_form *y)
{
    naive_form form = {0};
    for (size_t sides = 0; sides < 4; sides++) {
        const size_t x_side = sides / 2;
        const size_t y_side = sides % 2;
        for (size_t i = 0; i < x->counts[x_side]; i++) {
            for (size_t j = 0; j < y->counts[y_side]; j++) {
                const naive_form *a = x->options[x_side][i];
                const naive_form *b = y->options[y_side][j];
                add_option(&form, x_side ^ y_side,
                           naive_add(naive_add(naive_mul(a, y), naive_mul(x, b)),
                                     naive_neg(naive_mul(a, b))));
            }
        }
    }
    return keep(&form);
}

const naive_form *naive_neg(const naive_form *x)
{
    return apply(NEGATE, negative, x, x);
}

const naive_form *naive_add(const naive_form *x, const naive_form *y)
{
    return apply(ADD, sum, x, y);
}

const naive_form *naive_mul(const naive_form *x, const naive_form *y)
{
    return apply(MULTIPLY, product, x, y);
}

unsigned long naive_nodes(const naive_form *x)
{
    bool reached[MAX_FORMS] = {false};
    unsigned long count = 0;
    reached[x - forms] = true;
    for (size_t i = form_count; i-- > 0;) {
        count += reached[i];
        for (size_t side = 0; side < 2 && reached[i]; side++) {
            for (size_t j = 0; j < forms[i].counts[side]; j++) {
                reached[forms[i].options[side][j] - forms] = true;
            }
        }
    }
    return count;
}
