game:change "capture.unsupported" {
  note = "Support does not save a piece that has two of the attacker's or its partner's pieces next to it.",
  test = wrap(function(unsupported) return unsupported | next_to(friendly, 2) end),
}

game:change "support" { shows = wrap(function(safe) return safe - (next_to(enemy, 2) - parent.forts) end) }
