/** What stands in the files until the author writes something. A form shows it as it would an empty field's hint. */
export const PLACEHOLDERS = {
  description: 'Nobody has described this place yet.',
  thing: 'You see nothing special about it.',
  character: 'Your eyes meet.',
  sentence: 'It is quiet.',
  rule: 'Something happens.',
  reply: 'Nothing happens.',
  question: 'What is this place?',
  answer: '"I wish I knew."',
};

export const NEW_THING_NAME = 'new thing';

/** The texts of the empty world that every player of it reads. */
export const EMPTY_STORY = { 'Start.txt': 'Your adventure begins.', 'EndWin.txt': 'You have won. Well done!' };
