import { parse } from '../../core/parse'
import { backupFileSchema, characterFileSchema, houseRulesFileSchema, partyFileSchema } from '../formats'
import type { Contents } from '../incoming'

export function readTrailmark(data: unknown): Contents {
  const format = (data as { format?: unknown } | null)?.format
  if (format === 'trailmark/party') {
    const { characters, ...party } = parse(partyFileSchema, data, 'The party')
    return { characters, party, warnings: [] }
  }
  if (format === 'trailmark/house-rules')
    return {
      characters: [],
      houseRules: parse(houseRulesFileSchema, data, 'The rules').houseRules,
      warnings: [],
    }
  if (format === 'trailmark/backup')
    return { characters: [], backup: parse(backupFileSchema, data, 'The backup'), warnings: [] }
  return { characters: [parse(characterFileSchema, data, 'The character')], warnings: [] }
}
