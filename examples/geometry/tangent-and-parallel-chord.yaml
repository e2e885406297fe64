type: geometry
title: A tangent and a parallel chord
question: $PT$ touches the circle at $T$, and the chord $AB$ is parallel to it. Prove that $TA = TB$.
points: {T: [0, -5], P: [-6, -5], A: [-4.3, 2.5], B: [4.3, 2.5]}
lines: [PT, TA, TB, AB]
circles: [{through: TAB}]
given: [PT is tangent to the circle at T, AB ∥ PT]
prove: TA = TB
solution: |
  ∠PTA = ∠TBA | alternate segment theorem
  ∠PTA = ∠TAB | alternate angles
  ∠TAB = ∠TBA | transitivity
  TA = TB | sides opposite equal angles are equal
