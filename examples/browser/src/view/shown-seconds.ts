/** The game's clock as this frame shows it. Animations go by it, so they pause, slow down and rewind with the game. */
export function shownSeconds(night: { seconds: number; lastDt: number }, alpha: number): number {
  return night.seconds - (1 - alpha) * night.lastDt
}
