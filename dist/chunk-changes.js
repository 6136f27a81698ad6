"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let require_rolldown_runtime;
let node_fs;
let node_path = require("node:path");
let require_picomatch$1;
let require_tinyglobby;
let require_config;
let require_in_workers;
let require_model;
let require_runtime;
let require_action;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
// src/action/changes.ts
let import_picomatch;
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
async function changedFiles({ inputs, workflow, runtime }) {
	const { event, repo, pullRequest, baseCommit, headCommit } = workflow;
	const isComparable = baseCommit && (event === "merge_group" || event === "push" && workflow.isDefaultBranch);
	if (!pullRequest && !isComparable) throw new Error(`this ${event} event has no base to compare with`);
	const files = await (require_action ??= require("./chunk-action.js")).withGitHub(inputs.token, runtime, async ({ rest, paginate }) => {
		if (pullRequest) return paginate(rest.pulls.listFiles, {
			...repo,
			pull_number: pullRequest.number,
			per_page: 100
		});
		const basehead = `${baseCommit}...${headCommit}`;
		const { data } = await rest.repos.compareCommitsWithBasehead({
			...repo,
			basehead
		});
		return data.status === "diverged" || data.status === "behind" ? [] : data.files ?? [];
	});
	const most = pullRequest ? MOST_LISTED.pullRequest : MOST_LISTED.comparison;
	if (files.length === 0 || files.length >= most || files.length < (pullRequest?.changedFiles ?? 0)) throw new Error("GitHub's list of them is incomplete");
	return files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? []].flat());
}
function asGlob(given, cwd) {
	const place = node_path.default.resolve(cwd, given);
	const name = (require_model ??= require("./chunk-model.js")).relativePath(place, cwd);
	if (!(0, (node_fs ??= require("node:fs")).existsSync)(place)) return name.replace(/\*\*(?=[^/*])/g, "**/*");
	return node_path.default.posix.join((require_tinyglobby ??= require("./chunk-tinyglobby.js")).convertPathToPattern(name), (require_runtime ??= require("./chunk-runtime.js")).isDirectory(place) ? "**" : "");
}
function globMatcher(glob, cwd) {
	const [, up = "", rest = ""] = /^((?:\.\.\/)*)(.*)$/.exec(glob) ?? [];
	const matches = (0, (import_picomatch ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_picomatch$1 ??= require("./chunk-picomatch.js")).require_picomatch(), 1)).default)(rest, {
		dot: true,
		flags: "s"
	});
	return (file) => matches((require_model ??= require("./chunk-model.js")).relativePath(file, node_path.default.resolve(cwd, up)));
}
function alwaysCounted(suite, repository) {
	const { project, options, config, configFolder, files } = suite;
	const { root } = project;
	const withFolder = (file) => node_path.default.dirname(file).startsWith(root + node_path.default.sep) ? node_path.default.dirname(file) : file;
	const places = [
		...[
			project.agentDirectory,
			...(require_config ??= require("./chunk-config.js")).EVAL_FOLDERS,
			"datasets",
			"evalsets"
		].map((folder) => node_path.default.join(root, folder)),
		...[
			files,
			(require_config ??= require("./chunk-config.js")).agentModule(suite)?.file ?? [],
			options.baseline ?? []
		].flat().flatMap((file) => [file, withFolder(file)]),
		...(require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(root).flatMap((folder) => PROJECT_FILES.map((name) => node_path.default.join(folder, name))),
		node_path.default.join(repository, ".github", "workflows")
	].flatMap((place) => (0, (node_fs ??= require("node:fs")).existsSync)(place) ? [place, (0, (node_fs ??= require("node:fs")).realpathSync)(place)] : place);
	const [globs, cwd] = options.datasets.length > 0 ? [options.datasets, options.workingDirectory] : [[config.gate.datasets ?? []].flat(), configFolder];
	const datasets = globs.map((glob) => globMatcher(asGlob(glob, cwd), cwd));
	return (file) => places.some((place) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(file, place) || (require_runtime ??= require("./chunk-runtime.js")).isWithin(place, file)) || datasets.some((matches) => matches(file));
}
function matchersFor({ paths, options: { workingDirectory: cwd } }) {
	const problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
	const globs = paths.map((given) => {
		const glob = asGlob(given.replace(/^!/, ""), cwd);
		const isExclusion = given.startsWith("!");
		if (!isExclusion && (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync(glob, {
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
	return {
		counts: (file) => globs.findLast(({ matches }) => matches(file))?.isExclusion === false,
		isListed: (file) => globs.some(({ isExclusion, matches }) => !isExclusion && matches(file))
	};
}
function firstNamedInCode(excluded, counts, repository) {
	if (excluded.length === 0) return void 0;
	const code = (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync("**", {
		cwd: repository,
		absolute: true,
		dot: true,
		ignore: NOT_CHECKED_IN
	}).map((file) => node_path.default.resolve(file)).filter((file) => (require_runtime ??= require("./chunk-runtime.js")).SOURCE.test(file) && counts(file)).map((file) => (0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8"));
	const endings = new Set(code.flatMap((text) => text.match(/(?<=[*}"'`])\.\w+(?=["'`])/g) ?? []));
	return excluded.find((file) => endings.has(node_path.default.extname(file)) || code.some((text) => text.includes(node_path.default.basename(file))));
}
async function reasonToSkip(suite, step) {
	const { log } = step.runtime;
	const listed = matchersFor(step.inputs);
	let changed;
	try {
		changed = await changedFiles(step);
	} catch (error) {
		log.info(`Evaluating, because the changed files are not known: ${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error), 300)}.`);
		return;
	}
	const repository = (require_runtime ??= require("./chunk-runtime.js")).checkoutOf(suite.project.root, step.workflow.workspace);
	const isAlwaysCounted = alwaysCounted(suite, repository);
	const counts = (file) => listed.counts(file) || isAlwaysCounted(file);
	const among = (matches) => changed.filter((file) => matches(node_path.default.join(repository, file)));
	const cause = among(counts)[0] ?? firstNamedInCode(among(listed.isListed), counts, repository);
	if (cause) log.info(`Evaluating, because ${cause} changed.`);
	return cause ? void 0 : `Nothing was evaluated: the change (${(require_in_workers ??= require("./chunk-in-workers.js")).plural(changed.length, "file")}) touches neither the paths input, the agent nor its evaluation.`;
}
exports.reasonToSkip = reasonToSkip;
