/* Running the language. A session lasts for one call, and its variables live in a dict. */
#ifndef PYTHON_EXTENSION_SCRIPT_H
#define PYTHON_EXTENSION_SCRIPT_H

#include "engine.h"

/* Appends a report, as a tuple, to the list at `data`: a PyObject ** that starts as NULL. */
bool keep_report(void *data, const onag_result *result);

PyObject *evaluate_script(PyObject *module, PyObject *arguments);
PyObject *run_script(PyObject *module, PyObject *arguments);

#endif
