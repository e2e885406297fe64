- question: A coat costs £80. It is reduced by 15% in a sale. Find the sale price.
  unknowns: {discount: £12}
  answer: sale price = £68
  answers: |
    100 ⏎ 10% = 8 ⏎ 5% = 4 ⏎ 15% = 12 ⏎ 80 - 12 = £68
    100 ⏎ 80 × 0.85 = £68
    100 ⏎ 15% of £80 = £12 ⏎ £80 - £12 = £68 ⏎ The coat costs £68 in the sale.
    100 ⏎ 80/100 = 0.8 x 15 = 12 ⏎ 80-12=68 ⏎ Answer: £68.00
    100 ⏎ 100% - 15% = 85% ⏎ 85/100 * 80 ⏎ = 68 pounds
    75 wrong_step ⏎ ✗ 0.15 × 80 = 14 ⏎ 80 - 14 = £66
    75 wrong_step ⏎ 10% = 8 ⏎ ✗ 15% = 13 ⏎ 80 - 13 = £67
    50 wrong_setup ⏎ 80 × 1.15 = £92
    50 unfinished ⏎ 80 × 0.15 = £12
    50 wrong_setup ⏎ ✗ sale price = 80 - 15 = £65
- question: Ann and Ben share £60 in the ratio 2:3. How much does each get?
  answer: [Ann = £24, Ben = £36]
  answers: |
    100 ⏎ 2 + 3 = 5 parts ⏎ 1 part = 60 ÷ 5 = 12 ⏎ Ann = 2 × 12 = £24 ⏎ Ben = 3 × 12 = £36
    100 ⏎ 2x + 3x = 60 ⏎ 5x = 60 ⏎ x = 12 ⏎ Ann gets £24 and Ben gets £36
    100 ⏎ 60/5 = 12 ⏎ £24 : £36
    100 ⏎ Ann: 2/5 of 60 = £24 ⏎ Ben: 60 - 24 = £36
    50 wrong_setup ⏎ 60/5 = 12 ⏎ ✗ Ann gets £36 and Ben gets £24
    50 wrong_setup ⏎ ✗ Ann = 60/2 = £30 ⏎ ✗ Ben = 60/3 = £20
    75 wrong_step ⏎ ✗ 60 ÷ 5 = 14 ⏎ Ann = 2 × 14 = £28 ⏎ Ben = 3 × 14 = £42
    50 unfinished ⏎ 60/5 = 12 ⏎ Ann = 12 × 2 = £24
- question: Ein Fahrrad kostet nach einer Preiserhöhung um 8 % jetzt 486 €. Wie hoch war der alte Preis?
  answer: 450 €
  answers: |
    100 ⏎ 108 % = 486 € ⏎ 1 % = 4,50 € ⏎ 100 % = 450 € ⏎ Der alte Preis betrug 450 €.
    100 ⏎ x · 1,08 = 486 | :1,08 ⏎ x = 450 ⏎ Antwort: Das Fahrrad kostete vorher 450 Euro.
    100 ⏎ geg.: W = 486 €, p = 108 % ⏎ ges.: G ⏎ G = W : p = 486 € : 1,08 = 450 €
    50 wrong_setup ⏎ 486 · 0,08 = 38,88 ⏎ 486 - 38,88 = 447,12 €
    75 wrong_step ⏎ ✗ 486 : 1,08 = 460 €
- question: 5 pens cost £3.50. How much do 8 pens cost?
  answer: £5.60
  answers: |
    100 ⏎ 5 pens = £3.50 ⏎ 1 pen = 70p ⏎ 8 pens = 560p = £5.60
    100 ⏎ 3.50 ÷ 5 = 0.70 ⏎ 0.70 × 8 = 5.60 ⏎ 8 pens cost £5.60
    100 ⏎ One pen costs 350/5 = 70p so 8 cost 8 x 70p = £5.60
    90 unit ⏎ 350/5 = 70 ⏎ 70 x 8 = £560
    75 wrong_step ⏎ 3.5/5 = 0.7 ⏎ ✗ 0.7 x 8 = £5.40
    50 wrong_setup ⏎ 3.50 x 8 = £28
- question: 130 students go on a trip. A coach holds 52. How many coaches are needed?
  answer: 3
  answers: |
    100 ⏎ 130 ÷ 52 = 2.5 ⏎ You can't have half a coach so they need 3 coaches
    100 ⏎ 52 + 52 = 104 not enough ⏎ 52 x 3 = 156 ⏎ 3 coaches
    50 ⏎ 130/52 = 2.5 coaches
    50 ⏎ 130/52 = 2.5 ⏎ ✗ so 2 coaches
- question: A plank is 2 m long and another is 75 cm. Find their total length.
  answer: 2.75 m
  answers: |
    100 ⏎ 2 m + 75 cm = 275 cm
    100 ⏎ 200cm + 75cm = 275cm = 2m 75cm
    90 unit ⏎ ✗ 2 m + 75 cm = 77 cm
    90 unit ⏎ ✗ 2 m + 0.75 kg = 2.75 m
    90 unit ⏎ 2 + 0.75 = 2.75 cm
- question: A price rises from £250 to £290. Find the percentage increase.
  answer: 16%
  answers: |
    100 ⏎ 290 - 250 = 40 ⏎ 40/250 × 100 = 16%
    100 ⏎ 290/250 = 1.16 = 116% ⏎ so it went up by 16%
    100 ⏎ % change = change/original x 100 ⏎ = 40/250 = 0.16 = 16%
    100 ⏎ increase = £40 ⏎ 40 out of 250 = 16 percent
    50 wrong_setup ⏎ 40/290 x 100 = 13.8%
    50 ⏎ 290/250 = 1.16 ⏎ ✗ Answer 116%
- question: 6 workers build a wall in 10 days. How long would 4 workers take?
  answer: 15 days
  answers: |
    100 ⏎ 6 workers = 10 days ⏎ 1 worker = 60 days ⏎ 4 workers = 15 days
    100 ⏎ 6 workers → 10 days ⏎ 1 worker → 6 × 10 = 60 days ⏎ 4 workers → 60 ÷ 4 = 15 days
    100 ⏎ t = k/w ⏎ 10 = k/6, k = 60 ⏎ t = 60/4 = 15 days
    50 wrong_setup ⏎ 10/6 = 1.67 ⏎ 1.67 x 4 = 6.68 days
- question: A recipe for 4 people needs 300 g of flour. How much is needed for 10 people?
  answer: 750 g
  answers: |
    100 ⏎ 300g ÷ 4 = 75g per person ⏎ 75g x 10 = 750g
    100 ⏎ 10/4 = 2.5 ⏎ 2.5 × 300 = 0.75 kg
    100 ⏎ 4 people - 300g ⏎ 2 people - 150g ⏎ 10 people - 750g
    100 ⏎ 4 : 300 = 10 : x ⏎ 4x = 3000 ⏎ x = 750 grams
    50 wrong_setup ⏎ 300 x 10 = 3000 g
    90 unit ⏎ 75 x 10 = 750 kg
- question: In a class the ratio of boys to girls is 3:5. There are 8 more girls than boys. How many pupils are there?
  unknowns: {boys: 12, girls: 20}
  answer: 32
  answers: |
    100 ⏎ 5 - 3 = 2 parts ⏎ 2 parts = 8 ⏎ 1 part = 4 ⏎ 8 parts = 32 pupils
    100 ⏎ B : G ⏎ 3 : 5 ⏎ 6 : 10 ⏎ 9 : 15 ⏎ 12 : 20 ⏎ 12 + 20 = 32
    100 ⏎ boys = 3k, girls = 5k ⏎ girls - boys = 8 ⏎ 2k = 8, k = 4 ⏎ There are 32 pupils altogether (12 boys and 20 girls).
    50 wrong_setup ⏎ 3 x 8 = 24 ⏎ 5 x 8 = 40 ⏎ 24 + 40 = 64
    50 unfinished ⏎ 8/2 = 4 ⏎ girls = 5 x 4 = 20
- question: Two pipes fill a tank in 6 hours and 3 hours alone. How long do they take together?
  answer: time = 2 hours
  answers: |
    100 ⏎ 1/6 + 1/3 = 1/2 of the tank per hour ⏎ so 2 hours
    100 ⏎ t/6 + t/3 = 1 ⏎ t + 2t = 6 ⏎ t = 2 hrs
    100 ⏎ 1/T = 1/6 + 1/3 = 3/6 ⏎ T = 2h
    50 wrong_setup ⏎ (6 + 3)/2 = 4.5 hours
    75 wrong_step ⏎ ✗ 1/6 + 1/3 = 2/9 ⏎ t = 9/2 = 4.5 hours
- question: A map has a scale of 1 to 25000. Two towns are 14 cm apart on it. How far apart are they, in km?
  answer: 3.5 km
  units: same
  answers: |
    100 ⏎ 14 × 25000 = 350000 cm ⏎ 350000 ÷ 100 = 3500 m ⏎ 3500 ÷ 1000 = 3.5 km
    100 ⏎ 1 cm = 250 m ⏎ 14 cm = 3500 m = 3.5 km
    100 ⏎ 1cm : 0.25km ⏎ 14 x 0.25 = 3.5km
    75 wrong_step ⏎ 14 x 25000 = 350000cm ⏎ ✗ 350000cm = 35km
    90 unit ⏎ 14 x 25000 = 350000 cm
- question: y is inversely proportional to x². When x = 2, y = 9. Find y when x = 6.
  answer: y = 1
  answers: |
    100 ⏎ y = k/x² ⏎ 9 = k/4 ⏎ k = 36 ⏎ y = 36/x² ⏎ when x = 6, y = 36/36 = 1
    100 ⏎ y ∝ 1/x² ⏎ x is 3 times bigger so y is 9 times smaller ⏎ y = 9/9 = 1
    50 wrong_setup ⏎ ✗ y = k/x ⏎ k = 18 ⏎ ✗ y = 18/6 = 3
- question: Which is better value, 400 g for £1.80 or 650 g for £2.73? Give the lower price per 100 g.
  answer: 42p
  answers: |
    100 ⏎ 180 ÷ 4 = 45p per 100g ⏎ 273 ÷ 6.5 = 42p per 100g ⏎ The big one is better value at 42p.
    100 ⏎ Large: £2.73/650 × 100 = £0.42 ⏎ Small: £1.80/400 × 100 = £0.45 ⏎ Answer = £0.42
    50 ⏎ 400/1.80 = 222 ⏎ 650/2.73 = 238
    75 wrong_step ⏎ 180/4 = 45p ⏎ ✗ 273/6.5 = 40p
- question: Sam earns £11.20 an hour, and time and a half beyond 35 hours. He works 41 hours. What does he earn?
  answer: £492.80
  answers: |
    100 ⏎ 35 hours x £11.20 = £392 ⏎ overtime = 41 - 35 = 6 hours ⏎ 11.20 x 1.5 = £16.80 per hour ⏎ 6 x 16.80 = £100.80 ⏎ 392 + 100.80 = £492.80
    100 ⏎ 35 + 6 × 1½ = 44 ⏎ 44 × 11.2 = 492.8 ⏎ He earns £492.80 for the 41 hours.
    50 wrong_setup ⏎ 41 × 11.20 = £459.20
    75 wrong_step ⏎ 35 × 11.2 = 392 ⏎ ✗ 6 × 16.8 = 96.8 ⏎ 392 + 96.8 = £488.80
- question: A bill of £156 includes 20% VAT. How much is the VAT?
  unknowns: {price: £130}
  answer: VAT = £26
  answers: |
    100 ⏎ 156 ÷ 1.2 = 130 ⏎ VAT = 156 - 130 = £26
    100 ⏎ 120% = 156 ⏎ 20% = 156/6 = £26
    100 ⏎ 1.2p = 156, p = 130 ⏎ 20% of 130 is £26
    50 wrong_setup ⏎ ✗ VAT = 20% of 156 = £31.20
    50 unfinished ⏎ 156/1.2 = £130
- question: Ein Becken fasst 12 m³. Eine Pumpe liefert 80 Liter pro Minute. Wie lange dauert das Füllen?
  answer: 150 min
  answers: |
    100 ⏎ 12 m³ = 12000 l ⏎ 12000 l : 80 l/min = 150 min ⏎ Es dauert 2,5 Stunden.
    100 ⏎ 80 · 60 = 4800 Liter pro Stunde ⏎ 12000 : 4800 = 2,5 ⏎ also 2 Stunden und 30 Minuten
    75 wrong_step ⏎ ✗ 12 m³ = 1200 l ⏎ 1200 : 80 = 15 min
    90 unit ⏎ 12000 : 80 = 150
- question: A rope of 7.2 m is cut in the ratio 2:3:4. How long is the longest piece?
  answer: 3.2 m
  answers: |
    100 ⏎ 2+3+4 = 9 ⏎ 720cm ÷ 9 = 80cm ⏎ 160 : 240 : 320 ⏎ longest = 320 cm
    100 ⏎ 4/9 × 7.2 m = 3.2 m
    50 ⏎ 7.2/9 = 0.8 ⏎ 0.8 × 3 = 2.4 m
- question: In einer Klasse sind 12 von 30 Kindern Jungen. Wie viel Prozent sind Mädchen?
  answer: 60 %
  answers: |
    100 ⏎ 30 - 12 = 18 Mädchen ⏎ p = 18/30 = 0,6 = 60 % ⏎ 60 % der Kinder sind Mädchen.
    100 ⏎ 30 Kinder = 100 % ⏎ 3 Kinder = 10 % ⏎ 18 Kinder = 60 %
    50 ⏎ 12 : 30 = 0,4 = 40 %
    75 wrong_step ⏎ ✗ 30 - 12 = 21 ⏎ 21/30 = 70 %
- question: A shop raises a £50 price by 10% and then cuts it by 20%. Find the final price.
  answer: £44
  answers: |
    100 ⏎ 50 + 10% = 55 ⏎ 55 - 20% = £44
    100 ⏎ 1.1 × 0.8 = 0.88 ⏎ 0.88 × £50 = £44.00
    100 ⏎ 10% of 50 = 5, so it goes up to £55 ⏎ 20% of 55 = 11, so it goes down to £44
    50 wrong_setup ⏎ 20% - 10% = 10% ⏎ 50 × 0.9 = £45
