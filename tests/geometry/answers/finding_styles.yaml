# Model-labelled. Losses are out of 100.
a ship's distance:
  problem:
    points: {H: [0, 0], P: [3, 5], S: [9, 3]}
    lines: [HP, PS, HS]
    given: [HP = 24 km, PS = 31 km, ∠HPS = 118°]
    items: [{find: HS}, {find: ∠PHS}]
    accuracy: 1dp
    solution: "a) HS² = 24² + 31² - 2×24×31 cos 118\nHS = 47.3 km\nb) sin H = 31 sin 118/47.28\nH = 35.4°"
  answers:
    a over two lines: {answer: "a)\na² = b² + c² - 2bc cosA\na² = 24² + 31² - 2 x 24 x 31 x cos118\n   = 576 + 961 + 698.57\n   = 2235.57\na = 47.28\nDistance = 47.3 km\nb)\nsinB/b = sinA/a\nsinB/31 = sin118/47.3\nsinB = 0.5787\nB = 35.4°"}
    part words: {answer: "Part a: d = √(24^2 + 31^2 − 2·24·31·cos 118°) ≈ 47.3 km\nPart b: cos θ = (24^2 + 47.28^2 − 31^2)/(2·24·47.28), θ ≈ 35.4°"}
    by components: {answer: "a) 31 cos 62 = 14.554\n31 sin 62 = 27.371\n24 + 14.554 = 38.554\nsqrt(38.554^2 + 27.371^2) = 47.3 km\nb) tan α = 27.371/38.554\nα = 35.4°"}
    german: {answer: "a) Kosinussatz: c² = 24² + 31² − 2 · 24 · 31 · cos(118°)\nc ≈ 47,3 km\nb) Sinussatz: sin(α) / 31 = sin(118°) / 47,3\nα ≈ 35,4°"}
    pythagoras where there is no right angle: {answer: "a) x² = 24² + 31² = 1537\nx = 39.2 km\nb) sin θ/31 = sin 118/39.2\nθ = 44.3°", lose: 25 wrong_setup}
    the negative cosine lost: {answer: "a) HS² = 576 + 961 - 1488 cos 118\nHS² = 1537 - 698.6\nHS = 29.0 km\nb) sin H = 31 sin 118/29\nH = 70.7°", lose: 12.5 wrong_step}
    the other angle: {answer: "a) HS² = 576 + 961 - 1488 cos 118\nHS = 47.3 km\nb) sin ∠PHS = 24 sin 118/47.3\n∠PHS = 26.6°", lose: 25 wrong_setup}
    two places given: {answer: "a) HS = √(1537 - 1488 cos 118) = 47.28 km\nb) H = asin(31 sin 118/47.28) = 35.4°", lose: 5 rounding}
a ramp:
  problem:
    points: {A: [0, 0], B: [9, 0], C: [9, 2]}
    lines: [AB, BC, AC]
    given: [AC = 4.5 m, BC = 60 cm, ∠ABC = 90°]
    angle_labels: {θ: BAC}
    find: θ
    solution: "sin θ = 0.6/4.5\nθ = 7.66°"
  answers:
    converting first: {answer: "60 cm = 0.6 m\nsin θ = O/H = 0.6/4.5 = 0.1333\nθ = 7.66°"}
    converting the other: {answer: "4.5m = 450cm\nsin(theta) = 60/450\ntheta = sin^(-1)(2/15)\ntheta = 7.7 degrees"}
    with units inside: {answer: "sin θ = 60 cm / 4.5 m\nθ = 7.662°"}
    labelling the sides: {answer: "opp = 0.6\nhyp = 4.5\nuse sine\nsin θ = opp/hyp\nθ = inverse sin (0.6 ÷ 4.5)\nThe angle is 7.7°"}
    by cosine: {answer: "AB = √(4.5² − 0.6²) = 4.46 m\ncos θ = 4.46/4.5\nθ = 7.6°"}
    units not converted: {answer: "sin θ = 4.5/60\nθ = 4.3°", lose: 50 wrong_setup}
    tangent: {answer: "tan θ = 0.6/4.5\nθ = 7.59°", lose: 50 wrong_setup}
    cosine: {answer: "cos θ = 0.6/4.5\nθ = 82.3°", lose: 50 wrong_setup}
parallel lines:
  problem:
    points: {A: [0, 4], B: [6, 4], C: [0, 0], D: [6, 0], E: [3, 2]}
    lines: [AB, CD, BE, ED]
    given: [AB ∥ CD, ∠ABE = 38°, ∠CDE = 27°]
    find: ∠BED
    working: required
    solution: "∠BED = 38 + 27 = 65°"
  answers:
    a parallel drawn: {answer: "Draw EF parallel to AB\n∠BEF = 38° (alternate angles)\n∠DEF = 27° (alternate angles)\n∠BED = 38° + 27° = 65°"}
    own letters: {answer: "a = 38° (Z angles)\nb = 27° (Z angles)\nx = a + b\nx = 65°"}
    round the point: {answer: "180 - 38 = 142\n180 - 27 = 153\n360 - 142 - 153 = 65°"}
    as if a triangle: {answer: "∠BED = 180 - 38 - 27 = 115°", lose: 50 wrong_setup}
    an adding slip: {answer: "x = 38 + 27\nx = 55°", lose: 25 wrong_step}
    the value alone: {answer: "∠BED = 65°", lose: 50 missing_working}
a diagonal of a rectangle:
  problem:
    points: {A: [0, 0], B: [8, 0], C: [8, 4], D: [0, 4]}
    lines: [AB, BC, CD, DA, AC]
    given: [ABCD is a rectangle, AB = 2BC, AC = 15 cm]
    find: area ABCD
    solution: "x² + (2x)² = 225\nx² = 45\nArea = 2x² = 90 cm²"
  answers:
    width and length: {answer: "Let the width be w, so the length is 2w.\nw² + 4w² = 15²\n5w² = 225\nw = √45 = 3√5\nA = 3√5 × 6√5 = 90 cm²"}
    named: {answer: "AB² + BC² = AC² (Pythagoras' theorem)\n4BC² + BC² = 225\nBC = 6.708, AB = 13.416\nArea of ABCD = AB × BC = 90.0 cm²"}
    by an angle: {answer: "tan(∠BAC) = 1/2\n∠BAC = 26.57°\nl = 15 cos 26.57 = 13.42\nw = 15 sin 26.57 = 6.71\nA = lw\nA = 13.42 × 6.71 = 90.0 cm²"}
    the square not taken: {answer: "x² + 2x² = 225\nx² = 75\nx = 8.66\nArea = 8.66 × 17.32 = 150 cm²", lose: 50 wrong_setup}
    the perimeter: {answer: "5x² = 225\nx = 6.708\nArea = 6 × 6.708 = 40.2 cm²", lose: 50 wrong_setup}
a side in the ambiguous case:
  problem:
    points: {A: [0, 0], B: [9, 0], C: [6, 3.5]}
    lines: [AB, BC, AC]
    given: [AC = 8 cm, BC = 7 cm, ∠A = 60°]
    find: AB
    ambiguous: true
    solution: "49 = 64 + c² - 8c\nc = 3 cm or c = 5 cm"
  answers:
    factorising: {answer: "7² = 8² + x² − 2·8·x·cos 60°\nx² − 8x + 15 = 0\n(x − 3)(x − 5) = 0\nx = 3 or x = 5\nAB = 3 cm or 5 cm"}
    the formula: {answer: "c^2 - 8c + 15 = 0\nc = (8 ± √4)/2\nc = 5 cm, c = 3 cm"}
    two cases: {answer: "sin B = 8 sin 60/7\nB = 81.8° or 98.2°\nCase 1: C = 38.2°, AB = 7 sin 38.2/sin 60 = 5.00 cm\nCase 2: C = 21.8°, AB = 7 sin 21.8/sin 60 = 3.00 cm"}
    one case: {answer: "sin B = 8 sin 60/7, B = 81.8°\nC = 38.2°\nAB = 7 sin 38.2/sin 60 = 5.00 cm", lose: 25 lost_solution}
