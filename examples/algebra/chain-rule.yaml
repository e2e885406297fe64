type: algebra
title: The product rule and the chain rule
question: Differentiate $x^3 \cos(2x)$ with respect to $x$.
task: differentiate
start: d/dx (x^3 cos(2x))
solution: |
  = d/dx(x³) cos(2x) + x³ d/dx(cos(2x))
  = 3x² cos(2x) - 2x³ sin(2x)
