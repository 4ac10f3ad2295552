game:move "mark" {
  text = "The players take turns to mark an empty square.",
  place = true,
  says = "{side} marks {to}",
}

game:ending "three_in_a_row" {
  text = "Three of your marks in a straight line win.",
  when = lines(3, mine),
  result = "win",
}

game:ending "full_board" {
  text = "Otherwise a full board is a draw.",
  when = none(empty),
  result = "draw",
}
