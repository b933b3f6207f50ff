<script setup lang="ts">
import { ImagePlus } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { setPortrait } from '@shared/character/commands/identity'
import { notify } from '@/ui/notices'
import { useCharacter } from './context'

const LONGEST_SIDE = 400
const LARGEST_FILE_MB = 30

const { character, run } = useCharacter()
const picker = useTemplateRef('picker')

async function shrunk(file: File): Promise<string> {
  const image = await createImageBitmap(file)
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height))
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = Object.assign(canvas.getContext('2d')!, { fillStyle: 'white', imageSmoothingQuality: 'high' })
  pen.fillRect(0, 0, width, height)
  pen.drawImage(image, 0, 0, width, height)
  return canvas.toDataURL('image/jpeg', 0.85)
}

async function use(file: File | undefined) {
  if (!file) return
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    return notify(`${file.name} is over ${LARGEST_FILE_MB} MB, the most for a portrait.`, { tone: 'bad' })
  const portrait = await shrunk(file).catch(() =>
    notify(`${file.name} is not a picture that can be read. Use PNG, JPEG or WebP.`, { tone: 'bad' }),
  )
  if (portrait) run(setPortrait(portrait))
  picker.value!.value = ''
}
</script>

<template>
  <div class="portrait">
    <button
      type="button"
      class="frame muted small"
      :aria-label="character.portrait ? 'Change the portrait' : 'Add a portrait'"
      @click="picker?.click()"
      @drop.prevent="use($event.dataTransfer?.files[0])"
    >
      <img v-if="character.portrait" :src="character.portrait" alt="" />
      <template v-else><ImagePlus />Portrait</template>
    </button>
    <button
      v-if="character.portrait"
      type="button"
      class="button small quiet"
      aria-label="Remove the portrait"
      @click="run(setPortrait(undefined))"
    >
      Remove
    </button>
    <input ref="picker" type="file" accept="image/*" hidden @change="use(picker?.files?.[0])" />
  </div>
</template>

<style scoped>
.portrait {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 2px;
}
.frame {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 4px;
  width: 92px;
  height: 114px;
  border: 1px dashed var(--edge);
  border-radius: 9px;
  overflow: hidden;
}
.frame:has(img) {
  border-style: solid;
}
img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
