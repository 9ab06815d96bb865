// Ties the terminal to the line, and remembers the way back to the seat.
import facts from "./facts.js";
import { Line } from "./line.js";
import { fit, open, ring, terminal } from "./terminal.js";
import { clearField, field, listenToFingers } from "./touch.js";

const STATE = 7337; // the escape sequence in which the screens tell the page where they are
const SIDEWAYS = 500; // pixels: a window lower than this has its keys at the side
// Textual takes its cursor away while the terminal lacks the focus, and a finger never gives it.
const FOCUS_REPORTS = ["\x1b[I", "\x1b[O"];

const screen = document.querySelector("#screen");
const notice = document.querySelector("#notice");
const [, message, codeField, joinButton] = notice.children;
const byTouch = matchMedia("(any-pointer: coarse)").matches;

// A browser may forbid storage. A reload then leads to the lobby.
function store(name) {
  try {
    return window[name];
  } catch {
    return {};
  }
}
const [tab, browser] = [store("sessionStorage"), store("localStorage")];
browser.secret ??= crypto.getRandomValues(new Uint32Array(6)).reduce(
  (key, number) => key + number.toString(16).padStart(8, "0"),
  "",
);

// Another link is another invitation, even in the same tab.
const linked = location.hash.slice(1, 101);
if (linked && linked !== tab.linked) Object.assign(tab, { linked, code: linked, seat: "" });
addEventListener("hashchange", () => location.reload());

let language = browser.language ?? (navigator.language.startsWith("ja") ? "ja" : "en");
let typing = 0;
let fresh = true; // nothing has been painted since the last hello
const words = (key) => facts.words[key][language];

const line = new Line({
  hello() {
    fresh = true;
    return { code: tab.seat || tab.code, key: browser.secret, language, ...windowSize() };
  },
  paint(bytes) {
    if (fresh) terminal.write("\x18\x1bc"); // The last process may have stopped in mid-sequence.
    fresh = false;
    terminal.write(bytes);
  },
  lost: () => tell(words("lost")),
  bye({ reason, retry, wrong_code }) {
    if (wrong_code && tab.seat) {
      tab.seat = ""; // Its table has closed, but the table code may still hold.
      join();
    } else if (wrong_code) {
      tab.code = "";
      tell(`${reason} ${words("code")}`, { ask: true });
    } else {
      tell(reason ?? words("left"), { offer: !retry });
    }
  },
});

function windowSize() {
  return { columns: terminal.cols, rows: terminal.rows };
}

function tell(text, { ask = false, offer = ask } = {}) {
  notice.hidden = false;
  message.textContent = text;
  codeField.hidden = !ask;
  joinButton.hidden = !offer;
  if (offer) (ask ? codeField : joinButton).focus();
}

function join() {
  if (tab.seat || tab.code) {
    tell(words("connecting"));
    line.connect();
  } else {
    tell(words("code"), { ask: true });
  }
}

function reword() {
  document.documentElement.lang = language;
  document.title = words("title");
  for (const part of document.querySelectorAll("[data-words]")) {
    part.textContent = words(part.dataset.words);
  }
  field.placeholder = field.ariaLabel = words("type");
  codeField.ariaLabel = words("code");
}

function follow(state) {
  tab.seat = state.seat;
  browser.language = language = state.language;
  reword();
  if (state.typing !== typing) clearField();
  typing = state.typing;
  document.body.classList.toggle("typing", Boolean(typing));
  document.body.classList.toggle("playing", state.playing);
  document.body.style.setProperty("--background", state.background);
  document.querySelector("[data-key=wait]").disabled = !state.playing;
  if (!notice.hidden && !byTouch) terminal.focus();
  notice.hidden = true;
  return true;
}

function layOut() {
  if (document.activeElement === field) return; // Only the keyboard has come up.
  document.body.classList.toggle("sideways", innerHeight < Math.min(SIDEWAYS, innerWidth));
  fit();
}

document.body.classList.toggle("touch", byTouch);
reword();
tell(words("connecting"));
await open(screen);
layOut();
addEventListener("resize", layOut);
field.addEventListener("blur", () => setTimeout(layOut));
addEventListener("focus", reword);
listenToFingers(screen, (keys) => line.type(keys));
terminal.onData((keys) => FOCUS_REPORTS.includes(keys) || line.type(keys));
terminal.onResize(() => line.say({ type: "window", ...windowSize() }));
terminal.parser.registerOscHandler(STATE, (json) => follow(JSON.parse(json)));
terminal.onBell(() => {
  if (!document.hasFocus()) document.title = words("your-turn");
  ring();
});
notice.onsubmit = (event) => {
  event.preventDefault();
  if (!codeField.hidden) tab.code = codeField.value.trim();
  codeField.value = "";
  join();
};
join();
