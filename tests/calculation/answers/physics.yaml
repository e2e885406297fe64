- question: A train travels 210 km in 2 hours 30 minutes. Find its average speed in km/h.
  answer: speed = 84 km/h
  units: same
  answers: |
    100 ⏎ 2 h 30 min = 2.5 h ⏎ speed = distance ÷ time ⏎ = 210 ÷ 2.5 ⏎ = 84 km/h
    100 ⏎ 150 mins ⏎ 210/150 = 1.4 km per minute ⏎ 1.4 x 60 = 84km/h
    100 ⏎ v = s/t = 210 km / 2.5 h = 84 km/h
    90 unit ⏎ 210/2.5 = 84 km
    50 wrong_setup ⏎ 210 / 2.3 = 91.3 km/h
    90 unit ⏎ 210/150 = 1.4 km/min
- question: A car accelerates from 4 m/s at 2 m/s² for 6 s. How far does it travel?
  given: [u = 4 m/s, a = 2 m/s², t = 6 s, s = u t + a t^2/2]
  answer: s
  answers: |
    100 ⏎ u = 4, a = 2, t = 6 ⏎ s = ut + 1/2at² ⏎ s = 4×6 + 0.5×2×36 ⏎ s = 24 + 36 = 60m
    100 ⏎ v = u + at = 4 + 12 = 16 m/s ⏎ s = (u + v)/2 × t = 10 × 6 = 60 m
    75 wrong_step ⏎ s = ut + ½at^2 ⏎ ✗ s = 24 + 2×36 ⏎ s = 96 m
- question: A 1200 kg car travels at 72 km/h. Find its kinetic energy.
  given: [m = 1200 kg, v = 72 km/h]
  answer: E = m v^2/2
  answers: |
    100 ⏎ v = 72 km/h = 20 m/s ⏎ KE = ½mv² = 0.5 × 1200 × 20² = 240 000 J
    100 ⏎ 72/3.6 = 20 ⏎ E = 1/2 * 1200 kg * (20 m/s)^2 = 2.4 × 10^5 J = 240 kJ
    50 wrong_setup ⏎ ✗ E = 0.5 × 1200 × 72² = 3,110,400 J
    75 wrong_step ⏎ ✗ 72 km/h = 25 m/s ⏎ E = 600 × 25² = 375000 J
    90 unit ⏎ E = 600 × 400 = 240000 N ⏎ since v = 72/3.6 = 20
- question: A 5 kg block is pulled by 30 N against friction of 12 N. Find its speed after 4 s from rest.
  unknowns: {acceleration: 3.6 m/s²}
  answer: speed = 14.4 m/s
  answers: |
    100 ⏎ F = ma ⏎ 30 - 12 = 5a ⏎ a = 3.6 ms^-2 ⏎ v = u + at = 0 + 3.6(4) = 14.4 ms^-1
    100 ⏎ Resultant force = 30N - 12N = 18N ⏎ a = F/m = 18 N / 5 kg = 3.6 m/s² ⏎ v = 3.6 m/s² × 4 s = 14.4 m/s
    50 wrong_setup ⏎ ✗ acceleration = 30/5 = 6 m/s² ⏎ v = 6 × 4 = 24 m/s
    90 unit ⏎ a = 18/5 = 3.6 ⏎ v = 14.4 m/s²
- question: Zwei Züge fahren aus 360 km Entfernung aufeinander zu, mit 100 km/h und 80 km/h. Nach welcher Zeit treffen sie sich?
  answer: Zeit = 2 h
  answers: |
    100 ⏎ t: Zeit in Stunden ⏎ 100t + 80t = 360 ⏎ 180t = 360 | :180 ⏎ t = 2 ⏎ Sie treffen sich nach 2 Stunden.
    100 ⏎ v = 100 km/h + 80 km/h = 180 km/h ⏎ t = s/v = 360 km : 180 km/h = 2 h
    100 ⏎ 360 : 180 = 2 ⏎ A: Nach 120 Minuten.
    50 wrong_setup ⏎ Sei t die Zeit. ⏎ ✗ 100t - 80t = 360 ⏎ 20t = 360 ⏎ t = 18 h
- question: A stone is thrown up at 14 m/s. Taking g = 9.8 m/s², find its greatest height.
  given: [u = 14 m/s, g = 9.8 m/s²]
  answer: height = u^2/(2g)
  answers: |
    100 ⏎ v² = u² + 2as ⏎ 0 = 14² - 2(9.8)s ⏎ 19.6s = 196 ⏎ s = 10 m
    100 ⏎ At the top v = 0 ⏎ v = u - gt so t = 14/9.8 = 1.43s ⏎ h = ut - ½gt² = 14(1.43) - 4.9(1.43)² = 10.0m
    100 ⏎ mgh = 1/2 mv^2 ⏎ h = v^2/2g = 196/19.6 = 10 metres
    50 wrong_setup ⏎ t = 14/9.8 = 1.43 ⏎ ✗ height = 14 × 1.43 = 20 m
- question: A metal cube of side 5 cm has mass 1.1 kg. Find its density.
  answer: density = 8.8 g/cm³
  answers: |
    100 ⏎ Volume = 5³ = 125cm³ ⏎ Mass = 1100g ⏎ Density = mass/volume = 1100/125 = 8.8 g/cm³
    100 ⏎ V = 0.05^3 = 1.25 x 10^-4 m^3 ⏎ ρ = m/V = 1.1/(1.25 x 10^-4) = 8800 kg m^-3
    100 ⏎ 1.1 ÷ 125 = 0.0088 kg/cm3
    90 unit ⏎ 1100/125 = 8.8 g
    50 wrong_setup ⏎ ✗ 125/1100 = 0.114 g/cm³
- question: A runner covers 400 m in 50 seconds. What is her speed in km/h?
  answer: 28.8 km/h
  units: same
  answers: |
    100 ⏎ 400/50 = 8 m/s ⏎ 8 × 3600 = 28800 m/h = 28.8 km/h
    100 ⏎ 0.4 km ÷ (50/3600) h = 28.8 kph
    100 ⏎ 400m in 50s ⏎ 480m in 1 min ⏎ 28800m in 1 hour ⏎ 28.8km/h
    90 unit ⏎ speed = 400/50 = 8 m/s
    50 wrong_setup ⏎ 400/50 = 8 ⏎ 8/3.6 = 2.22 km/h
- question: Lena fährt 45 Minuten mit 16 km/h und dann 30 Minuten mit 20 km/h. Wie weit fährt sie?
  answer: Strecke = 22 km
  answers: |
    100 ⏎ 45 min = 0,75 h ⏎ s1 = 16 · 0,75 = 12 km ⏎ s2 = 20 · 0,5 = 10 km ⏎ s = s1 + s2 = 22 km ⏎ Sie fährt insgesamt 22 km.
    100 ⏎ 3/4 von 16 = 12 ⏎ die Hälfte von 20 ist 10 ⏎ 12 km + 10 km = 22 km
    100 ⏎ 16 km/h · 45 min = 12 km ⏎ 20 km/h · 30 min = 10 km ⏎ zusammen 22km
    50 wrong_setup ⏎ 16 · 0,45 = 7,2 ⏎ 20 · 0,3 = 6 ⏎ 7,2 + 6 = 13,2 km
    75 wrong_step ⏎ ✗ 45 min = 0,45 h ⏎ 16 · 0,45 = 7,2 ⏎ 7,2 + 10 = 17,2 km
- question: A 2 kg ball moving at 6 m/s hits a 4 kg ball at rest and they stick together. Find the kinetic energy lost.
  answer: 24 J
  answers: |
    100 ⏎ m1u1 + m2u2 = (m1 + m2)v ⏎ 12 = 6v ⏎ v = 2 m/s ⏎ KE before = 0.5 × 2 × 36 = 36 J ⏎ KE after = 0.5 × 6 × 4 = 12 J ⏎ KE lost = 36 - 12 = 24 J
    100 ⏎ p = 2 × 6 = 12 kg m/s ⏎ ΔE = 12²/(2×2) - 12²/(2×6) = 24 joules
    50 ⏎ v = 12/6 = 2 ⏎ KE = 1/2 × 6 × 2² = 12 J
    90 unit ⏎ v = 12/6 = 2 ⏎ 36 - 12 = 24
- question: Two resistors of 6 Ω and 3 Ω are in parallel across 12 V. Find the total current.
  answer: current = 6 A
  answers: |
    100 ⏎ 1/R = 1/6 + 1/3 = 1/2 ⏎ R = 2 Ω ⏎ I = V/R = 12/2 = 6 A
    100 ⏎ I1 = 12 V / 6 Ω = 2 A ⏎ I2 = 12V/3Ω = 4A ⏎ I = 6 amps
    50 wrong_setup ⏎ ✗ R = 6 + 3 = 9 ⏎ I = 12/9 = 1.33 A
- question: Light travels at 3 × 10^8 m/s. The Sun is 1.5 × 10^8 km away. How long does its light take to reach us?
  answer: time = 500 s
  answers: |
    100 ⏎ 1.5 × 10^8 km = 1.5 × 10^11 m ⏎ t = d/v = (1.5 × 10^11) ÷ (3 × 10^8) = 0.5 × 10^3 = 500 s
    100 ⏎ 150000000 / 300000 = 500 seconds = 8 minutes 20 seconds
    100 ⏎ t = 1.5e11/3e8 = 500s ≈ 8.33 min
    50 wrong_setup ⏎ 1.5 × 10^8 ÷ (3 × 10^8) = 0.5 s
- question: A projectile is fired at 20 m/s at 30° above level ground. With g = 9.8 m/s², find its range.
  answer: range = 400 sin(60°)/9.8 m
  answers: |
    100 ⏎ vertical: u = 20 sin 30 = 10 m/s ⏎ 0 = 10t - 4.9t² ⏎ t = 0 or t = 2.04 ⏎ horizontal: x = 20cos30 × 2.04 = 35.3 m
    100 ⏎ R = u² sin 2θ / g = 400 × sin 60° / 9.8 ≈ 35 m (2 s.f.)
    50 wrong_setup ⏎ ✗ t = 10/9.8 = 1.02 s ⏎ 17.32 × 1.02 = 17.7 m
- question: A train slows from 30 m/s to 12 m/s over 189 m. How long does that take?
  given: [u = 30 m/s, v = 12 m/s, s = 189 m, s = (u + v) t/2]
  answer: t
  answers: |
    100 ⏎ s = ½(u + v)t ⏎ 189 = 21t ⏎ t = 9 s
    100 ⏎ v^2 = u^2 + 2as ⏎ 144 = 900 + 378a ⏎ a = -2 m/s^2 ⏎ t = (v - u)/a = -18/-2 = 9 seconds
    50 wrong_setup ⏎ ✗ t = 189/30 = 6.3 s
- question: A 60 kg student climbs 4.5 m in 6 s. With g = 9.8 m/s², find her power.
  given: [m = 60 kg, h = 4.5 m, t = 6 s, g = 9.8 m/s²]
  answer: power = m g h/t
  answers: |
    100 ⏎ W = mgh = 60 × 9.8 × 4.5 = 2646 J ⏎ P = W/t = 2646/6 = 441 W
    100 ⏎ weight = 588 N ⏎ speed = 0.75 m/s ⏎ power = 588 N × 0.75 m/s = 0.441 kW
    90 unit ⏎ 60 × 9.8 × 4.5 / 6 = 441 J
    50 wrong_setup ⏎ ✗ power = 60 × 4.5/6 = 45 W
