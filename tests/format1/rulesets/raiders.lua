game:change "capture.unsupported" {
  note = "Support is no help next to a lancer.",
  test = wrap(function(unsupported) return unsupported | next_to(mine & parent.cavalry) end),
}
game:replace "doublets" { on = "turn_end", when = dice_alike(3), effect = again }
game:forbid "no_stables" { from = parent.cavalry, onto = parent.forts, reason = "{piece} may not stop at {to}" }
