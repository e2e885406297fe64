type: algebra
title: Prove a trigonometric identity
question: Prove that $\frac{\sin 2x}{1 + \cos 2x} = \tan x$.
task: prove
start: sin(2x)/(1 + cos(2x)) = tan x
solution: |
  LHS = (2 sin x cos x)/(2 cos² x)
  = sin x / cos x
  = tan x
