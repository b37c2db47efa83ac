// The answers to `homework.toml`, after its first exercise.

export async function solveTheRest(pupil) {
  await pupil.tap("b2", "b7");
  await pupil.doesNotSee("g8, black king");
  await pupil.tap("a1", "a8");
  await pupil.sees("a8, white rook");
  for (const label of ["Next", "Stalemate", "Next"]) await pupil.press(label);
  await pupil.sees("All done");
}
