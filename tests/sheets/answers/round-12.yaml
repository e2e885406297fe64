# Those answers of an independent author that were missed on their first run. ✗ ends the line at fault.
age-14/03-mixing-paint:
  right:
  - |
    a) 18:42 divide both by 6
    3:7
    b) 3+7=10
    25/10=2.5
    2.5x7=17.5 litres of yellow
  wrong:
  - |
    a) 3:7
    b) 25 ÷ 7 = 3.57 ✗
    3.57 x 3 = 10.71 litres
age-14/06-fish-tank:
  wrong:
  - |
    a) 1.2 x 40 x 60 = 2880 ✗
    2880/1000 = 2.88 litres
    b) 2.88/8 = 0.36 minutes
age-14/09-two-counters:
  right:
  - |
    RR 5/8 x 4/7 = 20/56
    BB 3/8 x 2/7 = 6/56
    add them 26/56 = 13/28
  wrong:
  - |
    red and red = 5/8 x 5/8 = 25/64 ✗
    blue and blue = 3/8 x 3/8 = 9/64
    25/64 + 9/64 = 34/64
age-17/07-braking:
  wrong:
  - |
    a) 0 = 90^2 + 2 x a x 70 ✗
    a = -8100/140 = -57.9
    deceleration = 57.9 m/s^2
    b) F = 1200 x 57.9 = 69500 N
age-17/09-bags-of-flour:
  wrong:
  - |
    a) z = (500-505)/16 = -0.3125 ✗
    P = 0.377
    b) 2000 × 0.377 = 754
age-17/10-vectors:
  wrong:
  - |
    a) (2,3,6)
    b) AC = (1,-2,2)
    dot product = 2 + 6 + 12 = 20 ✗
    cos(BAC) = 20/(7*3)
    BAC = 17.8°
first-year/05-inverse:
  wrong:
  - |
    a) |A| = 1(-1) + 2(-1) = -3 ✗
    b) adj A = [-1 2 2; 1 -1 -1; -1 2 1]
    A^-1 = -1/3 [-1 2 2; 1 -1 -1; -1 2 1]
first-year/07-triangle-in-space:
  wrong:
  - |
    a) axb = (2-3)i - (4+1)j + (6-1)k ✗
    = -i - 5j + 5k
    b) area = 0.5*sqrt(1+25+25) = sqrt(51)/2
first-year/09-pendulum:
  wrong:
  - |
    a) mean = 1.99 s
    b) variance = 0.0026/5 = 0.00052 ✗
    sd = 0.023 s
    c) g = 4pi^2 x 0.98/1.99^2 = 9.77 m/s^2
