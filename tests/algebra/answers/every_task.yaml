- task: solve
  start: (2x - 1)/3 - (x + 2)/4 = 1
  answers:
    - [100, 4(2x - 1) - 3(x + 2) = 12, 8x - 4 - 3x - 6 = 12, 5x = 22, x = 4.4]
    - [75 wrong_step, 4(2x - 1) - 3(x + 2) = 12, 8x - 4 - 3x + 6 = 12, 5x = 10, x = 2]
    - [100, (8x - 4 - 3x - 6)/12 = 1, 5x - 10 = 12, x = 22/5 = 4 2/5]
    - [75 wrong_step, 4(2x - 1) - 3(x + 2) = 1, 5x = 11, x = 11/5]

- task: solve
  start: sqrt(3x + 4) = x - 2
  answers:
    - [100, 3x + 4 = x^2 - 4x + 4, x^2 - 7x = 0, x(x - 7) = 0, x = 0 or x = 7, x = 7]
    - [75 extra_solution, 3x + 4 = (x - 2)^2, x^2 = 7x, 'x = 0, 7']
    - [100, 3x + 4 = (x - 2)^2, x^2 = 7x, x = 7]
    - [100, 3x + 4 = (x - 2)^2, x^2 = 7x, x = 0 or x = 7, x = 7, sqrt(25) = 5]

- task: solve
  start: 2x^2 = 10x
  answers:
    - [75 lost_solution, 2x = 10, x = 5]
    - [100, 2x^2 - 10x = 0, 2x(x - 5) = 0, 2x = 0 or x - 5 = 0, x = 0 or x = 5]
    - [100, 2x(x - 5) = 0, 2x = 0, x = 0, x - 5 = 0, x = 5]
    - [50 unfinished, 2x(x - 5) = 0, 2x = 0, x = 0, x - 5 = 0]
    - [50 unfinished, 2x(x - 5) = 0, x = 0, x - 5 = 0]

- task: solve
  start: 4^x - 6*2^x + 8 = 0
  answers:
    - [100, let t = 2^x, t^2 - 6t + 8 = 0, (t - 2)(t - 4) = 0, t = 2 or t = 4, 2^x = 2 or 2^x = 4, x = 1 or x = 2]
    - [50 unfinished, let t = 2^x, t^2 - 6t + 8 = 0, t = 2 or t = 4]

- task: solve
  start: log_2(x) + log_2(x - 6) = 4
  answers:
    - [100, log_2(x(x - 6)) = 4, x^2 - 6x = 16, (x - 8)(x + 2) = 0, x = 8]
    - [75 extra_solution, x(x - 6) = 2^4, x = 8 or x = -2]
    - [invalid valid valid, log_2(2x - 6) = 4, 2x - 6 = 16, x = 11]

- task: solve
  start: 5 - 2x >= 3(x - 5)
  answers:
    - [100, 5 - 2x >= 3x - 15, -5x >= -20, x <= 4]
    - [75 inequality_not_reversed, 5 - 2x >= 3x - 15, -5x >= -20, x >= 4]
    - [75 wrong_step, 20 >= 5x, x < 4]
    - [100, 20 ≥ 5x, 4 ≥ x, 'x ∈ (-∞, 4]']

- task: solve
  start: (x + 1)/(x - 2) > 2
  answers:
    - [100, (x + 1 - 2x + 4)/(x - 2) > 0, (5 - x)/(x - 2) > 0, 2 < x < 5]
    - [invalid valid, x + 1 > 2x - 4, x < 5]
    - [100, (x + 1)(x - 2) > 2(x - 2)^2, (x - 2)(5 - x) > 0, x > 2 and x < 5]

- task: solve
  start: '|2x - 3| = x + 6'
  answers:
    - [100, 2x - 3 = x + 6 or 2x - 3 = -x - 6, x = 9 or x = -1]
    - [100, (2x - 3)^2 = (x + 6)^2, 3x^2 - 24x - 27 = 0, x^2 - 8x - 9 = 0, 'x = 9, x = -1']
    - [75 lost_solution, 2x - 3 = x + 6, x = 9]

- task: solve
  start: 2 cos^2 x = cos x
  assume: 0 <= x < 2pi
  answers:
    - [100, cos x (2 cos x - 1) = 0, cos x = 0 or cos x = 1/2, 'x = π/2, 3π/2, π/3, 5π/3']
    - [75 lost_solution, 2 cos x = 1, 'x = π/3, 5π/3']

- task: solve
  start: 3x + 2y = 16 and x - y = 2
  answers:
    - [100, x = y + 2, 3(y + 2) + 2y = 16, 5y = 10, y = 2, x = 4]
    - [100, 2x - 2y = 4, 5x = 20, x = 4, 4 - y = 2, y = 2, x + y = 6]
    - [75 wrong_step, x = y + 2, 3y + 2 + 2y = 16, y = 14/5, x = 24/5]
    - [50 unfinished, 2x - 2y = 4, 5x = 20, x = 4]

- task: solve
  start: A = P(1 + rt)
  subject: r
  answers:
    - [100, A/P = 1 + rt, A/P - 1 = rt, r = (A - P)/(Pt)]
    - [100, A = P + Prt, A - P = Prt, r = (A - P)/Pt]
    - [75 wrong_step, A = P + rt, r = (A - P)/t]

- task: solve
  start: x^2 + 6x + 2 = 0
  accuracy: 2dp
  answers:
    - [100, (x + 3)^2 = 7, x = -3 ± √7, x = -0.35 or x = -5.65]
    - [90 rounding, (x + 3)^2 = 7, x = -3 ± √7, x = -0.4 or x = -5.6]
    - [75 wrong_step, (x + 3)^2 = 7, x = -3 ± √7, x = -0.37 or x = -5.65]

- task: solve
  start: x/(x - 3) = 3/(x - 3) + 2
  answers:
    - [100, x = 3 + 2(x - 3), x = 3, no solution]
    - [75 extra_solution, x = 3 + 2(x - 3), x = 2x - 3, x = 3]
    - [75 extra_solution, x = 3 + 2(x - 3), x = 3, x - 3 = 0]

- task: solve
  start: 1/2x + 3 = 7
  answers:
    - [100, 1/2x = 4, x = 8]
    - [75 wrong_step, 1/2x = 4, x = 2]
    - [75 wrong_step, 0.5x = 4, x = 1/8]

- task: simplify
  start: (x^2 - 9)/(2x^2 + 5x - 3)
  answers:
    - [100, (x - 3)(x + 3)/((2x - 1)(x + 3)), (x - 3)/(2x - 1)]
    - [50 unfinished, (x - 3)(x + 3)/((2x - 1)(x + 3))]
    - [75 wrong_step, (x - 3)(x + 3)/((2x - 1)(x + 3)), (x - 3)/(2x - 1), -3/(x - 1)]

- task: simplify
  start: (2a^3 b^-2)^3 / (4a b^-1)
  answers:
    - [100, 8a^9 b^-6/(4a b^-1), 2a^8 b^-5, 2a^8/b^5]
    - [75 wrong_step, 8a^9 b^-6/(4a b^-1), 2a^8 b^-7]

- task: simplify
  start: sqrt(75) - 6/sqrt(3)
  answers:
    - [100, 5√3 - 6√3/3, 5√3 - 2√3, 3√3]
    - [90 form, 5√3 - 2√3, √27]

- task: simplify
  start: (1 - cos^2 x)/(sin x cos x)
  answers:
    - [100, sin^2 x/(sin x cos x), sin x/cos x, tan x]

- task: expand
  start: (2x - 3)^2 - (x + 1)(x - 1)
  answers:
    - [100, 4x^2 - 12x + 9 - (x^2 - 1), 3x^2 - 12x + 10]
    - [75 wrong_step, 4x^2 - 12x + 9 - (x^2 - 1), 4x^2 - 12x + 9 - x^2 - 1, 3x^2 - 12x + 8]
    - [90 form, 4x^2 - 12x + 9 - x^2 + 1]

- task: factor
  start: 3x^3 - 6x^2 - 12x + 24
  answers:
    - [100, 3x^2(x - 2) - 12(x - 2), (3x^2 - 12)(x - 2), 3(x - 2)^2(x + 2)]
    - [90 form, 3x^2(x - 2) - 12(x - 2), 3(x^2 - 4)(x - 2)]
    - [50 unfinished, 3x^2(x - 2) - 12(x - 2)]

- task: evaluate
  start: 2 1/4 ÷ 3/8 - 1.5^2
  answers:
    - [100, 9/4 × 8/3 - 2.25, 6 - 2.25, 3.75]
    - [75 wrong_step, 9/4 × 8/3 - 2.25, 6 - 2.25, 4.25]

- task: evaluate
  start: lim_{x->3} (x^2 - 9)/(x - 3)
  answers:
    - [100, 'lim_{x->3} (x + 3)', 3 + 3, 6]

- task: prove
  start: (n + 3)^2 - (n - 3)^2 = 12n
  answers:
    - [100, LHS = n^2 + 6n + 9 - (n^2 - 6n + 9), = 6n + 6n, = 12n]
    - [50 unfinished, LHS = n^2 + 6n + 9 - (n^2 - 6n + 9)]

- task: prove
  start: a^2 + 4 >= 4a
  answers:
    - [100, a^2 - 4a + 4 >= 0, (a - 2)^2 >= 0]

- task: differentiate
  start: d/dx (ln(x^2 + 1) / x)
  answers:
    - [100, (2x^2/(x^2 + 1) - ln(x^2 + 1))/x^2, 2/(x^2 + 1) - ln(x^2 + 1)/x^2]
    - [invalid, (x/(x^2 + 1) - ln(x^2 + 1))/x^2]

- task: integrate
  start: ∫ (6x^2 - 4/x^2) dx
  answers:
    - [100, ∫ (6x^2 - 4x^-2) dx, 2x^3 + 4x^-1 + C, 2x^3 + 4/x + C]
    - [90 missing_constant, 2x^3 + 4/x]
    - [75 wrong_step, ∫ (6x^2 - 4x^-2) dx, 2x^3 - 4/x + C]
    - [100, 2x^3 + 4/x + C, 'check: d/dx (2x^3 + 4/x) = 6x^2 - 4/x^2']

- task: integrate
  start: ∫_1^e x ln x dx
  answers:
    - [100, '[x^2/2 ln x]_1^e - ∫_1^e x/2 dx', e^2/2 - (e^2/4 - 1/4), (e^2 + 1)/4]
