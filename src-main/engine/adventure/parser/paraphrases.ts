// Other ways to put a sentence that the verb table has no shape for. They work on its words, joined by spaces.

import { DIRECTION_BY_WORD } from '../language/directions';
import { wordSet } from '../language/words';

/** In a pattern, VERB is any verb and DIR any direction. */
type Paraphrase = readonly [pattern: string, replacement: string];

type VerbTest = (word: string, at: number) => boolean;

const GESTURE =
  '(pull|push|tug|yank|shove|shake|turn|twist|spin|rub|polish|wipe|clean|kick|poke|prod|tap|knock|sniff|stir|hug|kiss|pat|stroke|squeeze|ring|wave|nudge|whack|lick|scratch|tickle|blow|thump)';
const PLACING = 'in|inside|on|under|underneath|beneath|below|behind';
const BE = '(?:is|are|was|were)';
const WHAT = `(?:what ${BE}|whats|what)`;
const SOMETHING = '(?:anything|something|anyone|anybody|someone|somebody|stuff|clues?)';
const VIGOUR = '(?:(?:good|hard|quick|little|big|gentle|firm|close|closer|proper|long|deep|few|better|nice|another) )*';
const WALK = '(?:go|walk|run|head|move|climb|continue|keep going|carry on|come|step|hurry|leave|return)';
const PEEK = '(?:look|peek|peep|glance|gander|rummage|nose|feel|dig|poke)';

/** These are tried before the sentence as it stands, which would have a wrong sense. */
// prettier-ignore
const IDIOMS: readonly Paraphrase[] = [
  ['(?:here|there) (?:you|ya) (?:go|are)(?: ,)? (.+)', 'give it to $1'],
  ['(?:here|there) (?:you|ya) (?:go|are)|here it is|(?:this|that|it) is for you|its for you', 'give it'],
  ['here ([^,]+) , (?:have|take|eat) (.+)', 'give $2 to $1'],
  [`(?:here is|here|heres)(?: ,)?(?: (?:have|take))? (.+?)(?: for you)?`, 'give $1'],
  [`(?:take|have|get) ${VIGOUR}(${PEEK}|sniff|whiff|listen|swim|read|taste)`, '$1'],
  [`(?:take|have|get) ${VIGOUR}(${PEEK}|listen|swim) (.+)`, '$1 $2'],
  [`(?:take|have|get) ${VIGOUR}(sip|swig|gulp|drink|bite|nibble|taste|sniff|whiff|lick|read) (?:of|from|at) (.+)`, '$1 $2'],
  [`(?:take|have|get) ${VIGOUR}(?:word|chat|talk|conversation)( with .+)?`, 'talk$1'],
  [`(?:look|check|see) (?:if|whether) (?:there is |theres )?${SOMETHING} (?:is )?(${PLACING}) (.+)`, 'look $1 $2'],
  [`(?:(?:look|search|hunt) (?:around |round |about )?for|find) ${SOMETHING}(?: \\S+| (?:to|that|i can|we can) .+)?`, 'search'],
  [`(?:look|search|hunt) for ${SOMETHING} (${PLACING}) (.+)`, 'look $1 $2'],
  ['(?:go |walk |head |run )?back (out|outside|in|inside|indoors)', 'back $1'],
  ['(?:go|walk|run|move|head|step) (?:over|across) to (.+)', 'go to $1'],
  ['(?:take|have|get) seat', 'sit'],
  ['(?:take|have|go for) (?:stroll|walk|wander)(?: (?:on|along|down|in|round|around|to))? (.+)', 'go to $1'],
  ['(?:make|pick|find|work) way (.+)', 'go $1'],
  ['make sense of (.+)', 'examine $1'],
  ['introduce (?:myself|ourselves)( to .+)?|strike up (?:conversation|chat)( with .+)?', 'talk$1$2'],
  ['(?:wish|bid) (.+?) good (?:morning|afternoon|evening|day)|(?:hear|see) what (.+) (?:has to say|wants)', 'talk to $1$2'],
  ['(?:hello |hi )?(?:, )?is (?:anyone|anybody|someone) (?:t?here|home|in)', 'talk'],
  ['go through pockets', 'inventory'],
  ['(?:flip|flick|leaf|thumb) through (.+)', 'read $1'],
  ['(?:hunt|rummage|go) through (.+) for .+', 'search $1'],
  ['(?:see|check|look at) what (?:i have|ive got|i am carrying|im carrying)(?: .+)?', 'inventory'],
  ['(?:see|check|find out) what (?:is )?(?:in there|inside|in it)', 'look in it'],
  ['(?:look|examine) (?:even )?(?:more|closer) (at .+)', 'look $1'],
  [`is there ${SOMETHING} \\S+ (?:about|with) (.+)`, 'examine $1'],
  ['(?:lift|raise|throw back|take off|open) lid (?:of|off|on|from) (.+)', 'open $1'],
  ['(?:lift|raise|throw back|take off) lid', 'open lid'],
  ['hold (?:out (.+?)|(.+?) out) (?:for|to) (.+)', 'give $1$2 to $3'],
  ['(?:get|have) (.+) (?:lit|burning|alight)|set (.+) alight', 'light $1$2'],
  ['get (.+) (?:going|started|running|playing)', 'start $1'],
  ['get (.+) open', 'open $1'],
  ['(?:see|check) (?:if|whether) (.+?) fits(?: (?:in|into|on))? (.+)', 'use $1 on $2'],
  ['set (?:off|out) (?:for|to|towards) (.+)', 'go to $1'],
  ['help (.+?) (?:to )?(?:drink|eat) (.+)', 'give $2 to $1'],
  ['give (.+) once over(?: .+)?', 'examine $1'],
  ['excuse me|give me (?:moment|minute|second)(?: .+)?', 'hmm'],
  ['search (?:whole |this )?(?:room|place|area|here|around) for .+', 'search'],
  ['(?:see|check|find out) what .+ (?:in|inside) (.+)', 'look in $1'],
  ['get dressed', 'wear all'],
  ['let (?:him|her|them) (?:leave|pass|finish|go (?:past|by|away))(?: .+)?', 'wait'],
  ['(pour|tip|empty|transfer) (?:what|whatever|rest|remainder|contents)(?: is)?(?: left| remains)? (?:in|of|from) (.+ (?:into|in|onto|on|over|down) .+)', '$1 $2'],
  ['set off (?!for|to)(.+)|set (.+) off', 'use $1$2'],
  ['(give|hand) (.+) (?:his|her|their|its) (.+?)(?: back)?', '$1 $3 to $2'],
  ['(?:blow|air|tumble|spin) dry (.+)', 'dry $1'],
  ['try (.*(?:door|gate))', 'enter $1'],
  ['(?:see|check|find out) (?:how (?:much|many|heavy|big)|what) .*(it|they) (?:holds?|weighs?|is|are|does|do|says?|contains?)', 'examine $1'],
  ['say (sorry|thanks|thank you)( to .+)?', '$1$2'],
  ['get (?:on with it|going|started|to work|cracking)', 'nevermind'],
  ['sign (?:name|in|for .+)', 'sign'],
  ['knock knock', 'knock'],
  ['get (?:down )?on (?:hands and knees|knees|all fours)', 'kneel'],
  ['let myself (in|out)', 'go $1'],
  ['(?:go|walk|head) (?:that way|this way|there|in there|through there|(?:and )?(?:see|look|find out))', 'enter it'],
  ['(?:take|bring|lead|get) me (?:back )?to (.+)', 'go to $1'],
  ['(?:go|walk|head|run) (?:back )?(?:DIR )?(?:to|and) (?:see|find|visit) (?!wh|if )(.+)', 'go to $1'],
  ['what (?:time is it|is time|time)', 'examine clock'],
  ['help (?:myself|me) to (.+)|(?:dont|do not) forget (?!to )(.+)', 'take $1$2'],
  ['shake (?:out (.+?)|(.+?) out)( (?:over|into|onto|on|in) .+)?', 'pour $1$2$3'],
  ['(?:poke|feel|dig|fish|nose|look) (?:around|about|round) (?:in|inside|among) (.+)', 'search $1'],
  ['(?:walk|go|step|move|run|head) (?:right |straight )?up to (.+)', 'go to $1'],
  ['(?:walk|go|step|move|run|head) (?:on |straight |right )?(?:in|inside|through|on through)', 'go in'],
  ['make way (.+)', 'go $1'],
  ['have go (?:at|with|on) (.+)', 'use $1'],
  ['(?:have|take) (?:nose|look|poke|wander|snoop) (?:round|around) (.+)', 'go to $1'],
  ['stand (?:well )?(?:back|clear|aside)', 'duck'],
  ['leave (?:him|her|it|them) (?:be|alone|to it)', 'nevermind'],
  ['(?:hang (?:about|around)|stay put|stick around)( .+)?', 'wait$1'],
  ['(?:look at|examine|see|check) (?:myself|me|reflection) in (.+)', 'look in $1'],
  ['read what (?:is )?(?:written )?(?:on|in) (.+)|read what (.+) says', 'read $1$2'],
  ['(?:see|check|find out) what (.+) says', 'read $1'],
  [`(?:see )?${WHAT} (?:is )?(?:written|carved|scrawled|printed|scratched) (?:on|in|into|above|over) (.+)`, 'read $1'],
  [`make sure (?:that )?(.+?) ${BE} .+`, 'examine $1'],
  ['(shout|yell|call|say|whisper|speak) (into|down|up|through) (.+?) (?:that|to|for|and|,) .+', '$1 $2 $3'],
  ['try (DIR)|(?:how|what) about (DIR)', 'go $1$2'],
  ['(?:take|get|grab) (?:anything(?: useful| else| i can)?|whatever (?:is (?:t?here|useful|left)|i (?:can|find)(?: find| carry)?))', 'take all'],
  ['(take|get|eat|drink|read|open|wear|break|use|examine|drop) something(?: else| useful)?', '$1'],
  ['put (.+?) (?:back )?(?:where (?:it|they) (?:belongs?|goes|go|should be|should go)|in its place|in place|into place)', 'fit $1'],
  ['put (.+?) (?:back )?where (?:it was|they were|i found it|it came from)', 'put $1 back'],
  ['(?:wave|say|bid) (?:goodbye|bye|farewell|goodnight)( to .+)?', 'goodbye$1'],
  ['pick lock', 'unlock lock'],
  ['(?:turn|twist) (.*key) in (.+)', 'unlock $2 with $1'],
  ['(?:look|gaze|stare|peer) (?:up|down|over|out|across|back) (?:at|to|towards) (.+)', 'examine $1'],
  ['(?:put|press|hold) ear (?:to|against|on) (.+)', 'listen to $1'],
  ['(jump|hop|dive) (in|on)', '$1 $2 it'],
  ['show me (inventory|map|exits|items|score|goals|journal|help|hint)', '$1'],
  ['show me (.+)', 'examine $1'],
  ['(?:repeat|do) (?:that|it|same|last command)|once more|one more time', 'again'],
  ['what (?:are )?(?:options|commands|verbs)(?: (?:are there|can i use))?|what can i (?:type|say)', 'help'],
  ['(.+ )(door|doorway|gate|arch|archway|path|passage|exit|way) (?:to|on|in|leading|leading to) (DIR)(?: side| wall)?', '$1$3 $2'],
  [`(?:go |walk |head |climb |run )?back (?!in|out)(DIR)`, 'go $1'],
  ['(look|check|peek|peer|search|feel|reach) (under|underneath|beneath|behind|inside|through)', '$1 $2 it'],
  ['(?:run|walk|get|go|back) away from .+', 'leave'],
  ['(?:hold|lift|raise) (?:up )?(.+?) (?:up |out )?(?:so|for) (?:that )?(?:he|she|they|him|her|them) .*see.*', 'show $1'],
  [`(?:go|walk|head) (?:and )?(?:find|see|look for|visit) (.+)`, 'go to $1'],
];

/** These are tried when it has no sense, or only small talk would come of it. */
// prettier-ignore
const PARAPHRASES: readonly Paraphrase[] = [
  // Questions about things
  ['(?:(?:would|will|does|might|see if|bet|reckon|think|maybe|wonder if) )?(.+?) (?:(?:would|will|might|should|could) )?(?:fit|fits|goes) (in|into|on|over) (.+)', 'put $1 $2 $3'],
  ['what if i (\\S+ed .+)', '$1'],
  ['(?:dont know|do not know|dunno|idk|have no idea|no idea|(?:im |am )?not sure) (?:what to do|where to go).*|(?:im|am) (?:lost|confused)', 'goal'],
  ['(?:what|how) about (.+)', 'examine $1'],
  ['who (?:is )?there', 'talk'],
  ['which \\S+ (?:leads|goes) (?:back )?to (.+)', 'where is $1'],
  ['([^,]+) , where are you', 'where is $1'],
  [`(?:${BE}|could) .+? (?:be )?(?:hidden |hiding )?(in|inside|under|underneath|behind) (.+)`, 'look $1 $2'],
  [`(?:bet|think|reckon|guess|maybe) .+ ${BE} (${PLACING}) (.+)`, 'look $1 $2'],
  ['.+ , ((?:what|how|where) .+)', '$1'],
  ['what (?:has )?happened(?: here)?|what (?:is )?going on(?: here)?', 'goal'],
  ['(?:where|(?:what|which) (?:rooms|places)) (?:have|havent) i .*', 'exits'],
  ['(?:wonder|know|find out|see|check) (what|who|where|how) (.+)', '$1 $2'],
  [`${WHAT} (.+) says?`, 'read $1'],
  ['(?:follow|go towards?|head for|head towards?) (?:sound|noise|smell|voice)s?', 'leave'],
  ['(?:and )?(DIR) (?:we|i) go', 'go $1'],
  ['(?:admire|enjoy|look at|examine|check|take in) (?:view|scenery|landscape) (?:from|through|out of|over) (.+)', 'examine $1'],
  ['(?:admire|enjoy|look at|examine|check|take in) (?:view|scenery|landscape)', 'look'],
  ['have (?:one of )?(.+)', 'take $1'],
  [`${BE} there .+ (${PLACING}) (.+)`, 'look $1 $2'],
  ['(?:look at|check|see) what (?:im|i am|i have|ive) ?(?:wearing|carrying|holding|got)?', 'inventory'],
  ['how many points(?: .+)?|what (?:is )?score', 'score'],
  ['(?:go|take) back (?:one |last )?(?:move|turn)|take that back', 'undo'],
  ['(?:start|begin) (?:again |over )?from (?:beginning|start|scratch)', 'restart'],
  ['(.+ )?(?:them both|both of them|all of them)( .+)?', '$1them$2'],
  ['(?:explore|check out) (.+)', 'go to $1'],
  [`${WALK} (?:to|into) (?:next|another|other) room`, 'leave'],
  ['(?:what|where) (?:am i|are we) (?:supposed|meant) to .+|what (?:do|should) (?:i|we) (?:need|have) to do.*|what (?:is )?(?:goal|point|objective|aim|mission|quest)(?: of .+| here)?', 'goal'],
  [`${WHAT} (down|up|through|out|outside) (?!there|here)(.+)`, 'look $1 $2'],
  [`(?:see |check |find out )?${WHAT} (?:else )?(?:is )?(?:hidden |hiding |there |written )?(${PLACING}) (.+)`, 'look $1 $2'],
  [`(?:${BE} (?:there )?)?${SOMETHING} (?:else |hidden |hiding |useful )?(${PLACING}|down) (.+)`, 'look $1 $2'],
  [`${WHAT} (?:does|do|did) (.+) (?:say|read)`, 'read $1'],
  [`${WHAT} (?:does|do) (.+) (smell|taste|feel) (?:like|of)`, '$2 $1'],
  [`${WHAT} (?:does|do) (.+) sound like`, 'listen to $1'],
  [`(?:${WHAT}|how) (?:does|do) (?!i |we )(.+?) (?:do|look like|look|mean|work|contain|hold|show)`, 'examine $1'],
  [`(?:${WHAT}|where) (?:can i |do i )?(?:see )?(?:is )?(?:to |over |out )?(DIR)(?: there| of here| from here)?`, 'look $1'],
  [`(?:where|wheres) (?:does|do) (.+) (?:go|lead)(?: to)?`, 'examine $1'],
  [`(?:${WHAT}|who ${BE}|who) (?:else )?(?:is )?(?:in |around |round )?(?:here|this place|this room|room|around|nearby)`, 'look'],
  [`(?:${WHAT}|${BE} (?:there )?${SOMETHING}) (?:else |here )?(?:can i|i can|to) (?:see|take|pick up|use|get)(?: here)?`, 'look'],
  [`${BE} (?:there )?${SOMETHING} (?:else |useful )?(?:here|around|about|home)|(?:what|which) room (?:is this|am i in)`, 'look'],
  [`${WHAT} (?:that |this )?(smell|stink)`, 'smell'],
  [`${WHAT} (?:that |this )?(?:noise|sound)|what (?:can|do) i hear`, 'listen'],
  [`(?:what|which) (?:\\S+ )?(?:do i have|have i got|am i carrying|am i holding|am i wearing).*|(?:do i (?:still )?have|have i (?:still )?(?:got|any)|am i carrying) .+`, 'inventory'],
  [`(?:where|which way|what way|which direction) (?:else )?(?:can|do|should) i go.*|(?:what|where|which) (?:are )?(?:exits|ways).*`, 'exits'],
  [`(?:how|which way) (?:do|can) i (?:get|go) (?:back )?to (.+)|(?:which way|where) (?:is|to|can i find|do i find|can i get|do i get) (.+)`, 'where is $1$2'],
  [`where (?:did|has|have) (?!i )(.+) (?:go|gone|went)`, 'where is $1'],
  [`${WHAT} (?:wrong|up|matter|happening|going on) (?:with|to) (.+)`, 'examine $1'],
  [`(?:${WHAT}|why ${BE}) (.+?) (?:for|doing|about|made of|like|worth|\\S+ing|\\S+ed)(?: here)?`, 'examine $1'],
  [`(?:how|what) (?:much|big|deep|heavy|old|high|tall|colour|color) ${BE} (.+?)(?: worth)?`, 'examine $1'],
  [`(?:${BE}|(?:check|see) (?:if|whether)) (?!there )(.+?) (?:is |are )?(?:still )?\\S+(?: yet)?`, 'examine $1'],
  [`${BE} there (?:any )?(.+?)(?: here| around| anywhere| nearby)?`, 'where is $1'],

  ['how many (.+?)(?: (?:are|is|do|have) .*)?', 'count $1'],

  // Other names for ALL
  ['(take|get|grab|remove) (?:out )?(?:what|whats|whatever|everything|all)(?: is| that is)? (?:inside|in there|in it)|(take|get|grab|remove) (?:its )?contents', 'take all from it'],
  [`(?:take|get|grab|remove) (?:what|whatever|stuff|things|items|contents)(?: is| that is)? (?:${PLACING}|of|from) (.+)`, 'take all from $1'],
  [`(?:look at|examine|x|check) (?:what|stuff|things|items|contents)(?: is)? (?:in|inside|on|of) (.+)`, 'look in $1'],
  ['(take|get|grab|drop|examine|x) (?:up )?(?:stuff|things|items|lot)', '$1 all'],
  ['leave (?:this )?(?:building|house|pub|inn|shop|area|cave|hut)', 'leave'],

  ['(?:pull|lift|fish|draw|slip|slide) (?:out (.+)|(.+) out)', 'take $1$2'],
  ['(?:bundle up|wrap up|dress|get dressed) in (.+?)(?: (?:before|so) .+)?', 'wear $1'],
  ['(?:pull|take|get) (?:out )?whatever is (under|behind|in) (.+)', 'look $1 $2'],
  ['(?:is|are) there (?:any )?\\S+ (in|under|behind) (.+)', 'look $1 $2'],
  ['step ashore|go ashore', 'get out'],

  // Words before the verb
  ['(?:go|come)(?: and| to| ahead and)? (VERB(?: .+)?)', '$1'],
  ['(?:try|keep|keep on|start|begin|continue|carry on|how about|what about|im|am|consider) (\\S+ing)( .+)?', '$1$2'],
  ['(?:(?:see )?what (?:happens |would happen )?(?:if|when) (?:i|we|you)|(?:wonder|see) (?:if|whether) i (?:can|could|should)|why dont (?:i|we)|why not|time to|its time to|is it possible to|need to|want to|have to|got to|gotta|better|id better|id|best|might as well|may as well|dont forget to|remember to|proceed to|do|try|right|yes|yeah|no|wait|actually|oops|sorry|thanks|great|good|nice|again|finally|instead)(?: ,)? (VERB(?: .+)?)', '$1'],
  ['(?:\\S+ly) (?:, )?(VERB(?: .+)?)', '$1'],
  ['(?:before|after|while|without) \\S+ing (?:, )?(VERB.*)', '$1'],
  ['(?:with|using) (.+?) (?:, )?(VERB .+)', '$2 with $1'],
  ['use (.+?) (?:to|and) (VERB .+)', '$2 with $1'],
  ['use (.+?) (?:to|as|for) (?:VERB|\\S+ing) (.+)', 'use $1 on $2'],
  [`give (.+?) ${VIGOUR}${GESTURE}s?(?: (?:behind|on|with) .+)?`, '$2 $1'],
  ['(?:take|carry|bring|deliver) (.+?) (?:back |over )?to (.+)', 'give $1 to $2'],
  ['(?:let|have|make) (.+?) (?:have|take|eat|drink) (.+)', 'give $2 to $1'],
  ['(?:let|have|make) (.+?) (?:see|look at|smell|sniff|read) (.+)', 'show $2 to $1'],
  ['(?:let|have|make|get) (.+?) (?:to )?VERB (?:with|using) (.+)', 'use $2 on $1'],
  [`give (.+?) ${VIGOUR}(?:sniff|whiff|smell|look|peek) (?:of|at) (.+)`, 'show $2 to $1'],
  [`give (.+?) ${VIGOUR}(?:sip|taste|bite|drink) of (.+)`, 'give $2 to $1'],
  ['(?:take|carry|bring) .+? (?:back |over )?to (.+)', 'go to $1'],
  ['(?:trade|swap|exchange|sell) (.+?) (?:to|with) (.+?)(?: for .+)?', 'give $1 to $2'],
  ['(?:trade|swap|exchange) (.+?) for .+', 'give $1'],

  // Words after the command
  ['(.+) with .+ (?:from|at|out of) (.+)', '$1 from $2'],
  ['(.+ (?:with|using)) (.+) and .+', '$1 $2'],
  ['(.+ (?:with|using)) .+ and (.+)', '$1 $2'],
  ['(cut|carve|whittle|chop|saw|tear|rip|break|snap) .+? (?:from|out of|off) (.+)', '$1 $2'],
  ['(?:make|fashion|shape|build) .+? (?:from|out of|with) (.+) and (.+)', 'use $1 on $2'],
  ['(?:make|fashion|shape|build) .+? (?:from|out of) (.+)', 'use $1'],
  ['(\\S+) its \\S+( with .+)?', '$1 it$2'],
  ['(.+) (?:in|as) (?:exchange|return|payment|reward|gift|present)(?: for .+)?', '$1'],
  ['(?:make|brew|cook|prepare|print) .+ (?:with|using|in|on) (.+)', 'use $1'],
  ['count .+? (?:in|on) (.+)|(?:read|examine|look at|study) (?:words|writing|text|inscription|letters|markings?|numbers?|label) (?:on|in) (.+)', 'examine $1$2'],
  ['(?:wipe|brush|scrape|clean|dust|blow|rub|clear|sweep|wash) (?:away |off )?.+ (?:off|from|off of) (.+)', 'clean $1'],
  [`${WALK} (?:on|over|further|straight|all way) (.+)`, 'go $1'],
  [`(${WALK} (?:up|down|through|along|across) .+?) (?:to|into) .+`, '$1'],
  [`${WALK} (?:back )?(?:up|down|out|over|round|in) (?:to|into) (.+)`, 'go to $1'],
  [`${WALK} (?:back )?(?:into|in) (.+)`, 'go to $1'],
  [`${WALK} back (?:way i came|where i came from|to where i was|to (?:last|previous) room)|go to (?:last|previous) room`, 'back'],
  ['(.+?) (?:, )?(?:in order to|in case|so as to|so|because|cause|since|if|while|when|until|till|before|after|without|hoping|like|as) .+', '$1'],
  ['((?!use \\S+ to|use \\S+ \\S+ to).+?) (?:, )?to VERB(?: .+)?', '$1'],
  ['(.+?) (?:, )?(?:too|as well|instead|first|next|then|for me|for now|for later|with me|thanks|thank you|maybe|though|once|once more|one more time|more|bit|little|lot|hard|harder|closer|tight|fast|away|all way|right away|at once|out loud|aloud|here|there|over there|in here|around|somewhere|somehow|myself|backwards|back and forth|to and fro|in case|shall we|eh|this time|i think|i guess|i suppose|from (?:this side|here)|already|real quick|quick|sideways|upside down|\\S+ly)', '$1'],
  ['(.+?) (?:back|right|all|whole|entire|straight|over|\\S+ly) (.+)', '$1 $2'],
  ['((?!(?:look|search|hunt|ask|what|how) (?:for|about) ).+?) (?:for|about) .+', '$1'],
  ['(.+?) , (?:it|its|i|im|ill|that|this|he|she|they|there|we|you|which|who|what|see|hoping|\\S+ing)(?: .+)?', '$1'],
  ['(.+?) (?:on|in|by) (?:his |her |its )?(?:shoulder|arm|head|back|nose|cheek|lips|hand|leg|shin|stomach|belly|tail|ear|chin)s?', '$1'],
  ['let (.+?) (?:out|go|loose|free)(?: of .+| from .+)?', 'free $1'],
  ['(.+?) (?:with|using|by) (?:all )?(?:both |bare )?(?:hand|sleeve|shirt|foot|boot|shoulder|elbow|arms?|thumb|finger|nail|might|strength|force|care|breath|teeth|tongue|spit)s?', '$1'],
  [`(\\S+ .+ (?:${PLACING}|into|onto|to|at|from|with) .+) (?:${PLACING}|with|using|by|near|at|from) .+`, '$1'],
  ['\\S+ .+ (?:at|on|onto|into|towards?) (.+) (?:with|using|off) (.+)', 'use $2 on $1'],
  ['(turn|move|push|pull|swing|slide|rotate|twist) (.+?) (?:to|towards?) .+', '$1 $2'],
  ['(?:set|switch|flip|flick|throw|change) (.*(?:lever|switch|dial|knob|handle)) (?:over )?(?:to|towards?) .+', 'use $1'],
  ['(.+) (?:on top of|at top of|on to|next to|in front of|close to) (.+)', '$1 on $2'],
  ['(.+) (?:from|out of|off) (?:under|behind|inside|in|on|of|beneath) (.+)', '$1 from $2'],
];

/** Patterns take time out of proportion to a sentence's length, and nobody types a longer one in earnest. */
const MOST_WORDS = 24;
/** Most lines are turned away by their first word. */
const IDIOM_STARTS = wordSet(`
  here heres there this that it its take have get look gaze stare check see search hunt go walk head climb run move step
  back peek peer feel reach hold lift raise put press jump hop dive show repeat do once one what how try grab eat drink read
  give excuse introduce strike wish bid hear hello hi is flip flick leaf thumb rummage throw set open wear break use examine drop pick turn twist find shout yell call say whisper speak make stand leave hang stay stick help dont shake poke dig fish nose let wave bid sign knock
  pour tip empty transfer hand blow air tumble spin`);
const ANY_DIRECTION = `(?:${[...DIRECTION_BY_WORD.keys()].join('|')})`;
const ANY_IDIOM = IDIOMS.map(([pattern]) => pattern).join('|');
const compiled = new Map<string, RegExp>();

export function idiomsOf(words: readonly string[], isVerb: VerbTest): string[][] {
  const mayBeOne =
    IDIOM_STARTS.has(words[0]) ||
    (words.length > 3 && words.some((word) => DIRECTION_BY_WORD.has(word) && word.length > 3));
  return words.length > 1 && mayBeOne && patternOf(ANY_IDIOM).test(words.join(' '))
    ? applyTable(words, IDIOMS, isVerb)
    : [];
}

export function paraphrasesOf(words: readonly string[], isVerb: VerbTest): string[][] {
  return words.length > 1 ? applyTable(words, PARAPHRASES, isVerb) : [];
}

function applyTable(words: readonly string[], table: readonly Paraphrase[], isVerb: VerbTest): string[][] {
  if (words.length > MOST_WORDS) return [];
  const text = words.join(' ');
  // A pattern cannot list a thousand verbs, so it is matched against the sentence with one verb at a time marked.
  const marked = words.flatMap((word, at) => (at > 0 && isVerb(word, at) ? words.with(at, `^${word}`).join(' ') : []));
  return table.flatMap(([source, replacement]) => {
    const pattern = patternOf(source);
    return (source.includes('VERB') ? marked : [text])
      .filter((sentence) => pattern.test(sentence))
      .map((sentence) => sentence.replace(pattern, replacement).replace('^', '').split(' '));
  });
}

function patternOf(source: string): RegExp {
  const expanded = (): string => source.replaceAll('VERB', '\\^\\S+').replaceAll('DIR', ANY_DIRECTION);
  const pattern = compiled.get(source) ?? new RegExp(`^(?:${expanded()})$`);
  compiled.set(source, pattern);
  return pattern;
}
