import { Fit } from '../../language/name';
import { stemOf } from '../../language/words';
import { isEverywhere } from '../../model/everywhere';
import { Doorway } from '../../model/exit';
import { Entity, type Noun } from '../../model/noun';

/** The best fits in the earliest group that has them. Among scenery there is no need to choose, so the first will do. */
export function bestOf(groups: readonly (readonly Noun[])[], words: readonly string[]): Noun[] {
  const [phrase, stems] = [words.join(' '), words.map(stemOf)];
  const spells = (nouns: readonly Noun[]): boolean => nouns.some(({ names }) => names.words.includes(phrase));
  let best: Noun[] = [];
  let bestFit: Fit = Fit.none;
  for (const group of groups) {
    const fits = group.map((noun) => noun.names.fit(phrase, stems));
    const fit = fits.reduce<Fit>((most, next) => (next > most ? next : most), Fit.none);
    if (fit === Fit.none) continue;
    const fitting = group.filter((_, at) => fits[at] === fit);
    if (fit === Fit.adjective && isEverywhere(fitting[0])) continue;
    // "Swords" means the swords on the wall before it means the one sword in the bag.
    const isThePlural =
      fit >= Fit.head && best.length === 1 && phrase.endsWith('s') && spells(fitting) && !spells(best);
    if ((fit > bestFit && bestFit < Fit.head) || isThePlural) [best, bestFit] = [fitting, fit];
  }
  return best[0] instanceof Entity || best[0] instanceof Doorway ? best : best.slice(0, 1);
}
