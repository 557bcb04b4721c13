// The simplest good wolf: it stays put, so it meets few animals, and it knows what each one plays.

export default class {
  move() {
    return ".";
  }

  attack(opponent) {
    // Stones play rock. Bears play paper, and lions paper or scissors.
    return opponent === "stone" ? "paper" : "scissors";
  }
}
