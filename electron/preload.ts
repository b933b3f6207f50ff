import { contextBridge, ipcRenderer } from 'electron'
import { NOTICE_CHANNEL, REQUEST_CHANNEL, type Bridge } from '@shared/host/bridge'

const bridge: Bridge = {
  ask: (name, ...args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, ...args),
  listen: (listener) => void ipcRenderer.on(NOTICE_CHANNEL, (_, notice) => listener(notice)),
}

contextBridge.exposeInMainWorld('trailmark', bridge)

// Wakes the storage while the page's scripts are still loading.
void indexedDB.databases().catch(() => {})
