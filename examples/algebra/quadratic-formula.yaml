type: algebra
title: A quadratic equation, to two decimal places
question: Solve $2x^2 - 6x + 1 = 0$. Give your answers to 2 decimal places.
task: solve
start: 2x^2 - 6x + 1 = 0
accuracy: 2dp
solution: |
  D = 36 - 8 = 28
  x = (6 ± √28)/4
  x = 2.82 or x = 0.18
