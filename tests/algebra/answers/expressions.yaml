- task: expand
  start: (2x - 3)(x + 4)
  answers:
    - [100, 2x^2 + 8x - 3x - 12, 2x^2 + 5x - 12]
    - [90 form, '= 2x^2 + 8x - 3x - 12']
    - [50 unfinished, '= 2x(x + 4) - 3(x + 4)']
    - [100, (2x-3)(x+4) = 2x² + 8x − 3x − 12 = 2x² + 5x − 12]
    - [0 no_progress, '= 2x^2 - 12']

- task: factor
  start: 6x^2 + 11x - 10
  answers:
    - [100, '= 6x^2 + 15x - 4x - 10', '= 3x(2x + 5) - 2(2x + 5)', '= (3x - 2)(2x + 5)']
    - [50 unfinished, '= 6x^2 + 15x - 4x - 10', '= 3x(2x + 5) - 2(2x + 5)']
    - [100, 6 × -10 = -60, 15 - 4 = 11, (3x - 2)(2x + 5)]

- task: factor
  start: x^4 - 16
  answers:
    - [90 form, (x^2 - 4)(x^2 + 4)]
    - [100, (x - 2)(x + 2)(x^2 + 4)]

- task: factor
  start: 4a^2b - 6ab^2
  answers:
    - [90 form, ab(4a - 6b)]
    - [100, 2ab(2a - 3b)]

- task: simplify
  start: 3(a + 2b) - 2(a - b)
  answers:
    - [75 minus_before_bracket, '= 3a + 6b - 2a - 2b', '= a + 4b']
    - [90 form, '= 3a + 6b - 2a + 2b']

- task: simplify
  start: 2/(x+1) + 3/(x-2)
  answers:
    - [100, '= (2(x-2) + 3(x+1))/((x+1)(x-2))', '= (5x - 1)/((x+1)(x-2))']
    - [50 unfinished, '= 2(x-2)/((x+1)(x-2)) + 3(x+1)/((x+1)(x-2))']

- task: simplify
  start: sqrt(50) + sqrt(18)
  answers:
    - [100, '= 5√2 + 3√2', '= 8√2']
    - [90 form, '= 5√2 + 3√2']

- task: simplify
  start: 6/(sqrt(3) - 1)
  answers:
    - [100, '= 6(√3 + 1)/((√3 - 1)(√3 + 1))', '= 6(√3 + 1)/2', '= 3√3 + 3']

- task: simplify
  start: (2x^2y)^3/(4xy^2)
  answers:
    - [100, '= 8x^6y^3/(4xy^2)', '= 2x^5y']
    - [75 coefficient_not_raised, '= 2x^6y^3/(4xy^2)', '= x^5y/2']

- task: evaluate
  start: 3/4 + 5/6
  answers:
    - [100, '= 9/12 + 10/12', '= 19/12', '= 1 7/12']
    - [90 form, '= 18/24 + 20/24', '= 38/24']
    - [50 unfinished, '= 9/12 + 10/12']
    - [90 rounding, '= 19/12', '= 1.58']

- task: evaluate
  start: 2x^2 - 3x
  assume: x = -2
  answers:
    - [100, 2(-2)^2 - 3(-2), '= 8 + 6', '= 14']

- task: evaluate
  start: 'lim_{x->2} (x^2 - 4)/(x - 2)'
  answers:
    - [100, '= lim_{x->2} (x + 2)', '= 4']

- task: evaluate
  start: '\sum_{k=1}^{4} k^2'
  answers:
    - [100, '= 1 + 4 + 9 + 16', '= 30']

- task: evaluate
  start: 15% * 80
  answers:
    - [100, 0.15 × 80 = 12]

- task: simplify
  start: (x^2 - 9)/(x^2 + 6x + 9)
  answers:
    - [100, (x-3)(x+3)/(x+3)^2, '(x-3)/(x+3), x ≠ -3']
    - [100, x^2 - 9 = (x-3)(x+3), x^2 + 6x + 9 = (x+3)^2, '= (x-3)/(x+3)']
    - [75 wrong_step, '= (x-3)(x+3)/(x+3)^2', '= (x-3)/(x+3)', '= -1']

- task: simplify
  start: 2 ln x + ln y - ln z
  answers:
    - [100, '= ln x^2 + ln y - ln z', '= ln(x^2 y/z)']
    - [50 unfinished, '= ln x^2 + ln y - ln z']

- task: simplify
  start: (1 - sin^2 x)/cos x
  answers:
    - [100, '= cos^2 x/cos x', '= cos x']
    - [50 unfinished, '= cos^2 x/cos x']

- task: simplify
  start: x^5 * x^-2 / x
  answers:
    - [100, '= x^3/x = x^2']
    - [90 form, '= x^(5 - 2 - 1)']

- task: simplify
  start: (3 + 2i)(1 - i)
  domain: complex
  answers:
    - [100, '= 3 - 3i + 2i - 2i^2', '= 5 - i']

- task: simplify
  start: 5x + 3y - 2x + y
  answers:
    - [100, 3x + 4y]
    - [90 form, 3x + 3y + y]
    - [0 no_progress, 5x - 2x + 3y + y]
    - [75 wrong_step, 3x + 4y, 7xy]

- task: expand
  start: (x + 1)(x + 2)(x + 3)
  answers:
    - [100, (x + 1)(x + 2) = x^2 + 3x + 2, (x^2 + 3x + 2)(x + 3), '= x^3 + 6x^2 + 11x + 6']
    - [75 wrong_step, (x + 1)(x + 2) = x^2 + 2x + 2, (x^2 + 2x + 2)(x + 3), '= x^3 + 5x^2 + 8x + 6']

- task: factor
  start: x^3 - 8
  answers:
    - [100, (x - 2)(x^2 + 2x + 4)]

- task: factor
  start: 3x^2 - 12
  answers:
    - [90 form, (3x - 6)(x + 2)]
    - [75 wrong_step, '= 3(x^2 - 4)', '= 3(x - 2)^2']

- task: factor
  start: x^2 + 6x + 9
  answers:
    - [100, (x + 3)(x + 3)]

- task: evaluate
  start: 2 + 3 * (4 - 1)^2
  answers:
    - [100, '= 2 + 3 × 3²', '= 2 + 27', '= 29']
    - [100, 4 - 1 = 3, 3^2 = 9, 3 x 9 = 27, 2 + 27 = 29]
    - [75 wrong_step, '= 2 + 3 * 9', '= 45']

- task: evaluate
  start: 1 1/2 ÷ 3/4
  answers:
    - [100, '= 3/2 × 4/3', '= 2']

- task: evaluate
  start: (3 × 10^4)(2 × 10^-7)
  answers:
    - [100, '= 6 × 10^-3']

- task: evaluate
  start: 27^(2/3)
  answers:
    - [100, '= (∛27)²', '= 9']

- task: evaluate
  start: log_2(48) - log_2(3)
  answers:
    - [100, '= log_2 16 = 4']

- task: evaluate
  start: sin 30° + cos 60°
  answers:
    - [100, '= 1/2 + 1/2', '= 1']

- task: evaluate
  start: 5!/(3! 2!)
  answers:
    - [100, '= 120/12 = 10']

- task: expand
  start: (x - 2)^3
  answers:
    - [100, '= (x - 2)(x^2 - 4x + 4)', '= x^3 - 6x^2 + 12x - 8']
    - [50 unfinished, '= (x - 2)(x - 2)(x - 2)']

- task: expand
  start: 3x(2x - y) - (x - y)^2
  answers:
    - [100, 6x^2 - 3xy - (x^2 - 2xy + y^2), 5x^2 - xy - y^2]
    - [50 unfinished, 6x^2 - 3xy - (x^2 - 2xy + y^2)]
    - [65 wrong_step form, 6x^2 - 3xy - (x^2 - 2xy + y^2), 6x^2 - 3xy - x^2 - 2xy + y^2]

- task: expand
  start: (1 + sqrt(2))^2
  answers:
    - [100, 1 + 2√2 + 2, 3 + 2√2]
    - [90 form, 1 + 2√2 + 2]

- task: factor
  start: x^2 - 7x + 12
  answers:
    - [100, (x - 3)(x - 4)]
    - [0 no_progress, (x + 3)(x + 4)]
    - [0 no_progress, x^2 + 12 - 7x]
    - [50 unfinished, x(x - 7) + 12]

- task: factor
  start: ax + ay + 2x + 2y
  answers:
    - [100, a(x + y) + 2(x + y), (a + 2)(x + y)]

- task: factor
  start: '-2x^2 + 8'
  answers:
    - [100, '-2(x^2 - 4) = -2(x - 2)(x + 2)']
    - [100, 2(2 - x)(2 + x)]

- task: factor
  start: 4x^2 - 9y^2
  answers:
    - [100, (2x)^2 - (3y)^2, (2x - 3y)(2x + 3y)]

- task: simplify
  start: (6x^2 + 9x)/(3x)
  answers:
    - [100, 3x(2x + 3)/(3x), 2x + 3]
    - [90 form, (6x + 9)/3]

- task: simplify
  start: (x/y - 1)/(x - y)
  answers:
    - [100, ((x - y)/y)/(x - y), 1/y]

- task: simplify
  start: 1/(x - 1) - 1/(x + 1)
  answers:
    - [100, (x + 1 - (x - 1))/(x^2 - 1), 2/(x^2 - 1)]
    - [90 form, (x + 1 - x + 1)/(x^2 - 1)]
    - [75 wrong_step, (x + 1 - (x - 1))/(x^2 - 1), (x + 1 - x - 1)/(x^2 - 1), 0]

- task: simplify
  start: (a^3 b^-2)^2/a^4
  answers:
    - [100, a^6 b^-4/a^4, a^2/b^4]
    - [100, a^2 b^(-4)]

- task: simplify
  start: sqrt(12x^4)
  assume: x > 0
  answers:
    - [100, 2√3 x^2]

- task: simplify
  start: e^(2 ln x)
  answers:
    - [100, e^(ln x^2), x^2]

- task: simplify
  start: 1/sqrt(2)
  answers:
    - [100, √2/2]

- task: evaluate
  start: 5 - 2(3 - 7)
  answers:
    - [100, 5 - 2(-4), 5 + 8, 13]
    - [75 wrong_step, 5 - 2(-4), 5 - 8, '-3']

- task: evaluate
  start: 2/3 ÷ 4/9
  answers:
    - [100, 2/3 × 9/4 = 18/12 = 3/2]
    - [100, 1.5]

- task: evaluate
  start: sqrt(2) * 10
  accuracy: 2dp
  answers:
    - [100, '= 14.14']
    - [90 rounding, '= 14.1']

- task: evaluate
  start: lim_(x->0) sin(3x)/x
  answers:
    - [100, '= 3 lim_(x->0) sin(3x)/(3x)', '= 3']

- task: evaluate
  start: 'lim_{n \to \infty} (2n + 1)/(n - 3)'
  answers:
    - [100, '= lim_{n→∞} (2 + 1/n)/(1 - 3/n)', '= 2']

- task: simplify
  start: 3ab + 2ba - ab
  answers:
    - [100, 4ab]

- task: simplify
  start: 4m + 2n - m
  answers:
    - [100, 3m + 2n]

- task: simplify
  start: 2c * 3m * c
  answers:
    - [100, 6c^2 m]

- task: simplify
  start: 5t * a - at
  answers:
    - [100, 4at]

- task: simplify
  start: (n + 1)!/(n - 1)!
  answers:
    - [100, (n + 1)n(n - 1)!/(n - 1)!, n(n + 1)]

- task: simplify
  start: sin x cos x tan x
  answers:
    - [100, sin x cos x · sin x/cos x, sin²x]

- task: simplify
  start: (2x)/(x^2 - 1) ÷ 4/(x + 1)
  answers:
    - [100, 2x/((x - 1)(x + 1)) × (x + 1)/4, x/(2(x - 1))]
    - [50 unfinished, 2x/((x - 1)(x + 1)) × (x + 1)/4]

- task: simplify
  start: 3(x + 2) + 4x
  answers:
    - [100, 3x + 6 + 4x =, 7x + 6]
    - [100, 3 · x + 3 · 2 + 4x, 'Answer: 7x + 6']
    - [100, 7x + 6, 'check with x = 1: 3(3) + 4 = 13']

- task: evaluate
  start: 1/3 + 1/4
  accuracy: 2dp
  answers:
    - [100, 0.333 + 0.25, 0.583, 0.58]

- task: evaluate
  start: 12.5% * 240
  answers:
    - [100, 240/8 = 30]

- task: evaluate
  start: '1,200 * 3'
  answers:
    - [100, '3,600']

- task: evaluate
  start: sqrt(3^2 + 4^2)
  answers:
    - [0 no_progress, 3 + 4, 3 + 4]
    - [75 wrong_step, 3 + 4, 7]

- task: factor
  start: x^2 - 25
  working: required
  answers:
    - [100, x^2 - 5^2, (x - 5)(x + 5)]

- task: expand
  start: 2(x - 3)(x + 3) - x(x - 1)
  answers:
    - [100, '= 2(x^2 - 9) - x^2 + x', '= x^2 + x - 18']
    - [75 wrong_step, '= 2(x^2 - 9) - x(x - 1)', '= 2x^2 - 18 - x^2 - x', '= x^2 - x - 18']

- task: expand
  start: (x + 4)^2 + (x + 1)^2
  answers:
    - [75 wrong_step, '= x^2 + 16 + (x + 1)^2', '= x^2 + 16 + x^2 + 1', '= 2x^2 + 17']

- task: factor
  start: 2x^2 + 10x + 12
  answers:
    - [90 form, (2x + 4)(x + 3)]
    - [90 form, 2(x^2 + 5x + 6)]
    - [75 wrong_step, 2(x^2 + 5x + 6), 2(x + 1)(x + 6)]

- task: factor
  start: x^3 + 2x^2 - x - 2
  answers:
    - [90 form, x^2(x + 2) - (x + 2), (x^2 - 1)(x + 2)]

- task: simplify
  start: (x^2 + 5x + 6)/(x + 2)
  answers:
    - [100, x + 3]
    - [50 unfinished, (x + 2)(x + 3)/(x + 2)]

- task: simplify
  start: 3x/4 - x/6
  answers:
    - [100, 9x/12 - 2x/12, 7x/12]
    - [90 form, 18x/24 - 4x/24, 14x/24]

- task: simplify
  start: sqrt(72)
  answers:
    - [90 form, 2√18]
    - [100, √36 √2 = 6√2]

- task: simplify
  start: log_3(9x) - log_3(x)
  answers:
    - [100, log_3(9), 2]

- task: evaluate
  start: (-2)^3 + 4^(1/2)
  answers:
    - [100, '-8 + 2', '-6']
    - [75 wrong_step, 8 + 2, 10]

- task: evaluate
  start: 5/6 - 1/4
  answers:
    - [75 wrong_step, 10/12 - 3/12, 7/0]
    - [90 rounding, 10/12 - 3/12, '≈ 0.583']
