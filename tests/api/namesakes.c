/* A client whose own functions have the names of some inside the library. It must link with the
 * static library, and neither may call the other's. */
#include <onag/onag.h>

#include <stdlib.h>
#include <string.h>

void fail(void);
void sort_items(void);

void fail(void)
{
    abort();
}

void sort_items(void)
{
    abort();
}

static bool count_right_answers(void *data, const onag_result *result)
{
    *(int *)data += result->status == ONAG_DOMAIN ||
                    (result->kind != NULL && strcmp(result->text[ONAG_ASCII], "[1, 2, w]") == 0);
    return true;
}

int main(void)
{
    static const char script[] = "sort([w, 2, 1]); 1/0";
    int right = 0;
    onag_context *ctx = onag_context_new();
    onag_session *session = NULL;
    const bool has_run = onag_session_new(ctx, &session, count_right_answers, &right) == ONAG_OK &&
                         onag_session_run(ctx, session, script, strlen(script)) == ONAG_DOMAIN;
    onag_session_free(ctx, session);
    onag_context_free(ctx);
    return has_run && right == 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
