// Pans and zooms a picture, by pointer, wheel and keys.

import { fill, shape } from "./dom.js";

// Scales.
const SMALLEST = 0.02;
const READABLE = 0.65;
const COMFORTABLE = 0.9;
const LARGEST_FIT = 1.35;
const LARGEST = 5;
const ZOOM_STEP = 1.3;

const MARGIN = 20;
const KEY_PIXELS = 80;
const CLICK_PIXELS = 4; // a pointer that moves further is dragging
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1 };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Viewport {
  #canvas;
  #layer = shape("g", { id: "layer" });
  #view = { x: 0, y: 0, scale: 1 };

  constructor(canvas) {
    this.#canvas = fill(canvas, shape("svg", {}, this.#layer));
    canvas.onpointerdown = (event) => this.#drag(event);
    canvas.onkeydown = (event) => this.#press(event);
    canvas.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
    let [width, height] = [canvas.clientWidth, canvas.clientHeight];
    new ResizeObserver(() => {
      this.#pan((canvas.clientWidth - width) / 2, (canvas.clientHeight - height) / 2);
      [width, height] = [canvas.clientWidth, canvas.clientHeight];
    }).observe(canvas);
  }

  hold(picture) {
    fill(this.#layer, picture);
  }

  fit() {
    const whole = this.#layer.getBBox();
    this.#centre(whole, this.#scaleFor(whole));
  }

  /** All of the picture if it can be read that way; else the part around `nodes`. */
  frame(nodes) {
    const whole = this.#layer.getBBox();
    if (this.#scaleFor(whole) >= READABLE) return this.fit();
    const scale = clamp(this.#scaleFor({ width: whole.width, height: 1 }), READABLE, COMFORTABLE);
    const width = (this.#canvas.clientWidth - 2 * MARGIN) / scale;
    const height = (this.#canvas.clientHeight - 2 * MARGIN) / scale;
    const boxes = nodes.map((node) => node.getBBox());
    const x = windowStart(boxes.map((b) => [b.x, b.width]), width, whole.x, whole.width);
    const y = windowStart(boxes.map((b) => [b.y, b.height]), height, whole.y, whole.height);
    this.#centre({ x, y, width, height }, scale);
  }

  zoom(steps, left = this.#canvas.clientWidth / 2, top = this.#canvas.clientHeight / 2) {
    const { x, y, scale } = this.#view;
    const ratio = clamp(scale * ZOOM_STEP ** steps, SMALLEST, LARGEST) / scale;
    this.#set(left - (left - x) * ratio, top - (top - y) * ratio, scale * ratio);
  }

  #scaleFor({ width, height }) {
    const { clientWidth, clientHeight } = this.#canvas;
    const fits = [(clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height];
    return clamp(Math.min(...fits), SMALLEST, LARGEST_FIT);
  }

  #centre({ x, y, width, height }, scale) {
    const { clientWidth, clientHeight } = this.#canvas;
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    this.#set(clientWidth / 2 - middleX * scale, clientHeight / 2 - middleY * scale, scale);
  }

  #pan(right, down) {
    this.#set(this.#view.x + right, this.#view.y + down, this.#view.scale);
  }

  #set(x, y, scale) {
    this.#view = { x, y, scale };
    this.#layer.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  }

  #drag(start) {
    const canvas = this.#canvas;
    let last = start;
    canvas.onpointermove = (event) => {
      if (event.buttons !== 1 || event.pointerId !== start.pointerId) return;
      const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (last === start && Math.hypot(right, down) < CLICK_PIXELS) return;
      canvas.setPointerCapture(event.pointerId); // which also keeps the click from the node
      this.#pan(right, down);
      last = event;
    };
    canvas.onlostpointercapture = canvas.onpointerup = () => (canvas.onpointermove = null);
  }

  #roll(event) {
    event.preventDefault();
    const { left, top } = this.#canvas.getBoundingClientRect();
    const steps = -event.deltaY / (event.ctrlKey ? 25 : 120); // a pinch comes with ctrlKey
    this.zoom(clamp(steps, -1, 1), event.clientX - left, event.clientY - top);
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) this.#pan(...ARROWS[event.key].map((unit) => unit * KEY_PIXELS));
    else if (event.key in ZOOM_KEYS) this.zoom(ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
  }
}

/** On one axis: where a window starts that is centred on the spans and stays inside the whole. */
function windowStart(spans, size, wholeStart, wholeSize) {
  if (size >= wholeSize) return wholeStart - (size - wholeSize) / 2;
  const first = Math.min(...spans.map(([start]) => start));
  const last = Math.max(...spans.map(([start, length]) => start + length));
  const start = Math.min((first + last - size) / 2, first);
  return clamp(start, wholeStart, wholeStart + wholeSize - size);
}
