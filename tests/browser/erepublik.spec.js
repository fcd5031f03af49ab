import { field, figure, open, press } from "./support/calculators.js";
import { expect, test } from "./support/index.js";

const table = (page, name) => page.getByRole("table", { name, exact: true });
const marked = (page, name, mark) => table(page, name).getByRole("row").filter({ hasText: mark });

test("a hit follows its weapon and bonuses, and the air has its own ranks and weapons", async ({ page }) => {
  await open(page, "erepublik/hit?strength=25000&rank=42&weapon=7&hits=100");
  await expect(figure(page, "hit")).toHaveText("17,907");
  await expect(figure(page, "weapons")).toHaveText("10");
  await page.getByText("Bonuses", { exact: true }).click();
  await press(page, "100%");
  await expect(figure(page, "hit")).toHaveText("35,814");

  await page.getByRole("radio", { name: "Air" }).check();
  await expect(page.locator(".sentence")).toContainText("Chief Master Sergeant**** in the air, a hit with");
  await expect(field(page, "strength")).toHaveCount(0);
  await expect(table(page, "With each weapon").getByRole("rowheader")).toHaveCount(6);
});

test("prices mark the best weapon and the best food", async ({ page }) => {
  await open(page, "erepublik/hit?weapon=7&price.q1=1&price.q7=100&food.q1=0.1&food.q5=20");
  await expect(marked(page, "Food", "best")).toContainText("Q1");
  await field(page, "food.q1").fill("9");
  await expect(marked(page, "Food", "best")).toContainText("Q5");
  await expect(marked(page, "With each weapon", "best")).toContainText("Q7");
});

test("a fight shows all six weapons, says that it is history and leads to today's game", async ({ page }) => {
  await open(page, "erepublik/fight");
  await expect(table(page, "With each weapon").getByRole("rowheader")).toHaveCount(6);
  await page.getByRole("radio", { name: "Q5" }).check();
  await expect(marked(page, "With each weapon", "yours")).toContainText("89.6");
  await expect(page.locator(".answer")).toContainText("V1 is history");
  await page.getByRole("link", { name: "Damage of a hit" }).click();
  await expect(figure(page, "hit")).toBeVisible();
});

test("a day is logged fight by fight, and its career marks the promotions", async ({ page }) => {
  await open(page, "erepublik/day?strength=8&weapon=1&total_damage=1400&days=40");
  await expect(table(page, "Fight by fight").getByRole("rowheader")).toHaveCount(6);
  await expect(marked(page, "Fight by fight", "promoted")).toContainText("Fight 2");
  await expect(page.locator("svg").filter({ hasText: "Lieutenant" })).toContainText("Captain");
  await field(page, "days").fill("365");
  await expect(figure(page, "career_rank")).toHaveText("Field Marshal");
  await expect(table(page, "Days to each rank")).toContainText("Field Marshal");
});

test("a soldier of a unit opens that soldier's day, with the unit's protocol", async ({ page }) => {
  await open(page, "erepublik/roster?soldiers=Ash,8,1400,100,1;Bo,8,750,100,1&fights=1");
  await expect(marked(page, "Each soldier's day", "close")).toContainText("Ash");
  await expect(marked(page, "By weapon", "Q5")).toContainText("179.2");
  await page.getByRole("link", { name: "Bo", exact: true }).click();
  await expect(page).toHaveURL(/erepublik\/day/);
  await expect(figure(page, "damage")).toHaveText("53.76");
});
