#include "bench/bench.h"

const workload speed_workloads[] = {
    {"domineering-5x6", "-3/2", .script = "domineering(5, 6)"},
    {"domineering-4x7", "1", .script = "domineering(4, 7)"},
    {"toads-and-frogs", "*", .script = "toads_and_frogs(\"TTTTT....FFFFF\")"},
    {"clobber", "15", .script = "birthday(clobber(\"xoxoxoxo|oxoxoxox\"))"},
    {"amazons", "7", .script = "temperature(amazons(\"x.....|o.....\"))"},
    {"day-3-sums", "1076001", .script = "L = games(3); len(unique([g + h for g in L for h in L]))"},
    {"hot-sum", "63", .script = "birthday(sum([{k|{0|-k}} for k in 1..9]))"},
    {"conway-product", "139537", .script = "nodes(conway((3/2)*(5/4)))"},
    {"ordinal-products", "49596", .function = multiply_ordinals},
    {"start", "1/2", .script = "{0|1}"},
    {"domineering-6x6", "[1, 1, 18]",
     .script = "G = domineering(6, 6); [left_stop(G), temperature(G), birthday(G)]"},
    {"conway-3x5", "430591", .script = "nodes(conway(3*5))"},
    {0},
};

const workload thread_workloads[] = {
    {"domineering-5x6-search", "-3/2", .function = search_domineering},
    {"domineering-5x6-command", "-3/2", .script = "domineering(5, 6)"},
    {"domineering-6x6-command", "0", .script = "mean(domineering(6, 6))"},
    {"distributivity", "holds: 250047 cases",
     .script = "check(x*(y + z) == x*y + x*z, numbers(5))"},
    {0},
};

/* A dense product has N^2 pairs of terms. The coefficients of a series have about N digits each,
 * and each comes from a bounded number of those before it. */
const workload growth_workloads[] = {
    {"long-sum", "true", .script = "len(terms(sum([w^k/k for k in 1..N]))) == N",
     .sizes = {20000, 200000}, 10, 10},
    {"sum-of-long-forms", "true",
     .script = "a = sum([w^(2*k) for k in 1..N]); b = a*w; len(terms(a + b)) == 2*N",
     .sizes = {20000, 200000}, 10, 10},
    {"product-of-long-forms", "true",
     .script = "a = sum([w^k for k in 1..N]); len(terms(a*a)) == 2*N - 1", .sizes = {1000, 10000},
     100, 10},
    {"series-of-quotient", "true", .script = "len(terms(series(1/(w + 1), N))) == N",
     .sizes = {5000, 50000}, 10, 10},
    {"series-of-root", "true", .script = "len(terms(series(sqrt(w + 1), N))) == N",
     .sizes = {1000, 10000}, 100, 100},
    {"series-of-exp", "true", .script = "len(terms(series(exp(1/w), N))) == N",
     .sizes = {1000, 10000}, 100, 100},
    {"day", "true", .script = "len(day(N)) == 2^N", .sizes = {18, 21}, 8, 8},
    {"number-options", "true", .script = "{[k/3 for k in 1..3*N]|} == N + 1",
     .sizes = {10000, 100000}, 10, 10},
    {"game-options", "true", .script = "{[{k|0} for k in 1..N]|-1} == {{N|0}|-1}",
     .sizes = {20000, 200000}, 10, 10},
    {"long-script", "true", .script = "x == N*w", .repeated = "x = x + w\n",
     .sizes = {30000, 300000}, 10, 10},
    {"value-operations", "true", .function = operate_on_values, .sizes = {1000000, 10000000}, 10,
     1},
    {"number-operations", "true", .function = operate_on_numbers, .sizes = {1000000, 10000000}, 10,
     1},
    {0},
};
