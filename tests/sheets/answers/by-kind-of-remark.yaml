# Answers with remarks, labels and letters of their own, which must not be taken for claims. No measure of accuracy.
age-14/02-without-a-calculator:
  right:
  - |
    a) flip 2/3 to 3/2
    5/6 x 3/2 x 3/5 = 45/60 = 3/4
    LCD = 4
    9/4 - 3/4 = 3/2
    b) a = 12.8, n = 3
    1.28 x 10^4
age-14/03-mixing-paint:
  wrong:
  - |
    a) 18:42
    = 9:21
    = 3:8 ✗
    b) 3 + 8 = 11
    25 ÷ 11 = 2.273
    2.273 × 8 = 18.2 litres
age-17/02-completed-square:
  right:
  - |
    a) take out 2: 2(x² - 6x) + 7
    x² - 6x = (x-3)² - 9, so f(x) = 2(x-3)² - 11
    minimum is -11 when x = 3
    b) f(x) = 7 means 2(x-3)² - 11 = 7
    x - 3 = 3 gives x = 6, x - 3 = -3 gives x = 0
age-17/03-trigonometric-equations:
  right:
  - |
    a) 2sin²x - 3sinx + 1 = 0
    sin x = 1/2 → x = 30°, 150°; sin x = 1 → x = 90°
    b) 2θ = π/3, 4π/3, 7π/3, ...
    θ = π/6, 2π/3, 7π/6, ...
    in general θ = π/6 + nπ/2 for any whole number n
  wrong:
  - |
    a) (2sinx-1)(sinx-1) = 0
    x = 30, 90, 150
    b) 2θ = π/3 + kπ
    θ = π/6 + kπ, k is an integer ✗
age-17/10-vectors:
  right:
  - |
    a) a = (1,2,-1), b = (3,5,5), so AB = b - a = (2,3,6)
    b) let p = AB and q = AC = (1,-2,2)
    p.q = 8, |p| = 7, |q| = 3
    cos θ > 0 so θ is acute
    θ = 1.18 rad = 67.6°
first-year/01-partial-fractions:
  right:
  - |
    a) x = 1: A = 6/3 = 2, x = -2: B = -9/-3 = 3
    f(x) = 2/(x-1) + 3/(x+2)
    b) let u = x - 1, du = dx
    ∫ 2/u du = 2 ln u
    2ln(x-1) + 3ln(x+2) + C, C a constant, x > 1
first-year/02-linear-equation:
  right:
  - |
    CF: y' + 2y = 0, so y = Ae^(-2x)
    PI: -k + 2k = 1 so y = e^(-x)
    y = CF + PI
    y = 6e^(-2x) + e^(-x)
  - |
    Complementary function: dy/dx = -2y gives y = Ce^(-2x)
    Particular integral: e^(-x) works
    y = Ce^(-2x) + e^(-x), and y(0) = 7 gives C = 6
    y = 6e^(-2x) + e^(-x)
  - |
    homogeneous solution y = Ce^(-2x)
    particular solution y = e^(-x)
    general solution y = Ce^(-2x) + e^(-x)
    C = 6
    y = 6e^(-2x) + e^(-x)
  - |
    Homogeneous: y = Ce^(-2x)
    Particular: y = Ae^(-x), so A = 1
    y = 6e^(-2x) + e^(-x)
  - |
    p(x) = 2 and q(x) = e^(-x)
    μ(x) = e^(2x), μ' = 2μ
    (μy)' = μq = e^x
    y(x) = e^(-2x)(e^x + C), C real
    at x = 0: y = 1 + C = 7
    y = e^(-x) + 6e^(-2x), valid for all x
  wrong:
  - |
    y e^(2x) = C ✗
    y = Ce^(-2x)
    C = 7
    y = 7e^(-2x)
first-year/03-second-order:
  right:
  - |
    a = 1, b = -1, c = -6
    m = (1 ± 5)/2
    y_p = ax + b with a = -2 and b = 1/3
    y = Ae^(3x) + Be^(-2x) - 2x + 1/3
first-year/04-elimination:
  right:
  - |
    augmented matrix [A|b] = [1 2 -1 | 2; 2 5 1 | 15; 3 4 2 | 17]
    multipliers 2 and 3: [1 2 -1 | 2; 0 1 3 | 11; 0 -2 5 | 11]
    L = [1 0 0; 2 1 0; 3 -2 1], U = [1 2 -1; 0 1 3; 0 0 11]
    y = (2, 11, 33)
    x = 1, y = 2, z = 3
first-year/06-eigenvectors:
  right:
  - |
    a) λ1 + λ2 = tr M = 7, λ1 λ2 = det M = 10
    λ1 = 2, λ2 = 5
    b) let v = (x, y), v ≠ 0
    4x + y = 2x and 2x + 3y = 2y, both give y = -2x
    x = t, y = -2t, t ≠ 0
    e.g. t = 1: v = (1, -2)
  - |
    a) p(λ) = λ² - 7λ + 10, D = 49 - 40 = 9
    λ = (7 ± 3)/2 = 5, 2
    b) smaller is 2 since 2 < 5
    (M - 2I)v = 0 where v = [p; q]
    2p + q = 0
    p = 1, q = -2
    v = [1; -2]
    check: Mv = (2, -4) = 2v
  - |
    a) a = 1, b = -7, c = 10
    λ = 2, λ = 5
    b) Ax = λx with λ = 2
    4u + v = 2u
    v = -2u
    (1, -2) or any multiple
  - |
    a) λ = 2 and λ = 5
    b) N = M - 2I = [2 1; 2 1], rank 1
    v is perpendicular to (2, 1)
    v = (1, -2), normalised (1/√5, -2/√5)
  - |
    a) det(M - λI) = 0 with I = [1 0; 0 1]
    λ = 2, 5
    b) let the eigenvector be (a, b)
    [4 1; 2 3](a, b) = 2(a, b)
    2a + b = 0, so a = 1 gives b = -2
    (1, -2)
  - |
    a) sum = 7, product = 10, so λ = 2 and λ = 5
    b) columns of M - 5I work: M - 5I = [-1 1; 2 -2]
    v = (-1, 2)
  - |
    a) λ = 2, 5
    b) both rows are (2, 1)
    u = (u1, u2) with 2u1 + u2 = 0
    u = (1, -2), for λ = 5 it would be (1, 1)
  - |
    a) λ = 2, 5
    b) the smaller is λ = 2, not λ = 5
    let w = [m; n]
    2m + n = 0
    w = [1; -2] works, as does [-1; 2]
