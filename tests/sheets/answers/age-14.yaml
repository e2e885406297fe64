# Model-written and model-labelled, and no measure of accuracy. ✗ ends the line that is at fault.
age-14/01-sale-price:
  right:
  - |
    70 % ≙ 84
    1 % ≙ 1,20
    100 % ≙ 120
    Er kostete 120 Pfund.
  - |
    7/10 = 84
    1/10 = 12
    10/10 = 120
    £120
  - |
    70% = £84 (÷70)
    1% = £1.20 (×100)
    100% = £120
  - |
    new price = old price × 0.7
    old price = 84 ÷ 0.7
    old price = £120
  - |
    After 30% off, 70% is left
    £84 ÷ 70 = £1.20
    £1.20 × 100 = £120
  - |
    c*0.7=84
    c=84/0.7
    c=£120
  - |
    Rabatt 30 %, also bleiben 70 %
    84 : 0,7 = 120
    Vorher: £120
  wrong:
  - |
    30% of 84 = 25.20
    84 + 25.20 = £109.20 ✗
  - |
    84 × 130/100 = £109.20 ✗
  - |
    0.7p = 84
    p = 84 × 0.7 ✗
    p = £58.80
age-14/02-without-a-calculator:
  right:
  - |
    a) 9/4 - 5/6 × 9/10
    9/4 - 45/60
    9/4 - 3/4
    3/2
    b) 3.2×4=12.8, 10^5×10^-2=10^3
    answer 1.28×10^4
  - |
    a) 5/6 ÷ 2/3 = (5×3)/(6×2) = 5/4
    5/4 × 3/5 = 3/4 (the 5s cancel)
    2 1/4 − 3/4 = 1 1/2
    b) 3.2 × 4 = 12.8 and 10^5 × 10^-2 = 10^3
    so 12.8 × 10^3
    in standard form 1.28 × 10^4
  - |
    a) (5/6)/(2/3) = 5/4
    (5/4)*(3/5) = 3/4
    9/4 - 3/4 = 3/2
    b) 3.2e5 * 4e-2 = 12800
    1.28*10^4
  - |
    a) 5/6 × 3/2 = 5/4
    5/4 × 3/5 = 15/20
    45/20 − 15/20 = 30/20 = 3/2
    b) 10^5 × 10^−2 = 1000
    12.8 × 1000 = 12800
    = 1.28 × 10^4
  - |
    a) 2 1/4-3/4=1 1/2
    b) 12.8*10^3=1.28*10^4
  - |
    a) 9/4 − (5/6 · 3/2) · 3/5
    = 9/4 − 3/4
    = 3/2
    b) = 12,8 · 10^(5−2) = 1,28 · 10^4
  wrong:
  - |
    a) 9/4 - 5/4 × 3/5
    = 9/4 - 25/12 ✗
    = 1/6
    b) 1.28 × 10^4
  - |
    a) 9/4 - 3/4 = 3/2
    b) 12.8 × 10^3
    = 128 × 10^2 ✗
  - |
    a) 9/4 - 15/12 x 3/5
    = 9/4 - 9/12
    = 27/12 - 9/12
    = 18/12 = 3/2
    b) (3.2 x 4) x (10^5 x 10^-2)
    = 12.8 x 10^3
age-14/03-mixing-paint:
  right:
  - |
    a) 18/42 = 3/7 so 3:7
    b) yellow is 70%
    70% of 25 litres = 17.5 litres
  - |
    a) The ratio is 3:7
    b) 10 litres needs 7 litres yellow
    5 litres needs 3.5
    25 litres needs 5 × 3.5 = 17.5 litres
  - |
    a) ÷2 gives 9:21
    ÷3 gives 3:7
    b) there are 10 parts
    one part = 2.5 litres
    yellow = 7 × 2.5 = 17.5 litres
  - |
    a) 18:42
    9:21
    3:7
    b) yellow = 7/10 of the mix
    25 ÷ 10 × 7 = 17.5 litres
  - |
    a) Divide by 6 to get 3:7
    b) 3 + 7 = 10
    25 ÷ 10 = 2.5
    Yellow = 2.5 × 7 = 17.5 litres
  - |
    a) 18:42=6:14=3:7
    b) 25/60*42=17.5 litres
  - |
    a) 3 zu 7
    b) 25 · 0,7 = 17,5 Liter
  - |
    a) 18:42 divide both by 6
    3:7
    b) 3+7=10
    25/10=2.5
    2.5x7=17.5 litres of yellow
  wrong:
  - |
    a) 18:42 = 4:7 ✗
    b) 25 × 0.7 = 17.5 litres
  - |
    a) 3:7
    b) 25 ÷ 3 × 7 = 58.3 litres ✗
  - |
    a) 3:7
    b) 25 ÷ 7 = 3.57 ✗
    3.57 x 3 = 10.71 litres
  - |
    a) 18:42
    = 3:8 ✗
    b) 3 + 8 = 11
    25 ÷ 11 = 2.273
    2.273 × 8 = 18.2 litres
age-14/04-cinema-tickets:
  right:
  - |
    I: 2e + 3k = 36
    II: 3e + k = 33
    k = 33 - 3e
    2e + 3(33 - 3e) = 36
    -7e = -63
    e = 9
    k = 33 - 27 = 6
    Erwachsene zahlen 9 £, Kinder 6 £.
  - |
    3 adults + 1 child = 33
    9 adults + 3 children = 99
    7 adults = 99 - 36 = 63
    1 adult = £9
    1 child = 33 - 27 = £6
  - |
    let a = cost of adult and c = cost of child
    2a+3c=36 ①
    3a+c=33 ②
    ②×3 9a+3c=99 ③
    ③-① 7a=63
    a=9
    sub into ② 27+c=33
    c=6
    Adult = £9 Child = £6
  - |
    Let x be the adult price and y the child price
    2x + 3y = 36
    3x + y = 33
    From the second, y = 33 − 3x
    2x + 3(33 − 3x) = 36
    −7x = −63
    x = 9 and y = 6
    An adult is £9 and a child is £6
  - |
    2a+3k=36
    3a+k=33
    9a+3k=99
    7a=63
    a=£9
    27+k=33
    k=£6
  - |
    2e + 3k = 36
    3e + k = 33
    Einsetzen: 2e + 99 − 9e = 36
    e = 9
    k = 6
    Erwachsene zahlen £9 und Kinder £6.
  wrong:
  - |
    2a + 3c = 33 ✗
    3a + c = 33
    7a = 66
    a = £9.43
    c = £4.71
  - |
    2a + 3c = 36
    3a + c = 33
    6a + 9c = 108
    6a + 2c = 33 ✗
    7c = 75
    c = £10.71
    a = £1.93
  - |
    2a + 3c = 36
    3a + c = 33
    7a = 63
    a = 9
    c = 33 - 27 = 5 ✗
    adult £9, child £5
age-14/05-lawn:
  right:
  - |
    Let the width be x m
    x(x + 3) = 54
    x² + 3x − 54 = 0
    (x − 6)(x + 9) = 0
    x = 6 as x > 0
    The width is 6 m
  - |
    (w+3)w=54
    w^2+3w-54=0
    w=(-3+sqrt225)/2=6
    6m
  - |
    x² + 3x − 54 = 0
    (x + 9)·(x − 6) = 0
    x = 6
    Antwort: 6 m
  wrong:
  - |
    w + w + 3 + w + w + 3 = 54 ✗
    4w + 6 = 54
    4w = 48
    w = 12 m
  - |
    w(w - 3) = 54 ✗
    w² - 3w - 54 = 0
    (w - 9)(w + 6) = 0
    width = 9 m
  - |
    x(x + 3) = 54
    x² + 3x - 54 = 0
    x = (3 + 15)/2 ✗
    x = 9 m
  - |
    x² = 54 - 3 ✗
    x = 7.14 m
age-14/06-fish-tank:
  right:
  - |
    a) 40cm = 0.4m, 60cm = 0.6m
    1.2 × 0.4 = 0.48
    0.48 × 0.6 = 0.288 m³
    ×1000 = 288 litres
    b) 288 ÷ 8 = 36 so 36 minutes
  - |
    a) 1.2 m = 120 cm
    V = 120 × 40 × 60 = 288000 cm³ = 288 litres
    b) Time = 288 ÷ 8 = 36 minutes
  - |
    a) 0.4x0.6=0.24
    0.24x1.2=0.288m^3
    =288 litres
    b) 288/8=36 minutes
  - |
    a) 12 · 4 · 6 = 288 Liter
    b) 288 : 8 = 36
    Das Füllen dauert 36 min.
  wrong:
  - |
    a) 120 x 40 x 60 = 288000
    = 288 litres
    b) 288 x 8 = 2304 minutes ✗
  - |
    a) 1.2 × 40 × 60 = 2880 cm³ ✗
    = 2.88 litres
    b) 2.88 ÷ 8 = 0.36 minutes
  - |
    a) 120 × 40 × 60 = 288000 cm³
    = 288000 litres ✗
    b) 288000 ÷ 8 = 36000 minutes
  - |
    a) 120 × 40 × 60 ÷ 1000 = 288 litres
    b) 288 ÷ 8 = 26 minutes ✗
  - |
    a) 1.2 x 40 x 60 = 2880 ✗
    2880/1000 = 2.88 litres
    b) 2.88/8 = 0.36 minutes
  - |
    a) V = 120 × 40 × 60 = 288,000 cm³
    288,000 ÷ 100 = 2880 litres ✗
    b) 2880 ÷ 8 = 360 minutes
    = 6 hours
age-14/07-ladder:
  right:
  - |
    a) x² = 5.5² − 1.8² = 27.01
    x = 5.1971...
    It reaches 5.2 m up the wall
    b) sin C = 1.8/5.5
    C = 19.1°
    90 - 19.1 = 70.9°
  - |
    a) wall = sqrt(30.25 - 3.24) = sqrt(27.01) = 5.2m
    b) opp/hyp = 5.197/5.5 = 0.9449
    sin^-1(0.9449) = 70.9°
    The angle is 70.9°
  - |
    a) hypotenuse = 5.5
    h² = 5.5² − 1.8²
    h = √27.01 = 5.19711
    h = 5.2 m
    b) cos A = A/H = 1.8/5.5
    A = 70.9°
  - |
    a) 5.5^2-1.8^2=27.01
    root 27.01=5.2m
    b) 5.197/1.8=2.887
    tan^-1(2.887)=70.9°
  - |
    a) 1.8² + BC² = 5.5²
    BC² = 30.25 − 3.24
    BC = 5.197
    BC = 5.2 m
    b) cos BAC = 1.8/5.5
    BAC = 70.9°
  - |
    a) x^2=5.5^2-1.8^2
    x=5.2m
    b) tan y=5.197/1.8
    y=70.9°
  - |
    a) a = √(30,25 − 3,24) ≈ 5,2 m
    b) α = arccos(1,8/5,5) ≈ 70,9°
  wrong:
  - |
    a) BC² = 30.25 - 3.24 = 33.49 ✗
    BC = 5.8 m
    b) cos A = 1.8/5.5
    A = 70.9°
  - |
    a) BC = √27.01 = 5.2 m
    b) cos A = 1.8/5.2 ✗
    A = 69.7°
age-14/08-test-scores:
  right:
  - |
    a) 6,7,9,12,12,13,15,18
    (8+1)/2 = 4.5th value
    median = 12
    b) add them all up = 92
    divide by 8 = 11.5
    c) 12 × 9 = 108
    108 − 92 = 16 marks
  - |
    a) 6, 7, 9, 12, 12, 13, 15, 18
    (12 + 12) ÷ 2 = 12
    b) The marks add up to 92
    92 ÷ 8 = 11.5
    c) 12 × 9 = 108
    108 − 92 = 16 marks
  - |
    a) median 12
    b) mean 11.5
    c) (92+y)/9=12
    y=16
  - |
    a) 12
    b) 92 : 8 = 11,5
    c) neue Summe: 108
    108 − 92 = 16
  wrong:
  - |
    a) (9 + 12)/2 = 10.5 ✗
    b) 92 ÷ 8 = 11.5
    c) 108 - 92 = 16
  - |
    a) 12
    b) 12+7+15+9+12+18+6+13 = 96 ✗
    96 ÷ 8 = 12
    c) 9 x 12 = 108
    108 - 96 = 12
  - |
    a) median = 13 ✗
    b) 92/8 = 11.5
    c) 108 - 92 = 16
  - |
    a) 12
    b) 92/8 = 11.5
    c) 10 × 12 - 92 = 28 ✗
age-14/09-two-counters:
  right:
  - |
    P(RR) = 5/8 × 4/7 = 5/14
    P(BB) = 3/8 × 2/7 = 3/28
    P(RR or BB) = 10/28 + 3/28 = 13/28
  - |
    5/8x4/7+3/8x2/7=20/56+6/56=26/56
  - |
    rot-rot: 5/14
    blau-blau: 3/28
    P = 13/28 ≈ 0,464
  - |
    RR 5/8 x 4/7 = 20/56
    BB 3/8 x 2/7 = 6/56
    add them 26/56 = 13/28
  wrong:
  - |
    P(same) = 5/8 x 5/8 + 3/8 x 3/8 ✗
    = 25/64 + 9/64
    = 34/64
  - |
    P(RR) = 5/8 × 4/8 = 20/64 ✗
    P(BB) = 3/8 × 2/7 = 6/56
    P(same) = 20/64 + 6/56 = 47/112
  - |
    P(RR) = 5/8 + 4/7 = 67/56 ✗
    P(BB) = 3/8 × 2/7 = 6/56
    total = 73/56
  - |
    P(same) = 5/8 × 3/7 + 3/8 × 5/7 ✗
    = 30/56
  - |
    P(RR) = 5/8 × 4/7 = 20/56
    P(BB) = 3/8 × 2/7 = 6/56
    20/56 + 6/56 = 28/56 ✗
  - |
    red and red = 5/8 x 5/8 = 25/64 ✗
    blue and blue = 3/8 x 3/8 = 9/64
    25/64 + 9/64 = 34/64
age-14/10-straight-line:
  right:
  - |
    a) Gradient = (8 + 1) ÷ (4 − 1) = 3
    −1 = 3 × 1 + c, so c = −4
    y = 3x − 4
    b) graph attached
  - |
    a) m=3
    y+1=3x-3
    y=3x-4
    b) photo
  - |
    a) m = 9/3 = 3
    b = 8 − 12 = −4
    y = 3x − 4
    b) Bild
  wrong:
  - |
    a) m = (8 - 1)/(4 - 1) = 7/3 ✗
    -1 = 7/3 + c
    c = -10/3
    y = 7/3 x - 10/3
    b) see photo
  - |
    a) m = (8 + 1)/(4 - 1) = 3
    y - 8 = 3(x - 4)
    y - 8 = 3x - 4 ✗
    y = 3x + 4
    b) photo
  - |
    a) gradient = (8 - -1)/(1 - 4) = -3 ✗
    8 = -12 + c
    c = 20
    y = -3x + 20
    b) photo
  - |
    a) m = 9/3 = 3
    y + 1 = 3(x + 1) ✗
    y = 3x + 2
    b) photo
  - |
    a) m = 9/5 ✗
    -1 = 9/5 + c
    c = -14/5
    y = 1.8x - 2.8
    b) photo
  - |
    a) m = 3
    8 = 12 + c
    c = -3 ✗
    y = 3x - 3
    b) photo
