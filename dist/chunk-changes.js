"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./chunk-rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_globs = require("./chunk-globs.js");
const require_failure = require("./chunk-failure.js");
const require_turn = require("./chunk-turn.js");
const require_setup = require("./chunk-setup.js");
const require_action = require("./action.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/action/changes.ts
var import_picomatch = require_rolldown_runtime.__toESM(require_globs.require_picomatch(), 1);
const MOST_LISTED = {
	pullRequest: 3e3,
	comparison: 300
};
const PROJECT_FILES = [
	...["agents-cli-manifest.yaml", ".env"],
	...[
		"pyproject.toml",
		"requirements.txt",
		"uv.lock",
		"poetry.lock",
		"pdm.lock",
		"Pipfile.lock"
	],
	...[
		"package.json",
		"package-lock.json",
		"pnpm-lock.yaml",
		"yarn.lock",
		"bun.lock"
	],
	...[
		"go.mod",
		"go.sum",
		"pom.xml",
		"build.gradle",
		"build.gradle.kts",
		"gradle.lockfile"
	]
];
const NOT_CHECKED_IN = [
	"**/node_modules/**",
	"**/.git/**",
	"**/.venv/**"
];
async function changedFiles({ token }, workflow, runtime) {
	const { event, repo, pullRequest, baseCommit, headCommit } = workflow;
	const isComparable = baseCommit && (event === "merge_group" || event === "push" && workflow.isDefaultBranch);
	if (!pullRequest && !isComparable) throw new Error(`this ${event} event has no base to compare with`);
	const files = await require_action.withGitHub(token, runtime, async ({ rest, paginate }) => {
		if (pullRequest) return paginate(rest.pulls.listFiles, {
			...repo,
			pull_number: pullRequest.number,
			per_page: 100
		});
		const { data } = await rest.repos.compareCommitsWithBasehead({
			...repo,
			basehead: `${baseCommit}...${headCommit}`
		});
		return data.status === "diverged" || data.status === "behind" ? [] : data.files ?? [];
	});
	const most = pullRequest ? MOST_LISTED.pullRequest : MOST_LISTED.comparison;
	if (files.length === 0 || files.length >= most || files.length < (pullRequest?.changedFiles ?? 0)) throw new Error("GitHub's list of them is incomplete");
	return files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? []].flat());
}
function asGlob(given, cwd) {
	const place = node_path.default.resolve(cwd, given);
	const name = require_failure.relativePath(place, cwd);
	if (!(0, node_fs.existsSync)(place)) return name.replace(/\*\*(?=[^/*])/g, "**/*");
	return node_path.default.posix.join(require_globs.convertPathToPattern(name), require_setup.isDirectory(place) ? "**" : "");
}
function globMatcher(glob, cwd) {
	const [, up = "", rest = ""] = /^((?:\.\.\/)*)(.*)$/.exec(glob) ?? [];
	const matches = (0, import_picomatch.default)(rest, {
		dot: true,
		flags: "s"
	});
	return (file) => matches(require_failure.relativePath(file, node_path.default.resolve(cwd, up)));
}
function alwaysCounted(suite, repository) {
	const { project, options, config, configFolder, files } = suite;
	const { root } = project;
	const withFolder = (file) => node_path.default.dirname(file).startsWith(root + node_path.default.sep) ? node_path.default.dirname(file) : file;
	const places = [
		...[
			project.agentDirectory,
			...require_setup.EVAL_FOLDERS,
			"datasets",
			"evalsets"
		].map((folder) => node_path.default.join(root, folder)),
		...[
			files,
			require_setup.agentModule(suite)?.file ?? [],
			options.baseline ?? []
		].flat().flatMap((file) => [file, withFolder(file)]),
		...require_setup.ancestorsOf(root).flatMap((folder) => PROJECT_FILES.map((name) => node_path.default.join(folder, name))),
		node_path.default.join(repository, ".github", "workflows")
	].flatMap((place) => (0, node_fs.existsSync)(place) ? [place, (0, node_fs.realpathSync)(place)] : place);
	const [globs, cwd] = options.datasets.length > 0 ? [options.datasets, options.workingDirectory] : [[config.gate.datasets ?? []].flat(), configFolder];
	const datasets = globs.map((glob) => globMatcher(asGlob(glob, cwd), cwd));
	return (file) => places.some((place) => require_setup.isWithin(file, place) || require_setup.isWithin(place, file)) || datasets.some((matches) => matches(file));
}
function matcherFor({ paths, options: { workingDirectory: cwd } }) {
	const problems = new require_failure.Problems();
	const globs = paths.map((given) => {
		const glob = asGlob(given.replace(/^!/, ""), cwd);
		const isExclusion = given.startsWith("!");
		if (!isExclusion && require_globs.globSync(glob, {
			cwd,
			dot: true,
			expandDirectories: false,
			ignore: NOT_CHECKED_IN
		}).length === 0) problems.error(`paths: "${given}" matches no file in ${cwd}. Correct it or remove it.`);
		return {
			isExclusion,
			matches: globMatcher(glob, cwd)
		};
	});
	if (globs.every(({ isExclusion }) => isExclusion)) problems.error("paths has only exclusions, so nothing would match. Put \"**\" before them.");
	problems.throwIfAny();
	return (file) => globs.findLast(({ matches }) => matches(file))?.isExclusion === false;
}
async function reasonToSkip(suite, inputs, workflow, runtime) {
	const { log } = runtime;
	const matches = matcherFor(inputs);
	let changed;
	try {
		changed = await changedFiles(inputs, workflow, runtime);
	} catch (error) {
		log.info(`Evaluating, because the changed files are not known: ${require_turn.oneLine(require_failure.messageOf(error), 300)}.`);
		return;
	}
	const repository = require_action.checkoutOf(suite.project.root, workflow.workspace);
	const matchers = [matches, alwaysCounted(suite, repository)];
	const cause = changed.find((file) => matchers.some((matcher) => matcher(node_path.default.join(repository, file))));
	if (cause) log.info(`Evaluating, because ${cause} changed.`);
	return cause ? void 0 : `Nothing was evaluated: the change (${require_turn.plural(changed.length, "file")}) touches neither the paths input, the agent nor its evaluation.`;
}
exports.reasonToSkip = reasonToSkip;
