import { answer } from '@shared/core/answer'
import { looksLikeDice, readDice, rollDice } from '@shared/core/dice-expression'
import { numeral } from '@shared/core/text'
import { throwing } from '@shared/core/throwing'
import { host } from '@/host'
import { notify } from '@/ui/notices'
import type { Finding } from './search'

/** "2d6+1", typed into the palette. Dice that are wrong say why, and roll nothing. */
export function diceIn(query: string): Finding[] {
  const written = query.replace(/^\s*roll\s+/i, '').trim()
  if (!looksLikeDice(written)) return []
  const terms = answer(() => readDice(written))
  if (!terms.ok) {
    const { message } = terms.error
    return [{ kind: 'Dice', title: message, detail: '', run: () => notify(message, { tone: 'warn' }) }]
  }
  async function run() {
    const sides = readDice(written).flatMap(({ count, sides }) =>
      sides ? Array<number>(count).fill(sides) : [],
    )
    const faces = await host.rollDice(sides)
    notify(
      `${written} = ${numeral(throwing(rollDice(written, ''), faces).value!)}. Rolled ${faces.join(', ')}.`,
    )
  }
  return [{ kind: 'Dice', title: `Roll ${written}`, detail: '', run }]
}
