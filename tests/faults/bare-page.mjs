// An empty page at the app's own address, to reach a profile's database without any of the app's code.
import { app, BrowserWindow, protocol } from 'electron'

protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges: { standard: true, secure: true } }])
app.whenReady().then(() => {
  protocol.handle('app', () => new Response('', { headers: { 'content-type': 'text/html' } }))
  new BrowserWindow().loadURL('app://trailmark/')
})
