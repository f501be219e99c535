#include "ruleset.h"

#include "convert.h"

#include <onag/position.h>

#include <stdio.h>

static Py_ssize_t number_of(const void *state)
{
    return *(const Py_ssize_t *)state;
}

/* ---- Callbacks ---- */

/* Takes a tuple of the numbers of states. */
static bool add_states(onag_states *states, PyObject *numbers)
{
    const Py_ssize_t count = numbers != NULL ? PyTuple_Size(numbers) : 0;
    for (Py_ssize_t i = 0; i < count && PyErr_Occurred() == NULL; i++) {
        const Py_ssize_t number = PyLong_AsSsize_t(PyTuple_GetItem(numbers, i));
        onag_states_add(states, &number, sizeof number, false);
    }
    Py_XDECREF(numbers);
    return callback_end();
}

/* An interrupt is seen only at the next poll. This fails the search at once, before it can
 * remember a value that comes from a part of the moves. */
static void spoil(onag_states *states)
{
    onag_states_add(states, NULL, 1, false);
}

static void find_moves(void *data, onag_states *options, const void *state, size_t size,
                       onag_player player)
{
    (void)data;
    (void)size;
    if (!callback_begin() ||
        !add_states(options, PyObject_CallMethod(hooks, "find_moves", "ns", number_of(state),
                                                 player == ONAG_LEFT ? "left" : "right"))) {
        spoil(options);
    }
}

static void find_parts(void *data, onag_states *parts, const void *state, size_t size)
{
    (void)data;
    (void)size;
    if (!callback_begin() ||
        !add_states(parts, PyObject_CallMethod(hooks, "find_parts", "n", number_of(state)))) {
        spoil(parts);
    }
}

static size_t describe(void *data, char *text, size_t capacity, const void *state, size_t size)
{
    (void)data;
    (void)size;
    const char *shown = "";
    PyObject *description = NULL;
    const bool has_begun = callback_begin();
    if (has_begun) {
        description = PyObject_CallMethod(hooks, "describe_state", "n", number_of(state));
    }
    if (description != NULL) {
        PyArg_Parse(description, "s", &shown);
    }
    /* The second call must fill the room that the first one asked for. */
    const int length = text == NULL ? (int)strlen(shown)
                                    : snprintf(text, capacity, "%-*s", (int)capacity - 1, shown);
    Py_XDECREF(description);
    if (has_begun) {
        callback_end();
    }
    return (size_t)length;
}

/* ---- Positions ---- */

static PyObject *wrap_position(const onag_position *p)
{
    onag_value *v = NULL;
    return object_of_output(onag_value_from_handle(context, &v, "position", p), &v);
}

/* The first position of a ruleset without parts, and with them. The rest share their tables. */
static onag_position *prototypes[2];

static bool make_position(onag_position **out, Py_ssize_t number, bool has_parts)
{
    const onag_ruleset rules = {.struct_size = sizeof rules,
                                .name = "python",
                                .moves = find_moves,
                                .split = has_parts ? find_parts : NULL,
                                .describe = describe};
    onag_position **like = &prototypes[has_parts];
    return (*like != NULL ||
            succeeded(onag_position_from_state(context, like, &rules, &number, sizeof number))) &&
           succeeded(onag_position_with_state(context, out, *like, &number, sizeof number));
}

PyObject *position_from_state(PyObject *module, PyObject *state)
{
    (void)module;
    if (!engine_enter()) {
        return NULL;
    }
    PyObject *entry = PyObject_CallMethod(hooks, "enter_state", "(O)", state);
    Py_ssize_t number = 0;
    int has_parts = 0;
    onag_position *p = NULL;
    const bool is_made = entry != NULL && PyArg_ParseTuple(entry, "np", &number, &has_parts) &&
                         make_position(&p, number, has_parts);
    PyObject *result = is_made ? wrap_position(p) : NULL;
    onag_position_release(context, p);
    Py_XDECREF(entry);
    return engine_leave(result);
}

/* A position, or for one of a Python ruleset its state and whether it is negated. */
static PyObject *describe_summand(const onag_position *p)
{
    const bool is_negated = onag_position_kind_of(p) == ONAG_POSITION_NEGATIVE;
    onag_position *opposite = NULL;
    PyObject *result = NULL;
    if (!is_negated || succeeded(onag_position_neg(context, &opposite, p))) {
        size_t size = 0;
        const void *state = onag_position_state(is_negated ? opposite : p, &size);
        result =
            state == NULL
                ? wrap_position(p)
                : Py_BuildValue("NO", PyObject_CallMethod(hooks, "state_at", "n", number_of(state)),
                                is_negated ? Py_True : Py_False);
    }
    onag_position_release(context, opposite);
    return result;
}

PyObject *list_summands(PyObject *module, PyObject *position)
{
    (void)module;
    if (!engine_enter()) {
        return NULL;
    }
    onag_value *v = from_python(position);
    const onag_position *p = onag_value_handle(v, "position");
    onag_position_list *summands = NULL;
    PyObject *list = NULL;
    if (p == NULL) {
        list = v != NULL ? Py_BuildValue("[O]", position) : NULL;
    } else if (succeeded(onag_position_summands(context, &summands, p))) {
        list = PyList_New(0);
    }
    for (size_t i = 0; list != NULL && i < onag_position_list_count(summands); i++) {
        PyObject *summand = describe_summand(onag_position_list_get(summands, i));
        if (summand == NULL || PyList_Append(list, summand) != 0) {
            Py_CLEAR(list);
        }
        Py_XDECREF(summand);
    }
    onag_position_list_release(context, summands);
    onag_value_release(context, v);
    return engine_leave(list);
}
