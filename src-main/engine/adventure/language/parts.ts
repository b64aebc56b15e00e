import { rootOf, wordSet } from './words';

/** Each row has some parts, and then the things that usually have them. An author seldom names every one. */
const PARTS = `
  cork stopper cap bung: bottle flask vial phial jar jug keg barrel cask
  wick: candle lamp lantern burner taper
  flame embers coals blaze heat fire: fire campfire bonfire brazier stove forge hearth fireplace furnace range candle torch burner
  slot: machine meter reader turnstile dispenser postbox telephone phone jukebox scanner
  tyre tire wheel engine bonnet hood boot cab seat ignition dashboard: car jeep truck van lorry tractor bus train bicycle bike cart
  hull deck seam keel bow stern leak: boat ship dinghy punt canoe ferry raft barge yacht
  puncture hole leak tear rip: ball tyre suit balloon bucket pail hose pipe sail net
  hands face dial pendulum: clock watch
  switch button plug: kettle radio lamp torch television fan heater
  page cover spine chapter index entry: book diary journal ledger guide manual notebook register
  drawer: desk table dresser cabinet bureau
  branch bough trunk root bark leaf leaves: tree oak elm pine willow palm bush
  rung: ladder
  blade edge hilt: knife sword axe dagger saw
  string: guitar lyre harp fiddle violin
  key keys keyboard: piano organ typewriter computer terminal
  screen display monitor: computer terminal console television
  receiver handset: telephone phone
  spout nozzle: teapot kettle can pump hose tap
  lens eyepiece: telescope spyglass camera microscope
  knot end loop: rope string cord line twine
  pane glass sill: window
  hinge bolt latch catch: door gate hatch chest trunk
  mattress pillow blanket sheet: bed bunk cot
  cushion: sofa armchair chair couch`;

/** The roots of the things that a word may be a part of. */
export function wholesOf(word: string): string[] {
  return PARTS.trim()
    .split('\n')
    .map((row) => row.trim().split(': '))
    .flatMap(([parts, wholes]) => (parts.split(' ').map(rootOf).includes(rootOf(word)) ? wholes.split(' ') : []))
    .map(rootOf);
}

/** What is in a vessel, or how much of it. A world has the jug, and seldom a thing for its water. */
export const CONTENTS = wordSet(`
  water milk oil wine beer ale cider whisky whiskey rum tea coffee soup juice syrup fuel petrol diesel paraffin acid liquid
  mixture medicine potion brew contents rest remainder remains left leftovers everything lot what whatever some more
  pint pints quart quarts gallon gallons gill gills litre litres liter liters ml measure measures cups ounces drop drops`);

export const BODY_PARTS = wordSet(`
  arm arms hand hands finger fingers thumb shoulder shoulders neck head face skin body back waist foot feet toe toes leg legs
  knee knees mouth nose eyes ears teeth claw claws paw paws beak myself me strength might weight`);
