- question: Find the mean and standard deviation of 4, 7, 7, 9, 13.
  given: data = 4, 7, 7, 9, 13
  answer: [mean(data), sd(data)]
  answers: |
    100 ⏎ mean = (4+7+7+9+13)/5 = 40/5 = 8 ⏎ 16 + 1 + 1 + 1 + 25 = 44 ⏎ variance = 44/5 = 8.8 ⏎ sd = √8.8 = 2.97
    100 ⏎ Σx = 40, Σx² = 364, n = 5 ⏎ x̄ = 40/5 = 8 ⏎ s² = (364 - 5×8²)/4 = 11 ⏎ s = 3.317
    100 ⏎ The mean is 8 ⏎ σ = sqrt(364/5 - 64) = 2.966
    50 ⏎ mean = 40/5 = 8 ⏎ ✗ standard deviation = 44/5 = 8.8
    75 wrong_step ⏎ ✗ 4+7+7+9+13 = 45 ⏎ mean = 45/5 = 9 ⏎ sd = sqrt((25+4+4+0+16)/5) = 3.13
- question: The mean of 5 numbers is 12. A sixth number is added and the mean becomes 13. Find the sixth number.
  answer: 18
  answers: |
    100 ⏎ total of 5 numbers = 5 × 12 = 60 ⏎ new total = 6 × 13 = 78 ⏎ 78 - 60 = 18
    100 ⏎ (60 + x)/6 = 13 ⏎ 60 + x = 78 ⏎ x = 18 ⏎ The sixth number is 18.
    50 wrong_setup ⏎ ✗ (12 + x)/2 = 13 ⏎ x = 14
    0 no_progress ⏎ ✗ 14
- question: Find the median and range of 12, 5, 9, 20, 7, 14.
  given: data = 12, 5, 9, 20, 7, 14
  answer: [median(data), range(data)]
  answers: |
    100 ⏎ 5, 7, 9, 12, 14, 20 ⏎ median = (9 + 12)/2 = 10.5 ⏎ range = 20 - 5 = 15
    100 ⏎ In order: 5 7 9 12 14 20 ⏎ The middle two are 9 and 12 so the median is 10.5 ⏎ Range: 15
    50 wrong_setup ⏎ ✗ median = (9 + 20)/2 = 14.5 ⏎ range = 20 - 5 = 15
    50 unfinished ⏎ range = 20 - 5 = 15
- question: A sample of 25 bolts has mean length 50.2 mm. The standard deviation is 1.5 mm. Find a 95% confidence interval for the mean.
  answer: [lower = 50.2 - 1.96*0.3, upper = 50.2 + 1.96*0.3]
  answers: |
    100 ⏎ SE = σ/√n = 1.5/5 = 0.3 ⏎ 50.2 ± 1.96 × 0.3 = 50.2 ± 0.588 ⏎ (49.61, 50.79)
    100 ⏎ z = 1.96 ⏎ margin = 1.96 * 1.5/sqrt(25) = 0.588 ⏎ 49.612 < μ < 50.788
    100 ⏎ 50.2 - 0.588 = 49.612 ⏎ 50.2 + 0.588 = 50.788 ⏎ CI = [49.6, 50.8]
    50 wrong_setup ⏎ 1.96 × 1.5 = 2.94 ⏎ ✗ (47.26, 53.14)
- question: 'The goals in 20 matches were: 0 goals 4 times, 1 goal 7 times, 2 goals 6 times, 3 goals 3 times. Find the mean.'
  answer: mean = 1.4
  answers: |
    100 ⏎ 0×4 + 1×7 + 2×6 + 3×3 = 28 ⏎ 28/20 = 1.4 goals
    100 ⏎ Σfx = 0 + 7 + 12 + 9 = 28 ⏎ Σf = 20 ⏎ mean = Σfx/Σf = 1.4
    100 ⏎ 0 x 4 = 0 ⏎ 1 x 7 = 7 ⏎ 2 x 6 = 12 ⏎ 3 x 3 = 9 ⏎ total goals = 28 ⏎ average = 28 ÷ 20 = 1.4
    75 wrong_step ⏎ ✗ 0 x 4 = 4 ⏎ 4 + 7 + 12 + 9 = 32 ⏎ 32/20 = 1.6
    50 wrong_setup ⏎ 7 + 12 + 9 = 28 ⏎ ✗ mean = 28/4 = 7
- question: A sample of 6 has Σx = 84 and Σx² = 1236. Find the unbiased estimate of the variance.
  unknowns: {mean: 14}
  answer: variance = 12
  answers: |
    100 ⏎ x̄ = Σx/n = 84/6 = 14 ⏎ s² = (Σx² - n x̄²)/(n - 1) ⏎ s² = (1236 - 6 × 196)/5 ⏎ s² = 12
    100 ⏎ Sxx = 1236 - 84²/6 = 60 ⏎ s^2 = 60/5 = 12
    100 ⏎ var = 1236/6 - 14^2 = 10 ⏎ unbiased = 10 x 6/5 = 12
    50 ⏎ ✗ variance = 1236/6 - 14² = 10
- question: A test statistic is needed. A sample of 36 has mean 52. Test μ = 50 with σ = 6, and give the two-sided p-value.
  unknowns: {z: 2}
  answer: p = 2(1 - Phi(2))
  answers: |
    100 ⏎ H0: μ = 50, H1: μ ≠ 50 ⏎ z = (x̄ - μ)/(σ/√n) = (52 - 50)/(6/6) = 2 ⏎ p = 2P(Z > 2) = 2 × 0.0228 = 0.0456 ⏎ 0.0456 < 0.05 so reject H0
    100 ⏎ se = 1 ⏎ z = 2 ⏎ p-value = 0.0455
    50 ⏎ z = (52 - 50)/1 = 2 ⏎ ✗ p = 1 - Φ(2) = 0.0228
- question: 20 boys have a mean mark of 62 and 30 girls a mean mark of 72. Find the mean of all 50.
  answer: mean = 68
  answers: |
    100 ⏎ boys total = 20 × 62 = 1240 ⏎ girls total = 30 × 72 = 2160 ⏎ overall mean = 3400/50 = 68
    100 ⏎ 0.4(62) + 0.6(72) ⏎ = 24.8 + 43.2 ⏎ = 68 marks
    50 wrong_setup ⏎ ✗ mean = (62 + 72)/2 ⏎ = 67
    75 wrong_step ⏎ ✗ 1240 + 2160 = 3300 ⏎ 3300/50 = 66
- question: Find the variance of 2, 4, 4, 6, 9.
  given: data = 2, 4, 4, 6, 9
  answer: variance(data)
  answers: |
    100 ⏎ mean = 25/5 = 5 ⏎ deviations: -3, -1, -1, 1, 4 ⏎ squares: 9, 1, 1, 1, 16 ⏎ variance = 28/5 = 5.6
    100 ⏎ Σx² = 4 + 16 + 16 + 36 + 81 = 153 ⏎ s² = (153 - 125)/4 = 7
    75 wrong_step ⏎ mean = 5 ⏎ ✗ 9 + 1 + 1 + 1 + 16 = 27 ⏎ variance = 27/5 = 5.4
