// Keys and typed text. They arrive in an unseen field, since only a field brings up a phone's keyboard.
/* global lettersOf */
/* exported Typing */

/** Backspace on a phone sends no key, so the field always holds something for it to delete. */
const PADDING = "\u200b";

/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Tab: "Next",
  Enter: "Next",
  Home: "Home",
  End: "End",
  Backspace: "Backspace",
  Delete: "Delete",
};

class Typing {
  /** @param {HTMLInputElement} field @param {Solver} solver
   * @param {(command: string) => void} run @param {() => void} show */
  constructor(field, solver, run, show) {
    this.field = field;
    this.solver = solver;
    /** What the field held when its text was last final. */
    this.entered = field.value = PADDING;
    /** Takes back the unfinished text of an input method. @type {(() => void) | null} */
    this.rewind = null;
    field.addEventListener("input", (event) => {
      const { isComposing, inputType } = /** @type {InputEvent} */ (event);
      this.read(isComposing);
      // A Korean input method is already at the next syllable, and would lose it.
      if (!isComposing && (!inputType?.includes("Composition") || !field.value)) this.reset();
      show();
    });
    field.addEventListener("compositionend", () => {
      this.read(false);
      show();
    });
    field.addEventListener("keydown", (event) => {
      const command = commandOf(event);
      if (!command) return;
      event.preventDefault();
      run(command);
    });
  }

  /** Enters what has changed in the field. Unfinished text is entered anew at each change.
   * @param {boolean} isUnfinished */
  read(isUnfinished) {
    if (this.rewind) this.rewind();
    else this.rewind = this.solver.checkpoint();
    const [before, now] = [this.entered, this.field.value].map(lettersOf);
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    const typed = now.slice(same).join("").replaceAll(PADDING, "");
    const deleted = before.slice(same).filter((letter) => letter !== PADDING || !typed);
    deleted.forEach(() => this.solver.press("Backspace"));
    this.solver.typeText(typed);
    if (!isUnfinished) [this.entered, this.rewind] = [this.field.value, null];
  }

  /** Keeps what is entered, and starts afresh. */
  reset() {
    this.rewind = null;
    this.entered = this.field.value = PADDING;
  }
}

/** @param {KeyboardEvent} event */
function commandOf({ key, keyCode, shiftKey, altKey, ctrlKey, metaKey, isComposing }) {
  const IN_INPUT_METHOD = 229;
  if (isComposing || keyCode === IN_INPUT_METHOD || altKey) return null;
  if (ctrlKey || metaKey) {
    // The code is that of the Latin letter, on a Hebrew or Russian keyboard too.
    return { Z: shiftKey ? "redo" : "undo", Y: "redo" }[String.fromCharCode(keyCode)];
  }
  if (key === "Insert" || key === "F2") return "rebus";
  if (key === "Escape") return "leave";
  return KEYS[key] === "Next" && shiftKey ? "Previous" : KEYS[key];
}
