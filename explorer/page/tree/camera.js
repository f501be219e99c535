// Panning and zooming by mouse, wheel, touch and keys.

/** @typedef {{x: number, y: number}} Point */

const ZOOM = { least: 0.15, most: 2 ** 20 };
const DRAG_PIXELS = 5;
const PIXELS_A_LINE = 30;

/** A point of the picture appears at `x + zoom * point.x`, and likewise for y. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 1;

  /**
   * @param {HTMLElement} surface
   * @param {() => void} onMove called when the user has moved it
   */
  constructor(surface, onMove) {
    this.surface = surface;
    this.onMove = onMove;
    this.#followPointers();
    surface.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
  }

  /** @param {Point} point */
  project({ x, y }) {
    return { x: this.x + this.zoom * x, y: this.y + this.zoom * y };
  }

  /**
   * @param {Point} point of the picture
   * @param {Point} at on the surface
   * @param {number} zoom
   */
  aim(point, at, zoom) {
    this.zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, zoom));
    this.x = at.x - this.zoom * point.x;
    this.y = at.y - this.zoom * point.y;
  }

  /** @param {Point} by */
  pan(by) {
    this.x += by.x;
    this.y += by.y;
    this.onMove();
  }

  /**
   * @param {number} factor
   * @param {Point} at what stays still on the surface
   */
  magnify(factor, at) {
    const point = { x: (at.x - this.x) / this.zoom, y: (at.y - this.y) / this.zoom };
    this.aim(point, at, this.zoom * factor);
    this.onMove();
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** A trackpad's pinch comes as a wheel with Ctrl, in smaller steps. @param {WheelEvent} event */
  #onWheel(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.pan({ x: -event.deltaX * unit, y: 0 });
    } else {
      const pixelsToDouble = event.ctrlKey ? 100 : 300;
      this.magnify(2 ** ((-event.deltaY * unit) / pixelsToDouble), this.#pointOf(event));
    }
  }

  /** A pointer is captured only once it drags, since capturing takes the click from a number. */
  #followPointers() {
    const { surface } = this;
    /** @type {Map<number, Point>} */
    const down = new Map();
    surface.addEventListener('pointerdown', (event) => {
      if (event.isPrimary) {
        down.clear();
      }
      if (event.button === 0) {
        down.set(event.pointerId, this.#pointOf(event));
      }
    });
    surface.addEventListener('pointermove', (event) => {
      const [was, now] = [down.get(event.pointerId), this.#pointOf(event)];
      const isDragging = surface.hasPointerCapture(event.pointerId);
      if (was === undefined || (!isDragging && distance(was, now) < DRAG_PIXELS)) {
        return;
      }
      surface.setPointerCapture(event.pointerId);
      down.set(event.pointerId, now);
      this.pan({ x: (now.x - was.x) / down.size, y: (now.y - was.y) / down.size });
      const other = [...down.values()].find((point) => point !== now);
      if (other !== undefined) {
        const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
        this.magnify(Math.max(1, distance(now, other)) / Math.max(1, distance(was, other)), middle);
      }
    });
    for (const end of /** @type {const} */ (['pointerup', 'pointercancel'])) {
      addEventListener(end, (event) => down.delete(event.pointerId));
    }
  }
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
