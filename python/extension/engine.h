/* The one context that all values share, and the rules for using it from Python.
 *
 * A thread brackets its use with engine_enter and engine_leave, and passes the status of every call
 * of the library to `succeeded`. A call starts with the GIL held, so a small one pays nothing for
 * threads. A long one gives the GIL up at its first poll, and `succeeded` takes it back. */
#ifndef PYTHON_EXTENSION_ENGINE_H
#define PYTHON_EXTENSION_ENGINE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <onag/session.h>

/* Both are valid between engine_enter and engine_leave. The session never has a variable. */
extern onag_context *context;
extern onag_session *shared_session;

/* The module onag._hooks, which does what is better written in Python. */
extern PyObject *hooks;

bool engine_start(PyObject *hooks_module);

/* Waits for the thread's turn. It may be nested, but not within a callback of the library. */
bool engine_enter(void);

/* Returns `result`, or releases it and returns NULL if a note became an exception. */
PyObject *engine_leave(PyObject *result /* or NULL */);

/* Whether the thread has entered more than once. */
bool engine_is_nested(void);

/* False, with an exception, for a failure or for an exception in a callback. */
bool succeeded(onag_status status);

/* Raises the onag.Error of this status. */
void raise_error(onag_status status, const char *message);

/* A callback runs Python between these two. If the first is false, it must do nothing. The second
 * is false, and interrupts the computation, if there is an exception. The GIL is then kept until
 * the next poll, as the next callback may be near. */
bool callback_begin(void);
bool callback_end(void);

/* Safe on any thread that has the GIL, whatever the library is doing. */
void engine_release(onag_value *v /* or NULL */);

/* Frees every game. No session but the shared one may exist. */
void engine_reset(void);

/* For the child of a fork. If that did not wait for its turn, the engine may be of no more use. */
void engine_forked(void);

/* Makes the long computations of other threads exit, and waits for one that is running. */
bool engine_close(void);

#endif
