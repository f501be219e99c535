/* The slots through which Python's operators and `hash` reach the library. */
#ifndef PYTHON_EXTENSION_OPERATORS_H
#define PYTHON_EXTENSION_OPERATORS_H

#include "engine.h"

PyObject *add_values(PyObject *a, PyObject *b);
PyObject *subtract_values(PyObject *a, PyObject *b);
PyObject *multiply_values(PyObject *a, PyObject *b);
PyObject *divide_values(PyObject *a, PyObject *b);
PyObject *raise_value(PyObject *a, PyObject *b, PyObject *modulus);
PyObject *negate_value(PyObject *a);
PyObject *compare_values(PyObject *a, PyObject *b, int comparison);
Py_hash_t hash_value(PyObject *a);

#endif
