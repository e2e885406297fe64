quadrilateral_angle_sum:
  level: basic_theorem
  en: >-
    Angle sum of a quadrilateral; quadrilateral sum; angles in a quadrilateral; quadrilateral 360; angle sum; 360;
    interior angle sum; polygon angle sum; polygon interior angles; four sided 360
  de: Winkelsumme im Viereck; Winkelsumme; Innenwinkelsumme
  forms:
    - quadrilateral ABCD, ordered AC, ordered BD | => ∠ABC + ∠BCD + ∠CDA + ∠DAB = 360
parallelogram:
  level: significant_definition
  close: parallelograms
  en: >-
    Definition of a parallelogram; parallelogram; opposite sides of a parallelogram are parallel;
    opposite sides parallel; both pairs of sides parallel; two pairs of parallel sides; opposite sides parallel then parallelogram;
    opposite sides of a parallelogram; quadrilateral opposite sides parallel parallelogram
  de: Definition des Parallelogramms; Parallelogramm; Gegenseiten parallel
  forms:
    - quadrilateral ABCD | parallelogram ABCD <=> parallel AB CD, parallel AD BC
parallelogram_sides:
  level: significant_theorem
  close: parallelograms
  en: Opposite sides of a parallelogram are equal; parallelogram; opposite sides of a parallelogram; opposite sides equal; opposite sides
  de: Gegenseiten im Parallelogramm sind gleich lang; Parallelogramm; Gegenseiten
  forms:
    - quadrilateral ABCD | parallelogram ABCD => AB = CD
parallelogram_angles:
  level: significant_theorem
  close: parallelograms
  en: Opposite angles of a parallelogram are equal; parallelogram; opposite angles of a parallelogram; opposite angles
  de: Gegenwinkel im Parallelogramm sind gleich groß; Parallelogramm; Gegenwinkel
  forms:
    - quadrilateral ABCD | parallelogram ABCD => ∠ABC = ∠CDA
parallelogram_consecutive_angles:
  level: significant_theorem
  close: parallelograms
  en: Consecutive angles of a parallelogram add up to 180°; parallelogram; consecutive angles; consecutive parallelogram; adjacent parallelogram; cointerior parallelogram
  de: Benachbarte Winkel im Parallelogramm ergänzen sich zu 180°; Parallelogramm
  forms:
    - quadrilateral ABCD | parallelogram ABCD => ∠ABC + ∠BCD = 180
parallelogram_diagonals:
  level: significant_theorem
  close: parallelograms
  en: The diagonals of a parallelogram bisect each other; parallelogram; diagonals parallelogram; diagonals bisect
  de: Die Diagonalen im Parallelogramm halbieren einander; Parallelogramm; Diagonalen halbieren
  forms:
    - quadrilateral ABCD, between AMC, between BMD | parallelogram ABCD => AM = MC, midpoint M AC, AC = 2AM
parallelogram_halves:
  level: significant_theorem
  close: parallelograms
  en: A diagonal cuts a parallelogram into congruent triangles; diagonal parallelogram area
  de: Eine Diagonale zerlegt ein Parallelogramm in kongruente Dreiecke
  when_cited:
    - quadrilateral ABCD, segment AC | parallelogram ABCD => congruent ABC CDA
    - quadrilateral ABCD, segment AC | parallelogram ABCD => ▨ABC = ▨CDA, ▨ABCD = 2▨ABC
parallelogram_by_sides:
  level: significant_theorem
  converse_of: parallelogram_sides
  close: parallelograms
  en: >-
    A quadrilateral with equal opposite sides is a parallelogram; opposite sides equal; parallelogram test;
    opposite sides equal then parallelogram; both pairs opposite sides equal; both pairs opposite sides equal parallelogram
  de: Ein Viereck mit gleich langen Gegenseiten ist ein Parallelogramm
  forms:
    - quadrilateral ABCD | AB = CD, AD = BC => parallelogram ABCD
parallelogram_by_one_pair:
  level: significant_theorem
  close: parallelograms
  en: >-
    One pair of sides is equal and parallel; equal parallel sides; equal and parallel; parallelogram test; opposite
    sides equal parallel; opposite sides equal parallel parallelogram; quadrilateral opposite sides equal parallel
    parallelogram; quadrilateral pair sides equal parallel parallelogram; opposite sides equal parallel then
    parallelogram; quadrilateral opposite sides equal parallel then parallelogram
  de: Ein Paar Gegenseiten ist gleich lang und parallel
  forms:
    - quadrilateral ABCD | AB = CD, parallel AB CD => parallelogram ABCD
parallelogram_by_angles:
  level: significant_theorem
  converse_of: parallelogram_angles
  close: parallelograms
  en: >-
    A quadrilateral with equal opposite angles is a parallelogram; opposite angles; parallelogram test;
    opposite angles equal then parallelogram; both pairs opposite angles equal parallelogram
  de: Ein Viereck mit gleich großen Gegenwinkeln ist ein Parallelogramm
  forms:
    - quadrilateral ABCD | ∠ABC = ∠CDA, ∠BCD = ∠DAB => parallelogram ABCD
parallelogram_by_diagonals:
  level: significant_theorem
  converse_of: parallelogram_diagonals
  close: parallelograms
  en: A quadrilateral whose diagonals bisect each other is a parallelogram; diagonals bisect; parallelogram test; diagonals bisect then parallelogram
  de: Ein Viereck, dessen Diagonalen einander halbieren, ist ein Parallelogramm; Diagonalen halbieren
  forms:
    - between AMC, between BMD, convex ABCD | AM = MC, BM = MD => parallelogram ABCD
rhombus:
  level: significant_definition
  close: parallelograms
  en: Definition of a rhombus; rhombus; sides of a rhombus; all sides of a rhombus are equal; all sides equal; four equal sides; four equal sides rhombus
  de: Definition der Raute; Raute; vier gleich lange Seiten
  forms:
    - quadrilateral ABCD | rhombus ABCD <=> AB = BC, BC = CD, CD = DA
    - quadrilateral ABCD | rhombus ABCD => AB = CD
rhombus_as_parallelogram:
  level: significant_theorem
  close: parallelograms
  en: >-
    A rhombus is a parallelogram: opposite sides are parallel; rhombus; a rhombus is a parallelogram;
    opposite sides of a rhombus are parallel; opposite sides of a rhombus
  de: "Eine Raute ist ein Parallelogramm: Gegenseiten sind parallel; Eine Raute ist ein Parallelogramm; Raute"
  forms:
    - quadrilateral ABCD | rhombus ABCD => parallelogram ABCD, parallel AB CD
  when_cited:
    - quadrilateral ABCD | rhombus ABCD => AB = CD, ∠ABC = ∠CDA, ∠ABC + ∠BCD = 180
    - quadrilateral ABCD, between AMC, between BMD | rhombus ABCD => AM = MC, midpoint M AC, AC = 2AM
rhombus_angles:
  level: significant_theorem
  close: parallelograms
  en: >-
    In a rhombus opposite angles are equal and consecutive angles add up to 180°; rhombus; opposite angles of a rhombus;
    consecutive angles rhombus; adjacent angles rhombus; opposite angles
  de: In einer Raute sind Gegenwinkel gleich und Nachbarwinkel ergänzen sich zu 180°; Raute; Gegenwinkel in der Raute
  forms:
    - quadrilateral ABCD | rhombus ABCD => ∠ABC = ∠CDA, ∠ABC + ∠BCD = 180
rhombus_half_diagonals:
  level: significant_theorem
  close: parallelograms
  en: The diagonals of a rhombus bisect each other; rhombus; diagonals rhombus; diagonals rhombus perpendicular bisect; diagonals rhombus bisect 90
  de: Die Diagonalen einer Raute halbieren einander; Raute
  forms:
    - quadrilateral ABCD, between AMC, between BMD | rhombus ABCD => AM = MC, midpoint M AC, AC = 2AM
rhombus_diagonals:
  level: significant_theorem
  close: parallelograms
  en: >-
    The diagonals of a rhombus are perpendicular; rhombus; diagonals rhombus; diagonals perpendicular;
    diagonals rhombus 90; diagonals rhombus perpendicular bisect; diagonals rhombus bisect 90
  de: Die Diagonalen einer Raute stehen senkrecht aufeinander; Raute
  forms:
    - quadrilateral ABCD, segment AC, segment BD | rhombus ABCD => perpendicular AC BD
    - quadrilateral ABCD, between AMC, between BMD | rhombus ABCD => ∠AMB = 90
rhombus_bisectors:
  level: significant_theorem
  close: parallelograms
  en: The diagonals of a rhombus bisect its angles; rhombus; diagonals rhombus; diagonals bisect angles
  de: Die Diagonalen einer Raute halbieren ihre Winkel; Raute
  forms:
    - quadrilateral ABCD, segment AC | rhombus ABCD => ∠BAC = ∠CAD, bisector BAD C, ∠BAD = 2∠BAC
rhombus_by_sides:
  level: significant_theorem
  close: parallelograms
  en: >-
    A parallelogram with equal adjacent sides is a rhombus; parallelogram adjacent sides equal; rhombus test;
    parallelogram consecutive sides equal; parallelogram consecutive sides equal rhombus; definition of a rhombus
  de: Ein Parallelogramm mit gleich langen Nachbarseiten ist eine Raute
  forms:
    - quadrilateral ABCD | parallelogram ABCD, AB = BC => rhombus ABCD
rhombus_by_diagonals:
  level: significant_theorem
  converse_of: rhombus_diagonals
  close: parallelograms
  en: >-
    A parallelogram with perpendicular diagonals is a rhombus; parallelogram diagonals perpendicular; rhombus test;
    diagonals perpendicular; diagonals perpendicular then rhombus; diagonals perpendicular bisect
  de: Ein Parallelogramm mit senkrechten Diagonalen ist eine Raute
  forms:
    - quadrilateral ABCD, segment AC, segment BD | parallelogram ABCD, perpendicular AC BD => rhombus ABCD
rhombus_by_bisector:
  level: significant_theorem
  converse_of: rhombus_bisectors
  close: parallelograms
  en: A parallelogram whose diagonal bisects an angle is a rhombus; parallelogram diagonal bisects angle; rhombus test; diagonals bisect angles
  de: Ein Parallelogramm, dessen Diagonale einen Winkel halbiert, ist eine Raute
  forms:
    - quadrilateral ABCD, segment AC | parallelogram ABCD, ∠BAC = ∠CAD => rhombus ABCD
rectangle:
  level: significant_definition
  close: parallelograms
  en: Definition of a rectangle; rectangle; angles of a rectangle; rectangle 90; four right angles; three right angles; rectangle four right angles
  de: Definition des Rechtecks; Rechteck; vier rechte Winkel
  forms:
    - quadrilateral ABCD | rectangle ABCD <=> ∠ABC = 90, ∠BCD = 90, ∠CDA = 90
    - quadrilateral ABCD | rectangle ABCD => perpendicular AB BC
rectangle_as_parallelogram:
  level: significant_theorem
  close: parallelograms
  en: >-
    A rectangle is a parallelogram: opposite sides are equal and parallel; rectangle; a rectangle is a parallelogram;
    opposite sides of a rectangle; opposite sides of a rectangle are equal; opposite sides of a rectangle are parallel;
    opposite sides; opposite sides equal
  de: >-
    Ein Rechteck ist ein Parallelogramm: Gegenseiten sind gleich lang und parallel; Ein Rechteck ist ein Parallelogramm;
    Rechteck; Gegenseiten im Rechteck
  forms:
    - quadrilateral ABCD | rectangle ABCD => parallelogram ABCD, parallel AB CD, AB = CD
  when_cited:
    - quadrilateral ABCD, between AMC, between BMD | rectangle ABCD => AM = MC, midpoint M AC, AC = 2AM
rectangle_half_diagonals:
  level: significant_theorem
  close: parallelograms
  en: The diagonals of a rectangle bisect each other; rectangle; diagonals rectangle; diagonals rectangle equal bisect
  de: Die Diagonalen eines Rechtecks halbieren einander; Rechteck
  forms:
    - quadrilateral ABCD, between AMC, between BMD | rectangle ABCD => AM = MC, midpoint M AC, AC = 2AM
rectangle_diagonals:
  level: significant_theorem
  close: parallelograms
  en: The diagonals of a rectangle are equal; rectangle; diagonals rectangle; diagonals equal; diagonals rectangle equal bisect; diagonals rectangle half
  de: Die Diagonalen eines Rechtecks sind gleich lang; Rechteck
  forms:
    - quadrilateral ABCD, segment AC, segment BD | rectangle ABCD => AC = BD
  when_cited:
    - quadrilateral ABCD, between AMC, between BMD | rectangle ABCD => AM = BM
rectangle_by_angle:
  level: significant_theorem
  close: parallelograms
  en: A parallelogram with a right angle is a rectangle; parallelogram 90; rectangle test; definition of a rectangle
  de: Ein Parallelogramm mit einem rechten Winkel ist ein Rechteck
  forms:
    - quadrilateral ABCD | parallelogram ABCD, ∠ABC = 90 => rectangle ABCD
rectangle_by_diagonals:
  level: significant_theorem
  converse_of: rectangle_diagonals
  close: parallelograms
  en: A parallelogram with equal diagonals is a rectangle; parallelogram diagonals equal; rectangle test; diagonals equal; diagonals equal then rectangle
  de: Ein Parallelogramm mit gleich langen Diagonalen ist ein Rechteck
  forms:
    - quadrilateral ABCD | parallelogram ABCD, AC = BD => rectangle ABCD
square:
  level: significant_definition
  close: parallelograms
  en: >-
    Definition of a square; square; sides of a square; angles of a square; square 90; square is a rectangle;
    square is a rhombus; all sides equal; sides of a square are equal; rectangle rhombus
  de: Definition des Quadrats; Quadrat
  forms:
    - quadrilateral ABCD | square ABCD <=> rectangle ABCD, rhombus ABCD
    - quadrilateral ABCD | square ABCD => AB = BC, AB = CD, ∠ABC = 90, perpendicular AB BC
square_properties:
  level: significant_theorem
  close: parallelograms
  en: >-
    Diagonals and opposite sides of a square; square; diagonals square; opposite sides square; square parallel;
    square is a parallelogram; diagonals square perpendicular; diagonals square bisect; diagonals square equal
  de: Diagonalen und Gegenseiten im Quadrat; Quadrat
  forms:
    - quadrilateral ABCD | square ABCD => parallelogram ABCD, parallel AB CD
    - quadrilateral ABCD, segment AC | square ABCD => ∠BAC = 45, ∠BAC = ∠CAD, bisector BAD C
    - quadrilateral ABCD, segment AC, segment BD | square ABCD => AC = BD, perpendicular AC BD
    - quadrilateral ABCD, between AMC, between BMD | square ABCD => AM = MC, AM = BM, midpoint M AC, ∠AMB = 90
  when_cited:
    - quadrilateral ABCD | square ABCD => AB = CD
square_tests:
  level: significant_theorem
  close: parallelograms
  en: >-
    A rectangle with equal sides, or a rhombus with a right angle, is a square; rhombus 90 square; rhombus 90;
    rectangle adjacent sides equal; rectangle sides equal square; rhombus diagonals equal; square test;
    rectangle diagonals perpendicular; definition of a square; rectangle consecutive sides equal
  de: Ein Rechteck mit gleich langen Seiten oder eine Raute mit rechtem Winkel ist ein Quadrat
  forms:
    - quadrilateral ABCD | rectangle ABCD, AB = BC => square ABCD
    - quadrilateral ABCD | rhombus ABCD, ∠ABC = 90 => square ABCD
    - quadrilateral ABCD | rhombus ABCD, AC = BD => square ABCD
    - quadrilateral ABCD, segment AC, segment BD | rectangle ABCD, perpendicular AC BD => square ABCD
kite:
  level: trivial
  en: Definition of a kite; kite; kite sides; two pairs adjacent sides equal
  de: Definition des Drachenvierecks; Drachenviereck; Drachen
  forms:
    - angle BAD, segment BC, segment DC, opposite_sides BD AC | kite ABCD <=> AB = AD, CB = CD
kite_diagonals:
  level: significant_theorem
  en: The main diagonal of a kite bisects its angles and the other diagonal, at right angles; kite; kite diagonals; kite diagonals perpendicular; kite diagonal bisects; kite symmetry
  de: Die Symmetrieachse im Drachenviereck; Drachenviereck; Drachen
  forms:
    - quadrilateral ABCD, segment AC | kite ABCD => ∠BAC = ∠CAD, bisector BAD C
    - quadrilateral ABCD, segment AC, segment BD | kite ABCD => perpendicular AC BD
    - quadrilateral ABCD, between AMC, between BMD | kite ABCD => BM = MD, midpoint M BD, ∠AMB = 90
kite_angles:
  level: significant_theorem
  en: A kite has a pair of equal opposite angles; kite; kite angles; kite opposite angles
  de: Ein Drachenviereck hat zwei gleich große Gegenwinkel; Drachenviereck; Drachen
  forms:
    - quadrilateral ABCD | kite ABCD => ∠ABC = ∠ADC
trapezoid:
  level: trivial
  en: Definition of a trapezoid; trapezoid; trapezoid bases parallel; trapezoid parallel; right trapezoid
  de: Definition des Trapezes; Trapez
  forms:
    - quadrilateral ABCD, converging AD BC | trapezoid ABCD <=> parallel AB CD
    - quadrilateral ABCD, converging AD BC | right_trapezoid ABCD <=> trapezoid ABCD, ∠DAB = 90
    - quadrilateral ABCD | right_trapezoid ABCD => parallel AB CD, ∠ADC = 90
trapezoid_angles:
  level: basic_theorem
  en: The angles along a leg of a trapezoid add up to 180°; trapezoid angles; trapezoid
  de: Die Winkel an einem Schenkel des Trapezes ergänzen sich zu 180°; Trapez
  also: co_interior_angles
isosceles_trapezoid:
  level: trivial
  en: Definition of an isosceles trapezoid; isosceles trapezoid; trapezoid legs equal; isosceles trapezoid legs; isosceles trapezoid sides
  de: Definition des gleichschenkligen Trapezes; gleichschenkliges Trapez
  forms:
    - quadrilateral ABCD, converging AD BC | isosceles_trapezoid ABCD <=> trapezoid ABCD, AD = BC
    - quadrilateral ABCD | isosceles_trapezoid ABCD => parallel AB CD
isosceles_trapezoid_angles:
  level: significant_theorem
  en: Base angles of an isosceles trapezoid; isosceles trapezoid; isosceles trapezoid angles; base angles trapezoid
  de: Basiswinkel im gleichschenkligen Trapez; gleichschenkliges Trapez
  forms:
    - quadrilateral ABCD | isosceles_trapezoid ABCD => ∠DAB = ∠ABC, ∠DAB + ∠BCD = 180
isosceles_trapezoid_diagonals:
  level: significant_theorem
  en: The diagonals of an isosceles trapezoid are equal; isosceles trapezoid; diagonals trapezoid; diagonals isosceles trapezoid
  de: Die Diagonalen im gleichschenkligen Trapez sind gleich lang; gleichschenkliges Trapez
  forms:
    - quadrilateral ABCD, segment AC, segment BD | isosceles_trapezoid ABCD => AC = BD
isosceles_trapezoid_tests:
  level: significant_theorem
  converse_of: isosceles_trapezoid_angles
  en: >-
    A trapezoid with equal base angles or diagonals is isosceles; trapezoid equal base angles isosceles;
    trapezoid equal diagonals isosceles; base angles trapezoid; diagonals trapezoid; equal base angles
  de: Ein Trapez mit gleichen Basiswinkeln oder Diagonalen ist gleichschenklig
  forms:
    - quadrilateral ABCD | trapezoid ABCD, ∠DAB = ∠ABC => isosceles_trapezoid ABCD
    - quadrilateral ABCD, segment AC, segment BD | trapezoid ABCD, AC = BD => isosceles_trapezoid ABCD
trapezoid_midsegment:
  level: significant_theorem
  en: Trapezoid midsegment theorem; trapezoid midsegment; trapezoid median; midsegment; midsegment theorem; midsegment half sum bases; midsegment parallel bases
  de: Satz von der Mittellinie im Trapez; Mittellinie
  forms:
    - quadrilateral ABCD, between AED, between BFC, segment EF |
      trapezoid_midsegment EF ABCD => parallel EF AB, 2EF = AB + CD
    - quadrilateral ABCD, between AED, between BFC, segment EF |
      parallel AB CD, midpoint E AD, midpoint F BC => parallel EF AB, 2EF = AB + CD
trapezoid_midsegment_converse:
  level: significant_theorem
  converse_of: trapezoid_midsegment
  en: A parallel through the midpoint of one leg bisects the other; midpoint leg parallel bases; equal intercepts; intercept theorem
  de: Die Parallele durch die Mitte eines Schenkels halbiert den anderen
  forms:
    - quadrilateral ABCD, between AED, between BFC, segment EF |
      parallel AB CD, parallel EF AB, midpoint E AD => midpoint F BC, BF = FC
