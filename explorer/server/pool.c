#include "explorer/server/pool.h"

#include "explorer/channel.h"
#include "explorer/server/process.h"

#include <stdlib.h>
#include <string.h>

#include <pthread.h>

enum { MOST_WORKERS = 16 };

/* In seconds. */
static const double longest_wait = 0.1;   /* of a request, for messages */
static const double stop_grace = 2;       /* for a worker to heed a stop or its time limit */
static const double abandoned_after = 15; /* a job that nobody asks about */
static const double spare_for = 60;       /* a free worker, unless it is the last */
static const double reserved_for = 3600;  /* a worksheet's worker */

typedef struct worker {
    json_int_t id; /* 0 for an empty place */
    pid_t process;
    channel link;
    bool is_held; /* by a request, which alone may then touch it */
    bool is_dismissed;
    bool is_reserved;
    bool is_running;
    double asked_at;
    double answered_at; /* the start of the job, or its latest message other than progress */
    double stopped_at;  /* or 0 */
} worker;

struct pool {
    const options *chosen;
    pthread_mutex_t lock;
    json_int_t last_id;
    worker workers[MOST_WORKERS];
};

/* ---- The table. All of this is called with the lock. ---- */

#define FOR_WORKERS(each, self)                                                                    \
    for (worker * (each) = (self)->workers; (each) < (self)->workers + MOST_WORKERS; (each)++)

static void discard(worker *one)
{
    if (one->id != 0) {
        end_worker(one->process);
        channel_close(&one->link);
        *one = (worker){0};
    }
}

static bool is_idle(const worker *one)
{
    return one->id != 0 && !one->is_held && !one->is_running;
}

static worker *find(pool *self, json_int_t id)
{
    FOR_WORKERS (each, self) {
        if (each->id == id && id != 0) {
            return each;
        }
    }
    return NULL;
}

/* An idle worker says nothing, so this reads only the end of one that has died. */
static void discard_dead(pool *self)
{
    FOR_WORKERS (each, self) {
        if (is_idle(each)) {
            json_decref(channel_receive(&each->link, 0));
            if (each->link.is_closed) {
                discard(each);
            }
        }
    }
}

/* The first, so that the same few stay warm and the rest expire. */
static worker *find_spare(pool *self)
{
    FOR_WORKERS (each, self) {
        if (is_idle(each) && !each->is_reserved) {
            return each;
        }
    }
    return NULL;
}

static worker *find_empty(pool *self)
{
    FOR_WORKERS (each, self) {
        if (each->id == 0) {
            return each;
        }
    }
    return NULL;
}

/* A worksheet whose worker is taken away only has to run its cells again. */
static worker *make_room(pool *self)
{
    worker *oldest = NULL;
    FOR_WORKERS (each, self) {
        if (is_idle(each) && (oldest == NULL || each->asked_at < oldest->asked_at)) {
            oldest = each;
        }
    }
    if (oldest != NULL) {
        discard(oldest);
    }
    return oldest;
}

/* Returns 0 or an errno. */
static int fill(pool *self, worker *place)
{
    worker fresh = {.id = ++self->last_id, .asked_at = seconds_now()};
    const int error = start_worker(&fresh.process, &fresh.link.socket, self->chosen);
    if (error == 0) {
        *place = fresh;
    }
    return error;
}

/* ---- Holding a worker ---- */

static worker *hold(pool *self, json_int_t id, bool is_running, reply *refusal)
{
    pthread_mutex_lock(&self->lock);
    discard_dead(self);
    worker *one = find(self, id);
    if (one == NULL || one->is_held || one->is_running != is_running) {
        *refusal = reply_text(MHD_HTTP_GONE, "the server has ended this computation");
        one = NULL;
    } else {
        one->is_held = true;
    }
    pthread_mutex_unlock(&self->lock);
    return one;
}

static worker *hold_any(pool *self, reply *refusal)
{
    pthread_mutex_lock(&self->lock);
    discard_dead(self);
    worker *one = find_spare(self);
    one = one != NULL ? one : find_empty(self);
    one = one != NULL ? one : make_room(self);
    const int error = one != NULL && one->id == 0 ? fill(self, one) : 0;
    if (one == NULL) {
        *refusal = reply_text(MHD_HTTP_SERVICE_UNAVAILABLE,
                              "past the limit of %d computations at once", MOST_WORKERS);
    } else if (error != 0) {
        *refusal = reply_text(MHD_HTTP_SERVICE_UNAVAILABLE, "cannot start a computation: %s",
                              strerror(error));
        one = NULL;
    } else {
        one->id = ++self->last_id;
        one->is_held = true;
    }
    pthread_mutex_unlock(&self->lock);
    return one;
}

static void let_go(pool *self, worker *one, bool is_lost)
{
    pthread_mutex_lock(&self->lock);
    one->is_held = false;
    one->asked_at = seconds_now();
    if (is_lost || one->is_dismissed) {
        discard(one);
    }
    pthread_mutex_unlock(&self->lock);
}

/* ---- Jobs ---- */

/* Why a running worker must be given up, or NULL. */
static const char *trouble_with(const pool *self, const worker *one)
{
    const double now = seconds_now();
    if (one->link.is_closed) {
        return "the computation ended abruptly, perhaps for lack of memory";
    }
    if (one->stopped_at != 0 && now > one->stopped_at + stop_grace) {
        return "interrupted";
    }
    return now > one->answered_at + self->chosen->timeout + stop_grace ? "past the time limit"
                                                                       : NULL;
}

static reply collect(pool *self, worker *one)
{
    json_t *messages = json_array();
    const double deadline = seconds_now() + longest_wait;
    for (json_t *message = NULL; one->is_running && seconds_now() < deadline &&
                                 (message = channel_receive(&one->link, deadline)) != NULL;) {
        one->is_running = json_object_get(message, "done") == NULL;
        if (json_object_get(message, "progress") == NULL) {
            one->answered_at = seconds_now();
        }
        if (one->is_running) {
            json_array_append(messages, message);
        }
        json_decref(message);
    }
    const char *trouble = one->is_running ? trouble_with(self, one) : NULL;
    json_t *body = json_pack("{s:I, s:o, s:b, s:s*}", "worker", one->id, "messages", messages,
                             "isDone", !one->is_running || trouble != NULL, "trouble", trouble);
    let_go(self, one, trouble != NULL);
    return reply_json(MHD_HTTP_OK, body);
}

static json_int_t worker_in(const json_t *body)
{
    return json_integer_value(json_object_get(body, "worker"));
}

reply pool_start(pool *self, json_t *body)
{
    json_t *request = json_object_get(body, "request");
    if (!json_is_object(request)) {
        return reply_text(MHD_HTTP_BAD_REQUEST, "the request is not understood");
    }
    reply refusal = {0};
    worker *one = worker_in(body) != 0 ? hold(self, worker_in(body), false, &refusal)
                                       : hold_any(self, &refusal);
    if (one == NULL) {
        return refusal;
    }
    one->is_reserved = one->is_reserved || json_is_true(json_object_get(body, "keep"));
    one->is_running = true;
    one->stopped_at = 0;
    channel_send(&one->link, json_incref(request));
    one->answered_at = seconds_now();
    return collect(self, one);
}

reply pool_follow(pool *self, json_t *body)
{
    reply refusal = {0};
    worker *one = hold(self, worker_in(body), true, &refusal);
    if (one == NULL) {
        return refusal;
    }
    if (json_is_true(json_object_get(body, "stop")) && one->stopped_at == 0) {
        one->stopped_at = seconds_now();
        channel_send(&one->link, json_pack("[s]", "stop"));
    }
    return collect(self, one);
}

reply pool_dismiss(pool *self, json_t *body)
{
    pthread_mutex_lock(&self->lock);
    worker *one = find(self, worker_in(body));
    if (one != NULL && one->is_held) {
        one->is_dismissed = true;
    } else if (one != NULL) {
        discard(one);
    }
    pthread_mutex_unlock(&self->lock);
    return reply_json(MHD_HTTP_OK, json_object());
}

/* ---- The pool ---- */

void pool_tidy(pool *self)
{
    pthread_mutex_lock(&self->lock);
    discard_dead(self);
    const worker *spare = find_spare(self);
    FOR_WORKERS (each, self) {
        if (each != spare && !each->is_held &&
            seconds_now() - each->asked_at > (each->is_running    ? abandoned_after
                                              : each->is_reserved ? reserved_for
                                                                  : spare_for)) {
            discard(each);
        }
    }
    if (spare == NULL && find_empty(self) != NULL) {
        (void)fill(self, find_empty(self)); /* the next request will say what is wrong */
    }
    pthread_mutex_unlock(&self->lock);
}

pool *pool_new(const options *chosen, json_int_t first_id)
{
    pool *self = calloc(1, sizeof *self);
    if (self != NULL) {
        *self = (pool){.chosen = chosen, .lock = PTHREAD_MUTEX_INITIALIZER, .last_id = first_id};
    }
    return self;
}

void pool_free(pool *self)
{
    if (self != NULL) {
        FOR_WORKERS (each, self) {
            discard(each);
        }
        free(self);
    }
}
