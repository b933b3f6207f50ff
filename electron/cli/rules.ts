import type { Readable, Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { answer, refuse, type Answer } from '@shared/core/answer'
import { LIMITS } from '@shared/core/limits'
import { runOperation } from '@shared/operations'

function requestIn(line: string): unknown {
  if (line.length > LIMITS.fileBytes) refuse('bad-input', 'The request is too long.')
  try {
    return JSON.parse(line.trim())
  } catch (error) {
    return refuse('bad-input', `The request is not JSON: ${(error as Error).message}`)
  }
}

function answerTo(line: string): Answer<unknown> {
  const request = answer(() => requestIn(line))
  return request.ok ? runOperation(request.value) : request
}

/** Not readline, which also breaks at U+2028, a character that a JSON string may hold. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = ''
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line
        line = ''
      }
      if (line.length <= LIMITS.fileBytes) line += piece
    }
  }
  yield line
}

/** One answer for each line that is not blank, as soon as that line has arrived. */
export async function answerLines(input: Readable, output: Writable): Promise<void> {
  await pipeline(async function* () {
    for await (const line of linesOf(input.setEncoding('utf8'))) {
      if (line.trim()) yield `${JSON.stringify(answerTo(line))}\n`
    }
  }, output)
}
