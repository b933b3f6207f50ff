import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import './ui/base.css'
import { guardGestures } from './ui/gestures'
import { notifyFailure } from './ui/notices'

const app = createApp(App).use(createPinia())

// Nothing fails in silence.
function report(error: unknown) {
  console.error(error)
  notifyFailure(error)
}
app.config.errorHandler = report
addEventListener('unhandledrejection', ({ reason }) => notifyFailure(reason))

guardGestures()
app.mount('#app')
