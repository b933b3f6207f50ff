<script setup lang="ts">
import { useRecords } from '@/storage/records'
import TabBar from '@/ui/TabBar.vue'
import { Menu, Redo2, Undo2 } from '@lucide/vue'
import { defineAsyncComponent, nextTick, onMounted, useId, useTemplateRef, watch, watchEffect } from 'vue'
import { useCheckPanel } from '../checks/panel'
import { useNavigation } from '../navigation/navigation'
import { describe, redo, undo } from '../navigation/undoing'
import SaveStatus from './SaveStatus.vue'

const props = defineProps<{
  title: string
  subtitle?: string
  portrait?: string
  tabs?: readonly string[]
  /** The tab that now answers to each former name. */
  formerTabs?: Record<string, string>
  /** It has no side panel of its own, and uses the room. */
  wide?: boolean
  asideLabel?: string
}>()
const tab = defineModel<string>('tab')

const CheckPanel = defineAsyncComponent(() => import('../checks/CheckPanel.vue'))
const [records, navigation, panel] = [useRecords(), useNavigation(), useCheckPanel()]
const [heading, main] = [useTemplateRef('heading'), useTemplateRef('main')]
const paneId = useId()

watchEffect(() => (document.title = props.title === 'Trailmark' ? props.title : `${props.title} – Trailmark`))
watch(tab, () => main.value?.scrollTo(0, 0))

watchEffect(() => (navigation.tab = tab.value))
watch(
  () => navigation.askedTab,
  async (asked) => {
    if (!asked) return
    const named = props.tabs?.find((each) => each === asked || each === props.formerTabs?.[asked])
    if (named) tab.value = named
    await nextTick()
    navigation.askedTab = undefined
  },
  { immediate: true },
)

// The keyboard carries on from the new screen, unless the user is already busy elsewhere.
onMounted(() => {
  if (!document.activeElement?.closest('dialog, input, aside')) heading.value?.focus()
})
</script>

<template>
  <div class="screen">
    <main ref="main" :class="{ wide }">
      <header>
        <img v-if="portrait" :src="portrait" alt="" />
        <button
          class="button quiet menu"
          aria-label="Menu"
          :aria-expanded="navigation.drawerOpen"
          @click="navigation.drawerOpen = !navigation.drawerOpen"
        >
          <Menu />
        </button>
        <h1 ref="heading" tabindex="-1">{{ title }}</h1>
        <div class="row actions">
          <SaveStatus />
          <span class="nowrap">
            <button
              class="button quiet"
              aria-label="Undo"
              data-repeats
              data-backs-out
              :title="`Undo: ${describe(records.toUndo) ?? 'nothing yet'}`"
              :disabled="!records.undoLabel"
              @click="undo"
            >
              <Undo2 />
            </button>
            <button
              class="button quiet"
              aria-label="Redo"
              data-repeats
              data-backs-out
              :title="`Redo: ${describe(records.toRedo) ?? 'nothing'}`"
              :disabled="!records.redoLabel"
              @click="redo"
            >
              <Redo2 />
            </button>
          </span>
          <slot name="actions" />
        </div>
        <p v-if="subtitle" class="muted">{{ subtitle }}</p>
      </header>
      <TabBar v-if="tabs" v-model="tab" :tabs :panel-id="paneId" />
      <div :id="paneId" class="pane" :role="tabs && 'tabpanel'" :aria-label="tabs && tab"><slot /></div>
    </main>
    <aside v-if="panel.task" class="check" aria-label="Check">
      <CheckPanel :key="panel.opened" :task="panel.task" />
    </aside>
    <aside v-else-if="$slots.aside" class="idle" :aria-label="asideLabel" tabindex="0">
      <slot name="aside" />
    </aside>
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex: 1;
  min-height: 0;
}
main {
  position: relative;
  flex: 1;
  min-width: 0;
  padding: 20px 28px 72px;
  overflow-y: auto;
  scrollbar-gutter: stable;
  /* What takes the focus is never left under a notice or a sticky row. */
  scroll-padding-block: 48px 72px;
}
main > * {
  max-width: 1100px;
  margin-inline: auto;
}
main.wide > * {
  max-width: 1320px;
}
main.wide {
  padding-top: 14px;
}
main:has([data-fills-screen]) {
  padding-bottom: 0;
}
header:has(> img) {
  position: relative;
  padding-left: 68px;
}
header > img {
  position: absolute;
  top: 1px;
  left: 0;
  width: 56px;
  height: 56px;
  border-radius: 50%;
  object-fit: cover;
}
.wide header {
  margin-bottom: 4px;
}
.pane:has([data-fills-screen]) {
  gap: 8px;
  margin-top: 12px;
}
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 12px;
  margin-bottom: 12px;
}
header > p {
  flex-basis: 100%;
}
h1 {
  flex: 1 1 240px;
  min-width: 0;
}
.nowrap {
  display: inline-flex;
}
.pane {
  display: flex;
  flex-direction: column;
  gap: 20px;
  margin-top: 16px;
  container: pane / inline-size;
}
aside {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 12px;
  width: 340px;
  padding: 20px 20px 28px;
  border-left: 1px solid var(--rule);
  background: var(--card);
  overflow-y: auto;
  outline-offset: -2px;
}
aside > :deep(*) {
  flex-shrink: 0;
}
.menu {
  display: none;
}
@media (width < 1240px) {
  main {
    padding-inline: 16px;
  }
  aside {
    width: 300px;
    padding-inline: 14px;
  }
  aside.idle {
    display: none;
  }
}
@media (width < 900px) {
  .menu {
    display: inline-flex;
  }
}
@media (width < 760px) {
  .screen:has(.check) main {
    display: none;
  }
  aside.check {
    width: 100%;
    border: 0;
  }
}
</style>
