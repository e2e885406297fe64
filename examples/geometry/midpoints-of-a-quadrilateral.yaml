type: geometry
title: The midpoints of any quadrilateral
question: $P$, $Q$, $R$ and $S$ are the midpoints of the sides of $ABCD$. Prove that $PQRS$ is a parallelogram.
points: {A: [0, 0], B: [8, -1], C: [9, 5], D: [2, 6], P: [4, -0.5], Q: [8.5, 2], R: [5.5, 5.5], S: [1, 3]}
lines: [APB, BQC, CRD, DSA, PQ, QR, RS, SP]
given:
  - P is the midpoint of AB
  - Q is the midpoint of BC
  - R is the midpoint of CD
  - S is the midpoint of DA
prove: PQRS is a parallelogram
solution: |
  Join AC
  PQ ∥ AC and PQ = AC/2 | midsegment theorem
  SR ∥ AC and SR = AC/2 | midsegment theorem
  PQ ∥ SR | lines parallel to the same line are parallel
  PQ = SR | transitivity
  PQRS is a parallelogram | one pair of sides is equal and parallel
