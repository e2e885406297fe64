type: geometry
title: The diagonals of a kite
question: In the quadrilateral $ABCD$, $AB = AD$ and $CB = CD$. Prove that $AC$ halves the angle at $A$, and then that it halves $BD$.
points: {A: [0, 3], B: [-2.5, 0], C: [0, -6], D: [2.5, 0], E: [0, 0]}
lines: [AB, BC, CD, DA, AEC, BED]
given: [AB = AD, CB = CD]
items:
  - {prove: ∠BAC = ∠DAC, share: 60}
  - {prove: BE = DE, share: 40}
solution: |
  a)
  AB = AD | given
  CB = CD | given
  AC = AC | common side
  △ABC ≅ △ADC | SSS
  ∠BAC = ∠DAC | corresponding parts of congruent triangles
  b)
  AE = AE | common side
  △ABE ≅ △ADE | SAS
  BE = DE | corresponding parts of congruent triangles
