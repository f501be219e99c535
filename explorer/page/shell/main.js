// The frame around the views: the menu, the banner, and the view that the address names.
import { EngineError, connect } from '../engine.js';
import { views } from '../views.js';
import { addressOf, currentAddress } from './address.js';
import { button, fill, html } from './dom.js';
import { keysButton } from './keys.js';
import { fault } from './show.js';
import { themeButton } from './theme.js';

/** @import { Mount, Show } from '../views.js' */

const CONNECTION_NEWS = {
  connected: '',
  gone: 'The server has gone. Nothing is lost: start onag-explorer again, and this page carries on.',
  refused:
    'The server has started again. Open the address that it printed, and this page carries on.',
};

const links = new Map(
  views.map(({ name, title }) => [name, html('a', { href: addressOf(name) }, title)]),
);
const banner = html('p', { class: 'banner', role: 'status' });
const trouble = html('div', { class: 'trouble' });
const main = html('main', { tabindex: -1 });

/** @type {Map<string, Promise<{root: HTMLElement, show: Show}>>} */
const mounted = new Map();
let showing = new AbortController();

/** @param {string} name */
async function mountView(name) {
  const styled = new Promise((onload) => {
    document.head.append(
      html('link', { rel: 'stylesheet', href: `/${name}/view.css`, onload, onerror: onload }),
    );
  });
  /** @type {{mount: Mount}} */
  const { mount } = await import(`../${name}/view.js`);
  await styled;
  const root = html('section', { id: name, hidden: true });
  main.append(root);
  return { root, show: mount(root) };
}

/** All are fetched at the start, so that each can still be shown after the server has gone. */
function mountViews() {
  for (const name of new Set([currentView()?.name ?? 'home', 'home', ...links.keys()])) {
    mounted.set(name, mountView(name));
  }
}

const currentView = () => views.find(({ name }) => name === currentAddress().view);

async function showAddress() {
  showing.abort();
  const { signal } = (showing = new AbortController());
  const about = currentView();
  document.title = about ? `${about.title} · onag` : 'onag';
  for (const [name, link] of links) {
    link.ariaCurrent = name === about?.name ? 'page' : null;
  }
  fill(trouble);
  const view = await mounted.get(about?.name ?? 'home');
  signal.throwIfAborted();
  if (view?.root.hidden) {
    for (const section of main.querySelectorAll(':scope > section')) {
      section.toggleAttribute('hidden', section !== view.root);
    }
    main.focus();
    main.scrollTo(0, 0);
  }
  await view?.show(currentAddress().state, signal);
}

/** The menu leads back to where a view was left. */
function markPlace() {
  links.get(currentAddress().view)?.setAttribute('href', location.hash);
}

addEventListener('unhandledrejection', (event) => {
  const { reason } = event;
  if (reason instanceof EngineError) {
    fill(trouble, fault(reason));
  }
  if (reason instanceof EngineError || reason?.name === 'AbortError') {
    event.preventDefault();
  }
});
addEventListener('hashchange', showAddress);
addEventListener('click', markPlace, { capture: true });
addEventListener('keydown', markPlace, { capture: true });

fill(
  document.body,
  html(
    'header',
    {},
    button('Skip to the content', () => main.focus(), { class: 'skip' }),
    html('a', { class: 'brand', href: '#' }, html('img', { src: '/icon.svg', alt: '' }), 'onag'),
    html('nav', { 'aria-label': 'Views' }, ...links.values()),
    html('div', { class: 'tools' }, keysButton(currentView, [...links.values()]), themeButton()),
  ),
  banner,
  trouble,
  main,
);
connect((state) => fill(banner, CONNECTION_NEWS[state]));
mountViews();
void showAddress();
