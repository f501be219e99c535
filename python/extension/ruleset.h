/* Rulesets written in Python. The library sees a state as its number in a table of onag.ruleset. */
#ifndef PYTHON_EXTENSION_RULESET_H
#define PYTHON_EXTENSION_RULESET_H

#include "engine.h"

PyObject *position_from_state(PyObject *module, PyObject *state);
PyObject *list_summands(PyObject *module, PyObject *position);

#endif
