"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_yaml;
let require_model;
let require_config;
let require_agents;
let require_pacing;
let require_gate;
let require_results_journal;
let require_results;
let require_which;
let require_agents_module;
let require_attempts;
let node_fs;
let node_path = require("node:path");
let node_fs_promises = require("node:fs/promises");
let node_buffer;
let node_url;
let node_stream_promises;
node_path = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_path, 1);
node_fs_promises = (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM(node_fs_promises, 1);
// src/base/job-variables.ts
let import_dist;
function variablesIn(file, jobName) {
	try {
		const { env, jobs } = (0, (import_dist ??= (require_yaml ??= require("./chunk-yaml.js")).require_dist()).parse)((0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8"), { logLevel: "error" });
		const job = jobs[jobName];
		if (!(require_in_workers ??= require("./chunk-in-workers.js")).isObject(job)) return void 0;
		const ofSteps = (require_in_workers ??= require("./chunk-in-workers.js")).objectsIn(job.steps).flatMap((step) => [step.env, (require_in_workers ??= require("./chunk-in-workers.js")).isObject(step.with) && step.with.env].filter(Boolean));
		const variables = (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([
			env,
			job.env,
			ofSteps
		]);
		return variables.includes("matrix.") ? (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson([variables, job.strategy]) : variables;
	} catch {
		return;
	}
}
function whyBaseIsUnfair({ file, job }, checkout) {
	if (!file) return void 0;
	const [before, now] = [checkout.root, checkout.repository.root].map((root) => variablesIn(node_path.default.join(root, file), job));
	if (before === void 0 || now === void 0 || before === now) return void 0;
	return {
		state: "unavailable",
		why: `this change edits the variables in ${file}, and the base would be given them too. If they cannot affect the agent, name the base with against`
	};
}
// src/base/repository.ts
const MOST_ANCESTORS = 1e3;
const SETTINGS = {
	"http.lowSpeedLimit": "1000",
	"http.lowSpeedTime": "60",
	"core.hooksPath": "no-hooks"
};
const lines = (text) => text?.split("\n").filter(Boolean) ?? [];
var Repository = class Repository {
	root;
	isInJob;
	runtime;
	access;
	settings = { ...SETTINGS };
	env;
	homes = new Map();
	constructor(root, runtime, access) {
		this.root = (0, (node_fs ??= require("node:fs")).realpathSync)(root);
		this.runtime = runtime;
		this.access = access;
		this.isInJob = access !== void 0;
		this.env = { GIT_NO_LAZY_FETCH: this.isInJob ? "1" : "0" };
		if (!access?.token) return;
		const credentials = Buffer.from(`x-access-token:${access.token}`).toString("base64");
		this.settings[`http.${access.server}/.extraheader`] = `Authorization: basic ${credentials}`;
	}
	ask(...args) {
		return (require_runtime ??= require("./chunk-runtime.js")).git(args, this.root, this.runtime, { env: this.env }).then((output) => output.trimEnd(), () => void 0);
	}
	commitOf(revision) {
		return this.ask("rev-parse", "--verify", "--quiet", `${revision}^{commit}`);
	}
	async remoteDefaultBranch() {
		return (await this.ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD"))?.replace(/^origin\//, "");
	}
	async find(revision) {
		return await this.commitOf(revision) ?? await this.commitOf(`origin/${revision}`) ?? this.inGraph([revision.replace(/^origin\//, "")], ["rev-parse", "refs/asked/0^{commit}"]);
	}
	async parentsOf(commit) {
		const [header = ""] = (await this.ask("cat-file", "commit", commit))?.split("\n\n") ?? [];
		return lines(header).flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
	}
	async ancestorsOf(commit) {
		const command = [
			"rev-list",
			`--max-count=${MOST_ANCESTORS}`,
			commit
		];
		const known = await this.isShallow() ? void 0 : await this.ask(...command);
		return lines(known ?? await this.inGraph([commit], command) ?? await this.ask(...command));
	}
	async mergeBase(commit, other) {
		const tip = await this.commitOf(`origin/${other}`) ?? await this.commitOf(other);
		return (tip && await this.ask("merge-base", commit, tip)) ?? this.inGraph([commit, other], [
			"merge-base",
			"refs/asked/0",
			"refs/asked/1"
		]);
	}
	async editedFiles({ withUntracked }) {
		return (await (require_runtime ??= require("./chunk-runtime.js")).git([
			"status",
			"--porcelain",
			"-z",
			"--no-renames",
			withUntracked ? "-unormal" : "-uno"
		], this.root, this.runtime)).split("\0").flatMap((entry) => entry.slice(3) || []);
	}
	async filesOf(commit) {
		return (await this.run(["ls-files", "-z"], this.homes.get(commit))).split("\0");
	}
	async isInChange(file, { evenIfUntracked = true } = {}) {
		const untracked = evenIfUntracked && !this.isInJob ? ["--others", "--exclude-standard"] : [];
		return Boolean(await this.ask("--literal-pathspecs", "ls-files", "--cached", ...untracked, "--", (0, (node_fs ??= require("node:fs")).realpathSync)(file)));
	}
	async checkOut(commit, folder) {
		const home = await this.fetch(commit, folder);
		this.homes.set(commit, home);
		await this.copyLfsObjects(commit, home);
		await this.run([
			"checkout",
			"--quiet",
			"--detach",
			commit
		], home);
		if (!(0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(home, ".gitmodules"))) return home;
		const listing = await this.run([
			"ls-files",
			"--stage",
			"-z"
		], home);
		for (const [, inner = "", name = ""] of listing.matchAll(/(?:^|\0)160000 (\w+) \d\t([^\0]+)/g)) {
			if (!(0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(this.root, name, ".git"))) continue;
			await new Repository(node_path.default.join(this.root, name), this.runtime, this.access).checkOut(inner, node_path.default.join(home, name));
		}
		return home;
	}
	async copyLfsObjects(commit, home) {
		const store = node_path.default.resolve(this.root, await this.ask("rev-parse", "--git-common-dir") ?? ".git", "lfs/objects");
		if (!(0, (node_fs ??= require("node:fs")).existsSync)(store)) return;
		const pointers = await this.run([
			"grep",
			"-hI",
			"^oid sha256:",
			commit
		], home).catch(() => "");
		for (const id of new Set(pointers.match(/\b[0-9a-f]{64}\b/g))) {
			const name = node_path.default.join(id.slice(0, 2), id.slice(2, 4), id);
			const [object, copy] = [node_path.default.join(store, name), node_path.default.join(home, ".git/lfs/objects", name)];
			if ((0, (node_fs ??= require("node:fs")).existsSync)(object)) await (0, node_fs_promises.cp)(object, copy, { mode: (node_fs ??= require("node:fs")).constants.COPYFILE_FICLONE });
		}
	}
	async isShallow() {
		return await this.ask("rev-parse", "--is-shallow-repository") === "true";
	}
	run(args, cwd) {
		return (require_runtime ??= require("./chunk-runtime.js")).git(args, cwd, this.runtime, {
			settings: this.settings,
			env: this.env
		});
	}
	async create(folder = node_path.default.join(this.runtime.temporaryFolder(), node_path.default.basename(this.root))) {
		(0, (node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
		await this.run(["init", "--quiet"], folder);
		const origin = this.access && await this.ask("config", "--get", "remote.origin.url");
		if (origin) await this.run([
			"remote",
			"add",
			"origin",
			origin
		], folder);
		return folder;
	}
	async fetch(commit, folder) {
		const home = await this.create(folder);
		const from = (source) => this.run([
			"fetch",
			"--quiet",
			"--no-tags",
			"--depth=1",
			source,
			commit
		], home);
		await from(this.root).catch((error) => this.access ? from("origin") : Promise.reject(error));
		return home;
	}
	async inGraph(revisions, question) {
		if (!this.access) return void 0;
		try {
			const home = await this.create();
			const wanted = revisions.map((revision, at) => `${revision}:refs/asked/${at}`);
			const commitsOnly = [
				"--no-tags",
				"--filter=tree:0",
				`--depth=${MOST_ANCESTORS}`
			];
			await this.run([
				"fetch",
				"--quiet",
				...commitsOnly,
				"origin",
				...wanted
			], home);
			return (await this.run(question, home)).trimEnd();
		} catch {
			return;
		}
	}
};
// src/base/revision.ts
const short = (commit) => commit.slice(0, 7);
const NO_COMMIT_YET = {
	state: "absent",
	why: "there is no earlier commit"
};
const SAME_CODE = {
	state: "same",
	why: "the base has the same code"
};
const namedRevision = ({ against }) => against === "none" ? void 0 : against;
async function findNamed(revision, repository) {
	if (!repository) (require_model ??= require("./chunk-model.js")).refuse(`against names ${revision}, but the project is not in a git repository. Leave it out.`);
	const commit = await repository.find(revision);
	return commit ? {
		commit,
		repository
	} : (require_model ??= require("./chunk-model.js")).refuse(`against: git knows no revision "${revision}". Check the name, or fetch it.`);
}
async function mergeBaseWithDefaultBranch(repository) {
	if (!await repository.ask("rev-parse", "--git-dir")) return {
		state: "unavailable",
		why: "git cannot read the repository. Check that git is installed, or give --baseline"
	};
	if (!await repository.commitOf("HEAD")) return NO_COMMIT_YET;
	const remote = await repository.remoteDefaultBranch();
	for (const branch of remote ? [remote] : ["main", "master"]) {
		const commit = await repository.mergeBase("HEAD", branch);
		if (commit) return {
			commit,
			repository
		};
	}
	return {
		state: "unavailable",
		why: "no merge base with the default branch was found. Name the base with --against"
	};
}
async function findRevision(options, runtime) {
	const root = (require_runtime ??= require("./chunk-runtime.js")).repositoryRoot(options.workingDirectory);
	const repository = root ? new Repository(root, runtime) : void 0;
	const named = namedRevision(options);
	if (named) return findNamed(named, repository);
	if (repository) return mergeBaseWithDefaultBranch(repository);
	return {
		state: "unavailable",
		why: "the project is not in a git repository. Commit it to one, or give --baseline or --baseline-url"
	};
}
// src/base/workflow-commit.ts
const NO_CHECKOUT = {
	state: "unavailable",
	why: "the workspace is not a git checkout. Install git before actions/checkout, or set baseline-url"
};
const NO_MERGE_BASE = {
	state: "unavailable",
	why: "no merge base with the default branch was found. Name the base with against"
};
function repositoryOf(workingDirectory, token, { workspace, server }, runtime) {
	const root = (require_runtime ??= require("./chunk-runtime.js")).checkoutOf(workingDirectory, workspace);
	return (0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(root, ".git")) ? new Repository(root, runtime, {
		server,
		token
	}) : void 0;
}
const isOnDefaultBranch = ({ isDefaultBranch, event }) => isDefaultBranch && [
	"push",
	"schedule",
	"workflow_dispatch"
].includes(event);
async function asCheckedOut(workflow, repository) {
	const head = workflow.pullRequest || ["push", "merge_group"].includes(workflow.event) ? void 0 : await repository?.commitOf("HEAD");
	return head && head !== workflow.commit ? {
		...workflow,
		commit: head,
		headCommit: head,
		isDefaultBranch: false
	} : workflow;
}
async function ofPullRequest(workflow, repository) {
	const { baseCommit, headCommit } = workflow;
	const [first, second] = await repository.parentsOf("HEAD");
	if (second && second === headCommit) return first;
	return baseCommit && headCommit === await repository.commitOf("HEAD") && await repository.mergeBase(headCommit, baseCommit) || baseCommit;
}
async function findBaseCommit(workflow, repository) {
	const { event, commit, baseCommit, defaultBranches, isDefaultBranch } = workflow;
	if (!repository) return baseCommit;
	if (workflow.pullRequest) return ofPullRequest(workflow, repository);
	if (event === "merge_group" || isDefaultBranch || !commit) return baseCommit;
	for (const branch of defaultBranches) {
		const found = await repository.mergeBase(commit, branch);
		if (found) return found;
	}
	return baseCommit;
}
async function findHistory(commit, cache, repository) {
	let found = await cache.restoreHistory([commit, ""]);
	if (found && found !== commit) {
		const ancestors = await repository?.ancestorsOf(commit) ?? [];
		if (!ancestors.includes(found)) found = ancestors.length > 1 ? await cache.restoreHistory(ancestors.slice(1, 10)) : void 0;
	}
	if (!found) return void 0;
	const isStale = found !== commit;
	const label = isStale ? `its ancestor ${short(found)}, since the base commit, ${short(commit)}, has no saved run` : `the base commit, ${short(commit)}`;
	const baseline = await cache.readHistory(label);
	return baseline && {
		commit: found,
		baseline: {
			...baseline,
			isStale
		}
	};
}
async function findBase(known, workflow, repository, cache) {
	const at = (commit) => repository ? {
		commit,
		repository
	} : NO_CHECKOUT;
	const own = workflow.commit;
	const history = cache && (known ?? own) ? await findHistory(known ?? own, cache, repository) : void 0;
	if (known) return {
		revision: at(known),
		baseline: history?.baseline
	};
	if (!isOnDefaultBranch(workflow)) return {
		revision: repository ? NO_MERGE_BASE : NO_CHECKOUT,
		baseline: history?.baseline
	};
	if (!history) return { revision: workflow.event === "push" ? NO_COMMIT_YET : SAME_CODE };
	const baseline = {
		...history.baseline,
		isStale: false,
		label: `the last saved run, at ${short(history.commit)}`
	};
	return {
		revision: history.commit === own ? SAME_CODE : at(history.commit),
		baseline
	};
}
// src/base/checkout.ts
const real = (place) => (0, (node_fs ??= require("node:fs")).existsSync)(place) ? (0, (node_fs ??= require("node:fs")).realpathSync)(place) : place;
function* spellingsOf(place) {
	yield place;
	if (!node_path.default.isAbsolute(place)) return;
	for (const folder of (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(place).reverse()) yield node_path.default.join(real(folder), place.slice(folder.length));
}
var Checkout = class Checkout {
	repository;
	root;
	redirected = new Set();
	moves;
	static async of({ commit, repository }, change) {
		const checkout = new Checkout(repository, await repository.checkOut(commit));
		const { file } = change.config;
		if (file && !(require_runtime ??= require("./chunk-runtime.js")).isFile(checkout.twinOf(file))) checkout.followMove(change, await repository.filesOf(commit));
		return checkout;
	}
	constructor(repository, root) {
		this.repository = repository;
		this.root = root;
		this.moves = [[repository.root, root]];
	}
	twinOf(given) {
		if ((require_runtime ??= require("./chunk-runtime.js")).isWithin(given, node_path.default.dirname(this.root))) return given;
		for (const place of spellingsOf(given)) {
			const move = this.moves.find(([folder]) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(place, folder));
			if (move) return move[1] + place.slice(move[0].length);
		}
		return given;
	}
	addTwin(place, copy) {
		this.moves.push([place, copy]);
		this.moves.sort(([a], [b]) => b.length - a.length);
	}
	redirect(text) {
		const known = this.moves.map(([folder]) => folder.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
		const paths = new RegExp(`(?<![\\w.~})]|:/)(?:${known}|/(?!/))[^\\s"'\`:;,=?&|<>()]*`, "g");
		return text.replace(paths, (place) => {
			const twin = this.twinOf(place);
			if (twin !== place) this.redirected.add(place);
			return twin;
		});
	}
	redirectAll(env) {
		const variables = Object.entries((require_runtime ??= require("./chunk-runtime.js")).withoutGitLocation(env));
		for (const [, value = ""] of variables) if ((0, (node_fs ??= require("node:fs")).existsSync)(value) && this.twinOf(value) !== value) this.redirected.add(value);
		return Object.fromEntries(variables.map(([name, value = ""]) => [name, this.redirect(value)]));
	}
	optionsLike({ options, config }) {
		const file = config.file && this.twinOf(config.file);
		return {
			...options,
			workingDirectory: this.twinOf(options.workingDirectory),
			config: file && (require_runtime ??= require("./chunk-runtime.js")).isFile(file) ? file : void 0,
			datasets: options.datasets.map((pattern) => this.twinOf(pattern))
		};
	}
	followMove({ config: { file = "" }, project }, baseFiles) {
		const isAlike = (name) => [
			node_path.default.basename(file),
			"eval_config.yaml",
			"eval_config.yml",
			"eval_config.json"
		].includes(node_path.default.basename(name));
		const gone = baseFiles.filter((name) => isAlike(name) && !(0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(this.repository.root, name)));
		if (gone.length > 1) throw new Error(`it is not clear which of ${gone.join(" and ")} became this config`);
		if (!gone[0]) return;
		const before = node_path.default.join(this.root, gone[0]);
		const inProject = node_path.default.sep + node_path.default.relative(project.root, file);
		if (before.endsWith(inProject)) this.moves.unshift([real(project.root), before.slice(0, -inProject.length)]);
		this.moves.unshift([real(file), before]);
	}
};
// src/base/facts.ts
async function acceptedOnBase(suite, { revision, checkOut, runtime }) {
	if (!("commit" in revision)) return void 0;
	const { commit, repository } = revision;
	const file = (0, (node_fs ??= require("node:fs")).realpathSync)(suite.config.file ?? "");
	const text = await repository.ask("cat-file", "blob", `${commit}:${(require_model ??= require("./chunk-model.js")).relativePath(file, repository.root)}`);
	const copy = text === void 0 ? (await checkOut()).twinOf(file) : node_path.default.join(runtime.temporaryFolder(), node_path.default.basename(file));
	if (text !== void 0) (0, (node_fs ??= require("node:fs")).writeFileSync)(copy, text);
	if (copy === file) throw new Error("the config is not in the repository");
	return (require_runtime ??= require("./chunk-runtime.js")).isFile(copy) ? (require_config ??= require("./chunk-config.js")).acceptedIn((require_config ??= require("./chunk-config.js")).readConfig(copy, new (require_model ??= (require("./chunk-model.js"))).Problems()), suite.metrics) : [];
}
async function markAccepted(suite, lookup) {
	const { revision, baseline, runtime } = lookup;
	if (suite.accepted.length === 0) return [];
	const onBase = await acceptedOnBase(suite, lookup).catch(() => void 0);
	const isSame = "state" in revision && revision.state === "same";
	const old = onBase ?? (isSame ? suite.accepted : baseline?.run.accepted ?? []);
	return (require_config ??= require("./chunk-config.js")).withNewMarked((require_runtime ??= require("./chunk-runtime.js")).maskData(suite.accepted, runtime.secrets), (require_runtime ??= require("./chunk-runtime.js")).maskData(old, runtime.secrets));
}
function emptyTallyOf(suite, { secrets }) {
	const cases = suite.cases.map((testCase) => new (require_results_journal ??= (require("./chunk-results-journal.js"))).NewTally(testCase, (require_runtime ??= require("./chunk-runtime.js")).maskData(testCase, secrets), void 0));
	const { metrics, max_broken, config } = suite;
	return {
		metrics,
		max_broken,
		max_error_rate: (require_gate ??= require("./chunk-gate.js")).maxErrorRateOf(config.gate),
		fields: config.gate.fields,
		...(require_config ??= require("./chunk-config.js")).worldHashes(suite),
		cases
	};
}
async function compareFiles(suite, checkout, read, runtime) {
	const baseSuite = emptyTallyOf(await read(checkout.optionsLike(suite), runtime), runtime);
	if (!suite.shard) return { baseSuite };
	return { weakened: (require_gate ??= require("./chunk-gate.js")).weakenedIn({
		change: emptyTallyOf(await read(suite.options, runtime), runtime),
		baseSuite
	}) };
}
async function learnBaseFacts(suite, sources, read, runtime) {
	const { revision, baseline } = sources;
	let checkout;
	const checkOut = () => {
		checkout ??= Checkout.of(revision, suite);
		return checkout;
	};
	const isOnRecord = baseline !== void 0 && !baseline.isStale;
	const needsFiles = "commit" in revision && (revision.repository.isInJob || namedRevision(suite.options)) && !isOnRecord && suite.mode === "run" && (suite.shard?.index ?? 1) === 1;
	const readFiles = async () => compareFiles(suite, await checkOut(), read, runtime);
	const fromFiles = needsFiles ? readFiles().catch(() => ({})) : void 0;
	const accepted = await markAccepted(suite, {
		...sources,
		checkOut,
		runtime
	});
	const notices = suite.shard || suite.chosenFrom ? [] : (require_config ??= require("./chunk-config.js")).reviewNewEntries(accepted, suite);
	return {
		...sources,
		accepted,
		fromFiles,
		checkOut,
		notices
	};
}
// src/base/sources.ts
const NOT_LOOKED_FOR = {
	state: "unavailable",
	why: "the shards did not run the base. Give them the same bars as the merge"
};
async function loadBaseline(file, label, runtime) {
	const run = await (require_results ??= require("./chunk-results.js")).readResults(file, runtime.scratch(), runtime.secrets);
	const why = (require_model ??= require("./chunk-model.js")).whyNoBaseline(run);
	if (why) runtime.log.warn(`The baseline ${label} is not used, because ${why}.`);
	return why ? void 0 : {
		run,
		label
	};
}
async function withNamedBaseline({ baseline: file }, runtime, found = Promise.resolve({ revision: NOT_LOOKED_FOR })) {
	if (!file) return { sources: found };
	const baseline = await loadBaseline(file, (require_model ??= require("./chunk-model.js")).relativePath(file), runtime);
	return { sources: found.then((rest) => ({
		...rest,
		baseline
	})) };
}
// src/base/copier.ts
const MOST_BYTES_IN_ONE_CALL = 64 * 2 ** 20;
const MOST_BYTES_OF_A_SCRIPT = 2 ** 17;
const NOTHING_TO_COPY = [
	"ENOENT",
	"EACCES",
	"ELOOP",
	"EEXIST",
	"ENOTDIR"
];
function skipIfNothingToCopy(error) {
	if (!NOTHING_TO_COPY.includes(error.code ?? "")) throw error;
}
async function* linksIn(folder) {
	for (const entry of await node_fs_promises.default.readdir(folder, { withFileTypes: true })) if (entry.isSymbolicLink()) yield node_path.default.join(folder, entry.name);
	else if (entry.isDirectory() && entry.name !== ".git") yield* linksIn(node_path.default.join(folder, entry.name));
}
const targetOf = async (link) => node_fs_promises.default.realpath(link).catch(async () => node_path.default.resolve(node_path.default.dirname(link), await node_fs_promises.default.readlink(link)));
const isEnvironment = (place) => (0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(place, "pyvenv.cfg"));
const isInEnvironmentBin = (file) => ["bin", "Scripts"].includes(node_path.default.basename(node_path.default.dirname(file))) && isEnvironment(node_path.default.join(file, "../.."));
const isInterpreter = (link, target) => /^(?:python|pypy)/.test(node_path.default.basename(link)) && isInEnvironmentBin(link) && node_path.default.dirname(link) !== node_path.default.dirname(target);
const holdsPaths = ({ from, to }) => /[\\/](?:\.bin[\\/]|\.env\b)[^\\/]*$/.test(to) || isInEnvironmentBin(from);
var Copier = class {
	linked = new Set();
	checkout;
	signal;
	folders = new Map();
	bytesLeft;
	count = 0;
	constructor(checkout, signal) {
		const { bavail, bsize } = (0, (node_fs ??= require("node:fs")).statfsSync)(checkout.root);
		this.checkout = checkout;
		this.signal = signal;
		this.bytesLeft = bavail * bsize / 2;
	}
	async copy(from, to, filter = () => true) {
		const before = this.count;
		const entries = [{
			from,
			to
		}];
		while (entries.length > 0) {
			this.signal.throwIfAborted();
			const batch = entries.splice(-32).map((entry) => this.copyEntry(entry, filter).catch(skipIfNothingToCopy));
			for (const found of (await Promise.all(batch)).flat()) if (found) entries.push(found);
		}
		return this.count > before;
	}
	async copyPackages(folder, to) {
		const from = await node_fs_promises.default.realpath(folder);
		if (this.checkout.twinOf(from) !== to) this.checkout.addTwin(from, to);
		const cache = node_path.default.join(from, ".cache");
		await this.copy(from, to, (place) => place !== cache);
	}
	async replaceCommittedLinks() {
		const { root, repository } = this.checkout;
		const outward = [];
		for await (const link of linksIn(root)) {
			const written = await node_fs_promises.default.readlink(link);
			if ((require_runtime ??= require("./chunk-runtime.js")).isWithin(node_path.default.resolve(node_path.default.dirname(link), written), root)) continue;
			outward.push({
				from: node_path.default.resolve(repository.root, node_path.default.relative(root, link), "..", written),
				to: link
			});
			await node_fs_promises.default.rm(link);
		}
		for (const { from, to } of outward) for (const entry of await this.copyLink(await node_fs_promises.default.realpath(from).catch(() => from), to)) await this.copy(entry.from, entry.to);
	}
	async copyEntry({ from, to }, filter) {
		const stats = await node_fs_promises.default.lstat(from);
		if (node_path.default.basename(from) === ".git" || !filter(from, stats)) return [];
		if (from === node_path.default.dirname(this.checkout.root)) return [];
		if (stats.isDirectory()) return (await node_fs_promises.default.readdir(from)).map((name) => ({
			from: node_path.default.join(from, name),
			to: node_path.default.join(to, name)
		}));
		if (!stats.isFile() && !stats.isSymbolicLink()) return [];
		await this.makeFolder(node_path.default.dirname(to));
		if (stats.isFile()) await this.copyFile({
			from,
			to
		}, stats);
		else {
			const target = await targetOf(from);
			if (!isInterpreter(from, target)) return this.copyLink(target, to);
			await node_fs_promises.default.symlink(target, to);
		}
		return [];
	}
	async copyLink(target, to) {
		const { checkout } = this;
		const twin = checkout.twinOf(target);
		if (twin !== target) {
			await node_fs_promises.default.symlink(twin, to, (require_runtime ??= require("./chunk-runtime.js")).isDirectory(target) ? "junction" : "file");
			this.linked.add(target);
			this.count++;
			return [];
		}
		if ([checkout.root, checkout.repository.root].some((root) => root.startsWith(node_path.default.join(target, "/"))) || !((require_runtime ??= require("./chunk-runtime.js")).isFile(target) || (require_runtime ??= require("./chunk-runtime.js")).isDirectory(target))) return [];
		checkout.addTwin(target, to);
		return [{
			from: target,
			to
		}];
	}
	async copyFile({ from, to }, { size, mode, atimeMs, mtimeMs }) {
		this.bytesLeft -= size;
		if (this.bytesLeft < 0) throw new Error(`there is no room to copy ${node_path.default.relative(this.checkout.repository.root, from)}. Move large files out of the repository, or free space in ${node_path.default.resolve(this.checkout.root, "../..")}`);
		const { COPYFILE_EXCL, COPYFILE_FICLONE, COPYFILE_FICLONE_FORCE } = (node_fs ??= require("node:fs")).constants;
		const bytes = size <= MOST_BYTES_OF_A_SCRIPT && holdsPaths({
			from,
			to
		}) ? await node_fs_promises.default.readFile(from) : void 0;
		const text = bytes && (0, (node_buffer ??= require("node:buffer")).isUtf8)(bytes) ? bytes.toString() : void 0;
		if (text) await node_fs_promises.default.writeFile(to, this.checkout.redirect(text), {
			flag: "wx",
			mode
		});
		else if (size <= MOST_BYTES_IN_ONE_CALL) await node_fs_promises.default.copyFile(from, to, COPYFILE_EXCL | COPYFILE_FICLONE);
		else await node_fs_promises.default.copyFile(from, to, COPYFILE_EXCL | COPYFILE_FICLONE_FORCE).catch(() => (0, (node_stream_promises ??= require("node:stream/promises")).pipeline)((0, (node_fs ??= require("node:fs")).createReadStream)(from, { highWaterMark: 2 ** 20 }), (0, (node_fs ??= require("node:fs")).createWriteStream)(to, {
			flags: "wx",
			mode
		}), { signal: this.signal }));
		await node_fs_promises.default.utimes(to, atimeMs / 1e3, mtimeMs / 1e3);
		this.count++;
	}
	makeFolder(folder) {
		this.signal.throwIfAborted();
		if (!this.folders.has(folder)) this.folders.set(folder, node_fs_promises.default.mkdir(folder, { recursive: true }));
		return this.folders.get(folder);
	}
};
// src/base/hooks.ts
async function copyHooks(change, checkout) {
	const hooks = (require_config ??= require("./chunk-config.js")).hookSettings(change)?.path;
	if (!hooks || checkout.twinOf(hooks) === hooks) return;
	const { configFolder, project } = change;
	const { repository } = checkout;
	const added = ((require_runtime ??= require("./chunk-runtime.js")).isWithin(hooks, configFolder) && !(require_runtime ??= require("./chunk-runtime.js")).isWithin(project.root, configFolder) && await repository.ask("ls-files", "-zco", "--exclude-standard", "--", configFolder) || "").split("\0").map((name) => node_path.default.join(repository.root, name)).filter((file) => (require_runtime ??= require("./chunk-runtime.js")).isFile(file) && !(0, (node_fs ??= require("node:fs")).existsSync)(checkout.twinOf(file)));
	for (const file of [...added, hooks]) {
		(0, (node_fs ??= require("node:fs")).rmSync)(checkout.twinOf(file), { force: true });
		(0, (node_fs ??= require("node:fs")).cpSync)(file, checkout.twinOf(file), { dereference: true });
	}
}
// src/base/locks.ts
const foldersFrom = (folder, { repository }) => (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(folder).filter((ancestor) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(ancestor, repository.root));
function compareLocks(checkout, folders, locks, manifest) {
	const inBase = (names) => folders.flatMap((folder) => names.map((name) => node_path.default.join(folder, name))).filter((file) => (0, (node_fs ??= require("node:fs")).existsSync)(checkout.twinOf(file)));
	const files = inBase(locks).length > 0 ? inBase(locks) : inBase([manifest]);
	const changed = files.find((file) => (require_runtime ??= require("./chunk-runtime.js")).stampOf(file) !== (require_runtime ??= require("./chunk-runtime.js")).stampOf(checkout.twinOf(file)));
	return {
		file: files[0] && checkout.twinOf(changed ?? files[0]),
		isSame: !changed
	};
}
// src/base/node-packages.ts
const INSTALLS = {
	"package-lock.json": ["npm", "ci"],
	"pnpm-lock.yaml": [
		"pnpm",
		"install",
		"--frozen-lockfile"
	],
	"yarn.lock": [
		"yarn",
		"install",
		"--frozen-lockfile"
	],
	"bun.lock": [
		"bun",
		"install",
		"--frozen-lockfile",
		"--backend=copyfile"
	]
};
const isInstalled = (place, { repository }) => node_path.default.relative(repository.root, (0, (node_fs ??= require("node:fs")).realpathSync)(place)).split(node_path.default.sep).includes("node_modules");
function holdsOwnCode(folder, checkout) {
	const file = node_path.default.join(folder, "../package.json");
	const manifest = (require_runtime ??= require("./chunk-runtime.js")).isFile(file) && (require_in_workers ??= require("./chunk-in-workers.js")).tryJson((0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8"));
	return Object.entries({
		...manifest?.dependencies,
		...manifest?.devDependencies
	}).some(([name, source]) => {
		const entry = node_path.default.join(folder, name);
		return /^file:(?!.*\.t(?:ar\.)?gz$)/.test(source) && (0, (node_fs ??= require("node:fs")).existsSync)(entry) && isInstalled(entry, checkout);
	});
}
async function provideNodePackages({ checkout, copier, projectRoot, untracked }) {
	const beside = foldersFrom(projectRoot, checkout).map((folder) => node_path.default.join(folder, "node_modules"));
	const installs = new Map();
	for (const folder of new Set([...beside, ...untracked])) {
		if (node_path.default.basename(folder) !== "node_modules" || !(require_runtime ??= require("./chunk-runtime.js")).isDirectory(folder) || (0, (node_fs ??= require("node:fs")).existsSync)(checkout.twinOf(folder))) continue;
		const { file, isSame } = compareLocks(checkout, foldersFrom(node_path.default.dirname(folder), checkout), Object.keys(INSTALLS), "package.json");
		if (file && (!isSame || holdsOwnCode(folder, checkout))) installs.set(node_path.default.dirname(file), INSTALLS[node_path.default.basename(file)] ?? ["npm", "install"]);
		else await copier.copyPackages(folder, checkout.twinOf(folder));
	}
	return [...installs].map(([cwd, command]) => ({
		cwd,
		command
	}));
}
// src/base/python-packages.ts
let import_lib;
const LOCKS = [
	"uv.lock",
	"requirements.txt",
	"poetry.lock",
	"pdm.lock",
	"Pipfile.lock"
];
const WINDOWS = process.platform === "win32";
const SCRIPTS = WINDOWS ? "Scripts" : "bin";
function importsFromBase({ checkout, env }) {
	const folder = node_path.default.join(node_path.default.dirname(checkout.root), "python-start");
	(0, (node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
	(0, (node_fs ??= require("node:fs")).copyFileSync)((0, (node_url ??= require("node:url")).fileURLToPath)(new URL("import_from_base.py", require("url").pathToFileURL(__filename).href)), node_path.default.join(folder, "sitecustomize.py"));
	return {
		PYTHONPATH: [folder, checkout.redirect(env.PYTHONPATH ?? "")].filter(Boolean).join(node_path.default.delimiter),
		PYTHONDONTWRITEBYTECODE: "1",
		PIP_REQUIRE_VIRTUALENV: "1",
		AGENT_EVAL_GATE_ROOTS: JSON.stringify([checkout.repository.root, checkout.root])
	};
}
function installsFor(name, own, { env }, hasSetup) {
	const hasUv = (import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync("uv", {
		nothrow: true,
		path: env.PATH
	}) !== null;
	const empty = hasUv ? [
		"uv",
		"venv",
		own
	] : [
		WINDOWS ? "python" : "python3",
		"-m",
		"venv",
		own
	];
	const pip = hasUv ? ["uv", "pip"] : [node_path.default.join(own, SCRIPTS, "pip")];
	const withPip = hasUv && hasSetup ? [...empty, "--seed"] : empty;
	if (name === "uv.lock" || name === "pyproject.toml" && hasUv) return [["uv", "sync"]];
	if (name === "requirements.txt") return [withPip, [
		...pip,
		"install",
		"-r",
		name
	]];
	if (name === "pyproject.toml") return [withPip, [
		...pip,
		"install",
		"-e",
		"."
	]];
	if (hasSetup) return [withPip];
	throw new Error(`its ${name} differs from the change's, and its packages must be installed`);
}
async function providePythonPackages(needs, hasSetup) {
	const { checkout, copier, projectRoot, env, untracked } = needs;
	const above = foldersFrom(projectRoot, checkout);
	const usual = above.flatMap((folder) => [".venv", "venv"].map((name) => node_path.default.join(folder, name)));
	const environments = [...new Set([...usual, ...untracked])].filter(isEnvironment);
	const { file, isSame } = compareLocks(checkout, [...new Set([...above, ...environments.map((place) => node_path.default.dirname(place))])], LOCKS, "pyproject.toml");
	const twins = environments.map((place) => checkout.twinOf(place));
	if (!(!isSame || hasSetup && (file !== void 0 || twins.length > 0))) {
		for (const place of environments) await copier.copyPackages(place, checkout.twinOf(place));
		const python = (import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync("python", {
			nothrow: true,
			path: env.PATH
		});
		const inUse = [
			env.VIRTUAL_ENV,
			env.UV_PROJECT_ENVIRONMENT,
			python && node_path.default.join(python, "../..")
		];
		for (const [at, place] of inUse.entries()) {
			if (!place || !node_path.default.isAbsolute(place) || !isEnvironment(place)) continue;
			const twin = checkout.twinOf(place);
			if (twin === place) await copier.copyPackages(place, `${checkout.root}-python-${at}`);
			else if (!isEnvironment(twin)) await copier.copyPackages(place, twin);
		}
		const isInstalled = environments.length > 0 || env.UV_PROJECT_ENVIRONMENT;
		return {
			installs: [],
			env: {
				...importsFromBase(needs),
				...isInstalled && { UV_NO_SYNC: "1" }
			}
		};
	}
	const cwd = node_path.default.dirname(file ?? twins[0] ?? "");
	const own = twins.find((place) => node_path.default.dirname(place) === cwd) ?? node_path.default.join(cwd, ".venv");
	const PATH = [node_path.default.join(own, SCRIPTS), checkout.redirect(env.PATH ?? "")].join(node_path.default.delimiter);
	return {
		installs: installsFor(node_path.default.basename(file ?? ""), own, needs, hasSetup).map((command) => ({
			command,
			cwd
		})),
		env: {
			...importsFromBase(needs),
			PATH,
			VIRTUAL_ENV: own,
			UV_PROJECT_ENVIRONMENT: own,
			UV_NO_SYNC: "0"
		}
	};
}
// src/base/untracked.ts
const BUILD_FOLDERS = /^(?:dist|build|out|target|bin|obj|\.next|\.nuxt|\.output|\.turbo|\.mastra|.+\.egg-info)$/;
const BUILT_FILES = /\.(?:jar|class|so|dll|exe|wasm|node|pyc|tsbuildinfo)$/;
const isMadeFromCode = (name) => [
	(require_runtime ??= require("./chunk-runtime.js")).SOURCE,
	BUILD_FOLDERS,
	BUILT_FILES
].some((pattern) => pattern.test(name));
const NOT_DATA = /^(?:artifacts|\.agent-eval-gate-cache|\.\w+_cache)$|\.lock$|-lock\.\w+$/;
async function listUntracked({ repository }) {
	const onlyIgnored = repository.isInJob ? [] : ["--ignored", "--exclude-standard"];
	return (await repository.ask("ls-files", "-z", "--others", "--directory", ...onlyIgnored) ?? "").split("\0").flatMap((name) => name ? node_path.default.resolve(repository.root, name) : []);
}
const dataOlderThan = (startedAt) => (place, stats) => {
	const name = node_path.default.basename(place);
	if ((require_runtime ??= require("./chunk-runtime.js")).SKIPPED_FOLDERS.includes(name) || NOT_DATA.test(name) || isMadeFromCode(name)) return false;
	const isProgram = stats.isFile() && stats.mode & (node_fs ??= require("node:fs")).constants.S_IXUSR && !node_path.default.extname(name) && !name.startsWith(".");
	return stats.birthtimeMs <= startedAt && !isProgram && (stats.isFile() || !isEnvironment(place));
};
async function copyUntracked({ untracked, projectRoot, checkout, copier }, startedAt) {
	const isNear = (place) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(place, projectRoot) || (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(projectRoot).includes(node_path.default.dirname(place));
	const copied = [];
	for (const place of untracked.filter(isNear)) if (await copier.copy(place, checkout.twinOf(place), dataOlderThan(startedAt))) copied.push(place);
	return copied;
}
async function copyRedirected({ checkout, copier }, startedAt) {
	const copied = [];
	const namesIn = (place) => node_path.default.relative(checkout.root, checkout.twinOf(place)).split(node_path.default.sep);
	const provide = async (place, filter) => {
		const twin = checkout.twinOf(place);
		const isPackage = namesIn(place).includes("node_modules") || (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(place).some(isEnvironment);
		if ((0, (node_fs ??= require("node:fs")).existsSync)(twin) || isPackage) return;
		if (await copier.copy(place, twin, filter)) copied.push(place);
		if (!filter && (require_runtime ??= require("./chunk-runtime.js")).isDirectory(place)) (0, (node_fs ??= require("node:fs")).mkdirSync)(twin, { recursive: true });
	};
	const named = [...checkout.redirected].filter((place) => !namesIn(place).some(isMadeFromCode));
	for (const place of named.flatMap((place) => (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(place).find((node_fs ??= require("node:fs")).existsSync) ?? []).sort()) await provide(place);
	for (const place of copier.linked) await provide(place, dataOlderThan(startedAt));
	return copied;
}
// src/base/prepare.ts
const STEP_MS = 9e5;
const NO_HARD_LINKS = {
	UV_LINK_MODE: "copy",
	npm_config_package_import_method: "clone-or-copy",
	pnpm_config_package_import_method: "clone-or-copy"
};
const RUNS_AN_IMAGE = /\b(?:docker|podman)\b(?!.*build)/;
async function runStep(command, cwd, env, runtime, signal) {
	runtime.log.info(`Preparing the base: ${(require_runtime ??= require("./chunk-runtime.js")).commandText(command)}`);
	const step = runtime.start(command, {
		cwd,
		env
	});
	const deadline = {
		ms: STEP_MS,
		who: "gate",
		source: (require_runtime ??= require("./chunk-runtime.js")).commandText(command),
		setting: "the gate",
		signal
	};
	const how = await (require_pacing ??= require("./chunk-pacing.js")).withDeadline(deadline, () => step.ended).finally(() => step.kill());
	if (step.process.exitCode !== 0) throw new Error(`${(require_runtime ??= require("./chunk-runtime.js")).commandText(command)} ${how}. The end of its log:\n${step.logTail()}`);
}
async function prepareBase(change, base, checkout, runtime, signal) {
	const { base_setup: ownStep } = change.config.gate;
	const { type, command = "" } = (require_config ??= require("./chunk-config.js")).agentSettings(base);
	if (RUNS_AN_IMAGE.test(command) && !ownStep) throw new Error("its command runs an image, which would be the change's");
	const untracked = await listUntracked(checkout);
	const projectRoot = (0, (node_fs ??= require("node:fs")).realpathSync)(change.project.root);
	const copier = new Copier(checkout, signal);
	const needs = {
		checkout,
		copier,
		projectRoot,
		untracked,
		env: base.env
	};
	await copier.replaceCommittedLinks();
	const python = type === "module" && ![(require_config ??= require("./chunk-config.js")).agentModule(base)?.file, (require_config ??= require("./chunk-config.js")).hookSettings(base)?.path].some((file = "") => (require_agents_module ??= require("./chunk-agents-module.js")).isPython(file)) ? {
		installs: [],
		env: {}
	} : await providePythonPackages(needs, ownStep !== void 0);
	const installs = [...await provideNodePackages(needs), ...python.installs];
	const data = await copyUntracked(needs, runtime.startedAt);
	await copyHooks(change, checkout);
	const env = {
		...checkout.redirectAll(base.env),
		...NO_HARD_LINKS,
		...python.env
	};
	const setUp = ownStep && checkout.redirect(ownStep);
	const copied = [...data, ...await copyRedirected(needs, runtime.startedAt)].map((place) => (require_model ??= require("./chunk-model.js")).relativePath(place, projectRoot));
	if (copied.length > 0) runtime.log.info(`The base gets copies of these files, which are not in git: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(copied, 10)}`);
	for (const step of installs) await runStep(step.command, step.cwd, env, runtime, signal);
	if (setUp) await runStep(setUp, base.project.root, env, runtime, signal);
	return env;
}
// src/base/setup.ts
function setupAtUrl(change, url) {
	const { command: _command, ...agent } = change.config.gate.agent ?? {};
	return {
		...change,
		options: {
			...change.options,
			url
		},
		config: {
			...change.config,
			gate: {
				...change.config.gate,
				agent
			}
		}
	};
}
function isSound(setup) {
	const problems = new (require_model ??= (require("./chunk-model.js"))).Problems();
	(require_agents ??= require("./chunk-agents.js")).reviewAgent(setup, [], problems);
	return problems.errors.length === 0;
}
async function environmentFor(own, change, { root, repository }) {
	const committed = await Promise.all(change.dotenvFiles.map((file) => repository.isInChange(file, { evenIfUntracked: false })));
	return own.dotenvFiles.some((file) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(file, root)) || committed.includes(true) ? own.env : change.env;
}
async function setupInCheckout(change, checkout) {
	const options = checkout.optionsLike(change);
	if (!(require_runtime ??= require("./chunk-runtime.js")).isDirectory(options.workingDirectory)) return void 0;
	const own = (require_config ??= require("./chunk-config.js")).loadSetup(options, new (require_model ??= (require("./chunk-model.js"))).Problems());
	const env = await environmentFor(own, change, checkout);
	const hooks = (require_config ??= require("./chunk-config.js")).hookSettings(change);
	const withAgentOf = ({ config }, configFolder) => {
		const { agent } = config.gate;
		const redirect = (text) => text && checkout.redirect(text);
		const gate = {
			...change.config.gate,
			agent: agent && {
				...agent,
				command: redirect(agent.command),
				path: redirect(agent.path)
			},
			python: redirect(change.config.gate.python),
			hooks: hooks && {
				...hooks,
				path: checkout.twinOf(hooks.path)
			}
		};
		return {
			...own,
			env,
			configFolder,
			config: {
				...change.config,
				gate
			}
		};
	};
	const asTheChange = withAgentOf(change, checkout.twinOf(change.configFolder));
	if (own.config.file && (require_config ??= require("./chunk-config.js")).agentType(own.config) !== "module" && (require_attempts ??= require("./chunk-attempts.js")).hasStubs(change, change.cases)) return {
		setup: asTheChange,
		isBeforeTheEval: false
	};
	if (own.config.file) {
		const asItsOwn = withAgentOf(own, own.configFolder);
		return {
			setup: own.config.gate.agent || isSound(asItsOwn) ? asItsOwn : asTheChange,
			isBeforeTheEval: false
		};
	}
	const { file, gate } = change.config;
	if (!gate.agent && !isSound(asTheChange)) return void 0;
	const isBeforeTheEval = file !== void 0 && await checkout.repository.isInChange(file);
	if (isBeforeTheEval && !gate.base_setup && !isSound(asTheChange)) return void 0;
	return {
		setup: asTheChange,
		isBeforeTheEval
	};
}
// src/base/side.ts
const unavailable = (why) => ({
	state: "unavailable",
	why
});
const FROM_A_HISTORY = "compare with a history, from a run on the default branch or from baseline";
function whyNeverPlayed(suite) {
	if (suite.mode !== "run") return unavailable("traces are graded, so the base is not run. Give baseline an earlier run's results");
	if (suite.options.baselineUrl) return void 0;
	if (suite.options.against === "none") return unavailable(`against is none. Leave that out, or ${FROM_A_HISTORY}`);
	if ((require_agents ??= require("./chunk-agents.js")).isStartedByUs(suite)) return void 0;
	return unavailable(`the base of an agent that is already running cannot be started. Set baseline-url, or ${FROM_A_HISTORY}`);
}
var BaseSide = class {
	tally;
	context;
	preparing;
	mayHaveNoAgent = false;
	constructor(context) {
		const { suite, facts, cases } = context;
		const { baselineUrl } = suite.options;
		const { revision } = facts;
		this.context = context;
		const commit = !baselineUrl && "commit" in revision ? revision.commit : void 0;
		const label = baselineUrl ? `the agent at ${new URL(baselineUrl).host}` : commit && `the base commit, ${short(commit)}`;
		const isNamed = Boolean(baselineUrl ?? namedRevision(suite.options));
		this.tally = {
			state: "ready",
			commit,
			label,
			cases,
			isNamed
		};
		const lack = whyNeverPlayed(suite) ?? (baselineUrl || "commit" in revision ? void 0 : revision);
		if (lack) this.doWithout(lack);
	}
	runner() {
		this.preparing ??= this.findSetup().then((found) => "state" in found ? this.doWithout(found) : this.context.makeRunner(found), (error) => this.fail(error));
		return this.preparing;
	}
	fail(error) {
		const { runtime, signal, suite } = this.context;
		if (this.tally.state !== "ready" || signal.aborted) return void 0;
		if (this.mayHaveNoAgent) return this.doWithout({
			state: "absent",
			why: "the base commit has no eval config, and no agent that starts"
		});
		runtime.log.warn(`The base could not be run: ${(require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error)}`);
		const fix = suite.options.baselineUrl ? "Check baseline-url" : "If it needs a build or an install, set gate.base_setup";
		return this.doWithout(unavailable(`the base could not be run (${(require_in_workers ??= require("./chunk-in-workers.js")).oneLine((require_in_workers ??= require("./chunk-in-workers.js")).messageOf(error), 160)}). ${fix}`));
	}
	storedPlay({ case: index, trial }) {
		const { facts, history } = this.context;
		return facts.baseline?.run.read(history?.pairs[index] ?? 0).attempts[trial];
	}
	async findSetup() {
		const { suite, runtime, signal, facts } = this.context;
		if (suite.options.baselineUrl) return setupAtUrl(suite, suite.options.baselineUrl);
		if (await this.hasSameCode()) return suite.options.baseline ? unavailable("the base has the same code. Name an earlier one with against") : SAME_CODE;
		const checkout = await facts.checkOut();
		const objection = facts.objection?.(checkout);
		if (objection) return objection;
		const found = await setupInCheckout(suite, checkout);
		if (!found) return {
			state: "absent",
			why: "the base commit has no agent yet"
		};
		if (!(require_agents ??= require("./chunk-agents.js")).isStartedByUs(found.setup)) return unavailable("the base commit's config does not start its agent. Set baseline-url");
		(require_config ??= require("./chunk-config.js")).addSetupSecrets(runtime.secrets, found.setup);
		this.mayHaveNoAgent = found.isBeforeTheEval;
		return {
			...found.setup,
			env: await prepareBase(suite, found.setup, checkout, runtime, signal)
		};
	}
	async hasSameCode() {
		const { commit, repository } = this.context.facts.revision;
		if (commit !== await repository.commitOf("HEAD")) return false;
		const edited = await repository.editedFiles({ withUntracked: !repository.isInJob });
		const ours = node_path.default.join((0, (node_fs ??= require("node:fs")).realpathSync)(this.context.suite.project.root), "artifacts");
		return edited.every((file) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(node_path.default.resolve(repository.root, file), ours));
	}
	doWithout(lack) {
		const { suite, facts, history, cases } = this.context;
		const state = lack.state === "absent" && history ? "unavailable" : lack.state;
		Object.assign(this.tally, {
			state,
			why: lack.why
		});
		if (state !== "unavailable" || cases.some(({ trials }) => trials.some(Boolean))) return void 0;
		if (!history && facts.isDefaultBranch) this.tally.why = `${lack.why}. This run starts the history, so the next one has it`;
		if (history && suite.metrics.some((metric) => (require_gate ??= require("./chunk-gate.js")).whyNotComparable(history.past, metric))) {
			const stored = history.pairs.map((pair, index) => (require_gate ??= require("./chunk-gate.js")).isRewritten(history, {
				metrics: suite.metrics,
				cases
			}, index) ? 0 : history.past.cases[pair ?? -1]?.trials.length ?? 0);
			const label = `the replies of ${facts.baseline?.label}, scored again`;
			Object.assign(this.tally, {
				state: "replay",
				stored,
				label
			});
		}
	}
};
Object.defineProperty(exports, "BaseSide", {
	enumerable: true,
	get: function() {
		return BaseSide;
	}
});
Object.defineProperty(exports, "NOT_LOOKED_FOR", {
	enumerable: true,
	get: function() {
		return NOT_LOOKED_FOR;
	}
});
Object.defineProperty(exports, "Repository", {
	enumerable: true,
	get: function() {
		return Repository;
	}
});
Object.defineProperty(exports, "asCheckedOut", {
	enumerable: true,
	get: function() {
		return asCheckedOut;
	}
});
Object.defineProperty(exports, "findBase", {
	enumerable: true,
	get: function() {
		return findBase;
	}
});
Object.defineProperty(exports, "findBaseCommit", {
	enumerable: true,
	get: function() {
		return findBaseCommit;
	}
});
Object.defineProperty(exports, "findNamed", {
	enumerable: true,
	get: function() {
		return findNamed;
	}
});
Object.defineProperty(exports, "findRevision", {
	enumerable: true,
	get: function() {
		return findRevision;
	}
});
Object.defineProperty(exports, "isOnDefaultBranch", {
	enumerable: true,
	get: function() {
		return isOnDefaultBranch;
	}
});
Object.defineProperty(exports, "learnBaseFacts", {
	enumerable: true,
	get: function() {
		return learnBaseFacts;
	}
});
Object.defineProperty(exports, "loadBaseline", {
	enumerable: true,
	get: function() {
		return loadBaseline;
	}
});
Object.defineProperty(exports, "namedRevision", {
	enumerable: true,
	get: function() {
		return namedRevision;
	}
});
Object.defineProperty(exports, "repositoryOf", {
	enumerable: true,
	get: function() {
		return repositoryOf;
	}
});
Object.defineProperty(exports, "short", {
	enumerable: true,
	get: function() {
		return short;
	}
});
Object.defineProperty(exports, "whyBaseIsUnfair", {
	enumerable: true,
	get: function() {
		return whyBaseIsUnfair;
	}
});
Object.defineProperty(exports, "withNamedBaseline", {
	enumerable: true,
	get: function() {
		return withNamedBaseline;
	}
});
