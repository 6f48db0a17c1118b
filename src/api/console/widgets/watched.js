/** State that parts of the page draw themselves from. */
export class Watched {
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * @param {() => void} draw Called now, and after every change.
   * @param {() => unknown[]} [inputs] If given, it is called only when one of these has changed.
   */
  watch(draw, inputs) {
    /** @type {unknown[] | undefined} */
    let before;
    const redraw = () => {
      const now = inputs?.();
      if (now?.every((input, index) => before && input === before[index])) return;
      before = now;
      draw();
    };
    this.#watchers.push(redraw);
    redraw();
  }

  /** @param {Record<string, unknown>} [changes] */
  update(changes) {
    Object.assign(this, changes);
    this.#watchers.forEach((redraw) => redraw());
  }
}
