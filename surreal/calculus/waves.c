#include "surreal/calculus/waves.h"

#include "base/budget.h"
#include "surreal/calculus/functions.h"
#include "surreal/real/direction.h"

enum { MAX_WAVES = 32 };

/* The real part of amplitude*exp(i*angle). The angles of a sum are distinct and not negative. */
typedef struct wave {
    object base;
    const onag_number *angle;
    direction amplitude;
} wave;

static void clear_wave(onag_context *ctx, object *self)
{
    const wave *own = (const wave *)self;
    object_release(ctx, own->angle);
    object_release(ctx, own->amplitude.x);
    object_release(ctx, own->amplitude.y);
}

static direction conjugate(onag_context *ctx, direction a)
{
    return (direction){a.x, num_neg(ctx, a.y)};
}

/* The sum with one more wave. */
static const waves *with_wave(onag_context *ctx, const waves *f, const onag_number *angle,
                              direction amplitude)
{
    if (f == NULL || f->count > MAX_WAVES || !budget_poll(ctx)) {
        return NULL;
    }
    const int sign = num_sign(ctx, angle);
    angle = num_abs(ctx, angle);
    amplitude.y = num_mul(ctx, amplitude.y, num_from_long(ctx, sign));
    waves *sum = list_new(ctx);
    for (size_t i = 0; i < f->count; i++) {
        const wave *old = f->items[i];
        if (num_equal(ctx, old->angle, angle)) {
            amplitude = (direction){num_add(ctx, amplitude.x, old->amplitude.x),
                                    num_add(ctx, amplitude.y, old->amplitude.y)};
        } else {
            list_push(ctx, sum, old);
        }
    }
    if (num_sign(ctx, amplitude.x) != 0 || num_sign(ctx, amplitude.y) != 0) {
        wave *made = object_new(ctx, sizeof *made, 0, 0, clear_wave);
        if (made != NULL) {
            made->angle = object_retain(angle);
            made->amplitude = (direction){object_retain(amplitude.x), object_retain(amplitude.y)};
        }
        list_push(ctx, sum, made);
    }
    return failed(ctx) ? NULL : sum;
}

const waves *waves_constant(onag_context *ctx, const onag_number *x)
{
    return with_wave(ctx, list_new(ctx), num_zero(ctx), (direction){x, num_zero(ctx)});
}

const waves *waves_of_angle(onag_context *ctx, onag_function function, const onag_number *angle)
{
    const onag_number *infinite = num_head(ctx, angle, num_zero(ctx));
    const onag_number *finite = num_settle(ctx, num_sub(ctx, angle, infinite));
    const onag_number *cosine = num_apply(ctx, ONAG_COS, finite);
    const onag_number *sine = num_apply(ctx, ONAG_SIN, finite);
    return with_wave(ctx, list_new(ctx), infinite,
                     function == ONAG_COS ? (direction){cosine, sine}
                                          : (direction){sine, num_neg(ctx, cosine)});
}

const waves *waves_add(onag_context *ctx, const waves *f, const waves *g)
{
    for (size_t i = 0; g != NULL && i < g->count; i++) {
        const wave *next = g->items[i];
        f = with_wave(ctx, f, next->angle, next->amplitude);
    }
    return g != NULL ? f : NULL;
}

/* 2*Re(a)*Re(b) is the real part of a*b plus that of a times the conjugate of b. */
const waves *waves_mul(onag_context *ctx, const waves *f, const waves *g)
{
    const waves *product = f != NULL && g != NULL ? list_new(ctx) : NULL;
    const direction half = {num_from_ratio(ctx, 1, 2), num_zero(ctx)};
    for (size_t i = 0; product != NULL && i < f->count * g->count; i++) {
        const wave *a = f->items[i / g->count];
        const wave *b = g->items[i % g->count];
        const direction halved = direction_add(ctx, a->amplitude, half);
        product = with_wave(ctx, product, num_add(ctx, a->angle, b->angle),
                            direction_add(ctx, halved, b->amplitude));
        product = with_wave(ctx, product, num_sub(ctx, a->angle, b->angle),
                            direction_add(ctx, halved, conjugate(ctx, b->amplitude)));
    }
    return product;
}

/* An angle grows continuously without bound, so each wave meets every crest and trough, where the
 * others can take away no more than their sizes. */
envelope waves_envelope(onag_context *ctx, const waves *f)
{
    envelope found = {num_zero(ctx), num_zero(ctx), NULL};
    const onag_number *largest = num_zero(ctx);
    for (size_t i = 0; i < f->count; i++) {
        const wave *next = f->items[i];
        if (num_sign(ctx, next->angle) == 0) {
            found.centre = next->amplitude.x;
            continue;
        }
        const onag_number *size = num_root(
            ctx, direction_add(ctx, next->amplitude, conjugate(ctx, next->amplitude)).x, 2);
        found.reach = num_add(ctx, found.reach, size);
        largest = num_compare(ctx, size, largest) > 0 ? size : largest;
    }
    found.swing = num_sub(ctx, num_add(ctx, largest, largest), found.reach);
    return found;
}
