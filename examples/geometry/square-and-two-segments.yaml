type: geometry
title: Two segments in a square
question: In the square $ABCD$, $E$ lies on $BC$ and $F$ on $CD$ with $BE = CF$. Prove that $AE = BF$.
points: {A: [0, 0], B: [6, 0], C: [6, 6], D: [0, 6], E: [6, 2], F: [4, 6]}
lines: [AB, BEC, CFD, DA, AE, BF]
given: [ABCD is a square, BE = CF]
prove: AE = BF
strict: true
solution: |
  AB = BC | definition of a square
  ∠ABE = 90° | definition of a square
  ∠BCF = 90° | definition of a square
  BE = CF | given
  △ABE ≅ △BCF | SAS
  AE = BF | corresponding parts of congruent triangles
