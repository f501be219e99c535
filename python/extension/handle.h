/* onag._core.Handle, the base class of values: how one lives, sleeps through `collect`, and dies.
 */
#ifndef PYTHON_EXTENSION_HANDLE_H
#define PYTHON_EXTENSION_HANDLE_H

#include "engine.h"

extern PyTypeObject *handle_type;

/* Makes handle_type. */
bool handle_start(void);

static inline bool is_handle(PyObject *object)
{
    return PyObject_TypeCheck(object, handle_type);
}

/* These need the engine. The value is borrowed; NULL, with an exception, if it cannot be woken. */
PyObject *handle_new(PyTypeObject *class, const onag_value *v);
const onag_value *handle_value(PyObject *object);

PyObject *collect_games(PyObject *module, PyObject *unused);

#endif
