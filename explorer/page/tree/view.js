// The tree of numbers: to walk in, or to build day by day.
import { mountFaces } from '../shell/faces.js';
import { mountDays } from './days.js';
import { mountWalk } from './walk.js';

/** @type {import('../views.js').Mount} */
export const mount = (root) =>
  mountFaces(root, [
    { title: 'Walk', start: { x: '0' }, ...mountWalk() },
    { title: 'Day by day', start: { day: '3' }, ...mountDays() },
  ]);
