const SLOT = 4;

/**
 * A map from three integers to a count or an index. A search makes millions of look-ups,
 * and building a string key for a Map would take longer than all the rest of its work.
 */
export class IntTripleMap {
  /** Each slot holds the three keys, then the value plus one, so that zero marks a free slot. */
  private slots = new Int32Array(256 * SLOT);
  private size = 0;

  get(a: number, b: number, c: number): number | undefined {
    const stored = this.slots[this.slotOf(a, b, c) + 3];
    return stored === 0 ? undefined : stored - 1;
  }

  set(a: number, b: number, c: number, value: number): void {
    const { slots } = this;
    const slot = this.slotOf(a, b, c);
    if (slots[slot + 3] === 0) this.size += 1;
    slots[slot] = a;
    slots[slot + 1] = b;
    slots[slot + 2] = c;
    slots[slot + 3] = value + 1;
    if (this.size * SLOT > slots.length * 0.6) this.grow();
  }

  private slotOf(a: number, b: number, c: number): number {
    const { slots } = this;
    const wrap = slots.length - 1;
    const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    let slot = ((mixed ^ (mixed >>> 15)) << 2) & wrap;
    while (slots[slot + 3] !== 0 && (slots[slot] !== a || slots[slot + 1] !== b || slots[slot + 2] !== c)) {
      slot = (slot + SLOT) & wrap;
    }
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 3] !== 0) this.set(old[slot], old[slot + 1], old[slot + 2], old[slot + 3] - 1);
    }
  }
}
