<template>
  <main class="lost">No quay at {{ $route.path }}</main>
</template>
