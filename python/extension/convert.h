/* Between Python's objects and the library's values. All but the first need the engine. */
#ifndef PYTHON_EXTENSION_CONVERT_H
#define PYTHON_EXTENSION_CONVERT_H

#include "engine.h"

/* Learns the class of each kind of value from the hooks. */
bool convert_start(PyObject *hooks_module);

/* A Handle, an int or a Fraction that stands for the object; NotImplemented if there is none. */
PyObject *as_operand(PyObject *object);

/* A new reference, or NULL with an exception. */
onag_value *from_python(PyObject *object);
PyObject *to_python(const onag_value *v);

/* The Handle itself, even of a list or a text. It calls nothing that could fail in the library. */
PyObject *wrap_in_handle(const onag_value *v);

/* Converts the output of the call that gave this status, and releases it. */
PyObject *object_of_output(onag_status status, onag_value *const *out);
PyObject *str_of_output(onag_status status, char *const *out);

PyObject *int_from_mpz(mpz_srcptr n);

/* The values of the items of a tuple. Free them, even after a failure. */
typedef struct value_array {
    onag_value **items;
    size_t count;
} value_array;

bool values_from_tuple(value_array *out, PyObject *tuple);
void values_free(value_array *values);

static inline const onag_value *const *values_of(const value_array *values)
{
    return (const onag_value *const *)values->items;
}

#endif
