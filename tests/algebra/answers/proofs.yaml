- task: prove
  start: tan x + cot x = 1/(sin x cos x)
  answers:
    - [100, LHS = sin x/cos x + cos x/sin x, '= (sin^2 x + cos^2 x)/(sin x cos x)', '= 1/(sin x cos x)',
       '= RHS']
    - [50 unfinished, LHS = sin x/cos x + cos x/sin x]
    - [0 no_progress, tan x + cot x = 1/(sin x cos x)]

- task: prove
  start: (n+1)^2 - (n-1)^2 = 4n
  answers:
    - [100, (n+1)^2 - (n-1)^2 = n^2 + 2n + 1 - (n^2 - 2n + 1), '= 4n']
    - [25 wrong_step unfinished, '= n^2 + 2n + 1 - (n^2 - 2n + 1)', '= n^2 + 2n + 1 - n^2 - 2n + 1', '= 2']

- task: prove
  start: x^2 + 1 >= 2x
  answers:
    - [100, x^2 - 2x + 1 >= 0, (x - 1)^2 >= 0]

- task: prove
  start: sec^2 x - 1 = tan^2 x
  answers:
    - [100, RHS = sin^2 x/cos^2 x, '= (1 - cos^2 x)/cos^2 x', '= sec^2 x - 1 = LHS']
    - [100, LHS = 1/cos^2 x - 1 = sin^2 x/cos^2 x, RHS = sin^2 x/cos^2 x, so LHS = RHS]
    - [75 wrong_step, '= 1/cos^2 x - 1', '= (1 - cos x)/cos^2 x', '= tan^2 x']

- task: prove
  start: (a + b)^2 - (a - b)^2 = 4ab
  answers:
    - [100, (a + b)^2 - (a - b)^2, '= a^2 + 2ab + b^2 - a^2 + 2ab - b^2', '= 4ab']
    - [100, a^2 + 2ab + b^2 - (a^2 - 2ab + b^2) = 4ab, 4ab = 4ab]
    - [0 no_progress, (a + b)^2 - (a - b)^2, '= 4ab']
    - [0 no_progress, 'a = 1, b = 2', 9 - 1 = 8]

- task: prove
  start: sin x/(1 + cos x) = (1 - cos x)/sin x
  answers:
    - [100, '= sin x (1 - cos x)/(1 - cos^2 x)', '= sin x (1 - cos x)/sin^2 x', '= (1 - cos x)/sin x ∎']
    - [100, sin^2 x = (1 - cos x)(1 + cos x), sin^2 x = 1 - cos^2 x, sin^2 x = sin^2 x]

- task: prove
  start: (1 + tan^2 x) cos^2 x = 1
  answers:
    - [100, cos^2 x + tan^2 x cos^2 x, cos^2 x + sin^2 x, 1]
    - [50 unfinished, (1 + tan^2 x) cos^2 x, '= cos^2 x + sin^2 x']

- task: prove
  start: 1/n - 1/(n + 1) = 1/(n(n + 1))
  answers:
    - [100, '= (n + 1 - n)/(n(n + 1))', '= 1/(n(n + 1))']
