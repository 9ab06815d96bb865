// The terminal, in the largest letters that leave room for the table.
import facts from "./facts.js";

const FONT = '"Table Mono"';
const LARGEST_LETTERS = 16; // pixels
const SMALLEST_LETTERS = 6;
const BROWSER_KEYS = ["F5", "F11", "F12"];

export const terminal = new xterm.Terminal({
  allowProposedApi: true,
  fontFamily: `${FONT}, monospace`,
  rescaleOverlappingGlyphs: true,
  scrollback: 0,
});
const fitter = new xterm.FitAddon();

export async function open(element) {
  // The cells are measured once, so the font must be there first.
  await Promise.allSettled([document.fonts.load(`1em ${FONT}`)]);
  terminal.loadAddon(fitter);
  terminal.loadAddon(new xterm.Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.open(element);
  // It draws borders and blocks itself, so that they join whatever fonts a phone has.
  // It would size its canvas by this measure, which is wrong where a browser emulates a phone.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  terminal.loadAddon(new xterm.CanvasAddon());
  terminal.attachCustomKeyEventHandler(
    (event) => !(event.ctrlKey || event.metaKey || BROWSER_KEYS.includes(event.key)),
  );
}

export function fit() {
  const { usual, upright, largest } = facts.windows;
  let room;
  for (let size = LARGEST_LETTERS; size >= SMALLEST_LETTERS; size -= 0.25) {
    terminal.options.fontSize = size;
    room = fitter.proposeDimensions();
    if (!room) return;
    if ([usual, upright].some(([cols, rows]) => room.cols >= cols && room.rows >= rows)) break;
  }
  terminal.resize(Math.min(room.cols, largest[0]), Math.min(room.rows, largest[1]));
}

let speaker;

export function ring() {
  if (!navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate?.(120);
  speaker ??= new AudioContext();
  const tone = new OscillatorNode(speaker, { frequency: 880 });
  tone.connect(new GainNode(speaker, { gain: 0.08 })).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.12);
}
