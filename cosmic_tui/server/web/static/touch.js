// Fingers: taps and swipes on the terminal, the row of keys, and a field for the phone's keyboard.
import { terminal } from "./terminal.js";

const KEYS = {
  escape: "\x1b",
  tab: "\t",
  enter: "\r",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  wait: "w",
};
const BACKSPACE = "\x7f";
// A finger is the left button with Meta held, which is how the screens tell it from a mouse.
const [FINGER, RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN] = [8, 2, 64, 65];
const LONG_PRESS_MS = 500;
const STEADY = 10; // pixels that a tap may wander

export const field = document.querySelector("#typing input");
let mirrored = []; // the characters of the field that have been sent

export function clearField() {
  field.value = "";
  mirrored = [];
  field.blur();
}

export function listenToFingers(element, type) {
  listenToScreen(element, type);
  listenToField(type);
  for (const button of document.querySelectorAll("[data-key]")) {
    // The field keeps the focus, and so the keyboard stays up.
    button.onmousedown = (event) => event.preventDefault();
    const { key } = button.dataset;
    button.onclick = () => (key === "enter" ? field.form.requestSubmit() : type(KEYS[key]));
  }
}

function listenToScreen(element, type) {
  const cells = () => terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  let touch;

  function report(button, ...endings) {
    const box = cells();
    const column = Math.ceil(((touch.x - box.left) / box.width) * terminal.cols);
    const row = Math.ceil(((touch.y - box.top) / box.height) * terminal.rows);
    if (column < 1 || row < 1 || column > terminal.cols || row > terminal.rows) return;
    type(endings.map((ending) => `\x1b[<${button};${column};${row}${ending}`).join(""));
  }

  function start(event) {
    const [{ clientX: x, clientY: y }, second] = event.touches;
    clearTimeout(touch?.held);
    touch = second ? undefined : { x, y, scrolledTo: y, tap: true };
    if (touch) touch.held = setTimeout(longPress, LONG_PRESS_MS);
  }

  function longPress() {
    touch.tap = false;
    report(RIGHT_BUTTON, "M", "m");
  }

  function move({ touches: [{ clientX: x, clientY: y }] }) {
    if (!touch || (touch.tap && Math.hypot(x - touch.x, y - touch.y) < STEADY)) return;
    touch.tap = false;
    clearTimeout(touch.held);
    const row = cells().height / terminal.rows;
    while (Math.abs(y - touch.scrolledTo) >= row) {
      report(y > touch.scrolledTo ? WHEEL_UP : WHEEL_DOWN, "M");
      touch.scrolledTo += Math.sign(y - touch.scrolledTo) * row;
    }
  }

  function end(event) {
    // Or the browser would follow it with a click, and bring up the keyboard.
    if (event.cancelable) event.preventDefault();
    if (touch?.tap && event.type === "touchend") report(FINGER, "M", "m");
    clearTimeout(touch?.held);
    touch = undefined;
  }

  const handlers = { touchstart: start, touchmove: move, touchend: end, touchcancel: end };
  for (const [name, handler] of Object.entries(handlers)) {
    element.addEventListener(name, handler, { capture: true, passive: handler !== end });
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

// The terminal's own hidden field garbles what a phone's keyboard composes.
function listenToField(type) {
  function mirror() {
    const now = [...field.value];
    let same = 0;
    while (same < now.length && now[same] === mirrored[same]) same++;
    const keys = BACKSPACE.repeat(mirrored.length - same) + now.slice(same).join("");
    mirrored = now;
    if (keys) type(keys);
  }

  field.oninput = (event) => event.isComposing || mirror();
  field.addEventListener("compositionend", mirror);
  field.onkeydown = (event) => {
    if (event.key === "Backspace" && !field.value) type(BACKSPACE);
  };
  field.form.onsubmit = (event) => {
    event.preventDefault();
    mirror();
    type(KEYS.enter);
    clearField();
  };
}
