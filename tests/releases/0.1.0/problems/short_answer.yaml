# Items that add up: each earns its points or nothing.
type: short_answer
title: A fair test
question: >-
  You want to find out whether fertiliser makes bean plants grow taller. Describe how you would make the test fair and
  reliable.
sample_answer: >-
  Give fertiliser to one group of plants and none to a control group. Keep light, water and soil the same for both.
  Measure the height of many plants and take the average.
criteria:
  - {name: Control group, dimension: skill, points: 1, text: Compares with plants that get no fertiliser.}
  - {name: Constant conditions, dimension: knowledge, points: 1, text: 'Keeps light, water or soil the same.'}
  - {name: Repetition, dimension: skill, points: 1, text: Measures many plants or takes an average.}
