# Those answers of an independent author that were missed on their first run. ✗ ends the line at fault.
age-14/02-without-a-calculator:
  wrong:
  - |
    a) 9/4 - 15/12 x 3/5
    = 9/4 - 9/12
    = 27/12 - 9/12
    = 18/12 = 3/2
    b) (3.2 x 4) x (10^5 x 10^-2)
    = 12.8 x 10^3
age-14/06-fish-tank:
  wrong:
  - |
    a) V = 120 × 40 × 60 = 288,000 cm³
    288,000 ÷ 100 = 2880 litres ✗
    b) 2880 ÷ 8 = 360 minutes
    = 6 hours
age-17/01-surds:
  right:
  - |
    7 + sqrt5 = (a + b sqrt5)(3 + sqrt5)
    3a + 5b = 7
    a + 3b = 1
    4b = -4
    b = -1, a = 4
    answer: 4 - sqrt5
first-year/03-second-order:
  right:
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
    (m - 3)(m + 2) = 0
    m = 3, m = -2
    y = C e^(3x) + D e^(-2x)
first-year/04-elimination:
  wrong:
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
first-year/07-triangle-in-space:
  wrong:
  - |
    a) a x b = (5, -5, 5)
    b) Area = |a x b| ✗
    = sqrt(75)
    = 5 sqrt(3)
