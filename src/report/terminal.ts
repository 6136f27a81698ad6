// What the log and `compare` both print.
import type { Run } from "../model/run.ts";
import { oneLine } from "../model/text.ts";
import { type CaseDifference, type DifferenceGroup, describeGroup } from "./difference/groups.ts";
import { phraseText } from "./difference/phrase.ts";
import type { SetupDifference } from "./difference/setup.ts";
import { listCases } from "./view/cases.ts";

export function aligned(rows: string[][]): string[] {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => (column < row.length - 1 ? (row[column]?.length ?? 0) : 0)));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(width(column))));
  return padded.map((row) => row.join("  ").trimEnd());
}

export const weakenedLine = (change: string): string => `This change weakens the gate: ${change}`;

export const setupLines = ({ words, lines = [] }: SetupDifference, most: number): string[] => [
  `  ${oneLine(phraseText(words), 500)}`,
  ...lines.slice(0, most).map((line) => `    ${line}`),
];

export function groupLine(run: Run, group: DifferenceGroup<CaseDifference>): string {
  const cases = group.cases.map(({ index }) => index);
  return `  ${oneLine(phraseText(describeGroup(group)), 500)}: ${listCases(run, cases, 5)}`;
}
