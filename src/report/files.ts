import type { FileReport } from "./evaluation.ts";
import { htmlReport } from "./html/page.ts";
import { junitReport } from "./junit.ts";

export const FILE_REPORTS = {
  html: { extension: "html", render: htmlReport },
  junit: { extension: "xml", render: junitReport },
} satisfies Record<string, FileReport>;
