/**
 * Another way to put a sentence that the verb table has no shape for. The pattern is matched against its words, joined by
 * spaces. In it, VERB is any verb and DIR any direction.
 */
export type Rewording = readonly [pattern: string, replacement: string];

export const GESTURE =
  '(pull|push|tug|yank|shove|shake|turn|twist|spin|rub|polish|wipe|clean|kick|poke|prod|tap|knock|sniff|stir|hug|kiss|pat|stroke|squeeze|ring|wave|nudge|whack|lick|scratch|tickle|blow|thump)';
export const PLACING = 'in|inside|on|under|underneath|beneath|below|behind';
export const BE = '(?:is|are|was|were)';
export const WHAT = `(?:what ${BE}|whats|what)`;
export const SOMETHING = '(?:anything|something|anyone|anybody|someone|somebody|stuff|clues?)';
export const VIGOUR =
  '(?:(?:good|hard|quick|little|big|gentle|firm|close|closer|proper|long|deep|few|better|nice|another|last|final|quiet|careful|brief|cheeky|sneaky) )*';
export const WALK = '(?:go|walk|run|head|move|climb|continue|keep going|carry on|come|step|hurry|leave|return)';
export const PEEK = '(?:look|peek|peep|glance|gander|rummage|nose|feel|dig|poke)';
