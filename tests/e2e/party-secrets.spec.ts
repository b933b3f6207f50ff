import { readFileSync } from 'node:fs'
import { sampleParty } from '../../shared/party/samples'
import { deskOf } from './party-desk'
import { expect, pdfText, test } from './support'

const MARK = 'Hushhush'

/** A sample party in which everything that only the GM may read holds the mark. */
function markedParty(system) {
  let ids = 0
  const { party, characters } = sampleParty(system, () => `id-${++ids}`)
  const flawed = { name: 'Cloak', secret: { quality: 'flawed', note: `${MARK} flaw` } }
  return {
    ...party,
    hardship: false,
    encounters: { tables: [{ id: 'table', name: `${MARK} table`, text: `${MARK} foe` }] },
    gmNotes: `${MARK} plot`,
    trails: party.trails.map((trail) => ({ ...trail, name: `${MARK} trail` })),
    characters: characters.map((each) => ({
      ...each,
      gmNotes: `${MARK} past`,
      gear: [...each.gear, flawed],
    })),
  }
}

async function exported(app, format, { gm = false } = {}) {
  const { button } = deskOf(app)
  await button('Export').click()
  const dialog = app.page.getByRole('dialog')
  await dialog.getByRole('radio', { name: format, exact: true }).check()
  if (gm) await dialog.getByLabel(/^Include the GM/).check()
  const path = await app.save('export', () => button('Save', dialog).click())
  await dialog.waitFor({ state: 'hidden' })
  return format === 'PDF' ? pdfText(path) : readFileSync(path, 'utf8')
}

/** The player view and every export for players, less the ids and real times that differ on each run. */
async function whatPlayersSee(app) {
  const { button } = deskOf(app)
  await button('Player view').click()
  const view = app.page.getByRole('dialog', { name: 'Player view' })
  expect(await view.boundingBox()).toEqual(
    await app.page.evaluate(() => ({ x: 0, y: 0, width: innerWidth, height: innerHeight })),
  )
  const seen = [await app.page.locator('body').textContent(), await view.ariaSnapshot()]
  await app.page.keyboard.press('Escape')
  for (const format of ['PDF', 'Grid (CSV)', 'Journal (Markdown)', 'Copy for players (JSON)'])
    seen.push(await exported(app, format))
  return seen.map((text) => text.replace(/[0-9a-f]{8}-[0-9a-f-]{27}|"(at|seal)": ?\S+|"\d+-\w+"(?=:)/g, ''))
}

const EVENINGS = {
  async adnd2e(desk, lucky) {
    await desk.roll('Osric, Animal Lore: 15, the best', lucky ? 1 : 20)
    await expect(desk.latest()).toContainText('hidden from players')
    await desk.tab('Trails')
    await desk.roll('Brenna: Find', 1)
    await desk.roll('Brenna: Follow', lucky ? 1 : 20, { secret: true })
    await desk.roll(lucky ? 'Brenna: Follow' : 'Brenna: Search and retry', 1)
    await desk.tab('Journey')
    await desk.field('Weather').selectOption('Fog')
    await desk.roll('Keep the course', lucky ? 1 : 100)
    await desk.roll('Find food', lucky ? 1 : 20, { secret: true })
  },
  async d20(desk, lucky) {
    await desk.tab('Journey')
    for (const roll of ['Keep the course', 'Evade patrols', 'Counter-track', 'Forage', 'Blaze a trail'])
      await desk.roll(roll, lucky ? 20 : 1, { secret: true })
    await desk.tab('Trails')
    await desk.button('Roll for the pursuers').click()
    await expect(desk.latest()).toContainText('The GM makes a roll')
  },
}

for (const [system, play] of Object.entries(EVENINGS)) {
  test(`${system}: players see the same whether the secret rolls all pass or all fail`, async ({ app }) => {
    test.slow()
    const desk = deskOf(app)
    await desk.openFile(markedParty(system))
    const [seen, truth] = [[], []]
    for (const lucky of [true, false]) {
      await desk.tab('Journal')
      await desk.field('Write a note').fill(`${MARK} note`)
      await desk.field('Hide it from players').check()
      await desk.button('Add the note').click()
      await desk.tab('Roster')
      await play(desk, lucky)
      await desk.endDay('ended')
      seen.push(await whatPlayersSee(app))
      truth.push(await exported(app, 'Journal (Markdown)', { gm: true }))
      while (lucky && (await desk.latest().count())) await desk.button('Undo').click()
    }
    expect(truth[0]).toContain(`${MARK} note`)
    expect(truth[0]).not.toContain('led nowhere')
    expect(truth[1]).toContain('led nowhere')
    expect(seen[1]).toEqual(seen[0])
    for (const text of seen[0]) expect(text).not.toMatch(new RegExp(`${MARK}|flawed`))
    expect(seen[0][0]).toContain('Only the GM knows the rest.')
  })
}

test('a revealed roll reaches the player view, and its find the packs', async ({ app }) => {
  const desk = deskOf(app)
  await desk.startSample('AD&D 2e')
  await desk.tab('Journey')
  await desk.roll('Find food', 1, { secret: true })
  await expect(desk.group('Food')).toContainText('18 rations')
  await app.page.getByRole('button', { name: /^Reveal/ }).click()
  await desk.button('Player view').click()
  await expect(app.page.getByRole('dialog')).toContainText('finds just enough food')
  await expect(desk.group('Food')).toContainText('19 rations')
})
