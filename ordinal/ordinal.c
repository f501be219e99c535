/* The normal form: making it, and its order. */
#include "ordinal/ordinal.h"

#include "base/table.h"

/* Most exponents are small natural numbers; sharing them saves most allocations. */
enum { SHARED_NATURALS = 256 };

typedef struct shared_naturals {
    attachment base;
    const ordinal *naturals[SHARED_NATURALS];
} shared_naturals;

/* Whether an atom exceeds all of these. */
static bool exceeds_all(const ordinal *atom, const ordinal *const *others, size_t count)
{
    size_t i = 0;
    while (i < count && ord_compare(others[i], atom) < 0) {
        i++;
    }
    return i == count;
}

static const ordinal *const *arguments_of(const ordinal *atom)
{
    return (const ordinal *const *)atom->arguments->items;
}

/* The order of two rows of arguments with no leading zeros: by length, and then as in a dictionary.
 * `*agreed` is how many of each are settled by it, up to the first that differs. */
static int compare_rows(size_t *agreed, const ordinal *const *a, size_t a_count,
                        const ordinal *const *b, size_t b_count)
{
    int order = (a_count > b_count) - (a_count < b_count);
    for (*agreed = 0; order == 0 && *agreed < a_count; ++*agreed) {
        order = ord_compare(a[*agreed], b[*agreed]);
    }
    return order;
}

/* The atom with the later row is closed under the other's function. So it is the greater, unless an
 * argument of the other already reaches it (Schuette). */
static int compare_atoms(const ordinal *a, const ordinal *b)
{
    size_t agreed = 0;
    const int order = compare_rows(&agreed, arguments_of(a), a->arguments->count, arguments_of(b),
                                   b->arguments->count);
    const ordinal *earlier = order < 0 ? a : b;
    return exceeds_all(order < 0 ? b : a, arguments_of(earlier) + agreed,
                       earlier->arguments->count - agreed)
               ? order
               : -order;
}

static int compare_integers(const fmpz_t m, const fmpz_t n)
{
    if (!COEFF_IS_MPZ(*m) && !COEFF_IS_MPZ(*n)) {
        return (*m > *n) - (*m < *n);
    }
    const int order = fmpz_cmp(m, n);
    return (order > 0) - (order < 0);
}

int ord_compare(const ordinal *a, const ordinal *b)
{
    if (a == b) {
        return 0;
    }
    if (ord_is_atom(a) && ord_is_atom(b)) {
        return compare_atoms(a, b);
    }
    for (size_t i = 0; i < a->count && i < b->count; i++) {
        const ordinal_term *s = &a->terms[i];
        const ordinal_term *t = &b->terms[i];
        int order = s->exponent == t->exponent ? 0 : ord_compare(s->exponent, t->exponent);
        order = order != 0 ? order : compare_integers(&s->coefficient, &t->coefficient);
        if (order != 0) {
            return order;
        }
    }
    return (a->count > b->count) - (a->count < b->count);
}

uint64_t ord_hash(const ordinal *a)
{
    if (ord_is_atom(a)) {
        uint64_t hash = ~(uint64_t)a->arguments->count;
        for (size_t i = 0; i < a->arguments->count; i++) {
            hash = hash_mix(hash, ord_hash(ord_argument(a, i)));
        }
        return hash;
    }
    uint64_t hash = a->count;
    for (size_t i = 0; i < a->count; i++) {
        hash = hash_mix(hash, ord_hash(a->terms[i].exponent));
        hash = hash_mix(hash, integer_hash(&a->terms[i].coefficient));
    }
    return hash;
}

static void drop_last_term(onag_context *ctx, ordinal *draft)
{
    ordinal_term *last = &draft->terms[--draft->count];
    if (COEFF_IS_MPZ(last->coefficient)) {
        mem_refund(ctx, integer_bytes(&last->coefficient));
    }
    object_release(ctx, last->exponent);
    fmpz_clear(&last->coefficient);
}

static void clear_ordinal(onag_context *ctx, object *self)
{
    ordinal *a = (ordinal *)self;
    if (ord_is_atom(a)) {
        object_release(ctx, a->arguments);
        return;
    }
    while (a->count > 0) {
        drop_last_term(ctx, a);
    }
}

bool ord_terms_fit(onag_context *ctx, double count)
{
    if (count > MAX_ORDINAL_TERMS) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d terms in an ordinal", MAX_ORDINAL_TERMS);
    }
    return !failed(ctx);
}

ordinal *ord_draft(onag_context *ctx, size_t capacity)
{
    if (!ord_terms_fit(ctx, (double)capacity)) {
        return NULL;
    }
    return object_new(ctx, sizeof(ordinal), capacity, sizeof(ordinal_term), clear_ordinal);
}

void ord_absorb(onag_context *ctx, ordinal *draft, const ordinal *exponent,
                const fmpz_t coefficient)
{
    if (failed(ctx) || fmpz_is_zero(coefficient)) {
        return;
    }
    fmpz_t sum;
    fmpz_init_set(sum, coefficient);
    while (draft->count > 0) {
        const ordinal_term *last = &draft->terms[draft->count - 1];
        const int order = ord_compare(last->exponent, exponent);
        if (order > 0) {
            break;
        }
        if (order == 0) {
            fmpz_add(sum, sum, &last->coefficient);
        }
        drop_last_term(ctx, draft);
    }
    ord_append(ctx, draft, exponent, sum);
    fmpz_clear(sum);
}

static const ordinal *with_size(onag_context *ctx, ordinal *a, uint32_t depth, uint64_t weight)
{
    if (depth > MAX_ORDINAL_DEPTH) {
        fail(ctx, ONAG_LIMIT, "past the depth limit of %d nested exponents in an ordinal",
             MAX_ORDINAL_DEPTH);
    } else if (weight > MAX_ORDINAL_WEIGHT) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d terms in an ordinal and its exponents",
             MAX_ORDINAL_WEIGHT);
    }
    a->depth = depth;
    a->weight = (uint32_t)weight;
    return failed(ctx) ? NULL : a;
}

static const ordinal *measured(onag_context *ctx, ordinal *draft)
{
    uint32_t depth = 0;
    uint64_t weight = draft->count;
    for (size_t i = 0; i < draft->count; i++) {
        const ordinal_term *term = &draft->terms[i];
        depth = term->exponent->depth >= depth ? term->exponent->depth + 1 : depth;
        weight += term->exponent->weight;
    }
    return with_size(ctx, draft, depth, weight);
}

const ordinal *ord_seal(onag_context *ctx, ordinal *draft)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (ord_is_power(draft) && ord_is_atom(draft->terms[0].exponent)) {
        return draft->terms[0].exponent;
    }
    return measured(ctx, draft);
}

const ordinal *ord_monomial(onag_context *ctx, const ordinal *exponent, const fmpz_t coefficient)
{
    ordinal *draft = ord_draft(ctx, 1);
    ord_append(ctx, draft, exponent, coefficient);
    return ord_seal(ctx, draft);
}

static void destroy_shared_naturals(onag_context *ctx, attachment *self)
{
    shared_naturals *shared = (shared_naturals *)self;
    for (size_t n = 0; n < SHARED_NATURALS; n++) {
        object_release(ctx, shared->naturals[n]);
    }
    mem_free(ctx, shared);
}

static const ordinal *shared_natural(onag_context *ctx, fmpz n)
{
    shared_naturals *shared = (shared_naturals *)ctx->attached[ATTACH_ORDINALS];
    if (shared == NULL) {
        shared = mem_zeroed(ctx, 1, sizeof *shared);
        if (shared == NULL) {
            return NULL;
        }
        shared->base.destroy = destroy_shared_naturals;
        ctx->attached[ATTACH_ORDINALS] = &shared->base;
    }
    if (shared->naturals[n] == NULL) {
        const ordinal *zero = n != 0 ? shared_natural(ctx, 0) : NULL;
        shared->naturals[n] = object_retain(ord_monomial(ctx, zero, &n));
    }
    return failed(ctx) ? NULL : shared->naturals[n];
}

const ordinal *ord_from_fmpz(onag_context *ctx, const fmpz_t n)
{
    if (!COEFF_IS_MPZ(*n) && *n < SHARED_NATURALS) {
        return shared_natural(ctx, *n);
    }
    return ord_monomial(ctx, shared_natural(ctx, 0), n);
}

const ordinal *ord_from_ui(onag_context *ctx, ulong n)
{
    fmpz_t value;
    fmpz_init_set_ui(value, n);
    const ordinal *result = ord_from_fmpz(ctx, value);
    fmpz_clear(value);
    return result;
}

const ordinal *ord_omega_power(onag_context *ctx, const ordinal *exponent)
{
    const fmpz one = 1;
    return ord_monomial(ctx, exponent, &one);
}

const ordinal *ord_omega(onag_context *ctx)
{
    return ord_omega_power(ctx, ord_from_ui(ctx, 1));
}

/* Whether the function of this row leaves its last argument other than zero, at `last`, as it is.
 */
static bool is_fixed(const ordinal *const *row, size_t count, size_t last)
{
    const ordinal *x = row[last];
    if (!ord_is_atom(x) || x->arguments->count < count) {
        return false;
    }
    size_t agreed = 0;
    const size_t own = x->arguments->count - (count - last);
    return compare_rows(&agreed, row, last, arguments_of(x), own) < 0 &&
           exceeds_all(x, row + agreed, last - agreed);
}

static const ordinal *new_atom(onag_context *ctx, const ordinal *const *row, size_t count)
{
    object_list *arguments = list_new(ctx);
    uint32_t depth = 0;
    uint64_t weight = count - 1;
    for (size_t i = 0; i < count && list_push(ctx, arguments, row[i]); i++) {
        depth = FLINT_MAX(depth, row[i]->depth);
        weight += row[i]->weight;
    }
    ordinal *atom = ord_draft(ctx, 1);
    if (atom == NULL) {
        return NULL;
    }
    atom->arguments = object_retain(arguments);
    atom->count = 1;
    atom->terms[0] = (ordinal_term){.exponent = atom, .coefficient = 1};
    return with_size(ctx, atom, depth + 1, weight);
}

const ordinal *ord_veblen_of(onag_context *ctx, const ordinal *const *arguments, size_t count)
{
    if (count == 0) {
        fail(ctx, ONAG_DOMAIN, "Veblen's function needs an argument");
    }
    if (failed(ctx)) {
        return NULL;
    }
    for (; count > 1 && ord_is_zero(arguments[0]); count--) {
        arguments++;
    }
    if (count == 1) {
        return ord_omega_power(ctx, arguments[0]);
    }
    size_t last = count - 1;
    while (ord_is_zero(arguments[last])) {
        last--;
    }
    return is_fixed(arguments, count, last) ? arguments[last] : new_atom(ctx, arguments, count);
}

const ordinal *ord_veblen(onag_context *ctx, const ordinal *level, const ordinal *index)
{
    return ord_veblen_of(ctx, (const ordinal *const[]){level, index}, 2);
}

const ordinal *ord_epsilon(onag_context *ctx, const ordinal *index)
{
    return ord_veblen(ctx, ord_from_ui(ctx, 1), index);
}

const ordinal *ord_epsilon_index(const ordinal *atom)
{
    return atom->arguments->count == 2 && ord_is_one(ord_argument(atom, 1)) ? ord_argument(atom, 0)
                                                                            : atom;
}

const ordinal *ord_slice(onag_context *ctx, const ordinal *a, size_t first, size_t end)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (first == 0 && end == a->count) {
        return a;
    }
    ordinal *draft = ord_draft(ctx, end - first);
    for (size_t i = first; i < end; i++) {
        ord_append(ctx, draft, a->terms[i].exponent, &a->terms[i].coefficient);
    }
    return ord_seal(ctx, draft);
}
