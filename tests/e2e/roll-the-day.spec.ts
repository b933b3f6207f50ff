// One evening in each game, from the first leg to arrival. Every die that matters is typed in.
import { kit, member } from '../support/party'
import { deskOf } from './party-desk'
import { expect, test } from './support'

/** It was stored before hardship existed, so it has no word on it. */
const partyOf = (name, characters, journey) => ({
  format: 'trailmark/party',
  version: 2,
  name,
  system: characters[0].system,
  members: characters.map(({ id }) => ({ characterId: id })),
  characters,
  journey,
})

function eveningOf(app) {
  const desk = deskOf(app)
  const { button, field, group } = desk
  const row = (name) =>
    app.page.getByRole('list', { name: 'Today’s rolls' }).getByRole('listitem', { name, exact: true })
  const evening = {
    row,
    person: (name) => app.page.getByRole('list', { name: 'How everyone is' }).getByRole('listitem', { name }),
    async type(name, faces) {
      await field(`${name}: dice`).fill(faces)
      await app.page.keyboard.press('Enter')
    },
    async setOut(legs) {
      await desk.tab('Journey')
      await button('Use hardship').click()
      await button('Plan a route').click()
      await app.page.getByLabel('Destination').fill('Karrow')
      for (const [place, [miles, terrain, way]] of legs.entries()) {
        if (place) await button('Add a leg').click()
        const leg = group(`Leg ${place + 1}`)
        await leg.getByLabel('Miles').fill(miles)
        await leg.getByLabel('Terrain').selectOption(terrain)
        await leg.getByLabel('Way').selectOption(way)
        await leg.getByLabel('Water').check()
      }
      await button('Save the route').click()
    },
    async setDegrees(byDay, byNight) {
      await field('°F by day').fill(byDay)
      await app.page.keyboard.press('Tab')
      await app.page.keyboard.type(`${byNight}\n`)
    },
    async accept() {
      await button('Roll the day').click()
      await button('Accept the day').click({ delay: 400 })
    },
    async checkNoMore() {
      await desk.tab('Encounters')
      await field(/^Each day checks/).uncheck()
    },
  }
  return { ...desk, ...evening }
}

test('2e: a hunt, a cold night, wolves, treasure, a day’s rest and arrival', async ({ app }) => {
  test.slow()
  const desk = eveningOf(app)
  const { button, field, group, row, type, person } = desk
  const gear = kit('adnd2e', 'long-bow', ['flight-arrow', 12], 'winter-clothes', 'iron-rations')
  const ann = member('Ann', 'fighter', { holds: ['hunting', 'orienteering'], gear, hitPoints: { max: 24 } })
  await desk.openFile(
    partyOf('Northward', [ann, member('Bo', 'fighter', { hitPoints: { max: 20 } })], { food: 2 }),
  )
  await desk.setOut([
    ['19.2', 'Plains', 'Highway'],
    ['12', 'Light forest', 'Trackless'],
  ])

  await test.step('day 1: the hunt, and Bo has no blanket', async () => {
    await expect(group('Food')).toContainText('9 rations')
    await desk.setDegrees('45', '30')
    await group('Hunter').getByRole('button', { name: /^Ann/ }).click()
    await type('Hunt, Ann', '1 1 1 1')
    await type('Attack the game, Ann', '19 3')
    await expect(row('Attack the game, Ann')).toContainText('4 rations')
    await type('Encounters by day', '10 10')
    await type('Encounters by night', '10 10 10')
    await type('The cold by night, Bo', '18 6')
    await field('The cold by night, Bo: damage').fill('3')
    await type('The cold by night, Bo', '18 4')
    await expect(field('The cold by night, Bo: damage')).toHaveValue('4')
    await field('The cold by night, Bo: damage').fill('5')
    await desk.restart('Northward')
    await expect(group('Harm, if you accept')).toContainText('Bo: 5 damage')
    await expect(person('Bo').getByRole('textbox')).toHaveValue('20')
    await desk.accept()
    await expect(desk.latest()).toContainText('Bo: 5 damage, fatigued, from the cold')
    await expect(person('Bo')).toContainText('Fatigued')
    // Eight of the ten hours, at 24 miles a day.
    await desk.expectTime('12 miles to Karrow')
    await expect(group('Food')).toContainText('11 rations')

    await button('Undo').click()
    await expect(person('Bo').getByRole('textbox')).toHaveValue('20')
    await button('Redo').click()
    await expect(person('Bo').getByRole('textbox')).toHaveValue('15')
  })

  await test.step('day 2: a wolf, its treasure, and the rest of the day in camp', async () => {
    await desk.setDegrees('60', '45')
    await group('Hunter').getByRole('button', { name: /^Ann/ }).click()
    await field('Stay in camp').check()
    await desk.tab('Encounters')
    await button('Write a table').click()
    const lines = app.page.getByRole('dialog').getByLabel('Lines')
    await lines.fill('1-3 1 wolf, hp 4, XP 120\n5-6 1 boar')
    await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('Line 2: It starts at 5')
    await lines.fill('1-4 1 wolf, hp 4, XP 120\n5-6 1 boar')
    await button('Save the table').click()

    await desk.tab('Journey')
    await type('Encounters by day', '1')
    await type('What they meet', '2')
    await desk.accept()
    await desk.expectTime('Day 2, 09:00')
    await field('Wolf’s target').selectOption('Ann')
    await field('Real dice for the next roll').fill('20 2')
    await button('Wolf attacks').click()
    await expect(field('Ann’s hit points')).toHaveValue('21')
    await button('Ann attacks').click()
    for (const face of ['19', '5']) {
      await desk.check().getByLabel('or type yours').fill(face)
      await app.page.keyboard.press('Enter')
    }
    await button('Close the check').click()
    await expect(app.page.getByRole('row', { name: 'Wolf' })).toContainText('Down')
    await button('End the encounter, and share 120 XP').click()
    await expect(desk.latest()).toContainText('60 XP each to Ann and Bo')
    await desk.checkNoMore()

    await desk.tab('Packs and purse')
    await group('Coins in the purse').getByLabel('Gold').fill('25')
    await button('Split among those present').click()
    await expect(desk.latest()).toContainText('12 gp each to Ann and Bo. 1 gp left over.')
    await field('Treasure or gear').fill('Bedroll')
    await button('Add to the stash').click()
    await field('Give Bedroll to').selectOption('Bo')
    await expect(desk.latest()).toContainText('From the stash to Bo: Bedroll')

    await desk.tab('Journey')
    await desk.accept()
    await expect(desk.latest()).toContainText('Bo healed 3')
    await expect(person('Bo')).not.toContainText('Fatigued')
  })

  await test.step('day 3: after a restart, the last 12 miles', async () => {
    await desk.restart('Northward')
    await field('Stay in camp').uncheck()
    await expect(app.page.getByRole('status', { name: 'Forecast: As they are' })).toContainText('Day 3', {
      timeout: 60_000,
    })
    await button('Travel on').click()
    await expect(row('The march')).toContainText('The party arrives at Karrow')
    await button('Accept the day').click()
    await desk.expectTime('At Karrow')
    await button('Player view').click()
    await expect(person('Bo')).toContainText('19')
    await expect(app.page.getByRole('dialog')).not.toContainText('boar')
  })
})

test('d20: foraging, a cold night, a fight, treasure, a healer and arrival', async ({ app }) => {
  test.slow()
  const { page } = app
  const desk = eveningOf(app)
  const { button, field, group, row, type, person } = desk
  const kae = member('Kae', 'guide', {
    gear: kit('d20', 'cold-weather-outfit', ['trail-rations', 4]),
    hitPoints: { max: 30 },
  })
  const bo = member('Bo', 'guide', { skills: [{ id: 'heal', ranks: 3 }], hitPoints: { max: 30 } })
  await desk.openFile(partyOf('Southward', [kae, bo], {}))
  await desk.setOut([
    ['16', 'Plains', 'Highway'],
    ['32', 'Light forest', 'Trail'],
  ])
  await desk.checkNoMore()

  await test.step('day 1: Kae forages on her own sheet, and the night is bitter', async () => {
    await page.getByRole('navigation').getByRole('button', { name: /^Kae/ }).click()
    await page.getByRole('tab', { name: 'Log' }).waitFor()
    await page.keyboard.press('Control+k')
    await page.getByRole('dialog').getByRole('combobox').fill('find food and water')
    await page.keyboard.press('Enter')
    await desk.check().getByLabel('or type yours').fill('6')
    await page.keyboard.press('Enter')
    await desk.openParty('Southward')
    await expect(row('Find food and water, Kae')).toContainText('3 rations')

    await desk.setDegrees('45', '15')
    await type('Face the weather, Kae', '1')
    // Fortitude +5: 15 passes DC 15 to 20, and fails the last two.
    await type('The cold by night, Bo', '15 15 15 15 15 15 15 4 15 3')
    // A double click rolls the day, and does not accept it unseen.
    await button('Roll the day').dblclick({ delay: 60 })
    await expect(row('The cold by night, Bo')).toContainText('7 nonlethal')
    await desk.expectTime('Day 1,')
    await button('Accept the day').click()
    await expect(person('Bo')).toContainText('7 nonlethal')
    // Foraging halves 32 miles.
    await desk.expectTime('32 miles to Karrow')
    await expect(group('Food')).toContainText('5 rations')
  })

  await test.step('day 2: bandits, their purse, and Bo tends Kae on the way in', async () => {
    await desk.tab('Encounters')
    await field('Foes').fill('2 Bandit, AC 12, hp 5, XP 100')
    await button('Start').click()
    await button('Roll initiative').click()
    for (const [who, change] of [
      ['Kae', '-10'],
      ['Bandit 1', '-5'],
    ]) {
      await field(`${who}’s hit points`).fill(change)
      await page.keyboard.press('Enter')
    }
    await field('Real dice for the next roll').fill('10 10')
    await button('Morale').click()
    await button('End the encounter, and share 200 XP').click()

    await desk.tab('Packs and purse')
    await group('Coins in the purse').getByLabel('Silver').fill('40')
    await button('Split among those present').click()
    await field('Item').selectOption('Trail rations, one day × 4')
    await field('How many of them').fill('1')
    await button('Give the item').click()
    await expect(group('Food')).toContainText('Kae 3, Bo 1')

    await desk.tab('Journey')
    await desk.setDegrees('60', '45')
    await type('Tend the hurt, Bo', '15')
    await desk.accept()
    await desk.expectTime('At Karrow')
    await expect(person('Kae').getByRole('textbox')).toHaveValue('26')
    await expect(person('Bo')).not.toContainText('nonlethal')
  })

  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill('200d6')
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('must roll 1 to 100 dice')
  await page.getByRole('dialog').getByRole('combobox').fill('2d6+1')
  await page.keyboard.press('Enter')
  const told = page.getByRole('status', { name: 'Notices' })
  await expect(told).toContainText('2d6+1 =')
  const [total, first, second] = /= (\d+)\. Rolled (\d), (\d)/
    .exec(await told.textContent())
    .slice(1)
    .map(Number)
  expect(total).toBe(first + second + 1)

  await page.getByRole('navigation').getByRole('button', { name: /^Bo/ }).click()
  await desk.tab('Log')
  await expect(page.getByRole('main')).toContainText('100 XP.')
})
