- task: solve
  start: v = u + at
  for: t
  answers:
    - [100, v - u = at, t = (v - u)/a]
    - [75 wrong_step, v + u = at, t = (v + u)/a]

- task: solve
  start: T = 2pi sqrt(l/g)
  for: l
  answers:
    - [100, T/(2π) = sqrt(l/g), T^2/(4π^2) = l/g, l = gT^2/(4π^2)]

- task: solve
  start: y = (x+1)/(x-2)
  for: x
  answers:
    - [100, y(x - 2) = x + 1, xy - x = 1 + 2y, x(y - 1) = 1 + 2y, x = (1 + 2y)/(y - 1)]

- task: solve
  start: ax + b = cx + d
  for: x
  answers:
    - [100, ax - cx = d - b, x(a - c) = d - b, x = (d - b)/(a - c)]
    - [50 unfinished, ax - cx = d - b, x = (d - b + cx)/a]

- task: solve
  start: 1/f = 1/u + 1/v
  for: v
  answers:
    - [100, 1/v = 1/f - 1/u, 1/v = (u - f)/(fu), v = fu/(u - f)]
    - [75 wrong_step, 1/v = 1/f - 1/u, v = f - u]

- task: solve
  start: C = 5/9 (F - 32)
  for: F
  answers:
    - [100, 9C/5 = F - 32, F = 9C/5 + 32]

- task: solve
  start: PV = nRT
  for: T
  answers:
    - [100, T = PV/nR]

- task: solve
  start: V = (4/3) pi r^3
  for: r
  answers:
    - [100, r^3 = 3V/(4π), r = ∛(3V/(4π))]

- task: solve
  start: s = ut + (1/2)at^2
  for: a
  answers:
    - [100, s - ut = at^2/2, 2(s - ut) = at^2, a = 2(s - ut)/t^2]

- task: solve
  start: c^2 = a^2 + b^2
  for: a
  answers:
    - [75 lost_solution, a^2 = c^2 - b^2, a = sqrt(c^2 - b^2)]
    - [100, a^2 = c^2 - b^2, a = ±sqrt(c^2 - b^2)]

- task: solve
  start: 2x + 3y = 6
  for: y
  answers:
    - [100, 3y = 6 - 2x, y = 2 - 2/3 x]
    - [100, 3y = -2x + 6, y = (-2x + 6)/3]

- task: solve
  start: P = 2(l + w)
  for: w
  answers:
    - [100, P/2 = l + w, w = P/2 - l]
    - [50 unfinished, P = 2l + 2w]

- task: solve
  start: A = (a + b)h/2
  for: b
  answers:
    - [100, 2A = (a + b)h, 2A/h = a + b, 2A/h - a = b]
