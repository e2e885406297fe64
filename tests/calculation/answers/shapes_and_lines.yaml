- question: A ladder 5 m long leans against a wall at 65° to the ground. How high up the wall does it reach? Give 3 significant figures.
  answer: height = 5 sin 65° m
  accuracy: 3sf
  angles: degrees
  answers: |
    100 ⏎ sin 65 = h/5 ⏎ h = 5 sin 65 ⏎ h = 4.5315... ⏎ h = 4.53 m (3 s.f.)
    100 ⏎ sin = opp/hyp ⏎ 5 × sin65° = 5 × 0.906 = 4.53m
    100 ⏎ 90 - 65 = 25° ⏎ x = 5cos(25) = 4.53 metres
    90 rounding ⏎ h = 5 sin 65 = 4.5 m
    50 wrong_setup ⏎ ✗ cos 65 = h/5 ⏎ h = 5 cos 65 = 2.11 m
    75 wrong_step ⏎ sin 65 = h/5 ⏎ ✗ h = 5/sin 65 ⏎ h = 5.52 m
    75 wrong_step ⏎ ✗ h = 5 sin 65 = 4.13 m
- question: A cylinder has radius 4 cm and height 0.25 m. Find its volume.
  given: [r = 4 cm, h = 0.25 m]
  answer: volume = pi r^2 h in cm³
  answers: |
    100 ⏎ h = 0.25 m = 25 cm ⏎ V = πr²h ⏎ V = π × 4² × 25 ⏎ V = 400π ⏎ V = 1256.6 cm³
    100 ⏎ area of circle = 3.14 x 4 x 4 = 50.24 ⏎ 50.24 x 25 = 1256 cm3
    100 ⏎ r = 0.04m ⏎ V = pi*0.04^2*0.25 = 0.001257 m^3
    100 ⏎ V = π(4 cm)²(25 cm) = 400π cm³ ≈ 1.26 litres
    90 unit ⏎ π × 16 × 25 = 1257 cm²
    50 wrong_setup ⏎ ✗ V = π × 4² × 0.25 = 12.57 cm³
    50 wrong_setup ⏎ ✗ V = 2πrh = 2 × π × 4 × 25 = 628.3 cm³
- question: The two shorter sides of a right-angled triangle are 5 cm and 9 cm. Find the hypotenuse to 1 decimal place.
  answer: 10.3 cm
  accuracy: 1dp
  answers: |
    100 ⏎ a² + b² = c² ⏎ 5² + 9² = c² ⏎ 25 + 81 = 106 ⏎ c = √106 = 10.295... ⏎ c = 10.3cm
    100 ⏎ x^2 = 25 + 81 = 106 = √106 = 10.3 cm
    100 ⏎ AC² = AB² + BC² = 106 ⏎ AC = 10.3 cm (1dp)
    90 rounding ⏎ c² = 106 ⏎ c = 10.30 cm ⏎ c = 10.3 cm ⏎ c = 10 cm
    90 rounding ⏎ h = sqrt(5^2+9^2) = 10.296 cm
    50 ⏎ 81 - 25 = 56 ⏎ √56 = 7.5 cm
    75 wrong_step ⏎ ✗ c² = 5² + 9² = 10 + 18 = 28 ⏎ c = 5.3 cm
- question: Ein Quader ist 1,2 m lang, 50 cm breit und 40 cm hoch. Wie viele Liter fasst er?
  answer: Volumen = 240 l
  units: same
  answers: |
    100 ⏎ V = a · b · c ⏎ V = 12 dm · 5 dm · 4 dm = 240 dm³ ⏎ Er fasst 240 Liter.
    100 ⏎ 1,2 m = 120 cm ⏎ 120 · 50 · 40 = 240.000 cm³ ⏎ 240.000 cm³ = 240 l
    100 ⏎ V = 1,2m*0,5m*0,4m = 0,24m³ = 240l
    90 unit ⏎ V = 1,2 · 0,5 · 0,4 = 0,24 m³
    75 wrong_step ⏎ V = 120 · 50 · 40 = 240000 cm³ ⏎ ✗ 240000 cm³ = 2400 l
    50 wrong_setup ⏎ ✗ V = 1,2 · 50 · 40 = 2400 cm³ = 2,4 l
- question: From 40 m away the top of a tower is at an elevation of 32°. From the top of a 10 m pole at that spot, what is the angle of elevation?
  angles: degrees
  unknowns: {height: 40 tan 32 m}
  answer: angle = arctan((40 tan 32 - 10)/40) °
  accuracy: 1dp
  answers: |
    100 ⏎ tan 32° = h/40 ⏎ h = 40 tan 32° = 24.99 m ⏎ 24.99 - 10 = 14.99 ⏎ tan θ = 14.99/40 = 0.3748 ⏎ θ = tan⁻¹(0.3748) = 20.5°
    100 ⏎ height = 40 x tan(32) = 25.0m ⏎ tan x = 15/40 ⏎ x = 20.6 degrees
    90 rounding ⏎ h = 40tan32 = 24.995 ⏎ tan^-1(14.995/40) = 21°
    50 wrong_setup ⏎ ✗ h = 40 sin 32 = 21.2 ⏎ tan θ = 11.2/40 ⏎ θ = 15.6°
- question: The angles of a triangle are x, 2x and x + 20°. Find the largest angle.
  unknowns: {x: 40°}
  answer: largest angle = 80°
  answers: |
    100 ⏎ Angles in a triangle add up to 180° ⏎ x + 2x + x + 20 = 180 ⏎ 4x = 160 ⏎ x = 40° ⏎ 2x = 80°, x + 20 = 60° ⏎ Largest = 80°
    100 ⏎ 180-20=160 ⏎ 160/4=40 ⏎ 40*2=80 degrees
    100 ⏎ 4x + 20° = 180° ⏎ x = 40 ⏎ the angles are 40, 80 and 60 so the biggest is 80
    50 wrong_setup ⏎ ✗ 4x + 20 = 360 ⏎ x = 85 ⏎ 2 × 85 = 170°
    50 unfinished ⏎ 4x + 20 = 180 ⏎ 4x = 160 ⏎ x = 40°
    75 wrong_step ⏎ 4x + 20 = 180 ⏎ ✗ 4x = 200 ⏎ x = 50 ⏎ 2x = 100°
- question: A circle has circumference 50 cm. Find its area to 3 significant figures.
  unknowns: {radius: 25/pi cm}
  answer: area = 625/pi cm²
  accuracy: 3sf
  answers: |
    100 ⏎ C = 2πr ⏎ 50 = 2πr ⏎ r = 50/(2π) = 7.96 cm ⏎ A = πr² = π × 7.96² = 199 cm²
    100 ⏎ d = 50 ÷ 3.14 = 15.9 ⏎ r = 7.95 ⏎ A = 3.14 x 7.95^2 = 198.46 = 198cm^2
    100 ⏎ r = 50/2π = 7.9577 ⏎ Area = 198.94... ≈ 199 cm²
    90 rounding ⏎ r = 25/π ⏎ A = π(25/π)² = 625/π cm²
    50 wrong_setup ⏎ ✗ r = 50/π = 15.9 ⏎ A = π x 15.9² = 794 cm²
    50 unfinished ⏎ 2πr = 50 ⏎ r = 7.96 cm
- question: Find the equation of the line through (1, 5) and (4, 11).
  answer: y = 2x + 3
  answers: |
    100 ⏎ m = (y2 - y1)/(x2 - x1) = (11 - 5)/(4 - 1) = 6/3 = 2 ⏎ y = 2x + c ⏎ sub in (1, 5): 5 = 2 + c ⏎ c = 3 ⏎ y = 2x + 3
    100 ⏎ gradient = 2 ⏎ y - 5 = 2(x - 1) ⏎ 2x - y + 3 = 0
    50 wrong_setup ⏎ ✗ m = 3/6 = 1/2 ⏎ y - 5 = 0.5(x - 1) ⏎ y = 0.5x + 4.5
    50 unfinished ⏎ m = 6/3 = 2
- question: A floor is 4.5 m by 3 m. Tiles are 50 cm square and cost £2.40 each. What do the tiles cost?
  unknowns: {tiles: 54}
  answer: cost = £129.60
  answers: |
    100 ⏎ 450 ÷ 50 = 9 tiles along ⏎ 300 ÷ 50 = 6 tiles across ⏎ 9 x 6 = 54 tiles ⏎ 54 x £2.40 = £129.60
    100 ⏎ Area of floor = 4.5 × 3 = 13.5 m² ⏎ Area of 1 tile = 0.5 × 0.5 = 0.25 m² ⏎ No. of tiles = 13.5/0.25 = 54 ⏎ Total cost = 54 × 2.4 = £129.6
    100 ⏎ 4 tiles per m² ⏎ 13.5 x 4 = 54 x 2.40 = 129.60 pounds
    50 unfinished ⏎ 9 x 6 = 54 tiles
    50 wrong_setup ⏎ 4.5 x 3 = 13.5 ⏎ 13.5 / 0.5 = 27 ⏎ 27 x 2.40 = £64.80
    75 wrong_step ⏎ ✗ 9 × 6 = 56 ⏎ 56 × 2.40 = £134.40
- question: A ship sails 12 km north and then 9 km on a bearing of 060°. How far is it from its start?
  answer: distance = sqrt(333) km
  answers: |
    100 ⏎ angle B = 180 - 60 = 120° ⏎ b² = a² + c² - 2ac cos B ⏎ b² = 81 + 144 - 2(9)(12)cos120° ⏎ b² = 333 ⏎ b = 18.2 km
    100 ⏎ North: 12 + 9cos60 = 16.5 ⏎ East: 9sin60 = 7.79 ⏎ d = √(16.5² + 7.79²) = 18.25 km
    100 ⏎ d^2 = 225 + 108 = 333, d = 3√37 km
    50 wrong_setup ⏎ ✗ d² = 144 + 81 - 216 cos 60 = 117 ⏎ d = 10.8 km
    75 wrong_step ⏎ ✗ d² = 144 + 81 - 216cos120 = 117 ⏎ d = 10.8 km
- question: A trapezium has parallel sides 7 cm and 11 cm and area 54 cm². Find its height.
  answer: height = 6 cm
  answers: |
    100 ⏎ A = 1/2(a+b)h ⏎ 54 = 1/2(7+11)h ⏎ 54 = 9h ⏎ h = 6cm
    100 ⏎ 7 + 11 = 18 ⏎ half of 18 = 9 ⏎ 54 ÷ 9 = 6 ⏎ h=6 cm
    100 ⏎ Area = (a + b) / 2 x h ⏎ 54 = 9 x h ⏎ 6 cm = h
    50 wrong_setup ⏎ ✗ 54 = (7 + 11)h ⏎ h = 3 cm
    75 wrong_step ⏎ 54 = 9h ⏎ ✗ h = 54 - 9 = 45 cm
- question: A sector has radius 8 cm and angle 1.2 radians. Find the area of the segment, to 2 decimal places.
  answer: area = 32(1.2 - sin 1.2) cm²
  accuracy: 2dp
  angles: radians
  answers: |
    100 ⏎ sector area = ½r²θ = ½ × 64 × 1.2 = 38.4 ⏎ triangle area = ½ × 8 × 8 × sin 1.2 = 29.825 ⏎ segment area = 38.4 - 29.825 = 8.57 cm² (2 d.p.)
    100 ⏎ A = 0.5r^2(θ - sinθ) ⏎ = 32(1.2 - 0.93204) ⏎ = 8.5747 ⏎ ≈ 8.57 cm^2
    100 ⏎ 1.2 rad = 68.75° ⏎ 68.75/360 × π × 8² = 38.40 ⏎ 32 sin 68.75° = 29.82 ⏎ 38.40 - 29.82 = 8.58 cm²
    75 wrong_step ⏎ 0.5 × 64 × 1.2 = 38.4 ⏎ ✗ 32 sin 1.2 = 0.67 ⏎ 38.4 - 0.67 = 37.73 cm²
- question: Each interior angle of a regular polygon is 156°. How many sides has it?
  answer: sides = 15
  answers: |
    100 ⏎ exterior angle = 180° - 156° = 24° ⏎ 360° ÷ 24° = 15 sides
    100 ⏎ (n - 2) × 180 / n = 156 ⏎ 180n - 360 = 156n ⏎ 24n = 360 ⏎ n = 15 ⏎ It's a 15-sided polygon
    50 wrong_setup ⏎ 360/156 = 2.3
    75 wrong_step ⏎ ✗ 180 - 156 = 36 ⏎ 360/36 = 10 sides
- question: In triangle ABC, a = 8 cm, A = 40° and B = 65°. Find b to 3 significant figures.
  given: [a = 8 cm, A = 40°, B = 65°]
  answer: b = a sin B / sin A
  accuracy: 3sf
  answers: |
    100 ⏎ a/sinA = b/sinB ⏎ 8/sin40 = b/sin65 ⏎ b = 8sin65/sin40 ⏎ b = 11.279... ⏎ b = 11.3 cm (3sf)
    100 ⏎ 8 / sin 40° = 12.45 ⏎ 12.45 × sin 65° = 11.28 ⏎ AC is 11.3cm long
    75 wrong_step ⏎ b/sin 65 = 8/sin 40 ⏎ ✗ b = 8 sin 40/sin 65 = 5.67 cm
    90 rounding ⏎ b = 8 × 0.9063/0.6428 = 11.28 cm
- question: Two similar jugs are 12 cm and 18 cm tall. The smaller holds 400 ml. How much does the larger hold?
  answer: 1350 ml
  answers: |
    100 ⏎ SF = 18/12 = 1.5 ⏎ volume SF = 1.5³ = 3.375 ⏎ 400 × 3.375 = 1350ml
    100 ⏎ 12:18 = 2:3 ⏎ 2³:3³ = 8:27 ⏎ 400 ÷ 8 × 27 = 1350 cm³
    100 ⏎ V/400 = (18/12)^3 ⏎ V = 1.35 L
    50 wrong_setup ⏎ 400 × 1.5 = 600 ml
- question: A bicycle wheel has diameter 70 cm. How many whole turns does it make in 1 km?
  answer: 454
  answers: |
    100 ⏎ C = πd = 70π = 219.9 cm ⏎ 1 km = 100000 cm ⏎ 100000 ÷ 219.9 = 454.75 ⏎ 454 complete turns
    100 ⏎ circumference = 3.142 x 0.7 = 2.1994m ⏎ 1000/2.1994 = 454.67 so 454
    50 wrong_setup ⏎ ✗ C = 2 × π × 70 = 439.8 ⏎ 100000/439.8 = 227.4 ⏎ 227 turns
- question: A cone has radius 5 cm and slant height 13 cm. Find its volume in terms of π.
  unknowns: {height: 12 cm}
  answer: volume = 100pi cm³
  accuracy: exact
  answers: |
    100 ⏎ h² = 13² - 5² = 144 ⏎ h = 12 cm ⏎ V = 1/3 πr²h = 1/3 × π × 25 × 12 = 100π cm³
    100 ⏎ height = sqrt(169-25) = 12 ⏎ volume = (pi * 5^2 * 12)/3 = 100pi cm^3
    50 wrong_setup ⏎ ✗ V = 1/3 × π × 25 × 13 = 325π/3 cm³
    90 rounding ⏎ V = π × 25 × 12/3 = 314 cm³
- question: Find the acute angle between the lines y = 2x and y = x/3, in degrees.
  answer: 45°
  answers: |
    100 ⏎ α = arctan 2 = 63.43° ⏎ β = arctan(1/3) = 18.43° ⏎ α - β = 45°
    100 ⏎ tan θ = (2 - 1/3)/(1 + 2/3) = 1 ⏎ θ = 45 degrees
    50 wrong_setup ⏎ ✗ tan θ = 2 - 1/3 = 5/3 ⏎ θ = 59.0°
- question: A running track is a rectangle 80 m by 50 m with a semicircle on each short side. Find its perimeter, to the nearest metre.
  answer: perimeter = (160 + 50pi) m
  accuracy: 0dp
  answers: |
    100 ⏎ two semicircles = 1 circle ⏎ C = π × 50 = 157.08 m ⏎ straights = 2 × 80 = 160 m ⏎ P = 157.08 + 160 = 317.08 = 317 m
    100 ⏎ P = 2l + 2πr = 160 + 2 x 3.14 x 25 = 317m
    90 rounding ⏎ 160 + 50π = 317.1 m
    50 wrong_setup ⏎ ✗ perimeter = 260 + 50π ⏎ = 417 m
- question: A kite string is 35 m long and the kite is 20 m high. Find the angle the string makes with the ground.
  answer: angle = arcsin(20/35) °
  answers: |
    100 ⏎ SOH CAH TOA ⏎ sin x = 20/35 ⏎ x = sin^-1(0.571) ⏎ x = 34.8°
    100 ⏎ ground = √(35² - 20²) = 28.72 ⏎ tan A = 20/28.72 ⏎ A = 34.85°
    50 wrong_setup ⏎ ✗ tan x = 20/35 ⏎ x = 29.7°
    50 ⏎ sin x = 20/35 = 0.571
- question: Find the line of gradient 2 through (3, 10).
  answer: y = 2x + 4
  answers: |
    75 wrong_step ⏎ y - 10 = 2(x - 3) ⏎ ✗ y - 10 = 2x - 3 ⏎ y = 2x + 7
