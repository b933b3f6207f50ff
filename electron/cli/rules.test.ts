import { PassThrough } from 'node:stream'
import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import characters from '@tests/fixtures/acceptance/characters.json'
import { answerLines } from './rules'

const character = { ...characters.fighter, notes: 'Ольга\u2028林' }
const request = JSON.stringify({ op: 'sheet', input: { character } })

it('answers each line with one line, however the input is cut', async () => {
  const [input, output] = [new PassThrough(), new PassThrough()]
  const answered = Promise.all([text(output), answerLines(input, output)])
  for (const byte of Buffer.from(`\ufeff${request}\r\n\n{ broken\n${request}`)) input.write(Buffer.of(byte))
  input.end()
  const [printed] = await answered
  const answers = printed.trimEnd().split('\n')
  expect(answers.map((line) => JSON.parse(line))).toMatchObject([
    { ok: true },
    { ok: false, error: { code: 'bad-input' } },
    { ok: true },
  ])
})
