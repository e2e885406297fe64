type: geometry
title: The diagonals of a trapezoid
question: The diagonals of the trapezoid $ABCD$, with $AB \parallel CD$, meet at $E$. Prove that $EA \cdot ED = EB \cdot EC$.
points: {A: [0, 0], B: [9, 0], C: [6, 4], D: [1.5, 4], E: [4, 2.7]}
lines: [AB, BC, CD, DA, AEC, BED]
given: [AB ∥ CD]
prove: EA·ED = EB·EC
solution: |
  ∠EAB = ∠ECD | alternate angles
  ∠AEB = ∠CED | vertical angles
  △ABE ~ △CDE | AA
  EA/EC = EB/ED | corresponding sides of similar triangles
  EA·ED = EB·EC | cross-multiplying
