export const TO_MEDUSA = ['move east', 'pick egg', 'move east', 'pick shield', 'move west', 'move south'];

/** Wins the castle with all its treasure. */
export const CASTLE_WIN = [
  ...TO_MEDUSA,
  ...['attack', 'move south', 'pick proof', 'move west', 'pick dagger', 'move east', 'move north', 'move east'],
  ...['attack', 'move south', 'move north', 'move west', 'move north', 'move west'],
  ...['move south', 'pick chalice', 'move north', 'move west'],
];
