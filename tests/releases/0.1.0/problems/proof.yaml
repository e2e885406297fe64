type: proof
title: The sum of the first odd numbers, by induction
question: Prove by induction that $1 + 3 + \dots + (2n - 1) = n^2$ for every positive integer $n$.
criteria:
  - {name: Base case, points: 1}
  - {name: Induction hypothesis, points: 1}
  - {name: Uses the hypothesis, points: 2}
  - {name: Completes the step, points: 2, reaches: (k + 1)^2}
solution: |
  Base case: for n = 1 the sum is 1, and 1^2 = 1.
  Suppose that 1 + 3 + ... + (2k - 1) = k^2 for some positive integer k.
  Then, by the hypothesis,
  1 + 3 + ... + (2k - 1) + (2k + 1) = k^2 + 2k + 1
  = (k + 1)^2.
  So the statement passes from each integer to the next, and by induction it holds for all of them.
