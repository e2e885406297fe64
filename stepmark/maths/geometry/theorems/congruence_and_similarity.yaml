# `conditions: n` says that the first n premises must stand in the proof as rows.
sss:
  level: significant_theorem
  conditions: 3
  en: SSS; SSS congruence; three sides equal; three pairs of sides
  de: Kongruenzsatz SSS; SSS
  forms:
    - alike ABC DEF, ordered ABC | AB = DE, BC = EF, CA = FD => congruent ABC DEF
sas:
  level: significant_theorem
  conditions: 3
  en: SAS; SAS congruence; two sides included angle; two sides angle between; LL; leg leg
  de: Kongruenzsatz SWS; SWS
  forms:
    - alike ABC DEF, ordered AC | AB = DE, ∠ABC = ∠DEF, BC = EF => congruent ABC DEF
asa:
  level: significant_theorem
  conditions: 3
  en: ASA; ASA congruence; two angles included side; two angles side between; LA; two angles and a side; AAcorrS
  de: Kongruenzsatz WSW; WSW
  forms:
    - alike ABC DEF, ordered AB | ∠CAB = ∠FDE, AB = DE, ∠ABC = ∠DEF => congruent ABC DEF
aas:
  level: significant_theorem
  conditions: 3
  en: AAS; AAS congruence; SAA; two angles non included side; HA; hypotenuse angle; LA; two angles and a side; AAcorrS
  de: Kongruenzsatz SWW; SWW; WWS
  forms:
    - alike ABC DEF | ∠CAB = ∠FDE, ∠ABC = ∠DEF, BC = EF => congruent ABC DEF
hypotenuse_leg:
  level: significant_theorem
  conditions: 3
  en: Hypotenuse-leg (RHS); HL; RHS; hypotenuse leg; hypotenuse side; 90 hypotenuse side
  de: Kongruenzsatz für rechtwinklige Dreiecke; Hypotenuse Kathete; SSW
  forms:
    - alike ABC DEF | ∠ABC = ∠DEF, AC = DF, AB = DE, ∠ABC = 90 => congruent ABC DEF
ssa:
  level: significant_theorem
  conditions: 3
  en: Two sides and the angle opposite the longer one; SSA; ASS
  de: Kongruenzsatz SsW; SSW
  when_cited:
    - alike ABC DEF | ∠ABC = ∠DEF, AC = DF, AB = DE, AC > AB => congruent ABC DEF
congruent_parts:
  level: significant_definition
  en: >-
    Corresponding parts of congruent triangles; CPCTC; CPCT; congruent triangles; corresponding parts;
    corresponding sides; corresponding angles; corresponding sides of congruent triangles; congruence;
    corresponding angles of congruent triangles; definition of congruent triangles; corresponding
  de: Entsprechende Stücke kongruenter Dreiecke; kongruente Dreiecke; Kongruenz; entsprechende Seiten; entsprechende Winkel
  forms:
    - >-
      alike ABC DEF, ordered ABC | congruent ABC DEF
      => AB = DE, BC = EF, CA = FD, ∠ABC = ∠DEF, ∠BCA = ∠EFD, ∠CAB = ∠FDE
congruent_areas:
  level: significant_theorem
  en: Congruent triangles have equal areas; congruent triangles area; congruent triangles; CPCTC; congruent triangles perimeter
  de: Kongruente Dreiecke sind flächengleich; kongruente Dreiecke
  forms:
    - alike ABC DEF, ordered ABC | congruent ABC DEF => ▨ABC = ▨DEF
    - alike ABC DEF, ordered ABC | congruent ABC DEF => ⬡ABC = ⬡DEF
congruent_is_similar:
  level: significant_definition
  en: Congruent triangles are similar; congruent triangles
  de: Kongruente Dreiecke sind ähnlich
  forms:
    - alike ABC DEF, ordered ABC | congruent ABC DEF => similar ABC DEF
transitive_triangles:
  level: algebra
  en: Transitivity of congruence or similarity; transitive; substitution; both similar; similar same triangle; both equal
  de: Transitivität der Kongruenz oder Ähnlichkeit; Transitivität
  forms:
    - alike ABC DEF, ordered ABC, other ABC DEF, alike ABC GHI, other ABC GHI, before DEF GHI |
      congruent ABC DEF, congruent ABC GHI => congruent DEF GHI
    - alike ABC DEF, ordered ABC, other ABC DEF, alike ABC GHI, other ABC GHI, before DEF GHI |
      similar ABC DEF, similar ABC GHI => similar DEF GHI
aa:
  level: significant_theorem
  conditions: 2
  en: AA similarity; AA; AAA; two angles equal; two pairs of angles; equiangular; equal angles similar
  de: Ähnlichkeitssatz WW; WW; WWW; Hauptähnlichkeitssatz
  forms:
    - alike ABC DEF, ordered AB | ∠CAB = ∠FDE, ∠ABC = ∠DEF => similar ABC DEF
sas_similarity:
  level: significant_theorem
  conditions: 2
  en: >-
    SAS similarity; SAS; two sides proportional included angle; two sides proportional angle between; ratio two sides
    included angle; two sides same ratio angle between; sides round equal angles proportional
  de: Ähnlichkeitssatz SWS; SWS
  forms:
    - alike ABC DEF, ordered AC | AB/DE = BC/EF, ∠ABC = ∠DEF => similar ABC DEF
sss_similarity:
  level: significant_theorem
  conditions: 2
  en: SSS similarity; SSS; three sides proportional; sides proportional; three sides ratio
  de: Ähnlichkeitssatz SSS; SSS
  forms:
    - alike ABC DEF, ordered BC | AB/DE = BC/EF, CA/FD = BC/EF => similar ABC DEF
similar_angles:
  level: significant_definition
  en: >-
    Corresponding angles of similar triangles; similar; corresponding parts of similar triangles;
    corresponding parts; corresponding angles; definition of similar; CASTC; CPSTP; similar equal angles; corresponding
  de: Entsprechende Winkel ähnlicher Dreiecke; ähnliche Dreiecke; Ähnlichkeit; entsprechende Winkel
  forms:
    - alike ABC DEF, ordered ABC | similar ABC DEF => ∠ABC = ∠DEF, ∠BCA = ∠EFD, ∠CAB = ∠FDE
similar_sides:
  level: significant_definition
  proportion: yes
  en: >-
    Corresponding sides of similar triangles; similar; corresponding parts of similar triangles; CSSTP; CPSTP;
    corresponding parts; corresponding sides; definition of similar; sides proportional; similar ratio;
    similar proportional; similar sides proportional; scale factor; corresponding
  de: Entsprechende Seiten ähnlicher Dreiecke; ähnliche Dreiecke; Ähnlichkeit; entsprechende Seiten; Seitenverhältnisse
  forms:
    - alike ABC DEF, ordered ABC | similar ABC DEF => AB/DE = BC/EF, BC/EF = CA/FD, CA/FD = AB/DE
similar_areas:
  level: significant_theorem
  en: Areas of similar triangles are as the squares of their sides; area similar; area ratio square; area scale factor
  de: Flächen ähnlicher Dreiecke verhalten sich wie die Quadrate der Seiten
  forms:
    - alike ABC DEF, ordered AB | similar ABC DEF => ▨ABC/▨DEF = AB^2/DE^2
similar_perimeters:
  level: significant_theorem
  en: Perimeters of similar triangles are as their sides; perimeter similar; perimeter ratio
  de: Umfänge ähnlicher Dreiecke verhalten sich wie die Seiten
  forms:
    - alike ABC DEF, ordered AB | similar ABC DEF => ⬡ABC/⬡DEF = AB/DE
similar_cevians:
  level: significant_theorem
  en: Altitudes, medians and bisectors of similar triangles are as their sides; similar altitudes; similar medians; similar bisectors
  de: Höhen, Seitenhalbierende und Winkelhalbierende ähnlicher Dreiecke verhalten sich wie die Seiten
  when_cited:
    - alike ABC DEF, between BPC, segment AP, between EQF, segment DQ |
      similar ABC DEF, perpendicular AP BC, perpendicular DQ EF => AP/DQ = AB/DE, AP/DQ = BC/EF
    - alike ABC DEF, between BPC, segment AP, between EQF, segment DQ |
      similar ABC DEF, BP = PC, EQ = QF => AP/DQ = AB/DE, AP/DQ = BC/EF
    - alike ABC DEF, between BPC, segment AP, between EQF, segment DQ |
      similar ABC DEF, bisector BAC P, bisector EDF Q => AP/DQ = AB/DE, AP/DQ = BC/EF
similar_by_parallel:
  level: significant_theorem
  en: A parallel to one side cuts off a similar triangle; parallel similar; fundamental theorem of similarity
  de: Eine Parallele zu einer Seite schneidet ein ähnliches Dreieck ab
  when_cited:
    - cut ABC DE | parallel DE BC => similar ADE ABC
    - hourglass ABC DE | parallel DE BC => similar ADE ABC
thales:
  level: significant_theorem
  proportion: yes
  close: thales
  en: >-
    Thales' (intercept) theorem; Thales; intercept theorem; triangle proportionality; side splitter;
    basic proportionality; BPT; parallel divides sides proportional; parallel proportional; parallel ratio;
    proportional theorem
  de: Erster Strahlensatz; Strahlensatz; 1 Strahlensatz
  forms:
    - cut ABC DE | parallel DE BC => AD/DB = AE/EC, AD/AB = AE/AC, DB/AB = EC/AC
    - hourglass ABC DE | parallel DE BC => AD/AB = AE/AC, AD/DB = AE/EC
    - quadrilateral ABCD, between AED, between BFC, segment EF |
      parallel AB EF, parallel EF DC => AE/ED = BF/FC, AE/AD = BF/BC
thales_extended:
  level: significant_theorem
  proportion: yes
  close: thales
  en: Extended Thales' theorem; extended intercept theorem; extended proportional; second intercept theorem; extended side splitter
  de: Zweiter Strahlensatz; Strahlensatz; 2 Strahlensatz
  forms:
    - cut ABC DE | parallel DE BC => AD/AB = DE/BC, AD/AB = AE/AC
    - hourglass ABC DE | parallel DE BC => AD/AB = DE/BC, AD/AB = AE/AC
thales_converse:
  level: significant_theorem
  converse_of: thales
  en: Converse of Thales' (intercept) theorem; divides sides proportional then parallel; proportional parallel
  de: Umkehrung des Strahlensatzes
  forms:
    - cut ABC DE | AD/DB = AE/EC => parallel DE BC
    - cut ABC DE | AD/AB = AE/AC => parallel DE BC
    - hourglass ABC DE | AD/AB = AE/AC => parallel DE BC
bisector_theorem:
  level: significant_theorem
  proportion: yes
  en: Angle bisector theorem; bisector theorem; bisector proportional; bisector ratio; bisector divides opposite side
  de: Winkelhalbierendensatz; Satz von der Winkelhalbierenden
  forms:
    - triangle ABC, between BDC, segment AD | bisector BAC D => BD/DC = AB/AC
bisector_converse:
  level: significant_theorem
  converse_of: bisector_theorem
  en: Converse of the angle bisector theorem
  de: Umkehrung des Winkelhalbierendensatzes
  forms:
    - triangle ABC, between BDC, segment AD | BD/DC = AB/AC => bisector BAC D, ∠BAD = ∠DAC
