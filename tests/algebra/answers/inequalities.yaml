- task: solve
  start: x^2 - x - 6 > 0
  answers:
    - [100, (x-3)(x+2) > 0, x < -2 or x > 3]
    - [100, x^2 - x - 6 = 0, x = 3 or x = -2, 'x < -2, x > 3']
    - [100, (x-3)(x+2) > 0, 'x ∈ (-∞, -2) ∪ (3, ∞)']
    - [75 wrong_step, (x-3)(x+2) > 0, '-2 < x < 3']
    - [75 wrong_step, (x-3)(x+2) > 0, x > 3]

- task: solve
  start: '-3 ≤ 2x + 1 < 7'
  answers:
    - [100, '-4 ≤ 2x < 6', '-2 ≤ x < 3']
    - [100, '-4 ≤ 2x < 6', '[-2, 3)']
    - [75 wrong_step, '-4 ≤ 2x < 6', '-2 < x < 3']

- task: solve
  start: 4 - 3x ≥ 10
  answers:
    - [75 inequality_not_reversed, '-3x ≥ 6', x ≥ -2]

- task: solve
  start: (x + 1)/(x - 2) >= 0
  answers:
    - [100, 'critical values: x = -1, x = 2', x ≤ -1 or x > 2]
    - [75 wrong_step, 'critical values: x = -1, x = 2', x ≤ -1 or x ≥ 2]

- task: solve
  start: '|x - 2| < 3'
  answers:
    - [100, '-3 < x - 2 < 3', '-1 < x < 5']
    - [100, x - 2 < 3 and x - 2 > -3, x < 5 and x > -1]
    - [100, x - 2 < 3, x < 5, x - 2 > -3, x > -1, '-1 < x < 5']

- task: solve
  start: '|x + 1| >= 4'
  answers:
    - [100, x + 1 ≥ 4, x ≥ 3, x + 1 ≤ -4, x ≤ -5, x ≤ -5 or x ≥ 3]

- task: solve
  start: 3x + 2 > 5x - 6
  answers:
    - [100, 8 > 2x, 4 > x]
    - [100, '-2x > -8', x < 4, '{x | x < 4}']
    - [100, '-2x > -8', 'x ∈ ]-∞; 4[']
    - [75 wrong_step, '-2x > -8', x = 4]

- task: solve
  start: '-x/2 + 1 > 4'
  answers:
    - [100, '-x/2 > 3', '-x > 6', x < -6]
    - [50 unfinished, '-x/2 > 3', '-x > 6']
    - [75 wrong_step, '-x/2 > 3', x ≤ -6]

- task: solve
  start: x^2 <= 9
  answers:
    - [100, '|x| ≤ 3', '-3 ≤ x ≤ 3']
    - [0 no_progress, x ≤ 3]
    - [0 no_progress, x ≤ ±3]

- task: solve
  start: 3/x > 1
  answers:
    - [75 wrong_step, 3/x - 1 > 0, (3 - x)/x > 0, x < 3]
    - [100, 3x > x^2, x(3 - x) > 0, 0 < x < 3]

- task: solve
  start: 2^x < 16
  answers:
    - [100, 2^x < 2^4, x < 4]

- task: solve
  start: log_2(x - 1) < 3
  answers:
    - [100, 0 < x - 1 < 8, 1 < x < 9]
    - [75 extra_solution, x - 1 < 8, x < 9]

- task: solve
  start: x^2 + 2x >= 8
  answers:
    - [100, (x + 4)(x - 2) ≥ 0, zeros at -4 and 2, x ≤ -4 or x ≥ 2]
    - [50 unfinished, x^2 + 2x - 8 = 0, x = -4 or x = 2]
    - [75 wrong_step, x^2 + 2x - 8 = 0, x = 4 or x = -2, x ≤ -2 or x ≥ 4]
    - [100, (x + 4)(x - 2) ≥ 0, x ≥ 2, x ≤ -4]

- task: solve
  start: 2(1 - x) <= 8
  answers:
    - [100, 1 - x <= 4, '-x <= 3', x >= -3]
    - [75 wrong_step, 1 - x <= 4, '-x <= 3', x <= -3]
    - [90 form, '-2x <= 6', x >= -6/2]

- task: solve
  start: 1 < (x + 3)/2 <= 4
  answers:
    - [100, 2 < x + 3 <= 8, '-1 < x <= 5']
    - [50 unfinished, 2 < x + 3 <= 8]
