import type { CharacterFile, HouseRulesFile, PartyFile } from './formats'
import { readTrailmark } from './importers/trailmark'
import { at, refuseSize, type OnProgress } from './incoming'

/** The text of an export. Refuses one that Trailmark could not open again. */
export function fileText(file: CharacterFile | PartyFile | HouseRulesFile, onProgress?: OnProgress): string {
  const text = `${JSON.stringify(file, null, 2)}\n`
  at('Trailmark could not open this file again', () => {
    refuseSize(new TextEncoder().encode(text).length)
    readTrailmark(JSON.parse(text), onProgress)
  })
  return text
}
