// A user's hands, and a stopwatch: `globalThis.user`.

/** Runs in the page. */
export function equip() {
  const task = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });
  const frame = () => new Promise(requestAnimationFrame);
  const busy = () => document.querySelector(".answer")?.ariaBusy !== "false";
  const key = (event) => document.body.dispatchEvent(new KeyboardEvent(event, { bubbles: true }));
  const type = (input, text) => {
    key("keydown");
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };

  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));

  /** Until the work is done and painted. */
  async function idle() {
    while (busy()) await frame();
    await frame().then(task);
  }

  function visit(link) {
    location.hash = `#/${link}`;
    return pause().then(idle);
  }

  /** Changes that alter the answer, each undone by the next: a typed number, or else a pick. */
  function changes() {
    const boxes = [...document.querySelectorAll(".form [inputmode=numeric], .form [inputmode=decimal]")];
    const filled = boxes.find((box) => Number(box.value) > 1);
    if (filled) return [Number(filled.value) - 1, filled.value].map((text) => () => type(filled, text));
    const blank = document.querySelector(".form :is([name='a.hp'], [name=industry])");
    if (blank) return (blank.name === "industry" ? [1, 2] : [120, 125]).map((text) => () => type(blank, text));
    const other = document.querySelector(".form [type=radio]:not(:checked)");
    if (other) return [other, other.closest("[role]").querySelector(":checked")].map((radio) => () => radio.click());
    const byDefault = [...document.querySelectorAll(".form [type=text]")].find((box) => Number(box.placeholder) > 2);
    if (byDefault) return [1, 2].map((less) => () => type(byDefault, byDefault.placeholder - less));
    const menu = [...document.querySelectorAll(".form select")].find((menu) => menu.length > 5);
    const pick = (at) => () => {
      menu.selectedIndex = at;
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return [pick((menu.selectedIndex + 1) % menu.length), pick(menu.selectedIndex)];
  }

  globalThis.user = {
    visit,
    /** Each edit starts a frame, and the task that was posted before it follows that frame's paint. */
    async keystrokes(count) {
      const [edits, answers, wholes] = [changes(), [], []];
      for (let round = 0; round < count; round++) {
        await frame();
        const [start, painted] = [performance.now(), task()];
        edits[round % 2]();
        await painted;
        while (busy() && document.querySelector(".result.stale")) await frame().then(task);
        answers.push(performance.now() - start);
        key("keyup");
        await idle();
        wholes.push(performance.now() - start);
      }
      return { answers, wholes };
    },
    paste(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.querySelector(".rows input").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      return pause().then(idle);
    },
    press(label) {
      [...document.querySelectorAll("button")].find((button) => button.textContent === label).click();
      return pause().then(idle);
    },
    async edit(roots, count) {
      for (let edit = 0; edit < count; edit++) {
        type(roots[edit % roots.length].querySelector("[name='a.hp']"), 5000 + (edit % 1000));
        key("keyup");
        await task();
      }
    },
  };
}
