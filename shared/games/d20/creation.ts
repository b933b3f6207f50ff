import { signed } from '../../core/text'
import type { D20Character } from '../../model/d20/character'
import type { Content } from '../../model/definitions/content'
import type { Creation } from '../../model/game'
import { modifierOf } from './abilities'
import type { D20Content } from './content'

const definitionOf = (content: Content, id: string) => (content as D20Content).class.get(id)

export const CREATION: Creation<D20Character> = {
  halvesOf: (ability) => [ability],
  leastIntelligence: 3,
  gives: ({ abilities }, _, ability) => `Modifier ${signed(modifierOf(abilities[ability]))}`,
  raceDetail: () => '',
  classDetail(id, content) {
    const { hitDie, skillPoints, text } = definitionOf(content, id)!
    return `d${hitDie} hit die, ${skillPoints} skill points a level${text ? `. ${text}` : ''}`
  },
  combinations: () => [],
  startingMoney: () => null,
}
