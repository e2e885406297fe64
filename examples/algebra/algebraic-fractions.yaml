type: algebra
title: Simplify an algebraic fraction
question: Simplify $\frac{x^2 + x - 12}{x^2 - 9}$.
task: simplify
start: (x^2 + x - 12)/(x^2 - 9)
solution: |
  = ((x + 4)(x - 3))/((x + 3)(x - 3))
  = (x + 4)/(x + 3)
