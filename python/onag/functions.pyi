# Generated from the tables in calc/ by
#     ONAG_REWRITE=1 build-aux/with-python -m pytest -k stubs
from typing import Any

from .values import LoopyGame, Ordinal, Value

def birthday(x: object, /) -> Any:
    r"""birthday(x): the day on which a number or a game is born, or the height of a form."""

def day(a: object, argument2: object = ..., /) -> Any:
    r"""day(a): the numbers born on a finite day, or a description of an infinite one; day(a, k)
    lists more of its numbers as k grows."""

def numbers(n: object, /) -> Any:
    r"""numbers(n): the numbers born by day n."""

def signs(x: object, argument2: object = ..., /) -> Any:
    r"""signs(x): the path from 0 to x, which has len and [place]; signs(x, k) gives its first k
    signs."""
sign_expansion = signs

def from_signs(text: object, /) -> Any:
    r"""from_signs(TEXT): the number with these signs."""

def parent(x: object, /) -> Any:
    r"""parent(x): x without its last sign."""

def children(x: object, /) -> Any:
    r"""children(x): the two numbers with one more sign than x."""

def ancestors(x: object, /) -> Any:
    r"""ancestors(x): the numbers on the path from 0 to a dyadic x."""

def ancestor(x: object, day: object, /) -> Any:
    r"""ancestor(x, day): the number on the path to x that is born on that day."""

def common_ancestor(x: object, y: object, /) -> Any:
    r"""common_ancestor(x, y): the last number that the paths to x and to y share."""

def sqrt(x: object, /) -> Any:
    r"""sqrt(x): the square root that is not negative."""

def root(x: object, k: object, /) -> Any:
    r"""root(x, k): the real kth root."""

def exp(x: object, /) -> Any:
    r"""exp(x): Gonshor's exponential."""

def log(x: object, base: object = ..., /) -> Any:
    r"""log(x, base): the logarithm of a positive number; with no base, the natural one."""
ln = log

def pow(x: object, y: object, /) -> Any:
    r"""pow(x, y): exp(y*log(x)), even where x^y means something else."""

def roots(polynomial: object, /, *more: object, **names: object) -> Any:
    r"""roots(POLYNOMIAL, x): the roots of a polynomial in x, ascending, once each."""

def series(x: object, k: object, /) -> Any:
    r"""series(x, k): the sum of the first k terms of the normal form."""

def terms(x: object, /) -> Any:
    r"""terms(x): the terms of a finite normal form."""

def standard(x: object, /) -> Any:
    r"""standard(x): the real that is infinitely close to a finite number."""

def floor(x: object, /) -> Any:
    r"""floor(x): the greatest omnific integer that is at most x."""

def ceil(x: object, /) -> Any:
    r"""ceil(x): the least omnific integer that is at least x."""

def abs(x: object, /) -> Any:
    r"""abs(x): the absolute value."""

def sign(x: object, /) -> Any:
    r"""sign(x): -1, 0 or 1."""

def decimal(x: object, places: object, /) -> Any:
    r"""decimal(x, places): a real rounded to the nearest, a tie to the even digit."""

def is_ordinal(x: object, /) -> bool:
    r"""is_ordinal(x): whether x is an ordinal."""

def is_real(x: object, /) -> bool:
    r"""is_real(x): whether x is a real number."""

def is_rational(x: object, /) -> bool:
    r"""is_rational(x): whether x is a fraction of two integers."""

def is_dyadic(x: object, /) -> bool:
    r"""is_dyadic(x): whether x is an integer over a power of 2, and so born on a finite day."""

def is_infinite(x: object, /) -> bool:
    r"""is_infinite(x): whether x lies above or below every integer."""

def is_finite(x: object, /) -> bool:
    r"""is_finite(x): whether x lies between two integers."""

def leading_term(x: object, /) -> Any:
    r"""leading_term(x): the first term of the normal form."""

def leading_exponent(x: object, /) -> Any:
    r"""leading_exponent(x): the exponent of that term."""

def coefficient(x: object, a: object, /) -> Any:
    r"""coefficient(x, a): the real that multiplies w^a in the normal form."""

def infinite_part(x: object, /) -> Any:
    r"""infinite_part(x): the sum of the terms with positive exponents."""

def real_part(x: object, /) -> Any:
    r"""real_part(x): the term with exponent 0."""

def infinitesimal_part(x: object, /) -> Any:
    r"""infinitesimal_part(x): the sum of the terms with negative exponents."""

def is_omnific(x: object, /) -> bool:
    r"""is_omnific(x): whether x is an omnific integer, that is {x - 1|x + 1}."""

def explog(x: object, /) -> Any:
    r"""explog(x): x as text in w, exp and log, which reads back."""

def derivative(x: object, /) -> Any:
    r"""derivative(x): the derivative of x as a function of w."""

def limit(expr: object, /, *more: object, **names: object) -> Any:
    r"""limit(EXPR, x, a, side): the limit as a real x tends to infinity, to a, or to a from the
    side "+" or "-"."""

def sin(x: object, /) -> Any:
    r"""sin(x): the sine of a finite number."""

def cos(x: object, /) -> Any:
    r"""cos(x): the cosine of a finite number."""

def tan(x: object, /) -> Any:
    r"""tan(x): the tangent of a finite number."""

def asin(x: object, /) -> Any:
    r"""asin(x): the angle from -pi/2 to pi/2 whose sine is x."""
arcsin = asin

def acos(x: object, /) -> Any:
    r"""acos(x): the angle from 0 to pi whose cosine is x."""
arccos = acos

def atan(x: object, /) -> Any:
    r"""atan(x): the angle between -pi/2 and pi/2 whose tangent is x."""
arctan = atan

def sinh(x: object, /) -> Any:
    r"""sinh(x): the hyperbolic sine."""

def cosh(x: object, /) -> Any:
    r"""cosh(x): the hyperbolic cosine."""

def tanh(x: object, /) -> Any:
    r"""tanh(x): the hyperbolic tangent."""

def factorial(n: object, /) -> Any:
    r"""factorial(n): 1*2*...*n, which is also written n!."""

def binomial(x: object, k: object, /) -> Any:
    r"""binomial(x, k): x*(x - 1)*...*(x - k + 1)/k!, for any number x."""

def iterate(f: object, /, *more: object, **names: object) -> Any:
    r"""iterate(f, x, n): a function, or an expression in x, applied n times; n may be an
    index."""

def ord(expr: object, /, *more: object, **names: object) -> Any:
    r"""ord(EXPR): the expression with Cantor's sum, difference, product and power."""

def div(a: object, b: object, /) -> Any:
    r"""div(a, b): the q with a = b*q + r and r < b, in Cantor's arithmetic."""

def mod(a: object, b: object, /) -> Any:
    r"""mod(a, b): the r with a = b*q + r and r < b, in Cantor's arithmetic."""

def factor(a: object, /) -> Any:
    r"""factor(a): the primes whose ordinal product is a."""

def is_limit(a: object, /) -> bool:
    r"""is_limit(a): whether an ordinal is neither zero nor a successor."""

def fundamental(a: object, n: object, /) -> Any:
    r"""fundamental(a, n): term n, from 0, of the usual sequence that rises to a limit
    ordinal."""

def epsilon(x: object, /) -> Any:
    r"""epsilon(x): the fixed points of the map from x to w^x; the ordinals count those that are
    ordinals."""

def veblen(a: object, /, *more: object) -> Any:
    r"""veblen(a, b, ...): w^b for a = 0; otherwise the common fixed points of all lower a,
    counted by b; each further argument counts fixed points of those after it."""

Gamma_0: Ordinal

def hardy(a: object, n: object, /) -> Any:
    r"""hardy(a, n): function a of Hardy's hierarchy, at n."""

def fast_growing(a: object, n: object, /) -> Any:
    r"""fast_growing(a, n): function a of the fast-growing hierarchy, at n."""

def goodstein(n: object, steps: object, /) -> Any:
    r"""goodstein(n, steps): the value that Goodstein's sequence from n reaches."""

def nim_add(a: object, b: object, /, *more: object) -> Any:
    r"""nim_add(a, b, ...): the nim sum of ordinals."""
nim_sum = nim_add

def nim_mul(a: object, b: object, /, *more: object) -> Any:
    r"""nim_mul(a, b, ...): the nim product of ordinals."""
nim_product = nim_mul

def nim_inv(a: object, /) -> Any:
    r"""nim_inv(a): the ordinal whose nim product with a is 1."""

def nim_pow(a: object, n: object, /) -> Any:
    r"""nim_pow(a, n): the nim product of n copies of a, for any integer n."""
nim_power = nim_pow

def cut(x: object, /, *more: object, **names: object) -> Any:
    r"""cut(x): the simplest form of x, with sequences where needed."""

def conway_inverse(x: object, /) -> Any:
    r"""conway_inverse(x): the cut that Conway's recursive reciprocal builds."""

def sup(items: object, /, *more: object, **names: object) -> Any:
    r"""sup(ITEMS): the greatest of finitely many numbers, or the least ordinal above a rising
    sequence of them."""

def is_in(x: object, list: object, /) -> bool:
    r"""is_in(x, LIST): whether x equals an item of the list; also written x in LIST."""

def games(n: object, /) -> Any:
    r"""games(n): every game born by day n, for n up to 3."""

def outcome(G: object, /) -> Any:
    r"""outcome(G): who wins: L (Left), R (Right), P (the second player) or N (the first)."""

def tiny(G: object, /) -> Any:
    r"""tiny(G): the game {0 || 0 | -G}."""

def miny(G: object, /) -> Any:
    r"""miny(G): the game {G | 0 || 0}, or -tiny(G)."""

def up_power(n: object, /) -> Any:
    r"""up_power(n): the nth power of up, also written ^<2> and so on."""

def up_powers(n: object, /) -> Any:
    r"""up_powers(n): the sum of the first n powers of up, also written ^[n]."""

def left_stop(G: object, /) -> Any:
    r"""left_stop(G): the first number reached under best play when Left starts."""

def right_stop(G: object, /) -> Any:
    r"""right_stop(G): the first number reached under best play when Right starts."""

def mean(G: object, /) -> Any:
    r"""mean(G): what each of many copies of G is worth."""

def temperature(G: object, /) -> Any:
    r"""temperature(G): what a move in G is worth: -1 for an integer, -1/2^k for another
    number."""

def thermograph(G: object, /) -> Any:
    r"""thermograph(G): the corners of the two walls, up to the mast from temperature -1, or
    from 0 if G is not short."""

def cool(G: object, t: object, /) -> Any:
    r"""cool(G, t): G with a tax of t on each move, until it is frozen to its mean."""

def freeze(G: object, /) -> Any:
    r"""freeze(G): G cooled by its own temperature; a number stays as it is."""

def heat(G: object, t: object, /) -> Any:
    r"""heat(G, t): G with a bonus of t on each move that is not in a number."""

def overheat(G: object, s: object, t: object, /) -> Any:
    r"""overheat(G, s, t): G with each integer n replaced by n*s, and a bonus of t on each other
    move."""

def atomic_weight(G: object, /) -> Any:
    r"""atomic_weight(G): how many ups an all-small game is worth beside a remote star."""
uppitiness = atomic_weight

def reduced(G: object, /) -> Any:
    r"""reduced(G): the simplest game infinitesimally close to G."""

def incentives(G: object, /) -> Any:
    r"""incentives(G): the maximal gains of a move by either player."""

def left_incentives(G: object, /) -> Any:
    r"""left_incentives(G): each Left option minus G."""

def right_incentives(G: object, /) -> Any:
    r"""right_incentives(G): G minus each Right option."""

def norton(G: object, U: object, /) -> Any:
    r"""norton(G, U): Norton's product of G by the unit U."""

def ordinal_sum(G: object, H: object, /) -> Any:
    r"""ordinal_sum(G, H): G : H, in which a move in G wipes out H."""

def grundy(G: object, /) -> Any:
    r"""grundy(G): the size of the Nim heap that G equals."""

def brackets(G: object, /) -> Any:
    r"""brackets(G): the canonical form, with + for each { and - for each }."""

def is_number(G: object, /) -> bool:
    r"""is_number(G): whether G is a surreal number."""

def is_integer(G: object, /) -> bool:
    r"""is_integer(G): whether G is a finite integer."""

def is_infinitesimal(G: object, /) -> bool:
    r"""is_infinitesimal(G): whether G lies between -r and r for every positive real r."""

def is_numberish(G: object, /) -> bool:
    r"""is_numberish(G): whether the two stops of G are equal."""

def is_all_small(G: object, /) -> bool:
    r"""is_all_small(G): whether, throughout G, both players can move or neither can."""

def is_impartial(G: object, /) -> bool:
    r"""is_impartial(G): whether G equals a nimber."""

def is_number_up_star(G: object, /) -> bool:
    r"""is_number_up_star(G): whether G is a number plus ups plus a nimber."""

def is_number_tiny(G: object, /) -> bool:
    r"""is_number_tiny(G): whether G is a number, or a number plus a tiny or miny of a positive
    size."""

def is_switch(G: object, /) -> bool:
    r"""is_switch(G): whether G is its own negative, and not a nimber."""

def is_even_tempered(G: object, /) -> bool:
    r"""is_even_tempered(G): whether every play takes an even number of moves to reach a
    number."""

def is_odd_tempered(G: object, /) -> bool:
    r"""is_odd_tempered(G): whether every play takes an odd number of moves to reach a
    number."""

def conway(expr: object, /, *more: object, **names: object) -> Any:
    r"""conway(EXPR): the form that Conway's definitions give each +, - and * in EXPR, with
    nothing simplified."""

def value(F: object, /) -> Any:
    r"""value(F): the number or game that a form or position stands for."""

def conway_product(G: object, H: object, /) -> Any:
    r"""conway_product(G, H): the value of Conway's product of two forms, or of the canonical
    forms of two games."""

def nodes(F: object, /, *more: object, **names: object) -> Any:
    r"""nodes(F): the number of distinct subforms of a form, itself included."""

def forms(n: object, /) -> Any:
    r"""forms(n): every cut of numbers(n - 1), as a form."""

def left(G: object, /) -> Any:
    r"""left(G): Left's options in a form, or in the simplest form of a value."""

def right(G: object, /) -> Any:
    r"""right(G): Right's options in a form, or in the simplest form of a value."""

def misere_outcome(F: object, /, *more: object, **names: object) -> Any:
    r"""misere_outcome(F): who wins a form or position if a player who cannot move wins."""

def check(claim: object, /, *more: object, **names: object) -> Any:
    r"""check(CLAIM for x, y in LIST): tries a claim on every case, by Conway's definitions;
    check(CLAIM, LIST) finds the variables."""

def check_shard(check: object, /, *more: object, **names: object) -> Any:
    r"""check_shard(CHECK, i, n): tries the i-th of n runs of a check's cases, and gives their
    number or the counterexample."""

def check_size(check: object, /, *more: object, **names: object) -> Any:
    r"""check_size(CHECK): how many cases a check has before its conditions; 0 if a list depends
    on a variable."""

def prove(claim: object, /, *more: object, **names: object) -> Any:
    r"""prove(CLAIM if CONDITION): proves a claim for all numbers, or finds a counterexample;
    the condition is optional."""

def explain(expr: object, /, *more: object, **names: object) -> Any:
    r"""explain(EXPR): the working of what is written: braces, arithmetic, a comparison or a
    call."""

def nim(*more: object) -> Any:
    r"""nim(a, b, ...): Nim with heaps of any ordinal size, given one by one or as a list."""

def hackenbush(text: object, /) -> Any:
    r"""hackenbush(TEXT): a stalk of blue, red and green edges, or edges between vertices with 0
    the ground."""

def domineering(rows: object, columns: object = ..., /) -> Any:
    r"""domineering(rows, columns): Domineering on an empty board, or on rows of . and #; Left
    plays vertically."""

def minichess(board: object = ..., argument2: object = ..., /) -> Any:
    r"""minichess(BOARD): pawns W and B, on a board or from the usual start on rows and columns
    (3 by 3); White is Left."""

def graph_game(arcs: object, start: object, /) -> Any:
    r"""graph_game(ARCS, START): a token on a directed graph with blue, red and green arcs,
    which may have cycles."""

def toads_and_frogs(strip: object, /) -> Any:
    r"""toads_and_frogs(STRIP): Toads and Frogs; toads are Left's and move right."""

def clobber(board: object, argument2: object = ..., /) -> Any:
    r"""clobber(BOARD): Clobber on a board, or chequered on rows and columns; x is Left's."""

def amazons(board: object, /) -> Any:
    r"""amazons(BOARD): Amazons; x is Left's and # is blocked."""

def fox_and_geese(board: object, /) -> Any:
    r"""fox_and_geese(BOARD): wolf and sheep: Left's geese G step diagonally down, and Right's
    fox F diagonally either way."""

def cram(rows: object, columns: object = ..., /) -> Any:
    r"""cram(rows, columns): Domineering in which both may place either way, on an empty board
    or on rows of . and #."""

def col(edges: object, letters: object = ..., /) -> Any:
    r"""col(EDGES, LETTERS): colouring a graph so that neighbours differ; a letter L or R keeps
    a vertex for that player."""

def snort(edges: object, letters: object = ..., /) -> Any:
    r"""snort(EDGES, LETTERS): colouring a graph so that no neighbours differ; the letters are
    optional, as for col."""

def toppling_dominoes(row: object, /) -> Any:
    r"""toppling_dominoes(ROW): a row of blue, red and green dominoes, each of which topples all
    those on one side."""

def moves(P: object, left: object = ..., /) -> Any:
    r"""moves(P, "left"): the positions that a player, or either, can move to, each also the
    text that builds it."""

def winning_moves(P: object, left: object = ..., /) -> Any:
    r"""winning_moves(P, "left"): those of the moves that win."""

def as_move(P: object, /) -> Any:
    r"""as_move(P): a position as an item of moves: the text that builds it, which also stands
    for it."""

pass_: Value

on: LoopyGame

off: LoopyGame

over: LoopyGame

under: LoopyGame

upon: LoopyGame

dud: LoopyGame

hot: LoopyGame

ono: LoopyGame

oof: LoopyGame

hi: LoopyGame

lo: LoopyGame

ace: LoopyGame

deuce: LoopyGame

trey: LoopyGame

tis: LoopyGame

tisn: LoopyGame

def loopy(vertex: object, /, *more: object) -> Any:
    r"""loopy(["a", LEFT, RIGHT], ...): the game at the first of these vertices, whose options
    are games or the names of vertices."""

def sided(G: object, H: object, /) -> Any:
    r"""sided(G, H): G & H, which has the onside of G and the offside of H."""

def onside(G: object, /) -> Any:
    r"""onside(G): the stopper that G equals if Left wins endless play."""

def offside(G: object, /) -> Any:
    r"""offside(G): the stopper that G equals if Right wins endless play."""

def upsum(G: object, H: object, /) -> Any:
    r"""upsum(G, H): the onside of G + H."""

def downsum(G: object, H: object, /) -> Any:
    r"""downsum(G, H): the offside of G + H."""

def degree(G: object, /) -> Any:
    r"""degree(G): how loopy G is: the onside of G - G."""

def is_stopper(G: object, /) -> bool:
    r"""is_stopper(G): whether G equals a game with no endless run of alternating moves."""

def is_stopper_sided(G: object, /) -> bool:
    r"""is_stopper_sided(G): whether both sides of G are stoppers."""

def is_loopfree(G: object, /) -> bool:
    r"""is_loopfree(G): whether G equals a game that must end."""

def is_plumtree(G: object, /) -> bool:
    r"""is_plumtree(G): whether the only cycles in the sides of G are passes."""

def is_pseudonumber(G: object, /) -> bool:
    r"""is_pseudonumber(G): whether G is on, off, a dyadic, or one plus over or under."""

def is_idempotent(G: object, /) -> bool:
    r"""is_idempotent(G): whether G + G is G."""

def octal(code: object, n: object, /, *more: object) -> Any:
    r"""octal(CODE, n, ...): heaps of any size in the game with an octal or hexadecimal code."""

def subtraction(amounts: object, n: object, /, *more: object) -> Any:
    r"""subtraction(AMOUNTS, n, ...): heaps from which a move takes one of a list of amounts."""

def grundys_game(n: object, /, *more: object) -> Any:
    r"""grundys_game(n, ...): heaps, one of which a move splits in two unequal parts."""

def nim_values(code: object, n: object, /) -> Any:
    r"""nim_values(CODE, n): the nim values of the heaps from 0 to n; CODE may be "grundy", or a
    list of amounts."""

def period(code: object, most: object = ..., /) -> Any:
    r"""period(CODE, most): the first heap of the periodic nim values, and their period, as the
    heaps up to `most` prove."""

def misere(G: object, /, *more: object, **names: object) -> Any:
    r"""misere(G): the misere canonical form of an impartial form or position, of a heap of Nim
    by its size, or of a list of options."""

def misere_games(n: object, /) -> Any:
    r"""misere_games(n): every misere form born by day n, for n up to 5."""

def misere_grundy(G: object, /, *more: object, **names: object) -> Any:
    r"""misere_grundy(G): the heap of Nim whose sum with G the first player loses in misere
    play."""

def options(G: object, /) -> Any:
    r"""options(G): the options of a misere form, which both players have."""

def genus(G: object, /, *more: object, **names: object) -> Any:
    r"""genus(G): the nim value, and above it the misere nim values beside 0, 1, 2, ... heaps of
    two; the last two repeat."""

def is_tame(G: object, /, *more: object, **names: object) -> bool:
    r"""is_tame(G): whether the misere form of G and all its followers have the genus of a
    position of Nim."""

def draw(x: object, file: object = ..., /) -> Any:
    r"""draw(x, "file.svg"): a picture of a number's path, a list's tree or order, a game, form,
    thermograph or position; with no file, the picture is the result."""

def draw_line(list: object, file: object = ..., /) -> Any:
    r"""draw_line(LIST, "file.svg"): a picture of the number line, day by day."""

def draw_cut(x: object, file: object = ..., /) -> Any:
    r"""draw_cut(x, "file.svg"): a picture of the options of a number, or of a form, closing in
    on it."""

def draw_terms(x: object, file: object = ..., /) -> Any:
    r"""draw_terms(x, "file.svg"): a picture of a series or a normal form, with a bar for each
    coefficient."""

def len(list: object, /) -> Any:
    r"""len(LIST): the number of items in a list, or of characters in a text."""

def sort(list: object, /, *more: object, **names: object) -> Any:
    r"""sort(LIST, f): the items in ascending order, or in that of a function or an expression
    in x; games that are confused, in a fixed order."""

def unique(list: object, /) -> Any:
    r"""unique(LIST): the list without the items that equal an earlier one."""

def reverse(list: object, /) -> Any:
    r"""reverse(LIST): the items from last to first."""

def sum(list: object, /, *more: object, **names: object) -> Any:
    r"""sum(LIST): the sum of numbers, games or positions."""

def product(list: object, /) -> Any:
    r"""product(LIST): the product of the items."""

def min(list: object, /, *more: object) -> Any:
    r"""min(LIST): the least item of a list, or the least of several arguments."""

def max(list: object, /, *more: object) -> Any:
    r"""max(LIST): the greatest item of a list, or the greatest of several arguments."""

def all(list: object, /) -> Any:
    r"""all(LIST): whether every item is true."""

def any(list: object, /) -> Any:
    r"""any(LIST): whether some item is true."""

def mex(list: object, /) -> Any:
    r"""mex(LIST): the least natural number that is not in the list."""

def text(x: object, /) -> Any:
    r"""text(x): x as it prints, as text."""

def print(*more: object) -> Any:
    r"""print(a, b, ...): a line of output, with spaces between its parts; a list of lines
    prints one below another."""

def table(rows: object, headings: object = ..., /) -> Any:
    r"""table(ROWS, HEADINGS): rows in aligned columns, with or without headings; an array in
    LaTeX."""

def include(file: object, /, *more: object, **names: object) -> Any:
    r"""include("file"): runs a script, which is found beside the one that includes it."""
