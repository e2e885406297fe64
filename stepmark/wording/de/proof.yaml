kind_wrong_calculation: Rechenfehler
kind_wrong_step: Falscher Schritt
kind_missing_base_case: Kein Induktionsanfang
kind_missing_hypothesis: Keine Induktionsvoraussetzung
kind_missing_step: Kein Induktionsschritt
kind_hypothesis_unused: Voraussetzung nicht verwendet
kind_no_contradiction: Kein Widerspruch
kind_missing_case: Fehlender Fall
kind_proof_by_example: Nur Beispiele
kind_assumes_goal: Behauptung vorausgesetzt
kind_questioned: Vom Modell beanstandet
kind_contradicts_reference: Weicht von der Musterlösung ab

comes_to: '{left} ergibt {left_value}, nicht {right}.'
sides_differ: '{left} {sign} {right} stimmt nicht: Links kommt {left_value} heraus, rechts {right_value}.'
sides_differ_at: 'Setze {at} ein: {left} ergibt {left_value}, aber {right} ergibt {right_value}.'
remainders_differ: Bei Division durch {modulus} lässt {left} den Rest {left_value}, aber {right} den Rest {right_value}.
does_not_follow: '{at} erfüllt {before}, aber nicht {after}.'
is_instead: Das ist {value}, nicht {stated}.
division: '{whole} geteilt durch {divisor} ist {quotient}, Rest {rest}.'
not_prime: '{whole} ist keine Primzahl, sondern {factor} · {other}.'
too_small_for_prime: '{whole} ist keine Primzahl: Die kleinste Primzahl ist 2.'
prime_after_all: '{whole} ist eine Primzahl: Sie ist nur durch 1 und {whole} teilbar.'
not_a_square: '{whole} liegt zwischen {below}² und {above}² und ist daher keine Quadratzahl.'
a_square: '{whole} ist eine Quadratzahl, nämlich {root}².'
divisor_missing: 'Auch {divisor} ist ein Teiler von {whole}, fehlt aber in der Liste.'
list_count: Die Liste hat {value} Einträge, nicht {stated}.

missing_base_case: Es wurde kein Induktionsanfang gefunden. Prüfe die Aussage für den ersten Wert.
missing_hypothesis: Es wurde keine Induktionsvoraussetzung gefunden. Schreibe auf, was du für welchen Wert annimmst.
missing_step: Es wurde kein Induktionsschritt gefunden. Zeige, dass sich die Aussage von einem Wert auf den nächsten überträgt.
hypothesis_unused: Der Schritt scheint diese Voraussetzung nicht zu verwenden. Zeige, wo sie eingeht.
no_contradiction: Hier beginnt ein Widerspruchsbeweis, aber es wurde kein Widerspruch gefunden. Nenne die beiden Aussagen, die sich widersprechen.
missing_case: Der Fall {case} scheint zu fehlen.
proof_by_example: Es wurden nur Beispiele gefunden. Sie zeigen nicht, dass die Aussage immer gilt. Begründe sie für beliebige Werte.
assumes_goal: Hier scheinst du von {goal} auszugehen, was erst zu beweisen ist. Beginne mit Bekanntem, oder zeige, dass jeder Schritt umkehrbar ist.

is_base_case: Das ist der Induktionsanfang.
is_hypothesis: Das ist die Induktionsvoraussetzung.
is_step: Hier beginnt der Induktionsschritt.
is_hypothesis_used: Hier wird die Voraussetzung verwendet.
is_supposition: Hier wird das Gegenteil angenommen.
is_contradiction: Hier ergibt sich der Widerspruch.
is_case: Hier beginnt ein Fall.
rounded: Ein Wert ist hier gerundet.
partly_checked: Ein Teil dieser Zeile wurde bestätigt, der Rest ließ sich nicht prüfen.
too_many_terms: Die Prüfung endet an der Grenze von {limit} Termen je Antwort.
on_purpose: Eine Aussage ist hier falsch, aber das scheint beabsichtigt.
running_chain: Hier scheint = „und dann“ zu bedeuten. Beginne eine neue Rechnung, damit beide Seiten gleich sind.
other_units: Die beiden Seiten sind hier verschieden, aber das kann an den Einheiten liegen.
remainder: Die beiden Seiten sind hier nicht gleich, aber es kann um Reste gehen.
other_base: Eine Rechnung stimmt hier nur in einem anderen Stellenwertsystem.

hint_base_case: Versuche es mit Induktion. Prüfe die Aussage zuerst für den ersten Wert.
hint_hypothesis: Nimm nun an, dass die Aussage für einen Wert gilt, und schreibe auf, was das heißt.
hint_step: Schreibe die Aussage für den nächsten Wert auf. Das musst du zeigen.
hint_hypothesis_used: Suche den Term aus deiner Voraussetzung in der Aussage für den nächsten Wert.
hint_supposition: Nimm an, die Aussage sei falsch, und schreibe auf, was das bedeuten würde.
hint_contradiction: Folgere aus deiner Annahme weiter, bis etwas herauskommt, das nicht stimmen kann.
hint_part: Mach mit Teil ({part}) weiter.

matches: 'Zeile {line} erreicht diesen Schritt: {formula}.'
matches_partly: 'Zeile {line} zeigt einen Teil dieses Schritts: {formula}.'
found_at: In Zeile {line} geht es um diesen Schritt.
similar_words: Zeile {line} hat Wörter mit diesem Schritt gemeinsam. Ihr Sinn wurde nicht geprüft.
not_found: Zu diesem Schritt wurde keine richtige Zeile gefunden.
another_way: Das Ergebnis wird erreicht, deshalb zählt stattdessen der eigene Rechenweg.
implied: Ein späteres Ergebnis wird erreicht, deshalb zählt der eigene Rechenweg zum Teil.
attempted: Es gibt Rechnungen, die sich nicht zuordnen ließen. Sie zählen ein wenig.
in_proportion: Das lässt sich nicht automatisch beurteilen und richtet sich deshalb nach der ganzen Antwort.
less_for_proof_by_example: Es zählt zu einem Viertel, da nur Beispiele gefunden wurden.
less_for_assumes_goal: Es zählt zur Hälfte, da der Beweis die Behauptung vorauszusetzen scheint.

suggested: Diese Punktzahl ist ein Vorschlag aus dem Vergleich von Formeln. Die Begründung hat noch niemand beurteilt.
scheme_scaled: Die Punkte in Musterlösung {number} wurden als insgesamt {total} gelesen und auf {max_score} umgerechnet.
expected: 'Schritt {name} wurde nicht vollständig gefunden. In der Musterlösung steht: {text}'
