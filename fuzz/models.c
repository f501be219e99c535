/* The values in an answer of z3. */
#include "fuzz/target.h"

#include "proof/order/signs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    onag_context *ctx = budgeted_context();
    char *text = strndup((const char *)data, size);
    const size_t mark = pool_mark(ctx);
    if (text != NULL) {
        read_model(ctx, list_new(ctx), text);
    }
    /* What cannot be read is left out, and is no error. */
    const onag_status status = finish(ctx);
    if (status != ONAG_OK && status != ONAG_LIMIT) {
        abort();
    }
    pool_drain(ctx, mark);
    free(text);
    onag_context_free(ctx);
    return 0;
}
