import { type CsvValue, csvRow } from "../../audit/csv-writer.ts";
import { inertJson, plain } from "../output/escape.ts";

const inert = (value: CsvValue) => (typeof value === "string" ? plain(value) : value);

/** Formats for programs: a header, then a line for each flat object. */
export const ROW_FORMATS = {
  jsonl: { header: () => "", row: (row: object) => `${inertJson(row)}\n` },
  csv: { header: csvRow, row: (row: object) => csvRow(Object.values(row).map(inert)) },
};
