<script setup lang="ts">
// The tools of a long list, with what is left to spend on it. They stay in sight where the window has the height.
</script>

<template>
  <div class="row spread sticky-bar"><slot /></div>
</template>

<style scoped>
@media (height > 500px) {
  .sticky-bar {
    position: sticky;
    /* Less the pane’s padding, or rows would show above it. */
    top: -20px;
    z-index: 1;
    margin-block: -6px;
    padding-block: 6px;
    background: var(--paper);
  }
  .sticky-bar + * :deep(:is(input, button)) {
    scroll-margin-top: 60px;
  }
}
</style>
