import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cell, editableReference, idle, notices, play, press, STUB, tested } from "./play_support.mjs";
import { launchBrowser } from "./support.mjs";

const browser = await launchBrowser();
after(() => browser.close());

const living = (page) =>
  page.$$eval("#dish .alive", (cells) => cells.map(({ dataset }) => `${dataset.row},${dataset.column}`));

async function scatter(page, number) {
  if (!(await page.isVisible("#seeding"))) await press(page, "New colony");
  await page.fill("#number", String(number));
  await press(page, "Start");
}

test("the reference plays", async (t) => {
  const page = await play(t, browser, ["game_of_life", "--solution", "reference/game_of_life"]);
  await scatter(page, 0);
  assert.equal(await page.textContent("#refusal"), "The number of cells must be from 1 to 100.");
  await scatter(page, 40);
  const first = await living(page);
  assert.equal(first.length, 40);
  assert.equal(await page.textContent("#population"), "40");

  await page.reload();
  await idle(page);
  await scatter(page, 40);
  assert.notDeepEqual(await living(page), first, "each game differs");

  await press(page, "Blinker");
  await press(page, "Next generation");
  assert.deepEqual(await living(page), ["3,4", "4,4", "5,4"]);
  await press(page, "Run");
  await page.waitForFunction(() => Number(document.querySelector("#generation").textContent) > 3);
  await press(page, "Pause");
  const generation = await page.textContent("#generation");
  await page.waitForTimeout(600);
  assert.equal(await page.textContent("#generation"), generation);
  assert.equal(await page.textContent("#ending"), "");

  // Three cells, set by mouse and keyboard, grow into a block.
  await press(page, "New colony");
  await press(page, "Begin with an empty dish");
  await press(page, cell(page, 0, 8));
  for (const key of ["ArrowRight", "Enter", "ArrowDown", "Enter", "p"]) await page.keyboard.press(key);
  await page.getByText("the colony is at rest").waitFor();
  assert.deepEqual(await living(page), ["0,8", "0,9", "1,8", "1,9"]);
  assert.ok(await page.isDisabled("#step"));
  await press(page, cell(page, 6, 2));
  assert.ok(await page.isEnabled("#step"));

  await scatter(page, 1);
  await press(page, "Next generation");
  assert.match(await page.textContent("#ending"), /nothing lives/);
  await tested(page);
  assert.equal(await page.locator(".grade-tasks .done").count(), 3);
});

test("with the stubs, each control names its task, in German too", async (t) => {
  const page = await play(t, browser, ["game_of_life", "--lang", "de"], { viewport: { width: 375, height: 700 } });
  assert.match(await page.textContent(".grade-sheet"), /Aufgabe 3: Generationen berechnen/);
  await press(page, page.getByRole("button", { name: /^Los/ }));
  assert.match(await notices(page), /initializeBoard\(\) ist noch nicht geschrieben.*Aufgabe 1/);
  await press(page, cell(page, 9, 0));
  assert.match(await notices(page), /setAliveCell.*Aufgabe 2/);
  await press(page, "Nächste Generation");
  assert.match(await notices(page), /simulate.*Aufgabe 3/);
  await tested(page);
  assert.equal(await page.getAttribute("#step", "data-badge"), "Aufgabe 3");
  assert.equal(await page.locator(".grade-tasks .done").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, "it fits a phone");
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("heading", { name: "Task 3: Run the generations" }).waitFor();
});

test("the colony outlives stubs, a crash and an endless loop, and a save loads the new code", async (t) => {
  const { folder, edit } = editableReference("game_of_life", "game_of_life");
  edit({
    getAliveCell: STUB,
    initializeBoard: 'std::printf("<b>%d</b>\\n", number); for (volatile int n = number; n == 777;) {}',
    simulate: "int* nowhere = nullptr; *nowhere = 1;",
  });
  const page = await play(t, browser, ["game_of_life", "--solution", folder]);
  await scatter(page, 30);
  const colony = await living(page);
  assert.equal(colony.length, 30);
  assert.match(await notices(page), /getAliveCell.*Task 2/);

  await press(page, "Run");
  assert.match(await notices(page), /simulate\(\) crashed.*game_of_life\.cpp:\d+.*null pointer.*\*nowhere = 1/s);
  await scatter(page, 777);
  assert.match(await notices(page), /initializeBoard\(\) took too long.*loop that never ends/);
  await page.keyboard.press("Escape");
  await press(page, page.locator("#dish .alive").first());
  assert.deepEqual(await living(page), colony);
  assert.equal(await page.textContent(".grade-output"), "<b>30</b>\n<b>777</b>\n");

  await press(page, "Blinker");
  edit({ simulate: "undeclared = 1;" });
  await page.locator(".grade-problems", { hasText: "undeclared" }).waitFor();
  await page.locator("#population", { hasText: "3" }).waitFor();
  await press(page, "Next generation");
  assert.match(await notices(page), /simulate\(\) is missing or does not compile/);

  edit({});
  await page.waitForFunction(() => document.querySelectorAll(".grade-tasks .done").length === 3);
  assert.equal(await page.textContent(".grade-problems"), "");
  await press(page, "Next generation");
  assert.deepEqual(await living(page), ["3,4", "4,4", "5,4"]);
});
