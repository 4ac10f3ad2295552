game:move "drop" {
  text = "A disc falls to the lowest empty square of a column.",
  place = true,
  onto = {
    row(1) | reach(occupied, { step = "north" }),
    need("room", empty, "that column is full"),
  },
  notation = "{column}",
  says = "{side} drops a disc to {to}",
}

game:ending "four_in_a_row" {
  text = "Four of your discs in a straight line win.",
  when = lines(4, mine),
  result = "win",
}

game:ending "full_frame" {
  text = "Otherwise a full frame is a draw.",
  when = none(empty),
  result = "draw",
}
