type: algebra
title: An equation with logarithms
question: Solve $\log_3 x + \log_3(x + 6) = 3$.
task: solve
start: log_3(x) + log_3(x + 6) = 3
solution: |
  log_3(x(x + 6)) = 3
  x² + 6x = 27
  (x + 9)(x - 3) = 0
  x = 3, since x > 0
