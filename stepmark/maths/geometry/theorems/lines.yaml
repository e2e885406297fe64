midpoint:
  level: trivial
  en: >-
    Definition of a midpoint; midpoint; midpoint theorem; definition of a segment bisector; segment bisector;
    definition of a bisector; bisector; midpoint divides segment; midpoint half; half
  de: Definition des Mittelpunkts; Mittelpunkt; Mitte; halbiert
  forms:
    - between AMB | midpoint M AB <=> AM = MB
    - between AMB | midpoint M AB <=> AB = 2AM
bisector:
  level: trivial
  en: >-
    Definition of an angle bisector; angle bisector; definition of a bisector; bisector; bisector divides angle;
    bisector half; half
  de: Definition der Winkelhalbierenden; Winkelhalbierende; halbiert
  forms:
    - angle ABC, ray BD, splits ABC D | bisector ABC D <=> ∠ABD = ∠DBC
    - angle ABC, ray BD, splits ABC D | bisector ABC D <=> ∠ABC = 2∠ABD
perpendicular:
  level: trivial
  en: >-
    Definition of perpendicular lines; definition of perpendicular; perpendicular; perpendicular 90; right angle;
    definition of a right angle
  de: Definition von senkrecht; senkrecht; orthogonal; rechter Winkel; Lot
  forms:
    - angle ABC | perpendicular AB BC <=> ∠ABC = 90
right_angles_equal:
  level: trivial
  en: All right angles are equal; right angle; right angle congruence; both 90; perpendicular; definition of perpendicular; perpendicular 90 equal
  de: Alle rechten Winkel sind gleich; rechter Winkel; beide 90
  forms:
    - square_corner ABC, square_corner DEF | ∠ABC = 90, ∠DEF = 90 => ∠ABC = ∠DEF
perpendicular_bisector:
  level: trivial
  en: Definition of a perpendicular bisector; perpendicular bisector
  de: Definition der Mittelsenkrechten; Mittelsenkrechte
  forms:
    - between AMB, angle AMP | perpendicular_bisector PM AB <=> perpendicular PM AB, midpoint M AB
    - between AMB, angle AMP | perpendicular_bisector PM AB <=> ∠AMP = 90, AM = MB
angles_on_a_line:
  level: basic_theorem
  en: >-
    Angles on a straight line; linear pair; adjacent angles; adjacent supplementary; straight; angles on a line;
    supplementary; supplement theorem; straight 180; definition of a linear pair; adjacent straight
  de: Nebenwinkel; Nebenwinkelsatz; gestreckter Winkel
  forms:
    - straight ABC, angle ABD | => ∠ABD + ∠DBC = 180
    - straight ABC, angle ABD, angle DBE, splits DBC E | => ∠ABD + ∠DBE + ∠EBC = 180
  when_cited:
    - straight ABC | => ∠ABC = 180
vertical_angles:
  level: basic_theorem
  en: Vertical angles; vertically opposite angles; vertical; VOA; opposite angles; X angles; opposite angles intersect lines
  de: Scheitelwinkel; Scheitelwinkelsatz
  forms:
    - straight ABC, straight DBE, angle ABD | => ∠ABD = ∠CBE
angles_round_a_point:
  level: significant_theorem
  en: >-
    Angles round a point; angles at a point; angles round a point 360; full turn; full circle 360; revolution; full
    circle; whole turn; complete turn
  de: Vollwinkel; Winkel um einen Punkt
  forms:
    - angle APB, angle BPC, inside P ABC | => ∠APB + ∠BPC + ∠CPA = 360
    - >-
      angle APB, ordered AB, angle BPC, opposite_sides AC PB, ordered AC, angle CPD, opposite_sides BD PC,
      ordered AD, opposite_sides CA PD, opposite_sides DB PA | => ∠APB + ∠BPC + ∠CPD + ∠DPA = 360
equal_supplements:
  level: basic_theorem
  en: >-
    Supplements of equal angles are equal; supplementary equal angles; supplementary same angle;
    congruent supplements
  de: Nebenwinkel gleicher Winkel sind gleich
  also: algebra angles_on_a_line
equal_complements:
  level: algebra
  en: >-
    Complements of equal angles are equal; complementary equal angles; complementary same angle;
    congruent complements
  de: Komplementwinkel gleicher Winkel sind gleich
  also: algebra adding_angles
equal_linear_pair:
  level: basic_theorem
  en: >-
    Equal angles on a line are right angles; equal linear pair perpendicular; equal adjacent angles perpendicular;
    equal supplementary 90; equal linear pair 90; equal adjacent 90
  de: Gleiche Nebenwinkel sind rechte Winkel
  also: angles_on_a_line
  when_cited:
    - straight ABC, angle ABD | ∠ABD = ∠DBC => perpendicular BD AC, ∠ABD = 90
collinear_by_angles:
  level: significant_theorem
  converse_of: angles_on_a_line
  en: Angles that add up to 180° make a straight line; collinear; straight; straight 180; angles on a straight line; linear pair
  de: Winkel mit der Summe 180° bilden eine Gerade; gestreckter Winkel
  forms:
    - angle ABD, angle DBC, unjoined AC, opposite_sides AC BD | ∠ABD + ∠DBC = 180 => collinear ABC
    - angle ABC, flat ABC | ∠ABC = 180 => collinear ABC
  when_cited:
    - angle ABD, angle DBC, unjoined AC, opposite_sides AC BD | ∠ABD + ∠DBC = 180 => ∠ABC = 180
one_parallel:
  level: significant_theorem
  en: Only one parallel passes through a point; parallel postulate; Playfair; unique parallel
  de: Parallelenaxiom
  forms:
    - flat ABC, segment PQ, off_line BPQ | parallel AB PQ, parallel BC PQ => collinear ABC
alternate_angles:
  level: basic_theorem
  close: transversal
  en: >-
    Alternate angles between parallel lines; alternate; alternate interior angles theorem; alternate angles theorem;
    alternate exterior angles theorem; Z angles; AIA; parallel; parallel then alternate; if parallel alternate;
    alternate equal if parallel; parallel alternate; alternate parallel;
    alternate angles between parallel lines equal; definition of parallel lines alternate
  de: Wechselwinkel an Parallelen; Wechselwinkel; Wechselwinkelsatz; Z-Winkel
  forms:
    - transversal ABCD, opposite_sides AD BC | parallel AB CD => ∠ABC = ∠BCD
    - transversal ABCD, opposite_sides AD BC, beyond CBP, beyond BCQ | parallel AB CD => ∠ABP = ∠DCQ
corresponding_angles:
  level: basic_theorem
  close: transversal
  en: >-
    Corresponding angles between parallel lines; corresponding angles; corresponding angles theorem; F angles;
    parallel; parallel then corresponding angles; if parallel corresponding angles; corresponding;
    corresponding angles equal if parallel; parallel corresponding angles; corresponding angles parallel;
    corresponding angles between parallel lines equal
  de: Stufenwinkel an Parallelen; Stufenwinkel; Stufenwinkelsatz; F-Winkel
  forms:
    - transversal ABCD, same_side AD BC, beyond CBP | parallel AB CD => ∠PBA = ∠BCD
co_interior_angles:
  level: basic_theorem
  en: >-
    Co-interior angles between parallel lines; cointerior; cointerior angles theorem; C angles; U angles; parallel;
    parallel then cointerior; if parallel cointerior; interior angles parallel; interior angles; same side exterior;
    consecutive angles; parallel cointerior; cointerior parallel; cointerior if parallel
  de: Nachbarwinkel an Parallelen; Nachbarwinkel; Nachbarwinkelsatz; Ergänzungswinkel; E-Winkel
  forms:
    - transversal ABCD, same_side AD BC | parallel AB CD => ∠ABC + ∠BCD = 180
  when_cited:
    - transversal ABCD, same_side AD BC, beyond CBP, beyond BCQ | parallel AB CD => ∠ABP + ∠DCQ = 180
parallel_by_alternate:
  level: significant_theorem
  converse_of: alternate_angles
  close: transversal_converse
  en: >-
    Converse of alternate angles; alternate; alternate then parallel; if alternate parallel; Z angles;
    parallel if alternate equal; alternate make parallel; parallel by alternate;
    lines equal alternate angles parallel; alternate test
  de: Umkehrung des Wechselwinkelsatzes; Wechselwinkel
  forms:
    - transversal ABCD, opposite_sides AD BC | ∠ABC = ∠BCD => parallel AB CD
    - transversal ABCD, opposite_sides AD BC, beyond CBP, beyond BCQ | ∠ABP = ∠DCQ => parallel AB CD
parallel_by_corresponding:
  level: significant_theorem
  converse_of: corresponding_angles
  close: transversal_converse
  en: >-
    Converse of corresponding angles; corresponding angles; corresponding angles then parallel; F angles;
    if corresponding angles parallel; parallel if corresponding angles equal; corresponding angles make parallel;
    parallel by corresponding angles; lines equal corresponding angles parallel; corresponding
  de: Umkehrung des Stufenwinkelsatzes; Stufenwinkel
  forms:
    - transversal ABCD, same_side AD BC, beyond CBP | ∠PBA = ∠BCD => parallel AB CD
parallel_by_co_interior:
  level: significant_theorem
  converse_of: co_interior_angles
  en: >-
    Converse of co-interior angles; cointerior; cointerior then parallel; if cointerior parallel; C angles;
    parallel if cointerior; cointerior make parallel; parallel by cointerior; interior angles; same side exterior
  de: Umkehrung des Nachbarwinkelsatzes; Nachbarwinkel
  forms:
    - transversal ABCD, same_side AD BC | ∠ABC + ∠BCD = 180 => parallel AB CD
  when_cited:
    - transversal ABCD, same_side AD BC, beyond CBP, beyond BCQ | ∠ABP + ∠DCQ = 180 => parallel AB CD
parallel_to_the_same_line:
  level: significant_theorem
  en: Lines parallel to the same line are parallel; transitive parallel; transitive; both parallel; parallel third line
  de: Parallelen zur selben Geraden sind parallel; Transitivität
  forms:
    - line AB, line CD, off_line ABC, line EF | parallel AB CD, parallel CD EF => parallel AB EF
perpendicular_to_the_same_line:
  level: significant_theorem
  en: >-
    Lines perpendicular to the same line are parallel; both perpendicular; perpendicular same line; perpendicular third
    line parallel; perpendicular parallel; lines perpendicular transversal
  de: Senkrechte zur selben Geraden sind parallel; gemeinsames Lot
  forms:
    - line AB, line CD, line EF | perpendicular AB CD, perpendicular CD EF => parallel AB EF
perpendicular_transversal:
  level: significant_theorem
  en: >-
    A line perpendicular to one of two parallels is perpendicular to the other; perpendicular transversal;
    perpendicular parallel
  de: Das Lot auf eine Parallele steht auch auf der anderen senkrecht
  forms:
    - line AB, line CD, line EF | parallel AB CD, perpendicular CD EF => perpendicular AB EF
distance_between_parallels:
  level: significant_theorem
  en: Parallel lines are the same distance apart; distance parallel; parallel equidistant; parallel segments between parallels
  de: Parallelen haben überall denselben Abstand
  when_cited:
    - quadrilateral ABCD | parallel AB CD, perpendicular AD AB, perpendicular BC AB => AD = BC
    - quadrilateral ABCD | parallel AB CD, parallel AD BC => AD = BC
on_perpendicular_bisector:
  level: significant_theorem
  en: >-
    A point on the perpendicular bisector is equidistant from the ends; perpendicular bisector theorem;
    perpendicular bisector; perpendicular bisector equidistant; perpendicular bisector same distance
  de: Punkte der Mittelsenkrechten sind von den Enden gleich weit entfernt; Mittelsenkrechte
  forms:
    - segment AB, ordered AB, segment PQ | perpendicular_bisector PQ AB => PA = PB
equidistant_from_the_ends:
  level: significant_theorem
  converse_of: on_perpendicular_bisector
  en: >-
    Points equidistant from the ends lie on the perpendicular bisector; equidistant perpendicular bisector;
    perpendicular bisector; equidistant ends
  de: Punkte mit gleichem Abstand zu den Enden liegen auf der Mittelsenkrechten; Mittelsenkrechte
  forms:
    - segment AB, ordered AB, segment PQ, ordered PQ | PA = PB, QA = QB => perpendicular_bisector PQ AB
on_angle_bisector:
  level: significant_theorem
  en: >-
    A point on an angle bisector is equidistant from the arms; angle bisector theorem; bisector equidistant;
    bisector same distance
  de: Punkte der Winkelhalbierenden sind von den Schenkeln gleich weit entfernt
  forms:
    - triangle BAP, triangle BCP, splits ABC P | bisector ABC P, ∠BAP = 90, ∠BCP = 90 => PA = PC
equidistant_from_the_arms:
  level: significant_theorem
  converse_of: on_angle_bisector
  en: A point equidistant from the arms lies on the angle bisector; equidistant bisector
  de: Punkte mit gleichem Abstand zu den Schenkeln liegen auf der Winkelhalbierenden
  forms:
    - triangle BAP, triangle BCP, splits ABC P | PA = PC, ∠BAP = 90, ∠BCP = 90 => bisector ABC P, ∠ABP = ∠PBC
