stopped: Das Lesen endete beim Zeichen {column}, bei „{rest}“. Prüfe dort die Zeichen und Klammern.
ends_early: Die Zeile endet zu früh. Ist eine Klammer offen, oder fehlt etwas nach einem Rechenzeichen?
too_long: Die Zeile ist länger als die Grenze von {limit} Zeichen.
too_deep: Die Zeile hat mehr als die erlaubten {limit} Klammern oder Potenzen ineinander.
too_many_digits: Die Zahl beim Zeichen {column} ist länger als die Grenze von {limit} Ziffern.
read_as: Das lässt sich verschieden lesen. Gelesen wurde {reading}
question_read_as: Die Aufgabe lässt sich auf zwei Arten lesen. Für deine Antwort wurde sie als {reading} gelesen.
log_base: Hier wurde log zur Basis {base} gelesen.
imaginary_unit: Hier wurde i als Wurzel aus -1 gelesen.
