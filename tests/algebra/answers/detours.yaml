- task: solve
  start: x^2 - 5x + 6 = 0
  answers:
    - [100, (x-2)(x-3)=0, x-2=0 → x=2, x-3=0 → x=3]
    - [100, D = 25 - 24 = 1, x = (5 ± 1)/2, x1 = 3, x2 = 2]
    - [100, '-2 × -3 = 6 and -2 + -3 = -5', (x-2)(x-3)=0, x=2 or 3]
    - [100, x^2 - 5x = -6, x^2 - 5x + 6.25 = 0.25, (x - 2.5)^2 = 0.25, x - 2.5 = ±0.5, x = 2.5 ± 0.5, x = 3 or x = 2]
    - [100, (x-2)(x-3)=0, x=2 or x=3, 2^2 - 5*2 + 6 = 0, 3^2 - 5*3 + 6 = 0]
    - [100, (x-2)(x-3)=0, x=2 or x=3, x^2 - 5x + 6 = 0]
    - [75 wrong_step, (x-2)(x-3)=0, x=2 or x=3, x = 5]
    - [25 lost_solution unfinished, (x-2)(x-3)=0, x=2 or x=3, x + 1 = 3]
    - [75 wrong_step, (x-6)(x+1)=0, x=6 or x=-1]
    - [invalid, x(x-5)(x-2)(x-3)=0]
    - [invalid valid, x(x-2)(x-3)=0, x = 0 or x = 2 or x = 3]

- task: solve
  start: 4x + 3 = 19
  answers:
    - [25 wrong_step unfinished, 4x = 16, x = 4, x + 1 = 6]
    - [75 wrong_step, 4x = 16, x = ±4]
    - [100, 4x = 19 - 3 = 16, x = 16/4 = 4]
    - [100, 19 - 3 = 16, 16/4 = 4, x = 4]
    - [100, '4x + 3 - 3 = 19 - 3', '4x/4 = 16/4', '4 = x']
    - [75 wrong_step, 4x = 16, x >= 4]
    - [100 abandoned, 4x = 22, 4x + 3 = 19, 4x = 16, x = 4]

- task: solve
  start: 3/x + 1/2 = 5/x
  answers:
    - [100, 6 + x = 10, x = 4]
    - [100, 1/2 = 2/x, 2 = x/2, x = 4]
    - [75 wrong_step, 1/2 = 2/x, x = 1]
    - [invalid valid, 1/2 = 2/x + 1/(x-4), 1/2 - 2/x = 1/(x-4)]

- task: solve
  start: 1/x = 1/(2x - 3)
  answers:
    - [100, x = 2x - 3, x = 3]
    - [invalid, (x - 3)x^2(x - 1) = 0]

- task: solve
  start: 3^(x + 1) = 20
  accuracy: 3sf
  answers:
    - [100, (x + 1) log 3 = log 20, x + 1 = log 20/log 3, x + 1 = 2.7268, x = 1.73]
    - [100, 3^x = 20/3, x = log_3(20/3), x ≈ 1.73]
    - [75 wrong_step, (x + 1) ln 3 = ln 20, x + 1 = ln(20/3), x = 0.897]

- task: solve
  start: e^(2x) - e^x - 6 = 0
  answers:
    - [100, (e^x - 3)(e^x + 2) = 0, e^x = 3 or e^x = -2, e^x = 3, x = ln 3]
    - [100, (e^x - 3)(e^x + 2) = 0, e^x = 3, x = ln 3, x ≈ 1.1]

- task: solve
  start: x^2 - 4x < 5
  answers:
    - [100, x^2 - 4x - 5 < 0, (x - 5)(x + 1) < 0, x = 5 or x = -1, -1 < x < 5]
    - [75 wrong_step, (x - 5)(x + 1) < 0, x < -1 or x > 5]
    - [75 wrong_step, (x - 5)(x + 1) < 0, x < 5]
    - [100, (x - 2)^2 < 9, '|x - 2| < 3', -3 < x - 2 < 3, -1 < x < 5]
    - [75 wrong_step, (x - 2)^2 < 9, x - 2 < ±3, x < 5]

- task: solve
  start: 2(x + 3) = 2x + 6
  answers:
    - [100, 2x + 6 = 2x + 6, 0 = 0, all real numbers]
    - [75, 2x + 6 = 2x + 6, 0 = 0, x = 0]
    - [75, 2x + 6 = 2x + 6, 0 = 0, no solution]

- task: solve
  start: y = x + 1 and x^2 + y^2 = 25
  answers:
    - [100, x^2 + (x + 1)^2 = 25, x^2 + x - 12 = 0, x = 3 or x = -4, y = 4 or y = -3, '(3, 4), (-4, -3)']
    - [75 lost_solution, x^2 + (x + 1)^2 = 25, x^2 + x - 12 = 0, x = 3, y = 4]
    - [75, x^2 + x - 12 = 0, x = 3 or x = -4, '(3, -3), (-4, 4)']

- task: solve
  start: tan x = √3
  assume: 0 <= x <= 360
  answers:
    - [100, x = 60° or x = 180° + 60°, 'x = 60°, 240°']
    - [75 wrong_step, tan x = tan 60°, 'x = 60°, 120°']

- task: solve
  start: z^2 + 2z + 5 = 0
  domain: complex
  answers:
    - [100, (z + 1)^2 = -4, z + 1 = ±2i, z = -1 ± 2i]
    - [100, z = (-2 ± √-16)/2, z = -1 ± 2i]

- task: solve
  start: E = mv^2/2
  subject: v
  assume: [v > 0, m > 0, E > 0]
  answers:
    - [100, 2E = mv^2, v^2 = 2E/m, v = sqrt(2E/m)]
    - [75 wrong_step, 2E = mv^2, v^2 = 2E/m, v = sqrt(2E)/m]

- task: simplify
  start: 2/(x - 1) - 3/(x + 2)
  answers:
    - [100, (2(x + 2) - 3(x - 1))/((x - 1)(x + 2)), (7 - x)/((x - 1)(x + 2))]
    - [100, (2x + 4 - 3x + 3)/(x - 1)(x + 2), (7 - x)/(x^2 + x - 2)]
    - [75 wrong_step, (2(x + 2) - 3(x - 1))/((x - 1)(x + 2)), (1 - x)/((x - 1)(x + 2)), -1/(x + 2)]

- task: simplify
  start: sqrt(x^2 + 6x + 9)
  answers:
    - [100, sqrt((x + 3)^2), '|x + 3|']
    - [75 wrong_step, sqrt((x + 3)^2), x + 3]

- task: simplify
  start: 2 ln 6 - ln 4
  answers:
    - [100, ln 36 - ln 4, ln 9]
    - [100, ln(36/4), 2 ln 3]
    - [75 wrong_step, ln 36 - ln 4, ln 32]
    - [50 unfinished, ln 36 - ln 4]

- task: simplify
  start: (3 + √2)/(3 - √2)
  answers:
    - [100, (3 + √2)^2/(9 - 2), (11 + 6√2)/7]
    - [100, (3 + √2)(3 + √2)/((3 - √2)(3 + √2)), 11/7 + 6√2/7]

- task: simplify
  start: 5a - 2(a - 3b) + b
  answers:
    - [100, 5a - 2a + 6b + b, 7b + 3a]
    - [75 wrong_step, 5a - 2a + 6b + b, 3a + 7b, 10ab]
    - [0 no_progress, b + 5a - 2(a - 3b)]

- task: expand
  start: (x - 2)^3
  answers:
    - [100, (x - 2)(x^2 - 4x + 4), x^3 - 4x^2 + 4x - 2x^2 + 8x - 8, x^3 - 6x^2 + 12x - 8]
    - [50 unfinished, (x - 2)(x^2 - 4x + 4)]

- task: factor
  start: 6x^2 + x - 12
  answers:
    - [100, 6 × -12 = -72, 6x^2 + 9x - 8x - 12, 3x(2x + 3) - 4(2x + 3), (3x - 4)(2x + 3)]
    - [75 wrong_step, 6x^2 + 9x - 8x - 12, (3x + 4)(2x - 3)]
    - [0 no_progress, 1(6x^2 + x - 12)]
    - [50 unfinished, x(6x + 1) - 12]

- task: factor
  start: a^4 - 16b^4
  answers:
    - [90 form, (a^2 - 4b^2)(a^2 + 4b^2)]
    - [100, (a^2)^2 - (4b^2)^2, (a - 2b)(a + 2b)(a^2 + 4b^2)]

- task: evaluate
  start: 27^(-2/3) + 15% * 20
  answers:
    - [100, 1/9 + 3, 28/9]
    - [90 rounding, 1/9 + 3, 3.11]
    - [100, 1/9 + 3, 3 1/9]

- task: prove
  start: sin x/(1 + cos x) = (1 - cos x)/sin x
  answers:
    - [100, sin x (1 - cos x)/(1 - cos^2 x), sin x (1 - cos x)/sin^2 x, (1 - cos x)/sin x]
    - [0, (1 - cos x)/sin x]

- task: differentiate
  start: d/dx (x sqrt(1 - x^2))
  answers:
    - [100, sqrt(1 - x^2) - x^2/sqrt(1 - x^2), (1 - 2x^2)/sqrt(1 - x^2)]
    - [invalid, sqrt(1 - x^2) + x/(2 sqrt(1 - x^2))]

- task: differentiate
  start: d/dx (x^3 - 4/x)
  answers:
    - [100, d/dx (x^3 - 4x^-1), 3x^2 + 4x^-2]
    - [100, y = x^3 - 4x^-1, dy/dx = 3x^2 + 4x^-2]
    - [100, 'f(x) = x^3 - 4x^-1', "f'(x) = 3x^2 + 4/x^2"]
    - [invalid, 3x^2 + 4/x^2 + C]

- task: integrate
  start: ∫ 1/(x^2 - 1) dx
  answers:
    - [100, ∫ (1/(2(x - 1)) - 1/(2(x + 1))) dx, '1/2 ln|x - 1| - 1/2 ln|x + 1| + C', '1/2 ln|(x - 1)/(x + 1)| + C']
    - [invalid, 'ln|x^2 - 1| + C']

- task: integrate
  start: ∫_0^2 x(x^2 + 1)^3 dx
  answers:
    - [100, 'u = x^2 + 1, du = 2x dx', 1/2 ∫_1^5 u^3 du, '[u^4/8]_1^5', 625/8 - 1/8, 78]
    - [75 wrong_step, 'u = x^2 + 1, du = 2x dx', 1/2 ∫_0^2 u^3 du, '[u^4/8]_0^2', 2]
