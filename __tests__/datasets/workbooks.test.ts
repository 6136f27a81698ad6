import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { writeXlsx } from "hucre";
import { describe, expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { answer, casesRead, echoProject, noticesOf, refusal, said } from "../support/echo-project.ts";

const workbook = async (...sheets) => Buffer.from(await writeXlsx({ sheets }));
const sheet = (name, ...rows) => ({ name, rows });
const withCell = (cell) => ({ ...sheet("S", ["prompt", "reference"], ["Hi", null]), cells: new Map([["1,1", cell]]) });
const read = (bytes) => casesRead(echoProject({ "a.xlsx": bytes }), "--dataset", "a.xlsx");
const refused = (bytes) => refusal(echoProject({ "a.xlsx": bytes }), "--dataset", "a.xlsx");
const DAY = new Date("2024-03-05T00:00:00Z");

describe.concurrent("a cell is read as it shows", () => {
  test.for([
    ["0.3", { value: 0.1 + 0.2 }],
    ["007", { value: 7, style: { numFmt: "000" } }],
    ["25%", { value: 0.25, style: { numFmt: "0%" } }],
    ["1,234.50 €", { value: 1234.5, style: { numFmt: "#,##0.00\\ [$€-407]" } }],
    ["05.03.2024", { value: DAY, style: { numFmt: "dd.mm.yyyy" } }],
    ["2024-03-05", { value: DAY, style: { numFmt: "m/d/yyyy" } }],
    ["TRUE", { value: true }],
    ["42", { formula: "6*7", formulaResult: 42 }],
  ])("%s", async ([text, cell]) => {
    expect(await read(await workbook(withCell(cell)))).toEqual([{ prompt: said("Hi"), reference: answer(text) }]);
  });
});

test("every sheet with a header runs, by the rules of CSV, and the others are named", async () => {
  const bytes = await workbook(
    sheet("Notes", ["Ask Al"]),
    sheet("# Prices", ["Item", "Price"], ["Tea", 3]),
    {
      ...sheet("Shop", ["Our cases"], [], ["Question", "Tags"], ["a", "x, y"], ["b"]),
      merges: [{ startRow: 3, endRow: 4, startCol: 1, endCol: 1 }],
    },
    sheet("Desk", ["prompt"], ["c"]),
    { ...sheet("Old", ["prompt"], ["d"]), hidden: true },
  );
  expect(await read(bytes)).toMatchObject([
    { prompt: said("a"), tags: ["x", "y"] },
    { prompt: said("b"), tags: ["x", "y"] },
    { prompt: said("c") },
  ]);
  expect(await noticesOf(echoProject({ "a.xlsx": bytes }), "--dataset", "a.xlsx")).toMatch(
    /"Notes" is left out, since it has no "prompt" column.*"Old" is left out, since it is hidden/s,
  );
});

describe.concurrent("a workbook is refused", () => {
  const zipped = (xml) => Buffer.from(zipSync({ "xl/worksheets/sheet1.xml": strToU8(xml) }));
  const neverCalculated = async () => {
    const parts = unzipSync(await workbook(withCell({ formula: "6*7", formulaResult: 0 })));
    const book = strFromU8(parts["xl/workbook.xml"]).replace("</workbook>", '<calcPr fullCalcOnLoad="1"/>$&');
    return Buffer.from(zipSync({ ...parts, "xl/workbook.xml": strToU8(book) }));
  };
  test.for([
    ['sheet "Red team": ', () => workbook(withCell("a"), sheet("Red team", ["Attack", "Forbidden"], ["b", "c"]))],
    ["cell 2 has a formula with no saved result", neverCalculated],
    ["a.xlsx:2: cell 2 has a formula with no saved result", () => workbook(withCell({ formula: "6*7" }))],
    ["a.xlsx:2: cell 2 shows the error #REF!", () => workbook(withCell({ value: "#REF!", type: "error" }))],
    [
      'a.xlsx:2: sheet "B": the vars cell',
      () => workbook(sheet("A", ["prompt"], ["a"]), sheet("B", ["prompt", "vars"], ["b", "{"])),
    ],
    ["this is not a readable .xlsx file", () => Buffer.from("prompt\nHi\n")],
    ["limit of 32 MiB once unpacked", () => zipped(" ".repeat(33 * 2 ** 20))],
    ["limit of 2000000 cells", () => zipped('<c r="XFD1048576"/>')],
  ])("with %s", async ([message, make]) => {
    expect(await refused(await make())).toContain(message);
  });
});

test("a folder runs with its subfolders, and names what it cannot read", async () => {
  const project = echoProject({
    "cases/a.yaml": "- prompt: a\n",
    "cases/shop/b.xlsx": await workbook(sheet("S", ["prompt"], ["b"])),
    "cases/shop/~$b.xlsx": "lock",
    "cases/old.xls": "",
    "cases/.draft.yaml": "- prompt: c\n",
    "cases/README.md": "",
  });
  expect(await casesRead(project, "--dataset", ".\\cases")).toEqual([{ prompt: said("a") }, { prompt: said("b") }]);
  const { stderr } = await spawnCommand(project, ["generate", "--dataset", "cases"]);
  expect(stderr.match(/\S+(?=: this file is not read)/g)).toEqual(["cases/.draft.yaml", "cases/old.xls"]);
});
