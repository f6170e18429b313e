// A terminal window for tests and benchmarks: a real pseudo-terminal, read by a real emulator.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { ASK_RECEIPT, later, RECEIPT_CODE } from './game-clock.js';

export const GAUNTLET = fileURLToPath(new URL('../../dist/cli/gauntlet.js', import.meta.url));

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  escape: '\x1b',
  enter: '\r',
  space: ' ',
  ctrlC: '\x03',
  ctrlL: '\x0c',
  ctrlZ: '\x1a',
};

export const KITTY_KEYS = {
  space: '\x1b[32u',
  spaceRepeat: '\x1b[32;1:2u',
  down: '\x1b[1;1:1B',
  downRepeat: '\x1b[1;1:2B',
  downRelease: '\x1b[1;1:3B',
  escape: '\x1b[27u',
  escapeRelease: '\x1b[27;1:3u',
  ctrlC: '\x1b[99;5u',
};

const PATIENCE_MS = 20_000;

/** Emits `data` as output arrives, and `screen` whenever a whole picture stands. */
export class TerminalWindow extends EventEmitter {
  output = '';
  isCursorShown = true;
  /** The stack of kitty keyboard flags. */
  keyboardFlags = [];
  isOpen = true;

  /**
   * `answers` is 'usual', 'kitty' (the keyboard protocol too) or 'nothing'. `link` stands between the
   * program and the emulator: given `deliver` and the pseudo-terminal, it returns what takes the output.
   */
  constructor(file, args, { columns = 80, rows = 24, env, cwd, answers = 'usual', link } = {}) {
    super();
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.pty = pty.spawn(file, args, {
      name: 'xterm-256color',
      cols: columns,
      rows,
      cwd,
      env: { PATH: process.env.PATH, LANG: 'C.UTF-8', ...env },
    });
    const deliver = (text) => this.#show(text);
    this.pty.onData(link ? link(deliver, this.pty) : deliver);
    if (answers !== 'nothing') this.emulator.onData((answer) => this.send(answer));
    if (answers === 'kitty') this.#speakKitty();
    this.#followCursor();
    this.emulator.parser.registerOscHandler(RECEIPT_CODE, () => this.emit('receipt'));
    this.exited = new Promise((resolve) => {
      this.pty.onExit(({ exitCode, signal }) => {
        this.isOpen = false;
        this.emulator.write('', () => resolve(signal ? `signal ${signal}` : exitCode));
      });
    });
  }

  #show(text) {
    this.output += text;
    this.emit('data', text);
    this.emulator.write(text, () => this.#isWhole && this.emit('screen'));
  }

  get #isWhole() {
    return !this.emulator.modes.synchronizedOutputMode;
  }

  #onSequence(prefix, final, react) {
    this.emulator.parser.registerCsiHandler({ prefix, final }, (parameters) => {
      react(parameters);
      return false;
    });
  }

  #speakKitty() {
    this.#onSequence('>', 'u', ([flags]) => this.keyboardFlags.push(flags));
    this.#onSequence('<', 'u', () => this.keyboardFlags.pop());
    this.#onSequence('?', 'u', () => this.send(`\x1b[?${this.keyboardFlags.at(-1) ?? 0}u`));
  }

  #followCursor() {
    for (const final of 'hl') {
      this.#onSequence('?', final, (modes) => {
        if (modes.includes(25)) this.isCursorShown = final === 'h';
      });
    }
  }

  #row(row) {
    const { active } = this.emulator.buffer;
    return active.getLine(active.baseY + row);
  }

  line(row) {
    return this.#row(row)?.translateToString() ?? '';
  }

  cell(column, row) {
    return this.#row(row).getCell(column);
  }

  get text() {
    return Array.from({ length: this.emulator.rows }, (_, row) => this.line(row)).join('\n');
  }

  /** The text without borders or line breaks, so that a wrapped sentence can be found. */
  get words() {
    return this.text.replace(/[\s│]+/g, ' ');
  }

  /** What a program must leave as it found it. */
  get modes() {
    return {
      screen: this.emulator.buffer.active.type,
      isCursorShown: this.isCursorShown,
      reportsFocus: this.emulator.modes.sendFocusMode,
      keyboardFlags: this.keyboardFlags,
    };
  }

  send(text) {
    if (this.isOpen) this.pty.write(text);
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Waits for a picture that has the words, matches the pattern or satisfies the function. */
  until(wanted, patienceMs = PATIENCE_MS) {
    const find = () => {
      if (typeof wanted === 'function') return wanted(this);
      return typeof wanted === 'string' ? this.words.includes(wanted) : this.words.match(wanted);
    };
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.off('screen', look);
        reject(Object.assign(failure, { message: `Waited in vain for ${wanted} on:\n${this.text}` }));
      }, patienceMs);
      const look = () => {
        const found = find();
        if (!found) return;
        clearTimeout(timer);
        this.off('screen', look);
        resolve(found);
      };
      this.on('screen', look);
      if (this.#isWhole) look();
    });
  }

  press(key, wanted) {
    this.send(key);
    return this.until(wanted);
  }

  /** Repeats `key` as a keyboard would, until the function that this returns is called. */
  hold(key, everyMs = 30) {
    const timer = setInterval(() => this.send(key), everyMs).unref();
    return () => clearInterval(timer);
  }

  /**
   * For a game with a `GAME_CLOCK`, whose time this stops. Lets `ms` pass in steps that each begin with `key`,
   * as a held key repeats, and shows every step.
   */
  async pass(ms, key = '', stepMs = 30) {
    for (let left = ms; left > 0; left -= stepMs) {
      this.send(key + later(Math.min(left, stepMs)) + ASK_RECEIPT);
      await once(this, 'receipt');
    }
  }

  /** Every different value that `read` takes, from now until `during` is done. */
  async valuesOf(read, during) {
    const values = new Set([read(this)]);
    const look = () => values.add(read(this));
    this.on('screen', look);
    await (typeof during === 'number' ? sleep(during) : during());
    this.off('screen', look);
    return [...values];
  }

  async close() {
    if (!this.isOpen) return;
    this.pty.resume();
    this.pty.kill();
    const force = setTimeout(() => this.pty.kill('SIGKILL'), 3000);
    await this.exited;
    clearTimeout(force);
  }
}

/** `home` is the data folder, and `nodeArgs` go to Node itself. */
export function openGauntlet(home, args, { env, nodeArgs = [], ...options } = {}) {
  return new TerminalWindow(process.execPath, [...nodeArgs, GAUNTLET, ...args], {
    ...options,
    env: { GAUNTLET_HOME: home, ...env },
  });
}
