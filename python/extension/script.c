#include "script.h"

#include "convert.h"

/* ---- Reports ---- */

static PyObject *list_notes(const onag_result *result)
{
    PyObject *notes = PyTuple_New((Py_ssize_t)result->note_count);
    for (size_t i = 0; i < result->note_count && notes != NULL; i++) {
        PyObject *note = PyUnicode_FromString(result->notes[i]);
        if (note == NULL || PyTuple_SetItem(notes, (Py_ssize_t)i, note) != 0) {
            Py_CLEAR(notes);
        }
    }
    return notes;
}

/* The fields of onag.Report. */
static PyObject *describe(const onag_result *result)
{
    const char *svg = onag_value_picture(result->value);
    PyObject *counterexample =
        result->counterexample != NULL ? wrap_in_handle(result->counterexample) : Py_BuildValue("");
    PyObject *file = result->included_file != NULL
                         ? PyUnicode_DecodeFSDefault(result->included_file)
                         : Py_BuildValue("");
    return Py_BuildValue(
        "szNNnnzzzzznnznN", onag_status_name(result->status), result->message, list_notes(result),
        counterexample, (Py_ssize_t)result->line, (Py_ssize_t)result->column, result->kind,
        result->text[ONAG_ASCII], result->text[ONAG_UNICODE], result->text[ONAG_LATEX],
        result->kind != NULL ? svg : NULL, (Py_ssize_t)result->end_line,
        (Py_ssize_t)result->end_column, result->excerpt, (Py_ssize_t)result->excerpt_column, file);
}

bool keep_report(void *data, const onag_result *result)
{
    PyObject **reports = data;
    if (!callback_begin()) {
        return false;
    }
    if (*reports == NULL) {
        *reports = PyList_New(0);
    }
    PyObject *report = *reports != NULL ? describe(result) : NULL;
    if (report != NULL) {
        PyList_Append(*reports, report);
        Py_DECREF(report);
    }
    return callback_end();
}

/* Goes on while the listener returns True. */
static bool tell_listener(void *listener, const onag_result *result)
{
    if (!callback_begin()) {
        return false;
    }
    PyObject *answer = PyObject_CallFunction(listener, "(N)", describe(result));
    const bool goes_on = answer == Py_True;
    Py_XDECREF(answer);
    return callback_end() && goes_on;
}

/* ---- Variables ---- */

/* A dict from names to values. */
typedef struct bindings {
    PyObject *keys;
    const char **names;
    value_array values;
} bindings;

static bool bindings_read(bindings *out, PyObject *dict)
{
    PyObject *copy = PyDict_Copy(dict);
    PyObject *list = copy != NULL ? PyDict_Values(copy) : NULL;
    PyObject *values = list != NULL ? PyList_AsTuple(list) : NULL;
    out->keys = values != NULL ? PySequence_Tuple(copy) : NULL;
    bool is_read = out->keys != NULL && values_from_tuple(&out->values, values);
    if (is_read && (out->names = PyMem_Malloc(out->values.count * sizeof *out->names)) == NULL) {
        PyErr_NoMemory();
        is_read = false;
    }
    for (size_t i = 0; is_read && i < out->values.count; i++) {
        PyObject *key = PyTuple_GetItem(out->keys, (Py_ssize_t)i);
        is_read = key != NULL && PyArg_Parse(key, "s", &out->names[i]);
    }
    Py_XDECREF(values);
    Py_XDECREF(list);
    Py_XDECREF(copy);
    return is_read;
}

static void bindings_free(bindings *self)
{
    values_free(&self->values);
    PyMem_Free((void *)self->names);
    Py_XDECREF(self->keys);
}

static bool open_session(onag_session **out, PyObject *variables, PyObject *listener)
{
    bindings given = {0};
    bool is_open = bindings_read(&given, variables) &&
                   succeeded(onag_session_new(context, out, tell_listener, listener));
    for (size_t i = 0; is_open && i < given.values.count; i++) {
        is_open = succeeded(onag_session_set(context, *out, given.names[i], given.values.items[i]));
    }
    bindings_free(&given);
    return is_open;
}

static bool save_variables(onag_session *session, PyObject *variables)
{
    char *names = NULL;
    bool is_saved = succeeded(onag_session_variables(context, &names, session));
    char *rest = NULL;
    for (const char *name = is_saved ? strtok_r(names, "\n", &rest) : NULL;
         is_saved && name != NULL; name = strtok_r(NULL, "\n", &rest)) {
        onag_value *v = NULL;
        PyObject *object = object_of_output(onag_session_get(context, &v, session, name), &v);
        is_saved = object != NULL && PyDict_SetItemString(variables, name, object) == 0;
        Py_XDECREF(object);
    }
    onag_string_free(context, names);
    return is_saved;
}

/* What was assigned before an error or an interrupt is kept too. */
static PyObject *save_and_return(onag_session *session, PyObject *variables, PyObject *result)
{
    PyObject *type = NULL;
    PyObject *exception = NULL;
    PyObject *traceback = NULL;
    PyErr_Fetch(&type, &exception, &traceback);
    if (!save_variables(session, variables)) {
        Py_CLEAR(result);
    }
    if (type != NULL) {
        PyErr_Restore(type, exception, traceback);
    }
    return result;
}

/* ---- Scripts ---- */

PyObject *evaluate_script(PyObject *module, PyObject *arguments)
{
    (void)module;
    const char *text = NULL;
    PyObject *names = NULL;
    PyObject *variables = NULL;
    PyObject *listener = NULL;
    if (!PyArg_ParseTuple(arguments, "sO!O!O", &text, &PyDict_Type, &names, &PyDict_Type,
                          &variables, &listener) ||
        !engine_enter()) {
        return NULL;
    }
    bindings bound = {0};
    onag_session *session = NULL;
    PyObject *result = NULL;
    if (bindings_read(&bound, names) && open_session(&session, variables, listener)) {
        onag_value *v = NULL;
        result =
            object_of_output(onag_session_evaluate(context, &v, session, text, bound.names,
                                                   values_of(&bound.values), bound.values.count),
                             &v);
        result = save_and_return(session, variables, result);
    }
    onag_session_free(context, session);
    bindings_free(&bound);
    return engine_leave(result);
}

PyObject *run_script(PyObject *module, PyObject *arguments)
{
    (void)module;
    const char *text = NULL;
    Py_ssize_t length = 0;
    PyObject *variables = NULL;
    PyObject *listener = NULL;
    if (!PyArg_ParseTuple(arguments, "s#O!O", &text, &length, &PyDict_Type, &variables,
                          &listener) ||
        !engine_enter()) {
        return NULL;
    }
    onag_session *session = NULL;
    PyObject *result = NULL;
    if (open_session(&session, variables, listener)) {
        onag_session_set_notation(session, ONAG_UNICODE, true);
        onag_session_set_notation(session, ONAG_LATEX, true);
        const bool is_ok = onag_session_run(context, session, text, (size_t)length) == ONAG_OK;
        /* The listener has heard of the script's own errors. */
        result = succeeded(ONAG_OK) ? PyBool_FromLong(is_ok) : NULL;
        result = save_and_return(session, variables, result);
    }
    onag_session_free(context, session);
    return engine_leave(result);
}
