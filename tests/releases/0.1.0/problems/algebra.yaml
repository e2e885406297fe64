type: algebra
title: A linear equation with a bracket
question: Solve $3(x - 2) = x + 8$. Write one step on each line.
task: solve
start: 3(x - 2) = x + 8
solution: |
  3x - 6 = x + 8
  2x = 14
  x = 7
