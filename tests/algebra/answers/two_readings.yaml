- task: solve
  start: x^2 + x - 20 = 0
  answers:
    - [100, x = (-1 ± 9)/2, x1 = 4, x2 = -5]
    - [100, x1 = (-1 + 9)/2 = 4, x2 = (-1 - 9)/2 = -5]
    - [100, 'x1,2 = -0,5 ± √(0,25 + 20)', 'x1,2 = -0,5 ± 4,5', x1 = 4, x2 = -5, 'L = {-5; 4}']
    - [75 wrong_step, x = (-1 ± 9)/2, x1 = 4, x2 = 5]
    - [100, x = (-1 ± 9)/2, x_1 = 8/2, x_2 = -10/2, x_1 = 4, x_2 = -5]
    - [100, x = (-1 ± 9)/2, x1 = 8/2, x2 = -10/2, x1 = 4, x2 = -5]
    - [100, x = (-1+-9)/2, x = 4, x = -5]
    - [100, x = -1/2+-9/2, x = 4 or x = -5]
    - [100, (x + 5)(x - 4) = 0, x + 5 = 0, x - 4 = 0, x = -5, x = 4]
    - [100, (x + 5)(x - 4) = 0, either x = -5, or x = 4]

- task: solve
  start: 6x = 3
  answers:
    - [100, 2x = 1, 1/2x = 1, x = 1/2]
    - [100, x = 3/6, x = 0.5, x = 50%]
    - [75 wrong_step, 2x = 1, x = 2]

- task: solve
  start: x/2 = 4
  answers:
    - [100, 1/2x = 4, x = 8]

- task: solve
  start: 2,5x = 10
  answers:
    - [100, x = 10/2.5, x = 4]

- task: solve
  start: 2^2x = 64
  answers:
    - [100, 2^(2x) = 2^6, 2x = 6, x = 3]
    - [100, 2^2x = 2^6, 2x = 6, x = 3]

- task: solve
  start: sin x/2 = 1/2
  assume: 0 <= x <= pi
  answers:
    - [100, x/2 = π/6, x = π/3]

- task: solve
  start: x + 2 = 10
  working: required
  answers:
    - [100, x = 10 - 2, x = 8, x - 8 = 0]

- task: solve
  start: 5x - 4 = 2x + 11
  working: required
  answers:
    - [50 missing_working, x = 5]
    - [50 missing_working, x = 5, 2x = 10]
    - [100, 3x = 15, x = 5, 2x = 10]

- task: solve
  start: sqrt(x + 6) = x
  answers:
    - [100, x + 6 = x^2, x = 3 or x = -2, x = 3, x + 6 = 9]
    - [75 extra_solution, x + 6 = x^2, x = 3 or x = -2, (x - 3)(x + 2) = 0]
    - [100, x + 6 = x^2, x1 = 3, x2 = -2 (rejected)]

- task: solve
  start: -3 <= 1 - 2x < 7
  answers:
    - [100, -4 <= -2x < 6, 2 >= x > -3, -3 < x <= 2]
    - [75 wrong_step, -4 <= -2x < 6, -3 <= x < 2]

- task: solve
  start: x^3 = 4x
  answers:
    - [100, x(x^2 - 4) = 0, x1 = 0, x^2 = 4, x2 = 2, x3 = -2]
    - [75 lost_solution, x^2 = 4, x = ±2]

- task: solve
  start: x^4 - 13x^2 + 36 = 0
  answers:
    - [100, u = x^2, u^2 - 13u + 36 = 0, u1 = 4, u2 = 9, 'x = ±2, x = ±3']
    - [100, u = x^2, u^2 - 13u + 36 = 0, u_1 = 4, u_2 = 9, 'x = ±2, x = ±3']
    - [100, (x^2 - 4)(x^2 - 9) = 0, x^2 = 4, x = ±2, x^2 = 9, x = ±3]

- task: simplify
  start: log 40 + log 5 - log 8
  answers:
    - [100, log 200 - log 8, log 25]
    - [50 unfinished, log 200 - log 8]

- task: simplify
  start: 6x^2/3x
  answers:
    - [100, 2x]
    - [100, 2x^3]
    - [0, 2x^2]

- task: evaluate
  start: 6/2(1 + 2)
  answers:
    - [100, 3 × 3, 9]
    - [100, 6/6, 1]

- task: evaluate
  start: 3 + 4 × 5
  answers:
    - [100, 3 + 20, 23, 23 - 0]
    - [75 order_of_operations, 7 × 5, 35]

- task: integrate
  start: ∫ cos 3x dx
  answers:
    - [100, sin(3x)/3 + C, '= ∫ cos 3x dx']
    - [100, 1/3 sin 3x + c]
    - [100, sin 3x/3 + c]

- task: solve
  start: 1000000x^2 = 1
  answers:
    - [100, x^2 = 1/1000000, x = 1e-3, x = -1e-3]
