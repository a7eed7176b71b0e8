// Light, dark or a theme. The script in build/head.html reads the same stored choice.
import { byId, create } from './dom.js';
import { SITE_PREFIX, stored } from './storage.js';
import { THEMES } from './themes.js';

const storedChoice = stored('look');
const themeStyle = document.head.appendChild(create('style'));

function showLook(look: string): void {
  document.documentElement.dataset.look = look;
  // Embed's preview must look as its own HTML will.
  themeStyle.textContent = THEMES[look]?.replaceAll('spam-sweeper', '$&:not(.preview)') ?? '';
  const { backgroundColor } = getComputedStyle(document.body);
  for (const meta of document.querySelectorAll('meta[name=theme-color]'))
    meta.setAttribute('content', backgroundColor);
}

export function connectLookList(): void {
  const list = byId('look') as HTMLSelectElement;
  const showChosen = (): void => {
    showLook(list.value);
  };
  const showStored = (): void => {
    const look = storedChoice.read();
    list.value = [...list.options].find(({ value }) => value === look)?.value ?? list.value;
    showChosen();
  };
  list.addEventListener('change', () => {
    storedChoice.write(list.value);
    showChosen();
  });
  addEventListener('storage', ({ key }) => {
    if (key === `${SITE_PREFIX}look`) showStored();
  });
  addEventListener('pageshow', showStored);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', showChosen);
  showStored();
}
