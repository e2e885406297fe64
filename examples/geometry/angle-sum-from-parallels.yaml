type: geometry
title: Why the angles of a triangle add up to 180°
question: Prove that the angles of triangle $ABC$ add up to $180^\circ$. Start with a parallel to $AB$ through $C$.
points: {A: [0, 0], B: [7, 0], C: [2.5, 4]}
lines: [AB, BC, CA]
prove: ∠A + ∠B + ∠C = 180°
forbidden: [triangle_angle_sum, exterior_angle, quadrilateral_angle_sum]
solution: |
  Draw DE through C parallel to AB
  ∠DCA = ∠A | alternate angles
  ∠ECB = ∠B | alternate angles
  ∠DCA + ∠ACB + ∠ECB = 180° | angles on a straight line
  ∠A + ∠B + ∠C = 180° | substitution
