/* What the library asks of the system: limits, the clock, the stack, files and other programs. */
#include "base/budget.h"
#include "base/memory.h"
#include "base/platform/control_groups.h"
#include "base/platform/file.h"
#include "base/platform/program.h"
#include "base/platform/stack.h"
#include "tests/support/harness.h"

#include <onag/number.h>

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <flint/flint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/onag-platform-XXXXXX";

/* The output of a shell script, which lasts until the next. */
static const char *shell(const char *script, const char *input)
{
    static string kept;
    text_buffer output = text_start(ctx);
    EXPECT(run_program((const char *[]){"sh", "-c", script, "sh", folder, NULL}, input, &output) ==
               0,
           "no shell");
    clear(&kept);
    append(&kept, "%s", text_string(&output));
    text_free(&output);
    return text_of(&kept);
}

static void enter_folder(void)
{
    memcpy(strrchr(folder, '-'), "-XXXXXX", sizeof "-XXXXXX");
    EXPECT(mkdtemp(folder) != NULL && chdir(folder) == 0, "no temporary directory");
}

static void remove_folder(void)
{
    onag_context_set_timeout(ctx, 0);
    onag_context_set_max_memory(ctx, 0);
    shell("rm -r \"$1\"", "");
}

static void expect_failure(onag_status status, const char *part)
{
    FAILS(finish(ctx), status);
    EXPECT(strstr(onag_context_message(ctx), part) != NULL, "got %s", onag_context_message(ctx));
}

/* ---- Control groups ---- */

#define NONE UINT64_MAX

static const struct {
    const char *groups; /* /proc/self/cgroup, if there is one */
    const char *files;  /* under /sys/fs/cgroup, each with its text */
    uint64_t memory;
    uint64_t cores;
} machines[] = {
    {"0::/\n", "", NONE, NONE},
    {"0::/\n", "memory.max 500\ncpu.max 150000 100000\n", 500, 2},
    {NULL, "memory.max 500\ncpu/cpu.cfs_quota_us 1000\ncpu/cpu.cfs_period_us 100000\n", 500, 1},
    /* systemd: the tightest may be the group's own, or an ancestor's, but not a neighbour's. */
    {"0::/user.slice/a:b.scope\n",
     "user.slice/a:b.scope/memory.max 8589934592\nuser.slice/memory.max max\nother/memory.max 1\n"
     "user.slice/a:b.scope/cpu.max max 100000\nuser.slice/cpu.max 300000 100000\n",
     8589934592, 3},
    {"0::/a/b/c\n", "a/b/c/memory.max 900\na/b/memory.max max\na/memory.high 700\n", 700, NONE},
    /* Slurm, on v1. */
    {"7:cpuset:/set\n5:cpuacct,cpu:/slurm/job\n4:memory:/slurm/job/step\n1:name=systemd:/x\n0::/"
     "x\n",
     "memory/memory.limit_in_bytes 9223372036854771712\nmemory/slurm/job/memory.limit_in_bytes "
     "600\n"
     "cpu/cpu.cfs_quota_us -1\ncpu/slurm/job/cpu.cfs_quota_us 200000\n"
     "cpu/slurm/job/cpu.cfs_period_us 50000\n"
     "cpu/set/cpu.cfs_quota_us 1\ncpu/set/cpu.cfs_period_us 1\n",
     600, 4},
    /* Docker on v1 mounts the container's own group. */
    {"4:memory:/docker/abc\n", "memory/memory.limit_in_bytes 800\n", 800, NONE},
    {"nonsense\n0::/\n", "memory.max\ncpu.max 5\n", NONE, NONE},
};

START_TEST(the_tightest_control_group_sets_the_limit)
{
    if (machines[_i].groups != NULL) {
        shell("mkdir -p proc/self; cat >proc/self/cgroup", machines[_i].groups);
    }
    shell("while read -r name text; do file=sys/fs/cgroup/$name; mkdir -p ${file%/*}; "
          "echo $text >$file; done",
          machines[_i].files);
    ck_assert_uint_eq(control_group_memory(folder), machines[_i].memory);
    ck_assert_uint_eq(control_group_cores(folder), machines[_i].cores);
}
END_TEST

/* ---- The clock and the stack ---- */

#ifdef __linux__
static enum { ALL_CLOCKS, NO_COARSE_CLOCK, NO_CLOCK } clocks;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): it replaces libc's. */
int clock_gettime(clockid_t clock, struct timespec *time)
{
    if (clocks == NO_CLOCK || (clocks == NO_COARSE_CLOCK && clock == CLOCK_MONOTONIC_COARSE)) {
        errno = EINVAL;
        return -1;
    }
    return (int)syscall(SYS_clock_gettime, clock, time);
}

START_TEST(a_time_limit_is_kept_or_refused_whatever_clocks_there_are)
{
    clocks = NO_COARSE_CLOCK;
    onag_context_set_timeout(ctx, 0.01);
    while (budget_poll(ctx)) {
    }
    clocks = NO_CLOCK;
    const onag_status late = finish(ctx);
    const bool was_late = strstr(onag_context_message(ctx), "past the time limit") != NULL;
    onag_context_set_timeout(ctx, 1000);
    budget_poll(ctx);
    clocks = ALL_CLOCKS;
    EXPECT(late == ONAG_LIMIT && was_late, "the limit was not kept");
    expect_failure(ONAG_LIMIT, "clock cannot be read");
}
END_TEST
#endif

START_TEST(the_main_stack_is_as_large_as_its_limit)
{
    struct rlimit limit;
    EXPECT(getrlimit(RLIMIT_STACK, &limit) == 0, "no limit");
    const uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    const uintptr_t room = here - stack_bottom(here);
    EXPECT(limit.rlim_cur == RLIM_INFINITY ? room > 1 << 22
                                           : room > limit.rlim_cur / 2 && room < limit.rlim_cur,
           "%zu bytes", (size_t)room);
}
END_TEST

/* ---- The program around the library ---- */

static bool were_caches_freed;

static void note_cleanup(void)
{
    were_caches_freed = true;
}

START_TEST(freeing_a_context_leaves_flints_caches)
{
    flint_register_cleanup_function(note_cleanup);
    onag_context *other = onag_context_new();
    onag_number *pi = NULL;
    OK(onag_number_constant(other, &pi, ONAG_PI));
    onag_number_release(other, pi);
    onag_context_free(other);
    EXPECT(!were_caches_freed, "they were freed");
    flint_cleanup();
    EXPECT(were_caches_freed, "their freeing goes unseen");
}
END_TEST

/* ---- Files ---- */

START_TEST(a_file_is_read_whole_or_refused)
{
    shell("printf 'a\\0b' >short; head -c 3000000 /dev/zero >long; mkfifo pipe", "");
    text_buffer bytes = text_start(ctx);
    append_file(&bytes, "short");
    append_file(&bytes, "long");
    OK(finish(ctx));
    EXPECT(bytes.length == 3000003 && memcmp(bytes.bytes, "a\0b", 3) == 0, "read wrongly");
    text_free(&bytes);
    append_file(&bytes, "missing");
    expect_failure(ONAG_IO, "cannot read missing: No such file");
    append_file(&bytes, "pipe");
    expect_failure(ONAG_IO, "not an ordinary file");
    onag_context_set_max_memory(ctx, 1 << 20);
    append_file(&bytes, "long");
    expect_failure(ONAG_LIMIT, "memory limit");
    onag_context_set_file_access(ctx, false);
    append_file(&bytes, "short");
    expect_failure(ONAG_IO, "switched off");
    text_free(&bytes);
}
END_TEST

START_TEST(a_message_holds_no_part_of_a_character)
{
    fail(ctx, ONAG_DOMAIN, "%.5s, %.3s and %c", "ωωω", "𝜔", *"ω");
    expect_failure(ONAG_DOMAIN, "ωω., ... and .");
}
END_TEST

/* ---- Other programs ---- */

static void expect_no_children(void)
{
    EXPECT(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD, "a process was left");
}

START_TEST(a_program_gets_its_input_and_gives_its_output)
{
    string large = {0};
    append_repeated(&large, "0123456789", 300000);
    EXPECT(strcmp(shell("cat", large.bytes), large.bytes) == 0, "much was changed");
    EXPECT(strcmp(shell("cat; echo none; echo lost >&2", ""), "none\n") == 0, "no input");
    EXPECT(strncmp(shell("echo deaf", large.bytes), "deaf", 4) == 0, "it need not read");
    EXPECT(strcmp(shell("echo done; exec sleep 1000 <&- >&-", ""), "done\n") == 0, "nor end");
    clear(&large);
    text_buffer output = text_start(ctx);
    ck_assert_int_eq(run_program((const char *[]){"./missing", NULL}, "", &output), ENOENT);
    OK(finish(ctx));
    expect_no_children();
    (void)signal(SIGCHLD, SIG_IGN);
    EXPECT(strcmp(shell("cat", "1"), "1") == 0, "SIGCHLD is needed");
    (void)signal(SIGCHLD, SIG_DFL);
}
END_TEST

START_TEST(a_program_is_under_the_budgets)
{
    onag_context_set_max_memory(ctx, 4 << 20);
    shell("exec yes", "");
    expect_failure(ONAG_LIMIT, "memory limit");
#ifdef __linux__
    /* It grows to 32 MiB, and then talks without a pause. */
    shell("exec awk 'BEGIN { s = \"x\"; while (length(s) < 2^25) s = s s; "
          "for (;;) { print; fflush(); for (i = 0; i < 10000; i++); } }'",
          "");
    expect_failure(ONAG_LIMIT, "memory limit");
#endif
    onag_context_set_timeout(ctx, 0.05);
    shell("exec sleep 1000", "");
    expect_failure(ONAG_LIMIT, "time limit");
    expect_no_children();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("platform");
    TCase *platform = add_case(suite, "platform");
    tcase_add_checked_fixture(platform, enter_folder, remove_folder);
    tcase_add_loop_test(platform, the_tightest_control_group_sets_the_limit, 0, COUNT(machines));
#ifdef __linux__
    tcase_add_test(platform, a_time_limit_is_kept_or_refused_whatever_clocks_there_are);
#endif
    tcase_add_test(platform, the_main_stack_is_as_large_as_its_limit);
    tcase_add_test(platform, freeing_a_context_leaves_flints_caches);
    tcase_add_test(platform, a_file_is_read_whole_or_refused);
    tcase_add_test(platform, a_message_holds_no_part_of_a_character);
    tcase_add_test(platform, a_program_gets_its_input_and_gives_its_output);
    tcase_add_test(platform, a_program_is_under_the_budgets);
    return suite;
}
