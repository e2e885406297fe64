type: algebra
title: An equation with a square root
question: Solve $\sqrt{3x + 1} = x - 3$.
task: solve
start: √(3x + 1) = x - 3
solution: |
  3x + 1 = x² - 6x + 9
  x² - 9x + 8 = 0
  x = 1 or x = 8
  x = 1 does not fit
  x = 8
