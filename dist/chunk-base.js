"use strict";
let require_rolldown_runtime;
let require_in_workers;
let require_runtime;
let require_yaml;
let require_model;
let require_tinyglobby;
let require_picomatch$1;
let require_config;
let require_smol_toml;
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
let node_stream_consumers;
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
	edits = new Map();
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
	async editedFilesNow({ withUntracked }) {
		return (await (require_runtime ??= require("./chunk-runtime.js")).git([
			"status",
			"--porcelain",
			"-z",
			"--no-renames",
			withUntracked ? "-unormal" : "-uno"
		], this.root, this.runtime)).split("\0").flatMap((entry) => entry.slice(3) || []);
	}
	editedFiles({ withUntracked }) {
		const edits = this.edits.get(withUntracked) ?? this.editedFilesNow({ withUntracked });
		this.edits.set(withUntracked, edits);
		return edits;
	}
	async noteEdits() {
		await this.editedFiles({ withUntracked: !this.isInJob }).catch(() => {});
	}
	async formerNames(commit, files) {
		const home = await this.homeOf(commit);
		const env = {
			...this.env,
			GIT_INDEX_FILE: node_path.default.join(home, ".git/renames"),
			GIT_WORK_TREE: this.root
		};
		const inChange = (...args) => (require_runtime ??= require("./chunk-runtime.js")).git(["--literal-pathspecs", ...args], home, this.runtime, {
			settings: this.settings,
			env
		});
		await inChange("read-tree", commit);
		await inChange("add", "--intent-to-add", "--force", "--", ...files);
		const renames = [...(await inChange("diff", "--find-renames", "--diff-filter=R", "--name-status", "-z", commit)).matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)];
		return new Map(renames.map(([, before = "", now = ""]) => [node_path.default.join(this.root, now), before]));
	}
	async changedSince(commit) {
		const entriesOf = async (revision, cwd) => new Set((await this.run([
			"ls-tree",
			"-r",
			"-z",
			revision
		], cwd)).split("\0"));
		const [now, before] = [await entriesOf("HEAD", this.root), await entriesOf(commit, await this.homeOf(commit))];
		return [...now, ...before].filter((entry) => now.has(entry) !== before.has(entry)).map((entry) => entry.slice(entry.indexOf("	") + 1));
	}
	async textAt(commit, file) {
		const question = [
			"cat-file",
			"blob",
			`${commit}:${file}`
		];
		return await this.ask(...question) ?? this.run(question, await this.homeOf(commit));
	}
	async filesOf(commit) {
		return (await this.run(["ls-files", "-z"], await this.homeOf(commit))).split("\0");
	}
	async isInChange(file, { evenIfUntracked = true } = {}) {
		const untracked = evenIfUntracked && !this.isInJob ? ["--others", "--exclude-standard"] : [];
		return Boolean(await this.ask("--literal-pathspecs", "ls-files", "--cached", ...untracked, "--", (0, (node_fs ??= require("node:fs")).realpathSync)(file)));
	}
	async checkOut(commit, folder) {
		const home = await this.homeOf(commit, folder);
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
	async fetchFromOrigin(home, flags, wanted) {
		const server = this.access?.server ?? "";
		const origin = await this.ask("config", "--get", "remote.origin.url") ?? "";
		const [, host, name] = /^(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/])(.+)$/.exec(origin) ?? [];
		const from = async (url) => {
			await this.run([
				"config",
				"remote.origin.url",
				url
			], home);
			await this.run([
				"fetch",
				"--quiet",
				"--no-tags",
				...flags,
				"origin",
				...wanted
			], home);
		};
		const asWritten = async () => {
			const ssh = await this.ask("config", "--get", "core.sshCommand");
			if (ssh) await this.run([
				"config",
				"core.sshCommand",
				ssh
			], home);
			await from(origin);
		};
		await (host === new URL(server).hostname ? from(`${server}/${name}`).catch(asWritten) : asWritten());
	}
	homeOf(commit, folder) {
		const home = this.homes.get(commit) ?? this.fetch(commit, folder);
		this.homes.set(commit, home);
		return home;
	}
	async fetch(commit, folder) {
		const home = await this.create(folder);
		await this.run([
			"fetch",
			"--quiet",
			"--no-tags",
			"--depth=1",
			this.root,
			commit
		], home).catch((error) => this.access ? this.fetchFromOrigin(home, ["--depth=1"], [commit]) : Promise.reject(error));
		return home;
	}
	async inGraph(revisions, question) {
		if (!this.access) return void 0;
		try {
			const home = await this.create();
			const wanted = revisions.map((revision, at) => `${revision}:refs/asked/${at}`);
			await this.fetchFromOrigin(home, ["--filter=tree:0", `--depth=${MOST_ANCESTORS}`], wanted);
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
	await repository?.noteEdits();
	const named = namedRevision(options);
	if (named) return findNamed(named, repository);
	if (repository) return mergeBaseWithDefaultBranch(repository);
	return {
		state: "unavailable",
		why: "the project is not in a git repository. Commit it to one, or give --baseline or --baseline-url"
	};
}
// src/base/workflow-commit.ts
const MOST_KEYS = 9;
const MOST_ASKED = 90;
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
const isOnABranch = ({ event, isOfOtherCode }) => !isOfOtherCode && [
	"push",
	"schedule",
	"workflow_dispatch"
].includes(event);
const isOnDefaultBranch = (workflow) => workflow.isDefaultBranch && isOnABranch(workflow);
async function commitUnderTarget({ headCommit = "" }, repository) {
	const head = await repository?.commitOf("HEAD");
	if (head && (head === headCommit || (await repository?.parentsOf(head))?.[1] === headCommit)) return head;
	return (require_model ??= require("./chunk-model.js")).refuse(`under pull_request_target the checkout is not the pull request's commit, ${short(headCommit)}, so the change would not be run. Trigger the workflow on pull_request instead.`);
}
async function asCheckedOut(workflow, repository) {
	if (workflow.event === "pull_request_target") return {
		...workflow,
		commit: await commitUnderTarget(workflow, repository),
		isDefaultBranch: false
	};
	const head = workflow.pullRequest || ["push", "merge_group"].includes(workflow.event) ? void 0 : await repository?.commitOf("HEAD");
	return head && head !== workflow.commit ? {
		...workflow,
		commit: head,
		headCommit: head,
		isDefaultBranch: false,
		isOfOtherCode: true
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
async function restoreNearest(commit, cache, repository) {
	const newest = await cache.restoreHistory([commit]) ?? await cache.restoreHistory([""]);
	if (!newest || newest === commit) return newest;
	const ancestors = (await repository?.ancestorsOf(commit))?.slice(1) ?? [];
	if (ancestors.includes(newest)) return newest;
	for (let at = 0; at < Math.min(ancestors.length, MOST_ASKED); at += MOST_KEYS) {
		const found = await cache.restoreHistory(ancestors.slice(at, at + MOST_KEYS));
		if (found) return found;
	}
}
async function findHistory(commit, cache, repository) {
	let found = await restoreNearest(commit, cache, repository);
	if (!found && await cache.useNameAt(commit)) found = await restoreNearest(commit, cache, repository);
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
	commit;
	root;
	redirected = new Set();
	moves;
	static async of({ commit, repository }, change) {
		const checkout = new Checkout(repository, commit, await repository.checkOut(commit));
		const { file } = change.config;
		if (file && !(require_runtime ??= require("./chunk-runtime.js")).isFile(checkout.twinOf(file))) await checkout.followMoves(change, file);
		return checkout;
	}
	constructor(repository, commit, root) {
		this.commit = commit;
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
	async followMoves(change, file) {
		const { commit } = this;
		const [config, projectRoot] = [real(file), real(change.project.root)];
		const files = [config, real((require_config ??= require("./chunk-config.js")).agentModule(change)?.file ?? "")].filter((place) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(place, this.repository.root) && (require_runtime ??= require("./chunk-runtime.js")).isFile(place));
		const former = await this.repository.formerNames(commit, files).catch(() => new Map());
		const name = former.get(config) ?? this.onlyConfigGone(config, await this.repository.filesOf(commit));
		if (name) former.set(config, name);
		const before = node_path.default.join(this.root, name ?? "");
		const inProject = node_path.default.sep + node_path.default.relative(change.project.root, file);
		if (name && before.endsWith(inProject)) this.moves.unshift([projectRoot, before.slice(0, -inProject.length)]);
		for (const [now, was] of former) this.moves.unshift([now, node_path.default.join(this.root, was)]);
	}
	onlyConfigGone(config, baseFiles) {
		const isConfig = (file) => /\.(?:ya?ml|json)$/.test(file) && (require_runtime ??= require("./chunk-runtime.js")).isFile(file) && ([node_path.default.basename(config), `eval_config${node_path.default.extname(file)}`].includes(node_path.default.basename(file)) || /\b(?:metrics_to_run|max_broken)"?:/.test((0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8")));
		const gone = baseFiles.filter((name) => !(0, (node_fs ??= require("node:fs")).existsSync)(node_path.default.join(this.repository.root, name)) && isConfig(node_path.default.join(this.root, name)));
		if (gone.length > 1) throw new Error(`it is not clear which of ${gone.join(" and ")} became this config`);
		return gone[0];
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
		max_error_rate: (require_model ??= require("./chunk-model.js")).maxErrorRateOf(config.gate),
		fields: config.gate.fields,
		trust_base: config.gate.trust_base,
		...(require_config ??= require("./chunk-config.js")).worldHashes(suite),
		cases
	};
}
async function compareFiles(suite, baseSuite, read, runtime) {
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
	let reading;
	const readFiles = async () => "commit" in revision ? emptyTallyOf(await read((await checkOut()).optionsLike(suite), runtime), runtime) : void 0;
	const readBaseSuite = () => {
		reading ??= readFiles().catch(() => void 0);
		return reading;
	};
	const fromFiles = needsFiles ? readBaseSuite().then((baseSuite) => baseSuite ? compareFiles(suite, baseSuite, read, runtime).catch(() => ({})) : {}) : void 0;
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
		readBaseSuite,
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
// src/base/manifests.ts
let import_lib;
let import_picomatch;
const without = (table, names) => Object.fromEntries(Object.entries(table ?? {}).filter(([name]) => !names.includes(name)));
function inputsOf(folder, root, files, { reads, locks, includedBy, essenceOf }) {
	const isRead = (0, (import_picomatch ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_picomatch$1 ??= require("./chunk-picomatch.js")).require_picomatch(), 1)).default)(reads, { dot: true });
	const below = files.filter((file) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(file, folder));
	const apart = new Set(below.filter((file) => locks.includes(node_path.default.basename(file))).map((file) => node_path.default.dirname(file)));
	apart.delete(folder);
	const inputs = new Set(below.filter((file) => isRead((require_model ??= require("./chunk-model.js")).relativePath(file, folder)) && !(require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(file).some((place) => apart.has(place))));
	for (const file of inputs) if ((require_runtime ??= require("./chunk-runtime.js")).isFile(file)) {
		for (const other of includedBy(file)) if ((require_runtime ??= require("./chunk-runtime.js")).isWithin(other, root)) inputs.add(other);
	}
	const stamps = [...inputs].filter((require_runtime ??= require("./chunk-runtime.js")).isFile).map((file) => [(require_model ??= require("./chunk-model.js")).relativePath(file, folder), essenceOf(file) ?? (require_runtime ??= require("./chunk-runtime.js")).stampOf(file)]);
	return (require_in_workers ??= require("./chunk-in-workers.js")).canonicalJson(Object.fromEntries(stamps));
}
function installsAlike(folder, ecosystem, { checkout, files }) {
	return inputsOf(folder, checkout.repository.root, files.change, ecosystem) === inputsOf(checkout.twinOf(folder), checkout.root, files.base, ecosystem);
}
// src/base/needs.ts
const foldersFrom = (folder, { repository }) => (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(folder).filter((ancestor) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(ancestor, repository.root));
// src/base/node-packages.ts
const INSTALLS = {
	"package-lock.json": ["npm", "ci"],
	"npm-shrinkwrap.json": ["npm", "ci"],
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
const LOCKS$1 = Object.keys(INSTALLS);
const ONLY_NOTES$1 = [
	"version",
	"description",
	"keywords",
	"author",
	"license",
	"homepage",
	"repository",
	"bugs"
];
function manifestIn(folder) {
	const file = node_path.default.join(folder, "package.json");
	const manifest = (require_runtime ??= require("./chunk-runtime.js")).isFile(file) && (require_in_workers ??= require("./chunk-in-workers.js")).tryJson((0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8"));
	return (require_in_workers ??= require("./chunk-in-workers.js")).isObject(manifest) ? manifest : void 0;
}
const manifestAt = (file) => node_path.default.basename(file) === "package.json" ? manifestIn(node_path.default.dirname(file)) : void 0;
const dependenciesOf = (manifest) => Object.entries({
	...manifest?.dependencies,
	...manifest?.devDependencies
});
const NODE = {
	reads: [
		...LOCKS$1,
		"**/package.json",
		"**/patches/**",
		"pnpm-workspace.yaml",
		".{npmrc,yarnrc,yarnrc.yml,pnpmfile.?js}"
	],
	locks: LOCKS$1,
	includedBy: (file) => dependenciesOf(manifestAt(file)).flatMap(([, source]) => {
		const written = /^(?:file|link):(.+)/.exec(source)?.[1];
		const place = written && node_path.default.resolve(node_path.default.dirname(file), written);
		return place ? (require_runtime ??= require("./chunk-runtime.js")).isDirectory(place) ? node_path.default.join(place, "package.json") : place : [];
	}),
	essenceOf(file) {
		const manifest = manifestAt(file);
		const scripts = Object.entries(manifest?.scripts ?? {}).filter(([name]) => /^(?:pre|post)?(?:install|prepare)$/.test(name));
		return manifest && {
			...without(manifest, ONLY_NOTES$1),
			scripts
		};
	}
};
function installIn(folder, { env }) {
	const pinned = /^(?:pnpm|yarn)(?=@)/.exec(manifestIn(folder)?.packageManager ?? "")?.[0];
	const ofLocks = Object.entries(INSTALLS).flatMap(([lock, command]) => (require_runtime ??= require("./chunk-runtime.js")).isFile(node_path.default.join(folder, lock)) ? [command] : []);
	const command = ofLocks.find(([tool]) => tool === pinned) ?? ofLocks[0] ?? [pinned ?? "npm", "install"];
	const [tool = ""] = command;
	const has = (program) => (import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync(program, {
		nothrow: true,
		path: env.PATH
	}) !== null;
	return (tool === "yarn" ? pinned === tool || !has(tool) : tool === "pnpm" && !has(tool)) && has("corepack") ? ["corepack", ...command] : command;
}
const isInstalled = (place, { repository }) => node_path.default.relative(repository.root, (0, (node_fs ??= require("node:fs")).realpathSync)(place)).split(node_path.default.sep).includes("node_modules");
function holdsOwnCode(folder, checkout) {
	return dependenciesOf(manifestIn(node_path.default.dirname(folder))).some(([name, source]) => {
		const entry = node_path.default.join(folder, name);
		return /^file:(?!.*\.t(?:ar\.)?gz$)/.test(source) && (0, (node_fs ??= require("node:fs")).existsSync)(entry) && isInstalled(entry, checkout);
	});
}
async function provideNodePackages(needs) {
	const { checkout, copier, projectRoot, untracked } = needs;
	const beside = foldersFrom(projectRoot, checkout).map((folder) => node_path.default.join(folder, "node_modules"));
	const folders = [...new Set([...beside, ...untracked])].filter((folder) => node_path.default.basename(folder) === "node_modules" && (require_runtime ??= require("./chunk-runtime.js")).isDirectory(folder) && !(0, (node_fs ??= require("node:fs")).existsSync)(checkout.twinOf(folder)));
	const homeOf = (folder) => {
		const nearestWith = (names) => foldersFrom(node_path.default.dirname(folder), checkout).find((home) => names.some((name) => (require_runtime ??= require("./chunk-runtime.js")).isFile(checkout.twinOf(node_path.default.join(home, name)))));
		return nearestWith([...LOCKS$1, "pnpm-workspace.yaml"]) ?? nearestWith(["package.json"]);
	};
	const installs = [];
	for (const home of new Set(folders.map(homeOf))) {
		const own = folders.filter((folder) => homeOf(folder) === home);
		if (home && (!installsAlike(home, NODE, needs) || own.some((folder) => holdsOwnCode(folder, checkout)))) installs.push({
			cwd: checkout.twinOf(home),
			command: installIn(checkout.twinOf(home), needs)
		});
		else for (const folder of own) await copier.copyPackages(folder, checkout.twinOf(folder));
	}
	return installs;
}
// src/base/python-environment.ts
const LIST_PACKAGES = `import json; from importlib.metadata import distributions
print(json.dumps([[d.metadata["Name"], d.version, d.requires or []] for d in distributions() if d.metadata["Name"]]))`;
const REQUIREMENT = /^([a-z\d][\w.-]*)\s*(?:\[(.*?)\])?\s*(?:==\s*([\w.!+]+)$|(?:[<>=!~@(][^;]*)?$)/i;
const OF_EXTRA = /^([\w.-]+)[^;]*;\s*extra\s*==\s*["']([^"']+)["']$/;
const plainName = (name) => name.toLowerCase().replace(/[-_.]+/g, "-");
const plainVersion = (version) => version.replace(/(?:\.0)*(?:\+.*)?$/, "");
var Installed = class {
	packages;
	constructor(listing = "") {
		const listed = (require_in_workers ??= require("./chunk-in-workers.js")).tryJson(listing) ?? [];
		this.packages = new Map(listed.map(([name, version, requires]) => [plainName(name), {
			version,
			requires
		}]));
	}
	has(name = "") {
		return this.packages.has(plainName(name));
	}
	meets(requirements = [], leftOut = () => false) {
		const named = requirements.map((line) => (typeof line === "string" ? REQUIREMENT.exec(line) : null) ?? []).filter(([, name]) => name && !/\.(?:whl|gz|zip)$/.test(name) && !leftOut(name));
		return named.length > 0 && named.every(([, name = "", extras = "", pin]) => this.hasAs(name, extras, pin));
	}
	hasAs(name, extras, pin) {
		const found = this.packages.get(plainName(name));
		if (!found || pin && plainVersion(found.version) !== plainVersion(pin)) return false;
		const wanted = extras.split(",").map((extra) => plainName(extra.trim()));
		return found.requires.every((line) => {
			const [, brought, extra] = OF_EXTRA.exec(line) ?? [];
			return !extra || !wanted.includes(plainName(extra)) || this.has(brought);
		});
	}
};
// src/base/python-manifests.ts
const LOCKS = [
	"uv.lock",
	"poetry.lock",
	"pdm.lock",
	"Pipfile.lock"
];
const PROJECTS = [
	"pyproject.toml",
	"setup.py",
	"setup.cfg"
];
const PIP_FILES = ["*{requirements,constraints}*.txt", "requirements/*.txt"];
const ONLY_NOTES = [
	"version",
	"description",
	"readme",
	"authors",
	"license",
	"keywords",
	"classifiers",
	"urls"
];
const NO_INSTALLERS = [
	"ruff",
	"mypy",
	"pytest",
	"black",
	"isort",
	"pyright",
	"ty",
	"coverage",
	"agents-cli"
];
const textOf = (file) => (require_runtime ??= require("./chunk-runtime.js")).isFile(file) ? (0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8") : "";
function pyprojectIn(folder) {
	try {
		return (require_smol_toml ??= require("./chunk-smol-toml.js")).parse((0, (node_fs ??= require("node:fs")).readFileSync)(node_path.default.join(folder, "pyproject.toml"), "utf8"));
	} catch {
		return;
	}
}
const nameOf = (project) => project?.project?.name ?? project?.tool?.poetry?.name;
const extrasOf = (project) => ({
	...project?.tool?.poetry?.extras,
	...project?.project?.["optional-dependencies"]
});
function groupsOf(project) {
	const ofPoetry = Object.entries(project?.tool?.poetry?.group ?? {});
	return {
		...Object.fromEntries(ofPoetry.map(([name, { dependencies = {} }]) => [name, Object.keys(dependencies)])),
		...project?.["dependency-groups"]
	};
}
const linesOf = (file) => textOf(file).split("\n").map((line) => line.replace(/(?:^|\s)#.*|\\\s*$/, "").trim());
function requirementsIn(file) {
	const files = new Set([file]);
	const lines = [];
	for (const each of files) for (const line of linesOf(each)) {
		const included = /^(?:-r|--requirement)[\s=]*(.+)/.exec(line)?.[1];
		if (included) files.add(node_path.default.resolve(node_path.default.dirname(each), included));
		else lines.push(line);
	}
	return lines;
}
function pathsIn(file) {
	return (file.endsWith(".toml") ? textOf(file).match(/(?<=["'])[^"'\n]+(?:\.(?:txt|in|whl|gz))(?=["'])|(?<=\bpath\s*=\s*["'])[^"'\n]+/g) ?? [] : linesOf(file).map((line) => line.replace(/^(?:-\w|--[\w-]+)[\s=]*|^.*file:|\s*[[;].*/g, ""))).flatMap((word) => word ? node_path.default.resolve(node_path.default.dirname(file), word) : []).filter((node_fs ??= require("node:fs")).existsSync);
}
const PYTHON = {
	reads: [
		...LOCKS,
		...PIP_FILES,
		...PROJECTS.map((name) => `**/${name}`),
		"Pipfile",
		"uv.toml",
		".python-version"
	],
	locks: LOCKS,
	includedBy: (file) => /\.(?:lock|py|whl|gz|zip)$/.test(file) ? [] : pathsIn(file).flatMap((place) => (require_runtime ??= require("./chunk-runtime.js")).isDirectory(place) ? PROJECTS.map((name) => node_path.default.join(place, name)) : place),
	essenceOf(file) {
		const whole = node_path.default.basename(file) === "pyproject.toml" ? pyprojectIn(node_path.default.dirname(file)) : void 0;
		return whole && {
			...whole,
			project: without(whole.project, ONLY_NOTES),
			tool: without(whole.tool, NO_INSTALLERS)
		};
	}
};
// src/base/python-installs.ts
const SCRIPTS = process.platform === "win32" ? "Scripts" : "bin";
const TOOLS = {
	"uv.lock": "uv",
	"poetry.lock": "poetry",
	"Pipfile.lock": "pipenv"
};
function choicesIn(folder, { checkout, installed }) {
	const [now, before] = [pyprojectIn(folder), pyprojectIn(checkout.twinOf(folder))];
	const isItself = (name) => plainName(name) === plainName(nameOf(now) ?? "");
	const inUse = (setsOf, kind) => {
		const names = Object.keys(setsOf(before)).filter((name) => installed.meets(setsOf(now)[name] ?? setsOf(before)[name], isItself));
		const rivals = (before?.tool?.uv?.conflicts ?? []).map((set) => set.map((member) => member[kind]));
		return names.filter((name) => rivals.every((set) => !set.includes(name) || name === names.find((other) => set.includes(other))));
	};
	return {
		extras: inUse(extrasOf, "extra"),
		groups: inUse(groupsOf, "group")
	};
}
const each = (flag, values) => values.flatMap((value) => [flag, value]);
function lockedInstall(tool, home, project, situation) {
	const { checkout, installed, files } = situation;
	const folder = tool === "uv" ? project : home;
	const { extras, groups } = choicesIn(folder, situation);
	const isInstalled = installed.has(nameOf(pyprojectIn(folder)));
	const hasOtherMembers = files.change.filter((file) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(file, home) && node_path.default.basename(file) === "pyproject.toml").flatMap((file) => nameOf(pyprojectIn(node_path.default.dirname(file))) ?? []).some((name) => name !== nameOf(pyprojectIn(folder)) && installed.has(name));
	return {
		command: [tool, ...{
			uv: [
				"sync",
				...each("--extra", extras),
				...each("--group", groups),
				...hasOtherMembers ? ["--all-packages"] : []
			],
			poetry: [
				"install",
				...each("--extras", extras),
				...each("--with", groups),
				...isInstalled ? [] : ["--no-root"]
			],
			pipenv: ["sync", "--dev"]
		}[tool] ?? []],
		cwd: checkout.twinOf(folder)
	};
}
function pipFilesIn(home, { checkout, installed }) {
	const twin = checkout.twinOf(home);
	const linesOf = (name) => requirementsIn(node_path.default.join((require_runtime ??= require("./chunk-runtime.js")).isFile(node_path.default.join(home, name)) ? home : twin, name));
	const names = (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync(PIP_FILES, { cwd: twin }).sort();
	const isConstraints = (name) => name.includes("constraints");
	const inUse = (name) => installed.meets(linesOf(name), (other) => isConstraints(name) && !installed.has(other));
	const whole = (some) => some.filter(inUse).map((name) => node_path.default.join(twin, name));
	return {
		requirements: each("-r", whole(names.filter((name) => !isConstraints(name)))),
		constraints: each("-c", whole(names.filter(isConstraints)))
	};
}
function projectIn(home, situation) {
	const { checkout, installed } = situation;
	const twin = checkout.twinOf(home);
	const [now, before] = [pyprojectIn(home), pyprojectIn(twin)];
	const { extras, groups } = choicesIn(home, situation);
	const listed = (lists) => lists.flat().filter((line) => typeof line === "string");
	const ofGroups = listed(groups.map((name) => groupsOf(before)[name]));
	if (before && installed.has(nameOf(now))) return [
		"-e",
		extras.length > 0 ? `${twin}[${extras.join()}]` : twin,
		...ofGroups
	];
	return [...listed([installed.meets(now?.project?.dependencies) ? before?.project?.dependencies : [], ...extras.map((name) => extrasOf(before)[name])]), ...ofGroups];
}
async function pythonInstalls({ homes, own, python, hasSetup }, needs) {
	const { checkout, env, ask, projectRoot } = needs;
	const installed = new Installed(await ask([
		python,
		"-B",
		"-c",
		LIST_PACKAGES
	], node_path.default.dirname(checkout.root)));
	const situation = {
		...needs,
		installed
	};
	const has = (program) => (import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync(program, {
		nothrow: true,
		path: env.PATH
	}) !== null;
	const nearestWith = (name) => homes.find((home) => (require_runtime ??= require("./chunk-runtime.js")).isFile(checkout.twinOf(node_path.default.join(home, name))));
	const project = nearestWith("pyproject.toml");
	const locks = homes.flatMap((home) => LOCKS.filter((name) => (require_runtime ??= require("./chunk-runtime.js")).isFile(checkout.twinOf(node_path.default.join(home, name)))).map((name) => ({
		home,
		name
	})));
	const lock = locks.find(({ name }) => TOOLS[name] && has(TOOLS[name]));
	const files = homes.filter((home) => home !== lock?.home).map((home) => pipFilesIn(home, situation));
	const requirements = files.flatMap((found) => found.requirements);
	const constraints = files.flatMap((found) => found.constraints);
	const main = nearestWith("requirements.txt");
	if (!lock && main && requirements.length === 0 && !installed.has(nameOf(pyprojectIn(project ?? projectRoot)))) requirements.push("-r", checkout.twinOf(node_path.default.join(main, "requirements.txt")));
	const isUvProject = has("uv") && project && pyprojectIn(checkout.twinOf(project))?.project && requirements.length + constraints.length + locks.length === 0;
	const tool = lock ? TOOLS[lock.name] : isUvProject ? "uv" : void 0;
	const cwd = checkout.twinOf(lock?.home ?? main ?? homes[0] ?? projectRoot);
	const empty = has("uv") ? [
		"uv",
		"venv",
		"--python",
		python,
		own,
		...hasSetup ? ["--seed"] : []
	] : [
		python,
		"-B",
		"-m",
		"venv",
		own
	];
	const installs = tool === "uv" ? [] : [{
		command: empty,
		cwd
	}];
	if (tool) installs.push(lockedInstall(tool, lock?.home ?? project ?? cwd, project ?? cwd, situation));
	else {
		if (locks[0] && requirements.length === 0) {
			if (hasSetup) return installs;
			throw new Error(`its packages differ from the change's, and no installer was found for ${locks[0].name}`);
		}
		requirements.push(...homes.flatMap((home) => projectIn(home, situation)));
		const buildable = project ?? nearestWith("setup.py");
		if (requirements.length === 0 && buildable) requirements.push("-e", checkout.twinOf(buildable));
	}
	const pip = has("uv") ? [
		"uv",
		"pip",
		"install",
		"--python",
		own
	] : [node_path.default.join(own, SCRIPTS, "pip"), "install"];
	if (requirements.length > 0) installs.push({
		command: [
			...pip,
			...requirements,
			...constraints
		],
		cwd
	});
	return installs;
}
// src/base/python-packages.ts
const MACHINE_PYTHON = process.platform === "win32" ? "python" : "python3";
const LOCATORS = {
	"poetry.lock": [
		"poetry",
		"env",
		"info",
		"--path"
	],
	"Pipfile.lock": ["pipenv", "--venv"]
};
function importFromBase(environments, { checkout, env, projectRoot }) {
	const folder = node_path.default.join(node_path.default.dirname(checkout.root), "python-start");
	(0, (node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
	(0, (node_fs ??= require("node:fs")).copyFileSync)((0, (node_url ??= require("node:url")).fileURLToPath)(new URL("import_from_base.py", require("url").pathToFileURL(__filename).href)), node_path.default.join(folder, "sitecustomize.py"));
	const twins = [projectRoot, checkout.repository.root].map((place) => [place, checkout.twinOf(place)]);
	(0, (node_fs ??= require("node:fs")).writeFileSync)(node_path.default.join(folder, "twins.json"), JSON.stringify(twins));
	const line = `import sys; sys.path.insert(0, bytes.fromhex("${Buffer.from(folder).toString("hex")}").decode())\n`;
	for (const cwd of environments) for (const packages of (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync(["lib/*/site-packages", "Lib/site-packages"], {
		cwd,
		onlyDirectories: true,
		expandDirectories: false
	})) (0, (node_fs ??= require("node:fs")).writeFileSync)(node_path.default.join(cwd, packages, "agent-eval-gate.pth"), line);
	return {
		PYTHONPATH: [folder, checkout.redirect(env.PYTHONPATH ?? "")].filter(Boolean).join(node_path.default.delimiter),
		PYTHONDONTWRITEBYTECODE: "1",
		PIP_REQUIRE_VIRTUALENV: "1",
		UV_SYSTEM_PYTHON: "0"
	};
}
const firstOnPath = (environment, { checkout, env }) => [node_path.default.join(environment, SCRIPTS), checkout.redirect(env.PATH ?? "")].join(node_path.default.delimiter);
async function managedEnvironment(homes, { ask }) {
	for (const home of homes) for (const [lock, command] of Object.entries(LOCATORS)) {
		const place = (require_runtime ??= require("./chunk-runtime.js")).isFile(node_path.default.join(home, lock)) && (await ask(command, home))?.trim();
		if (place && isEnvironment(place)) return place;
	}
}
async function copyEnvironments({ inRepository, active, managed }, needs) {
	const { checkout, copier, env } = needs;
	const copies = [];
	for (const place of [
		...inRepository,
		...active,
		...managed ? [managed] : []
	]) {
		const twin = checkout.twinOf(place);
		const copy = twin === place ? `${checkout.root}-python-${copies.length}` : twin;
		if (!isEnvironment(copy)) await copier.copyPackages(place, copy);
		copies.push(copy);
	}
	const variables = importFromBase(copies, needs);
	if (inRepository.length > 0 || env.UV_PROJECT_ENVIRONMENT) variables.UV_NO_SYNC = "1";
	if (managed) variables.VIRTUAL_ENV = copies.at(-1);
	return {
		installs: [],
		env: variables
	};
}
async function layOverMachinePython(needs) {
	const { root } = needs.checkout;
	const thin = `${root}-python`;
	await needs.ask([
		MACHINE_PYTHON,
		"-B",
		"-m",
		"venv",
		"--system-site-packages",
		"--without-pip",
		thin
	], root);
	return {
		installs: [],
		env: {
			...importFromBase([thin], needs),
			PATH: firstOnPath(thin, needs)
		}
	};
}
async function providePythonPackages(change, needs) {
	const { checkout, projectRoot, env, untracked } = needs;
	const agentFile = (require_config ??= require("./chunk-config.js")).agentModule(change)?.file;
	const above = [agentFile && (require_runtime ??= require("./chunk-runtime.js")).isFile(agentFile) ? node_path.default.dirname((0, (node_fs ??= require("node:fs")).realpathSync)(agentFile)) : projectRoot, projectRoot].flatMap((folder) => foldersFrom(folder, checkout));
	const usual = above.flatMap((folder) => [".venv", "venv"].map((name) => node_path.default.join(folder, name)));
	const inRepository = [...new Set([...usual, ...untracked])].filter(isEnvironment);
	const hasManifest = (cwd) => (require_tinyglobby ??= require("./chunk-tinyglobby.js")).globSync([
		...LOCKS,
		...PROJECTS,
		...PIP_FILES
	], { cwd }).length > 0;
	const homes = [...new Set([...above, ...inRepository.map((place) => node_path.default.dirname(place))])].filter((folder) => hasManifest(checkout.twinOf(folder)));
	const onPath = (import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync("python", {
		nothrow: true,
		path: env.PATH
	});
	const active = [
		env.VIRTUAL_ENV,
		env.UV_PROJECT_ENVIRONMENT,
		onPath && node_path.default.join(onPath, "../..")
	].filter((place) => Boolean(place && node_path.default.isAbsolute(place) && isEnvironment(place)));
	const managed = await managedEnvironment(homes, needs);
	const inUse = managed ?? usual.find(isEnvironment) ?? active[0] ?? inRepository[0];
	const hasSetup = change.config.gate.base_setup !== void 0;
	if (homes.every((home) => installsAlike(home, PYTHON, needs)) && !(hasSetup && homes.length + inRepository.length > 0)) return inUse || homes.length === 0 ? copyEnvironments({
		inRepository,
		active,
		managed
	}, needs) : layOverMachinePython(needs);
	const own = checkout.twinOf(inRepository[0] ?? node_path.default.join(projectRoot, ".venv"));
	const named = (require_config ??= require("./chunk-config.js")).configuredPython(change) ?? (inUse ? node_path.default.join(inUse, SCRIPTS, "python") : MACHINE_PYTHON);
	const python = (import_lib ??= (require_rolldown_runtime ??= require("./chunk-rolldown-runtime.js")).__toESM((require_which ??= require("./chunk-which.js")).require_lib(), 1)).default.sync(named, {
		nothrow: true,
		path: env.PATH
	}) ?? named;
	const variables = {
		PATH: firstOnPath(own, needs),
		VIRTUAL_ENV: own,
		UV_PROJECT_ENVIRONMENT: own,
		UV_NO_SYNC: "0"
	};
	return {
		installs: await pythonInstalls({
			homes,
			own,
			python,
			hasSetup
		}, needs),
		env: {
			...importFromBase([], needs),
			...variables
		}
	};
}
// src/base/run-times.ts
const fileIn = (projectRoot) => node_path.default.join(projectRoot, "artifacts", "cache", "run-times.txt");
function noteRunTime(projectRoot, runtime) {
	if (!(require_runtime ??= require("./chunk-runtime.js")).repositoryRoot(projectRoot)) return;
	const file = fileIn(projectRoot);
	runtime.onDispose(() => {
		(0, (node_fs ??= require("node:fs")).mkdirSync)(node_path.default.dirname(file), { recursive: true });
		(0, (node_fs ??= require("node:fs")).appendFileSync)(file, `${runtime.startedAt} ${Date.now()}\n`);
	});
}
function madeByARun(projectRoot, { startedAt }) {
	const file = fileIn(projectRoot);
	const earlier = ((require_runtime ??= require("./chunk-runtime.js")).isFile(file) ? (0, (node_fs ??= require("node:fs")).readFileSync)(file, "utf8") : "").split("\n").map((line) => line.split(" ").map(Number));
	const isInARun = (time) => time > startedAt || earlier.some(([start = 0, end = 0]) => time > start && time < end);
	return (stats) => !stats.isDirectory() && isInARun(stats.birthtimeMs) && isInARun(stats.ctimeMs);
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
async function listSides(checkout, isMadeByARun) {
	const { repository, root } = checkout;
	const whole = (names = [], folder = repository.root) => names.flatMap((name) => name ? node_path.default.join(folder, name) : []);
	const list = async (...flags) => whole((await repository.ask("ls-files", "-z", ...flags))?.split("\0"));
	const added = repository.isInJob ? [] : await list("--others", "--exclude-standard", ...(require_runtime ??= require("./chunk-runtime.js")).SKIPPED_FOLDERS.map((name) => `--exclude=${name}`));
	return {
		change: [...await list(), ...added.filter((file) => (require_runtime ??= require("./chunk-runtime.js")).isFile(file) && !isMadeByARun((0, (node_fs ??= require("node:fs")).statSync)(file)))],
		base: whole(await repository.filesOf(checkout.commit), root)
	};
}
const dataFor = ({ isMadeByARun }) => (place, stats) => {
	const name = node_path.default.basename(place);
	if ((require_runtime ??= require("./chunk-runtime.js")).SKIPPED_FOLDERS.includes(name) || NOT_DATA.test(name) || isMadeFromCode(name)) return false;
	const isProgram = stats.isFile() && stats.mode & (node_fs ??= require("node:fs")).constants.S_IXUSR && !node_path.default.extname(name) && !name.startsWith(".");
	return !isMadeByARun(stats) && !isProgram && (stats.isFile() || !isEnvironment(place));
};
async function copyUntracked(needs) {
	const { untracked, projectRoot, checkout, copier } = needs;
	const isNear = (place) => (require_runtime ??= require("./chunk-runtime.js")).isWithin(place, projectRoot) || (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(projectRoot).includes(node_path.default.dirname(place));
	const copied = [];
	for (const place of untracked.filter(isNear)) if (await copier.copy(place, checkout.twinOf(place), dataFor(needs))) copied.push(place);
	return copied;
}
async function copyRedirected(needs) {
	const { checkout, copier, isMadeByARun } = needs;
	const copied = [];
	const namesIn = (place) => node_path.default.relative(checkout.root, checkout.twinOf(place)).split(node_path.default.sep);
	const provide = async (place, filter) => {
		const twin = checkout.twinOf(place);
		const isPackage = namesIn(place).includes("node_modules") || (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(place).some(isEnvironment);
		if ((0, (node_fs ??= require("node:fs")).existsSync)(twin) || isPackage) return;
		if (await copier.copy(place, twin, filter ?? ((_, stats) => !isMadeByARun(stats)))) copied.push(place);
		if (!filter && (require_runtime ??= require("./chunk-runtime.js")).isDirectory(place)) (0, (node_fs ??= require("node:fs")).mkdirSync)(twin, { recursive: true });
	};
	const named = [...checkout.redirected].filter((place) => !namesIn(place).some(isMadeFromCode));
	for (const place of named.flatMap((place) => (require_runtime ??= require("./chunk-runtime.js")).ancestorsOf(place).find((node_fs ??= require("node:fs")).existsSync) ?? []).sort()) await provide(place);
	for (const place of copier.linked) await provide(place, dataFor(needs));
	return copied;
}
// src/base/prepare.ts
const STEP_MS = 9e5;
const NO_HARD_LINKS = {
	UV_LINK_MODE: "copy",
	npm_config_package_import_method: "clone-or-copy",
	pnpm_config_package_import_method: "clone-or-copy"
};
const NO_SECOND_INSTALL = {
	pnpm_config_verify_deps_before_run: "false",
	npm_config_verify_deps_before_run: "false"
};
const RUNS_AN_IMAGE = /\b(?:docker|podman)\b(?!.*build)/;
function ownTemporaryFolder({ root }) {
	const folder = node_path.default.join(node_path.default.dirname(root), ".tmp");
	(0, (node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
	return {
		TMPDIR: folder,
		TMP: folder,
		TEMP: folder
	};
}
function endOf(child, command, signal) {
	const deadline = {
		ms: STEP_MS,
		who: "gate",
		source: (require_runtime ??= require("./chunk-runtime.js")).commandText(command),
		setting: "the gate",
		signal
	};
	child.process.stdin?.end();
	return (require_pacing ??= require("./chunk-pacing.js")).withDeadline(deadline, () => child.ended).finally(() => child.kill());
}
async function runStep(command, launch, runtime, signal) {
	runtime.log.info(`Preparing the base: ${(require_runtime ??= require("./chunk-runtime.js")).commandText(command)}`);
	const step = runtime.start(command, launch);
	const how = await endOf(step, command, signal);
	if (step.process.exitCode !== 0) throw new Error(`${(require_runtime ??= require("./chunk-runtime.js")).commandText(command)} ${how}. The end of its log:\n${step.logTail()}`);
}
async function outputOf(command, launch, runtime, signal) {
	const child = runtime.start(command, {
		...launch,
		logged: ["stderr"]
	});
	const output = child.process.stdout ? (0, (node_stream_consumers ??= require("node:stream/consumers")).text)(child.process.stdout).catch(() => "") : "";
	await endOf(child, command, signal);
	return child.process.exitCode === 0 ? output : void 0;
}
async function prepareBase(change, base, checkout, runtime, signal) {
	const { base_setup: ownStep } = change.config.gate;
	const { type, command = "" } = (require_config ??= require("./chunk-config.js")).agentSettings(base);
	if (RUNS_AN_IMAGE.test(command) && !ownStep) throw new Error("its command runs an image, which would be the change's");
	const untracked = await listUntracked(checkout);
	const projectRoot = (0, (node_fs ??= require("node:fs")).realpathSync)(change.project.root);
	const copier = new Copier(checkout, signal);
	const isMadeByARun = madeByARun(projectRoot, runtime);
	const files = await listSides(checkout, isMadeByARun);
	const ask = (question, cwd) => outputOf(question, {
		cwd,
		env: base.env
	}, runtime, signal);
	const needs = {
		checkout,
		copier,
		projectRoot,
		untracked,
		files,
		env: base.env,
		isMadeByARun,
		ask
	};
	await copier.replaceCommittedLinks();
	const python = type === "module" && ![(require_config ??= require("./chunk-config.js")).agentModule(base)?.file, (require_config ??= require("./chunk-config.js")).hookSettings(base)?.path].some((file = "") => (require_agents_module ??= require("./chunk-agents-module.js")).isPython(file)) ? {
		installs: [],
		env: {}
	} : await providePythonPackages(change, needs);
	const installs = [...await provideNodePackages(needs), ...python.installs];
	const data = await copyUntracked(needs);
	await copyHooks(change, checkout);
	const env = {
		...checkout.redirectAll(base.env),
		...NO_HARD_LINKS,
		...NO_SECOND_INSTALL,
		...ownTemporaryFolder(checkout),
		...python.env
	};
	const setUp = ownStep && checkout.redirect(ownStep);
	const copied = [...data, ...await copyRedirected(needs)].map((place) => (require_model ??= require("./chunk-model.js")).relativePath(place, projectRoot));
	if (copied.length > 0) runtime.log.info(`The base gets copies of these files, which are not in git: ${(require_in_workers ??= require("./chunk-in-workers.js")).listSome(copied, 10)}`);
	for (const step of installs) await runStep(step.command, {
		cwd: step.cwd,
		env
	}, runtime, signal);
	if (setUp) await runStep(setUp, {
		cwd: base.project.root,
		env
	}, runtime, signal);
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
function withFormerModule(change, checkout) {
	const { config } = change;
	const module = (require_config ??= require("./chunk-config.js")).agentModule(change);
	const file = module && checkout.twinOf(module.file);
	if (!file || !(require_runtime ??= require("./chunk-runtime.js")).isFile(file)) return change;
	const agent = {
		...config.gate.agent,
		path: module.name ? `${file}:${module.name}` : file
	};
	return {
		...change,
		config: {
			...config,
			gate: {
				...config.gate,
				agent
			}
		}
	};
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
	const asTheChange = withAgentOf(withFormerModule(change, checkout), checkout.twinOf(change.configFolder));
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
function whyTrusted({ options, config }) {
	if (options.baselineUrl) return "baseline-url names it";
	if (config.gate.trust_base) return "gate.trust_base is set";
	return /^(?:false|0)?$/i.test(process.env.CI ?? "") && !process.env.GITHUB_ACTIONS ? "this run is outside CI" : void 0;
}
var BaseSide = class {
	tally;
	context;
	preparing;
	isBeforeTheEval = false;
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
			isNamed,
			trust: whyTrusted(suite)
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
		if (this.isBeforeTheEval) return this.doWithout({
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
		this.isBeforeTheEval = found.isBeforeTheEval;
		return {
			...found.setup,
			env: await prepareBase(suite, found.setup, checkout, runtime, signal)
		};
	}
	async hasSameCode() {
		const { suite, facts } = this.context;
		const { commit, repository } = facts.revision;
		const committed = commit === await repository.commitOf("HEAD") ? [] : await repository.changedSince(commit);
		const edited = await repository.editedFiles({ withUntracked: !repository.isInJob });
		const ours = node_path.default.join((0, (node_fs ??= require("node:fs")).realpathSync)(suite.project.root), "artifacts");
		const datasets = new Set(suite.options.baseline ? [] : suite.caseFiles.map((file) => (0, (node_fs ??= require("node:fs")).realpathSync)(file)));
		return [...committed, ...edited].map((file) => node_path.default.resolve(repository.root, file)).every((file) => datasets.has(file) || (require_runtime ??= require("./chunk-runtime.js")).isWithin(file, ours));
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
Object.defineProperty(exports, "isOnABranch", {
	enumerable: true,
	get: function() {
		return isOnABranch;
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
Object.defineProperty(exports, "noteRunTime", {
	enumerable: true,
	get: function() {
		return noteRunTime;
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
