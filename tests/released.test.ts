// Replays requests whose answers were recorded from release 1.0.0. The recordings are never edited or made again.
// support/released.ts says what counts as the same answer.
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { runOperation } from '@shared/operations'
import { differencesBetween, type Difference } from './support/released'

interface Recorded {
  /** Unique in its file. */
  name: string
  request
  answer
}

interface Correction {
  /** What may differ, with all that is under it. `[]` stands for any place in a list. */
  path: string | string[]
  /** The requests for which it may, given the release's answer too. Keep it as narrow as the mistake was. */
  when(request, answer): boolean
  /** What the release got wrong. */
  why: string
}

const hasLeft =
  (classId) =>
  ({ input }) =>
    input.character?.classes.some(({ id, former }) => id === classId && former)

/**
 * Answers that differ from the release's on purpose. An entry that excuses nothing fails the test.
 * The path `ok` lets a refusal become an answer, or the reverse.
 */
const CORRECTIONS: Correction[] = [
  ...['target', 'chance'].map((field) => ({
    path: `value.proficiencies[].${field}`,
    when: hasLeft('ranger'),
    why: 'A ranger who had changed class kept the bonus to Tracking, though not THAC0 or saves.',
  })),
  ...['training', 'attacks', 'rate'].map((field) => ({
    path: `value.weapons[].${field}`,
    when: hasLeft('fighter'),
    why: 'A fighter who had changed class kept a specialist’s attacks, though not THAC0 or saves.',
  })),
  {
    path: 'value.problems',
    when: ({ input: { character } }) =>
      character?.system === 'd20' && character.classes.some(({ id }) => id === 'monk' || id === 'ranger'),
    why: 'A bonus feat that must come from a short list could pay for any feat.',
  },
  {
    path: 'value.spellcasting[].notes',
    when: ({ input }) => input.character?.classes.some(({ id }) => id === 'witch'),
    why: 'A class on no list was said to have been left for another.',
  },
]

const RECORDINGS = ['rules-answers.jsonl.gz', 'campaign/sheets.jsonl.gz']
const MOST_KINDS = 20

const recorded = (file: string): Recorded[] =>
  gunzipSync(readFileSync(`tests/fixtures/v1/${file}`))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

const anyPlace = (path: string) => path.replace(/\[\d+]/g, '[]')
const isUnder = (path: string, top: string) =>
  path === top || path.startsWith(`${top}.`) || path.startsWith(`${top}[`)

function replay({ request, answer }: Recorded): Difference[] {
  try {
    // Through JSON, as a program receives it.
    return differencesBetween(answer, JSON.parse(JSON.stringify(runOperation(request))))
  } catch (error) {
    return [{ path: '(the request)', kind: 'throws', detail: String(error) }]
  }
}

/** The commonest kinds first, each with the first two requests that show it. */
function reportOf(kinds: Map<string, Map<string, string>>): string {
  const paragraphs = [...kinds]
    .sort(([, a], [, b]) => b.size - a.size)
    .slice(0, MOST_KINDS)
    .map(([kind, requests]) => {
      const examples = [...requests].slice(0, 2).map(([name, example]) => `\n    ${name}: ${example}`)
      return `${kind}, in ${requests.size} of the requests${examples.join('')}`
    })
  if (kinds.size > MOST_KINDS) paragraphs.push(`…and ${kinds.size - MOST_KINDS} more kinds of difference.`)
  return paragraphs.join('\n')
}

test('every request is answered as release 1.0.0 answered it', () => {
  const kinds = new Map<string, Map<string, string>>()
  const unused = new Set(CORRECTIONS)

  for (const file of RECORDINGS) {
    for (const each of recorded(file)) {
      for (const { path, kind, detail } of replay(each)) {
        const excuses = CORRECTIONS.filter(
          (correction) =>
            [correction.path].flat().some((top) => isUnder(anyPlace(path), top)) &&
            correction.when(each.request, each.answer),
        )
        for (const correction of excuses) unused.delete(correction)
        if (excuses.length > 0) continue
        const heading = `${anyPlace(path)} ${kind}`
        const requests = kinds.get(heading) ?? kinds.set(heading, new Map()).get(heading)!
        if (!requests.has(each.name)) requests.set(each.name, `${path} ${detail}`)
      }
    }
  }

  if (kinds.size > 0) {
    const lookUp = `To see one: gzip -dc ${RECORDINGS.map((file) => `tests/fixtures/v1/${file}`).join(' ')} | grep -F '"NAME"'`
    expect.fail(`Answers differ from the release’s.\n${reportOf(kinds)}\n${lookUp}`)
  }
  expect(
    [...unused].map(({ why }) => why),
    'corrections that excuse nothing',
  ).toEqual([])
})
