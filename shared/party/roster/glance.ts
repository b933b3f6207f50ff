// A member in one line of the roster.
import { marksOf, type Mark } from '../../character/standing'
import { xpInWords } from '../../character/xp-in-words'
import { sum } from '../../core/explained'
import { capitalised, numeral, plural } from '../../core/text'
import type { Company, Traveller } from '../../model/party/company'
import type { Follower, Member } from '../../model/party/party'
import { SUPPLIES, WANT } from '../../model/party/supplies'
import { castingsLeft, rowsOf, type Spellcasting } from '../../model/spells/spellcasting'

/** "Hungry 2", in days. */
export const wantMarks = (record: Member | Follower): Mark[] =>
  SUPPLIES.flatMap((supply): Mark[] => {
    const days = record[WANT[supply]]
    return days ? [{ text: `${capitalised(WANT[supply])} ${numeral(days)}`, tone: 'warn' }] : []
  })

function spellsLeftIn(casting: Spellcasting): number {
  if (casting.style !== 'known') return sum(rowsOf(casting).map(({ left }) => left))
  return sum(casting.levels.map((slots) => (slots.takesEnergy ? 0 : castingsLeft(casting, slots))))
}

export function glanceAt({ travel }: Company, who: Traveller) {
  const { character, sheet, member } = who
  const energy = sheet.spellcasting.find((each) => each.energy)?.energy
  const spells = energy
    ? `${Math.max(0, energy.total.value - energy.spent)} energy left`
    : `${plural(sum(sheet.spellcasting.map(spellsLeftIn)), 'spell')} left`
  return {
    ...travel.fighting.glance(who),
    spellsLeft: sheet.spellcasting.length ? spells : null,
    xp: xpInWords(character, sheet),
    marks: [
      ...marksOf(character, sheet).map((mark) => ({ ...mark, text: mark.text.replace(' · until rest', '') })),
      ...wantMarks(member),
    ],
  }
}
