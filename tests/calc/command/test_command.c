/* The command itself: options, streams and exit statuses, and the prompt on a pseudo-terminal. */
#include "tests/support/harness.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 20000, QUOTED_BYTES = 100 };

#define ENDLESS "len([0 for a, b, c, d in 1..1000 if a < 0])"

/* A shell runs the command line, with `onag` on its path and $HOME a fresh directory. */
typedef struct shell {
    pid_t process;
    int channel;
    string seen;
    size_t matched;
} shell;

static char home[] = "/tmp/onag-command-XXXXXX";

static void become_shell(int channel, const char *command)
{
    const char *build = getenv("ONAG_BUILD");
    string path = {0};
    append(&path, "%s:%s", build != NULL ? build : "build", getenv("PATH"));
    setenv("PATH", path.bytes, 1);
    setenv("HOME", home, 1);
    setenv("TERM", "xterm", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    unsetenv("XDG_STATE_HOME");
    unsetenv("EDITRC");
    (void)signal(SIGINT, SIG_DFL);
    dup2(channel, STDOUT_FILENO);
    dup2(channel, STDERR_FILENO);
    dup2(isatty(channel) ? channel : open("/dev/null", O_RDONLY), STDIN_FILENO);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(EXIT_FAILURE);
}

static shell start_on_pipe(const char *command)
{
    int ends[2];
    EXPECT(pipe2(ends, O_CLOEXEC) == 0, "no pipe");
    const shell started = {.process = fork(), .channel = ends[0]};
    if (started.process == 0) {
        become_shell(ends[1], command);
    }
    close(ends[1]);
    return started;
}

static shell start_on_terminal(const char *command)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    EXPECT(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0, "no pseudo-terminal");
    ioctl(master, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 120});
    const int terminal = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    const shell started = {.process = fork(), .channel = master};
    if (started.process == 0) {
        setsid();
        ioctl(terminal, TIOCSCTTY, 0);
        become_shell(terminal, command);
    }
    close(terminal);
    return started;
}

static bool has_output(const shell *sh, int milliseconds)
{
    return poll(&(struct pollfd){.fd = sh->channel, .events = POLLIN}, 1, milliseconds) == 1;
}

/* False at the end of the output. */
static bool read_more(shell *sh)
{
    char block[4096];
    EXPECT(has_output(sh, PATIENCE_MILLISECONDS), "nothing came after: %.2000s",
           text_of(&sh->seen) + (sh->matched > QUOTED_BYTES ? sh->matched - QUOTED_BYTES : 0));
    const ssize_t length = read(sh->channel, block, sizeof block);
    append(&sh->seen, "%.*s", length > 0 ? (int)length : 0, block);
    return length > 0;
}

static void await(shell *sh, const char *text)
{
    const char *found = NULL;
    while ((found = strstr(text_of(&sh->seen) + sh->matched, text)) == NULL) {
        EXPECT(read_more(sh), "no \"%s\" in: %.2000s", text, text_of(&sh->seen) + sh->matched);
    }
    sh->matched = (size_t)(found - sh->seen.bytes) + strlen(text);
}

static void type(const shell *sh, const char *keys)
{
    EXPECT(write(sh->channel, keys, strlen(keys)) == (ssize_t)strlen(keys), "cannot type");
}

static void converse(shell *sh, const char *keys, const char *reply)
{
    await(sh, "> ");
    type(sh, keys);
    await(sh, reply);
}

/* The exit status, or minus the fatal signal. The caller clears what was seen. */
static int wait_for(shell *sh)
{
    int status = 0;
    while (read_more(sh)) {
    }
    EXPECT(waitpid(sh->process, &status, 0) == sh->process, "no process");
    close(sh->channel);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static void expect_exit(shell *sh, int status)
{
    const int got = wait_for(sh);
    EXPECT(got == status, "exit status %d after: %.2000s", got, text_of(&sh->seen));
    clear(&sh->seen);
}

static void make_home(void)
{
    memcpy(strrchr(home, '-'), "-XXXXXX", sizeof "-XXXXXX");
    EXPECT(mkdtemp(home) != NULL, "no temporary directory");
}

static void remove_home(void)
{
    shell sh = start_on_pipe("rm -r \"$HOME\"");
    expect_exit(&sh, 0);
}

/* ---- Without a terminal ---- */

static const struct {
    const char *command;
    int status;
    const char *output; /* with standard error; a final * stands for any text */
} runs[] = {
    {"onag x=2 -w+x -1/2 --1 -- --w", 0, "-w + 2\n-1/2\n1\nw\n"},
    {"onag --unicode w^2; onag w^2 --latex; onag --latex --ascii w^2", 0, "ω²\n\\omega^{2}\nw^2\n"},
    {"onag --ordinal 1+w; onag --terms=2 --threads 1 'exp(eps)'", 0, "w\n1 + 1/w + ...\n"},
    {"printf 'x = 1\\r\\n{x|\\n2}' | onag", 0, "3/2\n"},
    {"cd; printf 'x = 3\\n\\n x/0\\n4' >s; onag 1 -f s 2", 3,
     "1\ns:3:3: error (domain): division by zero\n   x/0\n    ^\n"},
    {"echo 'x + 1' | onag x=1 -f - 2>&-", 0, "2\n"},
    {"onag --keep-going 1/0 '(' '1/0; 5' 2>/dev/null", 3, "5\n"},
    {"onag 3+-1 2>/dev/null; onag --quiet 3+-1; onag 3+-1 >/dev/null", 0,
     "{4|2}\n{4|2}\nnote: read +-1 as a switch; write + -1 to subtract\n"},
    {"onag --json --keep-going 'w - 1' 1/0 'x = 1\n\"a\\\"\"' 'e = 1'", 3,
     "{\"line\": 1, \"kind\": \"number\", \"text\": \"w - 1\", \"latex\": \"\\\\omega - 1\", "
     "\"notes\": []}\n"
     "{\"line\": 2, \"error\": \"domain\", \"message\": \"division by zero\", \"column\": 2}\n"
     "{\"line\": 4, \"kind\": \"text\", \"text\": \"a\\\"\", \"latex\": \"\\\\text{a\\\"}\", "
     "\"notes\": []}\n"
     "{\"line\": 5, \"kind\": \"boolean\", \"text\": \"false\", \"latex\": \"\\\\mathrm{false}\", "
     "\"notes\": [\"e is a constant, so = compares\"]}\n"},
    {"onag --json -f \"$(printf 'ω\\377\\t')\"", 6,
     "{\"line\": 0, \"error\": \"io\", \"message\": \"cannot read ω\\ufffd\\u0009: *"},
    /* A surrogate, two overlong forms, and a character past the last. */
    {"onag --json -f \"$(printf '\\355\\240\\200 \\340\\200\\200 \\360\\200\\200\\200 "
     "\\364\\220\\200\\200 𝜔')\" | sed 's/\\\\ufffd/?/g'",
     0, "{\"line\": 0, \"error\": \"io\", \"message\": \"cannot read ??? ??? ???? ???? 𝜔: *"},
    {"cd; f=$(printf 'a\\351b'); onag -f $f 2>&1 | cut -d: -f3; echo 1/0 >$f; onag -f $f", 3,
     " cannot read a\uFFFDb\na\uFFFDb:1:2: error*"},
    {"onag --quiet 'check(x > 0, [0])' 2", 1, "fails: x = 0\n2\n"},
    {"onag --quiet 'check(x > 0, [0])' 1/0", 3, "fails*"},
    {"onag '{1|*w}'", 4, "error (unsupported)*"},
    {"onag --timeout 0.05 '" ENDLESS "'", 5, "error (limit): past the time limit*"},
    {"onag --max-memory 1M 'len(1..10^6)'", 5, "error (limit): past the memory limit of 1 MiB*"},
    {"onag 'f(n) := if n == 0 then 0 else f(n - 1) + 1' 'f(20000)'", 0, "20000\n"},
    {"onag --keep-going --max-memory 1M -f /dev/zero 1", 5, "/dev/zero:1:1: error (limit)*"},
    {"onag 'f(n) := f(n + 1)' 'f(0)'", 5, "error (limit): in f: past the *"},
    {"onag -f /", 6, "onag: error (io): cannot read /*"},
    {"onag 1 2 >/dev/full", 6,
     "onag: error (io): cannot write the results: No space left on device\n"},
    {"(yes 1 2>&- | onag; echo $? >&2) | head -1 >/dev/null", 0, "6\n"},
    {"onag --frobnicate 1", 2, "onag: error (syntax): --frobnicate is not an option*"},
    {"onag --terms 0; onag --timeout=soon; onag --max-memory 2X; onag --quiet=1; onag -f", 2,
     "onag: error (syntax): --terms needs a positive whole number\n"
     "onag: error (syntax): --timeout needs a positive number of seconds\n"
     "onag: error (syntax): --max-memory needs a size, such as 512M or 2G\n"
     "onag: error (syntax): --quiet takes no value\n"
     "onag: error (syntax): -f needs the name of a file\n"},
    {"onag --version", 0, "onag " PACKAGE_VERSION "\n"},
    {"onag -h", 0, "usage: onag*"},
};

START_TEST(a_command_line_gives_its_output_and_status)
{
    shell sh = start_on_pipe(runs[_i].command);
    const int status = wait_for(&sh);
    const size_t length = strlen(runs[_i].output);
    const size_t compared = runs[_i].output[length - 1] == '*' ? length - 1 : length + 1;
    EXPECT(status == runs[_i].status && strncmp(text_of(&sh.seen), runs[_i].output, compared) == 0,
           "%s\nexit status %d after\n%.2000s", runs[_i].command, status, text_of(&sh.seen));
    clear(&sh.seen);
}
END_TEST

START_TEST(an_interrupt_ends_a_script)
{
    shell sh = start_on_pipe("exec onag --keep-going 1 '" ENDLESS "' '" ENDLESS "'");
    await(&sh, "1\n");
    kill(sh.process, SIGINT);
    expect_exit(&sh, -SIGINT);
}
END_TEST

/* ---- On a terminal ---- */

START_TEST(the_prompt_continues_lines_and_outlives_errors)
{
    shell sh = start_on_terminal("exec onag");
    converse(&sh, "{0, 1, 2, …|\n", "| ");
    type(&sh, "ω}\n");
    await(&sh, "ω − 1\r\n");
    converse(&sh, "1/0\n", "\033[1;31merror (domain):");
    converse(&sh, "_ + 3\n", "ω + 2\r\n");
    converse(&sh, "help day\n", "day(a)");
    converse(&sh, "quit\n", "\n");
    expect_exit(&sh, 0);
}
END_TEST

START_TEST(the_prompt_shows_progress_and_ctrl_c_keeps_the_variables)
{
    shell sh = start_on_terminal("exec onag");
    converse(&sh, "x = 6*7\n", "\n");
    converse(&sh, "x = check(a*b*c*d + 1 > 0 or w > 0, 1..1000); x = 0\n", " cases (");
    type(&sh, "\003");
    await(&sh, "interrupted");
    converse(&sh, "1..200000\n", "[1, 2, ");
    type(&sh, "\003");
    converse(&sh, "{1,\n", "| ");
    type(&sh, "2,");
    await(&sh, "2,");
    type(&sh, "\003");
    converse(&sh, "x\n", "42\r\n");
    converse(&sh, "exit\n", "\n");
    expect_exit(&sh, 0);
}
END_TEST

START_TEST(a_plain_terminal_gets_no_colour_and_no_unicode)
{
    shell sh = start_on_terminal("NO_COLOR=1 LC_ALL=C onag w 1/0");
    EXPECT(wait_for(&sh) == 3 && strncmp(text_of(&sh.seen), "w\r\nerror", 8) == 0 &&
               strchr(text_of(&sh.seen), '\033') == NULL,
           "got %s", text_of(&sh.seen));
    clear(&sh.seen);
}
END_TEST

#ifdef HAVE_LIBEDIT
START_TEST(the_editor_completes_names_and_keeps_history)
{
    shell sh = start_on_terminal("XDG_STATE_HOME=$HOME/.local/state exec onag");
    converse(&sh, "is_\t", "is_number");
    type(&sh, "\025birth\t{0|\n");
    await(&sh, "| ");
    type(&sh, "\tε})\n");
    await(&sh, "ω + 1\r\n");
    converse(&sh, "\004", "\n");
    expect_exit(&sh, 0);

    sh = start_on_terminal("test -f $HOME/.local/state/onag/history && exec onag");
    converse(&sh, "\033[A\n", "ω + 1\r\n");
    converse(&sh, "\004", "\n");
    expect_exit(&sh, 0);
}
END_TEST

START_TEST(a_choice_of_editor_keeps_ctrl_c_and_tab)
{
    static const char *const commands[] = {
        "printf 'bind -e\\nbind ^O ed-move-to-beg\\n' >$HOME/.editrc; exec onag",
        "printf '# vi\\nbind -v\\nbind ^O ed-move-to-beg\\n' >$HOME/rc; EDITRC=$HOME/rc exec onag",
        "printf 'onag:bind -v\\r\\nbind ^O ed-move-to-beg\\r\\nsh:bind -e' >$HOME/.editrc; exec "
        "onag"};
    shell sh = start_on_terminal(commands[_i]);
    converse(&sh, "1 +\003", "\n");
    converse(&sh, "birth\t3)\n", "\n3\r\n");
    converse(&sh, "7\0176*\n", "42\r\n");
    converse(&sh, "\004", "\n");
    expect_exit(&sh, 0);
}
END_TEST

START_TEST(the_users_keys_override_ours)
{
    shell sh =
        start_on_terminal("printf 'bind -v\\nbind ^I ed-move-to-beg\\n' >$HOME/.editrc; exec onag");
    converse(&sh, "7\t6*\n", "42\r\n");
    converse(&sh, "1 + 2\033xa3\n", "4\r\n");
    converse(&sh, "\004", "\n");
    expect_exit(&sh, 0);
}
END_TEST

#define HISTORY "$HOME/.local/state/onag/history"

static void expect_output(const char *command, const char *output)
{
    shell sh = start_on_pipe(command);
    EXPECT(wait_for(&sh) == 0 && strcmp(text_of(&sh.seen), output) == 0, "got %s",
           text_of(&sh.seen));
    clear(&sh.seen);
}

START_TEST(two_prompts_add_to_the_history_of_version_1)
{
    expect_output("mkdir -p $(dirname " HISTORY "); { echo _HiStOrY_V2_; seq 1001 1993; "
                  "printf '%s\\n' 'ω\\040+\\0401'; } >" HISTORY,
                  "");
    shell first = start_on_terminal("exec onag");
    shell second = start_on_terminal("exec onag");
    /* The recalled line and its value read alike. The line is stored by the time of the value. */
    converse(&first, "\033[A\n", "ω + 1\r\n");
    await(&first, "ω + 1\r\n");
    converse(&second, "2*3\n", "6\r\n");
    converse(&first, "(3*\n", "| ");
    type(&first, "4)\n");
    await(&first, "12\r\n");
    converse(&first, "(4*\n", "| ");
    converse(&second, "5*6\n", "30\r\n");
    type(&first, "5)\n");
    await(&first, "20\r\n");
    converse(&second, "\033[A\033[A+1\n", "7\r\n");
    converse(&first, "\004", "\n");
    converse(&second, "\004", "\n");
    expect_exit(&first, 0);
    expect_exit(&second, 0);
    expect_output("sed -n '2p;994,$p' " HISTORY,
                  "1001\n1993\nω\\040+\\0401\n2*3\n(3*\\0404)\n(4*\n5*6\n(4*\\0405)\n2*3+1\n");
}
END_TEST

START_TEST(a_history_that_cannot_be_read_is_left_alone)
{
    shell sh =
        start_on_terminal("mkdir -p $(dirname " HISTORY "); echo other >" HISTORY "; exec onag");
    converse(&sh, "2*3\n", "6\r\n");
    converse(&sh, "\004", "\n");
    expect_exit(&sh, 0);
    expect_output("cat " HISTORY, "other\n");
}
END_TEST
#endif

Suite *test_suite(void)
{
    Suite *suite = suite_create("command");
    TCase *command = add_case(suite, "command");
    tcase_add_checked_fixture(command, make_home, remove_home);
    tcase_add_loop_test(command, a_command_line_gives_its_output_and_status, 0, COUNT(runs));
    tcase_add_test(command, an_interrupt_ends_a_script);
    tcase_add_test(command, the_prompt_continues_lines_and_outlives_errors);
    tcase_add_test(command, the_prompt_shows_progress_and_ctrl_c_keeps_the_variables);
    tcase_add_test(command, a_plain_terminal_gets_no_colour_and_no_unicode);
#ifdef HAVE_LIBEDIT
    tcase_add_test(command, the_editor_completes_names_and_keeps_history);
    tcase_add_loop_test(command, a_choice_of_editor_keeps_ctrl_c_and_tab, 0, 3);
    tcase_add_test(command, the_users_keys_override_ours);
    tcase_add_test(command, two_prompts_add_to_the_history_of_version_1);
    tcase_add_test(command, a_history_that_cannot_be_read_is_left_alone);
#endif
    return suite;
}
