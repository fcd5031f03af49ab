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

  /** Until the work is done, and the charts and tables that follow it are painted. */
  async function idle() {
    while (busy() || document.querySelector("[data-drawing]")) await frame();
    await frame().then(task);
  }

  function visit(link) {
    location.hash = `#/${link}`;
    return pause().then(idle);
  }

  /** The longest that a task or a frame lasts, from an action until the page is idle. */
  async function longestBlock(action) {
    let [longest, last, done] = [0, performance.now(), false];
    async function watch(next) {
      while (!done) {
        await next();
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
      }
    }
    const watching = Promise.all([watch(task), watch(frame)]);
    if (action) await Promise.all([action(), pause()]);
    await idle();
    done = true;
    await watching;
    return longest;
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
    const menu = [...document.querySelectorAll(".form select")].find((menu) => menu.length > 5);
    const pick = (at) => () => {
      menu.selectedIndex = at;
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return [pick((menu.selectedIndex + 1) % menu.length), pick(menu.selectedIndex)];
  }

  globalThis.user = {
    task,
    visit,
    /** Nine edits. Each starts a frame, and the task after it follows that frame's paint. */
    async keystroke(link) {
      await visit(link);
      const [edits, times, blocks, wholes] = [changes(), [], [], []];
      for (let round = 0; round < 9; round++) {
        await frame();
        const [start, painted] = [performance.now(), task()];
        edits[round % 2]();
        await painted;
        while (busy() && document.querySelector(".scenarios.stale")) await frame().then(task);
        times.push(performance.now() - start);
        setTimeout(key, 0, "keyup");
        const drawn = idle().then(() => wholes.push(performance.now() - start));
        blocks.push(await longestBlock());
        await drawn;
      }
      return { times, blocks, wholes };
    },
    longestBlock: (link) => longestBlock(() => (location.hash = `#/${link}`)),
    async paste(text) {
      await visit("erepublik/roster");
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      return longestBlock(() => document.querySelector(".rows").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })));
    },
    press: (label) => longestBlock(() => [...document.querySelectorAll("button")].find((button) => button.textContent === label).click()),
    async edit(roots, count) {
      for (let edit = 0; edit < count; edit++) {
        type(roots[edit % roots.length].querySelector("[name='a.hp']"), 5000 + (edit % 1000));
        key("keyup");
        await task();
      }
    },
  };
}
