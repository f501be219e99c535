#include "picture/graphviz.h"

#include "base/budget.h"

#include <errno.h>
#include <string.h>

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef __USE_GNU
extern char **environ;
#endif

enum { POLL_MILLISECONDS = 50, READ_BYTES = 1 << 16 };

/* ---- The source ---- */

static void write_quoted(text_buffer *dot, const char *text)
{
    text_append(dot, "\"");
    for (; *text != '\0'; text++) {
        if (*text == '&') {
            text_append(dot, "&amp;");
        } else if ((unsigned char)*text >= ' ') {
            text_append(dot, *text == '"' || *text == '\\' ? "\\" : "");
            text_append_bytes(dot, text, 1);
        }
    }
    text_append(dot, "\"");
}

void dot_start(text_buffer *dot, const char *title, const char *settings)
{
    text_append(dot, "digraph ");
    write_quoted(dot, title);
    text_printf(dot,
                " {\n  graph [pad=0.2, nodesep=0.3, ranksep=0.45];\n"
                "  node [shape=box, style=\"rounded,filled\", fillcolor=\"" PAPER "\", "
                "color=\"" FAINT_INK "\", fontname=\"" FONT "\", fontsize=14, "
                "width=0.4, height=0.35, margin=\"0.1,0.04\"];\n"
                "  edge [arrowsize=0.7, fontname=\"" FONT "\", fontsize=12];\n  %s\n",
                settings);
}

void dot_node(text_buffer *dot, size_t id, const char *label, bool is_stressed)
{
    text_printf(dot, "  n%zu [label=", id);
    write_quoted(dot, label);
    text_printf(dot, "%s%s];\n", *label == '\0' ? ", shape=circle, width=0.16, height=0.16" : "",
                is_stressed ? ", penwidth=2, color=\"" INK "\", fillcolor=\"" TINT "\"" : "");
}

void dot_edge(text_buffer *dot, size_t from, size_t to, pen stroke, const char *label)
{
    text_printf(dot, "  n%zu -> n%zu [color=\"%s\", penwidth=%d%s", from, to, stroke.colour,
                stroke.width, stroke.is_dashed ? ", style=dashed" : "");
    if (*label != '\0') {
        text_append(dot, ", label=");
        write_quoted(dot, label);
    }
    text_append(dot, "];\n");
}

/* ---- The layout ---- */

/* Starts `dot` with the socket as its input and output. Returns 0 or an errno. */
static int start_dot(pid_t *child, int socket)
{
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    char program[] = "dot";
    char option[] = "-Tsvg";
    char *const arguments[] = {program, option, NULL};
    error = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    error = error ? error : posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    error =
        error ? error
              : posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    error = error ? error : posix_spawnp(child, program, &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool can_retry(void)
{
    return errno == EINTR || errno == EAGAIN;
}

/* Returns how much of the source has been dealt with. A socket, unlike a pipe, can be written with
 * no risk of a SIGPIPE. */
static size_t send_more(int socket, const text_buffer *source, size_t sent)
{
    const ssize_t count =
        send(socket, source->bytes + sent, source->length - sent, MSG_NOSIGNAL | MSG_DONTWAIT);
    sent = count >= 0 ? sent + (size_t)count : can_retry() ? sent : source->length;
    if (sent == source->length) {
        shutdown(socket, SHUT_WR);
    }
    return sent;
}

/* False at the end. */
static bool receive_more(int socket, text_buffer *svg)
{
    char bytes[READ_BYTES];
    const ssize_t count = recv(socket, bytes, sizeof bytes, MSG_DONTWAIT);
    if (count > 0) {
        text_append_bytes(svg, bytes, (size_t)count);
    }
    return count > 0 || (count < 0 && can_retry());
}

static void converse(int socket, const text_buffer *source, text_buffer *svg)
{
    size_t sent = 0;
    while (budget_poll(svg->ctx) && receive_more(socket, svg)) {
        if (sent < source->length) {
            sent = send_more(socket, source, sent);
        }
        struct pollfd wanted = {socket, sent < source->length ? POLLIN | POLLOUT : POLLIN, 0};
        poll(&wanted, 1, POLL_MILLISECONDS);
    }
}

static void lay_out(const text_buffer *source, text_buffer *svg)
{
    onag_context *ctx = svg->ctx;
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0) {
        fail(ctx, ONAG_IO, "cannot talk to Graphviz: %s", strerror(errno));
        return;
    }
    pid_t child = 0;
    const int error = start_dot(&child, sockets[1]);
    close(sockets[1]);
    if (error == 0) {
        converse(sockets[0], source, svg);
        if (failed(ctx)) {
            kill(child, SIGKILL);
        }
        while (waitpid(child, NULL, 0) < 0 && errno == EINTR) {
        }
    } else {
        fail(ctx, ONAG_IO,
             "this picture is laid out by Graphviz, whose program dot cannot be run (%s): install "
             "graphviz, or draw to a .dot file",
             strerror(error));
    }
    close(sockets[0]);
    /* Its exit status is lost where the application ignores SIGCHLD, so its output is the judge. */
    if (strstr(text_string(svg), "</svg>") == NULL) {
        fail(ctx, ONAG_IO, "Graphviz failed to lay out the picture: draw to a .dot file instead");
    }
}

void dot_end(text_buffer *dot, onag_picture_format format)
{
    text_append(dot, "}\n");
    if (format != ONAG_DOT && !failed(dot->ctx)) {
        text_buffer svg = text_start(dot->ctx);
        lay_out(dot, &svg);
        text_free(dot);
        *dot = svg;
    }
}
