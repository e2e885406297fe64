type: algebra
title: Completing the square, marked by the teacher's criteria
question: Solve $x^2 + 8x + 3 = 0$ by completing the square. Give exact answers.
task: solve
start: x^2 + 8x + 3 = 0
criteria:
  - name: Completes the square
    points: 2
    reaches: [(x + 4)^2 = 13, (x + 4)^2 - 13 = 0, (x + 4)^2 - 16 + 3 = 0]
    match: written
  - name: Gives both roots
    points: 2
    follow_through: true
  - name: Makes no slip
solution: |
  (x + 4)² - 16 + 3 = 0
  (x + 4)² = 13
  x + 4 = ±√13
  x = -4 ± √13
