- task: solve
  start: x^2 - x - 6 = 0
  answers:
    - [100, (x-3)(x+2) = 0, x - 3 = 0, x = 3, x + 2 = 0, x = -2]
    - [100, (x-3)(x+2) = 0, x_1 = 3, x_2 = -2]
    - [100, (x-3)(x+2) = 0, 'x = 3, -2']
    - [100, (x-3)(x+2) = 0, x = 3 and x = -2]
    - [100, 'a = 1, b = -1, c = -6', D = b^2 - 4ac = 1 + 24 = 25, x = (-b ± √D)/(2a), x = (1 ± 5)/2,
       x = 3 or x = -2]
    - [100, x = (-b ± sqrt(b^2 - 4ac))/2a, 'x_{1,2} = (1 ± 5)/2', x_1 = 6/2 = 3, x_2 = -4/2 = -2]
    - [100, x^2 - x = 6, (x - 1/2)^2 = 25/4, x - 1/2 = ±5/2, x = 3 or x = -2]
    - [75 lost_solution, (x - 1/2)^2 = 25/4, x - 1/2 = 5/2, x = 3]
    - [75 sign_of_roots, (x-3)(x+2) = 0, x = -3 or x = 2]
    - [75 wrong_step, (x+3)(x-2) = 0, x = -3 or x = 2]
    - [75 wrong_step, (x-3)(x+2) = 0, x = 3, x = 2]
    - [75 lost_solution, (x-3)(x+2) = 0, x = 3]
    - [50 unfinished, (x-3)(x+2) = 0]
    - [90 form, x = (1 ± 5)/2]
    - [75 wrong_step, D = 1 + 24 = 26, x = (1 ± √26)/2]

- task: solve
  start: (x+2)^2 = x^2 + 12
  answers:
    - [25 wrong_step unfinished, x^2 + 4 = x^2 + 12, 4 = 12, no solution]

- task: solve
  start: x^2 + 3x = 10
  answers:
    - [25 wrong_step unfinished, 2x + 3x = 10, 5x = 10, x = 2]

- task: solve
  start: x^2 + 2x + 5 = 0
  answers:
    - [100, x = (-2 ± sqrt(-16))/2, no real solutions]
    - [100, b^2 - 4ac = 4 - 20 = -16 < 0, no real solutions]
    - [100, (x+1)^2 = -4, no real solution]

- task: solve
  start: x^2 + 2x + 5 = 0
  domain: complex
  answers:
    - [100, (x+1)^2 = -4, x + 1 = ±2i, x = -1 ± 2i]
    - [75 lost_solution, (x+1)^2 = -4, x = -1 + 2i]

- task: solve
  start: x^2 - 4x - 1 = 0
  accuracy: 3sf
  answers:
    - [100, x = (4 ± √20)/2, x = 4.24 or x = -0.236]
    - [90 rounding, x = (4 ± √20)/2, x = 4.2 or x = -0.2]
    - [90 rounding, x = 2 ± √5]
    - [100, x = 2 ± √5, x = 4.24, x = -0.236]
    - [75 lost_solution, x = 2 ± √5, x = 4.24]

- task: solve
  start: x^4 - 5x^2 + 4 = 0
  answers:
    - [100, let u = x^2, u^2 - 5u + 4 = 0, u = 1 or u = 4, x = ±1 or x = ±2]
    - [50 unfinished, let u = x^2, u^2 - 5u + 4 = 0, u = 1 or u = 4]
    - [75 lost_solution, x^2 = 1 or x^2 = 4, x = 1 or x = 2]

- task: solve
  start: 2x^2 = 50
  answers:
    - [75 lost_solution, x^2 = 25, x = 5]
    - [100, x^2 = 25, x = ±√25, x = ±5]
    - [100, x^2 = 25, '|x| = 5', x = +-5]
    - [90 form, x^2 = 25, x = ±√25]
    - [100, x^2 = 25, x = 5, or x = -5]
    - [100, x^2 = 25, x = + or - 5]
    - [75 wrong_step, x^2 = 25, x = 12.5]

- task: solve
  start: x^2 = 20
  assume: x > 0
  answers:
    - [100, x = √20 = 2√5]
    - [75 extra_solution, x = ±2√5]
    - [100, x = ±2√5, x > 0 so x = 2√5]
    - [90 rounding, x = √20, x = 4.47]

- task: solve
  start: x^3 = 4x
  answers:
    - [100, x^3 - 4x = 0, x(x^2 - 4) = 0, x = 0, x^2 - 4 = 0, x^2 = 4, x = ±2]
    - [100, x(x-2)(x+2) = 0, 'x ∈ {-2; 0; 2}']
    - [75 lost_solution, x^3 - 4x = 0, x^2 - 4 = 0, x = ±2]
    - [50 lost_solution, x^3 - 4x = 0, x^2 = 4, x = 2]
    - [100, x(x^2 - 4) = 0, x = 0 or x^2 = 4, x = ±2, 'x = 0, 2, -2']
    - [100, x(x^2 - 4) = 0, x = 0 or x^2 = 4, x = 0 or x = ±2]

- task: solve
  start: x^2 + 6x + 9 = 0
  answers:
    - [100, (x + 3)^2 = 0, x = -3 (double root)]

- task: solve
  start: (x - 1)(x + 2) = 4
  answers:
    - [100, x^2 + x - 2 = 4, x^2 + x - 6 = 0, x = 2 or -3]
    - [0 no_progress, x - 1 = 4 or x + 2 = 4, x - 1 = 4 or x + 2 = 4]

- task: solve
  start: x^2 + 4x - 5 = 0
  language: de
  answers:
    - [100, 'p = 4, q = -5', 'x1,2 = -p/2 ± √((p/2)² - q)', 'x1,2 = -2 ± 3', x1 = 1; x2 = -5, 'L = {-5; 1}']

- task: solve
  start: (x - 3)^2 = 16
  answers:
    - [75 wrong_step, x - 3 = ±4, x = 7 or x = 1]
    - [75 wrong_step, x^2 + 9 = 16, x^2 = 7, x = ±√7]
    - [100, x - 3 = 4 or x - 3 = -4, x = 7 or x = -1]
    - [90 form, x = 3 ± 4]
    - [50 unfinished, x - 3 = ±4]

- task: solve
  start: x^2 + 4x = 12
  answers:
    - [25 wrong_step unfinished, x^2 + 4x - 12 = 0, 4x - 12 = 0, x = 3]
    - [75 wrong_step, x(x + 4) = 12, x = 12 or x + 4 = 12, x = 12 or x = 8]
    - [50 unfinished, x^2 + 4x + 4 = 16]
    - [50 unfinished, x^2 + 4x - 12 = 0]

- task: solve
  start: 3x^2 = 12x
  answers:
    - [75 lost_solution, x^2 = 4x, x = 4]
    - [100, 3x(x - 4) = 0, 3x = 0 or x - 4 = 0, 'x = 0, x = 4']

- task: solve
  start: 2/(x - 1) + 1 = 4/(x^2 - 1)
  answers:
    - [100, 2(x + 1) + x^2 - 1 = 4, x^2 + 2x - 3 = 0, x = -3 or x = 1, x = 1 makes a denominator zero,
       x = -3]
    - [75 extra_solution, 2(x + 1) + x^2 - 1 = 4, x^2 + 2x - 3 = 0, x = -3 or x = 1]
    - [100, x^2 + 2x - 3 = 0, 'x = -3 or x = 1, but x ≠ 1', x = -3]

- task: solve
  start: 2x^2 - 7x + 3 = 0
  answers:
    - [100, Δ = (-7)² - 4·2·3 = 25, x = (7 ± √Δ)/4, x₁ = 3, x₂ = ½]
    - [100, discriminant = 49 - 24 = 25, x = (7 + 5)/4 = 3 or x = (7 - 5)/4 = 1/2]
    - [100, 2x^2 - 6x - x + 3 = 0, 2x(x - 3) - 1(x - 3) = 0, (2x - 1)(x - 3) = 0,
       either 2x - 1 = 0 or x - 3 = 0, x = 0.5 or x = 3]
    - [100, (2x - 1)(x - 3) = 0, 2x - 1 = 0 ⇒ x = 1/2, x - 3 = 0 ⇒ x = 3]
    - [100, (2x - 1)(x - 3) = 0, 2x - 1 = 0      x - 3 = 0, x = 1/2      x = 3]
    - [100, (2x - 1)(x - 3) = 0, The roots are 1/2 and 3]
    - [75 wrong_step, x = (-7 ± √25)/4, x = -3 or x = -1/2]
    - [75 wrong_step, x = (7 ± √(49 - 24))/4, x = (7 ± 25)/4, x = 8 or x = -4.5]
    - [100, (2x - 1)(x - 3), x = 1/2 or x = 3]
    - [75 wrong_step, (2x - 1)(x - 3) = 0, 2x - 1 = 0, x = 2, x - 3 = 0, x = 3, x = 2 or x = 3]

- task: solve
  start: x^2 - 6x + 4 = 0
  answers:
    - [90 form, x = (6 ± √20)/2]
    - [100, (x - 3)^2 - 5 = 0, x = 3 + √5 or 3 - √5]
    - [100, x = 3 ± √5, x ≈ 5.24 or x ≈ 0.76]

- task: solve
  start: x^3 - 6x^2 + 11x - 6 = 0
  answers:
    - [100, 'try x = 1: 1 - 6 + 11 - 6 = 0', (x - 1)(x^2 - 5x + 6) = 0, 'x = 1, 2, 3']
    - [100, x = 1 is a root, x^2 - 5x + 6 = 0, x = 2 or x = 3, 'x = 1, x = 2, x = 3']

- task: solve
  start: z^2 = -9
  domain: complex
  answers:
    - [100, z = ±√-9, z = ±3i]

- task: solve
  start: x^2 - 2x - 15 = 0
  working: required
  answers:
    - [50 missing_working, x = 5 or x = -3]
    - [100, (x - 5)(x + 3) = 0, x = 5 or x = -3]

- task: solve
  start: (2x - 1)^2 = 9
  answers:
    - [75 lost_solution, 2x - 1 = 3, 2x = 4, x = 2]
    - [100, 2x - 1 = ±3, 2x = 4 or 2x = -2, x = 2 or x = -1]

- task: solve
  start: 3x^2 - 5x - 1 = 0
  accuracy: 2dp
  answers:
    - [100, x = (5 ± √37)/6, x = (5 ± 6.083)/6, x = 1.85 or x = -0.18]
    - [90 rounding, x = (5 ± √37)/6, x = 1.847 or x = -0.180]
    - [75 wrong_step, x = (5 ± √13)/6, x = 1.43 or x = 0.23]

- task: solve
  start: x^2 = 7
  answers:
    - [90 rounding, x = ±2.65]
    - [100, x = ±√7 ≈ ±2.65]

- task: solve
  start: (x^2 - 1)/(x - 1) = 2
  answers:
    - [75 extra_solution, x + 1 = 2, x = 1]
