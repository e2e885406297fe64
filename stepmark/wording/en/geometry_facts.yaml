# Each must be a sentence that the reader takes back, since found proofs are written with them.
parallel: "{A}{B} ∥ {C}{D}"
perpendicular: "{A}{B} ⊥ {C}{D}"
collinear: "{A}, {B} and {C} are collinear"
between: "{B} lies between {A} and {C}"
cyclic: "{A}, {B}, {C} and {D} lie on one circle"
triangle: "{A}{B}{C} is a triangle"
quadrilateral: "{A}{B}{C}{D} is a quadrilateral"
congruent: "△{A}{B}{C} ≅ △{D}{E}{F}"
similar: "△{A}{B}{C} ~ △{D}{E}{F}"
midpoint: "{M} is the midpoint of {A}{B}"
bisector: "{B}{D} bisects ∠{A}{B}{C}"
perpendicular_bisector: "{P}{Q} is the perpendicular bisector of {A}{B}"
median: "{A}{M} is the median to {B}{C}"
altitude: "{A}{D} is the altitude to {B}{C}"
midsegment: "{D}{E} is a midsegment of △{A}{B}{C}"
trapezoid_midsegment: "{E}{F} is the midsegment of {A}{B}{C}{D}"
isosceles: "△{A}{B}{C} is isosceles with base {B}{C}"
right_triangle: "△{A}{B}{C} is right-angled at {A}"
equilateral: "△{A}{B}{C} is equilateral"
trapezoid: "{A}{B}{C}{D} is a trapezoid"
isosceles_trapezoid: "{A}{B}{C}{D} is an isosceles trapezoid"
right_trapezoid: "{A}{B}{C}{D} is a right trapezoid"
kite: "{A}{B}{C}{D} is a kite"
parallelogram: "{A}{B}{C}{D} is a parallelogram"
rhombus: "{A}{B}{C}{D} is a rhombus"
rectangle: "{A}{B}{C}{D} is a rectangle"
square: "{A}{B}{C}{D} is a square"
tangent: "{P}{Q} is tangent to the circle at {T}"
tangent_named: "{P}{Q} is tangent to the circle with centre {O} at {T}"
diameter: "{A}{B} is a diameter"
diameter_named: "{A}{B} is a diameter of the circle with centre {O}"
on_circle: "{A} lies on the circle"
on_circle_named: "{A} lies on the circle with centre {O}"
centroid: "{P} is the centroid of △{A}{B}{C}"
incentre: "{P} is the incentre of △{A}{B}{C}"
circumcentre: "{P} is the circumcentre of △{A}{B}{C}"
orthocentre: "{P} is the orthocentre of △{A}{B}{C}"
arc: arc {names}
major_arc: major arc {names}
area: area {names}
perimeter: perimeter {names}
join: Join {names}
new_parallel: Draw {point}{new} ∥ {line}
new_midpoint: Let {new} be the midpoint of {line}
new_foot: Draw {point}{new} ⊥ {line}
