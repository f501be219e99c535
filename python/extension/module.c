/* The functions of onag._core. python/onag/_core.pyi says what each does. */
#include "convert.h"
#include "handle.h"
#include "ruleset.h"
#include "script.h"

#include <onag/builtin.h>

#include <float.h>

/* ---- Calls ---- */

static PyObject *call(PyObject *module, PyObject *arguments)
{
    (void)module;
    PyObject *callee = NULL;
    PyObject *given = NULL;
    const char *name = NULL;
    if (!PyArg_ParseTuple(arguments, "OO!", &callee, &PyTuple_Type, &given) ||
        (!is_handle(callee) && !PyArg_Parse(callee, "s", &name)) || !engine_enter()) {
        return NULL;
    }
    const onag_value *function = name == NULL ? handle_value(callee) : NULL;
    value_array values = {0};
    onag_value *v = NULL;
    PyObject *result = NULL;
    if ((name != NULL || function != NULL) && values_from_tuple(&values, given)) {
        result = object_of_output(name != NULL
                                      ? onag_session_call(context, &v, shared_session, name,
                                                          values_of(&values), values.count)
                                      : onag_session_apply(context, &v, shared_session, function,
                                                           values_of(&values), values.count),
                                  &v);
    }
    values_free(&values);
    return engine_leave(result);
}

static PyObject *read_exact(PyObject *module, PyObject *argument)
{
    (void)module;
    const char *text = NULL;
    onag_value *v = NULL;
    return PyArg_Parse(argument, "s", &text) && engine_enter()
               ? engine_leave(object_of_output(onag_value_read(context, &v, text), &v))
               : NULL;
}

/* ---- Questions about one value ---- */

typedef PyObject *question_fn(const onag_value *v);

static PyObject *ask(question_fn *question, PyObject *object)
{
    if (!engine_enter()) {
        return NULL;
    }
    onag_value *v = from_python(object);
    PyObject *answer = v != NULL ? question(v) : NULL;
    onag_value_release(context, v);
    return engine_leave(answer);
}

static PyObject *write_in(const onag_value *v, onag_notation notation)
{
    char *text = NULL;
    return str_of_output(onag_value_to_string(context, &text, v, notation), &text);
}

static PyObject *ascii_of(const onag_value *v)
{
    return write_in(v, ONAG_ASCII);
}

static PyObject *unicode_of(const onag_value *v)
{
    return write_in(v, ONAG_UNICODE);
}

static PyObject *latex_of(const onag_value *v)
{
    return write_in(v, ONAG_LATEX);
}

static PyObject *exact_text_of(const onag_value *v)
{
    char *text = NULL;
    return str_of_output(onag_value_exact_text(context, &text, v), &text);
}

static PyObject *ratio_of(const onag_value *v)
{
    onag_number *x = NULL;
    mpq_t q;
    mpq_init(q);
    PyObject *ratio = NULL;
    if (succeeded(onag_value_to_number(context, &x, v)) &&
        succeeded(onag_number_to_mpq(context, q, x))) {
        PyObject *numerator = int_from_mpz(mpq_numref(q));
        ratio =
            numerator != NULL ? Py_BuildValue("NN", numerator, int_from_mpz(mpq_denref(q))) : NULL;
    }
    mpq_clear(q);
    onag_number_release(context, x);
    return ratio;
}

static PyObject *float_of(const onag_value *v)
{
    onag_number *x = NULL;
    MPFR_DECL_INIT(rounded, DBL_MANT_DIG);
    const bool is_real = succeeded(onag_value_to_number(context, &x, v)) &&
                         succeeded(onag_number_to_mpfr(context, rounded, x, MPFR_RNDN));
    onag_number_release(context, x);
    return is_real ? PyFloat_FromDouble(mpfr_get_d(rounded, MPFR_RNDN)) : NULL;
}

static PyObject *position_of(const onag_value *v)
{
    onag_position *p = NULL;
    onag_value *made = NULL;
    PyObject *result =
        succeeded(onag_value_to_position(context, &p, v))
            ? object_of_output(onag_value_from_handle(context, &made, "position", p), &made)
            : NULL;
    onag_position_release(context, p);
    return result;
}

static PyObject *shape_of(const onag_value *v)
{
    static const char *const shapes[] = {
        [ONAG_POSITION_BOARD] = "board",       [ONAG_POSITION_STATE] = "state",
        [ONAG_POSITION_GAME] = "game",         [ONAG_POSITION_FORM] = "form",
        [ONAG_POSITION_NEGATIVE] = "negative", [ONAG_POSITION_SUM] = "sum"};
    const onag_position *p = onag_value_handle(v, "position");
    return PyUnicode_FromString(p != NULL ? shapes[onag_position_kind_of(p)] : onag_value_kind(v));
}

static PyObject *query(PyObject *module, PyObject *arguments)
{
    (void)module;
    static const struct {
        const char *name;
        question_fn *answer;
    } questions[] = {{"ascii", ascii_of},       {"unicode", unicode_of}, {"latex", latex_of},
                     {"exact", exact_text_of},  {"ratio", ratio_of},     {"float", float_of},
                     {"position", position_of}, {"value", to_python},    {"shape", shape_of}};
    PyObject *object = NULL;
    const char *name = NULL;
    if (!PyArg_ParseTuple(arguments, "Os", &object, &name)) {
        return NULL;
    }
    for (size_t i = 0; i < sizeof questions / sizeof *questions; i++) {
        if (strcmp(questions[i].name, name) == 0) {
            return ask(questions[i].answer, object);
        }
    }
    return PyErr_Format(PyExc_ValueError, "there is no question \"%s\"", name);
}

/* ---- The library as a whole ---- */

static PyObject *builtin_at(PyObject *module, PyObject *argument)
{
    (void)module;
    const size_t index = PyLong_AsSize_t(argument);
    onag_builtin row = {.struct_size = sizeof row};
    if (PyErr_Occurred() != NULL) {
        return NULL;
    }
    if (!onag_builtin_at(&row, index)) {
        Py_RETURN_NONE;
    }
    return Py_BuildValue("sssssssnnO", row.name, row.aliases != NULL ? row.aliases : "", row.area,
                         row.usage, row.help, row.example, row.result,
                         (Py_ssize_t)row.least_arguments, (Py_ssize_t)row.most_arguments,
                         row.reads_expressions ? Py_True : Py_False);
}

static PyObject *memory(PyObject *module, PyObject *unused)
{
    (void)module;
    (void)unused;
    return engine_enter() ? engine_leave(PyLong_FromSize_t(onag_context_memory(context))) : NULL;
}

static PyObject *start(PyObject *module, PyObject *hooks_module)
{
    /* A second import has a new table of states, in which the old numbers mean nothing. */
    if (hooks != NULL) {
        Py_XDECREF(collect_games(module, NULL));
    }
    if (PyErr_Occurred() != NULL || !convert_start(hooks_module) || !engine_start(hooks_module)) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyObject *close_down(PyObject *module, PyObject *unused)
{
    (void)module;
    (void)unused;
    if (!engine_close()) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/* ---- Forks. The child must not get a context that another thread was changing. ---- */

static _Thread_local bool is_held_for_fork;

static PyObject *before_fork(PyObject *module, PyObject *unused)
{
    (void)module;
    (void)unused;
    if (!is_held_for_fork && !engine_enter()) {
        return NULL;
    }
    is_held_for_fork = true;
    Py_RETURN_NONE;
}

static PyObject *after_fork(PyObject *module, PyObject *unused)
{
    (void)module;
    (void)unused;
    if (is_held_for_fork) {
        is_held_for_fork = false;
        engine_leave(NULL);
    }
    Py_RETURN_NONE;
}

static PyObject *after_fork_in_child(PyObject *module, PyObject *unused)
{
    engine_forked();
    return after_fork(module, unused);
}

PyMODINIT_FUNC PyInit__core(void); /* NOLINT(bugprone-reserved-identifier) */

PyMODINIT_FUNC PyInit__core(void)
{
    static PyMethodDef functions[] = {
        {"call", call, METH_VARARGS, NULL},
        {"read", read_exact, METH_O, NULL},
        {"query", query, METH_VARARGS, NULL},
        {"evaluate", evaluate_script, METH_VARARGS, NULL},
        {"run", run_script, METH_VARARGS, NULL},
        {"position", position_from_state, METH_O, NULL},
        {"summands", list_summands, METH_O, NULL},
        {"builtin_at", builtin_at, METH_O, NULL},
        {"memory", memory, METH_NOARGS, NULL},
        {"collect", collect_games, METH_NOARGS, NULL},
        {"start", start, METH_O, NULL},
        {"close", close_down, METH_NOARGS, NULL},
        {"before_fork", before_fork, METH_NOARGS, NULL},
        {"after_fork", after_fork, METH_NOARGS, NULL},
        {"after_fork_in_child", after_fork_in_child, METH_NOARGS, NULL},
        {NULL, NULL, 0, NULL}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "onag._core", .m_size = -1,
                                     .m_methods = functions};
    PyObject *module = handle_start() ? PyModule_Create(&definition) : NULL;
    if (module != NULL && (PyObject_SetAttrString(module, "Handle", (PyObject *)handle_type) != 0 ||
                           PyModule_AddStringConstant(module, "version", onag_version()) != 0)) {
        Py_CLEAR(module);
    }
    return module;
}
