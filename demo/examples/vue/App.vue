<script setup lang="ts">
import { ref } from 'vue';
import 'spam-sweeper';
import 'spam-sweeper/vue';

const size = ref(6);
const moves = ref(0);
const status = ref('ready');
</script>

<template>
  <spam-sweeper
    :size="size"
    mines="4"
    seed="example"
    :strings="{ new: 'Again' }"
    @sweeper-move="
      moves++;
      status = $event.detail.state.status;
    "
  ></spam-sweeper>
  <p>
    <output>{{ moves }} moves, {{ status }}</output>
    <button type="button" @click="size += 2">Larger</button>
  </p>
</template>
