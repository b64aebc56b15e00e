/** Whether a key is a fresh, plain press that neither a dialog nor a text field has a claim to. */
export function isScreenKey(event: KeyboardEvent): boolean {
  return (
    !event.repeat && !event.defaultPrevented && !isShortcut(event) && !isTextField(event.target) && !isDialogOpen()
  );
}

/** AltGr, which types letters on many keyboards, arrives on Windows as Ctrl and Alt together. */
export function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && target.matches('input, textarea, select');
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}
