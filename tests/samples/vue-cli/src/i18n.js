import Vue from 'vue';
import VueI18n from 'vue-i18n';

Vue.use(VueI18n);

export default new VueI18n({
  locale: 'en',
  messages: {
    en: {
      berths: 'Berths',
      tides: 'Tides',
      free: 'no free berth | one free berth | {count} free berths',
      contact: 'Write to desk@kestrel.example',
    },
    nl: {
      berths: 'Ligplaatsen',
      tides: 'Getijden',
      free: 'geen vrije plaats | één vrije plaats | {count} vrije plaatsen',
      contact: 'Schrijf naar desk@kestrel.example',
    },
  },
});
