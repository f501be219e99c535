/* What each kind of picture shows, and how files are written. */
#include "tests/support/harness.h"

#include <onag/onag.h>

#include <stdlib.h>
#include <string.h>

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define BLUE "#1f5fd0"
#define RED "#d62b2b"
#define GREEN "#1e9645"

static char directory[] = "/tmp/onag-pictures-XXXXXX";
static probe session;
static char picture[1 << 18];

static void enter_directory(void)
{
    memset(directory + sizeof directory - sizeof "XXXXXX", 'X', strlen("XXXXXX"));
    EXPECT(mkdtemp(directory) != NULL && chdir(directory) == 0, "no directory for the test");
    OK(open_probe(&session));
}

static void leave_directory(void)
{
    close_probe(&session);
    unlink("p.svg");
    unlink("p.dot");
    EXPECT(chdir("/") == 0 && rmdir(directory) == 0, "a stray file was left in %s", directory);
}

static void read_picture(const char *path)
{
    FILE *file = fopen(path, "r");
    EXPECT(file != NULL, "%s was not written", path);
    picture[fread(picture, 1, sizeof picture - 1, file)] = '\0';
    (void)fclose(file);
}

static void expect_drawing(const char *what, const char *path, const char *expected)
{
    string source = {0};
    append(&source, "draw(%s, \"%s\")", what, path);
    expect_answer(&session, text_of(&source), expected);
    clear(&source);
}

static void draw(const char *what, const char *path)
{
    expect_drawing(what, path, "~^wrote p");
    read_picture(path);
}

static size_t occurrences(const char *part)
{
    size_t count = 0;
    for (const char *at = picture; (at = strstr(at, part)) != NULL; at++) {
        count++;
    }
    return count;
}

#define SHOWS(part, count)                                                                         \
    EXPECT(occurrences(part) == (count), "%zu of %s in %.1500s", occurrences(part), part, picture)

START_TEST(trees_have_a_row_for_each_day)
{
    draw("day(3)", "p.svg");
    SHOWS(">day ", 4);
    SHOWS("rx=", 15);
    SHOWS("stroke=\"" BLUE, 7);
    SHOWS("stroke=\"" RED, 7);
    SHOWS(">−3/4<", 1);
    SHOWS("dasharray", 0);
    /* The two paths part at 10^9, which is no end of a run in either. */
    draw("[w, 10^9 - 1/2]", "p.dot");
    SHOWS("[label=\"1000000000\"]", 1);
    SHOWS("label=\"+^(ω)\"", 1);
}

START_TEST(paths_show_their_runs)
{
    draw("w/2 - 1", "p.svg");
    SHOWS("dasharray", 2);
    SHOWS(">+<tspan", 1);
    SHOWS(">ω + 1</tspan>", 1);
    SHOWS(">day ω·2 + 1<", 1);
    draw("1/3 + 1/w", "p.svg");
    SHOWS(">5/16<", 1);
    SHOWS(">…<", 1);
    SHOWS(">1/3<", 1);
    draw("2^200", "p.svg");
    SHOWS("…<", 3);
}

START_TEST(endless_paths_are_elided_among_others)
{
    draw("numbers(2) + [pi, [sqrt(w), \"<root>\"], log(w)]", "p.svg");
    SHOWS(">day ", 8);
    SHOWS(">⋮<", 3);
    SHOWS(">&#60;root&#62; = ω<tspan dy=\"-6\" font-size=\"12\">1/2</tspan>", 1);
    SHOWS("^", 0);
    draw("[0, w^(w^w) + epsilon(w)]", "p.svg");
    SHOWS(">ε<tspan dy=\"4\" font-size=\"12\">ω</tspan><tspan dy=\"-4\" font-size=\"16\" "
          "xml:space=\"preserve\"> + ω<",
          1);
}

START_TEST(lines_cuts_and_terms)
{
    draw("draw_line(numbers(2) + [eps, w, 1])", "p.svg");
    SHOWS(">day ", 4);
    SHOWS("<circle", 9);
    draw("draw_cut(1/3)", "p.svg");
    SHOWS(">5/16<", 1);
    SHOWS(">3/8<", 1);
    SHOWS(">⋮<", 2);
    SHOWS("not to scale", 0);
    draw("draw_cut(conway({1, 2, 1|w}))", "p.svg");
    SHOWS(">1<", 1);
    SHOWS(">3<", 1);
    SHOWS(">⋮<", 0);
    SHOWS("not to scale", 1);
    draw("draw_terms(1/(w + 2))", "p.svg");
    SHOWS("<rect x=", 6);
    SHOWS(">−32<", 1);
    SHOWS(">…<", 1);
    expect_drawing("draw_terms(0)", "p.svg", "!domain no terms");
    expect_drawing("draw_line([])", "p.svg", "!domain empty");
    expect_drawing("draw_line([*])", "p.svg", "!domain");
    expect_drawing("draw_cut(1)", "p.dot", "!domain not a graph");
}

START_TEST(graphs_show_each_position_once)
{
    draw("^*", "p.dot");
    SHOWS("label=", 3);
    SHOWS(BLUE, 3);
    SHOWS(RED, 2);
    draw("conway(2*2)", "p.dot");
    SHOWS("label=", 11);
    draw("{*1000|-1000}", "p.dot");
    SHOWS("->", 2);
    draw("nim(1) + nim(2)", "p.svg");
    SHOWS(">∗3</text>", 1);
    SHOWS("</svg>", 1);
    expect_drawing("conway(3*4)", "p.dot", "!limit nodes");
    expect_drawing("conway(3*3)", "p.svg", "!limit .dot");
}

START_TEST(day_two_is_a_lattice_of_36_covers)
{
    draw("games(2) + [0]", "p.dot");
    SHOWS("label=", 22);
    SHOWS("->", 36);
    draw("[0, ^, 1]", "p.dot");
    SHOWS("n2 -> n1", 1);
    SHOWS("n2 -> n0", 0);
}

START_TEST(thermographs_label_the_mast_and_the_stops)
{
    draw("thermograph({3||2|1})", "p.svg");
    SHOWS(">9/4<", 1);
    SHOWS(">3/4<", 1);
    SHOWS(">3<", 1);
    SHOWS(">2<", 1);
    SHOWS("stroke=\"" BLUE, 1);
    SHOWS("stroke=\"" RED, 2);
    /* Left's wall rises to the right, as far as it rises. */
    char *next = strstr(picture, "stroke=\"" BLUE);
    while (*next != 'M') {
        next--;
    }
    long at[4];
    for (size_t i = 0; i < 4; i++) {
        at[i] = strtol(next + 1, &next, 10);
    }
    EXPECT(at[2] > at[0] && at[2] - at[0] == at[1] - at[3], "the wall is not at 45 degrees");
    draw("thermograph(-5)", "p.svg");
    SHOWS(">−5<", 1);
    expect_drawing("thermograph(1)", "p.dot", "!domain not a graph");
}

START_TEST(boards_show_their_pieces)
{
    draw("amazons(\"x.#|x.o\")", "p.svg");
    SHOWS("<rect x=", 6);
    SHOWS("fill=\"" BLUE, 2);
    SHOWS("fill=\"" RED, 1);
    draw("minichess()", "p.svg");
    SHOWS(">↑<", 3);
    draw("toads_and_frogs(\"TT.F\")", "p.svg");
    SHOWS(">T<", 2);
    draw("nim(2, 3, 10^30)", "p.svg");
    SHOWS("<circle", 20);
    draw("graph_game(\"a>B:B B>c:R a>c:G\", \"B\")", "p.dot");
    SHOWS("label=\"B\", penwidth", 1);
    SHOWS("->", 3);
    expect_drawing("domineering(2, 2)", "p.dot", "!domain not a graph");
    expect_drawing("domineering(1, 10001)", "p.svg", "!limit");
}

START_TEST(hackenbush_shows_what_stands)
{
    draw("hackenbush(\"BRRG\")", "p.svg");
    SHOWS("stroke=\"" RED, 2);
    SHOWS("<circle", 4);
    const char *const bush = "hackenbush(\"0-7:B 7-2:R 7-3:R 2-3:G 3-3:G 7-0:B 0-0:G 8-9:R\")";
    for (size_t i = 0; i < 2; i++) {
        draw(bush, i == 0 ? "p.svg" : "p.dot");
        SHOWS(BLUE, 2);
        SHOWS(RED, 2);
        SHOWS(GREEN, 3);
    }
}

START_TEST(what_cannot_be_drawn_is_refused)
{
    expect_drawing("1", "p.png", "!domain .svg");
    expect_drawing("[]", "p.svg", "!domain empty");
    expect_drawing("outcome(*)", "p.svg", "!domain text");
    expect_drawing("[*w, over]", "p.svg", "!unsupported");
    expect_drawing("numbers(11)", "p.svg", "!limit");
    expect_drawing("1", "nowhere/p.svg", "!io nowhere");
    EXPECT(mkdir("p.svg", 0700) == 0, "no directory");
    expect_drawing("1", "p.svg", "!io ordinary");
    rmdir("p.svg");
}

START_TEST(a_failed_write_leaves_the_old_file)
{
    draw("1/2", "p.svg");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, before.rlim_max});
    const onag_status status = run(&session, "draw(numbers(6), \"p.svg\")");
    setrlimit(RLIMIT_FSIZE, &before);
    FAILS(status, ONAG_IO);
    read_picture("p.svg");
    SHOWS("rx=", 3);
    SHOWS("</svg>", 1);
}

START_TEST(links_and_permissions_survive)
{
    draw("1/2", "p.svg");
    EXPECT(chmod("p.svg", 0640) == 0 && symlink("p.svg", "p.dot") == 0, "no link");
    draw("*", "p.dot");
    read_picture("p.svg");
    SHOWS("digraph", 1);
    struct stat status;
    EXPECT(stat("p.svg", &status) == 0 && (status.st_mode & 0777U) == 0640, "the mode changed");
}

START_TEST(without_graphviz_the_source_is_still_there)
{
    const char *inherited = getenv("PATH");
    string path = {0};
    append(&path, "%s", inherited != NULL ? inherited : "");
    setenv("PATH", directory, 1);
    expect_drawing("*", "p.svg", "!io .dot");
    draw("*", "p.dot");
    setenv("PATH", text_of(&path), 1);
    clear(&path);
}

static onag_status draw_one_of_each(void)
{
    char *text = NULL;
    onag_number *x = NULL;
    onag_cut *cut = NULL;
    onag_position *bush = NULL;
    onag_position *heaps = NULL;
    onag_game games[3] = {{0}};
    onag_status status = onag_game_from_long(ctx, &games[0], 1);
    status = status ? status : onag_game_tiny(ctx, &games[1], games[0]);
    status = status ? status : onag_game_from_options(ctx, &games[2], games, 1, games + 1, 1);
    status = status ? status : onag_draw_game(ctx, &text, games[2], ONAG_DOT);
    status = status ? status : onag_draw_order(ctx, &text, games, 3, ONAG_DOT);
    status = status ? status : onag_draw_thermograph(ctx, &text, games[2], ONAG_SVG);
    status = status ? status : onag_position_from_board(ctx, &bush, "hackenbush", "0-1:B 1-2:R");
    status = status ? status : onag_draw_position(ctx, &text, bush, ONAG_SVG);
    status = status ? status : onag_position_from_board(ctx, &heaps, "nim", "1, 2");
    status = status ? status : onag_draw_position(ctx, &text, heaps, ONAG_SVG);
    status = status ? status : onag_number_from_long(ctx, &x, -2);
    const onag_number *const twice[] = {x, x};
    status = status ? status : onag_draw_terms(ctx, &text, x, ONAG_SVG);
    status = status ? status : onag_cut_from_number(ctx, &cut, x);
    status = status ? status : onag_draw_cut(ctx, &text, cut, ONAG_SVG);
    status = status ? status : onag_draw_number_line(ctx, &text, twice, 2, ONAG_SVG);
    status = status ? status : onag_draw_numbers(ctx, &text, twice, 2, ONAG_SVG);
    EXPECT(status != ONAG_OK || strstr(text, ">day 2<") != NULL, "%s", text);
    onag_string_free(ctx, text);
    onag_number_release(ctx, x);
    onag_cut_release(ctx, cut);
    onag_position_release(ctx, bush);
    onag_position_release(ctx, heaps);
    return status;
}

START_TEST(failures_leave_nothing_behind)
{
    sweep_faults(draw_one_of_each);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("pictures");
    TCase *files = add_case(suite, "files");
    tcase_add_checked_fixture(files, enter_directory, leave_directory);
    tcase_add_test(files, trees_have_a_row_for_each_day);
    tcase_add_test(files, paths_show_their_runs);
    tcase_add_test(files, endless_paths_are_elided_among_others);
    tcase_add_test(files, lines_cuts_and_terms);
    tcase_add_test(files, graphs_show_each_position_once);
    tcase_add_test(files, day_two_is_a_lattice_of_36_covers);
    tcase_add_test(files, thermographs_label_the_mast_and_the_stops);
    tcase_add_test(files, boards_show_their_pieces);
    tcase_add_test(files, hackenbush_shows_what_stands);
    tcase_add_test(files, what_cannot_be_drawn_is_refused);
    tcase_add_test(files, a_failed_write_leaves_the_old_file);
    tcase_add_test(files, links_and_permissions_survive);
    tcase_add_test(files, without_graphviz_the_source_is_still_there);
    tcase_add_test(add_case(suite, "faults"), failures_leave_nothing_behind);
    return suite;
}
