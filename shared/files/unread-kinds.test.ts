import { PDFDocument } from '@cantoo/pdf-lib'
import { read, refusalOf } from '@tests/support/files'
import { zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { readFile } from './read-file'

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
)
const zipOf = (part) => zipSync({ [part]: new Uint8Array(1) })

it.each([
  ['an XML file', Buffer.from('\uFEFF<?xml version="1.0"?>\n<character><name>Pip, Thief</name></character>')],
  ['an XML file', Buffer.from('<root version="4">\n<character/></root>')],
  ['a web page', Buffer.from('<!DOCTYPE html><table><tr><td>Name</td></tr></table>')],
  ['a rich text document', Buffer.from('{\\rtf1 Pip}')],
  ['a PCGen party', Buffer.from('VERSION:6.08.00\nPip.pcg,Ann.pcg')],
  [
    'a Foundry VTT actor',
    Buffer.from(JSON.stringify({ name: 'Pip', type: 'character', system: {}, items: [] })),
  ],
  ['a Foundry VTT actor', Buffer.from(JSON.stringify({ name: 'Pip', type: 'npc', data: {}, items: [] }))],
  ['a picture', PIXEL],
  ['an older Office file', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a Word document', zipOf('word/document.xml')],
  ['an OpenDocument file', zipOf('content.xml')],
  ['a Hero Lab portfolio', zipOf('herolab/lead1.xml')],
  ['a zip archive', zipOf('Pip.pcg')],
])('names %s', async (kind, bytes) => {
  expect(await refusalOf(readFile('a.bin', bytes))).toContain(`a.bin: It is ${kind}`)
})

it('tells a scanned PDF from one with letters', async () => {
  const pdf = await PDFDocument.create()
  const page = pdf.addPage()
  page.drawImage(await pdf.embedPng(PIXEL))
  expect(await refusalOf(readFile('a.pdf', await pdf.save()))).toContain('It is a scanned PDF')
  page.drawText('Pip')
  expect(await refusalOf(readFile('a.pdf', await pdf.save()))).toContain('carries no Trailmark data')
})

it('still reads a spreadsheet whose title is in angle brackets', async () => {
  expect((await read('<Company>\nName,Class\nPip,Thief')).characters[0].name).toBe('Pip')
})
