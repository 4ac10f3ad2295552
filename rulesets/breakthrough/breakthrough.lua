game:start "two_rows" { text = "Each side fills its two nearest rows.", pieces = { pawn = rank(1, 2) } }

game:move "advance" {
  text = "A pawn steps straight forward onto an empty square.",
  step = "forward",
  onto = need("free_square", empty, "a pawn captures only diagonally"),
}

game:move "slant" {
  text = "A pawn steps diagonally forward, and captures an enemy there.",
  step = { "forward_left", "forward_right" },
  onto = need("no_friend", ~mine),
  effect = capture,
}

game:ending "breakthrough" {
  text = "A pawn on the far row wins, and so does capturing every enemy.",
  when = mine & edge "forward" | none(enemy),
  result = "win",
}
