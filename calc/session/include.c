#include "calc/session/include.h"

#include "base/platform/file.h"
#include "calc/eval/call.h"

#include <string.h>

enum { MAX_INCLUDE_DEPTH = 64 };

const node *included_name(const evaluator *ev, const node *root)
{
    /* In an ordinal session the parser has put ord(...) around the statement. */
    if (root->kind == NODE_CALL && root->is_notation &&
        root->name->builtin == find_builtin("ord")) {
        root = root->children[0];
    }
    const builtin *function = unary_builtin(ev, root);
    return function != NULL && function == find_builtin("include") ? root->children[0] : NULL;
}

const script_file *read_included(evaluator *ev, const char *name, const script_file *outer)
{
    onag_context *ctx = ev->ctx;
    const char *path = outer != NULL ? path_beside(ctx, outer->path, name) : name;
    const size_t depth = outer != NULL ? outer->depth + 1 : 1;
    text_buffer bytes = text_start(ctx);
    append_file(&bytes, path);
    for (const script_file *open = outer; open != NULL && !failed(ctx); open = open->outer) {
        if (are_one_file(open->path, path)) {
            fail(ctx, ONAG_DOMAIN, "%.200s is already running, so it would include itself for ever",
                 path);
        }
    }
    if (depth > MAX_INCLUDE_DEPTH) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d scripts within each other", MAX_INCLUDE_DEPTH);
    }
    script_file *made = pool_array(ctx, 1, sizeof *made);
    char *copy = pool_array(ctx, bytes.length + 1, 1);
    if (!failed(ctx)) {
        memcpy(copy, text_string(&bytes), bytes.length);
        *made = (script_file){path, copy, bytes.length, outer, depth};
    }
    text_free(&bytes);
    return failed(ctx) ? NULL : made;
}
