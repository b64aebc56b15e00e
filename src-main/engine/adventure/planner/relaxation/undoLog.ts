/** Makes additions to lists and maps, and can take back all those since a checkpoint. */
export class UndoLog {
  /** Nothing is recorded before the checkpoint. */
  private undos: (() => void)[] | undefined;

  checkpoint(): void {
    this.undos = [];
  }

  rollBack(): void {
    for (const undo of this.undos?.splice(0).reverse() ?? []) undo();
  }

  push<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.undos?.push(() => list.pop());
  }

  /** For a key that the map does not have. */
  set<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
    map.set(key, value);
    this.undos?.push(() => map.delete(key));
  }

  append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
    const list = lists.get(key);
    if (list) this.push(list, item);
    else this.set(lists, key, [item]);
  }
}
