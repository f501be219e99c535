#include "base/arguments.h"

#include "base/context.h"

#include <string.h>

const void *some_item(const void *items, size_t count)
{
    const void *item = the_array(items, count);
    for (size_t i = 0; i < count && item != NULL; i++) {
        memcpy((void *)&item, (const char *)items + i * sizeof item, sizeof item);
    }
    return item;
}

/* The length of the first in a list of arguments. */
static size_t argument_length(const char *arguments)
{
    const size_t name = strcspn(arguments, ",(");
    return arguments[name] == '(' ? strcspn(arguments, ")") + 1 : name;
}

onag_status refuse_null(onag_context *ctx, const char *function, const char *arguments,
                        size_t place)
{
    if (ctx == NULL) {
        return ONAG_DOMAIN;
    }
    for (; place > 1; place--) {
        arguments += argument_length(arguments);
        arguments += strspn(arguments, ", ");
    }
    fail(ctx, ONAG_DOMAIN, "%s: %.*s is NULL", function, (int)argument_length(arguments),
         arguments);
    return finish(ctx);
}
