/* Writing graphs in Graphviz's language, and having its program `dot` lay them out. */
#ifndef PICTURE_GRAPHVIZ_H
#define PICTURE_GRAPHVIZ_H

#include "picture/svg.h"

/* `settings` are further statements, such as "rankdir=BT;". */
void dot_start(text_buffer *dot, const char *title, const char *settings);

/* A node with no label is a dot. */
void dot_node(text_buffer *dot, size_t id, const char *label, bool is_stressed);
void dot_edge(text_buffer *dot, size_t from, size_t to, pen stroke, const char *label);

/* Ends the graph, and replaces its source by SVG if that is the format. */
void dot_end(text_buffer *dot, onag_picture_format format);

#endif
