type: geometry
title: A zigzag between parallels
question: The lines $AB$ and $CD$ are parallel. Prove that $\angle BED = 85^\circ$. You may draw a line of your own.
points: {A: [0, 5], B: [6, 5], C: [0, 0], D: [6.5, 0], E: [3.8, 2]}
lines: [AB, CD, BE, ED]
given: [AB ∥ CD, ∠ABE = 50°, ∠CDE = 35°]
prove: ∠BED = 85°
solution: |
  Draw EF parallel to AB
  EF ∥ CD | lines parallel to the same line are parallel
  ∠BEF = 50° | alternate angles
  ∠FED = 35° | alternate angles
  ∠BED = 85° | adding angles
