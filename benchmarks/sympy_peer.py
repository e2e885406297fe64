"""The peer of `feedback_time`, in a process of its own so that its memory is SymPy's alone.

Reads a JSON list of answers, prints the seconds that each took, and waits to be measured.
"""

import json
import sys
import time

import sympy


def seconds_to_check(lines):
    began = time.perf_counter()
    for line in lines:
        left, right = map(sympy.sympify, line.split("="))
        sympy.solveset(sympy.simplify(left - right), domain=sympy.Reals)
    return time.perf_counter() - began


if __name__ == "__main__":
    print(json.dumps([seconds_to_check(lines) for lines in json.loads(input())]), flush=True)
    sys.stdin.read()
