# Model-labelled: each expected loss was worked out from the scheme before the answer was first run.
a bisector and two perpendiculars:
  problem:
    points: {O: [0, 0], A: [6, 0], B: [3.7, 4.7], P: [6, 2.9]}
    lines: [OA, OB, OP, PA, PB]
    given: [OP bisects ∠AOB, PA ⊥ OA, PB ⊥ OB]
    prove: PA = PB
    solution: |
      <AOP = <BOP | def. of bisector
      <A = 90° | def. of perp.
      <B = 90° | def. of perp.
      OP = OP | common
      ΔOAP ≅ ΔOBP | A.A.S.
      PA = PB | cpctc
  answers:
    the congruence left out: {drop: [5], lose: 30 missing_statement}
    the last two left out: {drop: [5, 6], lose: 34 missing_statement redundant}
    HL assumes the goal: {drop: [1], reason: {5: HL}, lose: 15 circular missing_condition}
    one right angle left out: {drop: [3], lose: 5 missing_condition}
two parallels and a transversal:
  problem:
    points: {A: [0, 4], E: [4, 4], B: [9, 4], C: [0, 0], F: [2, 0], D: [9, 0], G: [6.5, 0.1]}
    lines: [AEB, CFGD, EF, EG]
    given: [∠AEF = 64°, ∠EFC = 116°, EG bisects ∠BEF]
    prove: ∠EGF = 58°
    solution: |
      ∠AEF + ∠EFC = 180° | calculation
      AB ∥ CD | consecutive interior angles add to 180, so the lines are parallel
      ∠BEF = 116° | angles on a straight line
      ∠BEG = 58° | definition of an angle bisector
      ∠EGF = ∠BEG | alternate angles between parallel lines
      ∠EGF = 58° | substitution
  answers:
    the sum left out: {drop: [1], lose: 5 missing_statement}
    parallels never shown: {drop: [1, 2], lose: 35 missing_statement}
    alternate for co-interior: {reason: {2: converse of alternate angles}, lose: 10 wrong_reason}
    no reason and no support: {drop: [1], reason: {2: ""}, lose: 15 missing_reason missing_statement}
the median to the hypotenuse:
  problem:
    points: {A: [0, 0], B: [10, 0], C: [7.5, 4.3], M: [5, 0]}
    lines: [AMB, AC, BC, CM]
    given: [△ABC is a right triangle, ∠ACB = 90°, CM is a median, ∠A = 30°]
    prove: △BCM is equilateral
    solution: |
      CM = AB/2 | the median to the hypotenuse is half the hypotenuse
      MB = AB/2 | definition of a median
      BC = AB/2 | in a right triangle the leg opposite a 30° angle is half the hypotenuse
      CM = MB = BC | transitivity
      △BCM is equilateral | all three sides are equal
  answers:
    the chain left out: {drop: [4], lose: 10 missing_statement}
    the median's theorem left out: {drop: [1], lose: 30 missing_statement}
areas of similar triangles:
  problem:
    points: {A: [3, 8], B: [0, 0], C: [10, 0], D: [1.5, 4], E: [6.5, 4]}
    lines: [ADB, AEC, BC, DE]
    given: [DE ∥ BC, AD = 2, AB = 4, area(ADE) = 3]
    prove: area(DBCE) = 9
    solution: |
      ∠ADE = ∠ABC | corr. angles, parallel lines
      ∠AED = ∠ACB | corr. angles, parallel lines
      △ADE ∼ △ABC | AA
      area(ADE)/area(ABC) = (AD/AB)^2 | the ratio of areas of similar triangles is the square of the ratio of their sides
      area(ABC) = 12 | calculation
      area(DBCE) = 9 | subtracting areas
  answers:
    the ratio left out: {drop: [4], lose: 30 missing_statement}
    the goal left out: {drop: [6], lose: 5 missing_statement}
    not squared: {after: {3: area(ADE)/area(ABC) = AD/AB | similar triangles}, lose: 20 wrong_statement}
a rhombus from a bisector:
  problem:
    points: {A: [0, 0], B: [6, 0], C: [9, 5.2], D: [3, 5.2]}
    lines: [AB, BC, CD, DA, AC]
    given: [ABCD is a parallelogram, AC bisects ∠DAB]
    prove: ABCD is a rhombus
    solution: |
      angle DAC = angle CAB | definition of bisector
      DC is parallel to AB | definition of a paralellogram
      angle DCA = angle CAB | alternate angles between paralel lines
      angle DAC = angle DCA | transitive property
      AD = DC | equal angles face equal sides
      ABCD is a rhombus | a parallelogram with two equal neighbouring sides is a rhombus
  answers:
    the goal left out: {drop: [6], lose: 30 missing_statement}
    the sides left out: {drop: [5], lose: 20 missing_statement}
    the rectangle's test: {reason: {6: a parallelogram with a right angle is a rectangle}, lose: 5 close_reason}
    by four sides:
      row: {6: "AB = DC | opposite sides of a parallelogram\nAD = BC | opposite sides of a parallelogram\nAB = BC = CD = DA | transitivity\nABCD is a rhombus | definition of a rhombus"}
a tangent by Pythagoras:
  problem:
    points: {O: [0, 0], T: [0, 5], P: [12, 5]}
    lines: [OT, TP, OP]
    circles: [{center: O, through: T}]
    given: [OT = 5, TP = 12, OP = 13]
    prove: PT is tangent to the circle at T
    solution: |
      OT² + TP² = OP² | 25 + 144 = 169
      ∠OTP = 90° | converse of Pythagoras
      PT is tangent to the circle | a line perpendicular to a radius at its endpoint on the circle is a tangent
  answers:
    with numbers only: {row: {1: 5² + 12² = 13² | calculation}}
    Pythagoras for its converse: {reason: {2: Pythagorean Theorem}, lose: 10 wrong_reason}
similar by their sides:
  problem:
    points: {A: [0, 0], B: [4, 0], C: [1, 2.9], D: [6, 0], E: [14, 0], F: [8, 5.8]}
    lines: [AB, BC, CA, DE, EF, FD]
    given: [AB = 4, AC = 3, DE = 8, DF = 6, ∠A = ∠D]
    prove: EF = 2BC
    solution: |
      AB/DE = AC/DF = 1/2 | calculation
      ∠A = ∠D | given
      △ABC ~ △DEF | SAS similarity
      BC/EF = AB/DE | corresponding sides of similar triangles
      EF = 2BC | algebra
  answers:
    the ratio left out: {drop: [1], lose: 5 missing_condition}
    as a value: {row: {4: BC/EF = 1/2 | similar triangles have proportional sides}}
    AA cited: {reason: {3: AA}, lose: 10 wrong_reason}
