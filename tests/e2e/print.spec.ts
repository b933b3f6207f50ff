import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PDFDocument, PDFName } from '@cantoo/pdf-lib'
import { itemFrom } from '../support/characters'
import { expect, pdfText, test } from './support'
import { importFile } from './support/characters'
import { button, exportAs } from './support/steps'

const file = { format: 'trailmark/character', version: 1 }
const kit = (system, ...ids) => ids.map((id) => ({ ...itemFrom(id, system), worn: id.includes('leather') }))

const thief = {
  ...file,
  system: 'adnd2e',
  name: 'Ilythra Dawnmere',
  player: 'Sam',
  portrait: `data:image/png;base64,${readFileSync('build/icon.png', 'base64')}`,
  race: 'elf',
  alignment: 'chaotic-good',
  languages: ['Common', 'Elvish'],
  classes: [
    { id: 'mage', level: 4 },
    { id: 'thief', level: 5 },
  ],
  // prettier-ignore
  abilities: { stamina: 12, muscle: 11, aim: 17, balance: 16, health: 12, fitness: 12, reason: 16, knowledge: 16, intuition: 13, willpower: 11, leadership: 10, appearance: 14 },
  proficiencies: [
    ...['alertness', 'swimming', 'deep-diving', 'rope-use', 'set-snares', 'fire-building', 'camouflage'].map(
      (id) => ({ id }),
    ),
    { id: 'survival', specialty: 'woodland', extraSlots: 1 },
  ],
  weaponProficiencies: [{ id: 'dagger' }, { id: 'short-bow' }],
  classSkills: [{ class: 'thief', id: 'open-locks', points: 40 }],
  spells: [
    { name: 'Sleep', class: 'mage', level: 1, prepared: 2, cast: 1 },
    { name: 'Invisibility', class: 'mage', level: 2, prepared: 1 },
  ],
  gear: [
    ...kit('adnd2e', 'dagger', 'short-bow', 'flight-arrow', 'leather', 'backpack', 'silk-rope', 'wineskin'),
    { name: 'Hide cloak', weight: 3, secret: { quality: 'flawed', note: 'Rotten stitching' } },
  ],
  coins: { gp: 42, sp: 7 },
  adjustments: [{ on: 'ac', amount: -1, reason: 'Ring of protection' }],
  notes: 'Owes the ferryman a favour.',
  gmNotes: 'Her brother is the traitor.',
}

const ranger = {
  ...file,
  system: 'd20',
  name: 'Korrin Vale',
  race: 'human',
  classes: [{ id: 'ranger', level: 6 }],
  abilities: { strength: 14, dexterity: 16, constitution: 13, intelligence: 10, wisdom: 14, charisma: 8 },
  skills: [
    ...['hide', 'listen', 'move-silently', 'search', 'spot'].map((id) => ({ id, ranks: 7 })),
    { id: 'knowledge', specialty: 'nature', ranks: 5 },
    { id: 'survival', ranks: 10 },
    { id: 'tumble', ranks: 5 },
  ],
  feats: [{ id: 'self-sufficient' }, { id: 'rapid-shot', name: 'Rapid Shot' }],
  gear: kit('d20', 'long-sword', 'long-bow', 'arrow', 'studded-leather', 'bedroll'),
  waivers: [{ problem: 'too-many-ranks:survival', note: 'Raised by wolves' }],
}

/** Prints through the command line, and gives the text of each page with its spacing evened out. */
function printed(folder, content, ...options) {
  const [json, pdf] = [join(folder, 'in.json'), join(folder, 'out.pdf')]
  writeFileSync(json, JSON.stringify(content))
  execFileSync(process.execPath, ['out/main/trailmark.cjs', 'export', json, '--pdf', pdf, ...options])
  const pages = pdfText(pdf)
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/[ \t]+/g, ' '))
  return { pdf, pages, text: pages.join('\n') }
}

test('a 2e character takes two pages, with finished numbers and no secret', ({ folder }) => {
  const { pdf, pages, text } = printed(folder, thief)
  expect(pages).toHaveLength(2)
  // Reason 16 and an extra slot.
  expect(pages[0]).toMatch(/Survival \(woodland\) 17 3 Find food and water/)
  for (const part of ['Thief skills', 'Sleep', 'Silk', 'Ring of protection', '8 rounds', 'Owes the ferryman'])
    expect(text.toLowerCase()).toContain(part.toLowerCase())
  expect(pages[1]).toMatch(/Ilythra Dawnmere Trailmark · page 2 of 2/)
  expect(text).not.toMatch(/traitor|Rotten|Flawed|GM only|GM’s/)
  expect(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' })).toContain('(A4)')
  expect(execFileSync('pdfimages', ['-list', pdf], { encoding: 'utf8' })).toMatch(/^ +1 +0 image/m)
  expect(execFileSync('pdffonts', [pdf], { encoding: 'utf8' })).not.toContain('Type 3')
})

test('a secret flaw cannot be told from sound work', ({ folder }) => {
  const [armor, spear] = kit('adnd2e', 'leather', 'spear')
  const copies = [true, false].map((flawed) => {
    const gear = [
      { ...armor, quality: 'sound', ...(flawed && { secret: { quality: 'flawed', ac: 10 } }) },
      { ...spear, ...(flawed && { secret: { quality: 'breaks-on-use' } }) },
    ]
    const { pdf, text } = printed(folder, { ...thief, id: 'ilythra', gear })
    execFileSync('pdfdetach', ['-save', '1', '-o', join(folder, 'attached.json'), pdf])
    return { text, attached: readFileSync(join(folder, 'attached.json'), 'utf8') }
  })
  expect(copies[0].text).toContain('Spear')
  expect(copies[0]).toEqual(copies[1])
})

test('the GM’s copy marks its secrets, on Letter paper', ({ folder }) => {
  const { pdf, pages, text } = printed(folder, thief, '--gm', '--paper', 'letter')
  expect(text).toMatch(/GM’s notes: not for players\s+Her brother is the traitor/)
  expect(text).toContain('GM only: Flawed · Rotten stitching')
  for (const page of pages) expect(page).toContain('GM’s copy')
  expect(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' })).toContain('(letter)')
})

test('a d20 character takes two pages, with its waivers and problems', ({ folder }) => {
  const { pages, text } = printed(folder, ranger)
  expect(pages).toHaveLength(2)
  // 10 ranks, Wisdom and Self-Sufficient.
  expect(pages[0]).toMatch(/Survival \+14 10 Wis/)
  expect(pages[0]).toMatch(/Longbow 20 shots \+9\/\+4 1d8 ×3 100 ft/)
  for (const part of ['Rapid Shot', 'Raised by wolves', 'Tumble has 5 ranks']) expect(text).toContain(part)
})

test('long lists and notes run on whole, under repeated headers', ({ folder }) => {
  const gear = Array.from({ length: 160 }, (_, n) => ({
    name: `begins${n}`,
    note: `a note that is long enough to take a second line, and ends${n}`,
  }))
  const words = Array.from({ length: 2500 }, (_, n) => `word${n}`)
  const { pages, text } = printed(folder, {
    ...ranger,
    gear,
    notes: `${words.join(' ')}\n${'Ж'.repeat(600)}`,
  })
  expect(text.match(/word\d+/g)).toEqual(words)
  expect(text.match(/Ж/g)).toHaveLength(600)
  const numbers = (page, end) => [...page.matchAll(new RegExp(`${end}(\\d+)`, 'g'))].map(([, n]) => n).sort()
  const withGear = pages.filter((page) => page.includes('begins'))
  expect(withGear.flatMap((page) => numbers(page, 'begins'))).toHaveLength(160)
  expect(withGear.length).toBeGreaterThan(1)
  for (const page of withGear) {
    expect(page).toContain('Item No. Pounds')
    expect(numbers(page, 'ends')).toEqual(numbers(page, 'begins'))
  }
})

test('a party prints its grid, then each sheet under its own name, in any script', ({ folder }) => {
  const names = ['Ἀταλάντη', 'Людмила Żółć', '山田 花子', '<b>Bold</b> "; } \\ </style>']
  const characters = names.map((name) => ({ ...thief, name }))
  const party = {
    format: 'trailmark/party',
    version: 1,
    name: 'The Ashwood Company',
    characters,
    gmNotes: 'An ambush waits.',
  }
  const { pages, text } = printed(folder, party)
  expect(pages).toHaveLength(1 + 2 * names.length)
  expect(pages[0]).toMatch(/Survival \(woodland\) 17 17 17 17/)
  const squeezed = (words) => words.normalize('NFKC').replace(/\s/g, '')
  names.forEach((name, index) => {
    expect(squeezed(pages[1 + 2 * index]).startsWith(squeezed(name)), name).toBe(true)
    expect(squeezed(pages[2 + 2 * index])).toContain(squeezed(`${name} Trailmark · page`))
  })
  expect(text).not.toMatch(/ambush|traitor/)
})

for (const size of [12, 25])
  test(`${size} members still share one page of grid`, ({ folder }) => {
    const characters = Array.from({ length: size }, (_, n) => ({ ...ranger, name: `Scout${n} of the March` }))
    const { pages } = printed(folder, { format: 'trailmark/party', version: 1, name: 'The Host', characters })
    expect(pages).toHaveLength(1 + 2 * size)
    for (let n = 0; n < size; n++) expect(pages[0]).toContain(`Scout${n}`)
  })

test('a party printed in parts is one PDF: numbered, tagged, bookmarked and importable', async ({
  folder,
}) => {
  // These read as PDF syntax.
  const names = Array.from({ length: 34 }, (_, n) => `Unit ${n} 0 R (node) \\ stream`)
  const characters = names.map((name) => ({ ...thief, name }))
  const { pdf, pages } = printed(folder, {
    format: 'trailmark/party',
    version: 1,
    name: 'The Host',
    characters,
  })
  expect(pages).toHaveLength(69)
  for (const [index, page] of pages.entries())
    expect(page.match(/Trailmark · page.*/g)).toEqual([`Trailmark · page ${index + 1} of 69`])
  names.forEach((name, index) => expect(pages[2 + 2 * index]).toContain(name))

  const output = (command, ...args) => execFileSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
  expect(output('pdfimages', '-list', pdf).match(/^ +\d+ +\d+ image/gm)).toHaveLength(34)
  expect(output('pdfinfo', '-struct', pdf).match(/^ *H1\b/gm)).toHaveLength(35)

  const { catalog } = await PDFDocument.load(readFileSync(pdf), { throwOnInvalidObject: true })
  const at = (dict, key) => dict.lookup(PDFName.of(key))
  const bookmarks = []
  for (let each = at(at(catalog, 'Outlines'), 'First'); each; each = at(each, 'Next'))
    bookmarks.push(at(each, 'Title').decodeText())
  expect(bookmarks).toEqual(['The Host', ...names].map((name) => expect.stringContaining(name)))

  const read = JSON.parse(output(process.execPath, 'out/main/trailmark.cjs', 'convert', pdf))
  expect(read.characters.map(({ name }) => name)).toEqual(names)
})

test('a party too large to print is refused', ({ folder }) => {
  const characters = Array.from({ length: 501 }, () => ranger)
  expect(() =>
    printed(folder, { format: 'trailmark/party', version: 1, name: 'The Horde', characters }),
  ).toThrow('A party of 501 is too large to print: the limit is 500 members.')
})

test('the window shows a long PDF’s progress', async ({ app }) => {
  const { page } = app
  const characters = Array.from({ length: 30 }, (_, n) => ({ ...ranger, name: `Scout ${n}` }))
  const path = join(app.folder, 'party.json')
  writeFileSync(path, JSON.stringify({ format: 'trailmark/party', version: 1, name: 'The Host', characters }))
  await importFile(app, path)
  await page.getByRole('button', { name: 'Export', exact: true }).click()
  const pdf = await app.save('party.pdf', async () => {
    await page.getByRole('button', { name: 'Save', exact: true }).click()
    await page.waitForFunction(() => Number(document.querySelector('[role="progressbar"]')?.ariaValueNow) > 0)
  })
  expect(pdfText(pdf)).toContain('page 61 of 61')
})

test('a PDF that is cancelled while it prints does not spoil the next', async ({ app }) => {
  const { page, electron } = app
  const characters = Array.from({ length: 20 }, (_, n) => ({ ...ranger, name: `Scout ${n}` }))
  const path = join(app.folder, 'party.json')
  writeFileSync(path, JSON.stringify({ format: 'trailmark/party', version: 1, name: 'The Host', characters }))
  await importFile(app, path)
  await electron.evaluate(({ app, BrowserWindow }) => {
    const [main] = BrowserWindow.getAllWindows()
    app.once('web-contents-created', (_, hidden) => {
      const print = hidden.printToPDF.bind(hidden)
      hidden.printToPDF = (options) => {
        void main.webContents.executeJavaScript(
          `document.querySelector('dialog[open]').dispatchEvent(new Event('cancel'))`,
        )
        return print(options)
      }
    })
  })
  const cancelled = join(app.folder, 'cancelled.pdf')
  await app.answerSave(cancelled)
  await button(page, 'Export').click()
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog')).toBeHidden({ timeout: 60_000 })

  expect(pdfText(await exportAs(app, 'PDF', 'party.pdf'))).toContain('page 41 of 41')
  expect(existsSync(cancelled)).toBe(false)
  await expect.poll(() => electron.windows().length).toBe(1)
})
