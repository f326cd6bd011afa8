<template>
  <div>
    <plant-icon name="bean" />
    <router-link to="/about" class="to-about">About</router-link>
    <router-view />
  </div>
</template>
