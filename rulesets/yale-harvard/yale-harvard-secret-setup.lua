game:hide "secret_formation" {
  text = "Each side places its pieces unseen, and all are shown at the kickoff.",
  phase = "setup",
  pieces = enemy,
}
