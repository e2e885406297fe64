type: algebra
title: Simultaneous equations
question: Find $x$ and $y$ such that $3x + 2y = 16$ and $5x - 2y = 0$.
task: solve
start: 3x + 2y = 16 and 5x - 2y = 0
solution: |
  Add the equations: 8x = 16
  x = 2
  6 + 2y = 16
  y = 5
  x = 2, y = 5
