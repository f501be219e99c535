#include "convert.h"

#include "handle.h"

enum { MAX_KINDS = 64, MAX_NESTING = 200 };

/* In the order of onag_value_kind_at. Never released, like the hooks that they come from. */
static PyTypeObject *classes[MAX_KINDS];
static const char *kinds[MAX_KINDS];
static PyObject *fraction_class;
static PyObject *numerator_name;
static PyObject *denominator_name;

bool convert_start(PyObject *hooks_module)
{
    for (size_t i = 0; i < MAX_KINDS && onag_value_kind_at(i) != NULL; i++) {
        PyObject *class = PyObject_CallMethod(hooks_module, "class_of", "s", onag_value_kind_at(i));
        if (class == NULL) {
            return false;
        }
        if (!PyType_Check(class) || !PyType_IsSubtype((PyTypeObject *)class, handle_type)) {
            Py_DECREF(class);
            PyErr_SetString(PyExc_TypeError, "the class of a kind must derive from Handle");
            return false;
        }
        classes[i] = (PyTypeObject *)class;
        kinds[i] = onag_value_kind_at(i);
    }
    return (numerator_name = PyUnicode_InternFromString("numerator")) != NULL &&
           (denominator_name = PyUnicode_InternFromString("denominator")) != NULL &&
           (fraction_class = PyObject_GetAttrString(hooks_module, "Fraction")) != NULL;
}

/* Nested lists can share their items, and so be exponentially long. */
static bool may_descend(int depth)
{
    if (depth >= MAX_NESTING) {
        raise_error(ONAG_LIMIT, "past the limit of 200 levels of lists in Python");
    }
    return depth < MAX_NESTING && PyErr_CheckSignals() == 0;
}

/* ---- Integers. Python limits the length of decimal text, but not of hexadecimal. ---- */

static bool mpz_from_int(mpz_ptr out, PyObject *n)
{
    int overflow = 0;
    const long small = PyLong_AsLongAndOverflow(n, &overflow);
    if (overflow == 0) {
        mpz_set_si(out, small);
        return small != -1 || PyErr_Occurred() == NULL;
    }
    PyObject *text = PyNumber_ToBase(n, 16);
    const char *digits = NULL;
    const bool is_read = text != NULL && PyArg_Parse(text, "s", &digits);
    if (is_read) {
        mpz_set_str(out, digits, 0);
    }
    Py_XDECREF(text);
    return is_read;
}

PyObject *int_from_mpz(mpz_srcptr n)
{
    if (mpz_fits_slong_p(n)) {
        return PyLong_FromLong(mpz_get_si(n));
    }
    char *digits = PyMem_Malloc(mpz_sizeinbase(n, 16) + sizeof "-");
    PyObject *result =
        digits != NULL ? PyLong_FromString(mpz_get_str(digits, 16, n), NULL, 16) : PyErr_NoMemory();
    PyMem_Free(digits);
    return result;
}

/* ---- From Python ---- */

static onag_value *keep_if(bool is_made, onag_value *const *out)
{
    if (!is_made) {
        onag_value_release(context, *out);
    }
    return is_made ? *out : NULL;
}

static bool read_part(mpz_ptr out, PyObject *rational, PyObject *name)
{
    PyObject *part = PyObject_GetAttr(rational, name);
    const bool is_read = part != NULL && mpz_from_int(out, part);
    Py_XDECREF(part);
    return is_read;
}

static onag_value *from_rational(PyObject *rational)
{
    mpq_t q;
    mpq_init(q);
    onag_number *x = NULL;
    onag_value *v = NULL;
    const bool is_made = read_part(mpq_numref(q), rational, numerator_name) &&
                         read_part(mpq_denref(q), rational, denominator_name) &&
                         succeeded(onag_number_from_mpq(context, &x, q)) &&
                         succeeded(onag_value_from_number(context, &v, x));
    onag_number_release(context, x);
    mpq_clear(q);
    return keep_if(is_made, &v);
}

static onag_value *from_object(PyObject *object, int depth);

static bool fill(value_array *out, PyObject *tuple, int depth)
{
    const Py_ssize_t count = PyTuple_Size(tuple);
    *out = (value_array){.items = PyMem_Malloc((size_t)count * sizeof *out->items)};
    if (out->items == NULL) {
        PyErr_NoMemory();
        return false;
    }
    for (Py_ssize_t i = 0; i < count; i++) {
        onag_value *item = from_object(PyTuple_GetItem(tuple, i), depth);
        if (item == NULL) {
            return false;
        }
        out->items[out->count++] = item;
    }
    return true;
}

static onag_value *from_sequence(PyObject *sequence, int depth)
{
    /* A copy, since converting an item may run code that changes a list. */
    PyObject *tuple = PySequence_Tuple(sequence);
    value_array items = {0};
    onag_value *v = NULL;
    const bool is_made =
        tuple != NULL && fill(&items, tuple, depth + 1) &&
        succeeded(onag_value_from_items(context, &v, values_of(&items), items.count));
    values_free(&items);
    Py_XDECREF(tuple);
    return keep_if(is_made, &v);
}

static bool is_rational(PyObject *object)
{
    return PyLong_CheckExact(object) || (PyObject *)Py_TYPE(object) == fraction_class;
}

static onag_value *from_object(PyObject *object, int depth)
{
    onag_value *v = NULL;
    if (is_handle(object)) {
        return onag_value_retain(handle_value(object));
    }
    if (PyLong_CheckExact(object)) {
        int overflow = 0;
        const long n = PyLong_AsLongAndOverflow(object, &overflow);
        if (overflow == 0) {
            return keep_if(succeeded(onag_value_from_long(context, &v, n)), &v);
        }
    }
    if (is_rational(object)) {
        return from_rational(object);
    }
    if (PyBool_Check(object)) {
        return keep_if(succeeded(onag_value_from_boolean(context, &v, object == Py_True)), &v);
    }
    if (PyUnicode_CheckExact(object)) {
        const char *text = NULL;
        return keep_if(PyArg_Parse(object, "s", &text) &&
                           succeeded(onag_value_from_text(context, &v, text)),
                       &v);
    }
    if (!may_descend(depth)) {
        return NULL;
    }
    if (PyList_Check(object) || PyTuple_CheckExact(object)) {
        return from_sequence(object, depth);
    }
    PyObject *simpler = PyObject_CallMethod(hooks, "as_argument", "(O)", object);
    v = simpler != NULL ? from_object(simpler, depth + 1) : NULL;
    Py_XDECREF(simpler);
    return v;
}

onag_value *from_python(PyObject *object)
{
    return from_object(object, 0);
}

PyObject *as_operand(PyObject *object)
{
    if (is_handle(object) || is_rational(object)) {
        Py_INCREF(object);
        return object;
    }
    return PyObject_CallMethod(hooks, "as_operand", "(O)", object);
}

bool values_from_tuple(value_array *out, PyObject *tuple)
{
    return fill(out, tuple, 0);
}

void values_free(value_array *values)
{
    for (size_t i = 0; i < values->count; i++) {
        onag_value_release(context, values->items[i]);
    }
    PyMem_Free((void *)values->items);
}

/* ---- To Python ---- */

PyObject *wrap_in_handle(const onag_value *v)
{
    const char *kind = onag_value_kind(v);
    size_t i = 0;
    while (i + 1 < MAX_KINDS && kinds[i + 1] != NULL && kinds[i] != kind) {
        i++;
    }
    return handle_new(classes[i], v);
}

static PyObject *to_object(const onag_value *v, int depth);

static PyObject *to_list(const onag_value *v, int depth)
{
    PyObject *list = may_descend(depth) ? PyObject_CallMethod(hooks, "List", NULL) : NULL;
    for (size_t i = 0; list != NULL && i < onag_value_count(v); i++) {
        onag_value *item = NULL;
        PyObject *object =
            succeeded(onag_value_item(context, &item, v, i)) ? to_object(item, depth + 1) : NULL;
        onag_value_release(context, item);
        if (object == NULL || PyList_Append(list, object) != 0) {
            Py_CLEAR(list);
        }
        Py_XDECREF(object);
    }
    return list;
}

/* An item of `moves` is given as its position. */
static PyObject *to_text(const onag_value *v)
{
    onag_value *meaning = NULL;
    char *in[] = {[ONAG_ASCII] = NULL, [ONAG_UNICODE] = NULL, [ONAG_LATEX] = NULL};
    bool is_ready = succeeded(onag_value_meaning(context, &meaning, v));
    const bool is_move = onag_value_is_game(meaning);
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX && !is_move; notation++) {
        is_ready = is_ready && succeeded(onag_value_to_string(context, &in[notation], v, notation));
    }
    PyObject *result =
        !is_ready ? NULL
        : is_move ? wrap_in_handle(meaning)
                  : PyObject_CallMethod(hooks, "Text", "sssN", in[ONAG_ASCII], in[ONAG_UNICODE],
                                        in[ONAG_LATEX], wrap_in_handle(v));
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        onag_string_free(context, in[notation]);
    }
    onag_value_release(context, meaning);
    return result;
}

static PyObject *to_object(const onag_value *v, int depth)
{
    if (onag_value_is_game(v)) {
        return wrap_in_handle(v);
    }
    const char *kind = onag_value_kind(v);
    if (strcmp(kind, "boolean") == 0) {
        bool truth = false;
        return succeeded(onag_value_to_boolean(context, &truth, v)) ? PyBool_FromLong(truth) : NULL;
    }
    return strcmp(kind, "list") == 0   ? to_list(v, depth)
           : strcmp(kind, "text") == 0 ? to_text(v)
                                       : wrap_in_handle(v);
}

PyObject *to_python(const onag_value *v)
{
    return to_object(v, 0);
}

PyObject *object_of_output(onag_status status, onag_value *const *out)
{
    PyObject *result = succeeded(status) ? to_python(*out) : NULL;
    onag_value_release(context, *out);
    return result;
}

PyObject *str_of_output(onag_status status, char *const *out)
{
    PyObject *result = succeeded(status) ? PyUnicode_FromString(*out) : NULL;
    onag_string_free(context, *out);
    return result;
}
