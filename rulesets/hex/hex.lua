game:move "place" {
  text = "The players take turns to place a stone on an empty cell.",
  place = true,
}

game:ending "chain" {
  text = "A chain of your stones between your two edges wins: top and bottom for Black, the sides for White.",
  when = connected(mine, edge "back") & edge "forward",
  result = "win",
}

game:status(function() return "Black joins top to bottom, White left to right." end)
