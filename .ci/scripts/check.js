// Runs ESLint and TypeScript's checkJs on every script of the pages that is not exempt by name.
import path from "node:path";
import { fileURLToPath } from "node:url";
import js from "@eslint/js";
import { ESLint } from "eslint";
import globals from "globals";
import ts from "typescript";

const RESOURCES = fileURLToPath(new URL("../../src/main/resources", import.meta.url));

/** These are older than the check. Add none. */
const EXEMPT = [
  "grundy/assets/draft.js",
  "grundy/assets/editor.js",
  "grundy/assets/outbox.js",
  "grundy/assets/play.js",
  "grundy/assets/results.js",
  "grundy/assets/server.js",
  "grundy/assets/site.js",
  "grundy/assets/submission.js",
  "grundy/assets/tabs.js",
  "grundy/assets/teacher.js",
  "grundy/assets/workspace.js",
  "grundy/templates/batch/sort.js",
];

const scripts = ts.sys
  .readDirectory(RESOURCES, [".js", ".mjs", ".cjs"])
  .filter((file) => !EXEMPT.includes(path.relative(RESOURCES, file)));

/** @returns {Promise<string>} what ESLint finds */
async function lint() {
  const eslint = new ESLint({
    cwd: RESOURCES,
    overrideConfigFile: true,
    overrideConfig: [
      js.configs.recommended,
      {
        languageOptions: { globals: globals.browser },
        rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
      },
    ],
  });
  return (await eslint.loadFormatter()).format(await eslint.lintFiles(scripts));
}

/**
 * The tsc command would also report on each exempt script that a checked one imports.
 * @returns {string} what TypeScript finds
 */
function checkTypes() {
  const program = ts.createProgram(scripts, {
    allowJs: true,
    checkJs: true,
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
  });
  const faults = scripts.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  return ts.formatDiagnostics(faults, ts.createCompilerHost({}));
}

const findings = (await lint()) + checkTypes();
console.log(findings || `Scripts that pass ESLint and checkJs: ${scripts.length}`);
process.exitCode = findings ? 1 : 0;
