<script setup lang="ts">
import { useRecords } from '@/storage/records'
import { useSetting } from '@/storage/settings'
import { put } from '@/storage/tables'
import type { HouseRules } from '@shared/model/house-rules'
import ScreenLayout from '../layout/ScreenLayout.vue'
import HouseRulesEditor from '../house-rules/HouseRulesEditor.vue'

const records = useRecords()
const rules = useSetting('houseRules')

const change = (label: string, value: HouseRules) =>
  records.commit(label, [put('settings', { id: 'houseRules', value })])
</script>

<template>
  <ScreenLayout title="House rules" subtitle="These hold for characters in no party. Each party has its own.">
    <HouseRulesEditor :rules name="House rules" @change="change" />
  </ScreenLayout>
</template>
