<script setup lang="ts">
import type { Printed } from '../paper/blocks'
import PrintedBlock from './PrintedBlock.vue'

defineProps<{ sheet: Printed }>()
</script>

<template>
  <article class="sheet">
    <div v-for="(bands, side) in sheet.sides" :key="side" class="side">
      <template v-if="side === 0">
        <header>
          <div>
            <h1>{{ sheet.name }}</h1>
            <p class="subtitle">{{ sheet.subtitle }}</p>
            <p class="details">
              <span v-for="{ name, text } in sheet.details" :key="name"
                ><b>{{ name }}</b> {{ text }}</span
              >
            </p>
          </div>
          <img v-if="sheet.portrait" :src="sheet.portrait" alt="Portrait" />
        </header>
        <div v-if="sheet.figures.length" class="key-figures">
          <div v-for="{ label, value, note } in sheet.figures" :key="label">
            <span class="label">{{ label }}</span>
            <span class="value">{{ value }}</span>
            <span class="note">{{ note }}</span>
          </div>
        </div>
      </template>
      <div v-for="(band, row) in bands" :key="row" class="band" :class="{ beside: band.length > 1 }">
        <PrintedBlock v-for="(block, column) in band" :key="column" :block />
      </div>
    </div>
    <div class="band pencil" hidden>
      <div class="title"><h2>In pencil</h2></div>
    </div>
  </article>
</template>
