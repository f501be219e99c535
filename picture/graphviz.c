#include "picture/graphviz.h"

#include "base/platform/program.h"
#include "base/writer.h"

#include <string.h>

enum { NODE_FONT_SIZE = 14, MARKS = 3 };

/* A label's marks pass through Graphviz as invisible characters, and are then typeset as in any
 * other picture: not every viewer raises what Graphviz makes of its own superscripts. */
static const char *const marks[MARKS] = {RAISE_MARK, LOWER_MARK, END_MARK};
static const char *const invisible[MARKS] = {"\u2061", "\u2062", "\u2063"};
static const char *const flat[MARKS] = {"^(", "_(", ")"};

static void write_respelled(text_buffer *out, const char *text, const char *end,
                            const char *const from[MARKS], const char *const to[MARKS])
{
    while (text < end) {
        size_t i = 0;
        while (i < MARKS && strncmp(text, from[i], strlen(from[i])) != 0) {
            i++;
        }
        text_append_bytes(out, i < MARKS ? to[i] : text, i < MARKS ? strlen(to[i]) : 1);
        text += i < MARKS ? strlen(from[i]) : 1;
    }
}

/* ---- The source ---- */

static void write_quoted(text_buffer *dot, const char *text)
{
    text_append(dot, "\"");
    for (; *text != '\0'; text++) {
        if (*text == '&') {
            text_append(dot, "&amp;");
        } else if ((unsigned char)*text >= ' ' ||
                   strchr(RAISE_MARK LOWER_MARK END_MARK, *text) != NULL) {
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
                "color=\"" FAINT_INK "\", fontname=\"" FONT "\", fontsize=%d, "
                "width=0.4, height=0.35, margin=\"0.1,0.04\"];\n"
                "  edge [arrowsize=0.7, fontname=\"" FONT "\", fontsize=12];\n  %s\n",
                NODE_FONT_SIZE, settings);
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

static void lay_out(const text_buffer *source, text_buffer *svg)
{
    static const char *const command[] = {"dot", "-Tsvg", NULL};
    const int error = run_program(command, text_string(source), svg);
    if (error != 0) {
        fail(svg->ctx, ONAG_IO,
             "this picture is laid out by Graphviz, whose program dot cannot be run (%s): install "
             "graphviz, or draw to a .dot file",
             strerror(error));
    } else if (strstr(text_string(svg), "</svg>") == NULL) {
        fail(svg->ctx, ONAG_IO,
             "Graphviz failed to lay out the picture: draw to a .dot file instead");
    }
}

static void typeset_texts(text_buffer *svg, const char *laid_out)
{
    for (const char *end = strstr(laid_out, "</text>"); end != NULL && !failed(svg->ctx);
         end = strstr(end + 1, "</text>")) {
        const char *start = end;
        while (start > laid_out && start[-1] != '>') {
            start--;
        }
        text_append_bytes(svg, laid_out, (size_t)(start - laid_out));
        text_buffer content = text_start(svg->ctx);
        write_respelled(&content, start, end, invisible, marks);
        write_typeset_markup(svg, text_string(&content), NODE_FONT_SIZE);
        text_free(&content);
        laid_out = end;
    }
    text_append(svg, laid_out);
}

void dot_end(text_buffer *dot, onag_picture_format format)
{
    text_append(dot, "}\n");
    text_buffer source = text_start(dot->ctx);
    write_respelled(&source, text_string(dot), text_string(dot) + dot->length, marks,
                    format == ONAG_DOT ? flat : invisible);
    text_free(dot);
    *dot = source;
    if (format != ONAG_DOT && !failed(dot->ctx)) {
        text_buffer laid_out = text_start(dot->ctx);
        lay_out(dot, &laid_out);
        text_truncate(dot, 0);
        typeset_texts(dot, text_string(&laid_out));
        text_free(&laid_out);
    }
}
