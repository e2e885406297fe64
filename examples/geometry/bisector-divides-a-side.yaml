type: geometry
title: A bisector divides the opposite side
question: $AD$ bisects the angle at $A$, with $AB = 6$, $AC = 9$ and $BD = 4$. Prove that $BC = 10$.
points: {A: [2.7, 5.3], B: [0, 0], C: [10, 0], D: [4, 0]}
lines: [AB, AC, BDC, AD]
given: [AD bisects ∠BAC, AB = 6, AC = 9, BD = 4]
prove: BC = 10
solution: |
  BD/DC = AB/AC | angle bisector theorem
  DC = 6 | calculation
  BC = BD + DC | adding segments
  BC = 10 | substitution
