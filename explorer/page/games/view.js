// Games: to play against the engine, or to look at.
import { mountFaces } from '../shell/faces.js';
import { mountPlay } from './play.js';
import { FIRST_POSITION } from './positions.js';
import { mountStudy } from './study.js';

/** @type {import('../views.js').Mount} */
export function mount(root) {
  root.className = 'page';
  return mountFaces(root, [
    { title: 'Play', start: { play: FIRST_POSITION }, ...mountPlay() },
    { title: 'Graph and thermograph', start: { g: '{4 | 2 || 0 | -3}' }, ...mountStudy() },
  ]);
}
