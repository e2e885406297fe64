type: algebra
title: Change the subject of a formula
question: The kinetic energy of a body is $W = \frac{1}{2}mv^2$. Make the speed $v$ the subject.
task: solve
start: W = (1/2) m v^2
for: v
assume: [m > 0, v > 0, W > 0]
solution: |
  2W = m v^2
  v^2 = 2W/m
  v = √(2W/m)
