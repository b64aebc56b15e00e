import type { LocatedFinding, WorldProof } from '../../../src-main/app/protocol/editor';
import { bridge } from '../../state/bridge';
import { succeeded } from '../../state/problems.svelte';
import type { EditorState } from '../editorState.svelte';

/** What the searches have found out about the world in the editor. */
export class ProofState {
  static readonly #all = new WeakMap<EditorState, ProofState>();

  /** Stays in sight while a later revision is searched, so that nothing flickers as the author types. */
  proof: WorldProof | undefined = $state.raw();
  isRouteShown = $state(true);
  #provedRevision = $state(-1);
  #audit: { revision: number; findings: readonly LocatedFinding[] } = $state.raw({ revision: -1, findings: [] });

  private constructor(private readonly editor: EditorState) {}

  static of(editor: EditorState): ProofState {
    if (!this.#all.has(editor)) this.#all.set(editor, new ProofState(editor));
    return this.#all.get(editor) as ProofState;
  }

  get isProving(): boolean {
    return this.#provedRevision !== this.editor.snapshot.revision;
  }

  get isAuditing(): boolean {
    const { world, revision } = this.editor.snapshot;
    return world !== undefined && this.#audit.revision !== revision;
  }

  /** Errors first. Those of an older revision are left out, because their lines may have moved, as are secondary ones. */
  get findings(): LocatedFinding[] {
    const { findings, revision } = this.editor.snapshot;
    const all = [...findings, ...(this.#audit.revision === revision ? this.#audit.findings : [])];
    return all.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  }

  /** The verdict comes in a moment, and the search for dead ends may take far longer. */
  async refresh(): Promise<void> {
    const { revision } = this.editor.snapshot;
    const isCurrent = (): boolean => revision === this.editor.snapshot.revision;
    const proof = await bridge.call('proveWorld');
    if (!isCurrent() || !succeeded(proof) || !proof.value) return;
    this.proof = proof.value;
    this.#provedRevision = revision;
    const audit = await bridge.call('auditWorld');
    if (isCurrent() && succeeded(audit) && audit.value)
      this.#audit = { revision, findings: audit.value.filter(({ isSecondary }) => !isSecondary) };
  }
}
