// How long the page blocks, from Chromium's own trace: a probe in the page would compete with it.

/** The longest task of the page's main thread while `action` lasts, in milliseconds. A frame is one. */
export async function longestTask(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await page.evaluate(() => performance.mark("traced"));
  await action();
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const { pid, tid, ts } = events.find(({ name }) => name === "traced");
  const tasks = events.filter((event) => event.pid === pid && event.tid === tid && event.ts > ts && event.dur);
  if (tasks.length === 0) throw new Error("The trace has no tasks of the page.");
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur), 0) / 1000;
}
