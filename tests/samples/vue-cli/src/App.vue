<template>
  <div class="desk">
    <nav>
      <router-link to="/berths" tag="button" class="to-berths">{{ $t('berths') }}</router-link>
      <router-link to="/tides" class="to-tides">{{ $t('tides') }}</router-link>
      <button class="language" @click="$i18n.locale = $i18n.locale === 'en' ? 'nl' : 'en'">{{ $i18n.locale }}</button>
    </nav>
    <keep-alive include="BerthList">
      <router-view />
    </keep-alive>
    <notice-board />
    <footer>{{ $t('contact') }}</footer>
  </div>
</template>

<script>
import NoticeBoard from './components/NoticeBoard.vue';

export default {
  components: { NoticeBoard },
};
</script>
