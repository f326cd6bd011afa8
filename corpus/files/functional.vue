<template functional>
  <span class="badge" :class="[data.staticClass, `badge--${props.tone}`]" v-on="listeners"><slot /></span>
</template>
