#include "operators.h"

#include "convert.h"
#include "handle.h"

typedef PyObject *binary_fn(const onag_value *a, const onag_value *b, int code);

static PyObject *apply_to_operands(binary_fn *apply, PyObject *a, PyObject *b, int code)
{
    if (a == Py_NotImplemented || b == Py_NotImplemented) {
        Py_RETURN_NOTIMPLEMENTED;
    }
    if (!engine_enter()) {
        return NULL;
    }
    onag_value *x = from_python(a);
    onag_value *y = x != NULL ? from_python(b) : NULL;
    PyObject *result = y != NULL ? apply(x, y, code) : NULL;
    onag_value_release(context, x);
    onag_value_release(context, y);
    return engine_leave(result);
}

static PyObject *binary(binary_fn *apply, PyObject *first, PyObject *second, int code)
{
    PyObject *a = as_operand(first);
    PyObject *b = a != NULL ? as_operand(second) : NULL;
    PyObject *result = b != NULL ? apply_to_operands(apply, a, b, code) : NULL;
    Py_XDECREF(a);
    Py_XDECREF(b);
    return result;
}

/* ---- Arithmetic ---- */

static PyObject *operate(const onag_value *a, const onag_value *b, int op)
{
    onag_value *v = NULL;
    return object_of_output(
        onag_session_operate(context, &v, shared_session, (onag_operator)op, a, b), &v);
}

PyObject *add_values(PyObject *a, PyObject *b)
{
    return binary(operate, a, b, ONAG_OP_ADD);
}

PyObject *subtract_values(PyObject *a, PyObject *b)
{
    return binary(operate, a, b, ONAG_OP_SUBTRACT);
}

PyObject *multiply_values(PyObject *a, PyObject *b)
{
    return binary(operate, a, b, ONAG_OP_MULTIPLY);
}

PyObject *divide_values(PyObject *a, PyObject *b)
{
    return binary(operate, a, b, ONAG_OP_DIVIDE);
}

PyObject *raise_value(PyObject *a, PyObject *b, PyObject *modulus)
{
    return binary(operate, a, modulus == Py_None ? b : Py_NotImplemented, ONAG_OP_POWER);
}

PyObject *negate_value(PyObject *a)
{
    if (!engine_enter()) {
        return NULL;
    }
    const onag_value *x = handle_value(a);
    onag_value *v = NULL;
    return engine_leave(
        x != NULL ? object_of_output(onag_session_negate(context, &v, shared_session, x), &v)
                  : NULL);
}

/* ---- Order ---- */

static PyObject *compare(const onag_value *a, const onag_value *b, int comparison)
{
    static const onag_comparison comparisons[] = {
        [Py_EQ] = ONAG_IS_EQUAL,   [Py_NE] = ONAG_IS_UNEQUAL,
        [Py_LT] = ONAG_IS_LESS,    [Py_LE] = ONAG_IS_LESS_OR_EQUAL,
        [Py_GT] = ONAG_IS_GREATER, [Py_GE] = ONAG_IS_GREATER_OR_EQUAL};
    bool is_true = false;
    const onag_status status =
        onag_session_compare(context, &is_true, shared_session, comparisons[comparison], a, b);
    /* In Python, things that have nothing to do with each other are unequal. */
    const bool is_unrelated = status == ONAG_DOMAIN && (comparison == Py_EQ || comparison == Py_NE);
    if (!succeeded(is_unrelated ? ONAG_OK : status)) {
        return NULL;
    }
    if (is_unrelated) {
        Py_RETURN_NOTIMPLEMENTED;
    }
    return PyBool_FromLong(is_true);
}

PyObject *compare_values(PyObject *a, PyObject *b, int comparison)
{
    return binary(compare, a, b, comparison);
}

/* ---- Hashes ---- */

/* Python's hash of a rational is its residue modulo a Mersenne prime: see "Hashing of numeric
 * types" in its manual. */
static Py_hash_t hash_rational(mpq_ptr q)
{
    enum { HASH_OF_INFINITY = 314159 };
    const int sign = mpq_sgn(q);
    mpz_ptr residue = mpq_denref(q);
    mpz_t prime;
    mpz_init_set_ui(prime, (1UL << (sizeof(Py_hash_t) >= 8 ? 61 : 31)) - 1);
    Py_hash_t hash = HASH_OF_INFINITY;
    if (mpz_invert(residue, residue, prime)) {
        mpz_mul(residue, residue, mpq_numref(q));
        hash = (Py_hash_t)mpz_tdiv_ui(residue, mpz_get_ui(prime));
    }
    mpz_clear(prime);
    return sign * hash;
}

/* A number that cannot be proved rational cannot be proved equal to an int or a Fraction. */
static bool hash_of(Py_hash_t *out, const onag_value *v)
{
    onag_number *x = NULL;
    bool is_rational = false;
    onag_status status = onag_value_is_game(v) ? onag_value_to_number(context, &x, v) : ONAG_DOMAIN;
    if (status == ONAG_OK) {
        status = onag_number_is(context, &is_rational, x, ONAG_RATIONAL);
    }
    if (is_rational) {
        mpq_t q;
        mpq_init(q);
        status = onag_number_to_mpq(context, q, x);
        *out = hash_rational(q);
        mpq_clear(q);
    } else if (status != ONAG_LIMIT) {
        uint64_t digest = 0;
        status = onag_value_hash(context, &digest, v);
        *out = (Py_hash_t)digest;
    }
    onag_number_release(context, x);
    return succeeded(status);
}

Py_hash_t hash_value(PyObject *a)
{
    if (!engine_enter()) {
        return -1;
    }
    const onag_value *v = handle_value(a);
    Py_hash_t hash = 0;
    const bool is_known = v != NULL && hash_of(&hash, v);
    engine_leave(NULL);
    return !is_known ? -1 : hash == -1 ? -2 : hash;
}
