#include <onag/builtin.h>

#include "calc/eval/call.h"

#include <string.h>

static bool describe(onag_builtin *out, const builtin *function, const builtin_area *area)
{
    const onag_builtin whole = {.struct_size = out->struct_size,
                                .name = function->name,
                                .aliases = function->aliases,
                                .area = area->title,
                                .usage = function->usage,
                                .help = function->help,
                                .example = function->example,
                                .result = function->result,
                                .least_arguments = (size_t)function->least,
                                .most_arguments =
                                    function->most == ANY_COUNT ? SIZE_MAX : (size_t)function->most,
                                .reads_expressions = function->reading == FORM_ARGUMENTS ||
                                                     function->reading == UNEVALUATED_ARGUMENTS};
    memcpy(out, &whole, out->struct_size < sizeof whole ? out->struct_size : sizeof whole);
    return true;
}

static bool describe_if_known(onag_builtin *out, const builtin *function)
{
    for (const builtin_area *const *area = builtin_areas; *area != NULL && out != NULL; area++) {
        for (size_t i = 0; i < (*area)->count; i++) {
            if (&(*area)->functions[i] == function) {
                return describe(out, function, *area);
            }
        }
    }
    return false;
}

bool onag_builtin_at(onag_builtin *out, size_t index)
{
    return describe_if_known(out, builtin_at(index));
}

bool onag_builtin_find(onag_builtin *out, const char *name)
{
    return name != NULL && describe_if_known(out, find_builtin(name));
}
