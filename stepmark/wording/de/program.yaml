kind_syntax_error: Syntaxfehler
kind_wrong_result: Falsches Ergebnis
kind_error: Fehler
kind_limit: Grenze überschritten
kind_forbidden: Nicht erlaubt
kind_hidden_test: Verdeckter Test nicht bestanden
kind_hint: Hinweis deiner Lehrkraft
kind_rule: Regel deiner Lehrkraft

syntax: 'Python kann das nicht lesen: {error}.'
test: Test {number} ist nicht bestanden.
named_test: Test {number} ({name}) ist nicht bestanden.
runs: Er startet dein Programm ohne Eingabe.
runs_with_input: Er startet dein Programm mit der Eingabe {input}.
runs_call: Er ruft {call} auf.
runs_call_with_input: Er ruft {call} mit der Eingabe {input} auf.
also_test: Test {numbers} scheitert auf dieselbe Weise.
also_tests: Die Tests {numbers} scheitern auf dieselbe Weise.

returned: Das sollte {expected} ergeben, dein Programm liefert aber {got}.
returned_nothing: Das sollte {expected} ergeben, dein Programm liefert aber None. Endet jeder Weg mit einem return?
printed_instead: Dein Programm gibt {expected} aus, liefert den Wert aber nicht zurück. Verwende return statt print.
returned_object: Das sollte {expected} ergeben, dein Programm liefert aber ein Objekt vom Typ {got}.
returned_too_much: Das sollte {expected} ergeben, dein Programm liefert aber einen Wert, der zum Vergleichen zu groß ist.
did_not_raise: Das sollte {expected} auslösen, dein Programm liefert aber {got}.
output_line: Zeile {number} der Ausgabe sollte {expected} lauten, sie lautet aber {got}.
output_missing_line: Zeile {number} der Ausgabe sollte {expected} lauten, die Ausgabe endet aber vorher.
output_extra_line: 'Die Ausgabe sollte vor ihrer Zeile {number} enden, sie geht aber weiter: {got}.'
hidden_result: Dein Programm liefert nicht das erwartete Ergebnis.

raised: Dein Programm bricht mit {error} ab.
stopped_error: Dein Programm bricht mit einem Fehler ab.
stopped_exit: Dein Programm ruft exit() auf, bevor es fertig ist oder um einen Fehler zu melden.
stopped_crash: Dein Programm endet abrupt und ohne Ergebnis.
stopped_time: Dein Programm braucht mehr als die erlaubten {seconds} s. Suche eine Schleife, die nie endet.
stopped_memory: Dein Programm braucht mehr als die erlaubten {mb} MB Speicher.
stopped_output: Dein Programm gibt mehr als die erlaubten {kb} kB aus. Suche eine Schleife, die nie endet.
stopped_files: Dein Programm greift auf eine Datei zu, und das ist hier nicht erlaubt.
stopped_network: Dein Programm greift auf das Netzwerk zu, und das ist hier nicht erlaubt.
stopped_processes: Dein Programm startet einen weiteren Prozess oder Thread, und das ist hier nicht erlaubt.
stopped_system: Dein Programm verlangt vom Betriebssystem etwas, das hier nicht erlaubt ist.

hint: '{hint}'
capped: Das kostet weniger als sonst, weil keine Punkte mehr übrig sind.
rules_given_up: Das Programm ist zu verschachtelt, um es mit den Regeln deiner Lehrkraft zu vergleichen.
hidden_error: "Dein Programm ist mit einem Fehler abgebrochen."
hidden_limit: "Dein Programm hat die Grenze für Zeit, Speicher oder Ausgabe überschritten."
hidden_forbidden: "Dein Programm hat etwas versucht, das hier nicht erlaubt ist."
