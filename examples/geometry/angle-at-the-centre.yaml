type: geometry
title: The angle at the centre
question: $A$, $B$ and $C$ lie on a circle with centre $O$, and $\angle ACB = 40^\circ$. Prove that $\angle OAB = 50^\circ$.
points: {O: [0, 0], A: [-3.2, -3.8], B: [3.2, -3.8], C: [1, 4.9]}
lines: [OA, OB, AB, CA, CB]
circles: [{center: O, through: ABC}]
given: [∠ACB = 40°]
prove: ∠OAB = 50°
solution: |
  ∠AOB = 80° | the angle at the centre is twice the angle at the circumference
  OA = OB | radii of a circle
  ∠OAB = ∠OBA | base angles of an isosceles triangle
  ∠OAB + ∠OBA + ∠AOB = 180° | angle sum of a triangle
  ∠OAB = 50° | calculation
