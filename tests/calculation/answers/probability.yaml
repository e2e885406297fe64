- question: X ~ B(10, 0.3). Find P(X ≥ 2).
  given: X ~ B(10, 0.3)
  answer: P(X >= 2)
  answers: |
    100 ⏎ P(X ≥ 2) = 1 - P(X ≤ 1) ⏎ = 1 - 0.1493 ⏎ = 0.8507
    100 ⏎ P(X=0) = 0.7^10 = 0.0282 ⏎ P(X=1) = 10C1 × 0.3 × 0.7^9 = 0.1211 ⏎ 1 - 0.0282 - 0.1211 = 0.851
    100 ⏎ 1 - binomcdf(10, 0.3, 1) = 85.1%
    50 wrong_setup ⏎ ✗ P(X ≥ 2) = 1 - P(X ≤ 2) = 1 - 0.3828 = 0.6172
    75 wrong_step ⏎ P(X<2) = 0.1493 ⏎ ✗ 1 - 0.1493 = 0.8607
- question: Masses are normally distributed with mean 60 g and standard deviation 6 g. Find the probability that a mass exceeds 68 g.
  given: X ~ N(60, 6^2)
  answer: P(X > 68)
  answers: |
    100 ⏎ z = (68 - 60)/6 = 1.33 ⏎ P(Z > 1.33) = 1 - Φ(1.33) = 1 - 0.9082 = 0.0918
    100 ⏎ X ~ N(60, 36) ⏎ P(X > 68) = P(Z > 4/3) = 0.0912
    50 ⏎ z = 8/6 = 1.33 ⏎ Φ(1.33) = 0.9082
    50 wrong_setup ⏎ ✗ z = (68-60)/36 = 0.22 ⏎ 1 - Φ(0.22) = 0.4129
- question: P(A) = 0.5, P(B) = 0.4 and P(A ∪ B) = 0.7. Find P(A|B).
  given: [P(A) = 0.5, P(B) = 0.4, P(A ∪ B) = 0.7]
  answer: P(A|B)
  answers: |
    100 ⏎ P(A∩B) = P(A) + P(B) - P(A∪B) = 0.5 + 0.4 - 0.7 = 0.2 ⏎ P(A|B) = P(A∩B)/P(B) = 0.2/0.4 = 1/2
    100 ⏎ P(A and B) = 0.9 - 0.7 = 0.2 ⏎ 0.2/0.4 = 0.5
    50 wrong_setup ⏎ P(A n B) = 0.2 ⏎ ✗ P(A|B) = 0.2/0.5 = 0.4
- question: A bag has 5 red and 3 blue counters. Two are taken without replacement. Find the probability that both are the same colour.
  answer: 13/28
  answers: |
    100 ⏎ P(RR) = 5/8 × 4/7 = 20/56 ⏎ P(BB) = 3/8 × 2/7 = 6/56 ⏎ P(same) = 26/56 = 13/28
    100 ⏎ (5C2 + 3C2)/8C2 = (10 + 3)/28 = 0.464
    100 ⏎ P(different colours) = 2 x 5/8 x 3/7 = 15/28 ⏎ P(same colour) = 1 - P(different colours) = 13/28
    50 wrong_setup ⏎ 5/8 × 5/8 + 3/8 × 3/8 = 34/64
    75 wrong_step ⏎ ✗ 20/56 + 6/56 = 26/112
- question: In how many ways can a committee of 3 women and 2 men be chosen from 7 women and 6 men?
  answer: 525
  answers: |
    100 ⏎ 7C3 = 35, 6C2 = 15 ⏎ 35 x 15 = 525 ways
    100 ⏎ $\binom{7}{3}\binom{6}{2} = 35 \cdot 15 = 525$
    100 ⏎ women: 7!/(3!4!) = 35 ⏎ men: C(6,2) = 15 ⏎ total = 525
    50 wrong_setup ⏎ 7P3 × 6P2 = 210 × 30 = 6300
    75 wrong_step ⏎ ✗ 7C3 = 21 ⏎ 6C2 = 15 ⏎ 21 × 15 = 315
- question: Scores are normal with mean 500 and standard deviation 80. What score is exceeded by only 10%?
  given: X ~ N(500, 80^2)
  answer: invnorm(0.9, 500, 80)
  answers: |
    100 ⏎ P(X > k) = 0.1 ⏎ P(Z < z) = 0.9 ⏎ z = 1.2816 ⏎ (k - 500)/80 = 1.2816 ⏎ k = 602.5
    100 ⏎ z = Φ^-1(0.9) = 1.28 ⏎ x = μ + zσ = 500 + 1.28 × 80 = 602.4
    50 wrong_setup ⏎ ✗ z = 1.645 ⏎ x = 500 + 1.645(80) = 631.6
- question: 2% of people have a disease. A test is positive for 95% of those who have it and 10% of those who do not. Find the probability that someone who tests positive has it.
  given: [P(D) = 0.02, P(T|D) = 0.95, "P(T|D') = 0.1"]
  answer: P(D|T)
  answers: |
    100 ⏎ P(T) = P(T|D)P(D) + P(T|D')P(D') ⏎ = 0.95 × 0.02 + 0.1 × 0.98 ⏎ = 0.117 ⏎ P(D|T) = 0.019/0.117 = 0.162
    100 ⏎ Out of 1000 people, 20 have it and 19 test positive. ⏎ 980 don't and 98 test positive. ⏎ 19/(19 + 98) = 19/117
    100 ⏎ P(+) = 0.019 + 0.098 = 0.117 ⏎ P(ill | +) = 0.019 / 0.117 ≈ 16.2%
    50 wrong_setup ⏎ ✗ P(T) = 0.95 + 0.1 = 1.05 ⏎ P(D|T) = 0.019/1.05 = 0.0181
    75 wrong_step ⏎ ✗ P(T) = 0.95×0.02 + 0.1×0.98 = 0.127 ⏎ P(D|T) = 0.019/0.127 = 0.1496
- question: A fair die is rolled 12 times. Find the probability of exactly two sixes.
  given: X ~ B(12, 1/6)
  answer: P(X = 2)
  accuracy: 3dp
  answers: |
    100 ⏎ Let X = number of sixes, X ~ B(12, 1/6) ⏎ P(X = 2) = 12C2 (1/6)^2 (5/6)^10 ⏎ = 66 × 0.0278 × 0.1615 ⏎ = 0.296
    100 ⏎ n = 12, p = 1/6, k = 2 ⏎ P(X=2) = (12 über 2) · (1/6)² · (5/6)^10 ≈ 0,296
    90 rounding ⏎ binompdf(12, 1/6, 2) = 0.2961
    50 wrong_setup ⏎ ✗ P(X=2) = (1/6)^2 × (5/6)^10 = 0.004
- question: Calls arrive at 3 an hour, as a Poisson process. Find the probability of more than one call in an hour.
  given: X ~ Po(3)
  answer: P(X > 1)
  answers: |
    100 ⏎ P(X > 1) = 1 - P(X = 0) - P(X = 1) = 1 - e^-3 - 3e^-3 = 1 - 4e^(-3) ≈ 0.801
    100 ⏎ λ = 3 ⏎ P(0) = e^-3 = 0.0498 ⏎ P(1) = 0.1494 ⏎ 1 - (0.0498 + 0.1494) = 0.8008
    50 wrong_setup ⏎ ✗ P(X > 1) = 1 - P(X = 0) = 0.950
- question: Heights are N(170, 8²) in cm. Find the proportion between 160 cm and 175 cm.
  given: X ~ N(170, 8^2)
  answer: P(160 < X < 175)
  answers: |
    100 ⏎ z1 = (160-170)/8 = -1.25 ⏎ z2 = (175-170)/8 = 0.625 ⏎ P(-1.25 < Z < 0.625) = Φ(0.625) - (1 - Φ(1.25)) = 0.7340 - 0.1056 = 0.6284
    100 ⏎ z = -1.25 → 0.1056 ⏎ z = 0.63 → 0.7357 ⏎ 0.7357 - 0.1056 = 0.6301 ⏎ about 63%
    100 ⏎ normalcdf(160, 175, 170, 8) = 0.628
    75 wrong_step ⏎ Φ(0.625) = 0.7340 ⏎ ✗ Φ(-1.25) = 0.8944 ⏎ 0.7340 - 0.8944 = -0.1604
- question: X takes the values 0, 1, 2, 3 with probabilities 0.1, 0.3, k and 0.2. Find E(X) and Var(X).
  unknowns: {k: 0.4}
  answer: [E(X) = 1.7, Var(X) = 0.81]
  answers: |
    100 ⏎ 0.1 + 0.3 + k + 0.2 = 1 so k = 0.4 ⏎ E(X) = 0(0.1) + 1(0.3) + 2(0.4) + 3(0.2) = 1.7 ⏎ E(X²) = 0.3 + 1.6 + 1.8 = 3.7 ⏎ Var(X) = E(X²) - E(X)² = 3.7 - 2.89 = 0.81
    100 ⏎ k = 1 - 0.6 = 0.4 ⏎ μ = 0.3 + 0.8 + 0.6 = 1.7 ⏎ σ² = 3.7 - 1.7² = 0.81
    100 ⏎ k=0.4 ⏎ E[X] = 1.7 ⏎ E[X^2] = 3.7 ⏎ Var[X] = 3.7 - 1.7^2 = 0.81
    50 wrong_setup ⏎ k = 0.4 ⏎ E(X) = 1.7 ⏎ ✗ Var(X) = 3.7 - 1.7 = 2
- question: Times are normal with standard deviation 4 minutes, and 15% exceed 30 minutes. Find the mean.
  given: X ~ N(μ, 16)
  answer: μ = (30 - 4 invnorm(0.85)) minutes
  answers: |
    100 ⏎ P(X > 30) = 0.15 ⏎ P(Z < (30 - μ)/4) = 0.85 ⏎ (30 - μ)/4 = 1.036 ⏎ μ = 30 - 4.144 = 25.9 minutes
    100 ⏎ z = invNorm(0.85) = 1.04 ⏎ mean = 30 - 1.04 x 4 = 25.84 min
    75 wrong_step ⏎ P(X > 30) = 0.15 ⏎ ✗ (30 - μ)/4 = -1.036 ⏎ μ = 34.1 minutes
- question: A spinner lands on red with probability 0.35. It is spun 240 times. How many times is it expected not to land on red?
  answer: 156
  answers: |
    100 ⏎ P(not red) = 1 - 0.35 = 0.65 ⏎ 0.65 × 240 = 156 times
    100 ⏎ 35% of 240 is 84, and 240 - 84 is 156.
    50 ⏎ 0.35 x 240 = 84
    0 no_progress ⏎ ✗ 155
    0 no_progress ⏎ 1 + 1 = 2
- question: In a class of 30, 18 study French, 15 study German and 5 study neither. Find the probability that a student who studies French also studies German.
  answer: 4/9
  answers: |
    100 ⏎ n(F ∪ G) = 30 - 5 = 25 ⏎ n(F ∩ G) = 18 + 15 - 25 = 8 ⏎ P(G|F) = 8/18 = 4/9
    100 ⏎ both = x ⏎ (18 - x) + x + (15 - x) + 5 = 30 ⏎ x = 8 ⏎ P(German given French) = (8/30)/(18/30) = 0.444
    50 wrong_setup ⏎ 18 + 15 + 5 - 30 = 8 ⏎ ✗ P = 8/30
    50 wrong_setup ⏎ 33 - 25 = 8 ⏎ ✗ P(G|F) = 8/15
- question: 8 people sit in a row. In how many ways can they sit if two particular people must not sit together?
  answer: 30240
  answers: |
    100 ⏎ Total arrangements = 8! = 40320 ⏎ Together = 2 × 7! = 10080 ⏎ Not together = 40320 - 10080 = 30240
    100 ⏎ 6! × 7P2 = 720 × 42 = 30,240
    100 ⏎ 8! - 2!7! = 30 240 ways
    50 wrong_setup ⏎ 8! - 7! = 35280
- question: A coin is tossed 100 times. Use a normal approximation to find the probability of at least 60 heads.
  given: Y ~ N(50, 25)
  answer: P(Y > 59.5)
  answers: |
    100 ⏎ X ~ B(100, 0.5) ⏎ μ = np = 50, σ² = np(1-p) = 25 ⏎ P(X ≥ 60) ≈ P(Y > 59.5) = P(Z > 1.9) = 0.0287
    100 ⏎ mean 50, sd 5 ⏎ z = (59.5 - 50)/5 = 1.9 ⏎ p = 1 - 0.9713 = 2.87%
    50 wrong_setup ⏎ ✗ z = (60 - 50)/5 = 2 ⏎ 1 - Φ(2) = 0.0228
- question: Machines A and B make 60% and 40% of the parts, with 2% and 5% faulty. Find the probability that a part is faulty.
  answer: 0.032
  answers: |
    100 ⏎ P(F) = P(A)P(F|A) + P(B)P(F|B) = 0.6(0.02) + 0.4(0.05) = 0.012 + 0.02 = 0.032
    100 ⏎ 2% of 60% = 1.2% ⏎ 5% of 40% = 2% ⏎ 1.2% + 2% = 3.2%
    100 ⏎ A and faulty: 0.012 ⏎ B and faulty: 0.020 ⏎ total 0.032 = 4/125
    50 wrong_setup ⏎ (0.02 + 0.05)/2 = 0.035
    75 wrong_step ⏎ ✗ 0.6 × 0.02 = 0.12 ⏎ 0.4 × 0.05 = 0.02 ⏎ 0.12 + 0.02 = 0.14
- question: 15% of seeds fail. Of 8 seeds, find the probability that at most one fails.
  given: X ~ B(8, 0.15)
  answer: P(X <= 1)
  answers: |
    100 ⏎ P(X ≤ 1) = P(X = 0) + P(X = 1) ⏎ = 0.85^8 + 8(0.15)(0.85)^7 ⏎ = 0.2725 + 0.3847 ⏎ = 0.657
    100 ⏎ X~Bin(8,0.15) ⏎ From tables P(X<=1) = 0.6572
    50 wrong_setup ⏎ ✗ P(X ≤ 1) = 8 × 0.15 × 0.85^7 ⏎ = 0.385
- question: Two dice are rolled. Given that the total is at least 10, find the probability of a double.
  answer: 1/3
  answers: |
    100 ⏎ Outcomes: (4,6), (5,5), (6,4), (5,6), (6,5), (6,6) ⏎ 2 of the 6 are doubles ⏎ P = 2/6 = 1/3
    100 ⏎ P(total ≥ 10) = 6/36 ⏎ P(double and total ≥ 10) = 2/36 ⏎ (2/36) ÷ (6/36) = 0.333
    0 no_progress ⏎ ✗ Answer: 1/6
- question: A game costs £2 and pays £10 with probability 0.1, and £3 with probability 0.2. Find the expected loss per game.
  answer: loss = £0.40
  answers: |
    100 ⏎ E(winnings) = 10 × 0.1 + 3 × 0.2 = £1.60 ⏎ expected loss = 2 - 1.60 = 40p
    100 ⏎ In 10 games you pay £20 and win 10 + 6 = £16 ⏎ 4/10 = £0.40 a game
    50 ⏎ 1 + 0.6 = £1.60
- question: Lifetimes are N(1200, 150²) hours. Out of 500 bulbs, how many are expected to last under 1000 hours?
  given: X ~ N(1200, 150^2)
  answer: 46
  answers: |
    100 ⏎ P(X < 1000) = P(Z < -1.333) = 0.0912 ⏎ 500 × 0.0912 = 45.6 ⏎ about 46 bulbs
    100 ⏎ z = -200/150 = -1.33 ⏎ Φ(-1.33) = 1 - 0.9082 = 0.0918 ⏎ 0.0918 * 500 = 45.9 ≈ 46
    50 wrong_setup ⏎ ✗ P(X < 1000) = Φ(1.33) ⏎ = 0.9082 ⏎ 500 × 0.9082 = 454
- question: A code has 2 different letters from 26 and then 3 digits, which may repeat. How many codes are there?
  answer: 650000
  answers: |
    100 ⏎ letters: 26 × 25 = 650 ⏎ digits: 10³ = 1000 ⏎ 650 × 1000 = 650,000 codes
    100 ⏎ 26P2 × 10^3 = 6.5 × 10^5
    50 wrong_setup ⏎ 26C2 × 1000 = 325000
