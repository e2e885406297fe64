- question: A farmer has 40 m of fence for three sides of a rectangular pen against a wall. Find the greatest area.
  answer: area = 200 m²
  answers: |
    100 ⏎ 2x + y = 40 ⏎ y = 40 - 2x ⏎ A = xy = x(40 - 2x) = 40x - 2x² ⏎ dA/dx = 40 - 4x = 0 ⏎ x = 10 ⏎ d²A/dx² = -4 < 0 so it is a maximum ⏎ A = 10 × 20 = 200 m²
    100 ⏎ A(x) = x(40 - 2x) ⏎ A'(x) = 40 - 4x ⏎ A'(x) = 0 ⇒ x = 10 ⏎ A(10) = 200 ⏎ The maximum area is 200 square metres
    100 ⏎ A = 40x - 2x^2 = -2(x - 10)^2 + 200 ⏎ max area 200 m^2
    75 wrong_step ⏎ A = 40x - 2x² ⏎ ✗ dA/dx = 40 - 8x ⏎ 40 - 8x = 0 ⏎ x = 5 ⏎ A = 200 - 50 = 150 m²
    50 wrong_setup ⏎ ✗ A = x(20 - x) ⏎ dA/dx = 20 - 2x ⏎ x = 10 ⏎ A = 100 m²
- question: Find the equation of the tangent to y = x² - x + 1 at x = 2.
  given: y = x^2 - x + 1
  answer: y = 3x - 3
  answers: |
    100 ⏎ dy/dx = 2x - 1 ⏎ At x = 2, dy/dx = 3 ⏎ y = 4 - 2 + 1 = 3 ⏎ y - 3 = 3(x - 2) ⏎ y = 3x - 3
    100 ⏎ f'(x) = 2x - 1 ⏎ m = f'(2) = 3 ⏎ y = mx + c ⏎ 3 = 3×2 + c ⏎ c = -3 ⏎ y = 3x - 3
    75 wrong_step ⏎ ✗ dy/dx = 2x + 1 ⏎ m = 5 ⏎ y - 3 = 5(x - 2) ⏎ y = 5x - 7
    75 wrong_step ⏎ dy/dx = 2x - 1 ⏎ m = 3 ⏎ y - 3 = 3(x - 2) ⏎ ✗ y = 3x + 1
- question: Find the stationary points of f(x) = x³ - 3x² + 1.
  given: f(x) = x^3 - 3x^2 + 1
  answer: ['(0, 1)', '(2, -3)']
  answers: |
    100 ⏎ f'(x) = 3x² - 6x ⏎ 3x(x - 2) = 0 ⏎ x = 0 or x = 2 ⏎ f(0) = 1, f(2) = 8 - 12 + 1 = -3 ⏎ (0, 1) and (2, -3)
    100 ⏎ f'(x) = 3x^2 - 6x = 0 ⏎ x1 = 0; x2 = 2 ⏎ f''(x) = 6x - 6 ⏎ f''(0) = -6 < 0 → Hochpunkt ⏎ f''(2) = 6 > 0 → Tiefpunkt ⏎ H(0|1), T(2|-3)
    75 wrong_step ⏎ f'(x) = 3x² - 6x = 0 ⏎ x = 0, 2 ⏎ f(0) = 1 ⏎ ✗ f(2) = 8 - 12 + 1 = -5 ⏎ (0, 1), (2, -5)
- question: A particle has velocity v = 3t² - 4t m/s. Find its displacement from t = 0 to t = 3.
  given: v = 3t^2 - 4t
  answer: 9 m
  answers: |
    100 ⏎ s = ∫_0^3 (3t² - 4t) dt = [t³ - 2t²]_0^3 = 27 - 18 = 9 m
    100 ⏎ s = ∫ v dt = t³ - 2t² + c ⏎ s(3) - s(0) = 27 - 18 = 9m
    75 wrong_step ⏎ ✗ s = ∫ (3t² - 4t) dt = t³ - 4t² ⏎ 27 - 36 = -9 m
    50 wrong_setup ⏎ v = 3(9) - 12 = 15 ⏎ 15 × 3 = 45 m
- question: An open box is made from a 12 cm square by cutting squares of side x from the corners. Find the x that gives the greatest volume.
  given: V = x(12 - 2x)^2
  answer: x = 2 cm
  answers: |
    100 ⏎ V = x(12 - 2x)² = 4x³ - 48x² + 144x ⏎ V' = 12x² - 96x + 144 = 0 ⏎ x² - 8x + 12 = 0 ⏎ x = 2 or x = 6 ⏎ x = 6 gives V = 0, so x = 2 cm
    100 ⏎ dV/dx = (12-2x)^2 - 4x(12-2x) = (12 - 2x)(12 - 6x) ⏎ dV/dx = 0 when x = 6 (impossible) or x = 2 ⏎ d2V/dx2 = 24x - 96 = -48 < 0 at x = 2 ⏎ Maximum when x = 2cm, V = 128 cm³
    75 extra_solution ⏎ V' = 12x² - 96x + 144 = 0 ⏎ x = 2 cm or x = 6 cm
    75 wrong_step ⏎ V = x(12 - 2x)² ⏎ ✗ V = 144x - 4x³ ⏎ dV/dx = 144 - 12x² = 0 ⏎ x = 3.46 cm
- question: A sphere's radius grows at 0.5 cm/s. How fast is its volume growing when the radius is 6 cm? Give an exact answer.
  answer: 72pi cm³/s
  accuracy: exact
  answers: |
    100 ⏎ V = 4/3 πr³ ⏎ dV/dr = 4πr² ⏎ dV/dt = dV/dr × dr/dt ⏎ dV/dt = 4π(6)² × 0.5 = 72π cm³/s
    100 ⏎ $V = \frac{4}{3}\pi r^3$ ⏎ $\frac{dV}{dt} = 4\pi r^2 \frac{dr}{dt} = 4\pi \cdot 36 \cdot 0.5 = 72\pi \,\text{cm}^3/\text{s}$
    90 rounding ⏎ 4π × 36 × 0.5 = 226.2 cm³/s
    75 wrong_step ⏎ V = (4/3)πr^3 ⏎ ✗ dV/dr = 4πr ⏎ dV/dt = 24π × 0.5 = 12π cm³/s
- question: Find the area between y = x² and y = 2x + 3.
  answer: area = 32/3
  answers: |
    100 ⏎ x² = 2x + 3 ⏎ x² - 2x - 3 = 0 ⏎ x = -1 or x = 3 ⏎ A = ∫_{-1}^{3} (2x + 3 - x²) dx ⏎ = [x² + 3x - x³/3]_{-1}^{3} ⏎ = 9 - (-5/3) ⏎ = 32/3
    100 ⏎ y = x^2, y = 2x + 3 meet at x = -1 and x = 3 ⏎ trapezium = (1 + 9)/2 × 4 = 20 ⏎ under the curve = 27/3 + 1/3 = 28/3 ⏎ area = 20 - 28/3 = 10 2/3 square units
    75 wrong_step ⏎ x = -1, 3 ⏎ ✗ ∫_{-1}^3 (2x + 3 - x^2) dx = 9 - 5/3 = 22/3
- question: A closed can holds 500 cm³. Find the radius that gives the least surface area.
  answer: radius = (250/pi)^(1/3) cm
  accuracy: 3sf
  answers: |
    100 ⏎ πr²h = 500 ⏎ h = 500/(πr²) ⏎ S = 2πr² + 2πrh ⏎ S = 2πr² + 1000/r ⏎ dS/dr = 4πr - 1000/r² ⏎ 4πr = 1000/r² ⏎ r³ = 250/π = 79.58 ⏎ r = 4.30 cm
    100 ⏎ A(r) = 2 pi r^2 + 1000 r^-1 ⏎ A'(r) = 4 pi r - 1000 r^-2 = 0 ⏎ r = (1000/(4 pi))^(1/3) = 4.3 cm ⏎ A''(r) = 4pi + 2000/r^3 > 0, minimum
    50 wrong_setup ⏎ ✗ S = πr² + 1000/r ⏎ S' = 2πr - 1000/r² = 0 ⏎ r = 5.42 cm
    75 wrong_step ⏎ S = 2πr² + 1000/r ⏎ dS/dr = 4πr - 1000/r² = 0 ⏎ ✗ r² = 250/π ⏎ r = 8.92 cm
- question: A particle has displacement s = t³ - 6t² + 9t metres. Find its acceleration when it is first at rest.
  given: s = t^3 - 6t^2 + 9t
  answer: acceleration = -6 m/s²
  answers: |
    100 ⏎ v = ds/dt = 3t² - 12t + 9 ⏎ v = 0: 3(t - 1)(t - 3) = 0 ⏎ t = 1 or 3, first at t = 1 ⏎ a = dv/dt = 6t - 12 ⏎ a = 6(1) - 12 = -6 m/s²
    100 ⏎ v(t) = s'(t) = 3t^2 - 12t + 9 ⏎ a(t) = 6t - 12 ⏎ v(1) = 0 ⏎ a(1) = -6 m s^-2
    50 ⏎ v = 3t² - 12t + 9 = 0 ⏎ t = 3 ⏎ ✗ a = 18 - 12 = 6 m/s²
    75 wrong_step ⏎ ✗ v = ds/dt = 3t² - 6t + 3 ⏎ t = 1 ⏎ a = 6t - 6 = 0 m/s²
- question: A firm's profit is P(x) = -2x² + 120x - 1000 pounds when it sells x items. Find the greatest profit.
  given: P(x) = -2x^2 + 120x - 1000
  answer: profit = £800
  answers: |
    100 ⏎ P'(x) = -4x + 120 ⏎ -4x + 120 = 0 ⏎ x = 30 ⏎ P(30) = -1800 + 3600 - 1000 = £800
    100 ⏎ vertex at x = -b/(2a) = -120/-4 = 30 ⏎ max profit = -2(30)^2 + 120(30) - 1000 = £800
    50 ⏎ P'(x) = -4x + 120 = 0 ⏎ x = 30
    75 wrong_step ⏎ dP/dx = 120 - 4x ⏎ x = 30 ⏎ ✗ P(30) = 3600 + 3600 - 1000 = £6200
- question: Find the normal to y = x³ - 2x at the point where x = 1.
  given: y = x^3 - 2x
  answer: y = -x
  answers: |
    100 ⏎ y(1) = -1 ⏎ y' = 3x² - 2 ⏎ y'(1) = 1 ⏎ gradient of normal = -1/1 = -1 ⏎ y + 1 = -(x - 1) ⏎ y = -x
    100 ⏎ when x = 1, y = 1 - 2 = -1 ⏎ dy/dx = 3x^2 - 2 = 3(1)^2 - 2 = 1 ⏎ m = -1 ⏎ -1 = -1(1) + c, so c = 0 ⏎ x + y = 0
    50 wrong_setup ⏎ dy/dx = 3x² - 2 ⏎ m = 1 ⏎ y + 1 = x - 1 ⏎ ✗ y = x - 2
- question: The region under y = √x from 0 to 4 is rotated about the x-axis. Find the exact volume.
  given: y = sqrt(x)
  answer: volume = 8pi
  accuracy: exact
  answers: |
    100 ⏎ V = π∫_0^4 y² dx = π∫_0^4 x dx = π[x²/2]_0^4 = 8π
    100 ⏎ V = pi * integral of x from 0 to 4 ⏎ V = pi(16/2 - 0) = 8pi ≈ 25.1
    90 rounding ⏎ V = π × 4²/2 = 25.13
    50 wrong_setup ⏎ ✗ V = π∫_0^4 √x dx = 16π/3
- question: Find the least value of f(x) = x + 16/x for x > 0.
  given: f(x) = x + 16/x
  answer: minimum = 8
  answers: |
    100 ⏎ f'(x) = 1 - 16/x² ⏎ 1 - 16/x² = 0 ⏎ x² = 16 ⏎ x = 4 since x > 0 ⏎ f(4) = 4 + 4 = 8 ⏎ f''(4) = 32/64 > 0 so this is a minimum
    100 ⏎ By AM-GM, x + 16/x ≥ 2√16 = 8 ⏎ The minimum is 8, at x = 4.
    75 wrong_step ⏎ ✗ f'(x) = 1 - 4/x² ⏎ x = 2 ⏎ f(2) = 10
- question: A curve has gradient 6x - 4 and passes through (2, 9). Find y when x = 3.
  answer: y = 20
  answers: |
    100 ⏎ dy/dx = 6x - 4 ⏎ y = 3x² - 4x + c ⏎ 9 = 12 - 8 + c ⏎ c = 5 ⏎ y = 3x² - 4x + 5 ⏎ y(3) = 27 - 12 + 5 = 20
    100 ⏎ y = 9 + ∫_2^3 (6x - 4) dx = 9 + 11 = 20
    75 wrong_step ⏎ y = 3x² - 4x + c ⏎ 9 = 12 - 8 + c ⏎ ✗ c = 13 ⏎ y = 27 - 12 + 13 = 28
