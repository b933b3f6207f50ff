// Replays requests whose answers were recorded from release 1.0.0. The recordings are never edited or made again.
// support/released.ts says what counts as the same answer.
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { runOperation } from '@shared/operations'
import { anyPlace, CORRECTIONS, correctionsFor } from './support/corrections'
import { differencesBetween, type Difference } from './support/released'

interface Recorded {
  /** Unique in its file. */
  name: string
  request
  answer
}

const RECORDINGS = ['rules-answers.jsonl.gz', 'campaign/sheets.jsonl.gz']
const MOST_KINDS = 20

const recorded = (file: string): Recorded[] =>
  gunzipSync(readFileSync(`tests/fixtures/v1/${file}`))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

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
        const excuses = correctionsFor({ path, kind, detail }, each.request, each.answer)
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
