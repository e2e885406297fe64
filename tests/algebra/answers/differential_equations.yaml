- task: solve
  start: dy/dx = 2xy
  for: y
  answers:
    - [100, 1/y dy = 2x dx, ∫ 1/y dy = ∫ 2x dx, ln|y| = x^2 + C, y = e^(x^2 + C), y = Ae^(x^2)]
    - [100, y' - 2xy = 0, IF = e^(∫-2x dx) = e^(-x^2), d/dx(y e^(-x^2)) = 0, y e^(-x^2) = c, y = c e^(x^2)]
    - [75 @3, dy/y = 2x dx, ln y = x^2 + C, y = e^(x^2) + C]
    - [75 @2, dy/y = 2x dx, ln y = 2x^2 + C, y = Ae^(2x^2)]
    - [90 missing_constant, dy/y = 2x dx, ln y = x^2, y = e^(x^2)]
    - [50 unfinished, dy/y = 2x dx, ln y = x^2 + C]

- task: solve
  start: dy/dx + 2y = 6
  initial: y(0) = 1
  answers:
    - [100, 'integrating factor: e^(2x)', e^(2x) y' + 2e^(2x) y = 6e^(2x), (e^(2x) y)' = 6e^(2x), e^(2x) y = 3e^(2x) + C, y = 3 + Ce^(-2x), y(0) = 3 + C = 1, C = -2, y = 3 - 2e^(-2x)]
    - [100, dy/(6 - 2y) = dx, -1/2 ln(6 - 2y) = x + c, 'when x = 0, y = 1 so c = -1/2 ln 4', 6 - 2y = 4e^(-2x), y = 3 - 2e^(-2x)]
    - [75 @2, y = 3 + Ce^(-2x), C = 1, y = 3 + e^(-2x)]
    - [50 unfinished, y = 3 + Ce^(-2x)]
    - [0 @1, y = e^(-2x)]

- task: solve
  start: y'' - 5y' + 6y = 0
  answers:
    - [100, m^2 - 5m + 6 = 0, (m - 2)(m - 3) = 0, m = 2 or m = 3, y = Ae^(2x) + Be^(3x)]
    - [100, try y = e^(rx), 'r² - 5r + 6 = 0, r = 2, 3', y(x) = c1 e^(3x) + c2 e^(2x)]
    - [75 @2, m^2 - 5m + 6 = 0, 'm = -2, -3', y = Ae^(-2x) + Be^(-3x)]
    - [75 lost_solution, m = 2, y = Ae^(2x) + Be^(2x)]

- task: solve
  start: y'' + 4y = 8x
  initial: [y(0) = 1, y'(0) = 0]
  answers:
    - [100, λ^2 + 4 = 0, λ = ±2i, y_c = A cos 2x + B sin 2x, y_p = ax + b, 4ax + 4b = 8x, 'a = 2, b = 0', y = A cos 2x + B sin 2x + 2x, y(0) = 1 => A = 1, y' = -2A sin 2x + 2B cos 2x + 2, '2B + 2 = 0, B = -1', y = cos 2x - sin 2x + 2x]
    - [100, 'CF: y = C cos(2x) + D sin(2x)', 'PI: y = 2x', y = C cos(2x) + D sin(2x) + 2x, 'C = 1, D = -1']
    - [75 @2, y_c = A cos 2x + B sin 2x, y_p = 8x, y = A cos 2x + B sin 2x + 8x, 'A = 1, B = -4', y = cos 2x - 4 sin 2x + 8x]

- task: solve
  start: x dy/dx + 2y = 4x^2
  initial: y(1) = 3
  answers:
    - [100, I(x) = x², yx² = x⁴ + c, y = x² + c/x², 3 = 1 + c ⇒ c = 2, ∴ y = (x⁴ + 2)/x²]
    - [75 @3, IF = x^2, d/dx(x^2 y) = 4x^3, x^2 y = 12x^2 + C, C = -9, y = 12 - 9/x^2]
    - [75 @3, y' + 2y/x = 4x, IF = x^2, (x^2 y)' = 4x, x^2 y = 2x^2 + C, C = 1, y = 2 + 1/x^2]

- task: solve
  start: dy/dx = x/y
  answers:
    - [100, y dy = x dx, y^2/2 = x^2/2 + C, y^2 = x^2 + K, y = ±√(x^2 + K)]
    - [100, '\int y \, dy = \int x \, dx', y^2 - x^2 = c]
    - [75 @1, dy/y = x dx, ln y = x^2/2 + C, y = A e^(x^2/2)]
    - [75 @3, y dy = x dx, y^2 = x^2 + C, y = x + C]

- task: solve
  start: dN/dt = kN
  initial: N(0) = 500
  answers:
    - [75 @3, ln N = kt + c, N = Ae^(kt), N = 50e^(kt)]

- task: solve
  start: dy/dx = 3x^2 - 2
  initial: y(2) = 5
  answers:
    - [75 @2, y = x^3 - 2x + c, 5 = 8 + 4 + c, c = -7, y = x^3 - 2x - 7]

- task: solve
  start: d²y/dx² + 2dy/dx + y = 4e^x
  answers:
    - [100, 'Auxiliary equation: m^2 + 2m + 1 = 0', m = -1 (repeated root), 'CF: y = (A + Bx)e^(-x)', Try y = ke^x, 'y'' = ke^x, y'''' = ke^x', ke^x + 2ke^x + ke^x = 4e^x, '4k = 4, k = 1', 'General solution: y = (A + Bx)e^(-x) + e^x']
    - [100, 'y_h = c_1 e^{-x} + c_2 x e^{-x}', y_p = e^x, 'y = y_h + y_p = c_1 e^{-x} + c_2 x e^{-x} + e^x']
    - [75 @3, (m+1)^2 = 0, y_c = (A + Bx)e^-x, y = (A + Bx)e^-x + 4e^x]
    - [50 unfinished, m = -1, y_c = Ae^(-x) + Bxe^(-x)]

- task: solve
  start: x'' + 2x' + 5x = 0
  initial: 'x(0) = 2, x''(0) = -2'
  answers:
    - [100, r^2 + 2r + 5 = 0, r = (-2 ± √(4 - 20))/2 = -1 ± 2i, x = e^(-t)(A cos 2t + B sin 2t), x(0) = A = 2, x'(0) = -A + 2B = -2, B = 0, x(t) = 2e^(-t) cos(2t)]
    - [75 @2, r = -1 ± 2i, x = e^(2t)(A cos t + B sin t), 'A = 2, B = -6', x = e^(2t)(2 cos t - 6 sin t)]

- task: solve
  start: (1 + x^2) dy/dx = xy
  initial: y(0) = 2
  answers:
    - [100, '\frac{dy}{y} = \frac{x}{1+x^2} dx', '\ln y = \frac{1}{2}\ln(1+x^2) + C', \ln 2 = C, y^2 = 4(1 + x^2)]
    - [75 @2, dy/y = x/(1+x^2) dx, ln y = ln(1+x^2) + C, y = A(1 + x^2), y = 2(1 + x^2)]

- task: solve
  start: dv/dt = 10 - 2v
  initial: v(0) = 0
  for: v
  answers:
    - [100, dv/dt + 2v = 10, The integrating factor is e^(2t), d/dt (v e^(2t)) = 10e^(2t), ve^(2t) = 5e^(2t) + c, 'At t = 0, v = 0 so c = -5', v = 5(1 - e^(-2t))]
    - [100, v_h = Ce^(-2t), v_p = 5, v = 5 + Ce^(-2t), 0 = 5 + C, v = 5 - 5e^(-2t)]

- task: solve
  start: y' = e^(x - y)
  answers:
    - [100, e^y dy = e^x dx, e^y = e^x + C, y = ln(e^x + C)]
    - [75 @3, e^y y' = e^x, e^y = e^x + C, y = x + C]

- task: solve
  start: y'' - 4y = 8x^2
  answers:
    - [100, λ² - 4 = 0 so λ = ±2, 'Complementary function: y = Ae^(2x) + Be^(-2x)', For the particular integral try y = ax² + bx + c, y' = 2ax + b, y'' = 2a, 2a - 4(ax² + bx + c) = 8x², -4a = 8 → a = -2, b = 0, 2a - 4c = 0 → c = -1, y = Ae^(2x) + Be^(-2x) - 2x² - 1]
    - [100, y = C cosh 2x + D sinh 2x - 2x^2 - 1]
    - [75 @2, y_c = Ae^(2x) + Be^(-2x), y_p = -2x^2, y = Ae^(2x) + Be^(-2x) - 2x^2]

- task: solve
  start: y'' + 6y' + 9y = 0
  initial: [y(0) = 1, y'(0) = 2]
  answers:
    - [100, (r + 3)^2 = 0, r = -3 twice, y = (c1 + c2 x)e^(-3x), y' = c2 e^(-3x) - 3(c1 + c2 x)e^(-3x), y(0) = c1 = 1, y'(0) = c2 - 3c1 = 2 so c2 = 5, y = (1 + 5x)e^(-3x)]
    - [75 @3, y = (A + Bx)e^(-3x), A = 1, B = 2, y = (1 + 2x)e^(-3x)]

- task: solve
  start: dy/dx = (y + 1)/x
  initial: y(1) = 3
  answers:
    - [100, y' - y/x = 1/x, R = e^(-ln x) = 1/x, (y/x)' = 1/x^2, y/x = -1/x + C, y = Cx - 1, 'C - 1 = 3, C = 4', y = 4x - 1]
    - [75 @2, ln(y+1) = ln x + c, y + 1 = x + A, A = 3, y = x + 2]

- task: solve
  start: dP/dt = P(1 - P)
  for: P
  answers:
    - [100, P = 1/(1 + Ce^(-t))]
    - [50 unfinished, ln(P/(1-P)) = t + C]

- task: solve
  start: y' - y = x
  answers:
    - [100, y' - y = 0, y = Ce^x, try y = ax + b, a - ax - b = x, 'a = -1, b = -1', y = Ce^x - x - 1]
    - [75 @2, (e^(-x) y)' = x e^(-x), e^(-x) y = -x e^(-x) + C, y = Ce^x - x]

- task: solve
  start: y'' + 9y = 0
  initial: [y(0) = 2, y'(0) = 6]
  answers:
    - [100, m^2 = -9, m = ±3i, y = A sin 3x + B cos 3x, 'when x = 0, y = 2, so B = 2', dy/dx = 3A cos 3x - 3B sin 3x, 6 = 3A, A = 2, y = 2 sin 3x + 2 cos 3x]
    - [75 @2, m^2 + 9 = 0, m = ±3, y = Ae^(3x) + Be^(-3x), A + B = 2, 3A - 3B = 6, 'A = 2, B = 0', y = 2e^(3x)]
    - [75 @3, y = A cos 3x + B sin 3x, A = 2, y' = -A sin 3x + B cos 3x, B = 6, y = 2 cos 3x + 6 sin 3x]

- task: solve
  start: y'' - 3y' + 2y = e^(2x)
  answers:
    - [100, (m-1)(m-2) = 0, y_c = Ae^x + Be^(2x), y_p = Cxe^(2x), y_p' = Ce^(2x) + 2Cxe^(2x), y_p'' = 4Ce^(2x) + 4Cxe^(2x), Ce^(2x) = e^(2x), C = 1, y = Ae^x + Be^(2x) + xe^(2x)]
    - [50 unfinished, 'm = 1, 2', y = Ae^x + Be^(2x)]

- task: solve
  start: y'' - y' - 6y = 6
  answers:
    - [100, λ² - λ - 6 = (λ - 3)(λ + 2) = 0, y = CF + PI = Ae^(3x) + Be^(-2x) - 1]
    - [undecided, y = C(x)e^(3x)]

- task: solve
  start: y' + 3y = e^(2x)
  answers:
    - [100, y = C(x) e^(-3x), y' = C'(x) e^(-3x) - 3C(x) e^(-3x), C'(x) e^(-3x) = e^(2x), C'(x) = e^(5x), C(x) = e^(5x)/5 + K, y = e^(2x)/5 + Ke^(-3x)]
    - [75 @3, y = k(x) e^(-3x), k'(x) = e^(5x), k(x) = e^(5x) + C, y = e^(2x) + Ce^(-3x)]
    - [100, y(x) = c(x) e^(-3x), c'(x) = e^(5x), c(x) = e^(5x)/5, y_p = e^(2x)/5, y = e^(2x)/5 + ce^(-3x)]
    - [75 @2, y = C(x) e^(-3x), C'(x) = e^(-x), C(x) = -e^(-x) + K, y = -e^(-4x) + Ke^(-3x)]
    - [100, d(y e^(3x)) = d(e^(5x)/5), y = e^(2x)/5 + Ce^(-3x)]
    - [undecided, y = C(x) e^(-3x)]
    - [undecided valid, C'(x) = e^(5x), y = e^(2x)/5 + Ke^(-3x)]
    - [100, d(y e^(3x)) = e^(5x) dx, ∫ d(y e^(3x)) = ∫ e^(5x) dx, y e^(3x) = e^(5x)/5 + C, y = e^(2x)/5 + Ce^(-3x)]
    - [75 @1, ∫ d(y e^(3x)) = ∫ e^(2x) dx, y e^(3x) = e^(2x)/2 + C, y = e^(-x)/2 + Ce^(-3x)]
