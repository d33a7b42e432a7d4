"""How to play Strike Teams well. Every rule is asked of `rules`; only judgement lives here."""
