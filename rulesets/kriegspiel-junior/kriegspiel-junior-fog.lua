game:hide "fog" {
  text = ("An army sees the enemy only within %d steps of its own or its partner's pieces."):format(game.options.sight),
  pieces = enemy - within(game.options.sight, friendly),
}
