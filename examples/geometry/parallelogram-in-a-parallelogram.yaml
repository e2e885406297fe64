type: geometry
title: A parallelogram inside a parallelogram
question: In the parallelogram $ABCD$, $E$ lies on $AB$ and $F$ on $CD$ with $AE = CF$. Prove that $EBFD$ is a parallelogram.
points: {A: [0, 0], B: [8, 0], C: [10, 4], D: [2, 4], E: [3, 0], F: [7, 4]}
lines: [AEB, BC, DFC, AD, DE, BF]
given: [ABCD is a parallelogram, AE = CF]
prove: EBFD is a parallelogram
solution: |
  AB = CD | opposite sides of a parallelogram are equal
  AE = CF | given
  EB = DF | subtracting segments
  EB ∥ DF | definition of a parallelogram
  EBFD is a parallelogram | one pair of sides is equal and parallel
