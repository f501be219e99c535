#include "base/context.h"

#include "base/memory.h"
#include "base/platform/resources.h"
#include "base/platform/workers.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SERIES_TERMS = 6, MAX_THREADS = 256 };

const char *onag_version(void)
{
    return PACKAGE_VERSION;
}

const char *onag_status_name(onag_status status)
{
    static const char *const names[] = {
        [ONAG_OK] = "ok",
        [ONAG_SYNTAX] = "syntax",
        [ONAG_DOMAIN] = "domain",
        [ONAG_UNDECIDED] = "undecided",
        [ONAG_UNSUPPORTED] = "unsupported",
        [ONAG_LIMIT] = "limit",
        [ONAG_IO] = "io",
    };
    return (size_t)status < sizeof names / sizeof names[0] ? names[status] : "unknown";
}

onag_context *onag_context_new(void)
{
    onag_context *ctx = calloc(1, sizeof *ctx);
    if (ctx != NULL) {
        onag_context_set_max_memory(ctx, 0);
        onag_context_set_threads(ctx, 0);
        onag_context_set_series_terms(ctx, 0);
    }
    return ctx;
}

/* It does not ask the system for its limits, which takes longer than a short job. */
onag_context *context_for_worker(size_t memory_limit)
{
    onag_context *ctx = calloc(1, sizeof *ctx);
    if (ctx != NULL) {
        ctx->memory_limit = memory_limit;
        ctx->threads = 1;
        ctx->series_terms = DEFAULT_SERIES_TERMS;
    }
    return ctx;
}

static void detach(onag_context *ctx, size_t slot)
{
    ctx->attached[slot]->destroy(ctx, ctx->attached[slot]);
    ctx->attached[slot] = NULL;
}

void onag_context_free(onag_context *ctx)
{
    if (ctx == NULL) {
        return;
    }
    for (size_t slot = ATTACH_COUNT; slot-- > 0;) {
        if (ctx->attached[slot] != NULL) {
            detach(ctx, slot);
        }
    }
    free((void *)ctx->pool);
    free(ctx);
}

void onag_context_checkpoint(onag_context *ctx)
{
    if (ctx == NULL) {
        return;
    }
    for (size_t slot = 0; slot < ATTACH_COUNT; slot++) {
        if (ctx->attached[slot] != NULL && ctx->attached[slot]->checkpoint != NULL) {
            ctx->attached[slot]->checkpoint(ctx, ctx->attached[slot]);
        }
    }
}

static bool holds_games(const attachment *state)
{
    return state != NULL && state->rollback != NULL;
}

void onag_context_rollback(onag_context *ctx)
{
    if (ctx == NULL) {
        return;
    }
    for (size_t slot = ATTACH_COUNT; slot-- > 0;) {
        if (holds_games(ctx->attached[slot])) {
            ctx->attached[slot]->rollback(ctx, ctx->attached[slot]);
        }
    }
}

void onag_context_reset(onag_context *ctx)
{
    if (ctx == NULL) {
        return;
    }
    for (size_t slot = ATTACH_COUNT; slot-- > 0;) {
        if (holds_games(ctx->attached[slot])) {
            detach(ctx, slot);
        }
    }
}

void onag_context_set_threads(onag_context *ctx, unsigned threads)
{
    if (ctx == NULL) {
        return;
    }
    const unsigned wanted = threads != 0 ? threads : available_cores();
    ctx->threads = wanted < MAX_THREADS ? wanted : MAX_THREADS;
}

void onag_context_set_series_terms(onag_context *ctx, size_t terms)
{
    if (ctx != NULL) {
        ctx->series_terms = terms != 0 ? terms : DEFAULT_SERIES_TERMS;
    }
}

const char *onag_context_message(const onag_context *ctx)
{
    return ctx != NULL ? ctx->message : "the context is NULL";
}

void mark_cut_off(char *message)
{
    size_t end = MESSAGE_SIZE - sizeof "...";
    while (end > 0 && ((unsigned char)message[end] & 0xC0U) == 0x80U) {
        end--;
    }
    memcpy(message + end, "...", sizeof "...");
}

/* A format such as "%.40s" counts bytes, so it may keep only a part of a character. */
static void dot_out_cut_characters(char *message)
{
    for (unsigned char *at = (unsigned char *)message; *at != '\0'; at++) {
        const size_t length = *at < 0xC0 ? 1 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
        size_t kept = 1;
        while (kept < length && (at[kept] & 0xC0U) == 0x80U) {
            kept++;
        }
        if (kept < length) {
            memset(at, '.', kept);
        }
    }
}

void fail(onag_context *ctx, onag_status status, const char *format, ...)
{
    onag_status none = ONAG_OK;
    if (!atomic_compare_exchange_strong(&ctx->pending, &none, status)) {
        return;
    }
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (length >= MESSAGE_SIZE) {
        mark_cut_off(message);
    }
    dot_out_cut_characters(message);
    memcpy(ctx->message, message, strlen(message) + 1);
}
