type: geometry
title: The median of an isosceles triangle
question: In triangle $ABC$, $AC = BC$ and $D$ is the midpoint of $AB$. Prove that $CD$ halves the angle at $C$.
points: {A: [0, 0], B: [6, 0], C: [3, 5], D: [3, 0]}
lines: [ADB, AC, BC, CD]
given: [AC = BC, D is the midpoint of AB]
prove: ∠ACD = ∠BCD
forbidden: [isosceles_axis, bisector_converse]
solution: |
  AC = BC | given
  AD = BD | definition of a midpoint
  CD = CD | common side
  △ACD ≅ △BCD | SSS
  ∠ACD = ∠BCD | corresponding parts of congruent triangles
