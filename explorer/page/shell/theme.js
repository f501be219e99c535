// Light or dark: as the system has it, until the user chooses the other.
import { button, svg } from './dom.js';

const THEME_KEY = 'onag.theme';
const system = matchMedia('(prefers-color-scheme: dark)');

const systemTheme = () => (system.matches ? 'dark' : 'light');

function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(THEME_KEY) ?? systemTheme();
}

function switchTheme() {
  const other = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
  if (other === systemTheme()) {
    localStorage.removeItem(THEME_KEY);
  } else {
    localStorage.setItem(THEME_KEY, other);
  }
  applyTheme();
}

export function themeButton() {
  applyTheme();
  system.addEventListener('change', applyTheme);
  const icon = svg(
    'svg',
    { viewBox: '0 0 20 20', class: 'icon', 'aria-hidden': 'true' },
    svg('circle', { cx: 10, cy: 10, r: 7.5 }),
    svg('path', { d: 'M10 2.5a7.5 7.5 0 0 1 0 15z', fill: 'currentColor' }),
  );
  const label = 'Switch between light and dark';
  return button(icon, switchTheme, { class: 'quiet', title: label, 'aria-label': label });
}
