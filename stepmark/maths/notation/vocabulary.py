"""The names, signs and words that the reader knows, in English and German."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {spelling: meaning for meaning, spellings in table.items() for spelling in spellings.split()}


CIRCULAR = _words("sin cos tan sec csc cot")
_HYPERBOLIC = _words("sinh cosh tanh sech csch coth")
INVERSES = {name: f"arc{name}" for name in CIRCULAR} | {name: f"ar{name}" for name in _HYPERBOLIC}

FUNCTIONS = (
    {name: name for name in CIRCULAR | _HYPERBOLIC | _words("ln log lg exp sqrt cbrt abs floor")}
    | {prefix + name: inverse for name, inverse in INVERSES.items() for prefix in ("a", "ar", "arc")}
    | _spellings({"csc": "cosec", "csch": "cosech", "ceil": "ceil ceiling", "sign": "sgn signum"})
)
CALLED_ONLY = _spellings(
    {
        "root": "root", "sign": "sign", "binomial": "binomial binom nCr", "factorial": "factorial",
        "gcd": "gcd gcf", "lcm": "lcm", "max": "max", "min": "min", "mod": "mod",
        "re": "Re realpart", "im": "Im imagpart", "conj": "conj conjugate", "arg": "arg",
        "derivative": "diff", "integral": "int integrate", "limit": "limit", "sum": "sum",
        "product": "product prod",
    }
)  # fmt: skip
"""Ordinary words too, so they are functions only before a bracket."""

GREEK = _spellings(
    {
        "α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "varepsilon epsilon", "ζ": "zeta",
        "η": "eta", "θ": "vartheta theta", "ι": "iota", "κ": "kappa", "λ": "lambda", "μ": "mu", "ν": "nu",
        "ξ": "xi", "π": "pi", "ρ": "rho", "σ": "sigma", "τ": "tau", "υ": "upsilon", "φ": "varphi phi",
        "χ": "chi", "ψ": "psi", "ω": "omega", "Γ": "Gamma", "Δ": "Delta", "Θ": "Theta", "Λ": "Lambda",
        "Φ": "Phi", "Ψ": "Psi", "Ω": "Omega",
    }
)  # fmt: skip

_SIGNS = {
    "ADDOP": {"+": "+ ＋", "-": "- − – — ‐ ‑ －", "±": r"± +/- \pm", "∓": r"∓ -/+ \mp"},
    "MULOP": {"*": r"* × · ⋅ ∙ • ∗ \cdot \times \ast", "/": "/ ⁄ ∕", "÷": r"÷ \div"},
    "CARET": {"^": "^ ** ˆ"},
    "UNDER": {"_": "_"},
    "POST": {"factorial": "!", "percent": r"% \%", "degree": r"° º \degree", "prime": "' ′ ’"},
    "REL": {
        "=": r"= == ＝ ≡ ≙ := \equiv", "≈": r"≈ ~ ~= ≃ ≅ ≐ \approx \simeq", "≠": r"≠ != <> =/= \ne \neq",
        "<": r"< \lt", ">": r"> \gt", "≤": r"≤ <= =< ⩽ ≦ \le \leq \leqslant",
        "≥": r"≥ >= ⩾ ≧ \ge \geq \geqslant", "∈": r"∈ \in", "∉": r"∉ \notin",
    },
    "SETOP": {"union": r"∪ \cup", "intersection": r"∩ \cap", "without": "∖ \\ \\setminus \\backslash"},
    "OPEN": {"(": "( （", "[": r"[ \lbrack", "{": "{", "set": r"\{ \lbrace", "floor": r"⌊ \lfloor",
             "ceil": r"⌈ \lceil"},
    "CLOSE": {")": ") ）", "]": r"] \rbrack", "}": r"} \} \rbrace",
              "floor": r"⌋ \rfloor", "ceil": r"⌉ \rceil"},
    "BAR": {"|": r"| ∣ │ \| \vert \lvert \rvert \mid"},
    "COMMA": {",": ", ，", ";": ";"},
    "OR": {"or": r"∨ \lor \vee"},
    "AND": {"and": r"∧ \land \wedge"},
    "NOT": {"not": r"¬ \neg \lnot"},
    "COLON": {":": ":"},
    "ARROW": {
        "⇒": r"⇒ ⇔ ⟹ ⟺ → ⟶ ↔ ∴ => <=> -> --> ==> <-> \Rightarrow \Leftrightarrow \Longrightarrow \to"
        r" \Longleftrightarrow \rightarrow \leftrightarrow \implies \iff \therefore",
        "break": r"\\ \newline",
    },
    "ATOM": {"π": "π ℼ %pi", "e": "ℯ ⅇ %e", "i": "ⅈ %i", "∞": r"∞ \infty",
             "∅": r"∅ ⦰ Ø \emptyset \varnothing",
             "ℝ": r"ℝ \R", "ℤ": r"ℤ \Z", "ℕ": r"ℕ \N", "ℚ": "ℚ", "ℂ": "ℂ"},
    "FUNC": {"sqrt": "√", "cbrt": "∛", "fourth_root": "∜", "sum": r"∑ Σ \sum", "product": r"∏ \prod"},
    "FRAC": {"frac": r"\frac \dfrac \tfrac \cfrac", "binomial": r"\binom \dbinom \tbinom"},
    "INT": {"∫": r"∫ \int"},
    "NOTE": {"#": "# // ← ⟵"},
    "WORD": {"wrong": "✗ ✘ ❌ ↯", "correct": r"✓ ✔ ✅ √√ \checkmark", "qed": r"∎ □ ■ \square \blacksquare",
             "because": r"∵ \because", "maybe": "?"},
}  # fmt: skip
SIGNS = {
    spelling: (kind, meaning)
    for kind, table in _SIGNS.items()
    for spelling, meaning in _spellings(table).items()
}
KEYWORDS = {
    "or": ("OR", "or"), "oder": ("OR", "or"), "and": ("AND", "and"), "und": ("AND", "and"),
    "inf": ("ATOM", "∞"), "infinity": ("ATOM", "∞"), "oo": ("ATOM", "∞"), "percent": ("POST", "percent"),
    "degrees": ("POST", "degree"), "deg": ("POST", "degree"),
}  # fmt: skip
FORMULA_KEYWORDS = {"not": ("NOT", "not"), "true": ("ATOM", "true"), "false": ("ATOM", "false")}

SHORT_WORDS = _words(
    "so is by to of we it if as in no on at an be do my up ok da zu ab es im um ie cm mm km kg"
)
SIDES = _words("lhs rhs ls rs")
LINKS = _words(
    "so then thus hence therefore gives give giving get gets got obtain yields leaves becomes means have now"
    " is are answer answers solution solutions roots result finally that ie either equals simplifies to"
    " also dann somit daher folglich ergibt folgt ist sind antwort lösung lösungen ergebnis man wir"
    " beträgt"
)
"""After one of these, what follows is asserted."""
ANSWER_WORDS = _words("answer answers ans solution solutions roots result antwort lösung lösungen ergebnis")
REASONS = _words(
    "since because as for where provided given using use with assuming from into in unless"
    " da weil denn für wobei mit aus"
)
CASES = _words("if when case wenn falls fall")
DEFINING = _words("let put set substitute substitution sei setze substituiere")
NAMING = _words("form area length volume magnitude value fläche flächeninhalt länge betrag wert")
"""A value may follow one of these with no verb, as in `has area 12`."""
CLASSIFYING = _words("min max minimum maximum turning inflection inflexion tiefpunkt hochpunkt wendepunkt")
CHECKING = _words("check checking verify test try probe kontrolle")
REJECTING = _words(
    "not no doesn't don't isn't can't cannot reject rejected rejecting extraneous discard discarded invalid"
    " impossible false wrong fails spurious ignore exclude excluded undefined outside"
    " nicht keine kein entfällt scheinlösung falsch verworfen unmöglich"
)
