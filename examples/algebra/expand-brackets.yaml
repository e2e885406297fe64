type: algebra
title: Expand and simplify
question: Expand and simplify $(2x - 5)^2 - 3(x - 4)$.
task: expand
start: (2x - 5)^2 - 3(x - 4)
solution: |
  = 4x² - 20x + 25 - 3x + 12
  = 4x² - 23x + 37
