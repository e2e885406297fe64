- task: solve
  start: 5(x + 1) = 2x - 7
  answers:
    - [100, 5x + 5 = 2x - 7 | -2x, 3x + 5 = -7 | -5, '3x = -12 | :3', x = -4]
    - [100, 'Expand the bracket: 5x + 5 = 2x - 7', subtract 2x from both sides, 3x + 5 = -7, so 3x = -12,
       x = -12/3 = -4, 'Check: 5(-4+1) = -15', 2(-4) - 7 = -15 ✓]
    - [100, 5x+5=2x-7 ⇒ 3x=-12 ⇒ x=-4]
    - [100, '\begin{aligned}', 5x + 5 &= 2x - 7 \\, 3x &= -12 \\, x &= -4, '\end{aligned}']
    - [100, 1. 5x + 5 = 2x - 7, 2. 3x = -12 (take away 2x and 5), 3. x = -12/3, '= -4']
    - [100, 3x = -12, The answer is -4.]
    - [100, 3x = -12, 'L = {-4}']
    - [75 sign_on_moving_term, 5x + 5 = 2x - 7, 7x + 5 = -7, 7x = -12, x = -12/7]
    - [75 partial_distribution, 5x + 1 = 2x - 7, 3x = -8, x = -8/3, 'check: 5(-8/3 + 1) = 2(-8/3) - 7']
    - [50 unfinished, 5x + 5 = 2x - 7]
    - [0 no_progress, 5(x + 1) + 3 = 2x - 4]
    - [0 no_progress, 10(x + 1) = 4x - 14]
    - [0 no_progress, 'I don''t know']
    - [25 wrong_step unfinished, 5x + 5 = 2x - 7, 3x = -2]
    - [90 form, 3x = -12, x = -12/3]
    - [50 unfinished, 3x = -12, '-x = 4']

- task: solve
  start: 2(x+3) = 2x + 5
  answers:
    - [100, 2x + 6 = 2x + 5, 6 = 5, no solution]

- task: solve
  start: 2(x+3) = 2x + 6
  answers:
    - [100, 2x + 6 = 2x + 6, 0 = 0, true for all x]

- task: solve
  start: x/2 + x/3 = 10
  answers:
    - [100, 3x + 2x = 60, 5x = 60, x = 12]
    - [100, 1/2x + 1/3x = 10, 5/6x = 10, x = 12]
    - [75 wrong_step, 3x + 2x = 10, 5x = 10, x = 2]

- task: solve
  start: 3x = 10
  answers:
    - [100, x = 10/3 ≈ 3.33]
    - [100, x = 3 1/3]
    - [90 rounding, x ≈ 3.33]

- task: solve
  start: x/(x-2) = 2/(x-2) + 3
  answers:
    - [100, x = 2 + 3(x-2), x = 2, but x ≠ 2, no solution]
    - [75 extra_solution, x = 2 + 3(x-2), '-2x = -4', x = 2]

- task: solve
  start: 3/(x+1) = 2/(x-1)
  answers:
    - [100, 'x ≠ 1, x ≠ -1', 3(x-1) = 2(x+1), x = 5]

- task: solve
  start: '0,5x + 1,5 = 4'
  language: de
  answers:
    - [100, '0,5x = 2,5 |·2', x = 5, 'Probe: 0,5·5 + 1,5 = 4']

- task: solve
  start: 7x - 4 = 3x + 12
  answers:
    - [75 wrong_step, 10x - 4 = 12, 10x = 8, x = 4/5]
    - [100, 7x - 4 + 4 = 3x + 12 + 4, 7x = 3x + 16, 7x - 3x = 16, 4x = 16, 4x/4 = 16/4, x = 4]
    - [50 unfinished, 7x - 4 + 4 = 3x + 12 + 4]
    - [0 no_progress, 7x - 4 + 9 = 3x + 12 + 9]
    - [0 no_progress, 7x + 5 = 3x + 21]
    - [100, 12 + 4 = 16, 4x = 16, x = 4, LHS = 7(4) - 4 = 24, RHS = 3(4) + 12 = 24, LHS = RHS]
    - [100, 4x = 16, X = 4]
    - [100, '4x = 16     (-3x, +4)', x = 4    (÷4)]
    - [100, '-3x   -3x', 4x - 4 = 12, '+4   +4', 4x = 16, '÷4', x = 4]
    - [100, 'First I take 3x from each side, which gives 4x - 4 = 12.', Adding 4 we get 4x = 16.,
       Therefore x = 4.]
    - [100, '$4x = 16$', '$$\boxed{x = 4}$$']
    - [100, 'Step 1: 4x - 4 = 12', 'Step 2: 4x = 16', 'Answer: x = 4']
    - [100, '4x = 16, so x = 4']
    - [100, '4x = 16, x = 4']
    - [75 wrong_step, '4x = 16, x = 12']
    - [100, 4x = 16; x = 4]
    - [100, 4x = 16, x = 4 is the solution]
    - [100, 4x = 16, x = 4 !]
    - [100, 4x = 16, 4 = x]
    - [100 abandoned, 4x = 8, x = 2, 'check: 7(2) - 4 = 10, 3(2) + 12 = 18', 'oops, start again', 4x = 16,
       x = 4]
    - [75 wrong_step, 4x = 8, x = 2, 7(2) - 4 = 3(2) + 12, 10 = 18]
    - [100, 4x = 16, x = 4, 28 - 4 = 12 + 12, 24 = 24 true]
    - [100, 4x=16 <=> x=4]
    - [100, 4x = 16, x = 4.0]
    - [100, 4x = 16, 'Solution set: {4}']
    - [100, Solve for x, 4x = 16, x = 4]
    - [100, 7x - 3x = 12 + 4 = 16, x = 4]
    - [100, 7x - 3x = 4x, 4x = 16, x = 4]

- task: solve
  start: 4(x - 1) = 2x + 6
  working: required
  answers:
    - [100, 4x - 4 = 2x + 6, 2x = 10, x = 5]
    - [50 missing_working, 4(x - 1) = 2x + 6, x = 5]
    - [50 missing_working, x = 5, 'check: 4(5 - 1) = 2(5) + 6']

- task: solve
  start: (x + 1)/3 - (x - 2)/4 = 1
  answers:
    - [75 wrong_step, 4(x + 1) - 3(x - 2) = 12, 4x + 4 - 3x - 6 = 12, x = 14]
    - [50 unfinished, 4(x + 1) - 3(x - 2) = 12]
    - [50 unfinished, (4(x + 1) - 3(x - 2))/12 = 1]

- task: solve
  start: 7x = 3
  accuracy: 2dp
  answers:
    - [90 rounding, x = 3/7, x = 0.429]
    - [90 rounding, x = 0.4]
    - [75 wrong_step, x = 3/7, x = 0.42]
    - [100, x ≈ 0.43]

- task: solve
  start: 4(2x - 1) = 3x + 11
  answers:
    - [75 wrong_step, 8x - 4 = 3x + 11, 5x = 7, x = 1.4]
    - [75 wrong_step, 8x - 4 = 3x + 11, 5x = 15, x = 10]
    - [100, 8x - 4 = 3x + 11, 8x = 3x + 15, 11 + 4 = 15, 5x = 15, x = 3, 4(6 - 1) = 20 = 9 + 11]
    - [65 wrong_step form, 8x - 1 = 3x + 11, 5x = 12, x = 24/10]
    - [25 wrong_step unfinished, 8x - 1 = 3x + 11, 5x - 1 = 11]
    - [0 no_progress, 8x - 1 = 3x + 11]
    - [0 no_progress, 4(2x - 1) = 3x + 11, 4(2x - 1) + 0 = 3x + 11, 4(2x - 1) = 11 + 3x]
    - [100 abandoned, 8x - 4 = 3x + 11, 11x = 15, x = 15/11, 8x - 4 = 3x + 11, 5x = 15, x = 3]
    - [75 wrong_step, 8x - 1 = 3x + 11, 5x = 10, 8x - 1 = 3x + 11, 5x = 12, x = 12/5]
    - [0 no_progress, 8x - 1 = 3x + 11, 11x = 12, x = 3/7, x = 9]
    - [25 wrong_step, 8x - 4 = 3x + 11, 11x - 4 = 11, 11x = 14, x = 3/14]
    - [50 unfinished, 4(2x - 1) - 3x = 11]
    - [50 unfinished, 2x - 1 = (3x + 11)/4]

- task: solve
  start: 0.2x + 1.5 = 0.7x - 2
  answers:
    - [100, 2x + 15 = 7x - 20, 35 = 5x, x = 7]
    - [75 wrong_step, 3.5 = 0.5x, x = 1.75]
    - [75 wrong_step, 3.4 = 0.5x, x = 6.8]

- task: solve
  start: 6x - 1 = 4
  answers:
    - [90 rounding, 6x = 5, x = 0.83]
    - [90 rounding, 6x = 5, x ≈ 0.833]
    - [100, 6x = 5, x = 5/6, x ≈ 0.83]
    - [75 wrong_step, 6x = 5, x = 0.85]
    - [65 wrong_step rounding, 6x = 4, x = 0.67]

- task: solve
  start: 6x - 1 = 4
  accuracy: 3sf
  answers:
    - [90 rounding, 6x = 5, x = 0.83]
    - [90 rounding, 6x = 5, x = 0.83333]
    - [100, 6x = 5, x = 0.8333, x = 0.833]
    - [100, 6x = 5, x = 0.833 (3 s.f.)]
    - [100, 6x = 5, x = 0.833 (3sf)]
    - [100, 6x = 5, x = 0.8333..., x = 0.833 to 3 sf]
    - [75 wrong_step, 6x = 3, x = 0.500]

- task: solve
  start: 9 - 2(x + 1) = 3x - 8
  answers:
    - [75 wrong_step, 9 - 2x + 2 = 3x - 8, 11 - 2x = 3x - 8, 19 = 5x, x = 3.8]
    - [75 wrong_step, 7(x + 1) = 3x - 8, 7x + 7 = 3x - 8, 4x = -15, x = -3 3/4]
    - [100, 9 − 2x − 2 = 3x − 8, 7 − 2x = 3x − 8 │ +2x, 15 = 5x, 3 = x, '∴ x = 3']
    - [100, 7 - 2x = 3x - 8   // collect, '5x = 15   # divide by five', x = 3]
    - [100, '\begin{align*} 7 - 2x &= 3x - 8 \\ 15 &= 5x \\ x &= 3 \end{align*}']
    - [100, '7 - 2x = 3x - 8 \quad \text{(expand)}', \Rightarrow 5x = 15, '\therefore x = \frac{15}{5} = 3']
    - [100, 5x = 15, x = 3, 'Check by substituting x = 3: 9 - 2(4) = 1 and 3(3) - 8 = 1']
    - [100, 5x = 15, So the solution is x = 3.]
    - [100, 5x = 15, x equals 3]
    - [100, 5x = 15, x is 3]
    - [100, 5x = 15, x = 3 cm]
    - [100, 5x = 15, 'x = 15 : 5', x = 3]
    - [100, 5x = 15, 15/5 = 3, x = 3]
    - [75 wrong_step, 5x = 15, 15/5 = 4, x = 4]
    - [75 wrong_step, 5x = 15, x = 15/5 = 4]
    - [75 wrong_step, 5x = 15 = 3, x = 3/5]

- task: solve
  start: 5x + 3 = 2x + 18
  answers:
    - [75 sign_on_moving_term, 7x + 3 = 18, 7x = 21, x = 3]

- task: solve
  start: 2x/3 - 1 = x/4
  answers:
    - [100, 12(2x/3 - 1) = 12 · x/4, 8x - 12 = 3x, x = 2.4]
    - [50 unfinished, 12(2x/3 - 1) = 12 · x/4]

- task: solve
  start: 3 = 12/(x + 1)
  answers:
    - [100, 3(x + 1) = 12, x + 1 = 4, x = 3]

- task: solve
  start: 3e + 1 = 7
  answers:
    - [100, 3e = 6, e = 2]

- task: solve
  start: 2θ + 30 = 90
  answers:
    - [100, 2 theta = 60, \theta = 30]

- task: solve
  start: 6(x - 1) - 2x = 14
  answers:
    - [100, 6x - 6 - 2x = 14, 4x - 6 = 14, 4x = 20, x = 5, 6(5 - 1) - 2·5 = 24 - 10 = 14]
    - [75 wrong_step, 6x - 6 - 2x = 14, 8x - 6 = 14, 8x = 20, x = 2.5]
    - [50 wrong_step, 6x - 6 - 2x = 14, 4x = 8, x = 4]
    - [100 abandoned, 6x - 6 - 2x = 14, 4x = 8, no wait, 4x = 20, x = 5]
    - [0 no_progress, x = 4, x = 4]
    - [0 no_progress, 14 = 6(x - 1) - 2x, 15 = 6(x - 1) - 2x + 1, 30 = 12(x - 1) - 4x + 2]
    - [50 unfinished, 3(x - 1) - x = 7]
    - [0 no_progress, 2 + 2 = 4]

- task: solve
  start: 8x + 5 = 3x - 10
  answers:
    - [75 wrong_step, 11x + 5 = -10, 11x = -5, x = -5/11]
    - [90 form, 5x = -15, x = -15/5]
    - [25 wrong_step unfinished, 5x + 5 = -10, 5 = -10, no solution]

- task: solve
  start: 5 - x = 2(x + 4)
  working: required
  answers:
    - [100, 5 - x = 2x + 8, '-3 = 3x', x = -1]
    - [75 wrong_step, 5 - x = 2x + 4, 1 = 3x, x = 1/3]
    - [0 no_progress, x = 1]

- task: solve
  start: x(x + 1) = 6x
  answers:
    - [75 lost_solution, x^2 + x = 6x, x + 1 = 6, x = 5]
    - [75 lost_solution, x + 1 = 6, x = 5]
