<!-- @component The text, number or list of words at a path of the world. Emptied, its key is removed. -->
<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { changeAt } from '../edits';
  import { useEditor } from '../editorState.svelte';
  import TextInput from './TextInput.svelte';

  interface Props {
    label: string;
    path: DataPath;
    type?: 'text' | 'prose' | 'number' | 'words';
    placeholder?: string;
    required?: boolean;
    showsLabel?: boolean;
  }

  const { label, path, type = 'text', ...rest }: Props = $props();
  const editor = useEditor();
  const value = $derived(editor.valueAt<string | number | string[]>(path));
  const isPlaceholder = $derived(Object.values(editor.choices.placeholders).includes(value as string));

  function parsed(text: string): unknown {
    const words = text.split(',').flatMap((word) => word.trim() || []);
    if (text === '' || (type === 'words' && words.length === 0)) return undefined;
    return type === 'number' ? Number(text) : type === 'words' ? words : text;
  }
</script>

<TextInput
  {label}
  {...rest}
  value={Array.isArray(value) ? value.join(', ') : isPlaceholder ? '' : value}
  placeholder={isPlaceholder ? String(value) : rest.placeholder}
  type={type === 'words' ? 'text' : type}
  whole={type === 'number' || type === 'words'}
  editFor={(text) => changeAt(path, parsed(text), `changing “${label}”`)}
  group={path.join()}
/>
