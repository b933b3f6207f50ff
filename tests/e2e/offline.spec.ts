import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, exportAs, addSampleCharacter, showTab } from './support/steps'
import { expect, test } from './support'
import { importFile } from './support/characters'

test('a full journey through the app makes no network request', async ({ newApp }) => {
  const app = newApp()
  const logPath = join(app.folder, 'net-log.json')
  const page = await app.launch(`--log-net-log=${logPath}`)
  // Chromium's log holds what every process sends. These two also see what the app's own guards would block.
  const attempted = []
  page.on('request', (request) => /^(app|data|blob):/.test(request.url()) || attempted.push(request.url()))
  page.on('websocket', (socket) => attempted.push(socket.url()))

  await addSampleCharacter(page)
  await showTab(page, 'Notes')
  await page.getByRole('textbox', { name: 'Notes', exact: true }).pressSequentially('A mispelt wurd')
  await showTab(page, 'Proficiencies')
  await button(page, 'Roll Hunting').click()
  await button(page, 'Roll it all').click()
  await exportAs(app, 'PDF', 'sheet.pdf')
  await importFile(app, 'tests/fixtures/imports/roster.csv')
  for (const place of ['Rules', 'House rules', 'Backups', 'Trailmark']) await button(page, place).click()
  await button(page, /^Sample MIDNIGHT party/).click()
  await showTab(page, 'Journey')
  await button(page, 'End the day').click()
  await exportAs(app, 'Full copy (JSON)', 'party.json')

  await app.quit()
  const { events } = JSON.parse(readFileSync(logPath, 'utf8'))
  const addresses = events
    .flatMap(({ params = {} }) => [params.url, params.host, params.address])
    .filter(Boolean)
  expect(events.length, 'the log was kept').toBeGreaterThan(0)
  expect(addresses).toEqual([])
  expect(attempted).toEqual([])
})
