type: parts
title: Mixing paint
question: A shade of green is made from 18 tins of blue paint and 42 tins of yellow.
items:
  - type: algebra
    question: Write the ratio of blue to yellow in its simplest form.
    task: simplify
    form: ratio
    start: '18 : 42'
    max_score: 1
    solution: '3 : 7'
  - type: calculation
    question: How much yellow paint is needed to make 25 litres of this green?
    given: [blue parts = <<part a.first>>, yellow parts = <<part a.second>>, total = 25 litres]
    answer: yellow = total * yellow parts / (blue parts + yellow parts)
    max_score: 3
    solution: |
      25 ÷ 10 = 2.5
      2.5 × 7 = 17.5 litres
