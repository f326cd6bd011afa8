// Light or dark. A link's choice comes first, then the last one made in this browser, then the system's.
import { addressFields, changeAddress, onNavigation } from './address.js';
import { h } from './dom.js';

const themeKey = 'vtc-theme';

/** @type {<T>(use: (storage: Storage) => T) => T | undefined} A browser that blocks site data throws. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function themeButton() {
  const { dataset } = document.documentElement;
  const chosen = [addressFields().get('theme'), withStorage((storage) => storage.getItem(themeKey))].find(
    (theme) => theme === 'light' || theme === 'dark',
  );
  if (chosen) dataset.theme = chosen;
  // Back leads to another place, not to another theme.
  onNavigation(() => changeAddress({ theme: dataset.theme }));

  function switchTheme() {
    const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    const theme = (dataset.theme = isDark ? 'light' : 'dark');
    changeAddress({ theme });
    withStorage((storage) => storage.setItem(themeKey, theme));
  }
  const label = 'Switch between light and dark';
  return h('button', { class: 'theme', click: switchTheme, 'aria-label': label, title: label });
}
