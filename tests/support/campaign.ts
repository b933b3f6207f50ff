// The campaign that release 1.0.0 saved. tests/fixtures/v1/README.md describes it.
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'

export const CAMPAIGN = 'tests/fixtures/v1/campaign'

/** Each character as the release stored it, with its rules and the sheet that the release gave, by id. */
export const RECORDED = new Map<string, { character; houseRules; sheet }>(
  gunzipSync(readFileSync(`${CAMPAIGN}/sheets.jsonl.gz`))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ request: { input }, answer }) => [input.character.id, { ...input, sheet: answer.value }]),
)

/** A version 1 record's JSON, or a later one's without all that migration adds or rebinds. */
export const asInVersion1 = (data) =>
  JSON.parse(
    JSON.stringify(data, (field, value) => {
      // A baseline's character has a new name, and only a fingerprint of its portrait.
      if (field === 'baselines')
        return value.map(({ id, character, imported = character }) => ({
          id,
          ...imported,
          portrait: 'portrait' in imported,
        }))
      return ['version', 'uid', 'tags', 'armorType', 'on'].includes(field) ? undefined : value
    }),
  )
