// Loaded before the command, to stand in for a console, which a test cannot have under wine. Standard input names a
// folder, and the files 1, 2, 3… that appear there are typed in turn. Each prompt is marked in the output.

const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { PassThrough } = process.getBuiltinModule('node:stream');
const { Interface } = process.getBuiltinModule('node:readline');

const folder = readFileSync(0, 'utf8');
const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => keyboard });
Object.defineProperty(process, 'stdin', { value: keyboard });
Object.assign(process.stdout, { isTTY: true, columns: 1000 });
process.env.NO_COLOR = '1';

let [typed, answered] = [0, -1];
const { prompt } = Interface.prototype;
Interface.prototype.prompt = function (...args) {
  if (answered < typed) process.stdout.write('[answered]');
  answered = typed;
  prompt.apply(this, args);
};

const poll = setInterval(() => {
  const next = `${folder}\\${typed + 1}`;
  const line = existsSync(next) ? readFileSync(next, 'utf8') : '';
  if (!line.endsWith('\n')) return;
  typed++;
  keyboard.write(line);
  if (line === 'exit\n') clearInterval(poll);
}, 10);
