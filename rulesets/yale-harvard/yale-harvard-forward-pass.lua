game:move "forward_pass" {
  like = "pass",
  after = "pass",
  source = "house rule",
  text = "The carrier may also pass to a friend straight or diagonally ahead, as far as the carrier's number.",
  slide = {
    directions = { "forward_left", "forward", "forward_right" },
    up_to = "number",
    reason = "a pass goes along the row, or at most {distance} straight or diagonally ahead",
  },
  says = "{piece} passes forward from {from} to {to}",
}
