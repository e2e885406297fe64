"""Faults that span words or lines, each beside work that looks alike and is sound."""

import pytest

from tests.prose.marking import mark

REFUTED = {
    "4x - 7 = 21\nSolving for x gives x = 6.": "x = 7 fits",
    "3x + 5x = 40\nCombine the x terms:\n7x = 40": "x = 5 fits",
    "4x + 2y = 10\nDividing the whole equation by 2:\n2x + y = 10": "does not fit",
    "(x - 3)(x + 8) = 0. So the solutions are x = -3 and x = 8.": "does not fit",
    "(x - 3)(x + 8) = 0\nSetting each factor to zero gives x = 8.": "does not fit",
    "x² - 7x + 10 = 0\nFactorising:\n(x - 2)(x + 5) = 0": "x = 5 fits",
    "3x + 4 < 40\nSubtract 4 from both sides:\n3x < 3": "does not fit",
    "A = (w + 4)(w - 1)\nExpanding gives\nA = w² + 5w - 4": "Try w = 2",
    "1 > 1/x + 1/(x + 1)\nOver a common denominator:\n1 > 2x/(x(x + 1))": "Try x = 2",
    "Cost = 14 + 27 + 9\nAdding these together:\nCost = 60": "comes to 50",
    "We are left with 12 × 11 - 2. Calculating this, we get 120.": "comes to 130",
    "Then a² + 2ab + ab + b² + 1 = a² + 2ab + b² + 1 = 0.": "Try a = 2",
    "We need to simplify (t + 1)(t + 2).\nFirst, expand it:\n= t² + 2t + 2": "Try t = 2",
    "We use the identity (a - b)² = a² - b².": "Try a = 2",
    "For x = 3 and y = 4 we get 2x + y = 11.": "comes to 10",
    "Für n = 4 ist n² - n = 14.": "comes to 12",
    "√(x + 2) = 3\nSquaring both sides:\nx + 2 = 6": "x = 7 fits",
    "2^(x + 1) = 16, so x = 4.": "x = 3 fits",
    "Three tickets would be 3 × 14 = 52 euros.": "comes to 42",
    "So 17 + 6 = 25, which is not prime.": "comes to 23",
    "Each has a length of 84/4 = 22 cm.": "comes to 21",
    "To the nearest hundred, 48 × 21 = 1200.": "comes to 1008",
    "The divisors of 18 are 1, 2, 3, 9 and 18.": "6 also divides 18",
    "Die Teiler von 20 sind 1, 2, 4, 5, 8, 10 und 20.": "remainder 4",
    "The multiples of 7 are 7, 14, 22, 28.": "remainder 1",
    "The primes below 12 are 2, 3, 5, 7, 9 and 11.": "3 × 3",
    "So 97 is not prime.": "97 is prime",
    "The primes below 8 are 1, 2, 3, 5 and 7.": "the smallest prime is 2",
    "The remainder when 23 is divided by 5 is 8.": "remainder 3",
    "Also 111 is not divisible by 3.": "is 37, with remainder 0",
    "Then 150 is a perfect square.": "between 12² and 13²",
    "169 ist keine Quadratzahl.": "13²",
    "The remainder when 100 is divided by 7 is 3.": "remainder 2",
    "So 59 leaves a remainder of 4 when divided by 8.": "remainder 3",
    "Die Quersumme von 4821 ist 16.": "That is 15",
    "The lcm of 4, 6 and 10 is 120.": "That is 60",
    "The sum of 8, 9 and 13 is 31.": "That is 30",
    "There are 5 choices for the last digit (2, 4, 6, 8).": "4 entries, not 5",
}

SOUND = [
    "x² = 9 + 16. Calculating this, we get 5.",
    "Cost = 14 + 27\nAdding the tip:\nCost = 45",
    "x(x - 4) = 0\nFactorising has given us\nx - 4 = 0",
    "2n + 1 > 6\nSubtract 1 and divide by 2:\nn ≥ 3",
    "n² > 3n\nDividing by n:\nn > 3",
    "S > k² + 2k + 1\nSimplifying,\nS > k² + 2k",
    "x² = x + 1\ny = x³ + x²\nSimplifying,\ny = 3x + 2",
    "Let a + b = 1.\nT = a² + ab + b\nThis simplifies to\nT = a + b",
    "If it fitted, then it would be 2 × 6 = 13.",
    "For x = 2 we get 3x + 1 = 10, which is false.",
    "If x = 2 or x = 3, then x² - 5x = -6.",
    "Putting x = 2 into 3x + 1 = 10 does not work.",
    "Für x = 2 gilt 3x + 1 = 10 nicht.",
    "1.05^n = 2, so n = 15 years are needed.",
    "e^x = 5\nx = 1.61",
    "log x = 2\nx = 100",
    "√(x²) = 3\nx = -3",
    "√x = -2\nSquaring both sides, x = 4.",
    "2^n = 1000, so n = 10.",
    "2x + 1 < 9 or 1 - 3x < 10\nSimplifying the first inequality:\nx < 4",
    "x + y = 9 and 2x - y = 3\nRearranging:\ny = 9 - x",
    "x + 1 < 9 and 1 - 3x < 10\nSolving:\nx < 8",
    "Case 1: x < 2\n2 - x < 5\nRearranging,\n-3 < x < 2",
    "0 < 2x + 1 < 9\nSubtract 1 from both sides:\n-1 < 2x < 8",
    "x² - x - 6 > 0\nFactorising gives x > 3 or x < -2",
    "x³ - 4x = 0\nAusklammern:\nx = 0 oder x² - 4 = 0",
    "xy - 2x = 0\nFactorising gives x = 0 or y = 2.",
    "2(x + 3) = 4x\nExpanding gives 2x + 6 = 4x",
    "Expand the bracket in 3(x + 1) = 5x - 7.",
    "y = 2x + 1\nRewriting the other line,\ny = 5 - x",
    "y = 2(x + 1)\nSimplify line B:\ny = 5 - x",
    "Area = 6 × 4\nNext we calculate\nArea = 3 × 5",
    "First we need 6 × 4. Then we calculate 3 × 5.",
    "x = 3 + 4\nNow we calculate y.",
    "The prime factors of 18 are 2 and 3.",
    "The factors of 12 are 3 and 4.",
    "The odd divisors of 18 are 1, 3 and 9.",
    "Of these, the multiples of 3 are 6, 9 and 12.",
    "The sum of 3 and 5 is 2 more than 6.",
    "The sum of 1,200 and 300 is 1,500.",
    "So 2^5 mod 7 = 4 and 3 · 4 mod 5 = 2.",
    "The reverse of 61 is a perfect square.",
    "Check if 97 is not prime.",
    "12 is not a prime factor of 24, and 7 is not a prime factor either.",
    "There are 9 choices (1, 2, 3, ..., 9).",
    "x^2 - 2x - 8 = 0. The sum of the roots is\nx = 2",
    "x² - 9 = 0 has two solutions. Now take the line\nx = 1",
    "2x + 3 = 9\nSolve the next one for x:\n5x = 20",
]


@pytest.mark.parametrize(("answer", "evidence"), REFUTED.items())
def test_a_fault_is_refuted_with_evidence(answer, evidence):
    marked = mark(answer)
    assert marked.verdicts.count("invalid") == 1
    assert evidence in marked.explanation


@pytest.mark.parametrize("answer", SOUND)
def test_sound_work_that_looks_alike_is_not_accused(answer):
    assert "invalid" not in mark(answer).verdicts


def test_a_first_line_that_rewrites_the_questions_equation_is_held_to_it():
    question = "Find the gradient of the line 2x + 4y = 8."
    wrong, right = (mark(f"Rearranging, y = {side}.", question) for side in ("2 + x/2", "2 - x/2"))
    assert (wrong.verdicts, right.verdicts) == (["invalid"], ["valid"])
    assert wrong.check.lines[0].rests_on == ()
    assert "invalid" not in mark("A line through the origin is y = 3x.", question).verdicts


@pytest.mark.parametrize("answer", ["100 ÷ 7 = 10 remainder 30", "So 12 is divisible by 0."])
def test_an_unfinished_division_or_one_by_zero_is_not_confirmed(answer):
    assert mark(answer).verdicts == ["undecided"]


@pytest.mark.parametrize("space", ["\xa0", "\u202f"])
def test_spaces_that_do_not_break_are_spaces(space):
    answer = "Base case: for n = 1 it holds.\nSo 91 is prime."
    pasted, typed = mark(answer.replace(" ", space)), mark(answer)
    assert pasted.verdicts[1] == "invalid"
    assert pasted.check == typed.check
