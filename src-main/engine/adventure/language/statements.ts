const SUBJECT =
  /^(?:(?:oh|ah|well|now|so|but|and|ok|okay|right|maybe|perhaps|i (?:think|bet|guess|reckon)),? )*(?:the|my|his|her|this|that|these|those|it|he|she|they|there|everyone|nobody|\d+)\b/i;
const FINITE_VERB =
  /['’](?:s|re|ll|ve)\b|\b(?:is|are|was|were|has|have|had|must|might|may|should|could|would|will|can|got|looks?|seems?|needs?|wants?|says?|said|thinks?|gives?|likes?|misses|probably|\w{3,}ed)\b/i;
const OFFER = /\b(?:yours?|for you)\b/i;
const SUBORDINATE = /^(?:now that|since|while|as|before|once) [^,]+$/i;
const OWN_REASON =
  /^but i|^i (?:don['’]t|won['’]t|no longer) need |^i['’]m (?:done|finished) with |^i need (?:some|an?|my|the) |^(?:but |and )?i(?:['’]ve| have)? (?:just|already) \w+ed\b/i;

/** Whether a clause tells how things are, and so is a reason for what comes next: "It's freezing out here". */
export function isStatement(clause: string): boolean {
  if (SUBORDINATE.test(clause) || OWN_REASON.test(clause)) return true;
  return SUBJECT.test(clause) && FINITE_VERB.test(clause) && !OFFER.test(clause);
}
