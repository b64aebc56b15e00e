/** What a search has yet to look at, lowest priority first: a binary heap. */
export class Frontier<Item> {
  private readonly items: Item[] = [];
  private readonly priorities: number[] = [];

  add(item: Item, priority: number): void {
    let at = this.items.length;
    while (at > 0 && this.priorities[(at - 1) >> 1] > priority) at = this.shift((at - 1) >> 1, at);
    this.items[at] = item;
    this.priorities[at] = priority;
  }

  take(): Item | undefined {
    const { items, priorities } = this;
    const first = items[0];
    const last = items.pop();
    const priority = priorities.pop();
    if (last === undefined || priority === undefined || items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priority) break;
      at = this.shift(child, at);
    }
    items[at] = last;
    priorities[at] = priority;
    return first;
  }

  /** @returns the place that is now empty */
  private shift(from: number, to: number): number {
    this.items[to] = this.items[from];
    this.priorities[to] = this.priorities[from];
    return from;
  }
}
