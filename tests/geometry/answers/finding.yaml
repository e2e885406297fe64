# Model-labelled. Losses are out of 100.
height-of-a-tree:
  answers:
    a closing sentence: {answer: "x = 12 tan 35 = 8.4024...\nIt stands 8.40 m above the ground"}
    named sides: {answer: "tan A = BC/AB\ntan 35 = BC/12\nBC = 12 × tan 35 = 8.40 m"}
    formula first: {answer: "SOH CAH TOA\ntan θ = opp/adj\ntan 35 = x/12\nx = 12tan35\nx = 8.4024...\nx = 8.40 m (3 s.f.)"}
    by the sine rule: {answer: "angle C = 180 - 90 - 35 = 55°\nx/sin 35 = 12/sin 55\nx = 12 sin 35 / sin 55\n= 8.40m"}
    by way of the hypotenuse: {answer: "cos 35 = 12/y\ny = 14.65\nh² = 14.65² - 12²\nh² = 70.62\nh = 8.40 m"}
    numbers alone: {answer: "12 x tan(35) = 8.40249\nThe tree is 8.40 m tall."}
    in centimetres: {answer: "tan 35° = h/1200\nh = 840 cm"}
    latex: {answer: "$\\tan 35^\\circ = \\frac{h}{12}$\n$h = 12 \\tan 35^{\\circ} \\approx 8.40\\,\\text{m}$"}
    a rounded ratio: {answer: "Let h be the height of the tree.\ntan 35 = 0.7002\n0.7002 = h/12\nh = 8.40 metres"}
    german: {answer: "tan(35°) = Gegenkathete/Ankathete\nh = 12 m · tan(35°) ≈ 8,40 m\nDer Baum ist 8,40 m hoch."}
    a fresh start: {answer: "BC = 12 sin 35\nno, wrong ratio\nBC = 12 tan 35 = 8.40 m"}
    sine for tangent: {answer: "sin 35 = x/12\nx = 12 sin 35\nx = 6.88 m", lose: 50 wrong_setup}
    upside down: {answer: "tan 35 = 12/h\nh = 12/tan 35\nh = 17.1 m", lose: 50 wrong_setup}
    the hypotenuse by mistake: {answer: "cos 35 = 12/x\nx = 14.6 m", lose: 50 unfinished}
    rearranged wrongly: {answer: "tan 35 = x/12\nx = 12/tan 35\n= 17.1 m", lose: 25 wrong_step}
    in radians: {answer: "h = 12 tan 35\nh = 5.69 m", lose: 25 wrong_step}
    no unit: {answer: "h = 12 tan 35 = 8.40", lose: 10 unit}
    the wrong unit: {answer: "h = 12 tan 35 = 8.40 cm", lose: 10 unit}
    too many figures: {answer: "h = 12 tan 35 = 8.4025 m", lose: 10 rounding}
    only the set-up: {answer: "tan 35 = h/12", lose: 50 unfinished}
    no working: {answer: "8.40 m", lose: 50 missing_working}
    a guess: {answer: "h = 7 m", lose: 100 no_progress}
two-possible-triangles:
  answers:
    subscripts: {answer: "a/sin A = b/sin B\n7/sin 40 = 9/sin B\nsin B = 9 sin 40/7 = 0.826\nB1 = 55.7°\nB2 = 180 - 55.7 = 124.3°"}
    in one line: {answer: "∠ABC = sin⁻¹(9 sin 40° / 7)\n∠ABC = 55.7° or 124.3°"}
    with a check: {answer: "sin x / 9 = sin 40 / 7\nx = 55.7°\nor x = 124.3°\n124.3 + 40 < 180 so both are possible"}
    one case: {answer: "sin B/9 = sin 40/7\nB = 55.7°", lose: 25 lost_solution}
    sides swapped: {answer: "sin B/7 = sin 40/9\nsin B = 0.49995\nB = 30.0° or 150.0°", lose: 50 wrong_setup}
    told that it is obtuse:
      with: {given: [AC = 9 cm, BC = 7 cm, ∠BAC = 40°, ∠ABC is obtuse], ambiguous: false}
      answer: "sin B = 9 sin 40/7\nB = sin^-1(0.8264) = 55.7\nB is obtuse so B = 180 - 55.7 = 124.3°"
    the acute angle for the obtuse:
      with: {given: [AC = 9 cm, BC = 7 cm, ∠BAC = 40°, ∠ABC is obtuse], ambiguous: false}
      answer: "sin B = 9 sin 40/7\nB = 55.7°"
      lose: 25 extra_solution
    the acute angle chosen in words:
      with: {given: [AC = 9 cm, BC = 7 cm, ∠BAC = 40°, ∠ABC is acute], ambiguous: false}
      answer: "sin x = 9 sin 40/7\nx = 55.73° or 124.27°\nit must be acute so 55.7°"
    the obtuse angle ruled out:
      with: {given: [AC = 9 cm, BC = 7 cm, ∠BAC = 40°, ∠ABC is acute], ambiguous: false}
      answer: "sin B = 9 sin 40/7\nB = 55.7° or 124.3°\n124.3° is not acute, so B = 55.7°"
area-of-a-field:
  answers:
    own letters: {answer: "(a) x^2 = 65^2 + 48^2 - 2(65)(48)cos110\nx^2 = 8663.2\nx = 93.1 m\n(b) cos x = (4900 + 3844 - 8663.2)/8680\nx = 89.5°\n(c) Area = 1/2 ab sin C\nArea 1 = 0.5 × 65 × 48 × sin 110 = 1466\nArea 2 = 0.5 × 70 × 62 × sin 89.5 = 2170\nTotal = 1466 + 2170 = 3636\n= 3640 m^2"}
    the rounded path used on: {answer: "AC = sqrt(65² + 48² - 2×65×48×cos 110) = 93.1 m\ncos ADC = (70² + 62² - 93.1²)/(2×70×62) = 0.0088\nADC = 89.5°\nArea = ½(65)(48)sin 110 + ½(70)(62)sin 89.5 = 3640 m²"}
    a wrong sign carried on: {answer: "a) AC² = 65² + 48² + 2×65×48 cos 110\nAC = 66.3 m\nb) cos D = (70² + 62² - 66.3²)/(2×70×62)\nD = 59.9°\nc) ½×65×48 sin 110 = 1466\n½×70×62 sin 59.9 = 1877\n1466 + 1877 = 3340 m²", lose: 15 wrong_setup}
    no half: {answer: "a) AC² = 65² + 48² - 2×65×48 cos 110\nAC = 93.1 m\nb) cos D = (70² + 62² - 93.1²)/(2×70×62)\nD = 89.5°\nc) A = 65×48 sin 110 + 70×62 sin 89.5\nA = 7270 m²", lose: 20 wrong_setup}
    the first part alone: {answer: "a) AC² = 65² + 48² - 2×65×48 cos 110\nAC = 93.1 m", lose: 70 no_progress}
a ladder:
  problem:
    points: {P: [0, 0], Q: [2, 0], R: [2, 5]}
    lines: [PQ, QR, PR]
    given: [PR = 6.5 m, PQ = 250 cm, PQ ⊥ QR]
    find: QR
    solution: "QR² = 6.5² - 2.5² = 36\nQR = 6 m"
  answers:
    a b and c: {answer: "a² + b² = c²\n2.5² + b² = 6.5²\n6.25 + b² = 42.25\nb² = 36\nb = √36 = 6 m"}
    numbers alone: {answer: "6.5² = 42.25\n2.5² = 6.25\n42.25 - 6.25 = 36\n√36 = 6\nAnswer: 6 m"}
    both roots: {answer: "x² = 650² - 250²\nx = ±600\nx = 600 cm since a length is positive"}
    equals for and then: {answer: "x² = 6.5² - 2.5² = 36 = 6 m", lose: 2 small_correction}
    squares added: {answer: "x² = 6.5² + 2.5²\nx² = 48.5\nx = 6.96 m", lose: 50 wrong_setup}
    squares added with no letters: {answer: "6.5² + 2.5² = 48.5\n√48.5 = 6.96 m", lose: 50 wrong_setup}
    no root: {answer: "x² = 6.5² - 2.5²\nx = 36 m", lose: 25 wrong_step}
angles at an isosceles triangle:
  problem:
    points: {A: [3, 6], B: [0, 0], C: [6, 0], D: [10, 0]}
    lines: [AB, AC, BCD]
    given: [AB = AC, ∠BAC = 40°]
    angle_labels: {x: ACD}
    find: x
    solution: "∠ACB = (180 - 40)/2 = 70°\nx = 180 - 70 = 110°"
  answers:
    with reasons: {answer: "<ABC = <ACB (base angles of an isosceles triangle)\n<ACB = 70° (angles in a triangle add up to 180°)\nx = 110° (angles on a straight line)"}
    an equation: {answer: "2y + 40 = 180\n2y = 140\ny = 70\nx = 40 + 70 = 110° | exterior angle"}
    running on: {answer: "180 - 40 = 140 ÷ 2 = 70\n180 - 70 = 110°", lose: 2 small_correction}
    the wrong pair equal: {answer: "∠ACB = 40° (isosceles)\nx = 180 - 40 = 140°", lose: 50 wrong_setup}
    a slip carried on without sums: {answer: "∠ACB = (180 - 40)/2 = 60°\nx = 120°", lose: 25 wrong_step}
    reasons asked for:
      with: {working: reasons}
      answer: "∠ABC = ∠ACB | base angles\n∠ACB = 70° | angle sum of a triangle\n∠ACD = 110° | angles on a line"
    a reason left out:
      with: {working: reasons}
      answer: "∠ABC = ∠ACB | base angles\n∠ACB = 70° | angle sum of a triangle\n∠ACD = 110°"
      lose: 5 missing_reason
