import { mount } from 'svelte';
import App from './App.svelte';
import './art/palette.css';
import { watchDevice } from './dom/device';
import { guardDoubleClicks } from './dom/doubleClick';
import './maze/maze.css';
import { problems } from './state/problems.svelte';
import { connection } from './state/connection.svelte';
import './theme/fonts.css';
import './theme/tokens.css';
import './theme/base.css';
import './theme/controls.css';
import './theme/touch.css';

// A call that main could not answer is a bug, but the player should see more of it than a window that does nothing.
window.addEventListener('unhandledrejection', ({ reason }) => {
  problems.report(`Something went wrong: ${reason instanceof Error ? reason.message : reason}`);
});

void connection.start();
// All that needs no answer is done while main gets ready.
for (const font of document.fonts) void font.load();
guardDoubleClicks();
watchDevice();
mount(App, { target: document.body });
