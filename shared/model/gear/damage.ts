import { numeral, signed } from '../../core/text'

export interface DamageDice {
  count: number
  sides: number
  add: number
}

/** "2d4", "d6 + 1" or a plain "1". Null for anything else, which the player then rolls by hand. */
export function damageDice(text: string): DamageDice | null {
  const plain = text.toLowerCase().replace(/\s/g, '').replace('−', '-')
  if (/^\d{1,3}$/.test(plain)) return { count: 0, sides: 0, add: Number(plain) }
  const [, count, sides, add] = /^([1-9]\d?)?d([2-9]|[1-9]\d|100)([+-]\d{1,3})?$/.exec(plain) ?? []
  return sides ? { count: Number(count ?? 1), sides: Number(sides), add: Number(add ?? 0) } : null
}

/** "1d6+1" with a bonus of 2 reads "1d6+3". */
export function damageText(text: string, bonus: number): string {
  const dice = damageDice(text)
  if (!dice) return bonus ? `${text} ${signed(bonus)}` : text
  const add = dice.add + bonus
  if (!dice.count) return numeral(Math.max(1, add))
  return `${dice.count}d${dice.sides}${add ? signed(add) : ''}`
}
