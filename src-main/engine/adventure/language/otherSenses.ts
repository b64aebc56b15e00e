/**
 * What else people mean by a verb, or by a verb and its particle, likeliest first. The verb table gives each word one
 * meaning, which a world's rules rely on. These are tried only when nothing would come of that one.
 */
const SENSES = `
  pinch, snaffle, bag, requisition, commandeer, appropriate, liberate, rescue, nab, bagsy, scrump, sequester, hoard: take
  shoulder, heft, lug, tote, hump, haul along, drag along, bundle up, round up, roll up, fold up, pack, pack up, stow, stash: take
  unhook, unpin, unclip, unpeg, unstick, unstrap, unhang, detach, dislodge, extract, uproot, reap, glean, scavenge: take pull remove
  pull up, pull out, pull off, pull down, pull free, yank, tug, tug out, wrench, rip off, rip out, tear off, tear down: take pull remove
  snap off, break off, peel off, prise, pry, work loose, ease, ease out, slide out, slip out, draw, draw out: take pull open
  fish, fish out, fish for, hook, snag, net, scoop, dredge, winkle, lasso, spear, angle: catch take use
  reach for, reach, feel for, grope for, reach in, reach into, reach inside, dip into, delve, feel around, feel inside: search take
  heave up, hoist, hoist up, raise, lift, lift up, haul up, jack up, prop up: lift raise take open pull shift
  pick up: raise
  heave, haul, drag: pull push take raise put
  unpack, unload, unbox: take open empty
  unscrew, twist off, take apart, pull apart, dismantle, disassemble: unscrew open take break
  toss away, toss aside, toss down, toss, chuck, cast aside, cast off, fling, throw aside, throw out, throw away: drop empty
  set aside, put aside, lay aside, put down, set down, lay down, park, plonk, bin, scrap, junk, offload, lose, leave: drop put
  dump, dump out, tip out, tip away, pour away, pour out, pour off, drain, bail, bail out, slosh, sluice, discard: empty pour
  transfer, decant, siphon, funnel, ladle, spoon, trickle, dribble, add, top, measure out: pour put
  throw, toss, fling, sling, chuck, cast, flick, drape, spread, slap, plonk, pop, bung, pile, heap, stack, balance: put throw
  return, restore, replace, refit, reinsert, reinstall, shelve, reshelve, file, rehang, move, shift, swap, load: put give
  rig, mount, erect, pitch, set up, string, string up, hang up, thread, hook up, wire up, fit, step, seat: put tie raise use
  weigh, test, balance: put use
  recycle, post, mail, deposit, bank, feed, insert, spend, bet, stake, wager, gamble: put give
  sprinkle, scatter, strew, sow, dust, smear, daub, dab, slather, plaster, spread, apply, rub, paint, coat: pour put rub wear
  prove, soak, steep, boil, simmer, bake, roast, toast, fry, nuke, microwave, zap, brew, dry, air: put heat cook switch_on
  charge, recharge, power, juice: fill put switch_on
  lean on, lean against, lean into, shoulder, barge, budge, launch, ram, bump, nudge, jostle, thrust, force, roll: push shift
  swing, swivel, steer, aim, point, angle, face, tilt, tip, swing round, bring round: turn push shift open
  hit, strike, bash, whack, thump, smack, bang, tap, beat, bop, wallop, clout, clobber, slam, punch, pound: hit knock push ring play break kick
  boot, punt, stamp, stomp: kick
  sound, toll, chime, tinkle, jingle, jangle, clang, ding, dong, peal, shake, rattle, swing: ring shake play pull
  whirl, twirl, spin, wave, waggle, wag, flourish, brandish, swish, jiggle: shake wave turn
  turn over, flip, flip over, roll over, tip over, upend, overturn, tip up, lift up: raise search shift examine
  weigh up, size up, eye up, look over, check over, check out, scope, scope out: examine
  make out, suss, suss out, pore, pore over, peruse, scrutinize, eyeball, gawp, gawk, goggle, contemplate, consider, take in: read examine
  check, check for, inspect, investigate, explore, probe, pat, pat down, feel, sift, turn out, go through, dig through: search examine
  undo, unfasten, unbuckle, unstrap, unclip, unlace, untie, loosen, release, crack, crack open, pop, unpop, broach, uncover, part: open untie free pull remove
  draw back, pull back, fold back, throw back, pull aside, push aside, sweep aside, roll back, lift: open shift pull
  seal, plug, caulk, stop, stop up, bung, tape, glue, gum, cement, solder, weld, tar, bind, bodge, restore, rig: mend
  patch up, fix up, sort, sort out, service, overhaul, repoint, resole, refurbish, splice, restring, rethread: mend tie
  splint, bandage, dress, bind, strap, strap up, tend, doctor, dose: heal give
  fell, chop down, hew, lop, axe, slit, slash, gash, nick, score, notch, clip, crop, scythe, tap, split, rip, tear: cut break
  smash, bash, crack, whack, shatter, stave, batter, break up, break into, break through, hack, chip: break cut dig open
  pound, pulverise, pulverize, powder, mill, bruise, pestle, crumble, pulp, grate, mince: grind
  press, iron, flatten, smooth: iron squeeze
  shovel, spade, grub, scrabble, scoop out, hollow, turn over, fork: dig
  spark, fire, fire up, strike, set off, touch off, enflame, rekindle: light switch_on
  start, start up, start off, run, rev, crank, crank up, kick off, engage, trip, throw, flip, flick, work, operate: switch_on push pull turn play
  kill, cut, shut, shut down, shut off, close, douse, dowse, smother, stifle, stamp out, pinch out: switch_off extinguish
  scoff, wolf, devour, guzzle, chomp, crunch, polish off, tuck into, tuck in, have, try, finish, down: eat drink
  knock back, swill, neck, sup, lap, lap up, drain, quench: drink
  don, sport, model, try on, pull on, throw on, shrug on, slip on, strap on, buckle on, clip on, tie on, pop on, stick on: wear
  fasten, knot, button, button up, zip up, do up, lace up, wrap, drape, dress, dress up, disguise, suit up, change: wear tie
  shed, shrug off, kick off, pull off, peel off, slip off, whip off, tear off: remove
  hop on, hop onto, jump on, jump onto, get on, get onto, get up, step on, step onto, step up, clamber, perch: stand_on climb enter
  hop in, hop into, jump in, jump into, climb in, climb into, settle, sit in, squeeze into, ride, mount, board: enter sit_on
  ride toward, ride towards, steer by, steer for, head for, make for, track, trace, aim for, navigate by: follow
  abseil, rappel, shin, shinny, shimmy, swarm, slide down, lower: climb
  hand, hand over, hand back, pass, present, proffer, offer, hold out, tender, slip, deliver, bring, serve, feed, treat: give show
  pay, pay off, settle, settle up, tip, reimburse, repay, square, clear: pay give
  flash, produce, brandish, display: show give
  wash, sanitise, sanitize, disinfect, cleanse, scour, degrease, demist, defog, squeegee, towel, blot: clean
  lubricate, lube, loosen, free, free up, ease, unstick, unjam: oil pry
  pump, pump up, blow up, inflate: inflate
  unfreeze, deice, soften, warm, warm up, steam, scald: heat
  secure, fix, anchor, moor, belay, make fast, reattach, reconnect, bolt, screw, stick, loop, wind, rope: tie put
  blast, zap, roast, grill, toast: heat blow
  lift, hoist, lug, pitch, jam, cram, ram, stuff, stand, sink, submit, hand in, turn in, reattach, add, tuck: put
  dig, dig in, dig into, sink: bury
  unfurl, spread, spread out, unroll, put up, wind up, raise, prise off, get off, take off: open unscrew
  pluck, twang, thrum, tootle, bow, tinkle: play
  squirt, spray, hose, splash, douse, soak, drench, rinse: shoot water
  knead, blend, fold, beat: mix
  twist, shape, work, unbend, straighten: bend
  cuddle, squeeze, hold, cradle, snuggle: hug
  ring up, ring down: pull
  breathe on, huff, huff on, fog, mist: blow
  shade, scribble, scribble over, colour, trace, rub over, pencil: rub
  smoulder, smolder, blaze: light
  take to, bring to: use
  finish, complete: write
  smooth, smooth off, sand, file: grind sharpen
  thread, weave, interlace: combine tie
  clear, clear out, clear away, unblock, unclog: take remove pull clean
  clear, harvest, reap, slash, hack: cut
  dampen, moisten, wet, fuel, refuel: pour
  send, tip, shove: push
  get back, get on, step on, weigh in: stand_on
  go over, go through, run through, run over, look through: read
  go with, go for, opt, choose, select, plump: take
  stoke, feed, fuel, bait, line, pack, prime: put
  put up, set up, erect, stand up: raise open
  dish, dish up, serve up, ladle: fill
  climb on, climb onto, climb up, clamber on, clamber onto: stand_on
  pull out, ease out, draw out, work out, twist out, pop out: open
  harness, yoke, hitch, hitch up: tie put
  stand under, stand underneath, stand beneath: put
  reattach, reinsert, reinstall, refit, rehang, shelve, reshelve, recycle, post, mail, submit, hand in, turn in, rig: fit
  charge, recharge, prove, replace, return, restore, fly, hoist, run up: fit
  make up, prepare: mix
  distil, distill, mince: fit
  let off: release
  gnaw, gnaw through, chew, chew through, bite through, nibble through, peck, scratch, claw: cut dig
  snap, shoot, capture: photograph
  shoot, pot, bowl, pelt, bombard, aim, knock off, knock down, knock over: throw shoot hit
  stamp, frank, postmark, endorse, countersign, autograph, initial, fill in, fill out, complete: sign stamp write
  pet, fuss, ruffle, fondle, tousle: stroke
  stir, swirl, swill, churn, beat, whip: stir
  rouse, stir, nudge, prod, shake: wake
  wallow, roll in, roll around, bathe, daub, cover: roll rub wear
  wind up, wind, rewind, crank: wind turn
  draw, run, refill, scoop, dip: fill
  dangle, lower, let down, cast, drop, trail, swing: put lower use throw`;

let senses: ReadonlyMap<string, readonly string[]> | undefined;

function index(): Map<string, string[]> {
  const rows = new Map<string, string[]>();
  for (const row of SENSES.trim().split('\n')) {
    const [words, meanings] = row.split(': ');
    const verbs = meanings.split(' ').map((verb) => verb.replace('_', ' '));
    for (const word of words.trim().split(', ')) rows.set(word, [...(rows.get(word) ?? []), ...verbs]);
  }
  return rows;
}

/** Those of a verb by itself, as the words that a command would start with. */
export function otherSensesOf(verb: string): readonly string[] {
  return (senses ??= index()).get(verb) ?? [];
}

export function phrasalSensesOf(verb: string, particles: readonly string[]): string[] {
  // "Flip it open" and "kick it shut" say what comes of them.
  const results = particles.filter((particle) => particle === 'open' || particle === 'shut');
  return [...results, ...particles.flatMap((particle) => otherSensesOf(`${verb} ${particle}`))];
}
