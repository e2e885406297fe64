type: algebra
title: A definite integral
question: Evaluate $\int_1^3 (6x^2 - 2x)\,dx$.
task: integrate
start: \int_1^3 (6x^2 - 2x) dx
solution: |
  = [2x³ - x²]_1^3
  = (54 - 9) - (2 - 1)
  = 44
