triangle_area:
  level: significant_theorem
  en: >-
    Area of a triangle; area formula; area; half base altitude; base altitude 2; area right-triangle; half bh; bh 2; 1 2
    bh; 1 2 base altitude; area half base multiply altitude
  de: Flächeninhalt des Dreiecks; Flächenformel; Dreiecksfläche
  forms:
    - triangle ABC, on_line BDC, segment AD | perpendicular AD BC => 2▨ABC = BC * AD
    - triangle ABC, ordered AB | ∠ACB = 90 => 2▨ABC = AC * BC
    - triangle ABC, segment AP, along BC D, segment PD |
      parallel AP BC, perpendicular PD BC => 2▨ABC = BC * PD
equilateral_area:
  level: significant_theorem
  en: Area of an equilateral triangle; area formula; area
  de: Flächeninhalt des gleichseitigen Dreiecks; Flächenformel
  when_cited:
    - triangle ABC | equilateral ABC => 4▨ABC = √3 AB^2
parallelogram_area:
  level: significant_theorem
  en: Area of a parallelogram; area formula; area; base multiply altitude; area rhombus; bh
  de: Flächeninhalt des Parallelogramms; Flächenformel
  forms:
    - quadrilateral ABCD, along AB Q, segment QP, along CD P | parallelogram ABCD, perpendicular PQ AB => ▨ABCD = AB * PQ
rectangle_area:
  level: significant_theorem
  en: Area of a rectangle; area formula; area; length multiply width
  de: Flächeninhalt des Rechtecks; Flächenformel
  forms:
    - quadrilateral ABCD | rectangle ABCD => ▨ABCD = AB * BC
square_area:
  level: significant_theorem
  en: Area of a square; area formula; area
  de: Flächeninhalt des Quadrats; Flächenformel
  forms:
    - quadrilateral ABCD | square ABCD => ▨ABCD = AB^2
trapezoid_area:
  level: significant_theorem
  en: Area of a trapezoid; area formula; area; average bases multiply altitude; half sum bases multiply altitude
  de: Flächeninhalt des Trapezes; Flächenformel
  forms:
    - quadrilateral ABCD, along AB Q, segment QP, along CD P |
      parallel AB CD, perpendicular PQ AB => 2▨ABCD = (AB + CD) * PQ
area_by_diagonals:
  level: significant_theorem
  en: Area from perpendicular diagonals; area rhombus; area kite; area formula; area; half product diagonals
  de: Flächeninhalt aus senkrechten Diagonalen; Flächenformel; Flächeninhalt Raute; Flächeninhalt Drachenviereck
  forms:
    - quadrilateral ABCD | rhombus ABCD => 2▨ABCD = AC * BD
    - quadrilateral ABCD | kite ABCD => 2▨ABCD = AC * BD
    - quadrilateral ABCD, segment AC, segment BD | perpendicular AC BD => 2▨ABCD = AC * BD
same_base_and_height:
  level: significant_theorem
  en: >-
    Triangles with equal bases and heights have equal areas; same base altitude; equal base altitude; common base
    altitude; same base parallel; same base same parallels area; equal base same altitude area; equal base common
    altitude; same base altitude area
  de: Dreiecke mit gleicher Grundseite und Höhe sind flächengleich; Scherung
  forms:
    - triangle ABC, triangle ABD, segment CD | parallel AB CD => ▨ABC = ▨ABD
    - triangle ABC, between BMC, segment AM | BM = MC => ▨ABM = ▨AMC
median_halves_area:
  level: significant_theorem
  en: A median halves the area of a triangle; median area
  de: Eine Seitenhalbierende halbiert die Dreiecksfläche
  forms:
    - triangle ABC, between BMC, segment AM | median AM BC => ▨ABM = ▨AMC, ▨ABC = 2▨ABM
    - triangle ABC, between BMC, segment AM | midpoint M BC => ▨ABM = ▨AMC, ▨ABC = 2▨ABM
areas_as_bases:
  level: significant_theorem
  en: Areas of triangles with the same height are as their bases; same altitude; common altitude; area ratio base; same altitude area ratio
  de: Flächen von Dreiecken gleicher Höhe verhalten sich wie die Grundseiten
  forms:
    - triangle ABC, between BDC, segment AD | => ▨ABD/▨ADC = BD/DC, ▨ABD/▨ABC = BD/BC
triangle_in_parallelogram:
  level: significant_theorem
  en: A triangle on the base of a parallelogram, with its height, has half its area; triangle half parallelogram
  de: Ein Dreieck mit Grundseite und Höhe eines Parallelogramms hat dessen halbe Fläche
  when_cited:
    - quadrilateral ABCD, along CD P, triangle ABP | parallelogram ABCD => ▨ABCD = 2▨ABP
