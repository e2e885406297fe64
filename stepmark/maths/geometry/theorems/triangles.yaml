triangle_angle_sum:
  level: basic_theorem
  en: >-
    Angle sum of a triangle; triangle sum; angle sum; angles in a triangle; triangle 180; interior angles triangle;
    angles in a triangle sum 180; angles in a triangle add 180; interior angle sum; third angle; remaining angle;
    acute angles right-triangle; acute angles right-triangle complementary; 180
  de: Winkelsumme im Dreieck; Winkelsumme; Innenwinkelsumme; Innenwinkelsatz; Winkelsummensatz
  forms:
    - triangle ABC, ordered ABC | => ∠ABC + ∠BCA + ∠CAB = 180
exterior_angle:
  level: significant_theorem
  en: Exterior angle of a triangle; exterior angle; exterior angle sum opposite interior; exterior angle remote interior
  de: Außenwinkelsatz; Außenwinkel
  forms:
    - triangle ABC, beyond BCD | => ∠ACD = ∠CAB + ∠ABC
base_angles:
  level: basic_theorem
  en: >-
    Base angles of an isosceles triangle; base angles; base angles equal; isosceles triangle theorem; isosceles; isosceles angles;
    equal sides face equal angles; angles opposite equal sides; equal sides opposite equal angles;
    equal sides then equal angles; if sides equal then angles opposite; equal sides equal angles; pons asinorum;
    isosceles then base angles equal
  de: Basiswinkel im gleichschenkligen Dreieck; Basiswinkel; Basiswinkelsatz; gleichschenklig
  forms:
    - triangle ABC, ordered BC | AB = AC => ∠ABC = ∠ACB
sides_opposite_equal_angles:
  level: basic_theorem
  converse_of: base_angles
  en: >-
    Sides opposite equal angles are equal; equal angles face equal sides; equal angles opposite equal sides; isosceles;
    isosceles sides; equal angles then equal sides; if angles equal then sides opposite; equal angles equal sides; base
    angles equal then isosceles; angles equal then isosceles; equal base angles; triangle with two equal angles is
    isosceles; equal base angles make isosceles; equal angles make isosceles
  de: Umkehrung des Basiswinkelsatzes; gleichschenklig; gleichen Winkeln liegen gleiche Seiten gegenüber
  forms:
    - triangle ABC, ordered BC | ∠ABC = ∠ACB => AB = AC, isosceles ABC
isosceles:
  level: trivial
  en: Definition of an isosceles triangle; definition of isosceles; isosceles; isosceles sides; isosceles legs; two equal sides
  de: Definition des gleichschenkligen Dreiecks; gleichschenklig
  forms:
    - triangle ABC, ordered BC | isosceles ABC <=> AB = AC
isosceles_axis:
  level: significant_theorem
  en: >-
    In an isosceles triangle the median, altitude and bisector from the apex coincide; isosceles median;
    isosceles altitude; isosceles bisector; isosceles perpendicular; isosceles symmetry; three lines in one;
    median base altitude; altitude base median; altitude bisector base; isosceles median altitude;
    isosceles bisector altitude; isosceles bisector median; isosceles bisector perpendicular
  de: Symmetrieachse im gleichschenkligen Dreieck; gleichschenklig Höhe; gleichschenklig Seitenhalbierende
  forms:
    - >-
      triangle ABC, between BDC, segment AD | AB = AC, BD = DC
      => perpendicular AD BC, ∠ADB = 90, altitude AD BC, bisector BAC D, ∠BAD = ∠DAC
    - >-
      triangle ABC, between BDC, segment AD | AB = AC, perpendicular AD BC
      => BD = DC, midpoint D BC, median AD BC, bisector BAC D, ∠BAD = ∠DAC
    - >-
      triangle ABC, between BDC, segment AD | AB = AC, ∠BAD = ∠DAC
      => BD = DC, midpoint D BC, median AD BC, perpendicular AD BC, ∠ADB = 90, altitude AD BC
isosceles_by_axis:
  level: significant_theorem
  converse_of: isosceles_axis
  en: >-
    A triangle is isosceles if two of median, altitude and bisector coincide; median altitude isosceles;
    bisector altitude isosceles; bisector median isosceles
  de: Fallen Höhe und Seitenhalbierende zusammen, ist das Dreieck gleichschenklig
  when_cited:
    - triangle ABC, between BDC, segment AD | BD = DC, perpendicular AD BC => AB = AC
    - triangle ABC, between BDC, segment AD | ∠BAD = ∠DAC, perpendicular AD BC => AB = AC
    - triangle ABC, between BDC, segment AD | ∠BAD = ∠DAC, BD = DC => AB = AC
equilateral:
  level: significant_definition
  en: >-
    Definition of an equilateral triangle; equilateral; equilateral sides; all sides equal; three equal sides;
    definition of equilateral
  de: Definition des gleichseitigen Dreiecks; gleichseitig
  forms:
    - triangle ABC | equilateral ABC <=> AB = BC, BC = CA
equilateral_angles:
  level: significant_theorem
  en: Angles of an equilateral triangle are 60°; equilateral; equilateral angles; equiangular; definition of equilateral
  de: Winkel im gleichseitigen Dreieck; gleichseitig
  forms:
    - triangle ABC | equilateral ABC => ∠ABC = 60, ∠ABC = ∠BCA
equilateral_by_angles:
  level: significant_theorem
  converse_of: equilateral_angles
  en: A triangle with equal angles is equilateral; equiangular; equilateral; isosceles 60; all angles 60; all angles equal
  de: Ein Dreieck mit gleichen Winkeln ist gleichseitig; gleichseitig
  forms:
    - triangle ABC | ∠ABC = ∠BCA, ∠BCA = ∠CAB => equilateral ABC
    - triangle ABC | ∠ABC = 60, ∠BCA = 60 => equilateral ABC
    - triangle ABC | AB = AC, ∠BAC = 60 => equilateral ABC
    - triangle ABC | AB = AC, ∠ABC = 60 => equilateral ABC
right_triangle:
  level: trivial
  en: Definition of a right triangle; right-triangle; right angle
  de: Definition des rechtwinkligen Dreiecks; rechtwinklig
  forms:
    - triangle ABC, ordered BC | right_triangle ABC <=> ∠BAC = 90
median:
  level: basic_definition
  en: Definition of a median; median; median bisector side; median midpoint; median divides side half
  de: Definition der Seitenhalbierenden; Seitenhalbierende
  forms:
    - triangle ABC, between BMC, segment AM | median AM BC <=> midpoint M BC
    - triangle ABC, between BMC, segment AM | median AM BC <=> BM = MC
    - triangle ABC, between BMC, segment AM | median AM BC => BC = 2BM
altitude:
  level: trivial
  en: Definition of an altitude; altitude; altitude perpendicular; altitude 90
  de: Definition der Höhe; Höhe
  forms:
    - angle ADB, on_line DBC | altitude AD BC <=> perpendicular AD BC
    - angle ADB, on_line DBC | altitude AD BC <=> ∠ADB = 90
midsegment:
  level: significant_definition
  en: Definition of a midsegment; midsegment; join midpoints
  de: Definition der Mittellinie; Mittellinie; Mittelparallele
  forms:
    - cut ABC DE | midsegment DE ABC <=> midpoint D AB, midpoint E AC
    - cut ABC DE | midsegment DE ABC <=> AD = DB, AE = EC
    - >-
      quadrilateral ABCD, between AED, between BFC, segment EF, converging AD BC |
      parallel AB CD, midpoint E AD, midpoint F BC <=> trapezoid_midsegment EF ABCD
    - >-
      quadrilateral ABCD, between AED, between BFC, segment EF, converging AD BC |
      parallel AB CD, AE = ED, BF = FC <=> trapezoid_midsegment EF ABCD
midsegment_theorem:
  level: significant_theorem
  en: >-
    Midsegment theorem; midsegment; midpoint theorem; triangle midsegment theorem; midsegment parallel;
    midsegment half; join midpoints; join midpoints parallel half third side; midpoints parallel; midpoints half third side
  de: Satz von der Mittellinie; Mittellinie; Mittelparallele
  forms:
    - cut ABC DE | midsegment DE ABC => parallel DE BC, BC = 2DE
    - cut ABC DE | midpoint D AB, midpoint E AC => parallel DE BC, BC = 2DE
midsegment_converse:
  level: significant_theorem
  converse_of: midsegment_theorem
  en: >-
    Converse of the midsegment theorem; line through midpoint parallel bisector third side; midpoints parallel;
    intercept theorem; parallel half midsegment
  de: Umkehrung des Satzes von der Mittellinie
  forms:
    - cut ABC DE | midpoint D AB, parallel DE BC => midpoint E AC, AE = EC, midsegment DE ABC
    - cut ABC DE | parallel DE BC, BC = 2DE => midsegment DE ABC
pythagoras:
  level: significant_theorem
  en: Pythagoras' theorem; Pythagoras; square hypotenuse sum squares; Pythagoras right-triangle
  de: Satz des Pythagoras
  forms:
    - triangle ABC, ordered AB | ∠ACB = 90 => AB^2 = AC^2 + BC^2
pythagoras_converse:
  level: significant_theorem
  converse_of: pythagoras
  en: Converse of Pythagoras' theorem; Pythagoras triple
  de: Umkehrung des Satzes des Pythagoras
  forms:
    - triangle ABC, ordered AB | AB^2 = AC^2 + BC^2 => ∠ACB = 90, right_triangle CAB, perpendicular AC BC
median_to_hypotenuse:
  level: significant_theorem
  en: The median to the hypotenuse is half of it; median hypotenuse; midpoint hypotenuse; median right-triangle
  de: Die Seitenhalbierende der Hypotenuse ist halb so lang wie diese
  forms:
    - triangle ABC, between AMB, segment CM | ∠ACB = 90, midpoint M AB => AB = 2CM, CM = AM
    - triangle ABC, between AMB, segment CM | ∠ACB = 90, median CM AB => AB = 2CM, CM = AM
right_angle_by_median:
  level: significant_theorem
  converse_of: median_to_hypotenuse
  en: A triangle whose median is half its side is right-angled; median half side; median half 90
  de: Ist eine Seitenhalbierende halb so lang wie ihre Seite, ist das Dreieck rechtwinklig
  forms:
    - triangle ABC, between AMB, segment CM | AM = MB, CM = AM => ∠ACB = 90
    - triangle ABC, between AMB, segment CM | AM = MB, AB = 2CM => ∠ACB = 90
thirty_sixty_ninety:
  level: significant_theorem
  en: The leg opposite 30° is half the hypotenuse; 30 60 90; 30 half hypotenuse; opposite 30; special right-triangle; 30 right-triangle
  de: Die Kathete gegenüber 30° ist halb so lang wie die Hypotenuse
  forms:
    - triangle ABC | ∠ACB = 90, ∠BAC = 30 => AB = 2BC
    - triangle ABC | ∠ACB = 90, AB = 2BC => ∠BAC = 30
  when_cited:
    - triangle ABC | ∠ACB = 90, ∠BAC = 30 => AC = √3 BC, 2AC = √3 AB
    - triangle ABC | ∠ACB = 90, ∠ABC = 60 => AB = 2BC, AC = √3 BC, 2AC = √3 AB
half_a_square:
  level: significant_theorem
  en: The 45°-45°-90° triangle; 45 90; isosceles right-triangle hypotenuse; special right-triangle
  de: Gleichschenklig-rechtwinkliges Dreieck
  when_cited:
    - triangle ABC | ∠ACB = 90, ∠BAC = 45 => AB = √2 BC, AB = √2 AC, AC = BC
    - triangle ABC | ∠ACB = 90, AC = BC => AB = √2 BC, ∠BAC = 45
altitude_to_hypotenuse:
  level: significant_theorem
  en: >-
    The altitude to the hypotenuse is a geometric mean; geometric mean; altitude hypotenuse; altitude theorem;
    right-triangle altitude theorem; leg rule; mean proportional; Euclid theorem; right-triangle similarity
  de: Höhensatz oder Kathetensatz; Höhensatz; Kathetensatz
  when_cited:
    - >-
      triangle ABC, between ADB, segment CD | ∠ACB = 90, ∠ADC = 90
      => CD^2 = AD * DB, AC^2 = AD * AB, similar ADC ACB, similar ADC CDB
centres:
  level: trivial
  en: Definition of a centre of a triangle; centroid; incentre; circumcentre; orthocentre; medians intersect; bisectors intersect; altitudes intersect
  de: Definition der besonderen Punkte im Dreieck; Schwerpunkt; Inkreismittelpunkt; Umkreismittelpunkt; Höhenschnittpunkt
  forms:
    - triangle ABC, between BDC, between APD, between AEC, between BPE | centroid P ABC <=> midpoint D BC, midpoint E AC
    - triangle ABC, between BDC, between APD | centroid P ABC => midpoint D BC, median AD BC
    - triangle ABC, segment AP, segment BP, inside P ABC | incentre P ABC <=> bisector BAC P, bisector ABC P
    - triangle ABC, segment AP, segment BP | orthocentre P ABC <=> perpendicular AP BC, perpendicular BP AC
    - triangle ABC, segment AP | circumcentre P ABC <=> PA = PB, PB = PC
centroid_ratio:
  level: significant_theorem
  en: "The centroid divides each median 2 : 1; centroid; centroid theorem; medians divide 2 1; medians intersect 2 1; medians ratio"
  de: "Der Schwerpunkt teilt die Seitenhalbierenden im Verhältnis 2 : 1; Schwerpunkt"
  forms:
    - triangle ABC, between BDC, between APD | centroid P ABC => AP = 2PD, 3AP = 2AD, AD = 3PD
concurrent_lines:
  level: significant_theorem
  en: >-
    The medians, the bisectors and the altitudes each meet in one point; concurrent; medians intersect;
    bisectors intersect; altitudes intersect; perpendicular bisectors intersect; centroid; incentre; orthocentre
  de: Seitenhalbierende, Winkelhalbierende und Höhen schneiden sich jeweils in einem Punkt
  forms:
    - >-
      triangle ABC, between BDC, between APD, between AEC, between BPE, between AFB, between CPF |
      midpoint D BC, midpoint E AC => midpoint F AB
    - triangle ABC, segment AP, segment BP, segment CP, inside P ABC | bisector BAC P, bisector ABC P => bisector ACB P
    - triangle ABC, segment AP, segment BP, segment CP | perpendicular AP BC, perpendicular BP AC => perpendicular CP AB
larger_side:
  level: significant_theorem
  en: >-
    The larger side faces the larger angle; greater side opposite greater angle; angle opposite greater side;
    greater side greater angle; greater angle opposite greater side; side angle inequality
  de: Der größeren Seite liegt der größere Winkel gegenüber
  forms:
    - triangle ABC | AB > AC => ∠ACB > ∠ABC
larger_angle:
  level: significant_theorem
  converse_of: larger_side
  en: >-
    The larger angle faces the larger side; greater angle opposite greater side; side opposite greater angle;
    greater angle greater side; greater side opposite greater angle; side angle inequality
  de: Dem größeren Winkel liegt die größere Seite gegenüber
  forms:
    - triangle ABC | ∠ACB > ∠ABC => AB > AC
longest_side:
  level: significant_theorem
  en: The hypotenuse is the longest side; hypotenuse greater; perpendicular less distance; obtuse greater side
  de: Die Hypotenuse ist die längste Seite
  forms:
    - triangle ABC | ∠ACB = 90 => AB > AC
    - triangle ABC | ∠ACB > 90 => AB > AC
triangle_inequality:
  level: significant_theorem
  en: Triangle inequality; sum two sides greater third; two sides greater third
  de: Dreiecksungleichung
  forms:
    - triangle ABC, ordered AC | => AB + BC > AC
exterior_angle_inequality:
  level: significant_theorem
  en: An exterior angle is greater than each opposite interior angle; exterior angle inequality; exterior angle greater; exterior angle
  de: Ein Außenwinkel ist größer als jeder nicht anliegende Innenwinkel; Außenwinkel; Außenwinkelsatz
  forms:
    - triangle ABC, beyond BCD | => ∠ACD > ∠CAB, ∠ACD > ∠ABC
hinge:
  level: significant_theorem
  en: Hinge theorem; SAS inequality
  de: Scharniersatz
  forms:
    - hinged ABC DEF | AB = DE, BC = EF, ∠ABC > ∠DEF => AC > DF
hinge_converse:
  level: significant_theorem
  converse_of: hinge
  en: Converse of the hinge theorem; SSS inequality
  de: Umkehrung des Scharniersatzes
  forms:
    - hinged ABC DEF | AB = DE, BC = EF, AC > DF => ∠ABC > ∠DEF
