// Barkskin and Magical Vestment add to no other protection: either the spell counts or the rest does.
import { explained, type Line } from '../../core/explained'

/** For each such type of bonus, whether a line is its rival. A carried shield is no rival to Barkskin. */
const RIVALS: Record<string, (line: Line) => boolean> = {
  skin: ({ type }) => type !== 'shield',
  vestment: () => true,
}

/** Takes the lines of armour, shield and magic, each positive where it protects, and marks those that lose. */
export function withBestProtection(lines: Line[]): Line[] {
  return Object.entries(RIVALS).reduce((all, [type, isRival]) => {
    const counting = all.filter(({ amount, reason, situation }) => amount > 0 && !reason && !situation)
    const sole = counting.find((each) => each.type === type)
    if (!sole) return all
    const rivals = counting.filter((each) => each !== sole && isRival(each))
    const [losers, reason] =
      sole.amount > explained(...rivals).value
        ? [rivals, `does not add to ${sole.label}`]
        : [[sole], 'does not add to other protection']
    return all.map((each) => (losers.includes(each) ? { ...each, reason } : each))
  }, lines)
}
