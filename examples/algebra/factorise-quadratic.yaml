type: algebra
title: Factorise a quadratic, with each student's own numbers
question: Factorise $x^2 + <<p + q>>x + <<p*q>>$.
parameters:
  p: {min: -9, max: 9}
  q: {min: -9, max: 9}
require: [p < q, p*q != 0, p + q != 0]
task: factor
start: x^2 + <<p + q>>x + <<p*q>>
solution: |
  = (x + <<p>>)(x + <<q>>)
