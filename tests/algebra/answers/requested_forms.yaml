- task: simplify
  form: completed_square
  start: 2x^2 - 12x + 7
  answers:
    - [100, 2(x^2 - 6x) + 7, '= 2[(x - 3)^2 - 9] + 7', = 2(x-3)^2 - 18 + 7, = 2(x-3)^2 - 11]
    - [100, a(x + p)^2 + q = ax^2 + 2apx + ap^2 + q, a = 2, 2ap = -12 so p = -3, '18 + q = 7, q = -11', 2(x - 3)² - 11]
    - [100, -11 + 2(3 - x)^2]
    - [90 form, 2(x-3)^2 - 18 + 7]
    - [50 unfinished, 2(x^2 - 6x) + 7]
    - [75 @2, 2(x^2 - 6x) + 7, 2(x-3)^2 - 9 + 7, 2(x-3)^2 - 2]

- task: simplify
  form: partial_fractions
  start: (5x + 1)/((x - 1)(x + 2))
  answers:
    - [100, (5x+1)/((x-1)(x+2)) = A/(x-1) + B/(x+2), 5x + 1 = A(x+2) + B(x-1), 'x = 1: 6 = 3A, A = 2', 'x = -2: -9 = -3B so B = 3', 2/(x-1) + 3/(x+2)]
    - [100, = A/(x-1) + B/(x+2), 5x + 1 ≡ (A + B)x + 2A - B, A + B = 5, 2A - B = 1, 3A = 6, 'A = 2, B = 3']
    - [100, 'cover up: A = (5+1)/(1+2) = 2', B = (-10+1)/(-2-1) = 3, = 2/(x-1) + 3/(x+2)]
    - [75 @4, A/(x-1) + B/(x+2), 5x + 1 = A(x+2) + B(x-1), 'let x = 1, A = 2', 'let x = -2, -9 = 3B', B = -3, 2/(x-1) - 3/(x+2)]
    - [75 @2, A/(x-1) + B/(x+2), 5x + 1 = A(x-1) + B(x+2), 'when x = 1, B = 2', 'when x = -2, A = 3', 3/(x-1) + 2/(x+2)]
    - [50 unfinished, A/(x-1) + B/(x+2), 5x + 1 = A(x+2) + B(x-1), A = 2]
    - [50 unfinished, (5x+1)/(x^2 + x - 2)]

- task: simplify
  form: partial_fractions
  start: (x^2 + 1)/(x(x - 1)^2)
  answers:
    - [100, A/x + B/(x-1) + C/(x-1)^2, x^2 + 1 = A(x-1)^2 + Bx(x-1) + Cx, x = 0 => A = 1, x = 1 => C = 2, 'x^2: 1 = A + B => B = 0', 1/x + 2/(x-1)^2]
    - [100, 2(x-1)^-2 + 1/x]

- task: evaluate
  form: standard_form
  start: (4 × 10^5) × (6 × 10^-2)
  answers:
    - [100, 24 × 10^3, = 2.4 × 10^4]
    - [100, 400000 x 0.06 = 24000, 2.4 x 10^4]
    - [90 form, 24 × 10^3]
    - [90 form, '24000']
    - [75 @2, 24 × 10^3, 2.4 × 10^2]

- task: simplify
  form: lowest_terms
  start: 42/56
  answers:
    - [100, 42/56 = 21/28 = 3/4]
    - [90 form, 6/8]
    - [90 form, '0.75']
    - [0 @1, 2/3]

- task: simplify
  form: rational_denominator
  start: 4/(3 - √5)
  answers:
    - [100, 4(3 + √5)/((3 - √5)(3 + √5)), = (12 + 4√5)/(9 - 5), = 3 + √5]
    - [100, 4/(3-sqrt5) * (3+sqrt5)/(3+sqrt5) = 4(3+sqrt5)/4 = sqrt5 + 3]
    - [90 form, (12 + 4√5)/4]
    - [50 unfinished, 4(3 + √5)/((3 - √5)(3 + √5))]
    - [75 @2, 4(3 + √5)/((3 - √5)(3 + √5)), (12 + 4√5)/14, (6 + 2√5)/7]

- task: simplify
  form: ratio
  start: '12 : 18 : 30'
  answers:
    - [100, HCF = 6, '2:3:5']
    - [100, 'Divide each by 6: 2:3:5']
    - [invalid, '2 : 3 : √24']
    - [100, '12:18:30 divide each by 6', '2:3:5']
    - [100, '12:18:30 (÷2) 6:9:15 (÷3) 2:3:5']
    - [75 @2, '6:9:15', '2:3:4, dividing by 3']
    - [100, '12:18:30 = 6:9:15 = 2:3:5']
    - [100, divide by 6, 12 ÷ 6 = 2, 'The ratio is 2 : 3 : 5']
    - [90 form, '6 : 9 : 15']
    - [75 @2, '6 : 9 : 15  (÷2)', '2 : 3 : 4']

- task: simplify
  form: ratio
  start: '40 cm : 2 m'
  answers:
    - [100, 2 m = 200 cm, '40 : 200', '1 : 5']
    - [100, '0.4m : 2m = 4 : 20 = 1:5']
    - [75 @1, '40 : 2', '20 : 1']

- task: simplify
  form: unit_ratio
  start: '4 : 10'
  answers:
    - [100, '1 : 2.5']
    - [50 unfinished, '2 : 5']

- task: simplify
  form: completed_square
  start: x^2 + 5x - 1
  answers:
    - [100, half of 5 is 2.5, (x + 2.5)^2 - 6.25 - 1, (x + 2.5)^2 - 7.25]
    - [100, x² + 5x + 25/4 - 25/4 - 1, = (x + 5/2)² - 29/4, so a = 5/2 and b = -29/4]
    - [100, (x+a)^2 + b, '2a = 5, a = 5/2', a^2 + b = -1, b = -1 - 25/4 = -29/4]
    - [100, y = (x + 5/2)^2 - 25/4 - 1, y = (x + 5/2)^2 - 29/4]
    - [75 @1, (x + 5/2)^2 + 25/4 - 1, (x + 5/2)^2 + 21/4]
    - [75 @1, (5/2)^2 = 25/2, (x + 5/2)^2 - 25/2 - 1, (x + 5/2)^2 - 27/2]

- task: simplify
  form: completed_square
  start: 3 + 4x - x^2
  answers:
    - [100, -(x^2 - 4x) + 3 = -((x-2)^2 - 4) + 3 = 7 - (x-2)^2]
    - [50 unfinished, '-[(x - 2)^2 - 7]']

- task: simplify
  form: partial_fractions
  start: (3x^2 + x + 4)/((x + 1)(x^2 + 2))
  answers:
    - [100, Let (3x^2+x+4)/((x+1)(x^2+2)) = A/(x+1) + (Bx + C)/(x^2+2), 3x^2 + x + 4 = A(x^2 + 2) + (Bx + C)(x + 1), 'Put x = -1: 6 = 3A → A = 2', 'Coefficients of x^2: 3 = A + B → B = 1', 'Constants: 4 = 2A + C → C = 0', 'Answer: 2/(x+1) + x/(x^2+2)']
    - [100, '\frac{A}{x+1} + \frac{Bx+C}{x^2+2}', 'A + B = 3, B + C = 1, 2A + C = 4', 'A = 2, B = 1, C = 0', '\frac{2}{x+1} + \frac{x}{x^2+2}']
    - [75 @1, A/(x+1) + B/(x^2+2), 3x^2 + x + 4 = A(x^2+2) + B(x+1), 'A = 2, B = 0', 2/(x+1)]
    - [75 @4, A/(x+1) + (Bx+C)/(x^2+2), 3x^2 + x + 4 = A(x^2 + 2) + (Bx + C)(x + 1), A = 2, 4 = A + C, C = 2, 3 = A + B so B = 1, 2/(x+1) + (x+2)/(x^2+2)]

- task: simplify
  form: partial_fractions
  start: x^2/(x^2 - 1)
  answers:
    - [100, x^2/(x^2-1) = 1 + 1/(x^2-1), 1/((x-1)(x+1)) = A/(x-1) + B/(x+1), 1 = A(x+1) + B(x-1), 'A = 1/2, B = -1/2', 1 + 1/(2(x-1)) - 1/(2(x+1))]
    - [100, 1 + (1/2)/(x-1) - (1/2)/(x+1)]
    - [100, 1 + 1/2 (1/(x-1) - 1/(x+1))]
    - [50 unfinished, 1 + 1/(x^2-1)]

- task: integrate
  start: ∫ 1/(x^2 - 4) dx
  answers:
    - [100, 1/(x^2-4) = A/(x-2) + B/(x+2), 1 = A(x+2) + B(x-2), 'A = 1/4, B = -1/4', ∫ (1/(4(x-2)) - 1/(4(x+2))) dx, = 1/4 ln|x-2| - 1/4 ln|x+2| + C]

- task: evaluate
  form: standard_form
  start: '0.00072'
  answers:
    - [100, 7.2 × 10⁻⁴]
    - [100, 7.2*10^(-4)]
    - [90 form, 72 x 10^-5]
    - [0 @1, 7.2 x 10^4]

- task: evaluate
  form: standard_form
  accuracy: 2sf
  start: (2 × 10^8)/(3 × 10^3)
  answers:
    - [100, 2/3 × 10^5, = 0.667 × 10^5, = 6.7 × 10^4]
    - [90 rounding, = 66666.67, = 6.67 × 10^4]

- task: evaluate
  form: lowest_terms
  start: 5/6 - 1/3
  answers:
    - [100, 5/6 - 2/6 = 3/6 = 1/2]
    - [90 form, 15/18 - 6/18 = 9/18]
    - [50 unfinished, 5/6 - 2/6]

- task: simplify
  form: rational_denominator
  start: 6/√8
  answers:
    - [100, 6/(2√2) = 3/√2 = 3√2/2]
    - [100, 6√8/8, = (3/2)√2]
    - [90 form, 3√8/4]
    - [50 unfinished, 3/√2]

- task: simplify
  form: ratio
  start: '1 1/2 : 2/3'
  answers:
    - [100, '3/2 : 2/3', multiply both by 6, '9 : 4']
    - [100, '1½ : ⅔ = 9/6 : 4/6 = 9:4']
    - [100, '3/2 : 2/3   x6', 'Answer: 9:4']
    - [50 unfinished, '4.5 : 2']
    - [75 @2, '3/2 : 2/3', '6 : 4', '3 : 2']

- task: simplify
  form: ratio
  start: '£1.50 : 60p'
  answers:
    - [100, '150p : 60p', '15 : 6', '5 : 2']
    - [100, £1.50 = 150p, '150:60 -> 5:2 ✓']
    - [0 @1, '2 : 5']

- task: simplify
  form: completed_square
  start: 3t^2 + 6t + 10
  answers:
    - [100, 3(t² + 2t + 10/3), 3((t+1)² - 1 + 10/3), 3((t+1)² + 7/3), 3(t+1)² + 7]
    - [100, 3t^2 + 6t + 10 ≡ p(t + q)^2 + r, 'p = 3, q = 1, r = 7']
    - [75 @2, 3(t^2 + 2t) + 10, 3(t + 2)^2 - 12 + 10, 3(t+2)^2 - 2]

- task: simplify
  form: partial_fractions
  start: (7 - x)/(2x^2 - x - 1)
  answers:
    - [100, 2x^2 - x - 1 = (2x + 1)(x - 1), (7-x)/((2x+1)(x-1)) = A/(2x+1) + B/(x-1), 7 - x = A(x-1) + B(2x+1), 'sub x=1: 6 = 3B ∴ B = 2', 'sub x=-1/2: 7.5 = -1.5A ∴ A = -5', = 2/(x-1) - 5/(2x+1)]
    - [100, P/(2x+1) + Q/(x-1) = (P(x-1) + Q(2x+1))/((2x+1)(x-1)), P + 2Q = -1 (1), -P + Q = 7 (2), 3Q = 6, 'Q = 2, P = -5', -5/(2x+1) + 2/(x-1)]
    - [75 @1, (7-x)/((2x-1)(x+1)), A/(2x-1) + B/(x+1), 7 - x = A(x+1) + B(2x-1), 'A = 13/3, B = -8/3', 13/(3(2x-1)) - 8/(3(x+1))]
    - [75 @4, A/(2x+1) + B/(x-1), 7 - x = A(x-1) + B(2x+1), 'A = -5, B = 2', 2/(2x+1) - 5/(x-1)]

- task: evaluate
  form: standard_form
  start: 3.2 × 10^5 + 4 × 10^4
  answers:
    - [100, 320000 + 40000 = 360000 = 3.6 × 10^5]
    - [100, 32 × 10^4 + 4 × 10^4 = 36 × 10^4, '3.6 \times 10^{5}']
    - [0 @1, 7.2 × 10^9]
    - [90 form, 0.36 × 10^6]

- task: simplify
  form: lowest_terms
  start: (x^2 - 9)/(2x + 6)
  answers:
    - [100, (x-3)(x+3)/(2(x+3)) = (x-3)/2]
    - [50 unfinished, (x-3)(x+3)/(2(x+3))]

- task: simplify
  form: rational_denominator
  start: (√3 + 1)/(√3 - 1)
  answers:
    - [100, multiply top and bottom by √3 + 1, 'top: (√3+1)^2 = 4 + 2√3', 'bottom: 3 - 1 = 2', (4 + 2√3)/2 = 2 + √3]
    - [75 @2, (√3+1)^2/2, = 4/2, = 2]

- task: simplify
  form: ratio
  start: '45 minutes : 2 hours'
  answers:
    - [100, 2 hours = 120 minutes, '45 : 120 = 9 : 24 = 3 : 8']
    - [100, '0.75 h : 2 h', '3:8']
    - [75 @1, '45 : 200', '9 : 40']
    - [90 form, '45 mins : 120 mins', '15 : 40']

- task: simplify
  form: unit_ratio
  start: '2 cm : 5 km'
  answers:
    - [100, '2 : 500000', '1 : 250,000']
    - [75 @1, '2 : 5000', '1 : 2500']

- task: simplify
  form: completed_square
  start: x^2 - 8x + 3
  answers:
    - [100, -8/2 = -4, (x - 4)^2 = x^2 - 8x + 16, so x^2 - 8x + 3 = (x-4)^2 - 16 + 3, = (x-4)^2 - 13]
    - [100, (x-4)^2 - 13, 'minimum point is (4, -13)']
    - [75 @1, (x + 4)^2 - 16 + 3, (x + 4)^2 - 13]
    - [0 @1, (x - 4)^2 + 3]

- task: simplify
  form: partial_fractions
  start: (4x + 5)/(x + 2)^2
  answers:
    - [100, 4x + 5 = 4(x + 2) - 3, (4(x+2) - 3)/(x+2)^2 = 4/(x+2) - 3/(x+2)^2]
    - [100, A/(x+2) + B/(x+2)^2, A(x+2) + B = 4x + 5, 'comparing coefficients, A = 4', 2A + B = 5, 8 + B = 5, B = -3]
    - [75 @3, A/(x+2) + B/(x+2)^2, 4x + 5 = A(x+2) + B, x = -2 → B = 13, A = 4, 4/(x+2) + 13/(x+2)^2]
    - [50 unfinished, 4x/(x+2)^2 + 5/(x+2)^2]

- task: evaluate
  form: standard_form
  start: (9 × 10^-3) ÷ (1.8 × 10^2)
  answers:
    - [100, 9 ÷ 1.8 = 5, 10^-3 ÷ 10^2 = 10^-5, 5 × 10^-5]
    - [100, 0.009/180 = 0.00005 = 5x10^-5]
    - [0 @2, 9/1.8 = 5, 5 × 10^-1]

- task: evaluate
  form: lowest_terms
  start: '0.35'
  answers:
    - [100, 0.35 = 35/100 = 7/20]
    - [90 form, 35/100]

- task: simplify
  form: rational_denominator
  start: 10/√5 + 1/(√5 + 2)
  answers:
    - [100, 10√5/5 + (√5 - 2)/(5 - 4), 2√5 + √5 - 2, 3√5 - 2]
    - [50 unfinished, 2√5 + 1/(√5+2)]

- task: simplify
  form: ratio
  start: '0.6 : 1.5 : 2.4'
  answers:
    - [100, '×10: 6 : 15 : 24', '÷3: 2 : 5 : 8']
    - [100, '6:15:24 (times by 10)', '2:5:8 (divide by 3)']
    - [100, '= 2 : 5 : 8.']
    - [75 @2, '6:15:24', '3:7:12']

- task: simplify
  form: ratio
  start: '750 g : 1,5 kg'
  language: de
  answers:
    - [100, '750 g : 1500 g', 'also 1 : 2']
    - [90 form, '0,75 : 1,5 = 75 : 150 = 3 : 6']

- task: simplify
  form: completed_square
  start: 4x^2 + 12x + 1
  answers:
    - [100, 4(x^2 + 3x) + 1 = 4((x + 1.5)^2 - 2.25) + 1, = 4(x + 1.5)^2 - 8]
    - [100, (2x + 3)^2 = 4x^2 + 12x + 9, (2x + 3)^2 - 8]
    - [75 @2, 4(x^2 + 3x) + 1, 4(x + 3/2)^2 - 9/4 + 1, 4(x + 3/2)^2 - 5/4]

- task: simplify
  form: partial_fractions
  start: 6/(n(n + 3))
  answers:
    - [100, 6/(n(n+3)) = a/n + b/(n+3), 6 = a(n+3) + bn, 'n = 0: a = 2', 'n = -3: b = -2', 2/n - 2/(n+3)]
    - [100, 2(1/n - 1/(n+3))]
    - [75 @3, A/n + B/(n+3), 6 = A(n+3) + Bn, 'A = 2, B = 2', 2/n + 2/(n+3)]
    - [0 @1, 6/n + 6/(n+3)]

- task: simplify
  form: partial_fractions
  start: (2x^2 + 3)/((x - 1)(x + 1))
  answers:
    - [100, = A + B/(x-1) + C/(x+1), 2x^2 + 3 = A(x-1)(x+1) + B(x+1) + C(x-1), 'If x = 1 then 5 = 2B, B = 2.5', 'If x = -1 then 5 = -2C, C = -2.5', A = 2, 2 + 2.5/(x-1) - 2.5/(x+1)]
    - [75 @1, A/(x-1) + B/(x+1), 'A = 5/2, B = -5/2', 5/(2(x-1)) - 5/(2(x+1))]

- task: evaluate
  form: standard_form
  start: (5 × 10^3)^2
  answers:
    - [100, 25 × 10^6 = 2.5 × 10^7]
    - [100, '5000 × 5000 = 25,000,000', 2.5e7]
    - [75 @1, 25 × 10^5, 2.5 × 10^6]

- task: solve
  form: lowest_terms
  start: 12x = 20
  answers:
    - [100, x = 20/12 = 5/3]
    - [90 form, x = 10/6]

- task: simplify
  form: rational_denominator
  start: √2/(2√3)
  answers:
    - [100, √2√3/(2√3√3) = √6/6]
    - [100, '\frac{\sqrt{2}}{2\sqrt{3}} \times \frac{\sqrt{3}}{\sqrt{3}}', '= \frac{\sqrt{6}}{6}']
    - [50 unfinished, 1/√6]

- task: simplify
  form: ratio
  start: '28 : 42'
  answers:
    - [100, both divide by 14, 2 to 3]
    - [100, '28/14 : 42/14', '2:3']
    - [100, 'boys : girls = 28 : 42 = 4 : 6 = 2 : 3']
    - [75 @2, '14 : 21', '7 : 3']
    - [90 form, '4:6']

- task: simplify
  form: completed_square
  start: x^2 + 10x + 18
  answers:
    - [100, 10 ÷ 2 = 5, (x+5)² − 25 + 18, (x+5)² − 7, 'p = 5, q = -7']
    - [75 @1, (x+5)^2 - 10 + 18, (x+5)^2 + 8]

- task: simplify
  form: partial_fractions
  start: (x + 9)/(x^2 - 9)
  answers:
    - [100, x^2 - 9 = (x-3)(x+3), A/(x-3) + B/(x+3), x + 9 = A(x+3) + B(x-3), 'Let x = 3: 12 = 6A, so A = 2', 'Let x = -3: 6 = -6B, so B = -1', Therefore (x+9)/(x^2-9) = 2/(x-3) - 1/(x+3)]
    - [100, '\frac{x+9}{(x-3)(x+3)} \equiv \frac{A}{x-3} + \frac{B}{x+3}', 1 = A + B, 9 = 3A - 3B, A - B = 3, '2A = 4 \Rightarrow A = 2, B = -1']
    - [75 @3, A/(x-3) + B/(x+3), A + B = 1, 3A + 3B = 12, 2/(x-3) - 1/(x+3)]

- task: evaluate
  form: standard_form
  start: 83 500 000
  answers:
    - [100, 8.35 × 10⁷]
    - [90 form, 83.5 × 10^6]
    - [0 @1, 8.35 × 10^5]

- task: evaluate
  form: lowest_terms
  start: 3/8 × 4/9
  answers:
    - [100, 12/72 = 1/6]
    - [90 form, 12/72 = 2/12]

- task: simplify
  form: rational_denominator
  start: 7/(2 + √3)
  answers:
    - [100, 7(2-√3)/(4-3), 14 - 7√3]
    - [100, 7/(2+√3) × (2-√3)/(2-√3) = 7(2 - √3)]
    - [75 @2, 7(2-√3)/((2+√3)(2-√3)), 7(2-√3)/7, 2 - √3]

- task: simplify
  form: ratio
  start: '300 ml : 1.8 litres'
  answers:
    - [100, 1.8 litres = 1800 ml, '300:1800 = 3:18 = 1:6']
    - [75 @1, '300 : 180', '5 : 3']
    - [50 unfinished, '100 ml : 0.6 litres']

- task: simplify
  start: (2 + √5)(3 - √5)
  answers:
    - [100, 6 - 2√5 + 3√5 - 5, 1 + √5, 'so a = 1, b = 1']
