- task: differentiate
  start: d/dx (x^2 e^(3x))
  answers:
    - [100, 'u = x^2, v = e^(3x)', 'u'' = 2x, v'' = 3e^(3x)', dy/dx = 2x e^(3x) + 3x^2 e^(3x)]
    - [100, 'f''(x) = 2xe^{3x} + x^2 · 3e^{3x}', '= xe^{3x}(2 + 3x)']
    - [50 unfinished, '= d/dx(x^2) e^(3x) + x^2 d/dx(e^(3x))']

- task: differentiate
  start: d/dx (3x + 1)^5
  answers:
    - [100, let u = 3x + 1, y = u^5, dy/du = 5u^4, du/dx = 3, dy/dx = 15(3x+1)^4]
    - [90 form, '= 5(3x+1)^4 * 3']
    - [0 chain_rule, '= 5(3x+1)^4']

- task: differentiate
  start: d/dx (x/(x+1))
  answers:
    - [100, '= ((x+1) - x)/(x+1)^2', '= 1/(x+1)^2']

- task: integrate
  start: ∫ 2x cos(x^2) dx
  answers:
    - [100, u = x^2, du = 2x dx, ∫ cos u du, '= sin u + C', '= sin(x^2) + C']
    - [50 unfinished, 'u = x^2, du = 2x dx', '= ∫ cos u du', '= sin u + C']

- task: integrate
  start: ∫ x sin x dx
  answers:
    - [100, 'u = x, dv = sin x dx', 'du = dx, v = -cos x', '= -x cos x + ∫ cos x dx',
       '= -x cos x + sin x + c']
    - [75 wrong_step, '= -x cos x - ∫ cos x dx', '= -x cos x - sin x + C']

- task: integrate
  start: ∫ (3x^2 + 1/x) dx
  answers:
    - [100, x^3 + ln|x| + C]
    - [90 missing_constant, x^3 + ln|x|]

- task: integrate
  start: '\int_0^{\pi} \sin x \, dx'
  answers:
    - [100, '= \left[-\cos x\right]_0^{\pi}', '= 1 + 1', '= 2']
    - [75 wrong_step, '= [cos x]_0^π', '= -1 - 1', '= -2']
    - [50 unfinished, '= [-cos x]_0^π']

- task: integrate
  start: ∫_1^∞ 1/x^2 dx
  answers:
    - [100, '= [-1/x]_1^∞', '= 1']

- task: integrate
  start: ∫_0^1 x e^x dx
  answers:
    - [100, '= [x e^x]_0^1 - ∫_0^1 e^x dx', '= e - (e - 1)', '= 1']

- task: differentiate
  start: d/dx (4x^3 - 2/x + 7)
  answers:
    - [100, y = 4x^3 - 2x^-1 + 7, dy/dx = 12x^2 + 2x^-2]
    - [75 wrong_step, '= d/dx(4x^3 - 2x^(-1) + 7)', '= 12x^2 - 2x^(-2)']

- task: differentiate
  start: d/dx (ln(x^2 + 1))
  answers:
    - [100, '= 1/(x^2 + 1) * 2x', '= 2x/(x^2 + 1)']

- task: differentiate
  start: d^2/dx^2 (x^4)
  answers:
    - [100, 'f''(x) = 4x^3', 'f''''(x) = 12x^2']

- task: differentiate
  start: d/dx (sin x cos x)
  answers:
    - [100, '= (sin x)'' cos x + sin x (cos x)''', '= cos^2 x - sin^2 x']
    - [100, 'u = sin x, v = cos x', '(uv)'' = u''v + uv''', '= cos^2 x - sin^2 x']

- task: integrate
  start: ∫ e^x sin x dx
  answers:
    - [100, I = e^x sin x - ∫ e^x cos x dx, I = e^x sin x - e^x cos x - I, 2I = e^x sin x - e^x cos x,
       I = e^x(sin x - cos x)/2 + C]

- task: integrate
  start: ∫ (2x + 1)^3 dx
  answers:
    - [100, 'let u = 2x + 1, dx = du/2', '= 1/2 ∫ u^3 du', '= u^4/8 + C', '= (2x + 1)^4/8 + C']

- task: integrate
  start: ∫ 1/(x^2 - 1) dx
  answers:
    - [100, '= 1/2 ∫ (1/(x-1) - 1/(x+1)) dx', '= 1/2 ln|x-1| - 1/2 ln|x+1| + C']

- task: integrate
  start: ∫ ln x dx
  answers:
    - [100, ∫ u dv = uv - ∫ v du, 'u = ln x, v = x', '= x ln x - ∫ 1 dx', '= x ln x - x + C']

- task: integrate
  start: ∫_0^1 2x(x^2 + 1)^3 dx
  answers:
    - [100, u = x^2 + 1, 'when x = 0, u = 1', '= ∫_1^2 u^3 du', '= [u^4/4]_1^2', '= 15/4']

- task: integrate
  start: ∫_0^4 1/sqrt(x) dx
  answers:
    - [100, '= [2√x]_0^4 = 4']

- task: integrate
  start: ∫_1^2 2x dx
  answers:
    - [100, F(x) = x^2, F(2) - F(1) = 4 - 1 = 3]

- task: differentiate
  start: d/dx (sqrt(x^2 + 1))
  answers:
    - [100, '= (1/2)(x^2 + 1)^(-1/2) * 2x', '= x/sqrt(x^2 + 1)']

- task: differentiate
  start: d/dx ((x^2 + 1)/(x - 1))
  answers:
    - [100, '= (2x(x - 1) - (x^2 + 1))/(x - 1)^2', '= (x^2 - 2x - 1)/(x - 1)^2']

- task: differentiate
  start: d/dx (x ln x)
  answers:
    - [90 form, '= ln x + x * 1/x']
    - [100, '= 1 * ln x + x * (1/x)', '= ln x + 1']

- task: differentiate
  start: d/dx (x^2 sin(5x))
  answers:
    - [100, '= x^2 * 5cos(5x) + 2x sin(5x)']
    - [100, '= 2x sin(5x) + 5x^2 cos(5x)']

- task: differentiate
  start: d/dt (5t^2 - 3t)
  answers:
    - [100, 10t - 3]

- task: integrate
  start: ∫ (4x^3 - 6x) dx
  answers:
    - [100, '= 4x^4/4 - 6x^2/2 + C', '= x^4 - 3x^2 + C']
    - [90 form, '= 4x^4/4 - 6x^2/2 + C']
    - [80 missing_constant form, '= 4x^4/4 - 6x^2/2']
    - [100, '= ∫ 4x^3 dx - ∫ 6x dx', '= x^4 + C_1 - 3x^2 + C_2', '= x^4 - 3x^2 + C']
    - [50 unfinished, '= 4∫x^3 dx - 6∫x dx']

- task: integrate
  start: ∫ sin x cos x dx
  answers:
    - [100, '= ∫ sin(2x)/2 dx', '= -cos(2x)/4 + C']
    - [100, sin^2 x/2 + C]

- task: integrate
  start: ∫ x^2 e^x dx
  answers:
    - [100, '= x^2 e^x - ∫ 2x e^x dx', '= x^2 e^x - (2x e^x - ∫ 2e^x dx)', '= e^x(x^2 - 2x + 2) + C']
    - [65 wrong_step missing_constant, '= x^2 e^x - ∫ 2x e^x dx', '= x^2 e^x - 2x e^x - 2e^x']

- task: integrate
  start: ∫_1^e 1/x dx
  answers:
    - [100, '= [ln x]_1^e', '= ln e - ln 1', '= 1']
    - [90 form, '= [ln x]_1^e', '= ln e - ln 1']

- task: integrate
  start: '∫_{-1}^{2} |x| dx'
  answers:
    - [100, '= ∫_{-1}^0 -x dx + ∫_0^2 x dx', '= 1/2 + 2', '= 5/2']

- task: integrate
  start: ∫_0^1 (x^2 + 2x) dx
  answers:
    - [75 wrong_step, '= [x^3/3 + x^2]_0^1', '= 1/3 + 2', '= 7/3']

- task: differentiate
  start: y = (x^2 + 1)^3
  answers:
    - [100, 'y'' = 3(x^2 + 1)^2 · 2x', 'y'' = 6x(x^2 + 1)^2']
    - [100, '\frac{dy}{dx} = 6x\left(x^2 + 1\right)^2']

- task: differentiate
  start: d/dx (x^x)
  answers:
    - [100, y = x^x, ln y = x ln x, 'y''/y = ln x + 1', 'y'' = x^x (ln x + 1)']

- task: differentiate
  start: d/dx (e^(-x) cos x)
  answers:
    - [75 wrong_step, 'u = e^(-x), v = cos x', 'u'' = e^(-x), v'' = -sin x',
       'y'' = e^(-x) cos x - e^(-x) sin x']

- task: integrate
  start: ∫ x e^(2x) dx
  answers:
    - [75 wrong_step, 'u = x, dv = e^(2x) dx', 'du = dx, v = e^(2x)', '= x e^(2x) - ∫ e^(2x) dx',
       '= x e^(2x) - e^(2x)/2 + C']

- task: integrate
  start: ∫ 1/(1 + x^2) dx
  answers:
    - [100, tan^-1 x + c]
    - [100, arctan(x) + constant]
    - [100, 'arctan(x) + C, C ∈ ℝ']

- task: integrate
  start: ∫ tan x dx
  answers:
    - [100, ∫ sin x/cos x dx, 'u = cos x, du = -sin x dx', '-∫ du/u', '-ln|u| + C', ln|sec x| + C]

- task: integrate
  start: '∫_0^{π/2} x cos x dx'
  answers:
    - [100, '[x sin x]_0^{π/2} - ∫_0^{π/2} sin x dx', 'π/2 + [cos x]_0^(π/2)', π/2 - 1]

- task: differentiate
  start: d/dx (3x^4 - 2x + 5)
  answers:
    - [100, '= 12x^3 - 2']
    - [90 form, '= 3·4x^3 - 2']
    - [0 no_progress, '= 12x^3 - 2 + 5']

- task: differentiate
  start: d/dx (tan(x^2))
  answers:
    - [100, '= sec^2(x^2) d/dx(x^2)', '= 2x sec^2(x^2)']
    - [50 unfinished, '= sec^2(x^2) d/dx(x^2)']

- task: integrate
  start: ∫ (x + 1)^2 dx
  answers:
    - [100, '= ∫ x^2 + 2x + 1 dx', '= x^3/3 + x^2 + x + C']
    - [100, '= 1/3 (x + 1)^3 + k']
    - [75 wrong_step, '= ∫ (x^2 + 1) dx', '= x^3/3 + x + C']

- task: integrate
  start: ∫ x/(x^2 + 4) dx
  answers:
    - [100, let u = x^2 + 4, du/dx = 2x, '= 1/2 ∫ 1/u du', '= 1/2 ln u + C', '= 1/2 ln(x^2 + 4) + C']

- task: integrate
  start: ∫_1^4 sqrt(x) dx
  answers:
    - [100, '= [2/3 x^(3/2)]_1^4', '= 16/3 - 2/3', '= 14/3']
    - [90 rounding, '= [2/3 x^(3/2)]_1^4', '= 4.67']
    - [75 wrong_step, '= [2/3 x^(3/2)]_1^4', '= 2/3 - 16/3', '= -14/3']

- task: evaluate
  start: lim_{x→0} e^(x^2)
  answers:
    - [valid, '1']
