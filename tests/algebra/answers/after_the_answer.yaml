- task: solve
  start: 5(y + 1) = 2y + 17
  answers:
    - [100, 3y = 12, y = 4, y - 1 = 3]
    - [100, 3y = 12, y = 4, 2y = 8, y^2 = 16]
    - [90 form, 3y = 12, y = 12/3, 3y = 12]
    - [75 wrong_step, 3y = 12, y = 5, y + 1 = 6]
    - [50 unfinished, 5y + 5 = 2y + 17, 3y = 12]

- task: factor
  start: x^2 + 9x + 20
  answers:
    - [100, (x + 4)(x + 5), '= x^2 + 5x + 4x + 20', '= x^2 + 9x + 20']

- task: expand
  start: 3a(a - 2)
  answers:
    - [100, 3a^2 - 6a, '= 3(a^2 - 2a)']
