- task: solve
  start: '2x + y = 7, x - y = 2'
  answers:
    - [100, '(1) + (2): 3x = 9', x = 3, y = 7 - 6 = 1]
    - [100, y = 7 - 2x, x - (7 - 2x) = 2, 3x = 9, x = 3, '(x, y) = (3, 1)']
    - [75 wrong_step, 3x = 6, x = 2, 4 + y = 7, y = 3, 'x = 2, y = 3']
    - [75 wrong_step, 3x = 9, x = 3, 6 + y = 7, y = 13, 'x = 3, y = 13']
    - [50 unfinished, 3x = 9, x = 3]
    - [0 no_progress, 'x = 1, y = 5']

- task: solve
  start: y = x^2 and y = x + 2
  answers:
    - [100, x^2 = x + 2, x = 2 or x = -1, 'when x = 2, y = 4', 'when x = -1, y = 1']
    - [100, x^2 - x - 2 = 0, '(2, 4), (-1, 1)']
    - [75 lost_solution, x^2 = x + 2, x = 2, y = 4]

- task: solve
  start: 3x + 2y = 12 and x - y = -1
  answers:
    - [100, 2x - 2y = -2, 5x = 10, x = 2, 'substitute x = 2 into (2): 2 - y = -1', y = 3]
    - [100, x = y - 1, 3(y - 1) + 2y = 12, 5y = 15, y = 3, x = 3 - 1, x = 2, 'check: 3(2) + 2(3) = 12']
    - [75 wrong_step, x = y - 1, 3(y - 1) + 2y = 12, 3y - 1 + 2y = 12, 5y = 13, y = 13/5, x = 8/5]
    - [75 wrong_step, 2x - 2y = -1, 5x = 11, x = 11/5, y = 16/5]
    - [100, 3x + 2y = 12   (1), 2x - 2y = -2   (2), 5x = 10, 'x = 2, y = 3']
    - [75 wrong_step, 5x = 10, x = 2, y = 3, 'x = 3, y = 2']
    - [100, 'x = 2, y = 3']
    - [50 unfinished, x = y - 1]

- task: solve
  start: x + y = 3 and 2x + 2y = 7
  answers:
    - [100, 2x + 2y = 6, 0 = 1, no solution]

- task: solve
  start: 'x + y + z = 6, x - y = 1, x + z = 4'
  answers:
    - [100, y = 2, x = 3, z = 1]

- task: solve
  start: x^2 + y^2 = 25 and y = x + 1
  answers:
    - [100, x^2 + (x + 1)^2 = 25, x^2 + x - 12 = 0, x = 3 or x = -4, y = 4 or y = -3,
       'x = 3, y = 4 or x = -4, y = -3']
    - [50 unfinished, x^2 + x - 12 = 0, x = 3 or x = -4]
    - [75 lost_solution, x^2 + x - 12 = 0, 'x = 3, y = 4']
    - [75 wrong_step, x^2 + x^2 + 1 = 25, x^2 = 12, x = ±2√3, y = 1 ± 2√3]

- task: solve
  start: 2a + 3b = 13 and 4a - b = 5
  answers:
    - [90 form, 12a - 3b = 15, 14a = 28, a = 28/14, b = 3]
    - [75 wrong_step, 12a - 3b = 15, 14a = 28, a = 2, 8 - b = 5, b = -3]
    - [50 unfinished, 12a - 3b = 15]
    - [0 no_progress, 2a + 3b = 13, 4a - b = 5]

- task: solve
  start: 2y = 3x + 1 and 4x + y = 6
  answers:
    - [100, y = 6 - 4x, 12 - 8x = 3x + 1, x = 1, y = 6 - 4(1) = 2, '(1, 2)']
    - [100, '(2) × 2: 8x + 2y = 12', 11x = 11, x = 1; y = 2]
    - [100, 11x = 11, x = 1 and y = 2, 'L = {(1|2)}']

- task: solve
  start: x + 2y = 4 and 3x + 6y = 12
  answers:
    - [100, 0 = 0, infinitely many solutions]
    - [100, x = 4 - 2y]

- task: solve
  start: 5x + 2y = 1 and 3x - y = 5
  answers:
    - [100, y = 3x - 5, 5x + 2(3x - 5) = 1, 11x = 11, x = 1, y = -2]
    - [75 wrong_step, y = 3x + 5, 5x + 2(3x + 5) = 1, 11x = -9, x = -9/11, y = 28/11]
    - [50 wrong_step, y = 3x - 5, 5x + 6x - 5 = 1, 11x = 4, x = 4/11, y = -43/11]
    - [25 wrong_step unfinished, y = 3x - 5, 11x = 22, x = 2]
    - [100 abandoned, 11x = 6, 11x = 11, x = 1, y = -2]
