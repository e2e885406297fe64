# Model-written and model-labelled, and no measure of accuracy. ✗ ends the line that is at fault.
age-17/01-surds:
  right:
  - |
    multiply top and bottom by 3 - sqrt5
    top: (7+sqrt5)(3-sqrt5) = 16 - 4sqrt5
    bottom: (3+sqrt5)(3-sqrt5) = 4
    (16 - 4sqrt5)/4 = 4 - sqrt5
    so a = 4, b = -1
  - |
    Conjugate is 3 − √5
    numerator = 21 − 7√5 + 3√5 − 5 = 16 − 4√5
    denominator = 9 − 5 = 4
    (16 − 4√5)/4
    4 − √5
  - |
    (7+root5)(3-root5) / (3^2 - 5)
    4(4 - root5)/4
    4 - root5
  - |
    = [(7+sqrt(5))(3-sqrt(5))]/[9 - 3sqrt(5) + 3sqrt(5) - 5]
    = [16 - 4sqrt(5)]/4
    = 4 + (-1)sqrt(5)
  - |
    Rationalise the denominator
    (7 + √5)/(3 + √5) = (7 + √5)(3 − √5)/((3 + √5)(3 − √5))
    = (21 − 4√5 − 5)/(9 − 5)
    = 16/4 − 4√5/4
    = 4 − 1√5
    a = 4 and b = −1
  - |
    × (3 − √5)/(3 − √5)
    Numerator: 21 − 7√5 + 3√5 − 5 = 16 − 4√5
    Denominator: 9 − 5 = 4
    Answer: 4 − √5
  - |
    times by (3-sqrt5)/(3-sqrt5)
    (16-4sqrt5)/(9-5)
    4-sqrt5
    a=4 b=-1
  - |
    =(7+root 5)(3-root 5)/4
    =(16-4 root 5)/4
    =4 - root 5
  - |
    Multiply top and bottom by (3 − √5)
    (21 − 7√5 + 3√5 − 5)/(9 − 3√5 + 3√5 − 5)
    (16 − 4√5)/4
    4 − √5
  - |
    (7+sqrt(5))(3-sqrt(5))/(9-5)=(16-4sqrt(5))/4=4-sqrt(5)
  - |
    = (7 + √5)·(3 − √5)/4
    = 4·(4 − √5)/4
    = 4 − √5
  - |
    7 + sqrt5 = (a + b sqrt5)(3 + sqrt5)
    3a + 5b = 7
    a + 3b = 1
    4b = -4
    b = -1, a = 4
    answer: 4 - sqrt5
  wrong:
  - |
    (7 + √5)(3 - √5)/4
    = (26 - 4√5)/4 ✗
    = 13/2 - √5
  - |
    (7 + √5)(3 - √5)/(9 - 5)
    = (16 - 4√5)/4
    = 4 - 2√5 ✗
age-17/02-completed-square:
  right:
  - |
    a) half of -6 is -3
    2(x − 3)² = 2x² − 12x + 18
    7 − 18 = −11
    2(x − 3)² − 11
    b) f(0) = 7, and the graph is symmetrical about x = 3
    x = 0 or x = 6
  - |
    a) f(x)/2 = x^2 - 6x + 3.5 = (x-3)^2 - 5.5
    f(x) = 2(x-3)^2 - 11
    b) 2x^2-12x+7=7
    2x(x-6)=0
    2x=0 or x-6=0
    x=0 or x=6
  - |
    a) f(x) = 2(x^2 - 6x + 9) - 11 = 2(x - 3)^2 - 11
    a = 2, p = -3, q = -11
    b) f(x) - 7 = 2x^2 - 12x = 0
    2x(x - 6) = 0
    x = 0 or 6
  - |
    a) f(x) = 2(x² − 6x) + 7
    = 2(x − 3)² − 18 + 7
    = 2(x − 3)² − 11
    b) Setting this equal to 7, 2(x − 3)² = 18
    x − 3 = 3 or x − 3 = −3
    x = 6 or x = 0
  - |
    a) 2(x² − 6x) + 7
    = 2[(x − 3)² − 9] + 7
    = 2(x − 3)² − 11
    b) Using part (a), 2(x − 3)² = 18
    (x − 3)² = 9
    x = 3 ± 3
    x = 0 or 6
  - |
    a) 2(x-3)^2-18+7
    2(x-3)^2-11
    b) x^2-6x=0
    x(x-6)=0
    x=6 or x=0
  - |
    a) f(x) = 2·((x − 3)² − 5,5) = 2·(x − 3)² − 11
    b) 2x² − 12x = 0
    L = {0; 6}
  wrong:
  - |
    a) 2(x² - 6x) + 7
    2(x - 6)² - 72 + 7 ✗
    2(x - 6)² - 65
    b) 2x² - 12x = 0
    x = 0 or x = 6
  - |
    a) 2(x - 3)² - 11
    b) 2(x - 3)² = 18
    (x - 3)² = 36 ✗
    x = 9 or x = -3
age-17/03-trigonometric-equations:
  right:
  - |
    a) using cos^2 x = 1 - sin^2 x
    let s = sin x
    2s^2 - 3s + 1 = 0
    s = 1 or s = 0.5
    sin x = 1 => x = 90°
    sin x = 0.5 => x = 30° or 180 - 30 = 150°
    x = 30°, 90°, 150°
    b) arctan(sqrt3) = pi/3
    2theta = pi/3 + n pi
    theta = pi/6 + n pi/2 where n is an integer
  - |
    a) cos²x = 1 − sin²x
    2 − 2sin²x + 3sin x − 3 = 0
    let y = sin x: 2y² − 3y + 1 = 0
    (2y − 1)(y − 1) = 0
    y = ½ or 1
    x = sin⁻¹(½) = 30°
    x = 180° − 30° = 150°
    x = sin⁻¹(1) = 90°
    b) tan(π/3) = √3 and tan has period π
    2θ = nπ + π/3
    θ = nπ/2 + π/6, n ∈ ℤ
  - |
    a) 2(1 - sin² x) + 3 sin x - 3 = 0
    Substitution z = sin x
    z² - 1,5z + 0,5 = 0
    z1 = 1; z2 = 0,5
    L = {30°; 90°; 150°}
    b) θ = π/6 + k·π/2 mit k ∈ ℤ
  - |
    a) 2 - 2S^2 + 3S = 3 where S = sin x
    2S^2 - 3S + 1 = 0
    S = 1/2, 1
    from the CAST diagram x = 30, 90 and 150
    b) principal value is pi/3
    theta = pi/6 + (pi/2)n for any integer n
  - |
    a) 2sin²(x) - 3sin(x) + 1 = 0
    1. Fall: sin(x) = 1, also x = 90°
    2. Fall: sin(x) = 0,5, also x = 30° oder x = 150°
    b) θ = π/6 + k·π/2 für k ∈ ℤ
  - |
    a) Mit z = sin x: 2z² − 3z + 1 = 0
    z = 1 oder z = 0,5
    x = 90°, x = 30°, x = 150°
    b) θ = π/6 + kπ/2
  - |
    a) 2(1 − sin²x) + 3sinx = 3
    Rearranging, 2sin²x − 3sinx + 1 = 0
    sinx = 1/2 or sinx = 1
    x = 30° or 150°, or x = 90°
    b) 2θ = π/3 + kπ
    Dividing by 2, θ = π/6 + kπ/2
  - |
    a) 2sin^2x-3sinx+1=0
    sinx=(3+1)/4 or sinx=(3-1)/4
    x=90,30,150
    b) θ=(π/3+nπ)/2
  - |
    a) (sin x − 1)(2 sin x − 1) = 0
    x = 30°; x = 90°; x = 150°
    b) 2θ = π/3 + kπ
    θ = π/6 + kπ/2, k ∈ ℤ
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
  wrong:
  - |
    a) 2sin²x - 3sinx + 1 = 0
    sinx = 1/2 or sinx = 1
    x = 30°, 90°, 210° ✗
    b) θ = π/6 + nπ/2
  - |
    a) sinx = 1/2 or sinx = 1
    x = 30°, 90°, 150°
    b) 2θ = π/3 + nπ
    θ = π/6 + nπ/4 ✗
age-17/04-sailing-course:
  right:
  - |
    a) q = sqrt(8^2 + 11^2 - 2*8*11*cos(115)) = 16.105... = 16.1 km (3sf)
    b) cos P = (8^2 + 16.105^2 - 11^2)/(2*8*16.105) = 0.7854
    angle QPR = 38.2
    c) Area = 1/2 * 8 * 16.105 * sin 38.24 = 39.9 km^2
  - |
    a) PR^2=8^2+11^2-2*8*11*cos115
    PR=16.105
    PR=16.1km
    b) sinx/11=sin115/16.105
    x=38.24° or 141.76°
    must be acute so 38.2°
    c) 0.5*8*11*sin115=39.88=39.9km^2
  - |
    a) x^2=8^2+11^2-2x8x11xcos115
    x^2=259.38
    x=16.1km
    b) cosP=(8^2+16.105^2-11^2)/(2x8x16.105)
    P=38.2°
    c) A=0.5x8x11xsin115=39.9km²
  - |
    a) PR² = 64 + 121 − 176 cos 115°
    PR = 16.105 km
    PR = 16.1 km
    b) 11/sin P = 16.105/sin 115°
    P = 38.2°
    c) Area = ½ × 88 × sin 115° = 39.9 km²
  - |
    a) PR=sqrt(8^2+11^2-176cos115)=16.1km
    b) P=sin^-1(11sin115/16.105)=38.2°
    c) 0.5*88*sin115=39.9km^2
  - |
    a) s² = 185 − 176 · cos 115°
    s ≈ 16,1 km
    b) cos α ≈ 0,7854
    α ≈ 38,2°
    c) A = 4 · 11 · sin 115° ≈ 39,9 km²
  wrong:
  - |
    a) PR² = 64 + 121 - 176 cos 115°
    = 9 cos 115° ✗
    PR = 1.95 km
    b) sin P = 11 sin 115°/16.105
    P = 38.2°
    c) 44 sin 115° = 39.9 km²
  - |
    a) PR² = 185 - 176 cos 115°
    PR = 16.1 km
    b) sin P = 11 sin 115°/16.105
    P = 142° ✗
    c) 44 sin 115° = 39.9 km²
  - |
    a) PR² = 64 + 121 - 176 cos 65° ✗
    PR = 10.5 km
    b) sin P = 11 sin 115°/10.518
    P = 71.4°
    c) 44 sin 115° = 39.9 km²
  - |
    a) PR = √(185 - 176 cos 115°) = 16.1 km
    b) sin P = 11 sin 115°/16.105
    P = 38.2°
    c) area = 44 sin 115° = 49.9 km² ✗
age-17/05-open-box:
  right:
  - |
    V(x) = 4x³ - 78x² + 360x mit 0 < x < 7,5
    V'(x) = 12x² - 156x + 360 = 0
    x = 3
    Länge 18 cm, Breite 9 cm, Höhe 3 cm
    V = 486 cm³
  - |
    V=360x-78x^2+4x^3
    V'=360-156x+12x^2
    360-156x+12x^2=0
    (156-sqrt(7056))/24=3
    3*(24-6)*(15-6)=486 cm^3
  - |
    V = x(24 − 2x)(15 − 2x) = 4x³ − 78x² + 360x
    dV/dx = 12x² − 156x + 360
    At the maximum, 12x² − 156x + 360 = 0
    x = 3 or x = 10
    10 is too big
    When x = 3, V = 486 cm³
  - |
    V'=12x^2-156x+360
    12x^2-156x+360=0
    x=(156-84)/24=3
    V=18*9*3=486cm^3
  - |
    V(x) = 4x³ − 78x² + 360x
    V'(x) = 12x² − 156x + 360
    x² − 13x + 30 = 0
    x = 3
    Das Volumen ist V(3) = 486 cm³.
  wrong:
  - |
    V = x(24 - x)(15 - x) ✗
    V = x³ - 39x² + 360x
    dV/dx = 3x² - 78x + 360
    3x² - 78x + 360 = 0
    x = 6 or x = 20
    x = 6
    V = 6 × 18 × 9 = 972 cm³
  - |
    V = x(24 - 2x)(15 - 2x) = 4x³ - 78x² + 360x
    dV/dx = 12x² - 156x + 360
    24x - 156 = 0 ✗
    x = 6.5
    V = 6.5 × 11 × 2 = 143 cm³
  - |
    V = 4x³ - 78x² + 360x
    V' = 12x² - 156x + 360 = 0
    x² - 13x + 42 = 0 ✗
    x = 6
    V = 6 × 12 × 3 = 216 cm³
  - |
    V = 4x³ - 78x² + 360x
    V' = 12x² - 156x + 360 = 0
    x = 3
    V = 3 × 24 × 15 = 1080 cm³ ✗
age-17/06-savings:
  right:
  - |
    S = n(a + l)/2 and l = a + (n-1)d
    2940 = n(56 + 4n)
    735 = 14n + n^2
    discriminant = 196 + 2940 = 3136
    n = (-14 + 56)/2 = 21
    21 months, or 1 year 9 months
  - |
    a=30 d=4 Sn=1470
    n/2[2(30)+(n-1)4]=1470
    n[30+2(n-1)]=1470
    2n^2+28n=1470
    n^2+14n-735=0
    n=21 or -35
    n must be positive so 21 months
  - |
    Sum = n/2 (2 × 30 + (n − 1) × 4)
    n(2n + 28) = 1470
    n² + 14n − 735 = 0
    (n − 21)(n + 35) = 0
    She has saved £1470 after 21 months
  - |
    0.5n(60+4n-4)=1470
    2n^2+28n-1470=0
    n=21,-35
    n=21
  - |
    2n² + 28n − 1470 = 0
    n = (−28 + 112) : 4 = 21
    21 Monate
  wrong:
  - |
    n/2 (30 + 4(n - 1)) = 1470 ✗
    4n² + 26n - 2940 = 0
    n = 24.05
  - |
    n/2 (60 + 4(n - 1)) = 1470
    4n² + 56n = 1470 ✗
    n = 13.4
  - |
    n/2 (60 + 5(n - 1)) = 1470 ✗
    n² + 11n - 588 = 0
    n = 19.4
age-17/07-braking:
  right:
  - |
    a) 90 km/h = 25 m/s
    v² = u² + 2as
    0 = 625 + 140a
    a = -4.46
    so deceleration is 4.46 ms^-2
    b) F = ma = 1200 x 4.464 = 5357
    5360 N (3sf)
  - |
    a) u = 90000/3600 = 25
    s = (u+v)t/2
    70 = 12.5t
    t = 5.6 s
    deceleration = 25/5.6 = 4.46 m/s^2
    b) KE = 1/2 × 1200 × 25² = 375000 J
    F = 375000/70 = 5360 N
  - |
    a) v = 90 : 3,6 = 25 m/s
    a = v²/(2s) = 625/140 ≈ 4,46 m/s²
    b) F = m · a = 1200 kg · 4,464 m/s² ≈ 5,36 kN
  - |
    a) u = 25 m/s, v = 0, s = 70 m
    0 = 25² + 2 × 70a
    a = −4.464
    The deceleration is 4.46 m/s²
    b) F = 1200 × 4.464 = 5360 N (3 s.f.)
  - |
    a) 90/3.6=25 m/s
    25*25/(2*70)=4.46 m/s^2
    b) 0.5*1200*25^2/70=5360 N
  - |
    a) 25 m/s
    a = 625 : 140 ≈ 4,46 m/s²
    b) F = 1200 · 4,464 ≈ 5360 Newton
  wrong:
  - |
    a) 0 = 90² + 2a × 70 ✗
    a = -57.86
    deceleration = 57.9 m/s²
    b) F = 1200 × 57.86 = 69400 N
  - |
    a) u = 25 m/s
    25²/(2 × 70) = 4.46 m/s²
    b) F = 1200 × 4.464 = 5360 kg ✗
  - |
    a) u = 25 m/s
    0 = 25 + 2a(70) ✗
    a = -0.1786
    deceleration 0.179 m/s²
    b) F = 1200 × 0.1786 = 214 N
  - |
    a) u = 25 m/s
    0 = 625 - 140a
    a = 5.46 m/s² ✗
    b) F = 1200 × 5.46 = 6550 N
  - |
    a) 625/140 = 4.46 m/s²
    b) F = 600 × 4.464 = 2680 N ✗
  - |
    a) 0 = 90^2 + 2 x a x 70 ✗
    a = -8100/140 = -57.9
    deceleration = 57.9 m/s^2
    b) F = 1200 x 57.9 = 69500 N
age-17/08-seeds:
  right:
  - |
    a) p = 0.15, q = 0.85
    12!/(2!10!) p^2 q^10 = 0.292
    b) 1 - (q^12 + 12pq^11) = 55.7%
  - |
    a) B(12; 0,15; 2) ≈ 0,292
    b) Gegenereignis: P(X ≤ 1) = 0,4435
    P(X ≥ 2) = 1 - 0,4435 ≈ 0,557
  - |
    a) P(X = 2) ≈ 0,292 (GTR)
    b) P(X ≥ 2) = P(2 ≤ X ≤ 12) ≈ 0,557
  - |
    a) 12c2*.15^2*.85^10=.292
    b) 1-.85^12-12*.15*.85^11=.557
  - |
    a) X ~ B(12, 0.15), so P(X = 2) = 66 × 0.15² × 0.85¹⁰ = 0.292
    b) P(X ≥ 2) = 1 − P(X = 0) − P(X = 1) = 1 − 0.1422 − 0.3012 = 0.557
  - |
    a) 12C2*0.0225*0.85^10=0.292
    b) P(X<2)=0.4435
    1-0.4435=0.557
  - |
    a) 66 · 0,15² · 0,85^10 ≈ 0,292
    b) P(X > 1) ≈ 0,557
  wrong:
  - |
    a) P(X = 2) = 0.15² × 0.85^10 ✗
    = 0.00443
    b) 1 - P(X ≤ 1) = 0.557
  - |
    a) P(X = 2) = 0.292
    b) P(X ≥ 2) = 1 - P(X ≤ 2) ✗
    = 1 - 0.7358
    = 0.264
  - |
    a) P(X = 2) = 6 × 0.15² × 0.85^10 ✗
    = 0.0266
    b) 1 - 0.4435 = 0.557
  - |
    a) P(X = 2) = 0.292
    b) P(X ≥ 2) = 0.1422 + 0.3012 ✗
    = 0.443
age-17/09-bags-of-flour:
  right:
  - |
    a) W ~ N(505, 4^2)
    P(W < 500) = 0.105649... = 0.106
    b) Expected = 2000 × 0.105649 = 211.3 (211 to the nearest bag)
  - |
    a) P(X < 500) = P(Z < −1.25) = 1 − Φ(1.25) = 0.106
    b) Expected number = 2000 × 0.106 = 212
  - |
    a) z=-5/4
    P=0.10565=0.106
    b) 0.10565*2000=211.3
  - |
    a) Φ((500 − 505)/4) ≈ 0,106
    b) etwa 2000 · 0,1056 ≈ 211
  wrong:
  - |
    a) z = (500 - 505)/16 = -0.3125 ✗
    P(Z < -0.3125) = 0.377
    b) 0.377 × 2000 = 754
  - |
    a) z = (500 - 505)/4 = -1.25
    P(X < 500) = 1 - 0.8944 = 0.0156 ✗
    b) 2000 × 0.0156 = 31
  - |
    a) P(X < 500) = P(Z < 1.25) ✗
    = 0.894
    b) 2000 × 0.894 = 1788
  - |
    a) P(X < 500) = 0.106
    b) 2000 × 0.106 = 112 ✗
  - |
    a) z = (500-505)/16 = -0.3125 ✗
    P = 0.377
    b) 2000 × 0.377 = 754
age-17/10-vectors:
  right:
  - |
    a) 2i + 3j + 6k
    b) AB = √49 = 7
    AC = √(1 + 4 + 4) = 3
    BC = √(1 + 25 + 16) = √42
    cos A = (49 + 9 - 42)/(2×7×3) = 8/21
    angle BAC = 67.6
  - |
    a) vector AB is (2, 3, 6)
    b) cos(angle) = a.b/|a||b|
    (2,3,6).(1,-2,2) = 8
    8/(7*3) = 0.38095
    angle = 67.6 deg
  - |
    a) AB = (3 - 1 | 5 - 2 | 5 + 1) = (2 | 3 | 6)
    b) cos(α) = 8/(7·3) ≈ 0,381
    Der Winkel beträgt 67,6°.
  - |
    a) AB = (2|3|6)
    b) AC = (1|-2|2)
    AB ∘ AC = 8
    cos φ = 8/21
    φ ≈ 67,6°
  - |
    a) AB = OB − OA = (2, 3, 6)
    b) AC = (1, −2, 2)
    cos θ = (2 − 6 + 12)/(√(4 + 9 + 36) × √(1 + 4 + 4))
    cos θ = 8/21
    θ = 67.6° (1 d.p.)
  - |
    a) AB = (3 − 1)i + (5 − 2)j + (5 + 1)k = 2i + 3j + 6k
    b) AC = i − 2j + 2k
    cos θ = 8/(√49 × √9) = 8/21
    Angle BAC = 67.6°
  - |
    a) B-A=(2,3,6)
    b) C-A=(1,-2,2)
    (2-6+12)/(7*3)=0.381
    67.6°
  - |
    a) AB = (2; 3; 6)
    b) cos γ = 8/21
    γ ≈ 67,6°
  wrong:
  - |
    a) AB = (2, 3, 6)
    b) AB·AC = 2 - 6 + 12 = 8
    sin θ = 8/21 ✗
    θ = 22.4°
  - |
    a) AB = (2, 3, 7) ✗
    b) AC = (1, -2, 2)
    cos θ = 10/(3√62)
    θ = 65.0°
  - |
    a) AB = (2, 3, 6)
    b) cos θ = 8/7 × 1/9 ✗
    θ = 82.7°
  - |
    a) (2,3,6)
    b) AC = (1,-2,2)
    dot product = 2 + 6 + 12 = 20 ✗
    cos(BAC) = 20/(7*3)
    BAC = 17.8°
