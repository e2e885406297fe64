# The words of a statement. A misspelling is read as the nearest of them.
statement_words: >-
  the is are and of to at on in with by each other both all so let be lies lie meet meets through from such that
  where base bases apex centre circle circles midpoint midpoints bisects bisect bisected have areas up bisector perpendicular parallel congruent
  similar equal angle angles triangle triangles right isosceles equilateral parallelogram rhombus rectangle square
  squared kite trapezoid quadrilateral cyclic median altitude midsegment tangent tangents diameter radius radii chord
  chords arc arcs minor major area perimeter supplementary complementary collinear between acute obtuse straight
  segment segments line lines side sides ray rays point points leg legs vertex centroid incentre circumcentre
  orthocentre common draw join extend intersection foot measure length half twice diagonal diagonals hypotenuse
  vertical alternate corresponding adjacent linear pair form interior exterior transversal beyond an not degrees
  cm mm dm km ft sq inches unit units onto inscribed it its which proof given prove opposite
statement_spellings:
  "=": is equal to, are equal to, equals, equal to, ist gleich, has measure, measures, is same as, has same length as
  "≅": is congruent to, is congruent with, congruent to, cong, ist kongruent zu, kongruent zu
  "~": is similar to, similar to, sim, ist ähnlich zu, ähnlich zu
  "∥": is parallel to, is parallel with, parallel to, ist parallel zu, parallel zu, parallel zur
  "⊥": >-
    is perpendicular to, perpendicular to, perp to, perp, is at right angles to, ist senkrecht zu, steht senkrecht auf,
    senkrecht zu, senkrecht auf, is perpendicular on
  ">": is greater than, is longer than, is larger than, is bigger than, ist größer als, ist länger als
  "<": is less than, is shorter than, is smaller than, ist kleiner als, ist kürzer als
  "°": degrees, degree, deg, grad
  "+": plus
  "-": minus
  "*": times, mal
  "√": sqrt, square root of, root
  "π": pi
  "α": alpha
  "β": beta
  "γ": gamma
  "θ": theta
  "(1/2)": half of, half, one half of
  "2": twice
  so: therefore, hence, thus, then, also, it follows that, we have, we get, somit, daher, folglich, now, similarly
  the: der, die, das, ein, eine, dem, den, einem, einer
  is: ist, be
  are: sind
  and: und
  of: von, des, vom
  "on": auf, upon
  in: im
  to: zu, zum, zur, nach, bis
  at: bei
  with: mit, such that, so that, where, sodass, so dass
  through: durch, passing through, passes through
  between: zwischen
  lies: liegt, liegen
  base: basis
  centre: center, centered at, centred at, zentrum, um
  major: großer
  midpoint: midpt, mid point, middle, mittelpunkt, mitte
  bisects: halbiert
  bisect: halbieren
  each other: one another, einander
  bisector: angle bisector, winkelhalbierende
  perpendicular bisector: mittelsenkrechte, perp bisector, perpendicular bisector
  perpendicular: senkrecht, lot
  congruent: kongruent
  similar: ähnlich
  equal: gleich
  angle: winkel, ang
  triangle: dreieck, tri
  right: right angled, rechter, rechtwinklig, rechtwinkliges
  isosceles: gleichschenklig, gleichschenkliges
  equilateral: gleichseitig, gleichseitiges, equiangular
  parallelogram: parallelogramm, pgram
  rhombus: raute
  rectangle: rechteck
  square: quadrat
  kite: drachenviereck, drachen, deltoid
  trapezoid: trapezium, trapez
  quadrilateral: viereck, quad
  cyclic: concyclic, sehnenviereck
  median: seitenhalbierende
  altitude: height, höhe
  midsegment: midline, mid segment, mittellinie, mittelparallele
  tangent: tangente
  is tangent to: touches, berührt
  diameter: durchmesser
  chord: sehne
  circle: kreis, kreises
  arc: bogen
  area: ar, fläche, flächeninhalt
  perimeter: umfang
  collinear: colinear, kollinear
  segment: strecke
  line: gerade, geraden
  point: punkt
  centroid: schwerpunkt
  incentre: incenter, inkreismittelpunkt
  circumcentre: circumcenter, umkreismittelpunkt
  orthocentre: orthocenter, höhenschnittpunkt
  common: shared, gemeinsam
  sum to: add up to, add to, adds up to, sum to
  draw: construct, drop, mark, choose, take, pick, add, define, denote, call, zeichne, konstruiere, fälle
  let: sei
  join: connect, verbinde
  extend: produce, verlängere
  meet: meets, meeting, intersect, intersects, intersecting, cross, crosses, cuts, cutting, schneiden, schneidet
  intersection: schnittpunkt

# The words of a reason. Those of the theorems' names need no entry.
reason_phrases:
  sss: side side side, seite seite seite, s s s
  sas: side angle side, seite winkel seite, s a s
  asa: angle side angle, winkel seite winkel, a s a
  aas: angle angle side, side angle angle, a a s
  ssa: side side angle, angle side side
  aa: angle angle angle, angle angle, a a
  hl: h l, right angle hypotenuse side, r h s
  right_triangle: right triangle, right angled triangle, right angle triangle
  congruent_triangle: congruent triangle, triangle congruent, triangle are congruent, triangle congruence
  "90": right angle, 90 angle, rechter winkel, rechte winkel, rechten winkel
  sum: add up
  subtract: take away, taking away, away
  sum 180: add to 180
  sum 360: add to 360
  similar: similar triangle, triangle similar, triangle are similar
  semicircle: semi circle, half circle, half a circle
  extended thales: exterior thales
  extended intercept: exterior intercept
  bisector: divide each other in half, divide in half, halve each other
  cointerior: co interior, same side interior, consecutive interior, interior angle on the same side, interior same side
  midpoint: mid point
  midsegment: mid segment, mid line
  non_included: non included, not included
reason_spellings:
  angle: ang, winkel, angled
  triangle: tri, dreieck, dreiecke, dreiecks, dreiecken
  side: seite, seiten
  equal: eq, equality, equivalent, identical, gleich, gleiche, gleichen
  congruent: cong, congr
  given: giv
  right: rt
  included: inc, incl, contained, enclosed
  similar: sim, similarity
  definition: def, defn, defin, dfn, meaning
  theorem: thm, th, theo, postulate, post, axiom, law, rule, lemma, corollary
  test: criterion, criteria, condition
  converse: conv, reverse, reversed, backwards, inverse, umkehrung, kehrsatz, umkehrsatz
  extended: extension, generalised, generalized
  alternate: alt, alternating, alternative
  interior: int, inner, internal, inside
  exterior: ext, outer, external, outside
  cointerior: coint, allied
  corresponding: corr, corresp, corres, matching, correspond
  vertical: vert, vertically
  opposite: opp, across
  face: facing
  adjacent: adj, neighbouring, neighboring, next
  consecutive: consec
  supplementary: supp, suppl, supplement
  complementary: comp, compl, complement
  perpendicular: perp, perpendicularity, orthogonal
  parallel: par, para
  parallelogram: pgram, parm, parallelogramm, parallelogramms, gram
  rectangle: rect
  rhombus: rhombi, rhom
  trapezoid: trapezium, trap
  quadrilateral: quad
  isosceles: isos, isosc, iso, gleichschenklig, gleichschenkligen, gleichschenkliges
  equilateral: equil
  midpoint: midpt, mdpt, middle
  midsegment: midline
  bisector: bisect, bisected, bisecting, bisection, bis
  diagonal: diag
  altitude: height, ht
  vertex: vertices
  inscribed: insc, inscr
  inequality: ineq
  construction: constr
  auxiliary: aux
  algebra: alg
  work: working, worked
  hypotenuse: hyp
  pythagoras: pythag, pyth, pythagorean
  radius: radii, radiuses
  centre: center, ctr
  incentre: incenter
  orthocentre: orthocenter
  circumcentre: circumcenter
  circumference: circumf, edge
  cyclic: concyclic
  tangent: tan, tangency
  segment: seg
  straight: str, st, strait
  point: pt
  round: around, about
  transitive: trans, transitivity
  substitution: subst, sub, subs, substitute, substituting, substituted, replace, replacing, plug, plugging, putting
  reflexive: refl, reflex, reflexivity
  symmetric: symm
  calculation: calc, calculate, calculating, calculated, computation, compute, computing, evaluate, evaluating
  simplify: simplifying, simplification, simplified
  solve: solving, solved
  rearrange: rearranging, rearranged, rearrangement
  combine: combining, combined, collect, collecting
  multiply: multiplication, multiplying, multiplied, times, mult
  divide: division, dividing, divided, split, cut, div
  distribute: distributive, distribution
  factor: factoring, factorise, factorising, factorize
  compare: comparing
  equate: equating
  cancel: cancelling, canceling, cancellation
  add: addition, adding, added, plus, additivity
  subtract: subtraction, subtracting, subtracted, minus, subtr, removing
  sum: total
  half: halves, halving, halved
  twice: double, doubling
  proportional: proportion, proportionality, proportionally
  greater: larger, longer, bigger, largest, longest, greatest, biggest, more, exceed
  less: smaller, shorter, shortest, smallest
  intersect: intersecting, intersection, meet, crossing, cross
  subtend: subtended, subtending, intercepting, intercepted, stand, standing, resting, rest, lean, leaning
  join: joining, connect, connecting
  shared: share, sharing
  then: so, therefore, hence, thus, implies, imply, means, mean, gives, dann
  if: when, whenever, wenn
  drawn: draw, drew, constructed, construct
  proved: proven
  two: "2"
  three: "3"
  four: "4"
ignored_in_reasons: >-
  a an the of is are be being in on at to from for with and or as by it its they their them this that these those which
  whose who has have had we i you know since because use using used apply applying property prop fact must always
  also each other one any every will can do does than into up where there here step row statement see cf what
  der die das dem den des ein eine einem einen einer eines im ist sind und oder zu zum zur von vom nach laut wegen
  satz take taking thing go goes together main far long info information corner
  weil da auf mit hat haben sich als wie aus sie es
# They may stand in a reason without changing which theorem it names.
fillers: >-
  angle line side equal triangle theorem two both all pair sum 180 segment point then if interior form formed degree
  test parallel length measure definition same circle 90 quadrilateral make congruent congruent_triangle transversal
  divide between opposite add part given adjacent ray meet intersect supplementary shape size value lang gross
  congruence hypotenuse similar ratio square base third figure vertex end corresponding
