/* The library frees games only all at once. So `collect` gives each handle that may hold one a
 * recipe, from which its value is made again when it is next used. */
#include "handle.h"

#include "convert.h"
#include "operators.h"

typedef struct handle {
    PyObject base;
    onag_value *value; /* NULL while it sleeps */
    PyObject *recipe;  /* a callable, or NULL */
    Py_hash_t hash;    /* -1 until it is known */
    /* In the ring of those that are awake and may hold games; otherwise NULL. */
    struct handle *previous;
    struct handle *next;
} handle;

PyTypeObject *handle_type;

static handle ring = {.previous = &ring, .next = &ring};

static void hold(handle *self, const onag_value *v)
{
    self->value = onag_value_retain(v);
    if (onag_value_handle(v, "number") == NULL && onag_value_handle(v, "ordinal") == NULL) {
        self->previous = &ring;
        self->next = ring.next;
        ring.next->previous = self;
        ring.next = self;
    }
}

static void let_go(handle *self)
{
    if (self->next != NULL) {
        self->previous->next = self->next;
        self->next->previous = self->previous;
        self->previous = self->next = NULL;
    }
    engine_release(self->value);
    self->value = NULL;
}

PyObject *handle_new(PyTypeObject *class, const onag_value *v)
{
    handle *self = (handle *)PyType_GenericAlloc(class, 0);
    if (self != NULL) {
        self->hash = -1;
        hold(self, v);
    }
    return (PyObject *)self;
}

static void wake(handle *self)
{
    PyObject *recipe = self->recipe;
    Py_INCREF(recipe);
    PyObject *made = PyObject_CallObject(recipe, NULL);
    onag_value *v = made != NULL ? from_python(made) : NULL;
    if (v != NULL && self->value == NULL) {
        hold(self, v);
        Py_CLEAR(self->recipe);
    }
    onag_value_release(context, v);
    Py_XDECREF(made);
    Py_DECREF(recipe);
}

const onag_value *handle_value(PyObject *object)
{
    handle *self = (handle *)object;
    if (self->value == NULL && self->recipe != NULL) {
        wake(self);
    } else if (self->value == NULL) {
        PyErr_SetString(PyExc_TypeError, "this object holds no value");
    }
    return PyErr_Occurred() == NULL ? self->value : NULL;
}

/* Writing a recipe runs Python, which may make and free handles; so this works from a list. */
static PyObject *list_unprepared(void)
{
    PyObject *list = PyList_New(0);
    for (handle *at = ring.next; at != &ring && list != NULL; at = at->next) {
        const bool is_dying = Py_REFCNT(&at->base) == 0;
        if (!is_dying && at->recipe == NULL && PyList_Append(list, &at->base) != 0) {
            Py_CLEAR(list);
        }
    }
    return list;
}

static bool write_recipes(void)
{
    Py_ssize_t count = 0;
    do {
        PyObject *list = list_unprepared();
        count = list != NULL ? PyList_Size(list) : 0;
        for (Py_ssize_t i = 0; i < count && PyErr_Occurred() == NULL; i++) {
            handle *self = (handle *)PyList_GetItem(list, i);
            self->recipe = PyObject_CallMethod(hooks, "recipe", "(O)", self);
        }
        Py_XDECREF(list);
    } while (count > 0 && PyErr_Occurred() == NULL);
    return PyErr_Occurred() == NULL;
}

PyObject *collect_games(PyObject *module, PyObject *unused)
{
    (void)module;
    (void)unused;
    if (!engine_enter()) {
        return NULL;
    }
    if (engine_is_nested()) {
        PyErr_SetString(PyExc_RuntimeError, "games cannot be collected during another operation");
        return engine_leave(NULL);
    }
    if (!write_recipes()) {
        return engine_leave(NULL);
    }
    while (ring.next != &ring) {
        let_go(ring.next);
    }
    engine_reset();
    return engine_leave(PyObject_CallMethod(hooks, "forget_states", NULL));
}

static PyObject *refuse_new(PyTypeObject *class, PyObject *arguments, PyObject *keywords)
{
    (void)arguments;
    (void)keywords;
    return PyErr_Format(PyExc_TypeError, "%S is made only by onag's functions", class);
}

static void deallocate(PyObject *object)
{
    handle *self = (handle *)object;
    PyTypeObject *class = Py_TYPE(object);
    let_go(self);
    Py_CLEAR(self->recipe);
    ((freefunc)PyType_GetSlot(class, Py_tp_free))(object);
    Py_DECREF(class);
}

static Py_hash_t cached_hash(PyObject *object)
{
    handle *self = (handle *)object;
    if (self->hash == -1) {
        self->hash = hash_value(object);
    }
    return self->hash;
}

bool handle_start(void)
{
    static PyType_Slot slots[] = {{Py_tp_new, (void *)refuse_new},
                                  {Py_tp_dealloc, (void *)deallocate},
                                  {Py_tp_hash, (void *)cached_hash},
                                  {Py_tp_richcompare, (void *)compare_values},
                                  {Py_nb_add, (void *)add_values},
                                  {Py_nb_subtract, (void *)subtract_values},
                                  {Py_nb_multiply, (void *)multiply_values},
                                  {Py_nb_true_divide, (void *)divide_values},
                                  {Py_nb_power, (void *)raise_value},
                                  {Py_nb_negative, (void *)negate_value},
                                  {0, NULL}};
    static PyType_Spec spec = {.name = "onag._core.Handle",
                               .basicsize = sizeof(handle),
                               .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
                               .slots = slots};
    if (handle_type == NULL) {
        handle_type = (PyTypeObject *)PyType_FromSpec(&spec);
    }
    return handle_type != NULL;
}
