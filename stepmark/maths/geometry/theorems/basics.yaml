# Reasons without forms are known to the checker itself.
given:
  level: trivial
  en: Given; hypothesis; assumption; data; known; stated; question; problem; premise
  de: Voraussetzung; gegeben; laut Angabe; Aufgabenstellung; Vor
earlier_row:
  level: trivial
  en: Proved above; above; earlier; previous; proved; shown; already; item; part; result
  de: Schon gezeigt; siehe oben; bewiesen; Teilaufgabe
construction:
  level: trivial
  en: >-
    Construction; auxiliary line; drawn; two points determine a line; through two points exactly one line; parallel
    postulate; notation; let; unique; exactly one; extra line; helper line; every angle has a bisector
  de: Konstruktion; Hilfslinie; Bezeichnung
goal:
  level: trivial
  en: What is to be proved; to prove; need prove; goal; conclusion
  de: Behauptung; zu zeigen
common:
  level: trivial
  en: >-
    Common side or angle; common; shared; reflexive; reflexive equal; identity; itself; same side; same angle;
    same segment; same line; same; both triangles; coincide
  de: Gemeinsame Seite oder gemeinsamer Winkel; gemeinsam; identisch; derselbe Winkel; dieselbe Seite
algebra:
  level: algebra
  en: >-
    Transitivity and algebra; transitivity; transitive equal; substitution; algebra; calculation; arithmetic; simplify;
    solve; equation; rearrange; combine like terms; combine; multiply; divide; distribute; factor; cross multiply; cross
    product; product; square root; symmetric; add equal; subtract equal; add; subtract; both equal; both 90; equal to
    the same; halves of equals; half equal; half; double; reduce; cancel; equate; compare; expand; transitive
    inequality; add inequality; property of proportions; means extremes; both sides; same ratio; work out; substitution
    numbers; substitution values
  de: Rechnung; Einsetzen; Transitivität; Umformung; Gleichung; Gleichsetzen; Auflösen; Kürzen; Wurzel ziehen
meaning:
  level: trivial
  en: >-
    Meaning of the term; definition; definition of congruent; definition of congruence; definition of equal segments;
    definition of equal angles; definition of a right angle; definition of supplementary angles;
    definition of complementary angles; supplementary; complementary; right angle
  de: Bedeutung des Begriffs; nach Definition
figure:
  level: trivial
  en: From the figure; diagram; picture; sketch; definition of a diameter; diameter through centre; diameter
  de: Aus der Figur; Skizze; Zeichnung
  forms:
    - between ABC | => between ABC
    - on_line ABC, ordered ABC | => collinear ABC
    - triangle ABC, ordered ABC | => triangle ABC
    - quadrilateral ABCD, ordered AC, ordered BD | => quadrilateral ABCD
    - circle O ABCD, ordered ABCD | => cyclic ABCD
    - circle O AB | => on_circle A O B
    - circle O AB, between AOB | => diameter AB O
adding_segments:
  level: basic_definition
  parts: yes
  en: >-
    Adding or subtracting segments; segment addition; segment subtraction; add equal; subtract equal; add;
    subtract; add equal segments; subtract equal segments; sum of segments; difference; whole sum parts; whole;
    betweenness; add lengths; subtract lengths; add sides; subtract sides; overlapping segments; common segments theorem
  de: Strecken addieren oder subtrahieren; Streckenaddition; Streckensubtraktion; Addition; Subtraktion
  forms:
    - between ABC, ordered AC | => AC = AB + BC
adding_angles:
  level: basic_definition
  parts: yes
  en: >-
    Adding or subtracting angles; angle addition; angle subtraction; add equal; subtract equal; add; subtract;
    add equal angles; subtract equal angles; difference; whole sum parts; whole; sum of angles; adjacent angles;
    overlapping angles; complementary
  de: Winkel addieren oder subtrahieren; Winkeladdition; Winkelsubtraktion; Addition; Subtraktion
  forms:
    - angle ABC, ordered AC, ray BD, splits ABC D | => ∠ABC = ∠ABD + ∠DBC
  when_cited:
    - straight ABC, angle ABD | => ∠ABC = ∠ABD + ∠DBC
adding_arcs:
  level: basic_definition
  parts: yes
  en: >-
    Adding or subtracting arcs; arc addition; arc subtraction; add equal; subtract equal; add; subtract;
    sum of arcs; whole sum parts; whole; circle 360
  de: Bögen addieren oder subtrahieren; Bogenaddition; Addition; Subtraktion
  forms:
    - circle O ABC, ordered AC | => ⌒ABC = ⌣ACB + ⌣BAC, ⌒ABC + ⌣ABC = 360
adding_areas:
  level: algebra
  parts: yes
  en: >-
    Adding or subtracting areas; area addition; area subtraction; add equal; subtract equal; add; subtract; sum of
    areas; whole sum parts; whole; difference; add equal areas; subtract equal areas; subtract same area; subtract
    common area; add same area; add common area
  de: Flächen addieren oder subtrahieren; Flächenaddition; Addition; Subtraktion
  forms:
    - triangle ABC, between BDC, segment AD | => ▨ABC = ▨ABD + ▨ADC
    - triangle ABC, between ADB, between AEC, segment DE | => ▨ABC = ▨ADE + ▨DBCE
    - triangle ABC, ordered ABC, segment AP, segment BP, segment CP, inside P ABC | => ▨ABC = ▨ABP + ▨BCP + ▨CAP
    - quadrilateral ABCD, segment AC | => ▨ABCD = ▨ABC + ▨ACD
    - quadrilateral ABCD, between AEB, segment EC | => ▨ABCD = ▨AECD + ▨EBC
    - quadrilateral ABCD, between AEB, between DFC, segment EF | => ▨ABCD = ▨AEFD + ▨EBCF
    - >-
      quadrilateral ABCD, segment AP, segment BP, segment CP, segment DP, same_side PC AB, same_side PD BC,
      same_side PA CD, same_side PB DA | => ▨ABCD = ▨ABP + ▨BCP + ▨CDP + ▨DAP
    - >-
      quadrilateral ABCD, between AEB, between BFC, triangle DEF |
      => ▨ABCD = ▨AED + ▨EBF + ▨FCD + ▨DEF
whole_exceeds_part:
  level: basic_definition
  en: The whole is greater than its part; whole greater; part less whole; comparison; inequality
  de: Das Ganze ist größer als sein Teil
  forms:
    - between ABC | => AC > AB
    - angle ABC, ray BD, splits ABC D | => ∠ABC > ∠ABD
perimeter:
  level: trivial
  en: Definition of perimeter; perimeter; perimeter distance round; add all sides
  de: Definition des Umfangs; Umfang
  forms:
    - triangle ABC, ordered ABC | => ⬡ABC = AB + BC + CA
    - quadrilateral ABCD, ordered AC | => ⬡ABCD = AB + BC + CD + DA
