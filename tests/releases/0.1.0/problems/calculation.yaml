type: calculation
title: A tank in mixed units
question: >
  A cylindrical tank has radius 40 cm and height 1.2 m. How many litres does it hold?
  Give 3 significant figures.
given: [r = 40 cm, h = 1.2 m]
answer: volume = pi r^2 h in litres
units: same
accuracy: 3sf
solution: |
  h = 1.2 m = 120 cm
  V = πr²h = π × 40² × 120 = 603186 cm³
  603186 cm³ ≈ 603 litres
