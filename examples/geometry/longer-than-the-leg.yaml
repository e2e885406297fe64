type: geometry
title: A segment longer than the leg
question: In triangle $ABC$, $AB = AC$, and $BC$ is extended to $D$. Prove that $AD > AB$.
points: {A: [2, 5], B: [0, 0], C: [4, 0], D: [8, 0]}
lines: [AB, AC, BCD, AD]
given: [AB = AC]
prove: AD > AB
solution: |
  ∠ABC = ∠ACB | base angles of an isosceles triangle
  ∠ACB > ∠ADC | an exterior angle is greater than each opposite interior angle
  ∠ABD > ∠ADB | substitution
  AD > AB | the larger angle faces the larger side
