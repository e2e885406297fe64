radii:
  level: significant_definition
  en: Radii of a circle are equal; radius; definition of a circle; radius same circle; equidistant centre; diameter twice radius; diameter double radius
  de: Radien eines Kreises sind gleich lang; Radius; Radien; Definition des Kreises
  forms:
    - circle O AB, ordered AB | => OA = OB
    - circle O ABC, between AOB | => AB = 2OA, AB = 2OC, midpoint O AB
    - circle O B, segment OA, distinct AB | OA = OB => on_circle A O B
  when_cited:
    - circle O AB, between AOB | => AB = 2OA, midpoint O AB
    - circle O ABCD, between AOB, between COD | => AB = CD
same_arc:
  level: significant_theorem
  en: >-
    Angles in the same segment; inscribed same arc; inscribed same chord; angles same arc; angles same chord; inscribed angles;
    inscribed angle theorem; subtend same arc; circumference same arc; inscribed angles equal; subtend same chord;
    same segment
  de: Umfangswinkelsatz; Peripheriewinkelsatz; Umfangswinkel über demselben Bogen; Umfangswinkel; Peripheriewinkel
  forms:
    - angle_over ACB, angle_over ADB, ordered AB, ordered CD, same_side CD AB | cyclic ABCD => ∠ACB = ∠ADB
angle_at_the_centre:
  level: significant_theorem
  en: >-
    The angle at the centre is twice the angle at the circumference; angle centre; inscribed angle theorem; central
    angle theorem; inscribed half central; central twice inscribed; inscribed angles; centre twice; inscribed half
    central same arc; central twice inscribed same arc; centre twice circumference same arc; angle midpoint twice circle
  de: Mittelpunktswinkelsatz; Zentriwinkelsatz; Umfangswinkelsatz; Mittelpunktswinkel
  forms:
    - circle O ABC, angle_over ACB, angle_over AOB, same_side CO AB | => ∠AOB = 2∠ACB
    - circle O ABC, angle_over ACB, angle_over AOB, opposite_sides CO AB | => ∠AOB + 2∠ACB = 360
inscribed_angle_and_arc:
  level: significant_theorem
  en: An inscribed angle is half its arc; inscribed angle theorem; inscribed angles; inscribed half arc; arc twice inscribed
  de: Ein Umfangswinkel ist halb so groß wie sein Bogen; Umfangswinkelsatz
  forms:
    - circle O ABC, angle_over ACB | => ⌣ACB = 2∠ACB
central_angle_and_arc:
  level: significant_definition
  en: An arc measures the same as its central angle; central angle; central arc; central angle equals arc; arc equals central angle; definition of arc; arc measure
  de: Ein Bogen ist so groß wie sein Mittelpunktswinkel; Mittelpunktswinkel
  forms:
    - circle O AB, off_line AOB | => ⌒AB = ∠AOB
semicircle_arc:
  level: significant_definition
  en: A diameter cuts off a semicircle; semicircle; semicircle 180; diameter
  de: Ein Durchmesser begrenzt einen Halbkreis; Halbkreis
  forms:
    - circle O ABC | diameter AB O => ⌒ACB = 180
angle_in_a_semicircle:
  level: significant_theorem
  en: >-
    The angle in a semicircle is a right angle; semicircle; Thales; angle diameter; inscribed diameter; diameter 90;
    subtend diameter; subtend diameter 90; inscribed semicircle; inscribed diameter 90; inscribed semicircle 90;
    inscribed angle theorem; Thales circle; angle face diameter 90
  de: Satz des Thales; Thaleskreis; Winkel im Halbkreis
  forms:
    - circle O ABC, angle_over ACB | diameter AB O => ∠ACB = 90, perpendicular AC BC
diameter_by_right_angle:
  level: significant_theorem
  converse_of: angle_in_a_semicircle
  en: An inscribed right angle stands on a diameter; diameter 90; inscribed 90 diameter; chord 90 diameter; 90 subtend diameter
  de: Umkehrung des Satzes des Thales
  forms:
    - circle O ABC, angle_over ACB | ∠ACB = 90 => diameter AB O
    - circle O AB, angle_over ACB, distinct OC | diameter AB O, ∠ACB = 90 => on_circle C O A
cyclic_opposite_angles:
  level: significant_theorem
  en: >-
    Opposite angles of a cyclic quadrilateral add up to 180°; cyclic; cyclic opposite angles; inscribed quadrilateral;
    opposite angles inscribed quadrilateral; opposite angles quadrilateral circle; cyclic quadrilateral
  de: Gegenwinkel im Sehnenviereck; Sehnenviereck
  forms:
    - quadrilateral ABCD | cyclic ABCD => ∠ABC + ∠CDA = 180
cyclic_exterior_angle:
  level: significant_theorem
  en: Exterior angle of a cyclic quadrilateral; exterior cyclic; cyclic; exterior cyclic opposite interior angle; cyclic quadrilateral
  de: Außenwinkel im Sehnenviereck; Sehnenviereck
  when_cited:
    - quadrilateral ABCD, beyond ABE | cyclic ABCD => ∠CBE = ∠CDA
cyclic_by_opposite_angles:
  level: significant_theorem
  converse_of: cyclic_opposite_angles
  en: >-
    A quadrilateral whose opposite angles add up to 180° is cyclic; opposite angles supplementary; opposite angles sum 180;
    opposite angles then cyclic; cyclic test; opposite angles supplementary then cyclic
  de: Ein Viereck, dessen Gegenwinkel sich zu 180° ergänzen, ist ein Sehnenviereck
  forms:
    - quadrilateral ABCD | ∠ABC + ∠CDA = 180 => cyclic ABCD
  when_cited:
    - quadrilateral ABCD | ∠ABC = 90, ∠CDA = 90 => cyclic ABCD
cyclic_by_equal_angles:
  level: significant_theorem
  converse_of: same_arc
  en: Converse of angles in the same segment; equal angles subtend same side cyclic; cyclic test; subtend equal angles
  de: Umkehrung des Umfangswinkelsatzes
  forms:
    - angle_over ACB, angle_over ADB, ordered AB, ordered CD, same_side CD AB | ∠ACB = ∠ADB => cyclic ABCD
equal_chords_and_angles:
  level: significant_theorem
  en: >-
    Equal chords subtend equal angles; equal chords central angles; equal chords inscribed angles; equal chords;
    equal angles equal chords; equal chords angles centre; equal chords angles circumference
  de: Zu gleich langen Sehnen gehören gleich große Winkel
  forms:
    - equal_chords O AB CD, angle_over AOB, angle_over COD | AB = CD <=> ∠AOB = ∠COD
    - equal_chords O AB CD, circle O ABP, angle_over APB, same_side PO AB, circle O CDQ, angle_over CQD, same_side QO CD |
      AB = CD <=> ∠APB = ∠CQD
equal_chords_and_arcs:
  level: significant_theorem
  en: Equal chords cut off equal arcs; equal arcs equal chords; equal chords equal arcs; equal chords; equal arcs
  de: Zu gleich langen Sehnen gehören gleich große Bögen
  forms:
    - equal_chords O AB CD | AB = CD <=> ⌒AB = ⌒CD
equal_arcs_and_angles:
  level: significant_theorem
  en: >-
    Equal arcs subtend equal angles; equal arcs inscribed angles; equal arcs central angles; equal arcs;
    equal angles equal arcs; equal arcs angles centre; equal arcs angles circumference
  de: Zu gleich großen Bögen gehören gleich große Winkel
  forms:
    - equal_chords O AB CD, angle_over AOB, angle_over COD | ⌒AB = ⌒CD <=> ∠AOB = ∠COD
    - equal_chords O AB CD, circle O ABP, angle_over APB, circle O CDQ, angle_over CQD | ⌣APB = ⌣CQD <=> ∠APB = ∠CQD
parallel_chords:
  level: significant_theorem
  en: Parallel chords cut off equal arcs; parallel chords; arcs between parallel
  de: Parallele Sehnen schneiden gleich große Bögen aus
  when_cited:
    - circle O ABCD, segment AB, segment CD, convex ABCD | parallel AB CD => ⌣BAC = ⌣ABD
    - circle O ABCD, segment AB, segment CD, convex ABCD | parallel AB CD => AD = BC
perpendicular_to_chord:
  level: significant_theorem
  en: >-
    The perpendicular from the centre bisects a chord; perpendicular centre chord; radius perpendicular chord; diameter
    perpendicular chord; perpendicular chord bisects; perpendicular bisector chord centre; chord theorem; radius
    perpendicular chord bisects; centre perpendicular chord bisects; diameter perpendicular chord bisects; centre 90
    chord half; centre perpendicular chord half; centre 90 chord bisects
  de: Das Lot vom Mittelpunkt halbiert die Sehne
  forms:
    - circle O AB, between AMB, segment OM | perpendicular OM AB => AM = MB, midpoint M AB, AB = 2AM
    - circle O ABC, between AMB, between OMC | perpendicular OM AB => ⌒AC = ⌒CB
centre_to_midpoint:
  level: significant_theorem
  converse_of: perpendicular_to_chord
  en: >-
    The line from the centre to the midpoint of a chord is perpendicular to it; centre midpoint chord;
    radius bisects chord perpendicular; centre bisects chord perpendicular; diameter bisects chord perpendicular; chord theorem
  de: Die Gerade vom Mittelpunkt zur Sehnenmitte steht senkrecht auf der Sehne
  forms:
    - circle O AB, between AMB, angle_over OMA | AM = MB => perpendicular OM AB, ∠OMA = 90
equidistant_chords:
  level: significant_theorem
  en: Equal chords are equidistant from the centre; chords equidistant; chords distance centre
  de: Gleich lange Sehnen haben denselben Abstand vom Mittelpunkt
  forms:
    - equal_chords O AB CD, between AMB, segment OM, between CND, segment ON |
      perpendicular OM AB, perpendicular ON CD, AB = CD => OM = ON
    - equal_chords O AB CD, between AMB, segment OM, between CND, segment ON |
      perpendicular OM AB, perpendicular ON CD, OM = ON => AB = CD
tangent_and_radius:
  level: significant_theorem
  en: >-
    A tangent is perpendicular to the radius; tangent radius; tangent radius 90; tangent perpendicular; tangent;
    tangent diameter; definition of a tangent; radius perpendicular tangent
  de: Die Tangente steht senkrecht auf dem Radius; Tangente; Berührradius
  forms:
    - circle O T, angle_over OTP | tangent PT T O => ∠OTP = 90, perpendicular OT TP
tangent_by_radius:
  level: significant_theorem
  converse_of: tangent_and_radius
  en: A line perpendicular to a radius at its end is a tangent; perpendicular radius; perpendicular radius then tangent; tangent test; perpendicular radius tangent
  de: Die Senkrechte zum Radius in seinem Endpunkt ist eine Tangente
  forms:
    - circle O T, angle_over OTP | ∠OTP = 90 => tangent PT T O
two_tangents:
  level: significant_theorem
  en: >-
    Tangents from the same point are equal; two tangents; tangents equal; tangents exterior point; tangent segments;
    tangents point; tangent; tangents common point
  de: Tangentenabschnitte von einem Punkt sind gleich lang; Tangentenabschnitte
  forms:
    - circle O AB, angle_over APB | tangent PA A O, tangent PB B O => PA = PB
tangents_and_centre:
  level: significant_theorem
  en: The line to the centre bisects the angle between two tangents; centre bisects tangents; tangents bisector
  de: Die Gerade zum Mittelpunkt halbiert den Winkel zwischen zwei Tangenten
  forms:
    - circle O AB, angle_over APB, segment PO | tangent PA A O, tangent PB B O => ∠APO = ∠OPB, bisector APB O
tangent_and_chord:
  level: significant_theorem
  en: Alternate segment theorem; alternate segment; tangent chord; angle tangent chord inscribed; tangent chord alternate segment; tangent chord half arc
  de: Sehnentangentenwinkelsatz; Sehnentangentenwinkel
  forms:
    - circle O TAB, angle_over PTA, angle_over TBA, opposite_sides PB TA | tangent PT T O => ∠PTA = ∠TBA
    - circle O TAB, angle_over PTA, opposite_sides PB TA | tangent PT T O => ⌣TBA = 2∠PTA
tangent_by_chord:
  level: significant_theorem
  converse_of: tangent_and_chord
  en: Converse of the alternate segment theorem
  de: Umkehrung des Sehnentangentenwinkelsatzes
  forms:
    - circle O TAB, angle_over PTA, angle_over TBA, opposite_sides PB TA | ∠PTA = ∠TBA => tangent PT T O
intersecting_chords:
  level: significant_theorem
  en: Intersecting chords theorem; intersect chords; power of a point; chord chord product; chord theorem; product chords
  de: Sehnensatz
  forms:
    - between APB, between CPD, off_line APC | cyclic ABCD => PA * PB = PC * PD
intersecting_secants:
  level: significant_theorem
  en: Intersecting secants theorem; secant; power of a point; two secants
  de: Sekantensatz
  forms:
    - between PAB, between PCD, off_line APC | cyclic ABCD => PA * PB = PC * PD
tangent_and_secant:
  level: significant_theorem
  en: Tangent-secant theorem; tangent secant; power of a point
  de: Sekanten-Tangenten-Satz; Sekantentangentensatz
  forms:
    - circle O TAB, between PAB, segment PT | tangent PT T O => PT^2 = PA * PB
angle_between_chords:
  level: significant_theorem
  en: The angle between two chords or secants, from their arcs; half sum arcs; half difference arcs; intersect chords angle; secant angle
  de: Winkel zwischen Sehnen oder Sekanten
  forms:
    - circle O ABCD, between APB, between CPD | => 2∠APC = ⌣ABC + ⌣BAD
    - circle O ABCD, between PAB, between PCD | => 2∠APC = ⌣BAD - ⌣ABC
tangential_quadrilateral:
  level: significant_theorem
  en: Opposite sides of a quadrilateral round a circle have equal sums; Pitot; tangential quadrilateral; circumscribed quadrilateral
  de: Satz vom Tangentenviereck; Tangentenviereck
  when_cited:
    - circle O PQRS, between APB, between BQC, between CRD, between DSA |
      tangent AB P O, tangent BC Q O, tangent CD R O, tangent DA S O => AB + CD = BC + DA
