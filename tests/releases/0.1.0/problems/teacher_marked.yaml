type: teacher_marked
title: Sketch a parabola
question: |
  Sketch the graph of $y = (x - <<p>>)(x + <<q>>)$ on paper, and hand in a photo.
  Label the points where it meets the axes.
parameters:
  p: {min: 1, max: 4}
  q: {min: 1, max: 4}
criteria:
  - {name: Shape, text: A smooth parabola that opens upwards.}
  - {name: Roots, points: 2, text: Crosses the x-axis at <<p>> and at -<<q>>.}
  - {name: Intercept, text: Crosses the y-axis at -<<p*q>>.}
