kind_wrong_statement: Falsche Aussage
kind_correction: Aussage berichtigt
kind_small_correction: Schreibfehler
kind_vertex_order: Reihenfolge der Ecken
kind_missing_statement: Fehlende Aussage
kind_missing_condition: Fehlende Bedingung
kind_missing_proportion: Fehlende Verhältnisgleichung
kind_wrong_reason: Falsche Begründung
kind_close_reason: Fast die richtige Begründung
kind_missing_reason: Fehlende Begründung
kind_circular: Zirkelschluss
kind_redundant: Unnötiger Schritt
kind_no_progress: Kein Fortschritt

unreadable: Diese Zeile war nicht lesbar. Schreibe eine Aussage wie AB = CD, ∠ABC = 40° oder AB ∥ CD, dann | und deine Begründung.
too_long: Diese Zeile hat mehr als {limit} Zeichen. Teile sie in mehrere Zeilen auf.
too_many_claims: Diese Zeile sagt zu viel auf einmal. Teile sie in mehrere Zeilen auf.
unknown_point: In der Figur gibt es keinen Punkt {name}. Prüfe den Buchstaben oder führe ihn ein, etwa mit „Sei {name} der Mittelpunkt von AB“.
unknown_letter: Es ist unklar, wofür {name} steht. Führe es zuerst ein, etwa mit „Sei ∠ABC = {name}“.
unknown_angle: ∠{name} bezeichnet keinen Winkel der Figur. Nimm drei Buchstaben mit dem Scheitel in der Mitte, wie in ∠ABC.
ambiguous_angle: "Bei {name} gibt es mehrere Winkel. Schreibe, welchen du meinst: {choices}."
not_a_measure: "{name} ist weder Strecke noch Winkel noch Fläche. Schreibe Strecken mit zwei Buchstaben und Produkte mit Punkt, wie in AB·CD."
no_such_object: "{name} bezeichnet nichts in der Figur. Prüfe die Buchstaben."
name_the_objects: Es ist unklar, welches Dreieck du meinst. Nenne es, wie in „AD ist eine Seitenhalbierende von △ABC“.
misses_vertex: "{line} geht nicht durch {vertex}, den Scheitel dieses Winkels. Prüfe die Buchstaben."
unnamed_crossing: "Der Schnittpunkt von {first} und {second} hat keinen Namen. Schreibe zuerst: „Sei X der Schnittpunkt von {first} und {second}“."
name_the_touch: Gib den Berührpunkt an, wie in „{line} berührt den Kreis in T“.
no_circle: Einen solchen Kreis gibt es in der Figur nicht.
which_circle: Gib an, welchen Kreis du meinst, etwa „der Kreis um O“.
cannot_construct: "{names} lässt sich so nicht in jeder Figur einzeichnen. Prüfe die Konstruktion."
too_many_points: Ein Beweis darf höchstens {limit} Punkte hinzufügen.
unknown_reason: Die Begründung „{reason}“ wurde nicht erkannt. Ist es ein Satz, wähle seinen Namen aus der Liste; sonst liest sie deine Lehrkraft.
no_such_row: Vor dieser Zeile gibt es keinen Schritt {row}.
no_such_item: Die Aufgabe hat keinen Teil {label}.

slip_degree_sign: Ein Winkel braucht das Gradzeichen, wie in ∠ABC = 40°.
slip_angle_sign: Ein Winkel braucht sein Zeichen, wie in ∠ABC.
slip_triangle_sign: Ein Dreieck braucht sein Zeichen, wie in △ABC.
slip_congruence_sign: Kongruente Dreiecke schreibt man mit ≅, nicht mit =.
vertex_order: "Nenne entsprechende Ecken in derselben Reihenfolge: {statement}."
not_congruent: "Diese Dreiecke haben dieselbe Form, aber nicht unbedingt dieselbe Größe: {statement}."
not_just_similar: "Deine Begründung zeigt mehr als die Ähnlichkeit der Dreiecke: {statement}."
rounded: "Gemeint ist der genaue Wert: {statement}."

wrong_statement: "{statement} folgt nicht aus den Voraussetzungen: Es gibt eine Figur, in der sie alle gelten, diese Aussage aber nicht."
counterexample: In dieser Figur ist {values}.
missing_statement: "Diese Zeile braucht eine Aussage, die du nicht aufgeschrieben hast: {statement} ({theorem})."
missing_on_the_way: "Auf dem Weg zur Behauptung fehlt noch: {statement} ({theorem})."
missing_goal: "Der Beweis nennt die Behauptung nie: {statement} ({theorem})."
missing_condition: "Jede Bedingung ({test}) braucht eine eigene Zeile. Diese hat keine: {statement} ({theorem})."
missing_proportion: "Schreibe die Verhältnisgleichung auf, bevor du mit ihr rechnest: {statement} ({theorem})."
missing_substitution: "Diese Zeile macht zwei Schritte auf einmal. Schreibe zuerst {statement} und setze dann ein."
wrong_reason: "Die Aussage stimmt, aber „{reason}“ zeigt sie nicht. Die passende Begründung ist: {theorem}."
forbidden_reason: "„{reason}“ darf in dieser Aufgabe nicht verwendet werden. Verwenden kannst du: {theorem}."
close_reason: "„{reason}“ ist nah dran, aber diese Zeile braucht: {theorem}."
missing_reason: "Begründe, warum das gilt. Die passende Begründung ist: {theorem}."
circular: "„{reason}“ passt hier nur, wenn {goal} schon bekannt ist. Genau das sollst du aber beweisen."
redundant: Diese Zeile stimmt, aber dein Beweis verwendet sie nicht.
no_progress: Der Beweis macht keinen eigenen Schritt von den Voraussetzungen zur Behauptung. Schreibe die Aussagen auf, die dorthin führen.
no_progress_empty: Die Antwort ist leer. Schreibe in jede Zeile eine Aussage mit ihrer Begründung.

follows_through: Diese Zeile folgt richtig aus dem Fehler in Zeile {line} und kostet deshalb nichts mehr.
undecided: Das scheint zu stimmen, aber aus den Zeilen darüber wurde kein Weg dorthin gefunden. Deine Lehrkraft sieht es sich an.
undecided_budget: Die Prüfung dieser Zeile brauchte zu viele Schritte. Deine Lehrkraft sieht sie sich an.
undecided_after_unread: Diese Zeile stützt sich vielleicht auf eine, die nicht lesbar war. Deine Lehrkraft sieht sie sich an.
doubt_reason: Die Begründung in Zeile {line}, „{reason}“, wurde nicht erkannt und deshalb nicht bewertet.
doubt_goal: Es ließ sich nicht klären, wie viel auf dem Weg zu {goal} fehlt.

capped_reasons: Begründungen kosten zusammen höchstens {points}.
capped_corrections: Berichtigungen kosten zusammen höchstens {points}.
capped_redundant: Unnötige Schritte kosten zusammen höchstens {points}.
capped_item: Ein Teil kann nicht mehr als seine {points} Punkte verlieren.
capped_zero: Die Punktzahl kann nicht unter 0 fallen.

hint_wrong: Sieh dir Zeile {line} noch einmal an. Folgt sie wirklich aus den Voraussetzungen, oder sieht es in der Figur nur so aus?
hint_unread: Zeile {line} ist noch nicht lesbar. Verbessere sie zuerst.
hint_gap: "Zeile {line} überspringt einen Schritt. Betrachte {objects} und denke an: {theorem}."
hint_next: "Betrachte {objects} und denke an: {theorem}."
hint_done: Du hast die Behauptung erreicht. Lies deine Begründungen noch einmal und gib dann ab.
