# Model-labelled: each expected loss was worked out from the scheme before the answer was first run.
equal segments on the base:
  problem:
    points: {A: [4, 6], B: [0, 0], C: [8, 0], D: [2, 0], E: [6, 0]}
    lines: [AB, AC, BDEC, AD, AE]
    given: [AB = AC, BD = CE]
    prove: △ADE is isosceles
    solution: |
      AB = AC | given
      ∠B = ∠C | angles opposite equal sides are equal
      BD = CE | given
      △ABD ≅ △ACE | two sides and the included angle
      AD = AE | corresponding sides of congruent triangles are equal
      △ADE is isosceles | it has two equal sides
  answers:
    through the supplements:
      answer: |
        1) AB ≅ AC (given)
        2) <B ≅ <C (If two sides of a triangle are congruent, then the angles opposite those sides are congruent)
        3) BD ≅ CE (given)
        4) ΔABD ≅ ΔACE (SAS, 1, 2, 3)
        5) <ADB ≅ <AEC (CPCTC)
        6) <ADE ≅ <AED (Supplements of congruent angles are congruent)
        7) AD ≅ AE (If two angles of a triangle are congruent, then the sides opposite them are congruent)
        8) ΔADE is isosceles (def. of isos. △)
    overlapping triangles:
      answer: |
        BE = CD (adding equal segments to equal segments)
        AB = AC (given)
        angle ABE = angle ACD (base angles of an isoceles triangle are equal)
        triangle ABE is congruent to triangle ACD (side-angle-side)
        AE = AD (matching parts of congruent triangles)
        triangle ADE is isosceles (definition of an isosceles triangle)
    adding a common segment:
      answer: |
        BD = CE | Given
        DE = DE | Reflexive Property
        BD + DE = CE + DE | Addition Property of Equality
        BD + DE = BE | Segment Addition Postulate
        CE + DE = CD | Segment Addition Postulate
        BE = CD | Substitution Property
        AB = AC | Given
        ∠B ≅ ∠C | Base Angles Theorem
        △ABE ≅ △ACD | SAS
        AE ≅ AD | CPCTC
        △ADE is isosceles | Definition of isosceles triangle
    the last row left out: {drop: [6]}
    base angles left out: {drop: [2], lose: 20 missing_condition}
    SSA: {reason: {4: SSA}, lose: 10 wrong_reason}
    SSS with the goal as a side:
      answer: |
        AB = AC | given
        BD = CE | given
        AD = AE | sides of an isosceles triangle
        △ADE is isosceles | definition
      lose: 60 circular missing_statement
altitudes to the legs:
  problem:
    points: {A: [4, 9], B: [0, 0], C: [8, 0], D: [6.7, 3], E: [1.3, 3], H: [4, 1.8]}
    lines: [AEB, ADC, BC, BHD, CHE]
    given: [AB = AC, BD is an altitude of triangle ABC, CE is an altitude of triangle ABC]
    prove: BD = CE
    solution: |
      ∠ADB = 90° | definition of an altitude
      ∠AEC = 90° | definition of an altitude
      ∠A = ∠A | common angle
      AB = AC | given
      △ABD ≅ △ACE | AAS
      BD = CE | CPCTC
  answers:
    all right angles:
      row: {1: BD ⊥ AC | def. of altitude, 2: "CE ⊥ AB | def. of altitude\n∠ADB and ∠AEC are right angles | Perpendicular lines form right angles\n∠ADB ≅ ∠AEC | All right angles are congruent"}
    ASA for AAS: {reason: {5: ASA}, lose: 10 wrong_reason}
    the common angle left out: {drop: [3], lose: 5 missing_condition}
    by areas:
      answer: |
        area(ABC) = AC · BD / 2 | area of a triangle
        area(ABC) = AB · CE / 2 | area of a triangle
        AC · BD = AB · CE | transitivity
        BD = CE | dividing by equal lengths
    an ambiguous angle: {row: {1: ∠D = 90° | definition of an altitude}, review: yes}
an angle chase:
  problem:
    points: {A: [3.2, 8.8], B: [0, 0], C: [6.4, 0], D: [4.6, 4]}
    lines: [AB, ADC, BC, BD]
    given: [AB = AC, ∠A = 40°, BD bisects ∠ABC]
    prove: ∠BDC = 75°
    solution: |
      ∠ABC = ∠C | base angles
      ∠A + ∠ABC + ∠C = 180° | ∠ sum of △
      ∠C = 70° | algebra
      ∠ABC = 70° | subst.
      ∠DBC = ∠ABC/2 | def. of ∠ bisector
      ∠DBC = 35° | algebra
      ∠DBC + ∠C + ∠BDC = 180° | ∠ sum of △
      ∠BDC = 75° | algebra
  answers:
    British and brief:
      answer: |
        angle ABC = angle ACB = 70° (base angles of an isosceles triangle, angle sum of a triangle)
        angle ABD = 35° (BD bisects angle ABC)
        angle BDC = 40° + 35° = 75° (exterior angle of a triangle equals the sum of the two opposite interior angles)
    with halves:
      row: {5: "∠ABD = ∠DBC | definition of bisector\n∠ABC = ∠ABD + ∠DBC | angle addition postulate"}
    first sum left out: {drop: [2], lose: 20 missing_statement}
    second sum left out: {drop: [7], lose: 20 missing_statement}
    base angles left out: {drop: [1], lose: 20 missing_statement}
    a linear pair for the sum: {reason: {7: linear pair}, lose: 10 wrong_reason}
    no degree signs: {row: {3: ∠C = 70 | algebra, 6: ∠DBC = 35 | algebra, 8: ∠BDC = 75 | algebra}, lose: 6 small_correction}
    a theorem for algebra: {reason: {4: vertical angles}, lose: 2 wrong_reason}
    an idle value: {after: {6: ∠ADB + ∠BDC = 180° | angles on a straight line}, lose: 2 redundant}
the diagonals of a rhombus:
  problem:
    points: {A: [-4, 0], B: [0, -3], C: [4, 0], D: [0, 3], O: [0, 0]}
    lines: [AB, BC, CD, DA, AOC, BOD]
    given: [ABCD is a rhombus, AC = 8, BD = 6]
    prove: The perimeter of ABCD is 20
    solution: |
      AO = AC/2 | the diagonals of a rhombus bisect each other
      BO = BD/2 | the diagonals of a rhombus bisect each other
      AO = 4, BO = 3 | substitution
      ∠AOB = 90° | the diagonals of a rhombus are perpendicular
      AB² = AO² + BO² | Pythagorean Theorem
      AB = 5 | algebra
      AB = BC = CD = DA | all sides of a rhombus are equal
      perimeter of ABCD = AB + BC + CD + DA | definition of perimeter
      perimeter of ABCD = 20 | substitution
  answers:
    the parallelogram's theorem: {reason: {1: diagonals of a parallelogram bisect each other}}
    by way of the parallelogram:
      row: {1: "ABCD is a parallelogram | every rhombus is a parallelogram\nAO = AC/2 | diagonals of a parallelogram bisect each other"}
    perpendicular first: {row: {4: "AC ⊥ BD | Diagonals of a rhombus are perpendicular\n∠AOB = 90° | def. of perp."}}
    right angle left out: {drop: [4], lose: 30 missing_statement}
    four times: {drop: [8], row: {9: P(ABCD) = 4·5 = 20 | definition of perimeter}}
    equal diagonals: {after: {2: AC = BD | diagonals of a rectangle}, lose: 20 wrong_statement}
a rectangle from its diagonals:
  problem:
    points: {A: [0, 0], B: [8, 0], C: [8, 5], D: [0, 5], M: [4, 2.5]}
    lines: [AB, BC, CD, DA, AMC, BMD]
    given: [ABCD is a parallelogram, ∠MAB = ∠MBA]
    prove: ABCD is a rectangle
    solution: |
      MA = MB | converse of the isosceles triangle theorem
      AC = 2MA | diagonals of a parallelogram bisect each other
      BD = 2MB | diagonals of a parallelogram bisect each other
      AC = BD | substitution
      ABCD is a rectangle | a parallelogram with equal diagonals is a rectangle
  answers:
    halves:
      row: {2: MA = MC | diags. of parallelogram bisect each other, 3: MB = MD | diags. of parallelogram bisect each other, 4: AC = BD | adding equal segments}
    American: {reason: {5: "If the diagonals of a parallelogram are congruent, then it is a rectangle"}}
    rhombus test: {reason: {5: a parallelogram with perpendicular diagonals is a rhombus}, lose: 5 close_reason}
    circular:
      answer: |
        AC = BD | the diagonals of a rectangle are equal
        ABCD is a rectangle | a parallelogram with equal diagonals is a rectangle
      lose: 70 circular missing_statement
a ladder of parallels:
  problem:
    points: {A: [3, 8], B: [0, 0], C: [12, 0], D: [2, 5.3], E: [6, 5.3]}
    lines: [ADB, AEC, BC, DE]
    given: [AD = 3, DB = 6, AE = 4, EC = 8, DE = 4]
    items: [{prove: DE ∥ BC, share: 50}, {prove: BC = 12, share: 50}]
    solution: |
      (a)
      AD/DB = 1/2 | calculation
      AE/EC = 1/2 | calculation
      AD/DB = AE/EC | transitivity
      DE ∥ BC | converse of the intercept theorem
      (b)
      AD/AB = DE/BC | extended Thales
      AB = AD + DB | segment addition
      AB = 9 | calculation
      BC = 12 | calculation
  answers:
    plain for extended: {reason: {7: Thales' theorem}, lose: 5 close_reason}
    American: {reason: {5: Converse of the Triangle Proportionality Theorem}}
    the theorem for its converse: {reason: {5: Side-Splitter Theorem}, lose: 10 wrong_reason}
    no proportion: {drop: [7], reason: {10: extended intercept theorem}, lose: 5 missing_proportion}
    by similarity:
      answer: |
        a) AB = 9 (adding segments)
        AC = 12 (adding segments)
        AD/AB = AE/AC = 1/3 (calculation)
        <A = <A (same angle)
        ADE ~ ABC (SAS~)
        <ADE = <ABC (corr. angles of similar triangles)
        DE || BC (conv. of corr. angles)
        b) DE/BC = AD/AB (corr. sides of similar triangles)
        BC = 12 (algebra)
a semicircle:
  problem:
    points: {O: [0, 0], A: [-5, 0], B: [5, 0], C: [1.7, 4.7], D: [1, -4.9]}
    lines: [AOB, AC, BC, CD, BD]
    circles: [{center: O, through: ADBC}]
    given: [AB is a diameter, ∠ABC = 55°]
    prove: ∠BDC = 35°
    solution: |
      ∠ACB = 90° | angle in a semicircle
      ∠A + ∠ABC + ∠ACB = 180° | angle sum of a triangle
      ∠A = 35° | calculation
      ∠BDC = ∠A | angles in the same segment
      ∠BDC = 35° | substitution
  answers:
    American:
      reason: {1: An angle inscribed in a semicircle is a right angle, 2: Triangle Sum Theorem, 4: Inscribed angles intercepting the same arc are congruent}
    informal:
      reason: {1: an inscribed angle on a diameter is 90, 4: angles standing on the same arc are equal}
    Thales: {reason: {1: Thales's theorem, 4: ∠s in same seg.}}
    subtended: {reason: {1: the angle subtended by a diameter is a right angle, 4: angles subtended by the same chord are equal}}
    semicircle left out: {drop: [1], lose: 30 missing_statement}
    same segment left out: {drop: [4], lose: 30 missing_statement}
    no reason: {reason: {1: "", 4: ""}, lose: 10 missing_reason}
a cyclic quadrilateral:
  problem:
    points: {A: [-4.5, -2], B: [4.5, -2], C: [3, 4], D: [-1.5, 4.7], E: [8, -2], O: [0, 0]}
    lines: [ABE, BC, CD, DA]
    circles: [{center: O, through: ABCD}]
    given: []
    prove: ∠CBE = ∠ADC
    solution: |
      ∠ABC + ∠ADC = 180° | opposite angles of a cyclic quadrilateral add up to 180°
      ∠ABC + ∠CBE = 180° | angles on a straight line
      ∠CBE = ∠ADC | algebra
  answers:
    American:
      reason: {1: Opposite angles of an inscribed quadrilateral are supplementary, 2: Linear Pair Postulate, 3: Congruent Supplements Theorem}
    stated first: {row: {1: "ABCD is a cyclic quadrilateral | given\n∠ABC and ∠D are supplementary | opp. ∠s of cyclic quad."}}
    the line left out: {drop: [2], lose: 20 missing_statement}
    angle sum cited: {reason: {1: angle sum of a quadrilateral}, lose: 10 wrong_reason}
a chord:
  problem:
    points: {O: [0, 0], A: [-4, -3], B: [4, -3], M: [0, -3]}
    lines: [AMB, OM, OA]
    circles: [{center: O, through: AB}]
    given: [OM ⊥ AB, AB = 8, OA = 5]
    prove: OM = 3
    solution: |
      AM = MB | the perpendicular from the centre to a chord bisects the chord
      AM = 4 | half of AB
      OA² = OM² + AM² | Pythagoras
      OM = 3 | calculation
  answers:
    American: {reason: {1: A radius perpendicular to a chord bisects the chord, 2: Definition of midpoint}}
    with a radius drawn:
      row: {1: "Draw radius OB\nOA = OB | radii\n∠OMA = ∠OMB = 90° | def. of perpendicular\nOM = OM | common\n△OMA ≅ △OMB | RHS\nAM = MB | cpct"}
      reason: {2: segment addition}
an equilateral triangle:
  problem:
    points: {A: [0, 0], B: [8, 0], C: [4, 7], D: [2.5, 0], E: [6.8, 2.2]}
    lines: [ADB, BEC, CA, CD, AE]
    given: [△ABC is equilateral, AD = BE]
    prove: CD = AE
    solution: |
      CA = AB | definition of an equilateral triangle
      ∠CAD = 60° | angles of an equilateral triangle
      ∠ABE = 60° | angles of an equilateral triangle
      ∠CAD = ∠ABE | transitivity
      AD = BE | given
      △CAD ≅ △ABE | SAS
      CD = AE | CPCTC
  answers:
    directly: {drop: [2, 3], reason: {4: An equilateral triangle is equiangular}}
    sides left out: {drop: [1], lose: 10 missing_condition}
    equality left out: {drop: [4], lose: 5 missing_condition}
a median and a construction:
  problem:
    points: {A: [2, 5], B: [0, 0], C: [9, 0], M: [4.5, 0]}
    lines: [AB, AC, BMC, AM]
    given: [AM is a median of △ABC]
    prove: AB + AC > 2AM
    solution: |
      Extend AM to D so that MD = AM
      BM = MC | definition of a median
      AM = MD | construction
      ∠AMB = ∠DMC | vertical angles
      △AMB ≅ △DMC | SAS
      AB = CD | CPCTC
      AC + CD > AD | triangle inequality
      AD = 2AM | adding segments
      AB + AC > 2AM | substitution
  answers:
    the median left out: {drop: [2], lose: 5 missing_condition}
    the inequality left out: {drop: [7], lose: 30 missing_statement}
base angles from nothing:
  problem:
    points: {A: [3, 6], B: [0, 0], C: [6, 0]}
    lines: [AB, BC, CA]
    given: [AB = AC]
    prove: ∠B = ∠C
    forbidden: [base angles theorem, isosceles_axis]
    solution: |
      Draw AD, the bisector of ∠A
      ∠BAD = ∠CAD | by construction
      AB = AC | given
      AD = AD | common side
      △ABD ≅ △ACD | SAS
      ∠B = ∠C | CPCTC
  answers:
    a midpoint:
      row: {1: Let D be the midpoint of BC, 2: BD = DC | definition of midpoint, 5: △ABD ≅ △ACD | SSS}
    an altitude:
      row: {1: Drop the altitude AD to BC | construction, 2: ∠ADB = ∠ADC = 90° | definition of altitude, 5: △ABD ≅ △ACD | HL}
    the bisector meets the base: {row: {1: Let the bisector of angle BAC meet BC at D.}}
    too much is constructed:
      row: {1: "Draw AD so that D is the midpoint of BC and AD ⊥ BC"}
      drop: [2, 3, 4]
      reason: {5: SSS}
      lose: 65 missing_statement
a trapezoid's midsegment:
  problem:
    points: {A: [0, 0], B: [12, 0], C: [8, 4], D: [2, 4], E: [1, 2], F: [10, 2]}
    lines: [AB, BFC, CD, AED, EF]
    given: [ABCD is a trapezoid, AB ∥ DC, E is the midpoint of AD, F is the midpoint of BC, AB = 12, DC = 6]
    prove: EF = 9
    solution: |
      EF is the midsegment of trapezoid ABCD | definition of a midsegment
      EF = (AB + DC)/2 | the midsegment of a trapezoid equals half the sum of the bases
      EF = 9 | calculation
  answers:
    the formula left out: {drop: [2], lose: 30 missing_statement}
    American: {reason: {2: Trapezoid Midsegment Theorem}}
an isosceles trapezoid:
  problem:
    points: {A: [0, 0], B: [10, 0], C: [7.5, 4], D: [2.5, 4]}
    lines: [AB, BC, CD, DA, AC, BD]
    given: ["ABCD is an isosceles trapezoid with AB ∥ CD"]
    prove: ∠CAB = ∠DBA
    solution: |
      AD = BC | definition of an isosceles trapezoid
      ∠DAB = ∠CBA | base angles of an isosceles trapezoid are equal
      AB = AB | common side
      △DAB ≅ △CBA | SAS
      ∠CAB = ∠DBA | CPCTC
  answers:
    by the diagonals: {row: {2: AC = BD | the diagonals of an isosceles trapezium are equal, 4: △DAB ≅ △CBA | SSS}, reason: {1: legs of an isosceles trapezoid are congruent}}
    base angles left out: {drop: [2], lose: 30 missing_condition}
a parallelogram's area:
  problem:
    points: {A: [0, 0], B: [10, 0], C: [13, 4], D: [3, 4], E: [3, 0]}
    lines: [AEB, BC, CD, DA, DE]
    given: [ABCD is a parallelogram, DE ⊥ AB, AD = 5, AE = 3, AB = 10]
    prove: area(ABCD) = 40
    solution: |
      AD^2 = AE^2 + DE^2 | Pythag.
      DE = 4 | algebra
      area(ABCD) = AB*DE | area of a parallelogram is base times height
      area(ABCD) = 40 | subst.
  answers:
    in words: {row: {3: the area of parallelogram ABCD = AB × DE because area = base x height, 4: the area of ABCD is 40 square units}}
    no reason for the formula: {reason: {3: ""}, lose: 5 missing_reason}
crossing chords:
  problem:
    points: {A: [-5, 0.5], B: [4.6, 2], C: [-1, 4.9], D: [-2, -4.6], P: [-1.4, 1]}
    lines: [APB, CPD, AC, BD]
    circles: [{through: ACBD}]
    given: [AP = 4, PB = 6, CP = 3]
    prove: PD = 8
    solution: |
      ∠A = ∠D | inscribed angles on the same arc
      ∠APC = ∠DPB | vert. ∠s
      △APC ∼ △DPB | AA
      AP/PD = CP/PB | corresponding sides are proportional
      PD = 8 | calculation
  answers:
    by the chord theorem: {answer: "AP · PB = CP · PD (Intersecting Chords Theorem)\n24 = 3PD (substitution)\nPD = 8 (division property of equality)"}
    no proportion: {drop: [4], reason: {5: similar triangles have proportional sides}, lose: 5 missing_proportion}
    similarity left out: {drop: [3], lose: 30 missing_statement}
    a crossed proportion: {row: {4: AP/PB = CP/PD | similar triangles}, lose: 25 wrong_statement missing_proportion}
Wechselwinkel:
  problem:
    language: de
    points: {A: [0, 0], B: [8, 0], C: [10, 4], D: [2, 4]}
    lines: [AB, BC, CD, DA, AC]
    given: [AB ist parallel zu CD, AB = CD]
    prove: ABCD ist ein Parallelogramm
    solution: |
      AB = CD | Voraussetzung
      Winkel BAC = Winkel DCA | Wechselwinkel an Parallelen
      AC = AC | gemeinsame Seite
      Dreieck ABC ist kongruent zu Dreieck CDA | Kongruenzsatz SWS
      ∠BCA = ∠DAC | entsprechende Winkel in kongruenten Dreiecken
      AD ∥ BC | Umkehrung des Wechselwinkelsatzes
      ABCD ist ein Parallelogramm | Definition des Parallelogramms
  answers:
    Stufenwinkel: {reason: {2: Stufenwinkel}, lose: 5 close_reason}
