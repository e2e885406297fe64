- question: A rectangle is 3 cm longer than it is wide. Its area is 28 cm². Find its width.
  unknowns: {width: 4 cm, length: 7 cm}
  answer: width
  answers: |
    100 ⏎ Let w be the width ⏎ w(w + 3) = 28 ⏎ w² + 3w - 28 = 0 ⏎ (w + 7)(w - 4) = 0 ⏎ w = 4 or w = -7 ⏎ A width can't be negative ⏎ So the width is 4 cm.
    100 ⏎ x = length ⏎ x(x-3) = 28 ⏎ x^2 - 3x - 28 = 0 ⏎ x = 7, x = -4 (reject) ⏎ width = 7 - 3 = 4cm
    100 ⏎ 4 x 7 = 28 ⏎ width = 4 cm
    100 ⏎ b(b+3) = 28 ⏎ b² + 3b - 28 = 0 ⏎ D = 9 + 112 = 121 ⏎ b = (-3 ± 11)/2 ⏎ b1 = 4, b2 = -7 entfällt ⏎ Die Breite beträgt 4 cm.
    90 unit ⏎ w(w+3) = 28 ⏎ w = 4
    90 unit ⏎ w(w+3) = 28 ⏎ w = 4 cm²
    75 extra_solution ⏎ w(w+3) = 28 ⏎ (w+7)(w-4) = 0 ⏎ w = 4 cm or w = -7 cm
    50 wrong_setup ⏎ let w be the width ⏎ ✗ 2w + 2(w + 3) = 28 ⏎ 4w + 6 = 28 ⏎ 4w = 22 ⏎ w = 5.5 cm
    75 wrong_step ⏎ w(w+3) = 28 ⏎ w² + 3w - 28 = 0 ⏎ ✗ (w - 7)(w + 4) = 0 ⏎ w = 7 cm
    50 unfinished ⏎ let w be the width ⏎ w(w+3) = 28 ⏎ w² + 3w - 28 = 0
    0 no_progress ⏎ ✗ The width is 5 cm
- question: 3 adult tickets and 2 child tickets cost £34. 2 adult tickets and 5 child tickets cost £41. Find the price of each.
  answer: [adult = £8, child = £5]
  answers: |
    100 ⏎ Let a = adult price, c = child price ⏎ 3a + 2c = 34 (1) ⏎ 2a + 5c = 41 (2) ⏎ (1) x 2: 6a + 4c = 68 ⏎ (2) x 3: 6a + 15c = 123 ⏎ 11c = 55 ⏎ c = 5 ⏎ 3a + 10 = 34 ⏎ a = 8 ⏎ Adult £8, child £5
    100 ⏎ 3x + 2y = 34 ⏎ 2x + 5y = 41 ⏎ y = (34 - 3x)/2 ⏎ 2x + 5(34 - 3x)/2 = 41 ⏎ 4x + 170 - 15x = 82 ⏎ -11x = -88 ⏎ x = £8, y = £5 ⏎ check: 3×8 + 2×5 = 34 ✓
    75 wrong_step ⏎ 3a + 2c = 34 ⏎ 2a + 5c = 41 ⏎ 6a + 4c = 68 ⏎ 6a + 15c = 123 ⏎ ✗ 11c = 22 ⏎ c = £2 ⏎ 3a + 4 = 34 ⏎ a = £10
    50 wrong_setup ⏎ a = cost of an adult ticket ⏎ c = cost of a child ticket ⏎ 3a + 2c = 34 ⏎ ✗ 5a + 2c = 41 ⏎ 2a = 7 ⏎ a = £3.50 ⏎ c = £11.75
- question: Mia is 4 years older than her brother. In 5 years the sum of their ages will be 36. How old is Mia now?
  unknowns: {Mia: 15, brother: 11}
  answer: Mia
  answers: |
    100 ⏎ Let her brother's age be x ⏎ Mia is x + 4 ⏎ (x + 5) + (x + 9) = 36 ⏎ 2x + 14 = 36 ⏎ 2x = 22 ⏎ x = 11 ⏎ Mia is 15 years old
    100 ⏎ 36 - 10 = 26 ⏎ 26 - 4 = 22 ÷ 2 = 11 ⏎ 11 + 4 = 15 ⏎ Mia is 15 and her brother is 11.
    100 ⏎ m = b + 4 ⏎ m + 5 + b + 5 = 36 ⏎ m + b = 26 ⏎ 2b + 4 = 26 ⏎ b = 11 ⏎ m = 15
    50 unfinished ⏎ x + 5 + x + 9 = 36 ⏎ x = 11
    50 wrong_setup ⏎ Let m be Mia's age ⏎ ✗ m + m - 4 + 5 = 36 ⏎ 2m = 35 ⏎ m = 17.5
    75 wrong_step ⏎ 2x + 14 = 36 ⏎ ✗ 2x = 50 ⏎ x = 25 ⏎ so Mia is 29
- question: A ball's height is h = 20t - 5t² metres after t seconds. When is it 15 m high?
  given: [h = 20t - 5t^2, h = 15]
  answer: t = 1 s or t = 3 s
  answers: |
    100 ⏎ 20t - 5t² = 15 ⏎ t² - 4t + 3 = 0 ⏎ (t - 1)(t - 3) = 0 ⏎ t = 1 s or t = 3 s
    100 ⏎ 5t^2 - 20t + 15 = 0 ⏎ t = (20 ± √(400 - 300))/10 = (20 ± 10)/10 ⏎ after 1 second and after 3 seconds
    75 lost_solution ⏎ 20t - 5t² = 15 ⏎ t = 1 s
    75 wrong_step ⏎ 20t - 5t² = 15 ⏎ ✗ t² + 4t + 3 = 0 ⏎ t = -1 s or t = -3 s
- question: Solve x⁴ - 13x² + 36 = 0 for positive x.
  given: x^4 - 13x^2 + 36 = 0
  answer: x = 2 or x = 3
  answers: |
    100 ⏎ Let u = x² ⏎ u² - 13u + 36 = 0 ⏎ D = b² - 4ac = 169 - 144 = 25 ⏎ u = (13 ± 5)/2 ⏎ u = 9 or u = 4 ⏎ x = ±3 or x = ±2 ⏎ x > 0 so x = 2 or 3
    100 ⏎ (x² - 4)(x² - 9) = 0 ⏎ x² = 4, x² = 9 ⏎ x = 2, x = 3
    50 ⏎ u = x² ⏎ u² - 13u + 36 = 0 ⏎ u = 4 or u = 9
- question: A taxi charges $3.50 plus $1.20 per km. A ride costs $17.90. How long is it?
  answer: distance = 12 km
  answers: |
    100 ⏎ $17.90 - $3.50 = $14.40 ⏎ $14.40 / $1.20 = 12 ⏎ the ride was 12km long
    100 ⏎ Let d = distance in km. ⏎ 3.5 + 1.2d = 17.9 ⏎ -3.5   -3.5 ⏎ 1.2d = 14.4 ⏎ ÷1.2 ⏎ d = 12
    100 ⏎ cost = 3.50 + 1.20 × distance ⏎ 17.90 = 3.50 + 1.20 × distance ⏎ distance = 14.4/1.2 = 12 km
    100 ⏎ First I took away the 3.50 which leaves 14.40, then I divided by 1.20 and got 12 km.
    50 wrong_setup ⏎ 17.90/1.20 = 14.9 km
    50 wrong_setup ⏎ d is the distance ⏎ ✗ 3.5d + 1.2 = 17.9 ⏎ 3.5d = 16.7 ⏎ d = 4.77 km
    75 wrong_step ⏎ 1.2x + 3.5 = 17.9 ⏎ ✗ 1.2x = 21.4 ⏎ x = 17.83 km
- question: The sum of three consecutive odd numbers is 87. Find the largest.
  unknowns: {smallest: 27, middle: 29, largest: 31}
  answer: largest
  answers: |
    100 ⏎ n + (n+2) + (n+4) = 87 ⏎ 3n + 6 = 87 → 3n = 81 → n = 27 ⏎ The numbers are 27, 29 and 31 ⏎ largest = 31
    100 ⏎ 87 / 3 = 29 ⏎ 27, 29, 31 ⏎ 27 + 29 + 31 = 87 ✓ ⏎ 31
    100 ⏎ (2k+1) + (2k+3) + (2k+5) = 87 ⏎ 6k + 9 = 87 ⏎ k = 13 ⏎ 2k + 5 = 31
    50 ⏎ ✗ n + n + 1 + n + 2 = 87 ⏎ n = 28 ⏎ ✗ the largest is 30
    50 unfinished ⏎ 3n + 6 = 87 ⏎ n = 27
- question: Plan A costs £20 plus 5p a minute. Plan B costs 13p a minute. For how many minutes do they cost the same?
  answer: 250 minutes
  answers: |
    100 ⏎ A = 20 + 0.05m ⏎ B = 0.13m ⏎ 20 + 0.05m = 0.13m ⏎ 20 = 0.08m ⏎ m = 250 minutes
    100 ⏎ 13p - 5p = 8p per minute ⏎ £20 = 2000p ⏎ 2000 ÷ 8 = 250 mins
    100 ⏎ Plan A: 2000 + 5t ⏎ Plan B: 13t ⏎ 8t = 2000 ⏎ t = 250 min = 4 h 10 min
    50 wrong_setup ⏎ ✗ 20 + 5t = 13t ⏎ t = 2.5 minutes
- question: Solve 2 sin x = 1.2 for 0° ≤ x ≤ 180°.
  given: 2 sin x = 1.2
  answer: x = arcsin(0.6) ° or x = (180 - arcsin(0.6)) °
  answers: |
    100 ⏎ sin x = 0.6 ⏎ x = 36.9° ⏎ x = 180° - 36.9° = 143.1°
    100 ⏎ sin(x) = 0.6 ⏎ x = 36.87, 143.13
    75 lost_solution ⏎ sin x = 0.6 ⏎ x = 36.9°
- question: 30 ml of 20% acid is mixed with some 50% acid to make 40% acid. How much of the 50% acid is used?
  answer: 60 ml
  answers: |
    100 ⏎ let v be the volume of 50% acid ⏎ 0.2(30) + 0.5v = 0.4(30 + v) ⏎ 6 + 0.5v = 12 + 0.4v ⏎ 0.1v = 6 ⏎ v = 60 mL
    100 ⏎ (6 + x/2)/(30 + x) = 40% ⏎ x = 60 ⏎ You need 60 ml of the 50% acid.
    75 wrong_step ⏎ 0.2×30 + 0.5x = 0.4(30 + x) ⏎ ✗ 6 + 0.5x = 12 + x ⏎ x = -12 ml
    review ⏎ ✗ 0.2 + 0.5x = 0.4 ⏎ x = 0.4 ⏎ Answer: 60 ml
- question: A phone plan allows £25. It costs £7 plus £4 a gigabyte. What is the greatest whole number of gigabytes?
  answer: 4
  answers: |
    100 ⏎ 7 + 4g ≤ 25 ⏎ 4g ≤ 18 ⏎ g ≤ 4.5 ⏎ so 4 GB
    100 ⏎ 25 - 7 = 18 ⏎ 18 ÷ 4 = 4 remainder 2 ⏎ 4 gigabytes
    50 ⏎ 25/4 = 6.25 ⏎ ✗ 6 GB
    50 ⏎ 7 + 4g <= 25 ⏎ g <= 4.5 ⏎ ✗ Answer: 5
- question: I think of a number, multiply it by 5 and subtract 8. The result is the same as when I add 20 to the number. What is my number?
  answer: number = 7
  answers: |
    100 ⏎ 5n-8=n+20 ⏎ 4n-8=20 ⏎ 4n=28 ⏎ n=7 ⏎ Check: 5(7)-8 = 27 and 7+20 = 27
    100 ⏎ try 5: 17 and 25 no ⏎ try 6: 22 and 26 no ⏎ try 7: 27 and 27 yes ⏎ its 7
    100 ⏎ call it a ⏎ 5a - 8 = a + 20 (+8) ⏎ 5a = a + 28 (-a) ⏎ 4a = 28 = a = 7
    75 wrong_step ⏎ 5x - 8 = x + 20 ⏎ ✗ 4x = 12 ⏎ x = 3
    50 wrong_setup ⏎ Let the number be n ⏎ ✗ 5(n - 8) = n + 20 ⏎ 5n - 40 = n + 20 ⏎ n = 15
    75 wrong_step ⏎ 5x - 8 = x + 20 ⏎ 4x = 28 ⏎ ✗ x = 24
- question: The equation x² + kx + 9 = 0 has equal roots. Find the values of k.
  answer: k = 6 or k = -6
  answers: |
    100 ⏎ b² - 4ac = 0 ⏎ a = 1, b = k, c = 9 ⏎ k² - 36 = 0 ⏎ k = ±6
    100 ⏎ Δ = k^2 - 4(1)(9) ⏎ For equal roots Δ = 0 ⏎ k^2 = 36 ⏎ k = 6 or -6
    75 lost_solution ⏎ k² - 36 = 0 ⏎ k² = 36 ⏎ k = 6
    50 wrong_setup ⏎ ✗ k² - 9 = 0 ⏎ k = ±3
- question: Jo buys 3 books and a £4 pen. She pays with £40 and gets £10.50 change. How much is one book?
  answer: book = £8.50
  answers: |
    100 ⏎ Spent: 40 - 10.50 = 29.50 ⏎ Books: 29.50 - 4 = 25.50 ⏎ One book: 25.50 ÷ 3 = £8.50
    100 ⏎ b = price of a book (£) ⏎ 3b + 4 + 10.5 = 40 ⏎ 3b = 25.5 ⏎ b = 8.5
    100 ⏎ 40-10.5=29.5-4=25.5/3=8.5 ⏎ each book costs £8.50 :)
    100 ⏎ (£40 − £10.50 − £4) ÷ 3 = £8.50 each
    50 wrong_setup ⏎ 40 - 10.50 = 29.50 ⏎ 29.50 / 3 = £9.83
    75 wrong_step ⏎ ✗ 40 - 10.50 = 30.50 ⏎ 30.50 - 4 = 26.50 ⏎ 26.50 ÷ 3 = £8.83
    50 ⏎ 40 - 10.50 - 4 = £25.50
- question: A farm has chickens and sheep, with 25 heads and 72 legs. How many sheep are there?
  unknowns: {sheep: 11, chickens: 14}
  answer: sheep
  answers: |
    100 ⏎ let c = chickens and s = sheep ⏎ c + s = 25 ⏎ 2c + 4s = 72 ⏎ 2c + 2s = 50 ⏎ 2s = 22 ⏎ s = 11 ⏎ c = 14 ⏎ There are 11 sheep and 14 chickens.
    100 ⏎ If they were all chickens there would be 50 legs. ⏎ 72 - 50 = 22 extra legs ⏎ each sheep has 2 more, 22/2 = 11 sheep
    100 ⏎ 4x + 2(25 - x) = 72 ⏎ 4x + 50 - 2x = 72 ⏎ 2x = 22 ⏎ ∴ x = 11
    50 ⏎ 2x + 4(25 - x) = 72 ⏎ x = 14 ⏎ ✗ There are 14 sheep
    75 wrong_step ⏎ 4x + 2(25 - x) = 72 ⏎ ✗ 4x + 50 - x = 72 ⏎ 3x = 22 ⏎ x = 7.33
- question: Ein Rechteck hat den Umfang 46 cm. Die Länge ist 5 cm größer als die Breite. Berechne den Flächeninhalt.
  unknowns: {Breite: 9 cm, Länge: 14 cm}
  answer: Flächeninhalt = Breite · Länge
  answers: |
    100 ⏎ Breite: x ⏎ Länge: x + 5 ⏎ 2x + 2(x + 5) = 46 ⏎ 4x + 10 = 46 | -10 ⏎ 4x = 36 | :4 ⏎ x = 9 ⏎ A = 9 cm · 14 cm = 126 cm²
    100 ⏎ U = 2a + 2b ⏎ 46 : 2 = 23 ⏎ 23 - 5 = 18 ⏎ b = 9 cm; a = 14 cm ⏎ A = a · b = 126 cm² ⏎ Der Flächeninhalt ist 126 cm² groß.
    50 wrong_setup ⏎ x sei die Breite ⏎ ✗ x + x + 5 = 46 ⏎ x = 20,5 ⏎ A = 20,5 · 25,5 = 522,75 cm²
    50 unfinished ⏎ 4x + 10 = 46 ⏎ x = 9 cm
    90 unit ⏎ 4x + 10 = 46 ⏎ x = 9 ⏎ 9 · 14 = 126 cm
- question: For what values of x is the perimeter of a rectangle with sides x and 2x + 1 less than 38?
  answer: x < 6
  answers: |
    100 ⏎ P = 2x + 2(2x + 1) = 6x + 2 ⏎ 6x + 2 < 38 ⏎ 6x < 36 ⏎ x < 6
    75 wrong_step ⏎ 6x + 2 < 38 ⏎ ✗ 6x < 40 ⏎ x < 20/3
    50 wrong_setup ⏎ ✗ 3x + 1 < 38 ⏎ x < 37/3
    50 unfinished ⏎ 6x + 2 < 38
- question: Tickets cost £6 for adults and £4 for children. 50 tickets brought in £264. How many adult tickets were sold?
  unknowns: {adult: 32, child: 18}
  answer: adult
  answers: |
    100 ⏎ a + c = 50 ⏎ 6a + 4c = 264 ⏎ c = 50 - a ⏎ 6a + 200 - 4a = 264 ⏎ a = 32
    100 ⏎ e = Erwachsene, k = Kinder ⏎ e + k = 50 ⏎ 6e + 4k = 264 ⏎ 2e = 64 ⏎ e = 32 ⏎ Es waren 32 Erwachsene.
    100 ⏎ 50 x 4 = 200 ⏎ 264 - 200 = 64 ⏎ 64 / 2 = 32 adults
    75 wrong_step ⏎ 6x + 4(50 - x) = 264 ⏎ ✗ 2x + 50 = 264 ⏎ x = 107
    50 wrong_setup ⏎ 264/6 = 44
- question: A plumber charges £45 to come out and £32 an hour. The bill is £157. How long did the job take?
  answer: time = 3.5 hours
  answers: |
    100 ⏎ Let h be the time in hours ⏎ 45 + 32h = 157 ⏎ 32h = 112 ⏎ h = 3.5
    100 ⏎ 157-45=112 ⏎ 112/32=3.5 ⏎ it took 3 hours 30 mins
    100 ⏎ £157 - £45 = £112 ÷ 32 = 3½ hours
    50 wrong_setup ⏎ t is the time ⏎ ✗ (45 + 32)t = 157 ⏎ t = 2.04 hours
    75 wrong_step ⏎ 45 + 32t = 157 ⏎ ✗ 32t = 202 ⏎ t = 6.31 hours
    90 unit ⏎ 112 ÷ 32 = 3.5 ⏎ 157 - 45 = 112 was for the hours
- question: The product of two consecutive positive even numbers is 168. Find the smaller.
  unknowns: {smaller: 12, larger: 14}
  answer: smaller
  answers: |
    100 ⏎ n(n + 2) = 168 ⏎ n² + 2n - 168 = 0 ⏎ (n + 14)(n - 12) = 0 ⏎ n = -14 ✗ ⏎ n = 12
    100 ⏎ √168 ≈ 13 ⏎ 12 × 14 = 168 ⏎ the smaller one is 12
    100 ⏎ x^2+2x=168 ⏎ (x+1)^2=169 ⏎ x+1=±13 ⏎ x=12 (x must be positive)
    75 extra_solution ⏎ n² + 2n - 168 = 0 ⏎ n = 12 or n = -14
    50 wrong_setup ⏎ ✗ n + n + 2 = 168 ⏎ n = 83
- question: Two teas and a cake cost £7. A tea and a cake cost £5. What does a tea cost?
  answer: tea = £2
  answers: |
    100 ⏎ 2 teas + 1 cake = 7 ⏎ 1 tea + 1 cake = 5 ⏎ 1 tea = £2
