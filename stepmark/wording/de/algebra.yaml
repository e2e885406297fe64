kind_wrong_step: Falscher Schritt
kind_lost_solution: Verlorene Lösung
kind_extra_solution: Scheinlösung
kind_rounding: Runden
kind_form: Nicht vollständig vereinfacht
kind_missing_constant: Fehlende Konstante
kind_unfinished: Nicht zu Ende geführt
kind_missing_working: Fehlender Rechenweg
kind_no_progress: Kein Fortschritt

against_line: Vergleiche mit Zeile {line}.
against_question: Vergleiche mit der Aufgabe.
values_differ: Dort kommt {before} heraus, hier aber kommt {after} heraus.
values_differ_at: 'Setze {at} ein: Dort kommt {before} heraus, hier aber kommt {after} heraus.'
slopes_differ: 'Leite beides ab: Dort kommt {before} heraus, hier aber kommt {after} heraus.'
slopes_differ_at: 'Leite beides ab und setze {at} ein: Dort kommt {before} heraus, hier aber kommt {after} heraus.'
no_value: Diese Zeile ist nicht definiert. Suche eine Division durch null oder eine Wurzel oder einen Logarithmus einer negativen Zahl.
no_value_at: 'Setze {at} ein: Dort kommt {before} heraus, diese Zeile ist da aber nicht definiert.'
sides_differ: Links kommt {left} heraus, rechts aber kommt {right} heraus.
sides_differ_at: 'Setze {at} ein: Links kommt {left} heraus, rechts aber kommt {right} heraus.'
side_slopes_differ: Leitet man beide Seiten ab, kommt links {left} heraus, rechts aber kommt {right} heraus.
side_slopes_differ_at: 'Leite beide Seiten ab und setze {at} ein: Links kommt {left} heraus, rechts aber kommt {right} heraus.'
lost: '{at} passt dort, aber nicht in diese Zeile.'
dropped: Dort ist auch {at} eine Lösung, und die geht hier verloren.
dropped_pair: Auch {at} löst die Gleichungen, und diese Lösung geht hier verloren.
gained: '{at} passt in diese Zeile, aber nicht dort.'
would_say: Eingesetzt stünde hier {left} {sign} {right}, und das stimmt nicht.
true_to_false: Das ist wahr, diese Zeile ist aber falsch.
false_to_true: Das ist falsch, diese Zeile ist aber wahr.
not_a_consequence: Die bisherigen Gleichungen gelten für {at}, diese Zeile aber nicht.
not_a_solution: '{at} erfüllt nicht alle Gleichungen.'
extra_solution: '{at} erfüllt die Ausgangsgleichung nicht. Mache mit jeder Lösung die Probe und streiche, was nicht passt.'
outside_assumptions: '{at} liegt außerhalb des erlaubten Bereichs und entfällt.'

rounded_after_equals: Dieser Wert ist gerundet, und = heißt genau gleich. Gib den exakten Wert an, etwa als Bruch oder Wurzel.
exact_wanted: Die Rundung stimmt, verlangt ist aber der exakte Wert, etwa als Bruch oder Wurzel.
places_wanted: Runde auf die verlangte Zahl von Nachkommastellen ({digits}), und zwar erst ganz am Ende.
figures_wanted: Runde auf die verlangte Zahl gültiger Ziffern ({digits}), und zwar erst ganz am Ende.
untidy: 'Fast fertig: {part} lässt sich noch vereinfachen.'
splits: 'Fast fertig: {part} lässt sich weiter zerlegen.'
redundant: 'Fast fertig: Ein Teil von {part} ist überflüssig. Fasse zusammen.'
no_conclusion: 'Schreibe, was aus {part} folgt: Gibt es keine Lösung, oder ist jede Zahl eine?'
not_solved: Rechne weiter, bis die Unbekannte allein auf einer Seite steht.
value_missing: Es fehlt noch der Wert von {part}.
operator_left: Eine Ableitung, ein Integral, eine Summe oder ein Grenzwert ist noch zu berechnen.
letters_left: Ersetze {part} wieder durch das, wofür es steht.
arithmetic_left: '{part} ist noch auszurechnen.'
brackets_left: Löse die Klammern in {part} auf.
not_a_product: Das ist noch eine Summe. Schreibe sie als Produkt.
cancels: Der Bruch {part} lässt sich noch kürzen.
combines: Fasse {part} zu einem Term zusammen.
simpler: '{part} lässt sich deutlich kürzer schreiben. Rechne weiter.'
not_proved: Die Schritte führen noch nicht ganz von einer Seite zur anderen.
not_evident: Forme weiter um, bis die Zeile offensichtlich wahr ist, etwa ein Quadrat, das mindestens 0 ist.
made_trivial: Durch diesen Fehler fällt der schwierige Teil der Aufgabe weg. Er steht also noch aus.
missing_constant: 'Zu einem unbestimmten Integral gehört die Konstante: Ergänze + C.'
missing_working: Hier ist der Rechenweg verlangt. Zeige die Schritte, die zu deinem Ergebnis führen.
no_progress: Keine Zeile ist zugleich richtig und näher am Ergebnis. Beginne bei der Aufgabe und ändere jeweils nur eine Sache.
empty: Die Antwort ist leer. Schreibe in jede Zeile einen Schritt.

abandoned: Du hast das selbst verbessert, daher kostet es nichts.
charged_once: Derselbe Fehler wird nur einmal gezählt.
within_no_progress: Dafür wird nichts zusätzlich abgezogen.
capped: Weniger als 0 Punkte gibt es nicht.

undecided: Ob diese Zeile stimmt, ließ sich nicht entscheiden. Sie kostet nichts, und deine Lehrkraft sieht sie sich an.
gave_up: Die Prüfung dieser Zeile brauchte zu viel Zeit oder Speicher. Sie kostet nichts, und deine Lehrkraft sieht sie sich an.
ending_undecided: Ob die Antwort vollständig ist, ließ sich nicht entscheiden.
too_large: 'Die Zahlen sind zu groß zum Prüfen: Die Grenze für Exponenten und Fakultäten ist {limit}.'
too_much_work: Die Prüfung würde die Grenze von {limit} Schritten überschreiten.
too_many_faults: Die Prüfung endete bei der Grenze von {limit} falschen oder unentschiedenen Zeilen.
undefined_letter: Wofür {letter} steht, ist nicht bekannt. Lege es zuerst fest, etwa mit „sei u = 2x“.
expected_expression: Hier wurde ein Term erwartet, der gleich der vorigen Zeile ist. Die Zeile wurde nicht bewertet.
expected_statement: Hier wurde eine Gleichung oder Ungleichung erwartet. Die Zeile wurde nicht bewertet.
rejects_solution: Hier wird anscheinend ein Wert verworfen, der passt. Deine Lehrkraft sieht es sich an.
among_words: Die Worte könnten die Bedeutung der Formel ändern. Die Zeile wurde nicht bewertet.
after_gap: Das folgt vielleicht aus einer früheren Zeile, die sich nicht prüfen ließ. Die Zeile wurde nicht bewertet.
meaningless_question: "Mit diesen Zahlen ergibt die Aufgabe selbst keinen Sinn; das ist nicht dein Fehler."
not_completed_square: "Gesucht ist die Form a(x + p)² + q."
not_partial_fractions: "{part} lässt sich noch in Partialbrüche zerlegen oder mit einem gleichartigen zusammenfassen."
not_standard_form: "Schreib {part} als Zahl von 1 bis unter 10, mal eine Zehnerpotenz."
not_lowest_terms: "Schreib {part} als einen vollständig gekürzten Bruch."
not_rational_denominator: "Der Nenner {part} ist noch nicht rational."
degrees_wanted: "Die Aufgabe verlangt das Gradmaß."
radians_wanted: "Die Aufgabe verlangt das Bogenmaß."
no_constants_fit: "Keine Werte für {letters} machen beide Seiten für jeden Wert der Variablen gleich."
ratio_unread: "Dieses Verhältnis ließ sich nicht lesen. Schreib Zahlen mit Doppelpunkten dazwischen, etwa 2 : 3."
ratio_too_long: "Ein Verhältnis darf bis zu {limit} Glieder haben."
ratio_unlike: "Beide Verhältnisse brauchen gleich viele Glieder, mit Einheiten derselben Art."
ratio_differs: "Dort ist das {index}. Glied das {before}-Fache des ersten, hier das {after}-Fache."
ratio_units: "Bring alle Glieder auf dieselbe Einheit und lass sie dann weg."
ratio_cancels: "Fast geschafft: Jedes Glied lässt sich noch durch {factor} teilen."
whole_ratio_wanted: "Rechne weiter, bis jedes Glied eine ganze Zahl ist."
unit_ratio_wanted: "Gesucht ist die Form 1 : n."
sides_apart: "Setz {at} ein: Die beiden Seiten unterscheiden sich um {gap}."
sides_apart_always: "Die beiden Seiten unterscheiden sich um {gap}."
not_a_solution_curve: "Setz das in die Differentialgleichung ein, etwa für {at}: Ihre Seiten unterscheiden sich um {gap}."
not_the_derivative: "Leite noch einmal ab und setz {at} ein: Das weicht um {gap} ab."
not_auxiliary_root: "{at} erfüllt diese Zeile, ist aber keine Lösung der charakteristischen Gleichung."
not_integrating_factor: Multipliziert man damit, wird die linke Seite nicht zur Ableitung eines Produkts. Es ist also nicht der integrierende Faktor.
not_complementary: "Setz das in die linke Seite der Gleichung ein: Es ergibt nicht 0."
not_particular: "Setz das in die linke Seite der Gleichung ein: Es kann nicht die rechte Seite ergeben."
function_missing: "Rechne weiter, bis du {part} ohne Ableitung und ohne Integral hast."
constants_left: "Bestimme die Konstanten aus den Anfangswerten."
constants_missing: "Die Zahl der unabhängigen Konstanten müsste {wanted} sein. In deiner Lösung sind es {given}."
initial_value_fails: "Das erfüllt {part} nicht: Es weicht um {gap} ab."
task_completed_square: "Ergänze quadratisch"
task_partial_fractions: "Zerlege in Partialbrüche"
task_standard_form: "Schreibe in wissenschaftlicher Schreibweise"
task_lowest_terms: "Schreibe als vollständig gekürzten Bruch"
task_rational_denominator: "Mache den Nenner rational"
task_ratio: "Kürze das Verhältnis"
task_unit_ratio: "Schreibe in der Form 1 : n"
particular_missing: "Das löst die Gleichung nur mit 0 auf der rechten Seite. Addiere eine partikuläre Lösung, um {part} zu erhalten."
