#include "engine.h"

#include "script.h"

#include <pthread.h>
#include <time.h>

/* The GIL is given up at the first poll. Taking it back can cost a switch interval, so signals and
 * progress are attended to less often. */
static const double POLL_SECONDS = 0.005;
enum { POLLS_BETWEEN_VISITS = 10 };

enum { LEAST_STACK = 256 << 10 };

onag_context *context;
onag_session *shared_session;
PyObject *hooks;

/* Whose turn it is. The GIL guards this, so there is no lock for a fork to copy. */
static struct {
    unsigned long owner;
    unsigned depth;
    unsigned waiters;
    bool is_promised; /* to a thread that waited through a long computation */
    bool is_lost;     /* to a thread that a fork did not copy */
    unsigned long closer;
} turn;

/* The call of the library that is running. Other threads read only `is_suspended`. */
static struct {
    bool is_suspended;     /* it has let other code run, and has not returned yet */
    PyThreadState *thread; /* while the GIL is given up */
    bool has_raised;
    unsigned polls;
} call;

static struct {
    PyObject *get_cell; /* gives a list whose one item is the settings of this thread */
    PyObject *applied;
    PyObject *progress; /* a member of `applied` */
    PyObject *shown;    /* the same, once it has been called in this turn */
} settings;

/* What the shared session has reported in this turn. */
static PyObject *reports;

/* Values that died while a call was suspended. */
static struct {
    onag_value **items;
    size_t count;
    size_t capacity;
} orphans;

/* ---- Calls of the library ---- */

void raise_error(onag_status status, const char *message)
{
    PyObject *text = PyUnicode_DecodeUTF8(message, (Py_ssize_t)strlen(message), "replace");
    Py_XDECREF(PyObject_CallMethod(hooks, "fail", "sN", onag_status_name(status), text));
}

static void take_gil(void)
{
    if (call.thread != NULL) {
        PyEval_RestoreThread(call.thread);
        call.thread = NULL;
    }
}

bool succeeded(onag_status status)
{
    if (call.is_suspended) {
        take_gil();
        call.is_suspended = false;
        turn.is_promised = turn.waiters > 0;
    }
    if (call.has_raised) {
        call.has_raised = false;
        onag_context_restart(context);
        return false;
    }
    if (status != ONAG_OK) {
        raise_error(status, onag_context_message(context));
    }
    return status == ONAG_OK;
}

bool callback_begin(void)
{
    if (call.has_raised) {
        return false;
    }
    take_gil();
    call.is_suspended = true;
    /* The interpreter would end this thread in the middle of a search, under its workers. */
    if (turn.closer != 0 && turn.closer != turn.owner) {
        PyErr_SetNone(PyExc_SystemExit);
        return callback_end();
    }
    return true;
}

bool callback_end(void)
{
    if (PyErr_Occurred() != NULL) {
        call.has_raised = true;
        onag_context_interrupt(context);
    }
    return !call.has_raised;
}

static void show_progress(const char *unit, unsigned long long done, unsigned long long total)
{
    if (settings.shown == NULL) {
        settings.shown = settings.progress;
        Py_INCREF(settings.shown);
    }
    Py_XDECREF(PyObject_CallFunction(settings.progress, "sKK", unit, done, total));
}

static bool poll_python(void *data, const char *unit, uint64_t done, uint64_t total)
{
    (void)data;
    const bool is_visit = ++call.polls % POLLS_BETWEEN_VISITS == 0;
    if ((is_visit || call.thread == NULL) && callback_begin()) {
        if (is_visit && PyErr_CheckSignals() == 0 && unit != NULL && settings.progress != Py_None) {
            show_progress(unit, done, total);
        }
        if (callback_end()) {
            call.thread = PyEval_SaveThread();
        }
    }
    return !call.has_raised;
}

void engine_release(onag_value *v)
{
    if (!call.is_suspended) {
        onag_value_release(context, v);
        return;
    }
    if (orphans.count == orphans.capacity) {
        const size_t capacity = 2 * orphans.capacity + 64;
        onag_value **items = PyMem_Realloc(orphans.items, capacity * sizeof *items);
        if (items == NULL) {
            return; /* A finaliser cannot fail, so the value leaks. */
        }
        orphans.items = items;
        orphans.capacity = capacity;
    }
    orphans.items[orphans.count++] = v;
}

static void release_orphans(void)
{
    while (orphans.count > 0) {
        onag_value_release(context, orphans.items[--orphans.count]);
    }
}

/* ---- Taking turns ---- */

static bool await_turn(void)
{
    const struct timespec nap = {.tv_nsec = 500L * 1000};
    do {
        if (turn.is_lost || !Py_IsInitialized()) {
            PyErr_SetString(PyExc_RuntimeError, "onag is held by a thread that has been ended");
            return false;
        }
        turn.waiters++;
        PyThreadState *thread = PyEval_SaveThread();
        nanosleep(&nap, NULL);
        PyEval_RestoreThread(thread);
        turn.waiters--;
        if (PyErr_CheckSignals() != 0) {
            return false;
        }
    } while (turn.depth > 0);
    turn.is_promised = false;
    return true;
}

static bool apply_settings(void)
{
    PyObject *cell = PyObject_CallObject(settings.get_cell, NULL);
    PyObject *wanted = cell != NULL ? PyList_GetItem(cell, 0) : NULL;
    double seconds = 0;
    Py_ssize_t bytes = 0;
    Py_ssize_t terms = 0;
    int threads = 0;
    PyObject *progress = NULL;
    PyObject *outdated = NULL;
    if (wanted != NULL && wanted != settings.applied &&
        PyArg_ParseTuple(wanted, "dninO", &seconds, &bytes, &threads, &terms, &progress)) {
        onag_context_set_timeout(context, seconds);
        onag_context_set_max_memory(context, (size_t)bytes);
        onag_context_set_threads(context, (unsigned)threads);
        onag_context_set_series_terms(context, (size_t)terms);
        Py_INCREF(wanted);
        outdated = settings.applied;
        settings.applied = wanted;
        settings.progress = progress;
    }
    const bool is_applied = wanted != NULL && wanted == settings.applied;
    Py_XDECREF(outdated);
    Py_XDECREF(cell);
    return is_applied;
}

/* The library stops its own recursion in time, but GMP and FLINT take what they need. */
static bool has_enough_stack(void)
{
    static _Thread_local bool is_enough;
#ifdef __GLIBC__
    pthread_attr_t attributes;
    size_t size = LEAST_STACK;
    if (!is_enough && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstacksize(&attributes, &size);
        pthread_attr_destroy(&attributes);
    }
    if (size < LEAST_STACK) {
        raise_error(ONAG_LIMIT, "onag needs a stack of 256 KiB, and this thread has less: "
                                "see threading.stack_size");
        return false;
    }
#endif
    is_enough = true;
    return is_enough;
}

bool engine_enter(void)
{
    const unsigned long self = PyThread_get_thread_ident();
    const bool is_own_turn = turn.depth > 0 && turn.owner == self;
    if (hooks == NULL || (is_own_turn && call.is_suspended)) {
        PyErr_SetString(PyExc_RuntimeError,
                        hooks == NULL ? "onag has not been imported"
                                      : "onag cannot be used while it computes: not by a ruleset's "
                                        "methods, a callback or a signal handler");
        return false;
    }
    if (!has_enough_stack() ||
        (!is_own_turn && (turn.depth > 0 || turn.is_promised) && !await_turn())) {
        return false;
    }
    turn.owner = self;
    turn.depth++;
    call.polls = 0;
    if (!apply_settings() ||
        (shared_session == NULL &&
         !succeeded(onag_session_new(context, &shared_session, keep_report, (void *)&reports)))) {
        engine_leave(NULL);
        return false;
    }
    onag_context_restart(context);
    return true;
}

bool engine_is_nested(void)
{
    return turn.depth > 1;
}

/* Tells the progress callback that the work has ended, whatever exception is on its way. */
static void end_progress(PyObject *progress)
{
    PyObject *type = NULL;
    PyObject *exception = NULL;
    PyObject *traceback = NULL;
    PyErr_Fetch(&type, &exception, &traceback);
    PyObject *returned = PyObject_CallFunction(progress, "Oii", Py_None, 0, 0);
    if (returned == NULL) {
        PyErr_WriteUnraisable(progress);
    }
    Py_XDECREF(returned);
    Py_DECREF(progress);
    PyErr_Restore(type, exception, traceback);
}

PyObject *engine_leave(PyObject *result)
{
    release_orphans();
    if (--turn.depth > 0) {
        return result;
    }
    PyObject *progress = settings.shown;
    PyObject *noted = reports;
    settings.shown = reports = NULL;
    if (progress != NULL) {
        end_progress(progress);
    }
    if (noted != NULL && result != NULL) {
        PyObject *returned = PyObject_CallMethod(hooks, "warn", "O", noted);
        if (returned == NULL) {
            Py_CLEAR(result);
        }
        Py_XDECREF(returned);
    }
    Py_XDECREF(noted);
    return result;
}

/* ---- The life of the context ---- */

bool engine_start(PyObject *hooks_module)
{
    PyObject *get_cell = PyObject_GetAttrString(hooks_module, "get_settings");
    if (get_cell == NULL) {
        return false;
    }
    if (context == NULL && (context = onag_context_new()) == NULL) {
        Py_DECREF(get_cell);
        PyErr_NoMemory();
        return false;
    }
    if (hooks == NULL) {
        onag_context_set_poll(context, poll_python, NULL, POLL_SECONDS);
    }
    /* Those of an earlier import are kept, as a call may be using them. */
    Py_INCREF(hooks_module);
    hooks = hooks_module;
    settings.get_cell = get_cell;
    return true;
}

void engine_reset(void)
{
    release_orphans();
    onag_session_free(context, shared_session);
    shared_session = NULL;
    onag_context_reset(context);
}

void engine_forked(void)
{
    turn.waiters = 0;
    turn.is_lost = turn.depth > 0 && turn.owner != PyThread_get_thread_ident();
}

bool engine_close(void)
{
    turn.closer = PyThread_get_thread_ident();
    return !call.is_suspended || turn.is_lost || turn.owner == turn.closer || await_turn();
}
