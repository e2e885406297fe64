type: parts
title: Solve, then substitute
question: The number $x$ satisfies $<<a>>x + <<b>> = <<a*x + b>>$.
parameters:
  a: {min: 2, max: 9}
  b: {min: 1, max: 12}
  x: {min: 3, max: 9}
items:
  - type: algebra
    question: Find $x$.
    task: solve
    start: <<a>>x + <<b>> = <<a*x + b>>
    max_score: 4
    solution: |
      <<a>>x = <<a*x>>
      x = <<x>>
  - type: algebra
    question: Use your value of $x$ to work out $x^2 - 2x$.
    task: evaluate
    start: <<part a>>^2 - 2*<<part a>>
    max_score: 2
    solution: |
      <<x^2>> - <<2*x>>
      <<x^2 - 2*x>>
