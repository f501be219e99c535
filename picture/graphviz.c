#include "picture/graphviz.h"

#include "base/platform/program.h"

#include <string.h>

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
