type: linear_algebra
title: The inverse of a 2×2 matrix, with different numbers for each student
question: Find the inverse of the matrix. Show your working.
parameters:
  a: {min: 2, max: 6}
  b: {min: 1, max: 5}
  c: {min: 1, max: 5}
  d: {min: 2, max: 6}
require: [a*d - b*c > 1]
task: evaluate
given: A = [<<a>>, <<b>>; <<c>>, <<d>>]
start: A^-1
working: required
max_score: 4
solution: |
  det A = <<a>>·<<d>> - <<b>>·<<c>> = <<a*d - b*c>>
  A^-1 = 1/<<a*d - b*c>> [<<d>>, <<-b>>; <<-c>>, <<a>>]
