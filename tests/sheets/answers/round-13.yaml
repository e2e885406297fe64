# Those answers of an independent author that were missed on their first run. ✗ ends the line at fault.
age-14/03-mixing-paint:
  wrong:
  - |
    a) 18:42
    = 3:8 ✗
    b) 3 + 8 = 11
    25 ÷ 11 = 2.273
    2.273 × 8 = 18.2 litres
age-17/03-trigonometric-equations:
  right:
  - |
    a) 2(1 - sin^2x) + 3sinx = 3
    2sin^2x - 3sinx + 1 = 0
    (2sinx - 1)(sinx - 1) = 0
    sinx = 1/2 → x = 30, 150
    sinx = 1 → x = 90
    x = 30, 90, 150
    b) arctan(√3) = π/3
    2θ = π/3 + kπ
    θ = π/6 + kπ/2, k is an integer
first-year/02-linear-equation:
  right:
  - |
    CF: m + 2 = 0, so y_c = Ae^(-2x)
    PI: try y_p = ke^(-x)
    -ke^(-x) + 2ke^(-x) = e^(-x)
    k = 1
    General solution: y = Ae^(-2x) + e^(-x)
    At x = 0: 7 = A + 1
    A = 6
    y(x) = 6e^(-2x) + e^(-x)
first-year/03-second-order:
  right:
  - |
    (D - 3)(D + 2)y = 12x
    let u = y' + 2y
    u' - 3u = 12x
    u = ke^(3x) - 4x - 4/3
    y' + 2y = ke^(3x) - 4x - 4/3
    integrating factor e^(2x), and put c1 = k/5
    y = c1 e^(3x) + c2 e^(-2x) - 2x + 1/3
first-year/06-eigenvectors:
  right:
  - |
    (a) trace = 7, det = 10
    t^2 - 7t + 10 = 0
    The eigenvalues are 2 and 5
    (b) Mv = 2v with v = (a, b)
    4a + b = 2a
    2a + 3b = 2b
    b = -2a
    v = [-1, 2]
first-year/07-triangle-in-space:
  wrong:
  - |
    (a) (2,1,-1) x (1,3,2) = (5,-5,5)
    (b) Area = |a x b| ✗
    = sqrt(75)
    = 5 sqrt 3
