// Joins two worksheets that were edited apart, so that neither loses a word.
import { isBlank, newCell } from './cells.js';

/** @import { Cell } from './cells.js' */

/** @param {Cell[]} cells */
const byId = (cells) => new Map(cells.map((cell) => [cell.id, cell]));

/**
 * An edit outweighs a removal, and a cell that both have edited is there twice. Our cells are
 * updated in place.
 * @param {Cell[]} common as they were before either edited them
 * @param {Cell[]} ours
 * @param {Cell[]} theirs
 * @returns {Cell[]}
 */
export function merge(common, ours, theirs) {
  const [original, own] = [byId(common), byId(ours)];
  /** @param {Cell} cell */
  const isEdited = ({ id, source }) => source !== original.get(id)?.source;

  const merged = theirs.flatMap((their) => {
    const our = own.get(their.id);
    if (our === undefined) {
      return isEdited(their) ? [{ ...their }] : [];
    }
    if (isEdited(our) && isEdited(their) && our.source !== their.source && !isBlank(our)) {
      return [{ ...their, id: newCell().id }, our];
    }
    our.source = isEdited(their) ? their.source : our.source;
    our.output =
      our.output === original.get(our.id)?.output ? (their.output ?? our.output) : our.output;
    return [our];
  });

  // Each of the rest goes before the cell that follows it in ours.
  let next = merged.length;
  for (const our of ours.toReversed()) {
    if (merged.includes(our)) {
      next = merged.indexOf(our);
    } else if (isEdited(our)) {
      merged.splice(next, 0, our);
    }
  }
  return merged;
}
