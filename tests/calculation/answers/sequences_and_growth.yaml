- question: £2000 is invested at 4% compound interest a year. After how many whole years is it first worth more than £3000?
  answer: 11 years
  answers: |
    100 ⏎ 2000 × 1.04^n > 3000 ⏎ 1.04^n > 1.5 ⏎ n > ln 1.5 / ln 1.04 ⏎ n > 10.34 ⏎ n = 11 years
    100 ⏎ 2000 x 1.04^10 = 2960.49 ⏎ 2000 x 1.04^11 = 3078.91 ⏎ so 11 years
    100 ⏎ 2000(1.04)^t = 3000 ⏎ t = log 1.5/log 1.04 = 10.3 ⏎ It takes 11 years.
    50 wrong_setup ⏎ 4% of 2000 = 80 ⏎ 1000/80 = 12.5 ⏎ ✗ 13 years
- question: A sequence begins 7, 11, 15, 19. Find the nth term and the 50th term.
  answer: [4n + 3, 203]
  answers: |
    100 ⏎ goes up by 4 ⏎ 7 - 4 = 3 ⏎ nth term = 4n + 3 ⏎ 50th term = 4 × 50 + 3 = 203
    100 ⏎ a = 7, d = 4 ⏎ u_n = a + (n-1)d = 7 + 4(n - 1) = 4n + 3 ⏎ u_50 = 4(50) + 3 = 203
    100 ⏎ 4n+3 ⏎ when n = 50, 4n + 3 = 203
    50 wrong_setup ⏎ ✗ nth term = 4n + 7 ⏎ 4 x 50 + 7 = 207
    75 wrong_step ⏎ 4n + 3 ⏎ ✗ 4 × 50 + 3 = 212
- question: A sample of 40 mg decays with half-life 6 hours. How long until 7 mg remain?
  answer: time = 6 ln(40/7)/ln 2 hours
  answers: |
    100 ⏎ m = 40e^(-kt) ⏎ k = ln2/6 = 0.1155 ⏎ 7 = 40e^(-0.1155t) ⏎ ln(0.175) = -0.1155t ⏎ t = 15.09 hours
    100 ⏎ 40 × 0.5^(t/6) = 7 ⏎ t/6 = log(0.175)/log(0.5) = 2.515 ⏎ t = 15.1 h
    100 ⏎ n = log_2(40/7) = 2.5146 half lives ⏎ 2.5146 × 6 = 15.09 h = 15 h 5 min
    50 wrong_setup ⏎ 20/6 = 3.33 mg per hour ⏎ 33/3.33 = 9.9 hours
- question: The third term of a geometric series is 18 and the sixth is 486. Find the sum of the first 8 terms.
  unknowns: {first term: 2, ratio: 3}
  answer: 6560
  answers: |
    100 ⏎ ar² = 18 ⏎ ar^5 = 486 ⏎ r³ = 27 ⏎ r = 3, a = 2 ⏎ S_8 = a(r^8 - 1)/(r - 1) = 2(6561 - 1)/2 = 6560
    100 ⏎ r^3 = 486/18 = 27 so r = 3 ⏎ a = 18/9 = 2 ⏎ 2 + 6 + 18 + 54 + 162 + 486 + 1458 + 4374 = 6560
    75 wrong_step ⏎ r³ = 486/18 = 27 ⏎ ✗ r = 9 ⏎ a = 18/81 = 2/9 ⏎ S8 = (2/9)(9^8 - 1)/8 = 1195742.2
    50 wrong_setup ⏎ r = 3, a = 2 ⏎ ✗ S = 2 × 3^7 = 4374
- question: A car worth £12,000 loses 15% of its value each year. What is it worth after 3 years?
  answer: £7369.50
  answers: |
    100 ⏎ 12,000 × 0.85³ = £7,369.50
    100 ⏎ Year 1: 12000 - 1800 = 10200 ⏎ Year 2: 10200 - 1530 = 8670 ⏎ Year 3: 8670 - 1300.50 = 7369.50 ⏎ It's worth £7369.50 after 3 years
    100 ⏎ multiplier = 1 - 0.15 = 0.85 ⏎ 0.85^3 = 0.614 ⏎ 0.614 x 12000 = £7368
    100 ⏎ V = P(1 - r/100)^n ⏎ V = 12000(1 - 15/100)^3 ⏎ V = £7369.5
    50 wrong_setup ⏎ 15% of 12000 = 1800 ⏎ 1800 x 3 = 5400 ⏎ 12000 - 5400 = £6600
    50 ⏎ 12000 x 0.85^2 = £8670
    0 no_progress ⏎ I don't know
- question: An arithmetic series has first term 5 and common difference 3. How many terms add up to 440?
  given: [a = 5, d = 3]
  answer: n = 16
  answers: |
    100 ⏎ Sn = n/2 (2a + (n - 1)d) ⏎ 440 = n/2 (10 + 3(n - 1)) ⏎ 880 = n(3n + 7) ⏎ 3n² + 7n - 880 = 0 ⏎ n = (-7 ± √10609)/6 ⏎ n = 16 or n = -55/3 ⏎ n must be a positive integer, so n = 16
    100 ⏎ n(7 + 3n)/2 = 440 ⏎ (3n + 55)(n - 16) = 0 ⏎ 16 terms
    50 wrong_setup ⏎ ✗ 5 + 3(n - 1) = 440 ⏎ 3n = 438 ⏎ n = 146
- question: Ein Kapital von 5000 € wird 4 Jahre mit 2,5 % verzinst. Wie hoch sind die Zinsen insgesamt (mit Zinseszins)?
  unknowns: {Endkapital: 5000 · 1.025^4 €}
  answer: Zinsen = (5000 · 1.025^4 - 5000) €
  answers: |
    100 ⏎ K_4 = K_0 · q^4 ⏎ K_4 = 5000 € · 1,025^4 ≈ 5519,06 € ⏎ Z = 5519,06 € - 5000 € = 519,06 €
    100 ⏎ 5.000 * 1,025⁴ = 5.519,06 ⏎ Die Zinsen betragen insgesamt 519,06 €.
    50 unfinished ⏎ 5000 · 1,025^4 = 5519,06 €
    50 wrong_setup ⏎ 5000 · 0,025 = 125 ⏎ 125 · 4 = 500 €
- question: A population grows as P = 200e^(kt). After 5 years it is 350. Find the population after 12 years, to the nearest whole number.
  given: P = 200 e^(k t)
  answer: 200 * 1.75^(12/5)
  accuracy: 0dp
  answers: |
    100 ⏎ 350 = 200e^(5k) ⏎ e^(5k) = 1.75 ⏎ k = ln(1.75)/5 = 0.1119 ⏎ P = 200e^(0.1119 × 12) = 766
    100 ⏎ k = 0.112 ⏎ P(12) = 200e^1.344 = 766.9 ≈ 767
    90 rounding ⏎ 200 × 1.75^2.4 = 766.16
    50 wrong_setup ⏎ 150/5 = 30 per year ⏎ 200 + 12 x 30 = 560
- question: Tea at 90°C cools in a room at 20°C. After 5 minutes it is 70°C. When will it be 40°C?
  answer: time = 5 ln(3.5)/ln(1.4) minutes
  answers: |
    100 ⏎ dT/dt = -k(T - 20) ⏎ T = 20 + 70e^(-kt) ⏎ 70 = 20 + 70e^(-5k) ⏎ k = -ln(5/7)/5 = 0.0673 ⏎ 40 = 20 + 70e^(-0.0673t) ⏎ t = ln(3.5)/0.0673 = 18.6 minutes
    100 ⏎ difference: 70 → 50 in 5 min ⏎ (5/7)^n = 2/7 ⏎ n = 3.723 ⏎ t = 5n = 18.6 min
    50 wrong_setup ⏎ ✗ T = 90e^(-kt) ⏎ k = ln(9/7)/5 = 0.0503 ⏎ t = ln(9/4)/0.0503 = 16.1 min
- question: Find the sum of all multiples of 7 between 100 and 300.
  answer: 5586
  answers: |
    100 ⏎ first = 105, last = 294 ⏎ 294 = 105 + 7(n - 1) ⏎ n = 28 ⏎ S = 28/2 × (105 + 294) = 14 × 399 = 5586
    100 ⏎ 7(15 + 16 + ... + 42) ⏎ = 7 × (903 - 105) ⏎ = 5586
    100 ⏎ \sum_{k=15}^{42} 7k = 5586
    50 wrong_setup ⏎ ✗ n = (294 - 105)/7 = 27 ⏎ S = 27/2 × 399 = 5386.5
- question: A ball is dropped from 10 m and rebounds to 60% of its height each time. Find the total distance it travels.
  answer: distance = 40 m
  answers: |
    100 ⏎ a = 6, r = 0.6 ⏎ S∞ = a/(1 - r) = 6/0.4 = 15 ⏎ total = 10 + 2 × 15 = 40 m
    100 ⏎ down: 10/(1 - 0.6) = 25m ⏎ up: 25 - 10 = 15m ⏎ 25m + 15m = 40m
    50 ⏎ S = 10/(1 - 0.6) = 25 m
- question: A savings plan pays in £100 in the first month and £15 more each month. After how many months does the total first pass £5000?
  answer: 21 months
  answers: |
    100 ⏎ n/2(200 + 15(n - 1)) > 5000 ⏎ 15n² + 185n - 10000 > 0 ⏎ n = 20.38 or n = -32.7 ⏎ n can't be negative, so 21 months
    100 ⏎ S_20 = 10(200 + 285) = 4850 ⏎ S_21 = 4850 + 400 = 5250 > 5000 ⏎ 21 months
    50 wrong_setup ⏎ ✗ 100 + 15(n - 1) = 5000 ⏎ n = 327.7 ⏎ 328 months
- question: The sum to infinity of a geometric series is 24 and its first term is 6. Find the common ratio.
  answer: ratio = 3/4
  answers: |
    100 ⏎ a/(1 - r) = 24 ⏎ 6 = 24(1 - r) ⏎ 1 - r = 1/4 ⏎ r = 3/4
    100 ⏎ 24 = 6/(1-r) => 24 - 24r = 6 => r = 18/24 = 0.75
    75 wrong_step ⏎ 6/(1 - r) = 24 ⏎ ✗ 1 - r = 4 ⏎ r = -3
