// The yardstick: a bare Electron window of Trailmark's size, with one button and no framework.
const { app, BrowserWindow } = require('electron') // eslint-disable-line @typescript-eslint/no-require-imports

app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1360, height: 860 }).loadFile(`${__dirname}/index.html`))
