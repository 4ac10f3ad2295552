game:hide "darkness" { text = "You do not see the other side's stones.", pieces = enemy }

game:trigger "discovery" {
  text = "If you try a cell that is taken, you see that stone from then on, and try again.",
  on = "failed_try",
  effect = reveal(landing, "me"),
}
