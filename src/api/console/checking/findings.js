// What a check has found wrong, and what it has had to leave.

export class Findings {
  /** @type {{ seq: number, detail: string }[]} */
  problems = [];
  /** @type {Map<string, number>} */
  unchecked = new Map();

  /**
   * Blames an entry for whatever a check throws, and says whether it passed.
   * @param {number} seq
   * @param {() => void} check
   */
  attempt(seq, check) {
    try {
      check();
      return true;
    } catch (error) {
      const isMisshapen = error instanceof TypeError || !(error instanceof Error);
      this.problems.push({ seq, detail: isMisshapen ? "A field is missing or of the wrong type." : error.message });
      return false;
    }
  }

  /** @param {string} what */
  skip(what) {
    this.unchecked.set(what, (this.unchecked.get(what) ?? 0) + 1);
  }
}
