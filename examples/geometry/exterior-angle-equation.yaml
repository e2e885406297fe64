type: geometry
title: An equation from an exterior angle
question: The side $BC$ of triangle $ABC$ is extended to $D$. Prove that $x = 30$.
points: {A: [3.3, 4], B: [0, 0], C: [4.7, 0], D: [8, 0]}
lines: [AB, AC, BCD]
given: [∠BAC = 2x, ∠ABC = x + 20°, ∠ACD = 110°]
prove: x = 30
solution: |
  ∠ACD = ∠BAC + ∠ABC | exterior angle of a triangle
  110 = 2x + x + 20 | substitution
  x = 30 | solving the equation
