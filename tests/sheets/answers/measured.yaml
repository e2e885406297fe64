# Model-written and model-labelled, by an author who had read only the questions. ✗ marks the line at fault.
age-14/01-sale-price:
  right:
  - |
    100 - 30 = 70
    84 / 0.7 = 120
    It was £120 before the sale
  - |
    70% is £84
    10% is £12
    100% is 12 x 10 = £120
  wrong:
  - |
    100% - 30% = 60% ✗
    84 ÷ 0.6 = 140
    £140
  - |
    70% = 84
    10% = 84 ÷ 7 = 14 ✗
    100% = 140
    so the coat cost £140
age-14/02-without-a-calculator:
  right:
  - |
    a) 5/6 ÷ 2/3 = 5/6 x 3/2 = 15/12
    15/12 x 3/5 = 45/60 = 3/4
    2 1/4 - 3/4 = 1 1/2
    b) 3.2 x 4 = 12.8
    10^5 x 10^-2 = 10^3
    12.8 x 10^3 = 1.28 x 10^4
  - |
    (a) 9/4 - 5/6 * 3/2 * 3/5
    = 9/4 - 45/60
    = 135/60 - 45/60
    = 90/60
    = 3/2
    (b) 320000 * 0.04 = 12800
    = 1.28 * 10^4
  wrong:
  - |
    a) 2 1/4 - 5/6 × 2/3 × 3/5 ✗
    = 9/4 - 30/90
    = 27/12 - 4/12
    = 23/12
    b) 3.2 × 4 × 10^3
    = 12.8 × 10^3
    = 1.28 × 10^4
  - |
    a) 5/6 ÷ 2/3 = 5/4
    5/4 x 3/5 = 3/4
    9/4 - 3/4 = 6/4 = 3/2
    b) 3.2 x 4 = 12.8
    so 12.8 x 10^3
    = 1.28 x 10^2 ✗
age-14/03-mixing-paint:
  right:
  - |
    a) 18:42 = 9:21 = 3:7
    b) 3 + 7 = 10 parts
    1 part = 2.5 litres
    yellow = 7 x 2.5 = 17.5 litres
  - |
    (a) divide both by 6
    3:7
    (b) 18 + 42 = 60
    42/60 × 25 = 17.5 L
  wrong:
  - |
    a) 18:42
    = 3:8 ✗
    b) 3 + 8 = 11
    25 ÷ 11 x 8 = 18.18
    18.2 litres of yellow
  - |
    a) 3:7
    b) 25 / 7 = 3.571 ✗
    3.571 x 3 = 10.71
    10.7 litres
age-14/04-cinema-tickets:
  right:
  - |
    2x + 3y = 36
    3x + y = 33
    times the second one by 3
    9x + 3y = 99
    7x = 63
    x = 9
    27 + y = 33
    y = 6
    adult £9, child £6
  - |
    2A + 3C = 36 (1)
    3A + C = 33 (2)
    (1) x 3: 6A + 9C = 108
    (2) x 2: 6A + 2C = 66
    subtract: 7C = 42
    C = 6
    3A = 33 - 6 = 27
    A = 9
    Adult ticket = £9 and child ticket = £6
  wrong:
  - |
    2a + 3c = 36
    3a + c = 33
    9a + 3c = 99
    7a = 63
    a = 9
    18 + 3c = 36
    3c = 54 ✗
    c = 18
    adults are £9 and children are £18
  - |
    2x + 3y = 36
    3x + y = 33
    y = 33 - 3x
    2x + 3(33 - 3x) = 36
    2x + 99 - 3x = 36 ✗
    -x = -63
    x = 63
    y = 33 - 189 = -156
    adult = £63, child = -£156
age-14/05-lawn:
  right:
  - |
    width = x, length = x + 3
    x(x+3) = 54
    x^2 + 3x - 54 = 0
    (x-6)(x+9) = 0
    x = 6 or x = -9
    cant be negative so width = 6m
  - |
    w^2 + 3w = 54
    (w + 1.5)^2 - 2.25 = 54
    (w + 1.5)^2 = 56.25
    w + 1.5 = 7.5 (it has to be positive)
    w = 6
    The lawn is 6 metres wide
  wrong:
  - |
    x + x + 3 + x + x + 3 = 54 ✗
    4x + 6 = 54
    4x = 48
    x = 12
    width is 12 m
  - |
    x(x + 3) = 54
    x² + 3 = 54 ✗
    x² = 51
    x = 7.14 as it must be positive
    width = 7.14 m
age-14/06-fish-tank:
  right:
  - |
    a) 1.2m = 120cm
    120 x 40 x 60 = 288000
    288000 ÷ 1000 = 288 litres
    b) 288/8 = 36 mins
  - |
    (a) V = 1.2 * 0.4 * 0.6 = 0.288 m^3
    1 m^3 = 1000 litres
    so it holds 288 litres
    (b) t = 288 ÷ 8
    t = 36 minutes
  wrong:
  - |
    a) 120 × 40 × 60 = 288000 cm³
    288000 ÷ 100 = 2880 litres ✗
    b) 2880 ÷ 8 = 360 minutes
    which is 6 hours
  - |
    a) 120 x 40 = 4800
    4800 x 60 = 288000 cm3
    = 288 l
    b) 288 x 8 = 2304 minutes ✗
age-14/07-ladder:
  right:
  - |
    a) 1.8^2 + h^2 = 5.5^2
    3.24 + h^2 = 30.25
    h^2 = 27.01
    h = 5.197
    5.2 m
    b) tan x = 5.197/1.8
    x = 70.9 degrees
  - |
    (a) BC = √(5.5² - 1.8²) = 5.2m (1dp)
    (b) angle A = cos^-1(1.8/5.5) = 70.9°
  wrong:
  - |
    a) 5.5² + 1.8² = 33.49 ✗
    √33.49 = 5.8 m
    b) cos x = 1.8 ÷ 5.5
    x = 70.9°
  - |
    a) 30.25 - 3.24 = 27.01
    sqrt(27.01) = 5.2m
    b) sin θ = 1.8/5.5 ✗
    θ = sin^-1(0.3273)
    θ = 19.1°
age-14/08-test-scores:
  right:
  - |
    a) in order 6 7 9 12 12 13 15 18
    (12 + 12) ÷ 2 = 12
    b) 12+7+15+9+12+18+6+13 = 92
    92/8 = 11.5
    c) 12 x 9 = 108
    108 - 92 = 16 marks
  - |
    (a) 12
    (b) mean = 92/8 = 11.5
    (c) (92 + x)/9 = 12
    92 + x = 108
    x = 16
  wrong:
  - |
    a) 6, 7, 9, 12, 12, 13, 15, 18
    the median is 12
    b) total = 12+7+15+9+12+18+6+13 = 94 ✗
    mean = 94 ÷ 8 = 11.75
    c) 9 × 12 = 108
    108 - 94 = 14
  - |
    a) median = 12
    b) 92 ÷ 8 = 11.5
    c) new total = 12 x 8 = 96 ✗
    96 - 92 = 4
    they scored 4
age-14/09-two-counters:
  right:
  - |
    RR: 5/8 x 4/7 = 5/14
    BB: 3/8 x 2/7 = 3/28
    5/14 + 3/28 = 13/28
  - |
    P(red then blue) = 5/8 * 3/7 = 15/56
    P(blue then red) = 3/8 * 5/7 = 15/56
    P(different) = 30/56
    P(same colour) = 1 - 30/56 = 26/56
  wrong:
  - |
    5/8 × 5/8 + 3/8 × 3/8 ✗
    = 25/64 + 9/64
    = 34/64
    = 17/32
  - |
    red red = 5/8 x 4/7 = 20/56
    blue blue = 3/8 x 2/7 = 5/56 ✗
    20/56 + 5/56 = 25/56
age-14/10-straight-line:
  right:
  - |
    a) gradient = 9/3 = 3
    y = 3x + c
    8 = 12 + c
    c = -4
    y = 3x - 4
    b) straight line going up, crosses the y axis at -4 and the x axis at 4/3
  - |
    (a) m + c = -1
    4m + c = 8
    3m = 9
    m = 3
    c = -1 - 3 = -4
    so y=3x-4
    (b) I drew a ruled line through (0,-4) and (1.33,0) and labelled both
  wrong:
  - |
    a) m = (4 - 1)/(8 - -1) = 1/3 ✗
    -1 = 1/3 x 1 + c
    c = -4/3
    y = (1/3)x - 4/3
    b) shallow line going up through (0, -4/3) and (4, 0)
  - |
    a) m = (8 - (-1))/(4 - 1) = 9/3 = 3
    -1 = 3 + c
    c = 2 ✗
    y = 3x + 2
    b) line sloping upwards, crossing at (0, 2) and (-2/3, 0)
age-17/01-surds:
  right:
  - |
    multiply top and bottom by 3 - sqrt5
    top: (7 + sqrt5)(3 - sqrt5) = 21 - 7sqrt5 + 3sqrt5 - 5 = 16 - 4sqrt5
    bottom: (3 + sqrt5)(3 - sqrt5) = 9 - 5 = 4
    (16 - 4sqrt5)/4 = 4 - sqrt5
  - |
    7 + √5 = (a + b√5)(3 + √5)
    3a + 5b = 7
    a + 3b = 1
    3(1 - 3b) + 5b = 7
    b = -1, a = 4
    so 4 - √5
  wrong:
  - |
    (7+√5)/(3+√5) × (3-√5)/(3-√5)
    = (21 - 7√5 + 3√5 + 5)/(9 - 5) ✗
    = (26 - 4√5)/4
    = 13/2 - √5
  - |
    (7+sqrt(5))(3-sqrt(5)) / ((3+sqrt(5))(3-sqrt(5)))
    = (21 - 4sqrt(5) - 5)/4
    = (16 - 4sqrt(5))/4
    = 4 - 4sqrt(5) ✗
age-17/02-completed-square:
  right:
  - |
    a) f(x) = 2[x^2 - 6x] + 7
    = 2[(x-3)^2 - 9] + 7
    = 2(x-3)^2 - 18 + 7
    = 2(x-3)^2 - 11
    b) 2(x-3)^2 - 11 = 7
    (x-3)^2 = 9
    x = 3 ± 3
    x = 6, x = 0
  - |
    (a) a = 2
    p = -12/(2×2) = -3
    q = f(3) = 18 - 36 + 7 = -11
    f(x) = 2(x - 3)² - 11
    (b) 2x² - 12x + 7 = 7
    2x(x - 6) = 0
    x = 0 or 6
  wrong:
  - |
    a) 2(x^2 - 6x) + 7
    2(x - 3)^2 - 9 + 7 ✗
    2(x - 3)^2 - 2
    b) 2(x - 3)^2 - 2 = 7
    (x - 3)^2 = 9/2
    x = 3 ± 3/√2
  - |
    a) 2(x² - 6x + 3.5)
    = 2((x-3)² - 5.5)
    = 2(x-3)² - 11
    b) 2x² - 12x = 0
    2x² = 12x
    2x = 12 ✗
    x = 6
age-17/03-trigonometric-equations:
  right:
  - |
    a) 2(1 - sin^2x) + 3sinx = 3
    2sin^2x - 3sinx + 1 = 0
    let s = sinx
    (2s - 1)(s - 1) = 0
    s = 1/2 or s = 1
    x = 30, 150, 90
    b) 2θ = arctan(√3) + kπ
    2θ = π/3 + kπ
    θ = π/6 + kπ/2, k is an integer
  - |
    (a) cos²x = 1 - sin²x
    -2sin²x + 3sin x - 1 = 0
    sin x = (3 ± √(9 - 8))/4
    sin x = 1 gives x = 90°
    sin x = 0.5 gives x = 30° or 150°
    x = 30°, 90°, 150°
    (b) tan(pi/3) = sqrt3 and tan repeats every pi
    2theta = pi/3 + n*pi
    theta = (3n + 1)pi/6
  wrong:
  - |
    a) 2 - 2sin^2(x) + 3sin(x) - 3 = 0
    2sin^2(x) - 3sin(x) + 1 = 0
    sin(x) = 1 or sin(x) = 1/2
    x = 90° or x = 30° ✗
    b) 2θ = π/3 + nπ
    θ = π/6 + nπ/2
  - |
    a) 2(1 - sin²x) + 3sinx - 3 = 0
    (2sinx - 1)(sinx - 1) = 0
    sinx = 1/2, sinx = 1
    x = 30, 90, 150
    b) tan2θ = √3
    2θ = π/3 + nπ
    θ = π/6 + nπ ✗
age-17/04-sailing-course:
  right:
  - |
    a) cosine rule
    q^2 = 64 + 121 - 176cos115
    q^2 = 259.38
    q = 16.1 km
    b) sinP = 11sin115/16.105 = 0.6190
    P = 38.2°
    c) A = 0.5 x 8 x 11 x sin115 = 39.9 km^2
  - |
    (a) PR = sqrt(8^2 + 11^2 - 2*8*11*cos(115)) = 16.105 = 16.1 km (3sf)
    (b) cos(QPR) = (8^2 + 16.105^2 - 11^2)/(2*8*16.105) = 0.7854
    angle QPR = 38.2 degrees
    (c) height = 11 sin 65 = 9.969
    area = 1/2 * 8 * 9.969 = 39.9 km²
  wrong:
  - |
    a) PR² = 8² + 11² - 8×11×cos115 ✗
    PR² = 222.19
    PR = 14.9 km
    b) sin P/11 = sin115/14.906
    sin P = 0.6688
    P = 42.0°
    c) 1/2 × 8 × 11 × sin115 = 39.9 km²
  - |
    a) PR^2 = 185 - 176cos(115) = 259.4
    PR = 16.1km
    b) sin(x)/8 = sin(115)/16.1 ✗
    sin(x) = 0.4503
    x = 26.8°
    c) Area = 44sin(115) = 39.9km^2
age-17/05-open-box:
  right:
  - |
    V = x(24-2x)(15-2x)
    V = 360x - 78x^2 + 4x^3
    V' = 360 - 156x + 12x^2 = 0
    x^2 - 13x + 30 = 0
    (x-3)(x-10) = 0
    x = 3 since x < 7.5
    V'' = 24x - 156 = -84 < 0 so it's a max
    max volume = 3*18*9 = 486 cm^3
  - |
    length 24 - 2x, width 15 - 2x, height x
    V = (24x - 2x²)(15 - 2x)
    dV/dx = (24 - 4x)(15 - 2x) - 2(24x - 2x²)
    = 12x² - 156x + 360
    At a maximum dV/dx = 0
    x = (156 ± √7056)/24
    x = 10 or 3
    10 is impossible because the card is only 15 wide
    V(3) = 486
    The greatest volume is 486 cm³
  wrong:
  - |
    V = x(24 - x)(15 - x) ✗
    V = x^3 - 39x^2 + 360x
    dV/dx = 3x^2 - 78x + 360 = 0
    x = 6 or x = 20
    20 is too big so x = 6
    V = 6 x 18 x 9 = 972 cm^3
  - |
    V = x(24-2x)(15-2x) = 4x^3 - 78x^2 + 360x
    dV/dx = 12x^2 - 156x + 360
    12(x - 3)(x - 10) = 0
    x = 3 or x = 10
    reject 10 as 15 - 2x would be negative
    so x = 3 cm
age-17/06-savings:
  right:
  - |
    a = 30, d = 4
    Sn = n/2(60 + 4(n-1))
    n(28 + 2n) = 1470
    n^2 + 14n - 735 = 0
    (n + 35)(n - 21) = 0
    n = 21 or n = -35
    21 months
  - |
    last month she saves 30 + 4(k - 1) = 4k + 26
    k(30 + 4k + 26)/2 = 1470
    4k² + 56k - 2940 = 0
    k = (-56 + √(56² + 4×4×2940))/8 taking the positive root
    k = (-56 + 224)/8 = 21
    So it takes her 21 months
  wrong:
  - |
    a = 30, d = 4
    30 + (n-1)*4 = 1470 ✗
    4(n-1) = 1440
    n - 1 = 360
    n = 361 months
  - |
    1470 = n/2 [2(30) + 4(n - 1)]
    2940 = 4n^2 + 56n
    n^2 + 14n - 735 = 0
    (n - 35)(n + 21) = 0 ✗
    n = 35 or n = -21
    n can't be negative so 35 months
age-17/07-braking:
  right:
  - |
    a) 90 km/h = 25 m/s
    v^2 = u^2 + 2as
    0 = 625 + 140a
    a = -625/140 = -4.464
    so the deceleration is 4.46 m/s^2
    b) F = ma = 1200 x 4.464 = 5357 N
    5360 N (3sf)
  - |
    (a) u = 90000/3600 = 25
    s = (u + v)t/2
    70 = 12.5t
    t = 5.6 s
    deceleration = 25/5.6 = 4.46 ms^-2
    (b) KE = 0.5 × 1200 × 25² = 375000 J
    F = 375000/70 = 5.36 kN
  wrong:
  - |
    a) v² = u² + 2as
    0 = 90² + 2 × a × 70 ✗
    a = -8100/140 = -57.86
    deceleration 57.9 m/s²
    b) F = 1200 × 57.86 = 69400 N
  - |
    a) u = 25 m/s, v = 0, s = 70
    0 = 25^2 + 140a
    a = -4.464
    deceleration = 4.46 m/s^2
    b) F = 1200 * 9.8 * 4.464 ✗
    F = 52500 N
age-17/08-seeds:
  right:
  - |
    X ~ B(12, 0.15)
    a) P(X=2) = 66 x 0.15^2 x 0.85^10
    = 0.292
    b) P(X>=2) = 1 - P(X<=1)
    = 1 - 0.4435
    = 0.557 (3sf)
  - |
    (a) C(12,2) * 0.0225 * 0.19687 = 0.29235
    0.292
    (b) P(none fail) = 0.85^12 = 0.14224
    P(one fails) = 12 * 0.15 * 0.85^11 = 0.30122
    1 - (0.14224 + 0.30122) = 0.55654
    so 0.557
  wrong:
  - |
    a) P(X = 2) = 0.15² × 0.85^10 ✗
    = 0.00443
    b) from calculator P(X ≤ 1) = 0.44346
    P(X ≥ 2) = 1 - 0.44346 = 0.557
  - |
    a) 12C2 (0.15)^2 (0.85)^10 = 0.292
    b) P(at least 2) = 1 - P(X ≤ 2) ✗
    = 1 - 0.7358
    = 0.264
age-17/09-bags-of-flour:
  right:
  - |
    a) M ~ N(505, 16)
    P(M < 500) = 0.10565 from calculator
    = 0.106
    b) 0.10565 x 2000 = 211.3
    about 211 bags
  - |
    (a) P(Z < (500-505)/4) = P(Z < -1.25)
    = 1 - Φ(1.25)
    = 1 - 0.8944
    = 0.106 (3 s.f.)
    (b) 2000 * 0.106 = 212 bags
  wrong:
  - |
    a) z = (500 - 505)/16 = -0.3125 ✗
    P(Z < -0.3125) = 0.377
    b) 2000 × 0.377 = 754
  - |
    a) z = -5/4 = -1.25
    P(X < 500) = P(Z < 1.25) ✗
    = 0.894
    b) 0.894 x 2000 = 1788 bags
age-17/10-vectors:
  right:
  - |
    a) AB = OB - OA = 2i + 3j + 6k
    b) AC = i - 2j + 2k
    AB.AC = 2*1 + 3*(-2) + 6*2 = 8
    |AB| = sqrt(49) = 7, |AC| = sqrt(9) = 3
    cos(BAC) = 8/21
    angle BAC = 67.6°
  - |
    (a) (3-1, 5-2, 5+1) = (2, 3, 6)
    (b) |AB| = 7
    |AC| = √(1 + 4 + 4) = 3
    |BC| = √(1 + 25 + 16) = √42
    cosine rule: cos A = (49 + 9 - 42)/(2 × 7 × 3) = 16/42
    A = 67.6 degrees
  wrong:
  - |
    a) AB = (3,5,5) - (1,2,-1) = (2,3,4) ✗
    b) AC = (1,-2,2)
    AB.AC = 2 - 6 + 8 = 4
    |AB| = √29
    |AC| = 3
    cosθ = 4/(3√29)
    θ = 75.7°
  - |
    a) AB = (2, 3, 6)
    b) AC = (2-1, 0-2, 1+1) = (1, -2, 2)
    AB·AC = 2 + 6 + 12 = 20 ✗
    cos x = 20/(7 * 3)
    x = 17.8°
first-year/01-partial-fractions:
  right:
  - |
    (a) f(x) = A/(x-1) + B/(x+2)
    5x + 1 = A(x+2) + B(x-1)
    x = 1: 6 = 3A, so A = 2
    x = -2: -9 = -3B, so B = 3
    f(x) = 2/(x-1) + 3/(x+2)
    (b) ∫ f(x) dx = 2ln|x-1| + 3ln|x+2| + c
  - |
    a) P/(x-1) + Q/(x+2), comparing coefficients
    P + Q = 5
    2P - Q = 1
    P = 2, Q = 3
    3/(x+2) + 2/(x-1)
    b) 3 ln(x+2) + 2 ln(x-1) + K
    = ln((x-1)^2 (x+2)^3) + K
  wrong:
  - |
    a) 5x+1 = A(x+2) + B(x-1)
    Put x = 1: A = 2
    Put x = -2: -9 = -3B
    B = -3 ✗
    f(x) = 2/(x-1) - 3/(x+2)
    b) 2ln(x-1) - 3ln(x+2) + C
  - |
    (a) by the cover-up rule
    f(x) = 2/(x - 1) + 3/(x + 2)
    (b) ∫ 2/(x - 1) dx + ∫ 3/(x + 2) dx
    = (1/2)ln(x - 1) + (1/3)ln(x + 2) + C ✗
first-year/02-linear-equation:
  right:
  - |
    IF = e^(∫2 dx) = e^(2x)
    e^(2x) y' + 2e^(2x) y = e^x
    (e^(2x) y)' = e^x
    e^(2x) y = e^x + c
    y = e^-x + ce^(-2x)
    y(0) = 7 so 1 + c = 7, c = 6
    y = e^-x + 6e^(-2x)
  - |
    CF: y_c = Ae^(-2x)
    PI: try y_p = ke^(-x)
    -k + 2k = 1
    k = 1
    y = Ae^(-2x) + e^(-x)
    7 = A + 1
    A = 6
    y(x) = 6exp(-2x) + exp(-x)
  wrong:
  - |
    integrating factor e^(2x)
    d/dx(y*e^(2x)) = e^(-x) ✗
    y*e^(2x) = -e^(-x) + C
    7 = -1 + C
    C = 8
    y = 8e^(-2x) - e^(-3x)
  - |
    mu = e^(2x)
    ye^(2x) = ∫ e^x dx
    ye^(2x) = e^x + A
    y = e^(-x) + A ✗
    when x = 0, y = 7
    A = 6
    y = e^(-x) + 6
first-year/03-second-order:
  right:
  - |
    Auxiliary equation: r^2 - r - 6 = 0
    (r-3)(r+2) = 0
    r = 3, -2
    y_h = c1 e^(3x) + c2 e^(-2x)
    Try y_p = ax + b
    -a - 6(ax + b) = 12x
    -6a = 12, a = -2
    -a - 6b = 0, b = 1/3
    y = c1 e^(3x) + c2 e^(-2x) - 2x + 1/3
  - |
    (D - 3)(D + 2)y = 12x
    let u = y' + 2y
    u' - 3u = 12x
    u = Ke^(3x) - 4x - 4/3
    y' + 2y = Ke^(3x) - 4x - 4/3
    using the integrating factor e^(2x) and renaming the constant
    y = Pe^(3x) + Qe^(-2x) + (1 - 6x)/3
  wrong:
  - |
    λ² - λ - 6 = 0
    (λ + 3)(λ - 2) = 0 ✗
    λ = -3 or λ = 2
    CF: Ae^(-3x) + Be^(2x)
    PI: y = px + q
    -p - 6px - 6q = 12x
    p = -2, q = 1/3
    y = Ae^(-3x) + Be^(2x) - 2x + 1/3
  - |
    m^2 - m - 6 = 0 so m = 3, m = -2
    yc = Ae^(3x) + Be^(-2x)
    yp = Cx + D
    0 - C - 6(Cx + D) = 12x
    C = -2
    2 - 6D = 0
    D = 3 ✗
    y = Ae^(3x) + Be^(-2x) - 2x + 3
first-year/04-elimination:
  right:
  - |
    Augmented matrix
    [1 2 -1 | 2]
    [2 5 1 | 15]
    [3 4 2 | 17]
    R2 -> R2 - 2R1, R3 -> R3 - 3R1
    [1 2 -1 | 2]
    [0 1 3 | 11]
    [0 -2 5 | 11]
    R3 -> R3 + 2R2
    [1 2 -1 | 2]
    [0 1 3 | 11]
    [0 0 11 | 33]
    11z = 33 so z = 3
    y = 11 - 9 = 2
    x = 2 - 4 + 3 = 1
    (x, y, z) = (1, 2, 3)
  - |
    From the first equation z = x + 2y - 2
    second: 3x + 7y = 17
    third: 5x + 8y = 21
    15x + 35y = 85
    15x + 24y = 63
    11y = 22
    y = 2
    x = 1
    z = 1 + 4 - 2 = 3
    x = 1, y = 2, z = 3
  wrong:
  - |
    [[1,2,-1,2],[2,5,1,15],[3,4,2,17]]
    R2 = R2 - 2R1
    [[1,2,-1,2],[0,1,3,11],[3,4,2,17]]
    R3 = R3 - 3R1
    [[1,2,-1,2],[0,1,3,11],[0,-2,-1,11]] ✗
    R3 = R3 + 2R2
    [[1,2,-1,2],[0,1,3,11],[0,0,5,33]]
    z = 33/5
    y = -44/5
    x = 131/5
  - |
    (2) - 2(1): y + 3z = 11
    (3) - 3(1): -2y + 5z = 11
    11z = 33
    z = 3
    y = 2
    x + 4 + 3 = 2 ✗
    x = -5
    Solution: x = -5, y = 2, z = 3
first-year/05-inverse:
  right:
  - |
    (a) expanding down column 1
    det(A) = 1*(-1) + 1*(2) = 1
    (b) cofactor matrix C = [[-1, 1, -1], [2, -1, 2], [2, -1, 1]]
    adj(A) = [[-1, 2, 2], [1, -1, -1], [-1, 2, 1]]
    det is 1 so A^-1 = [[-1, 2, 2], [1, -1, -1], [-1, 2, 1]]
  - |
    a) Sarrus: |A| = (-1 + 2 + 0) - (0 + 0 + 0) = 1
    b) [1 2 0 | 1 0 0; 0 1 1 | 0 1 0; 1 0 -1 | 0 0 1]
    R3 - R1
    [1 2 0 | 1 0 0; 0 1 1 | 0 1 0; 0 -2 -1 | -1 0 1]
    R3 + 2R2
    [1 2 0 | 1 0 0; 0 1 1 | 0 1 0; 0 0 1 | -1 2 1]
    R2 - R3, then R1 - 2R2
    [1 0 0 | -1 2 2; 0 1 0 | 1 -1 -1; 0 0 1 | -1 2 1]
    inverse = [-1 2 2; 1 -1 -1; -1 2 1]
  wrong:
  - |
    a) det A = 1(-1) - 2(-1) + 0 = 1
    b) minors: [-1 -1 -1; -2 -1 -2; 2 1 1]
    cofactors: [-1 1 -1; 2 -1 2; 2 -1 1]
    A^(-1) = [-1 1 -1; 2 -1 2; 2 -1 1] ✗
  - |
    (a) det A = 1(-1 - 0) + 2(0 - 1) + 0 ✗
    = -3
    (b) adj A = [-1, 2, 2; 1, -1, -1; -1, 2, 1]
    A^-1 = -1/3 * [-1, 2, 2; 1, -1, -1; -1, 2, 1]
first-year/06-eigenvectors:
  right:
  - |
    a) det(M - λI) = (4-λ)(3-λ) - 2
    = λ² - 7λ + 10
    (λ-2)(λ-5) = 0
    λ1 = 2, λ2 = 5
    b) M - 2I = [2 1; 2 1]
    2a + b = 0
    take a = -1, b = 2
    eigenvector (-1, 2)
  - |
    (a) trace = 7, det = 10
    t^2 - 7t + 10 = 0
    eigenvalues are 5 and 2
    (b) Mv = 2v
    4x + y = 2x
    y = -2x
    v = [1, -2]^T
  wrong:
  - |
    a) (4 - lambda)(3 - lambda) - 2 = 0
    lambda^2 - 7lambda + 10 = 0
    lambda = 2, 5
    b) for lambda = 2
    2x + y = 0
    y = -2x
    v = (-2, 1) ✗
  - |
    (a) (4-k)(3-k) - 1*2 = 0
    k^2 - 7k + 10 = 0
    k = 2 or k = 5
    (b) 4x + y = 2x
    y = 2x ✗
    eigenvector is (1, 2)
first-year/07-triangle-in-space:
  right:
  - |
    a) a x b = i(1*2 - (-1)*3) - j(2*2 - (-1)*1) + k(2*3 - 1*1)
    = 5i - 5j + 5k
    b) |a x b| = sqrt(25 + 25 + 25) = 5sqrt(3)
    Area = 5sqrt(3)/2
  - |
    (a) (2, 1, -1) × (1, 3, 2) = (5, -5, 5) = 5(1, -1, 1)
    (b) |a|² = 6, |b|² = 14, a·b = 3
    A = ½√(6 × 14 - 9) = ½√75
    = (5/2)√3 square units
  wrong:
  - |
    a) a × b = (2+3)i + (4+1)j + (6-1)k ✗
    = 5i + 5j + 5k
    b) area = 1/2 × √(5² + 5² + 5²)
    = 5√3/2
  - |
    (a) a x b = (5, -5, 5)
    (b) area = |a x b| ✗
    = sqrt(75)
    = 5 sqrt(3)
first-year/08-screening-test:
  right:
  - |
    a) P(+) = P(+|D)P(D) + P(+|D')P(D')
    = 0.95*0.02 + 0.04*0.98
    = 0.019 + 0.0392
    = 0.0582
    b) Bayes: P(D|+) = 0.95*0.02/0.0582
    = 0.326 (3sf)
  - |
    (a) Take 10000 people, 200 have it and 9800 don't
    true positives: 0.95 x 200 = 190
    false positives: 0.04 x 9800 = 392
    P(positive) = 582/10000 = 5.82%
    (b) 190/582 = 0.326
  wrong:
  - |
    a) P(pos) = 0.02 × 0.95 + 0.04 ✗
    = 0.059
    b) P(disease | pos) = 0.019/0.059 = 0.322
  - |
    (a) 0.02 x 0.95 = 0.019
    0.98 x 0.04 = 0.392 ✗
    P(T) = 0.019 + 0.392 = 0.411
    (b) P(D|T) = 0.019/0.411 = 0.0462
first-year/09-pendulum:
  right:
  - |
    a) mean = (1.96+2.02+1.99+2.01+1.97)/5 = 1.99 s
    b) deviations: -0.03, 0.03, 0, 0.02, -0.02
    sum of squares = 0.0026
    variance = 0.0026/4 = 0.00065
    sd = sqrt(0.00065) = 0.025495 = 0.025 s (2sf)
    c) T^2 = 4pi^2 L/g
    g = 4pi^2 L/T^2
    g = 4*pi^2*0.98/1.99^2 = 9.77 m/s^2
  - |
    (a) 1.99 s
    (b) Σx² = 19.8031
    s² = (19.8031 - 5 × 1.99²)/4 = 0.00065
    s = 0.025 seconds
    (c) 1.99 = 2π√(0.98/g)
    √(0.98/g) = 0.31672
    0.98/g = 0.10031
    g = 9.77 m s^-2
  wrong:
  - |
    a) T = 9.95/5 = 1.99s
    b) s = sqrt((0.0009 + 0.0009 + 0 + 0.0004 + 0.0004)/5) ✗
    s = 0.023s
    c) L = 0.98m
    g = 4π²(0.98)/(1.99)² = 9.77 m/s²
  - |
    (a) mean = 1.99 s
    (b) s = √(0.0026/4) = 0.025 s
    (c) g = 2πL/T^2 ✗
    = 2π × 0.98/3.9601
    = 1.55 m/s^2
first-year/10-curve-sketching:
  right:
  - |
    a) u = x^2, v = e^-x
    u' = 2x, v' = -e^-x
    f'(x) = 2xe^-x - x^2e^-x
    b) xe^-x (2 - x) = 0
    e^-x is never 0
    x = 0, x = 2
    c) Comes down from +infinity on the left, min at (0,0), max at (2, 4/e^2), then tends to 0 from above.
  - |
    (a) f(x) = x²/e^x, quotient rule
    f'(x) = (2x e^x - x² e^x)/e^(2x)
    = (2x - x²)/e^x
    (b) 2x - x² = 0
    x = 0 and x = 2
    (c) Curve touches the x-axis at the origin (minimum), hump at (2, 0.54), x-axis is an asymptote on the right, shoots up on the left.
  wrong:
  - |
    a) f'(x) = 2x*e^(-x) + x^2*e^(-x) ✗
    b) x(x + 2)e^(-x) = 0
    x = 0 or x = -2
    c) Stationary points marked at (0, 0) and (-2, 29.6), curve very large on the far left and tending to 0 on the right.
  - |
    (a) f'(x) = (2x - x^2)e^(-x)
    (b) 2x e^(-x) = x^2 e^(-x)
    2x = x^2
    x = 2 ✗
    (c) Maximum at (2, 0.54), passes through the origin, decays to 0 for large x and grows without bound for negative x.
