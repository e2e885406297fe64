type: algebra
title: Unknowns on both sides, with each student's own numbers
question: Solve $<<a>>(x + <<b>>) = <<c>>x + <<d>>$. Show your working.
parameters:
  a: {min: 4, max: 9}
  b: {choose: [-5, -4, -3, -2, 2, 3, 4, 5]}
  c: {min: 2, max: a - 2}
  root: {min: -6, max: 9}
  d: {value: (a - c)*root + a*b}
require: [d != 0, root != 0]
task: solve
start: <<a>>(x + <<b>>) = <<c>>x + <<d>>
working: required
solution: |
  <<a>>x + <<a*b>> = <<c>>x + <<d>>
  <<a - c>>x = <<d - a*b>>
  x = <<root>>
