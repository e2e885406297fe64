- task: solve
  start: sqrt(2x + 3) = x
  answers:
    - [100, 2x + 3 = x^2, x = 3 or x = -1 (rejected)]
    - [100, 2x + 3 = x^2, x = 3 or x = -1, 'check: sqrt(9) = 3', sqrt(1) ≠ -1, x = 3]
    - [100, 2x + 3 = x^2, x = 3 or x = -1, reject x = -1]
    - [75 extra_solution, 2x + 3 = x^2, x = 3, x = -1]

- task: solve
  start: '|2x - 1| = 5'
  answers:
    - [100, 2x - 1 = 5 or 2x - 1 = -5, x = 3 or x = -2]
    - [100, 'Case 1: 2x - 1 = 5', x = 3, 'Case 2: 2x - 1 = -5', x = -2, x = 3 or x = -2]
    - [75 lost_solution, 2x - 1 = 5, 2x = 6, x = 3]

- task: solve
  start: '|x - 3| = 2x'
  answers:
    - [75 extra_solution, x - 3 = 2x or x - 3 = -2x, x = -3 or x = 1]

- task: solve
  start: 2^(x+1) = 32
  answers:
    - [100, 2^(x+1) = 2^5, x + 1 = 5, x = 4]

- task: solve
  start: 5e^(2x) = 30
  accuracy: 2dp
  answers:
    - [100, e^(2x) = 6, 2x = ln 6, x = (ln 6)/2, x = 0.90]
    - [100, e^2x = 6, 2x = 1.7918, x = 0.90]

- task: solve
  start: ln(x) + ln(x+3) = ln 10
  answers:
    - [75 extra_solution, ln(x^2 + 3x) = ln 10, x^2 + 3x - 10 = 0, x = 2 or x = -5]
    - [75 log_of_sum, ln(2x + 3) = ln 10, 2x + 3 = 10, x = 7/2]

- task: solve
  start: 2cos x = 1
  assume: 0 <= x <= 360
  answers:
    - [100, cos x = 1/2, x = 60° or x = 300°]
    - [75 lost_solution, cos x = 0.5, x = 60]

- task: solve
  start: 2 sin^2 x = sin x
  assume: 0 <= x < 2pi
  answers:
    - [100, sin x (2 sin x - 1) = 0, sin x = 0 or sin x = 1/2, 'x = 0, π, π/6, 5π/6']
    - [75 lost_solution, 2 sin x = 1, sin x = 1/2, x = π/6 or x = 5π/6]

- task: solve
  start: tan x = 1
  answers:
    - [100, 'x = π/4 + kπ, k ∈ ℤ']

- task: solve
  start: 9^x - 4*3^x + 3 = 0
  answers:
    - [100, y = 3^x, y^2 - 4y + 3 = 0, y = 1 or y = 3, 3^x = 1 or 3^x = 3, x = 0 or x = 1]

- task: solve
  start: 3^x = 20
  accuracy: 3sf
  answers:
    - [100, x log 3 = log 20, x = log 20/log 3, x = 1.301/0.4771, x = 2.73]

- task: solve
  start: log(x) + log(x - 3) = 1
  answers:
    - [100, x > 3, x(x - 3) = 10, x = 5 or x = -2, x = -2 is not in the domain, x = 5]

- task: solve
  start: sin(2x) = 1/2
  assume: 0 <= x <= pi
  answers:
    - [100, 2x = π/6 or 2x = 5π/6, x = π/12 or x = 5π/12]

- task: solve
  start: sin x = 0.3
  assume: 0 <= x <= 360
  accuracy: 1dp
  answers:
    - [100, x = arcsin(0.3) or x = 180 - arcsin(0.3), x = 17.5° or x = 162.5°]

- task: solve
  start: 2 sin x = 1
  answers:
    - [100, sin x = 1/2, 'x = π/6 + 2πn or x = 5π/6 + 2πn, where n is an integer']
    - [75 lost_solution, sin x = 1/2, x = π/6 + 2πn]

- task: solve
  start: sqrt(x + 5) + 1 = x
  answers:
    - [75 wrong_step, sqrt(x + 5) = x - 1, x + 5 = x^2 + 1, x^2 - x - 4 = 0, x = (1 + √17)/2]
    - [100, sqrt(x + 5) = x - 1, x + 5 = (x - 1)^2, x = 4 or x = -1, 'x = 4: 3 + 1 = 4 ✓',
       'x = -1: 2 + 1 = -1 ✗', x = 4]
    - [50 unfinished, sqrt(x + 5) = x - 1]

- task: solve
  start: sqrt(x) = -2
  answers:
    - [75 extra_solution, (sqrt(x))^2 = (-2)^2, x = 4]
    - [100, no solution]

- task: solve
  start: e^(2x) - 5e^x + 6 = 0
  answers:
    - [100, (e^x - 2)(e^x - 3) = 0, e^x = 2 or e^x = 3, x = ln 2 or x = ln 3]

- task: solve
  start: 2 log_5(x) = log_5(36)
  answers:
    - [75 extra_solution, log_5(x^2) = log_5(36), x^2 = 36, x = ±6]
    - [100, log_5(x^2) = log_5(36), x^2 = 36, x = 6]

- task: solve
  start: 4^x = 8
  answers:
    - [100, 2^(2x) = 2^3, 2x = 3, x = 1.5]
    - [90 form, x = ln 8/ln 4]

- task: solve
  start: cos(2x) = cos x
  assume: 0 <= x < 2pi
  answers:
    - [100, 2cos^2 x - cos x - 1 = 0, (2cos x + 1)(cos x - 1) = 0, cos x = -1/2 or cos x = 1,
       'x = 0, 2π/3, 4π/3']
    - [75 extra_solution, cos x = -1/2 or cos x = 1, 'x = 0, 2π/3, 4π/3, 2π']

- task: solve
  start: tan x = sqrt(3)
  assume: 0 <= x < 2pi
  answers:
    - [100, x = π/3 or x = π/3 + π, x = π/3 or x = 4π/3]
    - [100, x = π/3, x = π + π/3 = 4π/3]

- task: solve
  start: sqrt(x + 4) + sqrt(x - 1) = 5
  answers:
    - [100, sqrt(x + 4) = 5 - sqrt(x - 1), x + 4 = 25 - 10 sqrt(x - 1) + x - 1, sqrt(x - 1) = 2, x = 5]

- task: solve
  start: x^(2/3) = 4
  answers:
    - [100, x^2 = 64, x = ±8]

- task: solve
  start: '|x + 2| = |2x - 5|'
  answers:
    - [100, (x + 2)^2 = (2x - 5)^2, 3x^2 - 24x + 21 = 0, x = 1 or x = 7]

- task: solve
  start: '|x - 4| = 3x'
  answers:
    - [100, 'if x ≥ 4: x - 4 = 3x', 'x = -2, rejected', 'if x < 4: 4 - x = 3x', x = 1]
    - [100, x - 4 = 3x, x = -2, x - 4 = -3x, x = 1, x = -2 does not work, x = 1]

- task: solve
  start: 1000(1.05)^n = 2000
  accuracy: 1dp
  answers:
    - [100, 1.05^n = 2, n = log 2/log 1.05, n = 14.2]
    - [100, 1.05^n = 2, n = log_1.05(2) ≈ 14.2]

- task: solve
  start: x - 1 = sqrt(7 - x)
  answers:
    - [100, (x - 1)^2 = 7 - x, x^2 - x - 6 = 0, (x - 3)(x + 2) = 0, x = 3 or x = -2,
       '-2 - 1 = -3 but sqrt(9) = 3', so x = 3]
    - [100, x^2 - x - 6 = 0, x = 3 or x = -2, 'x = -2 is extraneous, so x = 3']
    - [100, x^2 - x - 6 = 0, x = 3 (x = -2 is rejected)]
    - [100, x^2 - x - 6 = 0, x = 3 or x = -2, only x = 3 works]
    - [50 unfinished, (x - 1)^2 = 7 - x, x^2 - x - 6 = 0]

- task: solve
  start: ln(x - 1) = 2
  answers:
    - [100, x - 1 = e^2, x = e^2 + 1]
    - [90 rounding, x - 1 = e^2, x = 8.39]

- task: solve
  start: 3 * 2^x = 48
  answers:
    - [75 wrong_step, 6^x = 48, x = log_6(48)]
    - [100, 2^x = 16, x = 4]

- task: solve
  start: sin x = cos x
  assume: 0 <= x <= 2pi
  answers:
    - [100, tan x = 1, x = π/4 or x = 5π/4]
    - [75 wrong_step, tan x = 1, x = π/4 or x = 3π/4]
