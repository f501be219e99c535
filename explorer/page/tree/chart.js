// The picture of the tree. Lines are SVG and names are HTML, both placed anew for each frame, so
// that names keep a legible size at any zoom. From one scene to the next, a number glides.
import { html, svg } from '../shell/dom.js';
import { typeset } from '../shell/show.js';
import { Camera } from './camera.js';
import { ROW, layOut } from './layout.js';
import { addressOfNumber, numberLink } from './links.js';
import { forkNamer, growTwig } from './twigs.js';

/** @import { Value } from '../engine.js' */
/** @import { Point } from './camera.js' */
/** @import { Place } from './layout.js' */
/** @import { Scene } from './survey.js' */

const GLIDE_MS = 500;
const LARGEST_NAMES = 1.35;
/** The zooms at which a chosen number may be framed. */
const FRAMING = { least: 0.8, most: 1.2 };
/** In rem. */
const GUTTER = 4.2;
const BORDER = { top: 3.2, bottom: 6.2 };
const TWIG_STEP = 0.72;

const calm = matchMedia('(prefers-reduced-motion: reduce)');
const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Elements that last from frame to frame for as long as their keys are wanted. */
class Layer {
  /** @type {Map<string, HTMLElement>} */
  #kept = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();

  /** @param {string} name */
  constructor(name) {
    this.element = html('div', { class: name });
  }

  /**
   * @param {string} key
   * @param {() => HTMLElement} make
   */
  want(key, make) {
    const element = this.#kept.get(key) ?? this.element.appendChild(make());
    this.#kept.set(key, element);
    this.#wanted.add(key);
    return element;
  }

  dropUnwanted() {
    for (const [key, element] of this.#kept) {
      if (!this.#wanted.delete(key)) {
        element.remove();
        this.#kept.delete(key);
      }
    }
  }
}

/** @type {(element: HTMLElement, at: Point, scale: number) => void} */
function stand(element, { x, y }, scale) {
  element.style.transform = `translate(${x}px, ${y}px) scale(${scale}) translate(-50%, -50%)`;
}

/** @param {Value} value */
const keyOf = (value) => value.exact ?? '';

export class Chart {
  #names = new Layer('names');
  #runs = new Layer('runs');
  #days = new Layer('days');
  #lines = Object.fromEntries(
    ['day', 'limit-day', 'twig', 'edge', 'edge leap', 'path', 'path leap'].map((name) => [
      name,
      svg('path', { class: name }),
    ]),
  );

  element = html(
    'div',
    { class: 'chart', tabindex: 0, role: 'group', 'aria-label': 'The tree of numbers' },
    svg('svg', { 'aria-hidden': 'true' }, ...Object.values(this.#lines)),
    this.#runs.element,
    this.#names.element,
    this.#days.element,
  );

  /** @type {{scene: Scene, places: Place[], rowYs: number[], widths: number[], path: Set<number>} | undefined} */
  #shown;
  /** @type {ReturnType<typeof forkNamer>} */
  #nameForks = () => [];
  /** @type {Map<string, Point>} where each number, and each day, was last drawn */
  #drawnAt = new Map();
  /** @type {{from: Map<string, Point>, since: number}} */
  #glide = { from: new Map(), since: -Infinity };
  #size = { width: 0, height: 0, rem: 16 };
  #frame = 0;

  /** @param {() => void} onMove called when the user has moved the camera */
  constructor(onMove) {
    this.camera = new Camera(this.element, () => {
      this.#redraw();
      onMove();
    });
    this.#runs.element.ariaHidden = this.#days.element.ariaHidden = 'true';
    const refit = () => {
      const viewpoint = this.element.clientWidth === this.#size.width ? this.viewpoint : undefined;
      if (this.#shown !== undefined && this.element.clientWidth > 0) {
        this.#arrange(this.#shown.scene, viewpoint);
      }
    };
    new ResizeObserver(refit).observe(this.element);
    document.fonts.addEventListener('loadingdone', refit);
  }

  /** Marks a number where it stands, if it is in the picture, until its scene comes. @param {Value} number */
  anticipate(number) {
    this.element.ariaBusy = 'true';
    for (const name of this.#names.element.children) {
      name.ariaCurrent = name.getAttribute('href') === addressOfNumber(number) ? 'true' : null;
    }
  }

  /**
   * @param {Scene} scene
   * @param {number[] | undefined} viewpoint
   * @param {AbortSignal} signal
   */
  show(scene, viewpoint, signal) {
    this.#nameForks = forkNamer(signal, () => this.#redraw());
    this.#startGlide();
    this.#arrange(scene, viewpoint);
    this.element.ariaBusy = null;
  }

  /** The zoom, and how far the chosen number is from the middle; undefined while it is framed. */
  get viewpoint() {
    const place = this.#shown?.places[this.#shown.scene.chosen];
    const { camera } = this;
    if (place === undefined || this.#framed === [camera.x, camera.y, camera.zoom].join()) {
      return undefined;
    }
    const { x, y } = camera.project(place);
    return [camera.zoom, x - this.#size.width / 2, y - this.#size.height / 2];
  }

  #framed = '';

  centre() {
    this.#startGlide();
    this.#frameChosen();
    this.camera.onMove();
  }

  /** About the chosen number if it is in sight. @param {number} factor */
  magnify(factor) {
    const { width, height } = this.#size;
    const place = this.#shown?.places[this.#shown.scene.chosen];
    const at = place && this.camera.project(place);
    const isSeen = at && at.x > 0 && at.x < width && at.y > 0 && at.y < height;
    this.#startGlide();
    this.camera.magnify(factor, isSeen ? at : { x: width / 2, y: height / 2 });
  }

  /** @param {Point} by in parts of the window */
  pan(by) {
    this.#startGlide();
    this.camera.pan({ x: by.x * this.#size.width, y: by.y * this.#size.height });
  }

  #startGlide() {
    const isStill = calm.matches || this.#drawnAt.size === 0;
    this.#glide = { from: this.#drawnAt, since: isStill ? -Infinity : performance.now() };
  }

  /** @param {Value} number */
  #nameOf(number) {
    const key = `${keyOf(number)} ${number.latex}`;
    return this.#names.want(key, () => numberLink(number, { tabindex: -1 }));
  }

  /**
   * @param {Scene} scene
   * @param {number[]} [viewpoint]
   */
  #arrange(scene, viewpoint) {
    const names = scene.spots.map(({ number }) => this.#nameOf(number));
    const path = new Set();
    for (let i = scene.chosen; i >= 0; i = scene.spots[i].above) {
      path.add(i);
    }
    names.forEach((name, i) => {
      name.classList.toggle('on-path', path.has(i));
      name.ariaCurrent = i === scene.chosen ? 'true' : null;
    });
    const widths = names.map((name) => name.offsetWidth);
    const overflows = names.map((name, i) => name.children[0].clientWidth > widths[i]);
    const { clientWidth: width, clientHeight: height } = this.element;
    this.#size = { width, height, rem: rem() };
    names.forEach((name, i) => name.classList.toggle('long', overflows[i]));
    this.#shown = { scene, widths, path, ...layOut(scene, path, widths, this.#size.rem) };
    this.#frameChosen();
    if (viewpoint !== undefined) {
      const [zoom, x, y] = viewpoint;
      const at = { x: width / 2 + x, y: height / 2 + y };
      this.camera.aim(this.#shown.places[scene.chosen], at, zoom);
    }
    this.#draw();
  }

  /** Shows the chosen number's descendants, and as much else as the window then holds. */
  #frameChosen() {
    if (this.#shown === undefined) {
      return;
    }
    const { scene, places, rowYs } = this.#shown;
    const { width, height, rem } = this.#size;
    const [chosen, root] = [places[scene.chosen], places.find(({ y }) => y === 0) ?? places[0]];
    const [left, top, bottom] = [GUTTER * rem, BORDER.top * rem, height - BORDER.bottom * rem];
    const depth = Math.max(...rowYs);
    const fitting = Math.min((width - left) / (chosen.to - chosen.from), (bottom - top) / depth);
    const zoom = Math.min(FRAMING.most, Math.max(FRAMING.least, fitting));

    /** Moves a point from where it is wanted so that no end of the picture leaves a void. */
    /** @type {(wanted: number, least: number, most: number) => number} */
    const within = (wanted, least, most) =>
      least > most ? (least + most) / 2 : Math.min(most, Math.max(least, wanted));
    const at = {
      x: within(
        (left + width) / 2,
        width - zoom * (root.to - chosen.x),
        left + zoom * (chosen.x - root.from),
      ),
      y: within((top + bottom) / 2, bottom - zoom * (depth - chosen.y), top + zoom * chosen.y),
    };
    this.camera.aim(chosen, at, zoom);
    this.#framed = [this.camera.x, this.camera.y, this.camera.zoom].join();
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#shown === undefined) {
      return;
    }
    const { scene, places, rowYs, widths, path } = this.#shown;
    const { camera } = this;
    const { width, rem } = this.#size;
    const time = Math.min(1, (performance.now() - this.#glide.since) / GLIDE_MS);
    const lag = (1 - time) ** 3;
    const scale = Math.min(camera.zoom, LARGEST_NAMES);
    const lines = Object.fromEntries(Object.keys(this.#lines).map((name) => [name, '']));
    this.#drawnAt = new Map();

    /** @type {(key: string, to: Point, from?: Point) => Point} */
    const glide = (key, to, from = to) => {
      const at = { x: to.x + lag * (from.x - to.x), y: to.y + lag * (from.y - to.y) };
      this.#drawnAt.set(key, at);
      return at;
    };
    /** A newcomer grows out of its nearest ancestor that was there. @type {(i: number) => Point | undefined} */
    const origin = (i) =>
      i < 0
        ? undefined
        : (this.#glide.from.get(keyOf(scene.spots[i].number)) ?? origin(scene.spots[i].above));
    const points = scene.spots.map(({ number }, i) =>
      glide(keyOf(number), camera.project(places[i]), origin(i)),
    );

    scene.rows.forEach(({ day, isLimit }, i) => {
      const key = `day ${keyOf(day)}`;
      const at = glide(
        key,
        { x: 0, y: camera.y + camera.zoom * rowYs[i] },
        this.#glide.from.get(key),
      );
      const name = this.#days.want(key, () => html('span', {}, typeset(day, { isNamed: true })));
      name.style.transform = `translateY(${at.y}px) scale(${Math.min(scale, 1)}) translateY(-50%)`;
      lines[isLimit ? 'limit-day' : 'day'] += `M0 ${at.y}H${width}`;
    });

    const forks = scene.spots.flatMap(({ number, above, isChild, run }, i) => {
      const at = points[i];
      const name = this.#nameOf(number);
      stand(name, at, scale);
      name.style.opacity = this.#glide.from.has(keyOf(number)) ? '' : String(1 - lag);
      if (above >= 0) {
        const from = points[above];
        // A leap has moved across by the next row, where the layout leaves it room.
        const across = Math.min(at.y, from.y + ROW * rem * camera.zoom);
        const bend = (from.y + across) / 2;
        lines[(path.has(i) ? 'path' : 'edge') + (isChild ? '' : ' leap')] += isChild
          ? `M${from.x} ${from.y}L${at.x} ${at.y}`
          : `M${from.x} ${from.y}Q${at.x} ${bend} ${at.x} ${across}V${at.y}`;
        if (run !== undefined && path.has(i)) {
          const label = this.#runs.want(`${i} ${keyOf(run)}`, () =>
            html('span', {}, typeset(run, { isNamed: true })),
          );
          const aside = Math.sign(at.x - from.x) * rem * scale;
          stand(label, { x: at.x + aside, y: (from.y + at.y) / 2 }, scale);
        }
      }
      return places[i].bare.flatMap((side) => {
        const step = TWIG_STEP * rem * camera.zoom;
        const room = scale * (widths[i] + rem);
        const twig = growTwig({ number, at, side, step, room }, this.#size);
        lines.twig += twig.lines;
        return twig.forks;
      });
    });

    this.#nameForks(forks).forEach((number, i) => {
      if (number !== undefined) {
        const name = this.#nameOf(number);
        name.classList.remove('on-path');
        name.ariaCurrent = null;
        stand(name, glide(keyOf(number), forks[i]), scale);
      }
    });

    for (const [name, line] of Object.entries(this.#lines)) {
      line.setAttribute('d', lines[name]);
    }
    for (const layer of [this.#names, this.#runs, this.#days]) {
      layer.dropUnwanted();
    }
    if (time < 1) {
      this.#redraw();
    }
  }
}
