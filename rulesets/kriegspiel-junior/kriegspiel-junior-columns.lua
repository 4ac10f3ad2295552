game:change "march.clear_road" {
  note = "A piece may, however, pass those of its own and its partner's army.",
  test = wrap(function(clear) return clear | friendly end),
}
