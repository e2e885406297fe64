type: algebra
title: Integration by parts
question: Find $\int x \cos(3x)\,dx$.
task: integrate
start: ∫ x cos(3x) dx
solution: |
  u = x, dv = cos(3x) dx
  du = dx, v = sin(3x)/3
  = x sin(3x)/3 - ∫ sin(3x)/3 dx
  = x sin(3x)/3 + cos(3x)/9 + C
