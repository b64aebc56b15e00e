import { always, type VerbEntry } from './verb';

/** Thought, and remarks about the game itself. */
export const MENTAL_VERBS: readonly VerbEntry[] = [
  {
    id: 'think',
    words:
      'think ponder compute suppose assume judge define predict discover detect sense perceive suspect reckon resolve consider contemplate wonder muse imagine concentrate plan decide deduce solve calculate understand prove verify figure brood visualise visualize choose select',
    shapes: ['WORDS'],
    passive: true,
    replies: {
      alone: 'You think hard. If nothing comes, HINT will help.',
      pair: 'You may be right. To find out, type what you would do.',
      any: 'You give {thing} some thought. A close look might give you more to go on.',
    },
  },
  {
    id: 'remember',
    words: 'remember recall recollect memorise memorize learn research forget reminisce know ignore',
    shapes: ['WORDS'],
    phrases: ['look up WORDS'],
    passive: true,
    replies: {
      alone: 'Nothing useful comes to mind.',
      any: 'All that you know of {thing} is what you can see.',
    },
  },
  {
    id: 'goal',
    outOfWorld: true,
    words:
      'goal goals objective objectives quest mission task tasks story plot intro recap todo win finish complete journal tutorial',
    ...always('{goal}'),
    phrases: [
      'what',
      'what next',
      'what should/do/can/must i do',
      'what should/do i do next',
      'why am i here',
      'how do/can i win/finish',
      'what am i doing',
      'what am i doing here',
    ],
  },
  {
    id: 'question',
    outOfWorld: true,
    words: 'what who why how when which whats whose whom is are am does did can could should will would',
    ...always('Nothing that you have seen or heard so far tells you that. Someone may know, if you ASK.'),
  },
  {
    id: 'how-to',
    outOfWorld: true,
    passive: true,
    replies: {
      alone: 'That is for you to find out. Type what you would try, or HINT for a nudge.',
      any: 'That is for you to find out. EXAMINE {thing}, type what you would try, or ask for a HINT ABOUT {them}.',
    },
  },
  {
    id: 'exclaim',
    outOfWorld: true,
    words:
      'dear crikey golly yuck ew eww brr shame pity hmm hm um umm er erm uh huh meh oh ah aha aw aww ha hah heh eh gee goodness heavens finally lovely perfect wonderful splendid fantastic interesting weird odd ooh oof ouch ow wow whoa yay hooray phew yikes eek gosh lol haha omg dude bruh nice great good awesome brilliant excellent',
    ...always('Take your time. LOOK shows where you are, and HINT gives a nudge.'),
  },
  {
    id: 'confide',
    outOfWorld: true,
    words: 'im ive youre theyre dunno idk cant wont isnt didnt doesnt ill id',
    ...always('I can only act on commands, such as LOOK or EXAMINE something. If you are stuck, HINT will help.'),
  },
  { id: 'idle-remark', outOfWorld: true, passive: true, replies: { alone: 'The thought goes unanswered.' } },
  { id: 'idle-gesture', passive: true, replies: { words: 'You {words}. It changes nothing.' } },
  {
    id: 'act',
    words:
      'do be become act pretend behave change alter let begin end live exist have need want attempt double resume list sort allow permit prevent forbid obey disobey enjoy like dislike fear lose fail succeed survive suffer starve struggle stumble dare risk manage maintain develop achieve attend arrive appear emerge cease abort settle support register vote joke camp imitate mimic volunteer commit earn impersonate mime',
    ...always('You will have to be more particular. HELP lists the commands that matter.'),
  },
  {
    id: 'about',
    outOfWorld: true,
    words: 'about credits author version info information licence license copyright',
    ...always('This is {title}, an adventure played in CPeria. HELP tells how to play.'),
  },
  {
    id: 'verbose',
    outOfWorld: true,
    words:
      'verbose brief superbrief full normal long short notify script unscript transcript options settings pronouns clear difficulty achievements',
    ...always('There is nothing to set here: rooms are always described in full.'),
  },
  {
    id: 'time',
    outOfWorld: true,
    words: 'time turns moves clock',
    phrases: ['what time is it', 'what is time', 'what time'],
    ...always('Time here moves only when you do. So far: {turns}.'),
  },
  {
    id: 'cheat',
    outOfWorld: true,
    words: 'cheat debug sudo',
    ...always('There is an honest way: HINT gives more away each time you ask.'),
  },
];
