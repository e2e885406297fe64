import pytest

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import Conventions, Role, interpretations, plain, read

ABOUT_X = Conventions(frozenset("x"))


def readings(text, conventions=ABOUT_X):
    return [
        [plain(claim.meaning) for claim in reading.claims] for reading in interpretations(text, conventions)
    ]


@pytest.mark.parametrize(
    ("typed", "spelt_out"),
    [
        ("2πr²", "2*pi*r^2"),
        ("x⁻¹ − ½", "x^(-1) - 1/2"),
        ("3×𝑥 ÷ 4", "3*x/4"),
        ("sin 2x cos x", "sin(2*x)*cos(x)"),
        ("xsinx", "x*sin(x)"),
        ("sin^2 x", "(sin(x))^2"),
        (r"\sin^{-1}\theta", "arcsin(θ)"),
        ("sin π/6", "sin(pi/6)"),
        ("log_3 9x", "log(9*x, 3)"),
        ("log₂(8)", "log(8, 2)"),
        ("log10(x)", "log(x, 10)"),
        ("e^-x", "exp(-x)"),
        ("2^3^x", "2^(3^x)"),
        ("-x^2", "-(x^2)"),
        ("||x| - 1|·|y|", "abs(abs(x) - 1)*abs(y)"),
        ("∛x + √5", "root(x, 3) + sqrt(5)"),
        (r"\sqrt[4]{x}\cdot\dfrac12", "root(x, 4)*(1/2)"),
        (r"\left(\mathrm{e}^{x}\right)", "e^x"),
        (r"\binom{n}{2}n!", "binomial(n, 2)*factorial(n)"),
        ("1,250,000.5", "1250000.5"),
        (r"12\,500", "12500"),
        ("3{,}5", "3.5"),
        ("1.5E-3", "1.5*10^(-3)"),
        ("2.5 x 10^4", "2.5*10^4"),
        ("2½", "2 1/2"),
        ("3/4 ÷ 5/6", "(3/4)/(5/6)"),
        (r"\frac{d}{dt} t^2", "diff(t^2, t)"),
        ("(x^2)''", "diff(x^2, x, 2)"),
        (r"\int_0^1 \frac{dx}{1 + x}", "int(1/(1 + x), x, 0, 1)"),
        (r"\int t + 1 \,\mathrm{d}t", "int(t + 1, t)"),
        (r"x^2 \Big|_1^3", "[x^2]_1^3"),
        ("lim h->0 h/2", "limit(h/2, h, 0)"),
        ("Σ_(k=1)^n 2k", "sum(2*k, k, 1, n)"),
    ],
)
def test_each_spelling_gives_the_same_tree(typed, spelt_out):
    assert read(typed) == read(spelt_out)


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("x = 1, 4 or 9", "x = 1 or x = 4 or x = 9"),
        ("x = 1, y = 2 or x = 3, y = 4", "x = 1 and y = 2 or x = 3 and y = 4"),
        ("(x, y) = (1, 2)", "x = 1 and y = 2"),
        ("1 < x <= 5", "1 < x and x ≤ 5"),
        (r"x \in \{-1\} \cup [2, \infty)", "x = -1 or 2 ≤ x"),
        ("x in ]0; 1[", "0 < x and x < 1"),
        (r"x ∈ ℝ \ {2}", "true and not(x = 2)"),
        (r"\begin{cases} x + y = 1 \\ x = y \end{cases}", "x + y = 1 and x = y"),
        ("2x = 8 | :2", "2x = 8"),
        ("|x| = 8 | -3", "|x| = 8"),
        ("b) 2x = 8 (halve both sides)", "2x = 8"),
        ("Dividing by 3 gives x = 2.", "x = 2"),
        ("also ist x = 2", "x = 2"),
        ("there are no real roots", "false"),
    ],
)
def test_a_line_means_what_a_teacher_would_take_it_to(typed, meaning):
    assert readings(typed)[0] == [meaning]


@pytest.mark.parametrize(
    ("typed", "both"),
    [
        ("a/bc", ["a/(b·c)", "(a/b)·c"]),
        ("√2x", ["sqrt(2)·x", "sqrt(2x)"]),
        ("x^1/2", ["x^(1/2)", "(x^1)/2"]),
        ("5e+4", ["5·e + 4", "5·10^4"]),
        ("x = 2,5", ["x = 2 or x = 5", "x = 2.5"]),
        ("3+-x", ["3 - x", "3 ± x"]),
    ],
)
def test_an_ambiguous_form_has_both_readings_with_the_usual_one_first(typed, both):
    assert readings(typed) == [[reading] for reading in both]


def test_a_comma_is_a_decimal_comma_first_where_the_language_writes_one():
    assert readings("x = 1,250", Conventions(frozenset("x"), decimal_comma=True))[0] == ["x = 1.250"]


@pytest.mark.parametrize(
    "words", ["divide both sides by 2", "Now I add 5x", r"\end{aligned}", "| -3", "by parts"]
)
def test_words_claim_nothing(words):
    assert readings(words) == [[]]


def test_a_rejected_root_is_stated_and_then_withdrawn():
    claims = next(interpretations("x = 4 or -1 (reject)", ABOUT_X)).claims
    assert [(c.role, plain(c.meaning)) for c in claims] == [
        (Role.STEP, "x = 4 or x = -1"),
        (Role.REJECTION, "x = -1"),
    ]


@pytest.mark.parametrize(
    ("typed", "position"), [("2x + * 3", 5), ("(x + 1", 6), ("x + 1)", 5), (r"x + \foo", 4)]
)
def test_reading_stops_where_the_notation_does(typed, position):
    with pytest.raises(UnreadError) as refusal:
        readings(typed)
    assert refusal.value.position == position


@pytest.mark.parametrize("typed", ["b3'", "b12''", "∜ad/dx", "%i1e"])
def test_lines_that_a_fuzzer_found_print_as_they_read(typed):
    conventions = Conventions(calculus=True, imaginary=True)
    tree = read(typed, conventions)
    assert read(plain(tree), conventions) == tree
