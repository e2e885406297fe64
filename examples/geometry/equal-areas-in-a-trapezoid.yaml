type: geometry
title: Equal areas in a trapezoid
question: The diagonals of the trapezoid $ABCD$, with $AB \parallel CD$, meet at $E$. Prove that triangles $AED$ and $BEC$ have the same area.
points: {A: [0, 0], B: [9, 0], C: [6, 4], D: [1.5, 4], E: [4, 2.7]}
lines: [AB, BC, CD, DA, AEC, BED]
given: [AB ∥ CD]
prove: area AED = area BEC
solution: |
  area ABD = area ABC | triangles with the same base and equal heights
  area AED = area BEC | subtracting areas
