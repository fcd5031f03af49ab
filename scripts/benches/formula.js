// An editor's formula: 200 lines within a frame, and the dearest texts that the limits let in.

const FRAME = 16;
const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");

/** 20 inputs and 180 figures, each of which uses the line above it. */
const step = (n) => `x${n} = round(max(x${n - 1} * 1.05, x${n % 20}) + (x${n - 2} - 25) / 100 * 2)`;
const LONG = lines(200, (n) => (n < 20 ? `x${n} = ${n + 1}` : step(n)));
/** Every product is of fractions that nearly fill their integers. */
const FRACTIONS = `x0 = 1\na = 3 ^ 38 / 7 ^ 21 * x0\nb = 5 ^ 25 / 11 ^ 17\ny = a${"*b/b".repeat(4980)}`;

/** What it is, its text, further keys, and the most milliseconds. */
const CASES = [
  ["200 lines", LONG, "", FRAME],
  ["  compared, swept and solved", LONG, "&vs.x1=5&sweep=x19&solve=x19&solve.at_least=5000000", 2000],
  ["A sum of 5,000 terms", `y = 1${"+1".repeat(4999)}`, "", 100],
  ["A sum of 10,000 terms", `y = 1${"+1".repeat(9995)}`, "", 100],
  ["20,000 characters of long fractions", FRACTIONS, "", 100],
  ["  compared, swept and solved", FRACTIONS, "&vs.x0=2&sweep=x0&solve=x0&solve.at_most=0", 2000],
];

export default async function formula({ open, report }) {
  const page = await open();
  for (const [what, text, keys, most] of CASES) {
    const link = `own/formula?text=${encodeURIComponent(text)}${keys}`;
    const { time, errors } = await page.evaluate(async (link) => {
      const site = await (await import("./api.js")).load();
      const { errors } = site.evaluate(link);
      return { time: globalThis.bench.time(() => site.evaluate(link), 3), errors };
    }, link);
    const fault = errors.find(({ input }) => input !== "solve");
    if (fault) throw new Error(`${what}: ${fault.message}`);
    report(what, time, "ms", most);
  }
  await page.close();
}
