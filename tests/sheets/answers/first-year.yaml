# Model-written and model-labelled, and no measure of accuracy. ✗ ends the line that is at fault.
first-year/01-partial-fractions:
  right:
  - |
    a) By the cover-up rule, $f(x) = \frac{2}{x-1} + \frac{3}{x+2}$
    b) $\int f(x)\,dx = 2\ln(x-1) + 3\ln(x+2) + K$
  - |
    a) Suppose f(x) = a/(x-1) + b/(x+2).
    Then 5x + 1 = (a + b)x + (2a - b)
    a + b = 5 and 2a - b = 1
    Adding, 3a = 6, so a = 2 and b = 3.
    Hence f(x) = 2/(x-1) + 3/(x+2).
    b) int f(x) dx = 2ln(x-1) + 3ln(x+2) + C, since x > 1
  - |
    a) Try f(x) = A/(x − 1) + B/(x + 2).
    Clearing denominators, 5x + 1 = A(x + 2) + B(x − 1).
    At x = 1 this gives 6 = 3A, and at x = −2 it gives −9 = −3B.
    So A = 2 and B = 3, and f(x) = 2/(x − 1) + 3/(x + 2).
    b) The integral is 2 ln(x − 1) + 3 ln(x + 2) + C.
  - |
    a) Put 5x + 1 = A(x + 2) + B(x − 1)
    Taking x = 1, A = 2
    Taking x = −2, B = 3
    So f(x) = 2/(x − 1) + 3/(x + 2)
    b) Integrating, 2 ln(x − 1) + 3 ln(x + 2) + C
  - |
    a) A/(x-1)+B/(x+2)
    A+B=5, 2A-B=1
    A=2, B=3
    =2/(x-1)+3/(x+2)
    b) 2*ln(x-1)+3*ln(x+2)+K
  - |
    a) f(x) = 3/(x + 2) + 2/(x − 1)
    b) 3 ln|x + 2| + 2 ln|x − 1| + c
  wrong:
  - |
    a) 5x + 1 = A(x + 2) + B(x - 1)
    A = 2
    B = 9 ✗
    2/(x - 1) + 9/(x + 2)
    b) 2ln(x - 1) + 9ln(x + 2) + C
  - |
    a) 2/(x - 1) + 3/(x + 2)
    b) ln(x - 1) + ln(x + 2) + C ✗
first-year/02-linear-equation:
  right:
  - |
    y' + 2y = 0 gives y = Ce^(−2x)
    Variation der Konstanten: y = C(x)e^(−2x)
    C'(x) = e^x
    C(x) = e^x + K
    y = e^(−x) + Ke^(−2x)
    7 = 1 + K ⇒ K = 6
    y = e^(−x) + 6e^(−2x)
  - |
    R = exp(int 2 dx) = e^(2x)
    ye^(2x) = int e^x dx
    ye^(2x) = e^x + c
    7e^0 = e^0 + c
    c = 6
    ye^(2x) = e^x + 6
    y = e^(-2x)(e^x + 6)
  - |
    e^(2x) dy/dx + 2e^(2x) y = e^x
    ∫ d(y e^(2x)) = ∫ e^x dx
    y e^(2x) = e^x + K
    K = 7 - 1 = 6
    y = 1/e^x + 6/e^(2x)
  - |
    Ansatz: y = a·e^(-x) + b·e^(-2x)
    a = 1
    b = 7 - 1 = 6
    y = e^(-x) + 6·e^(-2x)
  - |
    With integrating factor e^(2x), (e^(2x)y)′ = e^x
    e^(2x)y = e^x + A
    y = e^(−x) + Ae^(−2x)
    y(0) = 1 + A = 7, so A = 6
    y = e^(−x) + 6e^(−2x)
  - |
    d/dx(ye^(2x))=e^x
    ye^(2x)=e^x+C
    C=7-1=6
    y=(e^x+6)e^(-2x)
  - |
    allgemeine Lösung: y = e^(−x) + c·e^(−2x)
    1 + c = 7
    c = 6
    y = e^(−x) + 6·e^(−2x)
  - |
    CF: m + 2 = 0, so y_c = Ae^(-2x)
    PI: try y_p = ke^(-x)
    -ke^(-x) + 2ke^(-x) = e^(-x)
    k = 1
    General solution: y = Ae^(-2x) + e^(-x)
    At x = 0: 7 = A + 1
    A = 6
    y(x) = 6e^(-2x) + e^(-x)
  wrong:
  - |
    IF = e^(-2x) ✗
    (y e^(-2x))' = e^(-3x)
    y e^(-2x) = -e^(-3x)/3 + C
    C = 22/3
    y = -e^(-x)/3 + (22/3)e^(2x)
  - |
    (y e^(2x))' = e^x
    y e^(2x) = e^x ✗
    y = e^(-x)
  - |
    (y e^(2x))' = e^(2x) ✗
    y e^(2x) = e^(2x)/2 + C
    C = 13/2
    y = 1/2 + (13/2)e^(-2x)
  - |
    y = e^(-x) + Ce^(-2x)
    7 = 1 + C
    C = 5 ✗
    y = e^(-x) + 5e^(-2x)
first-year/03-second-order:
  right:
  - |
    $(D-3)(D+2)y = 12x$
    The homogeneous solutions are $e^{3x}$ and $e^{-2x}$.
    $y = \alpha e^{3x} + \beta e^{-2x} + \frac13 - 2x$
  - |
    Homogeneous equation: y'' − y' − 6y = 0
    λ² − λ − 6 = (λ − 3)(λ + 2) = 0
    y_h = Ae^(3x) + Be^(−2x)
    Guess y_p = αx + β, so y_p' = α and y_p'' = 0
    −6αx − α − 6β = 12x
    α = −2, β = −α/6 = 1/3
    y = Ae^(3x) + Be^(−2x) − 2x + 1/3
  - |
    AE: m^2 - m - 6 = 0, roots 3 and -2
    CF = Ae^3x + Be^-2x
    PI = -2x + 1/3
    check: 0 + 2 + 12x - 2 = 12x
    y = CF + PI = Ae^3x + Be^-2x - 2x + 1/3
  - |
    p² − p − 6 = 0
    p = 3, p = −2
    try y = c + dx
    −d − 6c − 6dx = 12x
    d = −2
    6c = 2
    y = k₁e^(3x) + k₂e^(−2x) + 1/3 − 2x
  - |
    m²−m−6=0 → (m+2)(m−3)=0 → m=−2,3
    C.F. y=Ae^(−2x)+Be^(3x)
    P.I. y=λx+μ
    dy/dx=λ
    d²y/dx²=0
    −λ−6λx−6μ=12x
    λ=−2
    μ=1/3
    G.S. y=Ae^(−2x)+Be^(3x)−2x+1/3
  - |
    The auxiliary equation is m² − m − 6 = 0, i.e. (m − 3)(m + 2) = 0.
    The complementary function is y = Ae^(3x) + Be^(−2x).
    For a particular integral try y = Cx + D.
    Substituting, −C − 6Cx − 6D = 12x.
    So C = −2 and D = 1/3.
    The general solution is y = Ae^(3x) + Be^(−2x) − 2x + 1/3.
  - |
    r^2 - r - 6 = 0
    r1 = 3, r2 = -2
    yc = c1*e^(3x) + c2*e^(-2x)
    yp = ax + b
    yp' = a
    yp'' = 0
    -6a = 12 -> a = -2
    -a - 6b = 0 -> b = 1/3
    y = yc + yp
    y = c1*e^(3x) + c2*e^(-2x) - 2x + 1/3
  - |
    Aux. equation: m² − m − 6 = 0
    m = 3 or −2
    C.F.: y = Ae^(3x) + Be^(−2x)
    P.I.: y = kx + l
    y′ = k, y″ = 0
    −k − 6kx − 6l = 12x
    k = −2, l = 1/3
    General solution: y = Ae^(3x) + Be^(−2x) − 2x + 1/3
  - |
    s^2 - s - 6 = (s-3)(s+2)
    y1 = e^(3x), y2 = e^(-2x)
    y_p = a*x + b with a = -2, b = 1/3
    y(x) = c1 e^(3x) + c2 e^(-2x) - 2x + 1/3
  - |
    Homogeneous part: try y = e^(λx)
    λ² − λ − 6 = 0
    λ = 3 and λ = −2
    Particular solution of the form y_p = a + bx
    y_p″ − y_p′ − 6y_p = −b − 6a − 6bx = 12x
    b = −2, a = 1/3
    y = C₁e^(3x) + C₂e^(−2x) + 1/3 − 2x
  - |
    Nullstellen 3 und -2
    y = a·e^(3x) + b·e^(-2x) - 2x + 1/3; a, b ∈ ℝ
  - |
    First solve y″ − y′ − 6y = 0.
    m² − m − 6 = 0, so m = 3 or m = −2.
    Next try y = ax + b: y′ = a, y″ = 0.
    −a − 6ax − 6b = 12x, so a = −2 and b = 1/3.
    y = Ae^(3x) + Be^(−2x) − 2x + 1/3
  - |
    m² − m − 6 = 0 gives m = 3, −2
    So the complementary function is Ae^(3x) + Be^(−2x)
    Try y = ax + b
    −6a = 12 and −a − 6b = 0
    a = −2, b = 1/3
    y = Ae^(3x) + Be^(−2x) − 2x + 1/3
  - |
    r^2-r-6=(r-3)(r+2)=0
    yp=-2x+1/3
    y=c1*exp(3x)+c2*exp(-2x)-2x+1/3
  - |
    λ² − λ − 6 = 0
    y_h = C₁e^(3x) + C₂e^(−2x)
    y_p = ax + b
    a = −2; b = 1/3
    y = C₁e^(3x) + C₂e^(−2x) − 2x + 1/3
  - |
    (D - 3)(D + 2)y = 12x
    let u = y' + 2y
    u' - 3u = 12x
    u = ke^(3x) - 4x - 4/3
    y' + 2y = ke^(3x) - 4x - 4/3
    integrating factor e^(2x), and put c1 = k/5
    y = c1 e^(3x) + c2 e^(-2x) - 2x + 1/3
  - |
    (D - 3)(D + 2)y = 12x
    Let u = y' + 2y
    u' - 3u = 12x
    u = Ke^(3x) - 4x - 4/3
    y' + 2y = Ke^(3x) - 4x - 4/3
    Integrating factor e^(2x), and writing A for K/5
    y = Ae^(3x) + Be^(-2x) + (1 - 6x)/3
  wrong:
  - |
    m² - m - 6 = 0
    m = 3, -2
    y = Ae^(3x) + Be^(-2x) ✗
  - |
    m² - m - 6 = 0
    m = 1 or m = -6 ✗
    y_p = -2x + 1/3
    y = Ae^x + Be^(-6x) - 2x + 1/3
  - |
    m = 3, -2
    y_p = 2x - 1/3 ✗
    y = Ae^(3x) + Be^(-2x) + 2x - 1/3
  - |
    m² - m - 6 = 0
    (m - 3)(m + 2) = 0
    m = 3, m = -2
    y = C e^(3x) + D e^(-2x)
first-year/04-elimination:
  right:
  - |
    Cramer's rule
    D = 1(10 - 4) - 2(4 - 3) - (8 - 15) = 11
    Dx = 11, Dy = 22, Dz = 33
    x = 11/11 = 1, y = 22/11 = 2, z = 33/11 = 3
  - |
    x + 2y - z = 2 ... (1)
    2x + 5y + z = 15 ... (2)
    3x + 4y + 2z = 17 ... (3)
    (1) + (2) => 3x + 7y = 17 ... (4)
    2(2) - (3) => x + 6y = 13 ... (5)
    3(5) - (4) => 11y = 22
    y = 2, x = 1, z = 3
    check in (3): 3 + 8 + 6 = 17 ✓
  - |
    Gauß: (1 2 -1 | 2; 0 1 3 | 11; 0 0 11 | 33)
    Rückwärts einsetzen: z = 3; y = 2; x = 1
  - |
    det = 11
    x = det[2 2 -1; 15 5 1; 17 4 2]/11 = 1
    y = det[1 2 -1; 2 15 1; 3 17 2]/11 = 2
    z = det[1 2 2; 2 5 15; 3 4 17]/11 = 3
  - |
    Row reduce [1 2 −1 | 2; 2 5 1 | 15; 3 4 2 | 17]
    [1 2 −1 | 2; 0 1 3 | 11; 0 −2 5 | 11]
    [1 2 −1 | 2; 0 1 3 | 11; 0 0 11 | 33]
    11z = 33, so z = 3
    y = 11 − 9 = 2
    x = 2 − 4 + 3 = 1
  - |
    3x+7y=17
    x+6y=13
    x=13-6y
    39-11y=17
    y=2
    x=1
    z=3
  - |
    y + 3z = 11
    −2y + 5z = 11
    Addieren: 11z = 33
    z = 3; y = 2; x = 1
  wrong:
  - |
    1 2 -1 | 2
    2 5 1 | 15
    3 4 2 | 17
    R2 - 2R1: 0 1 3 | 11
    R3 - 3R1: 0 -2 5 | 22 ✗
    11z = 44
    z = 4, y = -1, x = 8
  - |
    [1 2 -1 | 2; 0 1 3 | 11; 0 -2 5 | 11]
    [1 2 -1 | 2; 0 1 3 | 11; 0 0 11 | 44] ✗
    z = 4, y = -1, x = 8
  - |
    y + 3z = 11
    11z = 33
    z = 3
    y = 3 ✗
    x = -1
  - |
    [1 2 -1 | 2]
    [2 5 1 | 15]
    [3 4 2 | 17]
    R2 -> R2 - 2R1, R3 -> R3 - 3R1
    [1 2 -1 | 2]
    [0 1 -1 | 11] ✗
    [0 -2 5 | 11]
    R3 -> R3 + 2R2
    [1 2 -1 | 2]
    [0 1 -1 | 11]
    [0 0 3 | 33]
    z = 11
    y = 22
    x = 2 - 44 + 11 = -31
first-year/05-inverse:
  right:
  - |
    a) R3 → R3 − R1 + 2R2 gives [1 2 0; 0 1 1; 0 0 1]
    so det = 1×1×1 = 1
    b) inv(A) =
    -1 2 2
    1 -1 -1
    -1 2 1
  - |
    a) Δ = 1
    b) [1 2 0 | 1 0 0]
    [0 1 1 | 0 1 0]
    [1 0 -1 | 0 0 1]
    R1 - 2R2, R3 - R1 + 2R2
    [1 0 -2 | 1 -2 0]
    [0 1 1 | 0 1 0]
    [0 0 1 | -1 2 1]
    R1 + 2R3, R2 - R3
    [1 0 0 | -1 2 2]
    [0 1 0 | 1 -1 -1]
    [0 0 1 | -1 2 1]
  - |
    a) det A = 1 × (−1) − 2 × (−1) + 0 × (−1) = 1
    b) The adjugate is [−1 2 2; 1 −1 −1; −1 2 1]
    Dividing by 1, A⁻¹ = [−1 2 2; 1 −1 −1; −1 2 1]
  - |
    a) -1+2=1
    b) [1 2 0|1 0 0;0 1 1|0 1 0;0 0 1|-1 2 1]
    [1 0 0|-1 2 2;0 1 0|1 -1 -1;0 0 1|-1 2 1]
    A^-1=[[-1,2,2],[1,-1,-1],[-1,2,1]]
  - |
    a) det(A) = 1
    b) A^(−1) = (−1 2 2; 1 −1 −1; −1 2 1)
  wrong:
  - |
    a) det A = -1 + 2 = 1
    b) C = [-1 1 -1; 2 -1 2; 2 1 1] ✗
    A^-1 = C^T = [-1 2 2; 1 -1 1; -1 2 1]
  - |
    a) det A = -1 + 2 + 1 = 2 ✗
    b) A^-1 = [-1 2 2; 1 -1 -1; -1 2 1]
  - |
    a) det A = 1
    b) A^-1 = adj A
    = [-1 2 2; 1 1 -1; -1 2 1] ✗
  - |
    a) |A| = 1(-1) + 2(-1) = -3 ✗
    b) adj A = [-1 2 2; 1 -1 -1; -1 2 1]
    A^-1 = -1/3 [-1 2 2; 1 -1 -1; -1 2 1]
first-year/06-eigenvectors:
  right:
  - |
    a) Characteristic polynomial p(λ) = det(λI − M) = (λ − 4)(λ − 3) − 2
    p(λ) = λ² − 7λ + 10
    The roots are λ = 2 and λ = 5
    b) (4 − 2)v1 + v2 = 0
    v2 = −2v1
    Let v1 = 1, then v = (1, −2)
  - |
    a) λ² − 7λ + 10 = 0
    λ = 3,5 ± √(12,25 − 10) = 3,5 ± 1,5
    Eigenwerte: 2 und 5
    b) Kern(M − 2E) = span{(−1; 2)}
    Ein Eigenvektor ist (−1; 2)
  - |
    a) m = 3.5, p = 10
    lambda = 3.5 +/- sqrt(12.25 - 10)
    lambda = 2, 5
    b) try v = (1, -2)
    Mv = (2, -4) = 2v so it works
  - |
    a) (4 − λ)(3 − λ) − 2 = 0
    λ² − 7λ + 10 = 0
    Factorising, (λ − 5)(λ − 2) = 0
    λ = 5 or 2
    b) For λ = 2 both equations give y = −2x
    v = (1, −2)
  - |
    a) λ^2-7λ+10=0
    λ=2,λ=5
    b) [2 1;2 1][1;-2]=[0;0]
    v=[1;-2]
  - |
    a) det(M − λE) = λ² − 7λ + 10 = 0
    λ = 2 oder λ = 5
    b) 2x + y = 0
    Eigenvektor: (2; −4)
  - |
    (a) trace = 7, det = 10
    t^2 - 7t + 10 = 0
    The eigenvalues are 2 and 5
    (b) Mv = 2v with v = (a, b)
    4a + b = 2a
    2a + 3b = 2b
    b = -2a
    v = [-1, 2]
  wrong:
  - |
    a) (4 - λ)(3 - λ) - 2 = 0
    λ² - λ + 10 = 0 ✗
    no real solutions
    b) v = (1, -2)
  - |
    a) λ = 2 or 5
    b) 2x + y = 0
    v = (-2, 1) ✗
first-year/07-triangle-in-space:
  right:
  - |
    a) (2, 1, -1) × (1, 3, 2) = 5(1, -1, 1)
    b) A = ½ · 5 · √3 = 2,5√3 ≈ 4,33 FE
  - |
    a) i(2 + 3) − j(4 + 1) + k(6 − 1)
    5i − 5j + 5k
    b) The parallelogram has area √(5² + 5² + 5²) = 5√3
    The triangle is half of this, 5√3/2
  - |
    a) a × b = |i j k; 2 1 −1; 1 3 2|
    = (2 + 3)i − (4 + 1)j + (6 − 1)k
    = 5(i − j + k)
    b) Area = ½|a × b| = ½ × 5√(1 + 1 + 1) = (5√3)/2
  - |
    a) a ∧ b = (1·2 − (−1)·3, (−1)·1 − 2·2, 2·3 − 1·1) = (5, −5, 5)
    b) |a|² = 6, |b|² = 14, a·b = 3
    area = ½√(6×14 − 9) = ½√75 = 5√3/2
  - |
    a) a × b = (2, 1, −1) × (1, 3, 2) = (2 + 3, −1 − 4, 6 − 1) = (5, −5, 5)
    b) |a × b| = 5√3
    The triangle has area 5√3/2
  - |
    a) a × b = (2 + 3)i + (−1 − 4)j + (6 − 1)k = 5i − 5j + 5k
    b) Area = ½|a × b|
    = ½√75
    = 5√3/2
  - |
    a) (5,-5,5)
    b) sqrt(3*5^2)/2=5sqrt3/2
  - |
    a) a × b = (5 | −5 | 5)
    b) |a × b| = 5√3
    A = 5√3/2
  wrong:
  - |
    a) (5, -5, 5)
    b) area = √(25 + 25 + 25) ✗
    = 5√3
  - |
    a) a × b = (5, -5, 5)
    b) |a × b| = √(25 - 25 + 25) = 5 ✗
    area = 5/2
  - |
    a) a × b = (5, -5, 3) ✗
    b) ½√(25 + 25 + 9) = √59/2
  - |
    a) a × b = (5, -5, 5)
    b) area = ½√75
    = 15√3/2 ✗
  - |
    a) axb = (2-3)i - (4+1)j + (6-1)k ✗
    = -i - 5j + 5k
    b) area = 0.5*sqrt(1+25+25) = sqrt(51)/2
  - |
    (a) (2,1,-1) x (1,3,2) = (5,-5,5)
    (b) Area = |a x b| ✗
    = sqrt(75)
    = 5 sqrt 3
  - |
    a) a x b = (5, -5, 5)
    b) Area = |a x b| ✗
    = sqrt(75)
    = 5 sqrt(3)
first-year/08-screening-test:
  right:
  - |
    a) .02x.95=.019
    .98x.04=.0392
    .019+.0392=.0582
    b) .019/.0582=.326
  - |
    a) P(T) = 0.95 × 0.02 + 0.04 × 0.98
    = 0.019 + 0.0392
    = 0.0582
    b) By Bayes, P(D|T) = 0.019/0.0582 = 0.326
  - |
    a) (2*95+98*4)/10000=0.0582
    b) 190/582=0.326
  - |
    a) 0,02 · 0,95 = 0,019
    0,98 · 0,04 = 0,0392
    Summe: 0,0582
    b) 0,019 : 0,0582 ≈ 32,6 %
  wrong:
  - |
    a) P(T) = 0.02 × 0.95 + 0.04 ✗
    = 0.059
    b) P(D|T) = 0.019/0.059 = 0.322
  - |
    a) 0.019 + 0.0392 = 0.0582
    b) P(D|T) = 0.02/0.0582 ✗
    = 0.344
  - |
    a) P(+) = 0.0582
    b) P(D|+) = P(+|D) = 0.950 ✗
  - |
    a) P(T) = 0.98 × 0.95 + 0.02 × 0.04 ✗
    = 0.9318
    b) P(D|T) = 0.019/0.9318 = 0.0204
  - |
    a) P(T) = 0.0582
    b) P(D|T) = 0.04/0.0582 ✗
    = 0.687
first-year/09-pendulum:
  right:
  - |
    a) mean = (1.96+2.02+1.99+2.01+1.97)/5 = 1.99 s
    b) deviations: -0.03, 0.03, 0, 0.02, -0.02
    sum of squares = 0.0026
    s = sqrt(0.0026/4) = 0.025 s
    c) g = 4π²L/T²
    = 4π² × 0.98/1.99²
    = 9.77 m/s²
  - |
    a) x̄ = 9.95/5 = 1.99s
    b) Σx² = 19.8031
    s² = (19.8031 - 5×1.99²)/4 = 0.00065
    s = 0.0255 ≈ 0.025 s
    c) 1.99 = 2pi sqrt(0.98/g)
    0.98/g = 0.10031
    g = 9.77 m s^-2
  - |
    a) ΣT = 9.95
    mean T = 1.99 seconds
    b) Σ(x − x̄)² = 0.0009 + 0.0009 + 0 + 0.0004 + 0.0004 = 0.0026
    variance = 0.0026/(5 − 1) = 6.5 × 10^-4
    sd = √0.00065 = 0.025 s
    c) T² = 4π²L/g
    L = 0.98 m
    g = 38.689/3.9601 = 9.77 m/s^2
  - |
    a) T̄ = 9.95/5 = 1.99 s
    b) s² = (1/4)[(−0.03)² + (0.03)² + 0² + (0.02)² + (−0.02)²] = 0.00065 s²
    s = 0.025 s (2 s.f.)
    c) Rearranging, g = 4π²L/T²
    g = 4 × 9.8696 × 0.98 / 3.9601
    g = 9.77 m/s²
  - |
    a) average = 1.990 s
    b) n = 5, so divide by n - 1 = 4
    std dev = sqrt(26e-4/4) = 2.5e-2 s
    c) omega = 2pi/1.99 = 3.1574
    g = omega^2 L = 9.969 × 0.98 = 9.77 m/s^2
  - |
    a) The mean is 9.95/5 = 1.99 s
    b) Variance = (0.0009 + 0.0009 + 0 + 0.0004 + 0.0004)/4 = 0.00065
    Standard deviation = √0.00065 = 0.025 s
    c) g = 4π² × 0.98/1.99²
    g = 9.77 m/s²
  - |
    a) 9.95/5=1.99s
    b) sqrt(0.00065)=0.025s
    c) g=L*4pi^2/T^2=9.77m/s^2
  - |
    a) Durchschnitt: 1,99 s
    b) s = √(0,0026 : 4) ≈ 0,025 s
    c) g = 38,689 : 3,9601 ≈ 9,77 m/s²
  wrong:
  - |
    a) 1.99 s
    b) s = √(0.0026/5) ✗
    = 0.023 s
    c) g = 4π²(0.98)/1.99² = 9.77 m/s²
  - |
    a) 9.95/5 = 2.09 s ✗
    b) √(0.0026/4) = 0.025 s
    c) g = 4π² × 0.98/2.09² = 8.86 m/s²
  - |
    a) 1.99 s
    b) √0.00065 = 0.025 s
    c) g = π² × 0.98/1.99² ✗
    = 2.44 m/s²
  - |
    a) mean = 1.99 s
    b) variance = 0.0026/5 = 0.00052 ✗
    sd = 0.023 s
    c) g = 4pi^2 x 0.98/1.99^2 = 9.77 m/s^2
first-year/10-curve-sketching:
  right:
  - |
    a) \frac{d}{dx}\left(x^2e^{-x}\right) = 2xe^{-x} - x^2e^{-x}
    b) (2x - x^2)e^{-x} = 0 \iff x = 0 \lor x = 2
    f(0) = 0, f(2) = 4e^{-2}
    c) see picture
  - |
    a) (x²)' = 2x and (e^−x)' = −e^−x
    f'(x) = 2x·e^−x − x²·e^−x = e^−x(2x − x²)
    b) f'(x) = 0 ⇔ 2x − x² = 0 ⇔ x = 0 or x = 2
    c) see attached sketch
  - |
    a) Using the product rule with u = x², v = e^(−x):
    f′(x) = u′v + uv′ = 2xe^(−x) − x²e^(−x)
    b) Set f′(x) = 0: xe^(−x)(2 − x) = 0
    The exponential is never zero, so x = 0 or x = 2.
    c) See photo.
  - |
    a) f' = 2x*exp(-x) - x^2*exp(-x)
    = (2 - x)*x*exp(-x)
    b) (2 - x)*x = 0
    x = 2, x = 0
    f''(0) = 2 > 0 so x = 0 is a minimum
    c) pic
  - |
    a) d/dx(x^2e^(-x))=2xe^(-x)+x^2(-1)e^(-x)
    =xe^(-x)(2-x)
    b) x=0 or e^(-x)=0 or 2-x=0
    e^(-x)=0 has no solutions
    x=0 or x=2
    c) pic
  - |
    a) f′(x) = x² × (−e^(−x)) + 2x × e^(−x)
    = e^(−x)(2x − x²)
    b) For stationary points, e^(−x)(2x − x²) = 0
    x(2 − x) = 0
    x = 0 or x = 2
    c) See my sketch.
  - |
    a) (2x-x^2)exp(-x)
    b) x^2-2x=0
    x=1+-1
    x=0,2
    c) photo
  - |
    a) f'(x) = x·(2 − x)·e^(−x)
    b) x·(2 − x) = 0
    x₁ = 0
    x₂ = 2
    c) Foto
  wrong:
  - |
    a) f'(x) = 3xe^(-x) - x²e^(-x) ✗
    b) x(3 - x)e^(-x) = 0
    x = 0 or x = 3
    c) photo
  - |
    a) f'(x) = (2x - x²)e^(-x)
    b) 2x - x² = 0
    x = 0 or x = √2 ✗
    c) photo
