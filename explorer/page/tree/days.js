// The days one by one: each day's numbers to scale, above the number line that they fill.
import { ask } from '../engine.js';
import { go } from '../shell/address.js';
import { button, fill, html, svg } from '../shell/dom.js';
import { math, typeset } from '../shell/show.js';
import { integerOf, itemsOf } from '../shell/values.js';
import { work } from '../shell/work.js';
import { numberLink } from './links.js';

/** @import { Control, Value } from '../engine.js' */
/** @import { Show } from '../views.js' */

const LAST_FINITE_DAY = 9;
const OMEGA = LAST_FINITE_DAY + 1;
/** The engine gives places as whole multiples of 1/GRAIN. */
const GRAIN = 2 ** 12;
const PLAY_MS = 1500;
/** How far the line reaches on day ω, before the breaks that -ω and ω lie beyond. */
const REALS_SHOWN = 4;
/** So many new names may stand in two rows; of more, one row shows a sample. */
const MOST_STAGGERED = 32;
/** In rem. */
const STAGGER = 2.45;
const NARROW = 44;

/** @typedef {{number: Value, place: number, from: number}} Birth `from` is the parent's place */
/** @typedef {{births: Birth[], total?: Value}} Day */

/** @param {number} day */
const questionOf = (day) =>
  day < OMEGA
    ? `[[[x, x*${GRAIN}, (if x == 0 then 0 else parent(x))*${GRAIN}] for x in day(${day})], len(numbers(${day}))]`
    : `place(x) := if is_infinite(x) then sign(x)*${REALS_SHOWN + 1}*${GRAIN} else floor(standard(x)*${GRAIN}) + sign(x - standard(x))*${GRAIN / 8}
       [[[x, place(x), place(x)] for x in [-w, w, eps, -eps, pi, -pi, sqrt(2), e, 1/3, -2/3, 2 + eps, -2 - eps, -sqrt(2)]]]`;

/** @type {Day[]} */
const known = [];

/** @type {(last: number, control: Control) => Promise<Day[]>} */
async function daysTo(last, control) {
  for (let day = known.length; day <= last; day++) {
    const [births, total] = itemsOf(
      await ask(questionOf(day), { texts: ['unicode', 'latex', 'exact', 'itemsOnly'], ...control }),
    );
    known[day] = {
      births: itemsOf(births)
        .map(itemsOf)
        .map(([number, place, from]) => ({
          number,
          place: integerOf(place) / GRAIN,
          from: integerOf(from) / GRAIN,
        })),
      total,
    };
  }
  return known.slice(0, last + 1);
}

/**
 * @param {HTMLElement} plot
 * @param {Day[]} days
 */
function draw(plot, days) {
  const { clientWidth: width, clientHeight: height } = plot;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const today = days.length - 1;
  const isOmega = today === OMEGA;
  const reach = isOmega ? REALS_SHOWN + 1 : Math.max(today, 1);
  const lineY = height - 2.8 * rem;
  /** @param {number} place */
  const xOf = (place) => width / 2 + (place / reach) * (width / 2 - 1.6 * rem);
  /** @param {number} day */
  const yOf = (day) => 1.5 * rem + (day * (lineY - (3.7 + STAGGER) * rem)) / Math.max(today, 3);
  /** @type {(day: number) => Birth[]} */
  const inSight = (day) =>
    days[day].births.filter(
      ({ place }) => !isOmega || day === OMEGA || Math.abs(place) <= REALS_SHOWN,
    );
  /** @type {(name: string, day: number, write: (birth: Birth, x: number, y: number) => string) => SVGElement} */
  const marks = (name, day, write) =>
    svg('path', {
      class: day === today ? `${name} new` : name,
      d: inSight(day)
        .map((birth) => write(birth, xOf(birth.place), yOf(day)))
        .join(''),
    });

  /** @type {Map<number, number[][]>} the stretches that names have taken, at each height */
  const taken = new Map();
  /** Puts a name at the first height that has room. @type {(birth: Birth, kind: string, ...ys: number[]) => void} */
  function name({ number, place }, kind, ...ys) {
    const x = xOf(place);
    /** @param {number} half */
    const roomAt = (half) =>
      ys.find((y) => !taken.get(y)?.some(([from, to]) => x + half > from && x - half < to));
    if (roomAt(rem) === undefined) {
      return;
    }
    const link = plot.appendChild(
      numberLink(number, { class: kind, tabindex: kind === 'new' ? 0 : -1 }),
    );
    const half = link.offsetWidth / 2;
    const y = roomAt(half);
    if (y === undefined) {
      link.remove();
    } else {
      taken.set(y, [...(taken.get(y) ?? []), [x - half, x + half]]);
      link.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
    }
  }

  const all = days.map((_, day) => day);
  const finite = all.filter((day) => day < OMEGA);
  const [from, to] = isOmega ? [xOf(-REALS_SHOWN - 0.4), xOf(REALS_SHOWN + 0.4)] : [0, width];
  fill(
    plot,
    svg(
      'svg',
      { 'aria-hidden': 'true' },
      svg('path', { class: isOmega ? 'axis new' : 'axis', d: `M${from} ${lineY}H${to}` }),
      isOmega &&
        svg('path', { class: 'axis gap', d: `M0 ${lineY}H${from}M${to} ${lineY}H${width}` }),
      marks('drop', today, (_, x, y) => `M${x} ${y}V${lineY}`),
      ...finite
        .slice(1)
        .map((day) =>
          marks('branch', day, ({ from }, x, y) => `M${xOf(from)} ${yOf(day - 1)}L${x} ${y}`),
        ),
      ...all.map((day) => {
        const half = day === OMEGA ? 0.5 * rem : rem * 0.7 * 0.8 ** day;
        return marks('tick', day, (_, x) => `M${x} ${lineY - half}v${2 * half}`);
      }),
    ),
  );
  const heights = [
    yOf(today),
    ...(inSight(today).length > MOST_STAGGERED ? [] : [yOf(today) + STAGGER * rem]),
  ];
  for (const birth of inSight(today)) {
    name(birth, 'new', ...heights);
  }
  for (const day of finite.filter((day) => day < Math.min(today, width < NARROW * rem ? 2 : 4))) {
    inSight(day).forEach((birth) => name(birth, 'old', yOf(day)));
  }
  const dyadics = finite.flatMap(inSight);
  const isWide = xOf(1) - xOf(0) > 2.3 * rem;
  for (const birth of dyadics.filter(({ place }) => place % (isWide ? 1 : 3) === 0)) {
    name(birth, 'mark', lineY + 1.6 * rem);
  }
}

/** @param {Day} day */
const story = ({ births, total }) =>
  total === undefined
    ? [
        'All the other reals arrive at once, with ',
        math('\\pm\\omega'),
        ' and, infinitely close beside each older number, two more. Here they are drawn apart.',
      ]
    : births.length === 1
      ? ['With nothing on either side, ', math('\\{\\,\\mid\\,\\}'), ' makes the first number.']
      : [
          `${births.length} new numbers, one in each gap and one beyond each end. That makes `,
          typeset(total),
          '.',
        ];

/** @returns {{element: HTMLElement, show: Show}} */
export function mountDays() {
  /** @type {Day[]} */
  let days = [];
  let isPlaying = false;

  /** @param {number} day */
  const turnTo = (day) => go('tree', { day: day < OMEGA ? String(day) : 'w' }, { replaces: true });
  /** @param {boolean} now */
  function setPlaying(now) {
    isPlaying = now;
    fill(play, isPlaying ? 'Pause' : 'Play');
  }

  const slider = html('input', {
    type: 'range',
    max: OMEGA,
    'aria-label': 'Day',
    oninput: () => {
      setPlaying(false);
      turnTo(slider.valueAsNumber);
    },
  });
  const play = button('Play', () => {
    setPlaying(!isPlaying);
    turnTo(isPlaying ? (slider.valueAsNumber + 1) % (OMEGA + 1) : slider.valueAsNumber);
  });
  const title = html('h1');
  const caption = html('p', { class: 'muted', role: 'status' });
  const news = html('div', { class: 'news' });
  const plot = html('div', { class: 'plot', role: 'group', 'aria-label': 'The number line' });
  const scale = Array.from({ length: OMEGA + 1 }, (_, day) => (day < OMEGA ? String(day) : 'ω'));
  const element = html(
    'div',
    { class: 'by-day' },
    html('div', { class: 'heading' }, title, caption, news),
    plot,
    html(
      'div',
      { class: 'controls' },
      play,
      html(
        'div',
        {},
        slider,
        html(
          'div',
          { class: 'scale muted', 'aria-hidden': 'true' },
          ...scale.map((name) => html('span', {}, name)),
        ),
      ),
    ),
  );
  new ResizeObserver(() => days.length > 0 && draw(plot, days)).observe(plot);

  /** @type {(...address: Parameters<Show>) => Promise<void>} */
  async function show(state, signal) {
    const day = state.day === 'w' ? OMEGA : Math.max(0, scale.indexOf(state.day));
    slider.valueAsNumber = day;
    slider.ariaValueText = `day ${scale[day]}`;
    days = (await work(news, { signal }, (control) => daysTo(day, control))) ?? days;
    if (days.length !== day + 1) {
      return;
    }
    fill(title, 'Day ', math(day < OMEGA ? scale[day] : '\\omega', scale[day]));
    fill(caption, ...story(days[day]));
    draw(plot, days);
    setPlaying(isPlaying && day < OMEGA);
    if (isPlaying) {
      const timer = setTimeout(() => turnTo(day + 1), PLAY_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    }
  }

  return { element, show };
}
