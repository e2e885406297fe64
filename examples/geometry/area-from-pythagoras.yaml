type: geometry
title: The area of an isosceles triangle
question: In triangle $ABC$, $AB = AC = 13$ and $BC = 10$, and $AD$ is an altitude. Prove that its area is $60$.
points: {A: [5, 11], B: [0, 0], C: [10, 0], D: [5, 0]}
lines: [AB, AC, BDC, AD]
given: [AB = AC, AB = 13, BC = 10, AD ⊥ BC]
prove: area of △ABC = 60
solution: |
  BD = DC | in an isosceles triangle the altitude to the base is also a median
  BD = 5 | subtracting segments
  ∠ADB = 90° | definition of perpendicular lines
  AB² = AD² + BD² | Pythagoras' theorem
  AD = 12 | calculation
  area of △ABC = BC·AD/2 | area of a triangle
  area of △ABC = 60 | substitution
