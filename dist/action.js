"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./chunk-rolldown-runtime.js");
const require_log = require("./chunk-log.js");
const require_options = require("./chunk-options.js");
let node_fs = require("node:fs");
const require_failure = require("./chunk-failure.js");
const require_setup = require("./chunk-setup.js");
let node_path = require("node:path");
const require_json = require("./chunk-json.js");
let node_crypto = require("node:crypto");
const require_turn = require("./chunk-turn.js");
const require_core = require("./chunk-core.js");
const require_parsers = require("./chunk-parsers.js");
const require_large_integers = require("./chunk-large-integers.js");
let os = require("os");
let fs = require("fs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/action/workflow.ts
function outsiderOf({ pull_request: pull, sender }, env) {
	if (env.GITHUB_EVENT_NAME === "pull_request_target") return void 0;
	if ([env.GITHUB_ACTOR, sender?.login].includes("dependabot[bot]")) return "Dependabot";
	const head = pull?.head?.repo;
	if (head === void 0) return void 0;
	return (head?.full_name ? head.full_name !== (pull?.base?.repo?.full_name ?? env.GITHUB_REPOSITORY) : head?.fork ?? true) ? "a fork" : void 0;
}
function checkoutOf(file, workspace) {
	const isCheckout = (folder) => require_setup.isWithin(folder, workspace) && (0, node_fs.existsSync)(node_path.default.join(folder, ".git"));
	return require_setup.ancestorsOf(file).findLast(isCheckout) ?? workspace;
}
function readWorkflow(env) {
	const payload = env.GITHUB_EVENT_PATH && require_json.tryJson((0, node_fs.readFileSync)(env.GITHUB_EVENT_PATH, "utf8")) || {};
	const { pull_request: pull, merge_group: group } = payload;
	const [owner = "", repo = ""] = (env.GITHUB_REPOSITORY ?? "").split("/");
	const defaultBranches = payload.repository?.default_branch ? [payload.repository.default_branch] : ["main", "master"];
	const server = env.GITHUB_SERVER_URL ?? "https://github.com";
	return {
		server,
		defaultBranches,
		event: env.GITHUB_EVENT_NAME ?? "",
		workspace: (0, node_fs.realpathSync)(env.GITHUB_WORKSPACE || "."),
		repo: {
			owner,
			repo
		},
		file: /\.github\/workflows\/.+?\.ya?ml(?=@)/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0],
		job: env.GITHUB_JOB ?? "",
		order: [Number(env.GITHUB_RUN_ID) || 0, Number(env.GITHUB_RUN_ATTEMPT) || 1],
		url: env.GITHUB_RUN_ID && `${server}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID}`,
		commit: env.GITHUB_SHA,
		baseCommit: pull?.base?.sha ?? group?.base_sha ?? (/^0*$/.test(payload.before ?? "") ? void 0 : payload.before),
		baseBranch: pull?.base?.ref ?? (env.GITHUB_BASE_REF || void 0),
		headCommit: pull?.head?.sha ?? group?.head_sha ?? payload.after ?? env.GITHUB_SHA,
		pullRequest: pull && {
			number: pull.number,
			changedFiles: pull.changed_files
		},
		isDefaultBranch: defaultBranches.some((branch) => env.GITHUB_REF === `refs/heads/${branch}`),
		outsider: outsiderOf(payload, env)
	};
}
// src/action/base-commit.ts
const NO_CHECKOUT = {
	state: "unavailable",
	why: "the workspace is not a git checkout. Install git before actions/checkout, or set baseline-url"
};
const NO_MERGE_BASE = {
	state: "unavailable",
	why: "no merge base with the default branch was found. Name the base with against"
};
function repositoryOf({ options, token }, { workspace, server }, runtime) {
	const root = checkoutOf(options.workingDirectory, workspace);
	return (0, node_fs.existsSync)(node_path.default.join(root, ".git")) ? new require_options.Repository(root, runtime, {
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
async function ofPullRequest({ baseCommit, headCommit }, repository) {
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
	const label = isStale ? `its ancestor ${require_options.short(found)}, since the base commit, ${require_options.short(commit)}, has no saved run` : `the base commit, ${require_options.short(commit)}`;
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
	if (!history) return { revision: workflow.event === "push" ? require_options.NO_COMMIT_YET : require_options.SAME_CODE };
	const baseline = {
		...history.baseline,
		isStale: false,
		label: `the last saved run, at ${require_options.short(history.commit)}`
	};
	return {
		revision: history.commit === own ? require_options.SAME_CODE : at(history.commit),
		baseline
	};
}
// src/formats/earlier-runs.ts
const POOLED_FOR_MS = 864e5;
const earlierRun = require_parsers.object({
	created_at: require_parsers.string(),
	has_failed: require_parsers.boolean(),
	change: require_parsers.array(require_options.pooledSchema),
	base: require_parsers.array(require_options.pooledSchema),
	base_label: require_parsers.string().optional()
});
function readEarlierRuns(file) {
	return require_parsers.array(earlierRun).parse(require_json.tryJson((0, node_fs.readFileSync)(file, "utf8"))).filter(({ created_at }) => Date.now() - Date.parse(created_at) < POOLED_FOR_MS);
}
function writeEarlierRuns(file, runs) {
	require_options.writeAtomically(file, JSON.stringify(runs));
}
// src/action/cache.ts
const HOME = ".agent-eval-gate-cache";
const DEADLINES_MS = {
	restore: 2e4,
	save: 6e4,
	afterFailure: 5e3
};
const KINDS = [
	"verdicts",
	"baseline",
	"shardsBaseline",
	"attempts",
	"limits"
];
var ActionsCache = class {
	names;
	workflow;
	runtime;
	signal;
	connection;
	verdictCache;
	pool;
	extended;
	hasNewLimits = false;
	hasFailed = false;
	static isAvailable() {
		const { ACTIONS_CACHE_URL, ACTIONS_RESULTS_URL, ACTIONS_CACHE_MODE } = process.env;
		return Boolean(ACTIONS_CACHE_URL || ACTIONS_RESULTS_URL) && ACTIONS_CACHE_MODE !== "none";
	}
	constructor({ suiteId, options: { shard } }, workflow, runtime, signal) {
		const part = `${suiteId}-${shard ? `${shard.index}of${shard.count}` : "all"}`;
		this.names = {
			verdicts: `verdicts-${part}`,
			attempts: `attempts-${part}`,
			limits: `limits-${part}`,
			baseline: `baseline-${suiteId}`,
			shardsBaseline: `baseline-${suiteId}`
		};
		this.workflow = workflow;
		this.runtime = runtime;
		this.signal = signal;
	}
	verdicts() {
		if (!this.prepare("verdicts")) return void 0;
		this.verdictCache = new require_options.VerdictCache(this.fileOf("verdicts"), this.restore("verdicts", [""]));
		return this.verdictCache;
	}
	limits() {
		if (!this.prepare("limits")) return void 0;
		return {
			recalled: this.restore("limits", [""]).then(() => require_options.readLimits(this.fileOf("limits"))),
			keep: (limits) => {
				require_options.writeLimits(this.fileOf("limits"), limits);
				this.hasNewLimits = true;
			}
		};
	}
	async restoreHistory(commits) {
		if (!this.prepare("baseline")) return void 0;
		const [entry, run, previous] = (await this.restore("baseline", commits.map((commit) => commit && `${commit}-`)))?.split("~") ?? [];
		const [runId, attempt] = this.workflow.order;
		if (attempt === 1 || run !== String(runId)) this.extended = entry;
		else this.extended = previous && this.prepare("baseline") ? (await this.restore("baseline", [previous]))?.split("~")[0] : void 0;
		return this.extended?.split("-")[0];
	}
	readHistory(label) {
		return require_options.loadBaseline(this.fileOf("baseline"), label, this.runtime).catch((error) => this.fail(error));
	}
	async earlierRuns(pool) {
		if (!this.prepare("attempts")) return [];
		const found = await this.restore("attempts", [`${pool}-`]);
		this.pool = {
			name: pool,
			runs: []
		};
		try {
			if (found !== void 0) this.pool.runs = readEarlierRuns(this.fileOf("attempts"));
		} catch (error) {
			this.fail(error);
		}
		return this.pool.runs;
	}
	async save({ history, alsoFor, attempts }) {
		const { pool, names, workflow } = this;
		const saves = this.verdictCache?.hasNew ? [this.upload("verdicts", (0, node_crypto.randomUUID)())] : [];
		if (this.hasNewLimits) saves.push(this.upload("limits", (0, node_crypto.randomUUID)()));
		try {
			if (pool && attempts && this.prepare("attempts")) {
				writeEarlierRuns(this.fileOf("attempts"), [...pool.runs, attempts]);
				saves.push(this.upload("attempts", `${pool.name}-${(0, node_crypto.randomUUID)()}`));
			}
			names.shardsBaseline = `baseline-${alsoFor}`;
			const isWantedTwice = alsoFor !== void 0 && names.shardsBaseline !== names.baseline;
			const suffix = `${workflow.commit}-${(0, node_crypto.randomUUID)()}~${workflow.order[0]}~${this.extended ?? ""}`;
			for (const kind of isWantedTwice ? ["baseline", "shardsBaseline"] : ["baseline"]) {
				if (!history || !this.prepare(kind)) continue;
				(0, node_fs.copyFileSync)(history, this.fileOf(kind));
				saves.push(this.upload(kind, suffix));
			}
		} catch (error) {
			this.fail(error);
		}
		await Promise.all(saves);
	}
	close() {
		this.connection?.kill();
		try {
			for (const kind of KINDS) this.clear(kind);
			(0, node_fs.rmdirSync)(node_path.default.join(this.workflow.workspace, HOME));
		} catch {}
	}
	fileOf(kind) {
		return node_path.default.join(this.workflow.workspace, HOME, this.names[kind], kind === "shardsBaseline" ? "baseline" : kind);
	}
	clear(kind) {
		(0, node_fs.rmSync)(node_path.default.dirname(this.fileOf(kind)), {
			recursive: true,
			force: true
		});
	}
	prepare(kind) {
		try {
			this.clear(kind);
			(0, node_fs.mkdirSync)(node_path.default.dirname(this.fileOf(kind)), { recursive: true });
			return true;
		} catch (error) {
			this.fail(error);
			return false;
		}
	}
	async restore(kind, suffixes) {
		const prefix = `agent-eval-gate-${this.names[kind]}-`;
		return (await this.call("restore", {
			folder: `${HOME}/${this.names[kind]}`,
			keys: suffixes.map((suffix) => prefix + suffix)
		}))?.key?.slice(prefix.length);
	}
	async upload(kind, suffix) {
		await this.call("save", {
			folder: `${HOME}/${this.names[kind]}`,
			key: `agent-eval-gate-${this.names[kind]}-${suffix}`
		});
	}
	async call(method, params) {
		const { workspace } = this.workflow;
		const launch = {
			cwd: workspace,
			env: {
				...process.env,
				GITHUB_WORKSPACE: workspace
			}
		};
		this.connection ??= new require_options.Connection(require_options.nodeChannel("cache-worker.js", "cache", launch, this.runtime, () => {}));
		const { connection } = this;
		const deadline = {
			ms: DEADLINES_MS[this.hasFailed ? "afterFailure" : method],
			source: `the ${method}`,
			who: "gate",
			setting: "the Action",
			signal: this.signal
		};
		try {
			const answer = await require_options.withDeadline(deadline, (signal) => connection.call(method, params, signal));
			if (answer.problem) this.fail(answer.problem);
			return answer;
		} catch (error) {
			return this.fail(error);
		}
	}
	fail(error) {
		if (!this.hasFailed) this.runtime.log.warn(`The Actions cache failed, which does not affect the scores: ${require_turn.oneLine(require_failure.messageOf(error), 300)}`);
		this.hasFailed = true;
	}
};
// src/action/github.ts
const DEADLINE = {
	ms: 2e4,
	who: "gate",
	source: "GitHub's API",
	setting: "the Action"
};
function withGitHub(token, { signal: parent }, work) {
	return require_options.withDeadline({
		...DEADLINE,
		signal: parent
	}, async (signal) => {
		if (!token) throw new Error("github-token is empty");
		const octokit = (await Promise.resolve().then(() => require("./chunk-github.js"))).getOctokit(token);
		octokit.hook.before("request", (request) => {
			request.request = {
				...request.request,
				signal
			};
		});
		return work(octokit);
	});
}
// src/action/comment.ts
const DEFAULT_AUTHOR = "github-actions[bot]";
async function whoAmI(octokit) {
	const user = await octokit.rest.users.getAuthenticated().catch(() => void 0);
	if (user?.data.login) return user.data.login;
	return (await octokit.graphql("{ viewer { login } }").catch(() => void 0))?.viewer?.login?.replace(/(?:\[bot\])?$/, "[bot]") ?? DEFAULT_AUTHOR;
}
function isNewer(body, [run, attempt]) {
	const [, itsRun = 0, itsAttempt = 0] = /run=(\d+)\.(\d+)/.exec(body)?.map(Number) ?? [];
	return itsRun > run || itsRun === run && itsAttempt > attempt;
}
async function postComment(markdown, onlyUpdate, inputs, workflow, runtime) {
	const { pullRequest, repo, order } = workflow;
	const { log } = runtime;
	if (!pullRequest) return;
	const marker = `<!-- agent-eval-gate suite=${inputs.suiteId} `;
	const body = `${marker}run=${order.join(".")} -->\n${markdown}`;
	try {
		await withGitHub(inputs.token, runtime, async (octokit) => {
			const issue = {
				...repo,
				issue_number: pullRequest.number
			};
			const marked = (await octokit.paginate(octokit.rest.issues.listComments, {
				...issue,
				per_page: 100
			})).filter((comment) => comment.body?.startsWith(marker));
			const me = marked.length > 0 ? await whoAmI(octokit) : void 0;
			const ours = marked.filter((comment) => comment.user?.login === me);
			const [first, ...twins] = ours;
			if (!first) return onlyUpdate || octokit.rest.issues.createComment({
				...issue,
				body
			});
			if (ours.some((comment) => isNewer(comment.body ?? "", order))) return log.info("The comment is from a newer run, and is left as it is.");
			await octokit.rest.issues.updateComment({
				...repo,
				comment_id: first.id,
				body
			});
			for (const { id } of twins) await octokit.rest.issues.deleteComment({
				...repo,
				comment_id: id
			});
		});
	} catch (error) {
		const isRefusal = [403, 404].includes(error.status ?? 0) && !/rate limit/i.test(require_failure.messageOf(error));
		const fix = workflow.outsider ? ` Runs from ${workflow.outsider} are not given \`pull-requests: write\`.` : " Give the job the permission `pull-requests: write`, or set `comment: false`.";
		log.warn(`Could not post the pull request comment: ${require_turn.oneLine(require_failure.messageOf(error), 300)}.${isRefusal ? fix : ""}`);
	}
}
// src/report/markdown-blocks.ts
const MOST_LINES = 30;
const CLOSING_BYTES = 3e3;
function bullets(lines, prefix = "- ") {
	return [...lines.slice(0, MOST_LINES).map((line) => `${prefix}${require_options.inert(require_turn.clip(line, 500))}`), ...lines.length > MOST_LINES ? [`${prefix}and ${lines.length - MOST_LINES} more`] : []].join("\n");
}
function table([head = [], ...rows]) {
	const line = (cells) => `| ${cells.map((cell) => require_options.inert(require_turn.clip(cell, 200))).join(" | ")} |`;
	return [
		line(head),
		`|${" --- |".repeat(head.length)}`,
		...rows.map(line)
	].join("\n");
}
function markedUp(words) {
	const spaced = (text) => text.trim() ? text.replace(text.trim(), () => require_options.inert(text)) : text;
	const code = (name) => /^[\w./-]{1,100}$/.test(name) ? `\`${name}\`` : require_options.inert(require_turn.clip(name, 100));
	return words.map((piece) => typeof piece === "string" ? spaced(piece) : code(piece.code)).join("");
}
var Blocks = class {
	blocks = [];
	room;
	constructor(maxBytes) {
		this.room = maxBytes - CLOSING_BYTES;
	}
	add(block, keepFree = 0) {
		const bytes = block ? Buffer.byteLength(block) + 2 : 0;
		if (bytes + keepFree > this.room) return false;
		this.room -= bytes;
		if (block) this.blocks.push(block);
		return true;
	}
	close(block) {
		this.blocks.push(block);
	}
	toString() {
		return `${this.blocks.join("\n\n")}\n`;
	}
};
// src/report/markdown-cases.ts
function caseTitle({ run }, index) {
	const { file, line } = run.cases[index] ?? {};
	return `**${require_options.inert(require_options.caseLabel(run, index))}**${file && line ? ` <sub>${require_options.inert(`${require_turn.clip(file, 200)}:${line}`)}</sub>` : ""}`;
}
const LABELS = {
	before: {
		step: "Before",
		now: "Now",
		same: "Reply, the same as before",
		reply: "Baseline's reply"
	},
	passing: {
		step: "When it passes",
		now: "When it fails",
		same: "Reply, the same as when it passes",
		reply: "Reply when it passes"
	}
};
function contrastOf(evaluation, { index, findings: [first] }, worst) {
	const { run } = evaluation;
	const { attempts, baseAttempts = [] } = run.read(index);
	const limit = require_options.limitOf(run, index, first.at);
	const before = require_options.tellingBase({
		base: baseAttempts,
		history: require_options.historyAttempts(evaluation, index)
	}, first.at, limit);
	if (first.kind === "error") return {
		shown: worst,
		other: before,
		labels: LABELS.before
	};
	const miss = require_options.typicalMiss(run, index, attempts, first.at);
	const shown = miss?.attempt ?? worst;
	const own = limit && require_options.typicalAttempt(attempts, first.at, (score) => require_options.meets(score, limit));
	const showsOwn = !require_options.isPass(before, limit) && require_options.isPass(own, limit) && !require_options.isPass(miss, limit);
	const other = showsOwn ? own : before;
	const difference = require_options.isPass(other, limit) ? require_options.differenceBetween(other?.attempt, shown) : void 0;
	return {
		shown,
		other,
		labels: LABELS[showsOwn ? "passing" : "before"],
		difference
	};
}
function caseBlock(evaluation, problem, { maxChars, baseName }, { alike = [], grouped } = {}) {
	const { run } = evaluation;
	const explained = require_options.explain(run, problem);
	const [first] = problem.findings;
	const { shown, other, labels, difference } = contrastOf(evaluation, problem, explained.shown);
	const [reply, before] = [require_options.replyText(shown.transcript), other && require_options.replyText(other.attempt.transcript)];
	const item = (label, text, format = require_options.prose) => text?.trim() ? [`- **${label}:** ${format(require_turn.clip(text.trim(), maxChars))}`] : [];
	const scoredBefore = other?.score === void 0 ? "" : ` (scored ${require_options.scoreUnder(first.bars, other.score)})`;
	const found = grouped ?? difference;
	const step = found?.kind === "reply" ? void 0 : found;
	const turn = step?.turn ? `, in turn ${step.turn + 1}` : "";
	const reasons = explained.findings.map((finding, at) => at === 0 ? {
		...finding,
		reason: require_options.legible(require_options.reasonOf(shown.scores[finding.at]))
	} : finding);
	return [
		`${caseTitle(evaluation, problem.index)}\n`,
		...item("Prompt", require_options.promptText(explained.testCase, shown.transcript)),
		...step && !grouped ? [`- A typical failing attempt ${markedUp(require_options.describeDifference(step))}.`] : [],
		...item(`${labels.step}${turn}`, step && (step.base ?? "nothing at this step"), require_options.inert),
		...item(`${labels.now}${turn}`, step && (step.change ?? "nothing at this step"), require_options.inert),
		...item(before === reply ? labels.same : "Reply", reply),
		...item(`${labels.reply}${scoredBefore}`, before === reply ? void 0 : before),
		...require_options.distinct(first.kind === "error" ? explained.findings : reasons).map((finding) => `- **${require_options.inert(require_options.describeFinding(finding, baseName))}**${finding.reason && ` — ${require_options.prose(require_turn.clip(finding.reason, maxChars * 2))}`}`),
		...item("Same error", require_turn.listSome(alike.map(({ index }) => require_options.caseLabel(run, index)), 5), require_options.inert)
	].join("\n");
}
function caseLine(evaluation, problem, { baseName }) {
	const { testCase, shown } = require_options.explain(evaluation.run, problem);
	const prompt = require_options.prose(require_turn.clip(require_options.promptText(testCase, shown.transcript), 120));
	return `${caseTitle(evaluation, problem.index)}<br>${prompt} — ${require_options.inert(require_options.describeFinding(problem.findings[0], baseName))}`;
}
// src/report/markdown-code.ts
const COLUMNS = 76;
const MOST_DIFF_LINES = 40;
const MOST_EDIT_CHARS = 500;
const SIGNS = {
	same: " ",
	removed: "-",
	added: "+"
};
function wrapped(words) {
	const lines = [];
	for (const word of words) {
		const last = lines.at(-1);
		if (last !== void 0 && last.length + 1 + word.length <= COLUMNS) lines[lines.length - 1] = `${last} ${word}`;
		else lines.push(word);
	}
	return lines;
}
const commandBlock = (parts) => require_options.preformatted(wrapped(parts).join(" \\\n  "));
function withPunctuation(edits) {
	const markAfter = (at) => edits[at - 1]?.kind === "removed" && edits[at]?.kind === "added" && /^[.,;:!?]+/.exec(edits[at + 1]?.text ?? "")?.[0] || "";
	return edits.map(({ kind, text }, at) => ({
		kind,
		text: kind === "same" ? text.slice(markAfter(at - 1).length) : text + markAfter(kind === "removed" ? at + 1 : at)
	}));
}
function diffBlock(edits) {
	if (edits.every(({ kind, text }) => kind === "same" || !text.trim())) return void 0;
	const lines = withPunctuation(edits).flatMap(({ kind, text }) => {
		return wrapped(require_turn.clip(text, MOST_EDIT_CHARS).match(new RegExp(`\\S{1,${COLUMNS}}`, "gu")) ?? []).map((line) => `${SIGNS[kind]} ${line}`);
	});
	const rest = lines.length > MOST_DIFF_LINES ? ["  … and more, in the HTML report"] : [];
	return require_options.preformatted([...lines.slice(0, MOST_DIFF_LINES), ...rest].join("\n"), "diff");
}
// src/report/markdown.ts
const ICONS = {
	pass: "✅",
	fail: "❌",
	error: "⚠️",
	"not-gated": "⚪",
	skipped: "⏭️"
};
const MOST_SETUP_DIFFERENCES = 10;
const FOLDED = [
	[
		"drift",
		"failing on the base too, which is not this change's doing",
		addDrift
	],
	["already failing", "already failing"],
	["low", "to look at"],
	["unsteady", "unsteady"],
	[
		"accepted",
		"with an accepted loss",
		addLosses
	]
];
const heading = (result, headline, title) => `## ${ICONS[result]} ${headline} · ${title ? require_options.inert(require_turn.clip(title, 200)) : "Agent evaluation"}`;
const leftOut = (count) => `${require_turn.plural(count, "more case")} left out here; the full HTML report has them all.`;
function addVerdict(page, evaluation, { title, reportOnly }) {
	const { run, verdict } = evaluation;
	const isExcused = reportOnly && verdict.result === "fail";
	page.add(heading(verdict.result, `${require_options.HEADLINES[verdict.result]}${isExcused ? " (report only)" : ""}`, title));
	page.add(`**${require_options.inert(require_turn.clip(require_options.reasons(evaluation), 2e3))}**`);
	page.add(verdict.result === "not-gated" && !run.shard && !reportOnly && "The step fails, because a required check must check something. Set a bar, or report-only.");
	page.add(verdict.weakened.length > 0 && `> [!WARNING]\n> This change weakens the gate:\n${bullets(verdict.weakened, "> - ")}`);
	page.add(run.stopped !== void 0 && `The run stopped early:\n\n${require_options.preformatted(require_turn.clip(run.stopped, 2e3))}`);
	page.add(table(require_options.metricTable(evaluation)));
}
function addSetup(page, setup) {
	for (const { words, edits } of setup.slice(0, MOST_SETUP_DIFFERENCES)) {
		const diff = edits && diffBlock(edits);
		page.add(`${markedUp(words)}${diff ? `:\n\n${diff}` : "."}`);
	}
}
function addGroups(page, evaluation, cases, options, allGroups) {
	const differences = allGroups.flatMap((group) => group.cases);
	const byIndex = new Map(cases.map((item) => [item.index, item]));
	const groups = require_options.groupByDifference(differences.filter(({ index }) => byIndex.has(index))).slice(0, options.maxCases);
	const eachGroup = Math.ceil(options.maxCases / groups.length);
	let shown = 0;
	for (const group of groups) {
		const kind = group.difference?.kind ?? "reply";
		const blocks = group.cases.slice(0, eachGroup).map(({ index, difference }, at) => {
			const problem = byIndex.get(index);
			return at === 0 || kind === "reply" ? caseBlock(evaluation, problem, options, { grouped: difference }) : caseLine(evaluation, problem, options);
		});
		if (groups.length > 1 || group.difference) blocks[0] = `#### ${markedUp(require_options.describeGroup(group))}\n\n${blocks[0]}`;
		for (const block of blocks) if (page.add(block, options.maxBytes / 2)) shown++;
	}
	if (shown < cases.length) page.close(leftOut(cases.length - shown));
}
function addLosses(page, evaluation, cases, options) {
	addGroups(page, evaluation, cases, options, require_options.differenceGroups(evaluation, cases.map(({ index }) => index)));
}
function addDrift(page, evaluation, cases, options) {
	const { setup, groups } = require_options.driftOf(evaluation);
	addSetup(page, setup);
	addGroups(page, evaluation, cases, options, groups);
}
function addCases(page, evaluation, cases, options) {
	let shown = 0;
	for (const [first, ...alike] of require_options.groupByError(evaluation.run, cases).slice(0, options.maxCases)) {
		if (!page.add(caseBlock(evaluation, first, options, { alike }), options.maxBytes / 4)) break;
		shown += 1 + alike.length;
	}
	if (shown < cases.length) page.close(leftOut(cases.length - shown));
}
function addFolded(page, title, isOpen, addContent) {
	page.close(`<details${isOpen ? " open" : ""}><summary>${title}</summary>`);
	addContent();
	page.close("</details>");
}
function addNextSteps(page, evaluation) {
	const [rerun, acceptance, suggestion] = [
		require_options.rerunCommand(evaluation),
		require_options.acceptanceLines(evaluation),
		require_options.suggestedConfig(evaluation)
	];
	page.add(Boolean(rerun || acceptance) && "### What to do next");
	page.add(rerun && `${rerun.intro}\n\n${commandBlock(rerun.parts)}`);
	page.add(acceptance && `${require_options.inert(require_options.acceptanceIntro(evaluation))}\n\n${require_options.preformatted(acceptance)}`);
	page.add(suggestion && `To gate on these scores, add this to the eval config. The bars leave room for the noise that was seen:\n\n${require_options.preformatted(suggestion)}`);
}
function addOwnCases(page, evaluation, casesIn, options) {
	const [broken, errors, blocking, fixed] = [
		casesIn("broken"),
		casesIn("errors"),
		casesIn("blocking"),
		require_options.fixedCases(evaluation)
	];
	page.add(broken.length > 0 && `### This change breaks ${require_turn.plural(broken.length, "case")}`);
	if (broken.length + blocking.length > 0) addSetup(page, require_options.setupDifferencesOf(evaluation));
	addLosses(page, evaluation, broken, options);
	for (const [cases, words] of [[errors, "with an error"], [blocking, "to look at"]]) {
		if (cases.length === 0) continue;
		page.close(`### ${require_turn.plural(cases.length, "case")} ${words}`);
		addCases(page, evaluation, cases, options);
	}
	addNextSteps(page, evaluation);
	const { run, verdict } = evaluation;
	const lines = fixed.map((index) => `${require_options.caseLabel(run, index)}: ${require_options.describeEvidence(verdict.cases?.[index] ?? { status: "fixed" }, options.baseName)}`);
	page.add(fixed.length > 0 && `### This change fixes ${require_turn.plural(fixed.length, "case")}\n\n${bullets(lines)}`);
}
function markdownReport(evaluation, options) {
	const { run, verdict, notices } = evaluation;
	const page = new Blocks(options.maxBytes);
	const casesIn = require_options.sectionsOf(evaluation);
	const tags = require_options.tagTable(evaluation);
	addVerdict(page, evaluation, options);
	if (tags) addFolded(page, "Scores by tag", require_options.missesTagBar(evaluation), () => page.add(table(tags)));
	addOwnCases(page, evaluation, casesIn, options);
	page.add(bullets([
		require_options.countStandings(evaluation) ?? [],
		require_options.describeBaseline(evaluation) ?? [],
		require_options.caveats(evaluation),
		notices.map((notice) => `Notice: ${notice}`)
	].flat()));
	const hasOwnCases = casesIn("broken").length + casesIn("blocking").length > 0;
	for (const [section, words, addContent = addCases] of FOLDED) {
		const cases = casesIn(section);
		const isTheCause = !hasOwnCases && cases.some(({ findings }) => findings[0].blocks);
		if (cases.length === 0) continue;
		addFolded(page, `${require_turn.plural(cases.length, "case")} ${words}`, isTheCause, () => {
			if (section === "accepted" && !hasOwnCases) addSetup(page, require_options.setupDifferencesOf(evaluation));
			addContent(page, evaluation, cases, options);
		});
	}
	const quarantined = verdict.quarantined?.map((item) => `${require_options.caseLabel(run, item.case)}: ${require_options.describeQuarantined(item)}`);
	if (quarantined) addFolded(page, `${require_turn.plural(quarantined.length, "case")} quarantined`, false, () => page.add(bullets(quarantined)));
	const commit = options.commit ? `Commit ${require_options.inert(options.commit.slice(0, 7))}. ` : "";
	const link = options.reportUrl ? ` The full report is in [the run's artifacts](${options.reportUrl}), if the workflow uploads the output folder.` : "";
	page.close(`<sub>${commit}${require_options.inert(require_options.describeCost(evaluation))}${link}</sub>`);
	return page.toString();
}
function markdownNotice(result, message, title) {
	const body = result === "error" ? require_options.preformatted(require_turn.clip(message, 1e4)) : require_options.inert(message);
	return `${heading(result, result === "error" ? require_options.HEADLINES.error : "SKIPPED", title)}\n\n${body}\n`;
}
// src/action/ending.ts
const SIZES = {
	summary: {
		maxBytes: 1e6,
		maxCases: 200,
		maxChars: 1e3
	},
	comment: {
		maxBytes: 6e4,
		maxCases: 10,
		maxChars: 300
	}
};
const MOST_ANNOTATIONS = 9;
const PROMPT_CHARS = 500;
function annotationsOf({ evaluation, root }) {
	const { run } = evaluation;
	if (run.stopped !== void 0) return [];
	return require_options.findProblemCases(evaluation).filter(({ index, findings: [first] }) => run.cases[index]?.file && (first.blocks || first.kind === "broken" || first.kind === "drift")).slice(0, MOST_ANNOTATIONS).flatMap((problem) => {
		const { file = "", line } = run.cases[problem.index] ?? {};
		const [finding] = require_options.explain(run, problem).findings;
		return finding ? {
			file: node_path.default.join(root, file),
			line,
			message: require_options.findingLine(run, problem.index, finding)
		} : [];
	});
}
function evaluated(outcome, { options, title }, workflow) {
	const { evaluation, files } = outcome;
	const { run, verdict } = evaluation;
	const suggestion = require_options.suggestedConfig(evaluation);
	const why = verdict.result === "not-gated" ? `${require_options.NEEDS_A_BAR}${suggestion ? ` These lines for the eval config fit the scores:\n${suggestion}` : ""}` : run.stopped;
	const metrics = verdict.metrics.map(({ name, mean_score, stdev_score, pass_rate, passed, interval }, at) => {
		return [name, {
			mean_score,
			stdev_score,
			pass_rate,
			threshold: run.metrics[at]?.bars.threshold ?? null,
			passed,
			interval,
			trials: verdict.trials
		}];
	});
	const reportUrl = workflow.url && `${workflow.url}#artifacts`;
	const baseName = options.baseline ? "the baseline" : require_options.namedRevision(options) ?? workflow.baseBranch;
	const context = {
		title,
		reportUrl,
		commit: workflow.headCommit,
		reportOnly: options.reportOnly,
		baseName
	};
	return {
		result: verdict.result,
		failure: require_options.isAccepted(evaluation, options, { strict: true }) ? void 0 : [require_options.resultLine(evaluation), why].filter(Boolean).join("\n"),
		text: require_options.consoleReport(evaluation, files),
		markdown: (surface) => markdownReport(evaluation, {
			...SIZES[surface],
			...context
		}),
		annotations: annotationsOf(outcome),
		metrics: Object.fromEntries(metrics),
		broken: require_options.brokenCases(verdict).map((index) => run.cases[index]?.id ?? require_turn.clip(require_setup.acceptanceName(run.read(index).testCase), PROMPT_CHARS)),
		weakened: verdict.weakened.length > 0,
		files,
		comment: "post"
	};
}
function unevaluated(result, message, title) {
	return {
		result,
		failure: result === "error" ? message : void 0,
		text: result === "error" ? "" : `RESULT: SKIPPED (${message})`,
		markdown: () => markdownNotice(result, message, title),
		annotations: [],
		metrics: {},
		broken: [],
		weakened: false,
		files: {},
		comment: result === "error" ? "post" : "update"
	};
}
const skipped = (reason, { title }) => unevaluated("skipped", reason, title);
function errored(error, inputs, secrets) {
	const annotations = (error instanceof require_failure.InputError ? error.problems.filter(({ file }) => file).slice(0, MOST_ANNOTATIONS) : []).map((problem) => ({
		...problem,
		message: secrets.mask(problem.message)
	}));
	return {
		...unevaluated("error", secrets.mask(require_failure.messageOf(error)), inputs?.title),
		annotations
	};
}
function withoutSecrets(cause, { onMissingSecrets, title }, { outsider }) {
	const skip = onMissingSecrets === "skip";
	const message = `Nothing was evaluated: GitHub gives no secrets to runs from ${outsider}. ${outsider === "Dependabot" ? "Add the credentials as Dependabot secrets" : "A maintainer can push the change to a branch of this repository"}${skip ? "" : ", or set on-missing-secrets: skip"}. (${require_turn.oneLine(cause, 300)})`;
	return {
		...unevaluated(skip ? "skipped" : "error", message, title),
		comment: "none"
	};
}
// node_modules/@actions/core/lib/summary.js
var __awaiter = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile, writeFile } = fs.promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	filePath() {
		return __awaiter(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, fs.constants.R_OK | fs.constants.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	write(options) {
		return __awaiter(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	clear() {
		return __awaiter(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	stringify() {
		return this._buffer;
	}
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	addEOL() {
		return this.addRaw(os.EOL);
	}
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
				const { header, data, colspan, rowspan } = cell;
				const tag = header ? "th" : "td";
				const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
				return this.wrap(tag, data, attrs);
			}).join("");
			return this.wrap("tr", cells);
		}).join("");
		const element = this.wrap("table", tableBody);
		return this.addRaw(element).addEOL();
	}
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
const summary = new Summary();
// src/action/inputs.ts
const NAMING = [
	"name",
	"working-directory",
	"config",
	"dataset",
	"metrics",
	"app-name",
	"env"
];
function readOptions(read, workspace) {
	try {
		return { options: require_options.parseOptions(read, workspace) };
	} catch (refusal) {
		try {
			const naming = new require_options.OptionReader((name) => NAMING.includes(name) ? read.text(name) : void 0);
			return {
				options: require_options.parseOptions(naming, workspace),
				refusal
			};
		} catch {
			throw refusal;
		}
	}
}
function readInputs({ job, workspace }, secrets) {
	const read = new require_options.OptionReader((name) => require_core.getInput(name));
	const token = read.text("github-token");
	secrets.add(token);
	const comment = read.flag("comment", true) && !read.text("shard");
	const onMissingSecrets = read.choice("on-missing-secrets", ["fail", "skip"]) ?? "fail";
	const { options, refusal } = readOptions(read, workspace);
	require_options.addOptionSecrets(secrets, options);
	if (options.geminiApiKey) require_core.setSecret(options.geminiApiKey);
	const folder = require_failure.relativePath(options.workingDirectory, workspace);
	const env = Object.entries(options.env).filter(([, value]) => value && secrets.mask(value) === value);
	const named = [
		folder === "." ? "" : folder,
		read.text("config"),
		...options.datasets,
		options.metrics?.join(", "),
		options.appName
	];
	const suiteId = require_json.fingerprint(options.name ?? [
		job,
		named,
		env.sort()
	]).slice(0, 16);
	const title = options.name ?? (named.filter(Boolean).join(" · ") || void 0);
	return {
		options,
		refusal,
		token,
		comment,
		paths: read.list("paths"),
		onMissingSecrets,
		suiteId,
		title: title && secrets.maskName(title)
	};
}
// src/action/job-variables.ts
var import_dist = require_parsers.require_dist();
function variablesIn(file, jobName) {
	try {
		const { env, jobs } = (0, import_dist.parse)((0, node_fs.readFileSync)(file, "utf8"), { logLevel: "error" });
		const job = jobs[jobName];
		if (!require_large_integers.isObject(job)) return void 0;
		const ofSteps = require_large_integers.objectsIn(job.steps).flatMap((step) => [step.env, require_large_integers.isObject(step.with) && step.with.env].filter(Boolean));
		const variables = require_json.canonicalJson([
			env,
			job.env,
			ofSteps
		]);
		return variables.includes("matrix.") ? require_json.canonicalJson([variables, job.strategy]) : variables;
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
// src/action/publish.ts
const MAX_ANNOTATION_CHARS = 4e3;
const annotationText = (message) => require_turn.clip(require_log.printable(message), MAX_ANNOTATION_CHARS);
const actionLog = {
	info: (message) => require_log.print(message),
	warn: (message) => require_core.warning(annotationText(message))
};
async function publish(ending, workspace, log) {
	const { result, failure, files } = ending;
	if (ending.text) require_log.print(ending.text);
	for (const { file = "", line, message } of ending.annotations) (failure ? require_core.error : require_core.warning)(annotationText(message), {
		file: require_failure.relativePath(file, checkoutOf(file, workspace)),
		startLine: line
	});
	const outputs = {
		result,
		metrics: JSON.stringify(ending.metrics),
		broken: JSON.stringify(ending.broken),
		weakened: String(ending.weakened),
		"results-file": files.results,
		"report-file": files.html,
		"junit-file": files.junit
	};
	await require_options.orWarn("set the outputs", log, () => {
		for (const [name, value] of Object.entries(outputs)) require_core.setOutput(name, value ?? "");
	});
	await require_options.orWarn("write the job summary", log, () => summary.addRaw(ending.markdown("summary")).write());
	if (failure === void 0) process.exitCode = 0;
	else require_core.setFailed(annotationText(failure));
}
// src/action/reruns.ts
async function poolName(suite, workflow, repository, runtime) {
	const tree = suite.mode === "run" && require_options.isStartedByUs(suite) && await repository?.ask("rev-parse", "HEAD^{tree}");
	const edited = tree && await repository?.editedFiles({ withUntracked: false }).catch(() => void 0);
	if (!repository || !edited) return void 0;
	const { "the bars": _bars, "the base": _base, "the number of trials": _trials, ...ofSuite } = require_options.fingerprintsOf(suite, runtime);
	const run = isOnDefaultBranch(workflow) && workflow.event !== "push" ? workflow.order[0] : null;
	return require_json.fingerprint([
		run,
		tree,
		edited.map((file) => [file, require_options.stampOf(node_path.default.join(repository.root, file))]),
		ofSuite
	]);
}
function asEarlierRun({ run, verdict }, withBase) {
	return {
		created_at: run.created_at,
		has_failed: verdict.result === "fail",
		change: run.cases.map(require_options.pooledFrom),
		base: withBase && run.base?.state === "ready" ? run.base.cases.map(require_options.pooledFrom) : [],
		base_label: run.base?.label
	};
}
// src/action/action.ts
const LAST_WORDS_MS = 5e3;
function emptySecret({ options: { env, headers } }) {
	const variable = Object.keys(env).find((name) => env[name] === "" && /(?:KEY|TOKEN|SECRET|PASSWORD)$/i.test(name));
	const header = Object.keys(headers).find((name) => /^(?:Bearer|Basic|Token)?$/i.test(headers[name] ?? ""));
	const name = variable ?? header;
	return name && `${name} is empty.`;
}
function absentShards({ options: { merge, workingDirectory } }) {
	const exists = (glob) => new require_failure.Problems().attempt(() => require_setup.expandPaths([glob], workingDirectory, "", "**/*.json"));
	return merge.length === 0 || merge.some(exists) ? void 0 : "No shard left any results.";
}
var Step = class {
	outcome;
	cache;
	inputs;
	workflow;
	host;
	lastCall;
	constructor(runtime, lastCall) {
		this.workflow = readWorkflow(process.env);
		this.inputs = readInputs(this.workflow, runtime.secrets);
		this.lastCall = lastCall;
		this.host = {
			runtime,
			onProgress: require_options.progressReporter(process.stdout),
			commit: this.workflow.commit
		};
	}
	async run() {
		const { inputs, workflow } = this;
		const { options, paths } = inputs;
		const { runtime } = this.host;
		if (inputs.refusal) throw inputs.refusal;
		const isMerge = options.merge.length > 0;
		const plan = isMerge && paths.length === 0 ? void 0 : await require_options.makePlan("run", options, runtime, {
			strict: !isMerge,
			agentIsOptional: isMerge
		});
		if (plan && paths.length > 0) {
			const reason = await (await Promise.resolve().then(() => require("./chunk-changes.js"))).reasonToSkip(plan.suite, inputs, workflow, runtime);
			if (reason) return skipped(reason, inputs);
		}
		const lack = workflow.outsider && (emptySecret(inputs) ?? absentShards(inputs));
		if (lack) return withoutSecrets(lack, inputs, workflow);
		try {
			this.outcome = await this.evaluate(isMerge ? void 0 : plan);
		} catch (error) {
			const lacksOnlySecrets = error instanceof require_failure.InputError && error.problems.every((problem) => problem.missingCredentials);
			if (workflow.outsider && lacksOnlySecrets) return withoutSecrets(runtime.secrets.mask(error.message), inputs, workflow);
			throw error;
		}
		const { missingCredentials, evaluation, files } = this.outcome;
		if (!workflow.outsider || !missingCredentials) return evaluated(this.outcome, inputs, workflow);
		for (const file of Object.values(files)) if (file) (0, node_fs.rmSync)(file, { force: true });
		return withoutSecrets(evaluation.run.stopped ?? "", inputs, workflow);
	}
	get extendsHistory() {
		return this.cache !== void 0 && (this.workflow.event === "push" || isOnDefaultBranch(this.workflow));
	}
	async evaluate(plan) {
		const { inputs, host } = this;
		const { options } = inputs;
		const repository = repositoryOf(inputs, this.workflow, host.runtime);
		this.workflow = await asCheckedOut(this.workflow, repository);
		const revision = require_options.namedRevision(options);
		const named = revision && (await require_options.findNamed(revision, repository)).commit;
		if (options.cache && ActionsCache.isAvailable()) this.cache = new ActionsCache(inputs, this.workflow, host.runtime, this.lastCall);
		const extras = {
			title: this.inputs.title,
			commit: this.workflow.headCommit,
			limits: plan && this.cache?.limits(),
			cache: plan?.metrics.some((metric) => metric.judgeModel) ? this.cache?.verdicts() : void 0,
			found: this.lookBack(plan, repository, named),
			extendsHistory: this.extendsHistory,
			historyName: inputs.suiteId
		};
		return plan ? require_options.evaluate(plan, host, extras) : require_options.evaluateShards(options, host, extras);
	}
	async lookBack(plan, repository, named) {
		const { inputs, workflow, cache, host } = this;
		const findEarlier = async () => {
			const pool = plan && cache && await poolName(plan.suite, workflow, repository, host.runtime);
			return pool ? cache?.earlierRuns(pool) : void 0;
		};
		const [base, earlier] = await Promise.all([Promise.resolve(named ?? findBaseCommit(workflow, repository)).then((commit) => findBase(commit, workflow, repository, inputs.options.baseline ? void 0 : cache)), findEarlier()]);
		const objection = named ? void 0 : (checkout) => whyBaseIsUnfair(workflow, checkout);
		return {
			...base,
			earlier,
			objection,
			isDefaultBranch: cache !== void 0 && isOnDefaultBranch(workflow)
		};
	}
	saveToCache({ evaluation, files, shardsHistory }) {
		const isHistory = this.extendsHistory && !require_options.whyNoBaseline(evaluation.run);
		const attempts = asEarlierRun(evaluation, !this.inputs.options.baselineUrl);
		return this.cache?.save({
			history: isHistory ? files.results : void 0,
			alsoFor: shardsHistory,
			attempts
		});
	}
	async share(ending) {
		const { inputs, workflow, outcome, cache } = this;
		const wantsComment = inputs.comment && ending.comment !== "none" && !this.host.runtime.signal.aborted;
		await Promise.all([wantsComment && postComment(ending.markdown("comment"), ending.comment === "update", inputs, workflow, this.host.runtime), outcome && cache && this.saveToCache(outcome)]);
	}
};
function lastCallAfter(interrupt) {
	const lastCall = new AbortController();
	require_setup.onAbort(interrupt, (reason) => setTimeout(() => lastCall.abort(reason), LAST_WORDS_MS));
	return lastCall.signal;
}
async function runAction() {
	const runtime = new require_options.Runtime(require_options.watchInterrupts(), actionLog);
	const lastCall = lastCallAfter(runtime.signal);
	const crashed = new Promise((_, reject) => process.on("uncaughtException", reject));
	let step;
	const run = async () => {
		step = new Step(runtime, lastCall);
		return step.run();
	};
	const ending = await require_setup.unlessAborted(Promise.race([run(), crashed]), lastCall).catch((error) => errored(error, step?.inputs, runtime.secrets));
	await publish(ending, step?.workflow.workspace ?? process.cwd(), runtime.log);
	if (step) await require_setup.unlessAborted(step.share(ending), lastCall).catch(() => {});
	step?.cache?.close();
	runtime.dispose();
}
// src/action/main.ts
process.exitCode = 1;
require_options.keepHeapSmall();
runAction().then(require_log.exit);
exports.checkoutOf = checkoutOf;
exports.withGitHub = withGitHub;
