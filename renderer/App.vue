<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue'
import AppShell from './features/shell/AppShell.vue'
import { useStartUp } from './features/shell/start-up'
import { host } from './host'
import { useSetting } from './storage/settings'
import NoticeBar from './ui/NoticeBar.vue'

const StartUpTrouble = defineAsyncComponent(() => import('./features/shell/StartUpTrouble.vue'))

const { state, start } = useStartUp()
void start()

const theme = useSetting('theme')
watchEffect(() => {
  if (state.value.kind !== 'open') return
  document.documentElement.dataset.theme = theme.value
  host.setTheme(theme.value)
})
</script>

<template>
  <AppShell v-if="state.kind === 'open'" />
  <StartUpTrouble
    v-else-if="state.kind !== 'opening'"
    :trouble="state"
    @take-over="start({ takeOver: true })"
  />
  <NoticeBar />
</template>
