inequality_not_reversed: 'Beim Multiplizieren oder Dividieren mit einer negativen Zahl dreht sich das Zeichen um: 1 < 2, aber -1 > -2.'
inequality_reversed: Prüfe die Richtung des Zeichens. Es dreht sich nur beim Seitentausch oder beim Multiplizieren oder Dividieren mit einer negativen Zahl.
minus_before_bracket: 'Ein Minus vor der Klammer ändert jedes Vorzeichen darin: -(a - b) = -a + b.'
partial_distribution: 'Multipliziere jedes Glied der Klammer: 5(a + 4) = 5a + 20.'
square_of_sum: 'Eine Klammer wird nicht gliedweise potenziert: (a + b)² = a² + 2ab + b².'
middle_term_not_doubled: 'Das mittlere Glied kommt zweimal vor: (a + b)² = a² + 2ab + b².'
cross_terms_missing: 'Multipliziere jedes Glied der einen Klammer mit jedem der anderen: Aus zwei mal zwei Gliedern werden vier Produkte.'
sign_on_moving_term: 'Ein Glied wechselt auf der anderen Seite sein Vorzeichen: Aus a + 4 = 9 wird a = 9 - 4.'
one_side_only: Was du auf einer Seite tust, musst du auch auf der anderen tun.
wrong_inverse: Multiplizieren machst du durch Dividieren rückgängig, Dividieren durch Multiplizieren.
divided_upside_down: 'Teile durch die Zahl vor der Unbekannten: Aus 4a = 3 wird a = 3/4.'
sign_lost_dividing: 'Achte beim Teilen durch eine negative Zahl auf das Minus: Aus -2a = 6 wird a = -3.'
not_every_term: Wenn du eine Gleichung multiplizierst oder dividierst, gilt das für jedes Glied auf beiden Seiten.
one_square_root: 'Zwei Zahlen haben dasselbe Quadrat: Aus a² = 25 folgt a = 5 oder a = -5.'
one_case_of_modulus: 'Ein Betrag hat zwei Fälle: Der Inhalt kann positiv oder negativ sein.'
divided_by_unknown: Wer durch etwas teilt, das 0 sein kann, verliert eine Lösung. Bringe alles auf eine Seite und klammere aus.
sign_of_roots: 'Ein Faktor wird bei der Gegenzahl 0: Aus a + 4 = 0 folgt a = -4.'
product_not_zero: Die Faktoren darfst du nur dann einzeln betrachten, wenn ihr Produkt 0 ist.
squared_one_side: Um eine Wurzel zu beseitigen, quadriere beide Seiten.
cancelled_terms: Kürzen lässt sich nur ein Faktor des ganzen Zählers und des ganzen Nenners, nie ein einzelner Summand.
added_denominators: 'Bringe Brüche vor dem Addieren oder Subtrahieren auf denselben Nenner: 1/2 + 1/3 = 3/6 + 2/6.'
numerators_not_scaled: Beim Erweitern wird der Zähler mit derselben Zahl multipliziert wie der Nenner.
split_denominator: 'Eine Summe im Nenner lässt sich nicht aufteilen: 1/(1 + 1) ist nicht 1/1 + 1/1.'
divisor_not_inverted: Durch einen Bruch teilst du, indem du mit seinem Kehrwert multiplizierst.
unlike_terms: 'Nur gleichartige Glieder lassen sich addieren: 2a + 3a = 5a, aber 2a + 3 bleibt stehen.'
order_of_operations: 'Punkt geht vor Strich: 2 + 3 · 4 = 2 + 12.'
two_minus_signs: 'Prüfe die Vorzeichen: Minus mal minus ergibt plus, ein einzelnes Minus bleibt.'
negative_squared: 'Achte darauf, was quadriert wird: (-3)² = 9, aber -3² = -9.'
power_as_product: 'Eine Potenz multipliziert eine Zahl mit sich selbst: 5³ = 5 · 5 · 5, nicht 5 · 3.'
multiplied_exponents: 'Beim Multiplizieren von Potenzen werden die Exponenten addiert, beim Dividieren subtrahiert: a² · a³ = a⁵.'
added_exponents: 'Exponenten werden nur beim Multiplizieren von Potenzen addiert. Beim Potenzieren werden sie multipliziert: (a²)³ = a⁶.'
coefficient_not_raised: 'Der Exponent gilt für jeden Faktor in der Klammer: (3a)² = 9a².'
negative_exponent: 'Ein negativer Exponent bedeutet den Kehrwert: 2⁻³ = 1/8.'
zero_exponent: Jede Zahl außer 0 hoch 0 ist 1.
root_of_sum: 'Eine Wurzel wird nicht gliedweise gezogen: √(9 + 16) = 5, aber √9 + √16 = 7.'
root_of_square: Eine Wurzel ist nie negativ, also ist √(a²) der Betrag von a.
log_of_sum: 'Logarithmen addieren heißt die Argumente multiplizieren: log a + log b = log(ab). Für log(a + b) gibt es keine Regel.'
log_of_product: Die Regeln lauten log(ab) = log a + log b und log(a/b) = log a - log b.
sine_as_factor: Sinus und Kosinus sind keine Faktoren zum Ausmultiplizieren. Verwende die Additionstheoreme.
chain_rule: 'Denke an die Kettenregel: Multipliziere mit der inneren Ableitung.'
product_rule: 'Für ein Produkt gilt die Produktregel: (uv)'' = u''v + uv''.'
quotient_rule: 'Prüfe die Quotientenregel: (u/v)'' = (u''v - uv'')/v².'
power_rule_on_exponential: Die Potenzregel gilt nur für feste Exponenten. Die Ableitung von aˣ ist aˣ ln a.
sign_of_sine: 'Prüfe das Vorzeichen: Die Ableitung von sin ist cos, die von cos ist -sin.'
differentiated_instead: Das ist die Ableitung. Gesucht ist eine Funktion, deren Ableitung der Integrand ist.
not_divided_by_new_power: Erhöhe den Exponenten um 1 und teile dann durch den neuen Exponenten.
inner_factor: 'Berücksichtige die innere Ableitung: Eine Stammfunktion von cos 5x ist (sin 5x)/5.'
sign_in_parts: 'Prüfe das Vorzeichen bei der partiellen Integration: ∫ u dv = uv - ∫ v du.'
integral_of_product: Ein Produkt wird nicht faktorweise integriert. Versuche partielle Integration oder eine Substitution.
