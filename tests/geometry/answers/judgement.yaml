# Model-labelled. Answers on which two rules of the scheme, or two theorems, compete.
half diagonals of a rectangle:
  problem:
    points: {P: [0, 0], Q: [8, 0], R: [8, 4], S: [0, 4], T: [4, 2]}
    lines: [PQ, QR, RS, SP, PTR, QTS]
    given: [PQRS is a rectangle]
    prove: ∠TPQ = ∠TQP
    solution: |
      PR = QS | diagonals of a rectangle are equal
      PT = PR/2 | diagonals of a rectangle bisect each other
      QT = QS/2 | diagonals bisect each other
      PT = QT | substitution
      ∠TPQ = ∠TQP | base angles
  answers:
    a rectangle inherits the parallelogram's theorems: {reason: {2: diagonals of a parallelogram bisect each other}}
    but not those of a rhombus: {reason: {2: diagonals of a rhombus bisect each other}, lose: 5 close_reason}
a diagonal of a rhombus:
  problem:
    points: {A: [0, 0], B: [5, 0], C: [8, 4], D: [3, 4]}
    lines: [AB, BC, CD, DA, AC]
    given: [ABCD is a rhombus]
    prove: ∠BAC = ∠DCA
    solution: |
      AB ∥ CD | opposite sides of a rhombus are parallel
      ∠BAC = ∠DCA | alternate angles
  answers:
    a definition is not inherited: {reason: {1: definition of a parallelogram}, lose: 5 close_reason}
triangles beside the diagonals of a trapezoid:
  problem:
    points: {A: [0, 0], B: [10, 0], C: [7, 4], D: [2, 4], E: [4.7, 2.7]}
    lines: [AB, BC, CD, DA, AEC, BED]
    given: [AB ∥ CD]
    prove: area(AED) = area(BEC)
    solution: |
      area(ABD) = area(ABC) | same base and same height
      area(ABD) = area(ABE) + area(AED) | adding areas
      area(ABC) = area(ABE) + area(BEC) | adding areas
      area(AED) = area(BEC) | subtracting the common area
  answers:
    the parts need no rows: {drop: [2, 3]}
opposite angles of a kite:
  problem:
    points: {A: [0, 3], B: [3, 5], C: [9, 3], D: [3, 1]}
    lines: [AB, BC, CD, DA, BD]
    given: [ABCD is a kite, AB = AD, CB = CD]
    prove: ∠ABC = ∠ADC
    solution: |
      ∠ABD = ∠ADB | base angles
      ∠CBD = ∠CDB | base angles
      ∠ABC = ∠ADC | adding equal angles
  answers:
    one pair of base angles is left out: {drop: [2], lose: 20 missing_statement}
angles at the centre over equal chords:
  problem:
    points: {O: [0, 0], A: [-3, 4], B: [3, 4], C: [5, 0], D: [1.4, -4.8]}
    lines: [OA, OB, OC, OD, AB, CD]
    circles: [{center: O, through: ABCD}]
    given: [AB = CD]
    prove: ∠AOB = ∠COD
    solution: |
      OA = OC | radii
      OB = OD | radii
      AB = CD | given
      △AOB ≅ △COD | SSS
      ∠AOB = ∠COD | CPCTC
  answers:
    the order is true but is not the one shown: {row: {4: △AOB ≅ △DOC | SSS}}
a median doubled:
  problem:
    points: {A: [3, 5], B: [0, 0], C: [8, 0], M: [4, 0], D: [5, -5]}
    lines: [AB, BMC, AMD, CD]
    given: [BM = MC, AM = MD]
    prove: AB ∥ CD
    solution: |
      BM = MC | given
      ∠AMB = ∠DMC | vertical angles
      AM = MD | given
      △AMB ≅ △DMC | SAS
      ∠BAM = ∠CDM | CPCTC
      AB ∥ CD | converse of alternate angles
  answers:
    circular although nothing is missing: {reason: {5: alternate angles}, lose: 10 circular}
    merely wrong: {reason: {5: vertical angles}, lose: 5 wrong_reason}
medians to the legs:
  problem:
    points: {A: [3, 6], B: [0, 0], C: [6, 0], D: [4.5, 3], E: [1.5, 3]}
    lines: [AEB, ADC, BC, BD, CE]
    given: [AB = AC, BD is a median of △ABC, CE is a median of △ABC]
    prove: BD = CE
    solution: |
      EB = AB/2 | median
      DC = AC/2 | median
      EB = DC | calculation
      ∠EBC = ∠DCB | base angles
      BC = CB | common
      △EBC ≅ △DCB | SAS
      BD = CE | CPCTC
  answers:
    two halves are cheaper than a sum of parts: {drop: [1, 2], lose: 4 missing_statement}
a trapezoid in a circle:
  problem:
    points: {A: [-3, 4], B: [3, 4], C: [4.6, -2], D: [-4.6, -2]}
    lines: [AB, BC, CD, DA]
    circles: [{through: ABCD}]
    given: [AB ∥ CD]
    prove: ∠C = ∠D
    solution: |
      ∠A + ∠C = 180° | opposite angles of a cyclic quadrilateral
      ∠A + ∠D = 180° | co-interior angles
      ∠C = ∠D | angle subtraction
  answers:
    no segments are subtracted: {reason: {3: segment subtraction}, lose: 2 wrong_reason}
a parallel side:
  problem:
    points: {A: [3, 6], B: [0, 0], C: [9, 0], D: [2, 4], E: [5, 4]}
    lines: [ADB, AEC, BC, DE]
    given: [DE ∥ BC, AD = 3, DB = 6, DE = 4]
    prove: BC = 12
    solution: |
      AB = AD + DB | segment addition
      AB = 9 | calculation
      AD/AB = DE/BC | extended Thales
      BC = 12 | calculation
  answers:
    plain Thales after an unused row: {reason: {3: Thales' theorem}, lose: 5 close_reason}
