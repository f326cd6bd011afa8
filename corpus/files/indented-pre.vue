<template>
  <pre class="poem">
    Vue 2 removes the block's indent
      from these lines; Vue 3 keeps it.
  </pre>
</template>

<i18n>
{ "en": { "title": "A <b>custom</b> block" } }
</i18n>
