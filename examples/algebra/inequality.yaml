type: algebra
title: An inequality with a negative coefficient
question: Solve $7 - 4x \le 2x + 25$.
task: solve
start: 7 - 4x ≤ 2x + 25
solution: |
  7 - 6x ≤ 25
  -6x ≤ 18
  x ≥ -3
